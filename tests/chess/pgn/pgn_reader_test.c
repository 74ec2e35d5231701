#include "chess/pgn/summary.h"

#define TAGS "[Event \"a\"]\n[Result \"*\"]\n\n"
#define NEXT "\n\n[Event \"b\"]\n\n1. d4 0-1\n"

TEST(untidy_movetext_reads_like_clean) {
    static const char *const forms[] = {"1. e4 e5 2. Nf3 1/2-1/2",
                                        "1.e4 1...e5 2.Nf3 ½-½",
                                        "1 e4 1. ... e5\r2 Nf3\r\n½–½\x1A",
                                        "e4, e5, Nf3 1/2",
                                        "\uFEFF1.\u00A0e2-e4\t1… e7e5 2.♘f3+ 0.5-0.5",
                                        "1. e4\n%ignored 1-0 {\ne5 2. Nf3 1/2 - 1/2",
                                        "[Result \"½-½\"]1.e4 e5 2.Nf3",
                                        "[Result \"1-0\"] 1.e4{}e5()2.Nf3 3.\xBD-\xBD"};
    for (size_t i = 0; i < COUNT(forms); i++)
        expect(forms[i], "1. e4 e5 2. Nf3 1/2-1/2|");
    expect("1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4.0-0 0-0 0-1",
           "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O O-O 0-1|");
    expect("1. e4 -- 2. e5 d5 3. exd6 e.p. Z0 4. dxc7 -- 5. cxb8(Q) *",
           "1. e4 -- 2. e5 d5 3. exd6 -- 4. dxc7 -- 5. cxb8=Q *|");
}

TEST(annotations_keep_their_places) {
    expect("{a} 1. e4!? $14 {b\r\n c} {d} $5 ;e}\n e5 ± 2. Nf3 (!) *\n{f}\n\n{g}",
           "{a} 1. e4 $5 $14 {b c d e)} 1... e5 $16 2. Nf3 $1 {f} *|");
    expect("1. e4 ({a} $142 1. d4 (1. c4) d5 1-0) {b} ({c}) (1. f4) {d} e5 (1... c5) {e} *",
           "1. e4 ({a} 1. d4 $142 d5) (1. c4) ({b c} 1. f4) {d} 1... e5 {e} (1... c5) *|");
    expect("1. e4 e5 (1... c5 2. Nf3 (2. c3 d5 (2... Nf6)) d6 {a) b;}) 2. f4 *",
           "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5 (2... Nf6)) 2... d6 {a) b;}) 2. f4 *|");
    expect(TAGS "1. e4 {see\n[Event \"c\"]\n} e5 {\033[2J\x9B \xE9} *",
           "1. e4 {see [Event \"c\"]} 1... e5 {[2J› é} *|");
}

TEST(where_games_start_and_end) {
    expect("", "");
    expect(" \n; only a remark\n", "");
    expect("1. e4 1-0 1. d4 0-1\n1. c4\n1. f4 f5\ne4 *",
           "1. e4 1-0|1. d4 0-1|1. c4 *|1. f4 f5 2. e4 *|");
    expect("1. e4 $1 *\n1. d4 ;a\n*\n1. c4 ! ? *", "1. e4 $1 *|1. d4 {a} *|1. c4 $1 $2 *|");
    expect(TAGS "{a}\n\n1. e4 e5\n\n1. d4", "{a} 1. e4 e5 *|1. d4 *|");
    expect(TAGS "1. e4[Event \"b\"]1. d4", "1. e4 *|1. d4 *|");
    expect(TAGS TAGS "{empty}\n" TAGS "*\n" TAGS, "*|{empty} *|*|*|");
    expect("[Event \"a\"]\n\n[ECO \"A\"]\n\n[ECO \"B\"]\n; remark\n[Site \"c\"]\n\n\n1. e4\n\ne5 *",
           "{remark} 1. e4 e5 *|");
    expect(TAGS "1. e4 1-0 1-0 White won" NEXT, "1. e4 1-0|1. d4 0-1|");
    static const char *const titles[] = {"Club games\n==========",
                                         "1. Bundesliga 2024",
                                         "12. 3. 2024",
                                         "[Club games]",
                                         "A1 group",
                                         "--",
                                         "{unclosed",
                                         "1. Smith - Jones 1-0",
                                         "{header}",
                                         "2024"};
    for (size_t i = 0; i < COUNT(titles); i++) {
        char text[256];
        snprintf(text, sizeof text, "%s" NEXT "\n%s" NEXT, titles[i], titles[i]);
        expect(text, "1. d4 0-1|1. d4 0-1|");
    }
}

TEST(badly_written_tags) {
    static const char *const cases[][2] = {{"[Event \"a \\\"b\\\" [c] \\\\\"]", "a \"b\" [c] \\"},
                                           {"[Event \"a \"b\" c\"]", "a \"b\" c"},
                                           {"[Event \"a \\\"]", "a \\"},
                                           {"[Event \"a\\\"] b\"][Site \"c\"]", "a\"] b"},
                                           {"[Event \"C:\\games\"]", "C:\\games"},
                                           {"[ event\t\" a \" ]", " a "},
                                           {"[Event “a ”b”]", "a ”b"},
                                           {"[Event \"a]", "a"},
                                           {"[Event \"a\"", "a"},
                                           {"[Event a b ]", "a b"},
                                           {"[Event \"\"]", ""},
                                           {"[Event \"Wei\xDF\033\"]", "Weiß "}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        char text[128];
        snprintf(text, sizeof text, "%s\r\n[Round \"2\"]\n1. e4 *", cases[i][0]);
        bg_pgn *game = game_of(text);
        assert_string_equal(bg_pgn_tag(game, "Event"), cases[i][1]);
        assert_string_equal(bg_pgn_tag(game, "Round"), "2");
        assert_round_trip(game);
        bg_pgn_destroy(game);
    }
}

TEST(start_positions_and_variants) {
#define SHUFFLED "[FEN \"nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN w "
    static const char *const forms[] = {"[Variant \"fischerandom\"]" SHUFFLED "KQkq\"]",
                                        SHUFFLED "GBgb\"]", SHUFFLED "KQkq\"]"};
    for (size_t i = 0; i < COUNT(forms); i++) {
        char text[256];
        snprintf(text, sizeof text, "%s 1. d3 d6 2. Be3 Be6 3. O-O-O *", forms[i]);
        expect(text, "1. d3 d6 2. Be3 Be6 3. O-O-O *|");
    }
    expect(
        "[fen \"8/8/8/4k3/8/8/8/4K2R b K - 3 41\"] Kd4 O-O * [Variant \"Standard\"][FEN \"\"] e4 *",
        "41... Kd4 42. O-O *|1. e4 *|");
}

TEST(castling_is_checked) {
    static const char *const boards[] = {"k3r3/8/8/8/8/8/8/4K2R w K", "k4r2/8/8/8/8/8/8/4K2R w K",
                                         "k7/8/8/8/8/8/7p/4K2R w K",  "k7/8/8/8/8/8/8/4K1NR w K",
                                         "k7/8/8/8/8/8/8/r3K2R w K",  "k7/8/8/8/8/8/8/4K2R w -"};
    for (size_t i = 0; i < COUNT(boards); i++) {
        char text[128];
        snprintf(text, sizeof text, "[FEN \"%s\"] 1. O-O *", boards[i]);
        assert_contains(summary_of(reader_of(text)), "illegal move 'O-O'");
    }
    expect("[FEN \"k6r/8/8/8/8/8/8/4K2R w K\"] 1. O-O *", "1. O-O *|");
}

TEST(a_bad_game_is_placed_and_the_next_is_read) {
    static const char *const cases[][2] = {
        {TAGS "1. e4 {é} e6 2. Bb6 Nc6 1-0", "4:17 illegal move 'Bb6' for White"},
        {TAGS "1. Sf3 d5 {[Event \"c\"]} 1-0", "4:4 syntax error: 'Sf3'"},
        {TAGS "1. Nf3 a6 2. d3 a5 3. Nd2 *", "4:23 ambiguous"},
        {TAGS "1. e4 (1. d5 d4 1-0) e5 *", "4:11 illegal"},
        {TAGS "1. e4 he won 1-0 with e4 e5}\ne5 Nf3 1-0", "4:7 syntax"},
        {TAGS "1. e4\r\r\n{open 1-0", "6:1 this comment has no closing brace"},
        {TAGS "1. e4 (1. d4 d5 1-0", "4:20 the game ends inside a variation"},
        {TAGS "1. e4 ) e5 *", "4:7 this ')'"},
        {TAGS "(1. d4) *", "4:1 this variation has no move"},
        {TAGS "1. N f3 *", "4:4 syntax error: 'N'"},
        {TAGS "1. e4 } *", "4:7 syntax error: '}'"},
        {TAGS "1. e4 $256 *", "4:7 '$' needs"},
        {TAGS "1. e4 e5 1. d4 d5 *", "4:10 move 1 comes again"},
        {TAGS "1. e4 f5 2. Qh5+ -- *", "4:18 illegal move '--'"},
        {"[Event \"a\"]\n[Site \"b\nc\"]\n[Round \"1\"]\n\n1. e4 *", "2:1 the tag 'Site'"},
        {"[Event \"a\"]\nSite \"b\"]\n[Round \"1\"]\n\n1. e4 *", "2:1 'Site \"b\"]' stands among"},
        {"\n[FEN \"8/8 w\"]\n1. e4 *", "2:0 the FEN tag is wrong: FEN has fewer"},
        {"[Variant \"Atomic\"]\n1. e4 *", "1:0 the variant 'Atomic'"},
        {"9. e4 e5 *", "1:1 these moves belong to no game"},
        {"1. Sf3 Sf6 2. Sc3 *", "1:4 syntax"},
        {"1. e4 Sf6", "1:7 syntax"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        char text[256];
        snprintf(text, sizeof text, "%s" NEXT NEXT "{last}", cases[i][0]);
        const char *summary = summary_of(reader_of(text));
        assert_contains(summary, cases[i][1]);
        assert_string_equal(strchr(summary, '|'), "|1. d4 0-1|1. d4 {last} 0-1|");
    }
    expect("1. e5 1-0\n1. d4 *", "error 1:4 illegal move 'e5' for White|1. d4 *|");
    expect("Dear reader,\nno games today.",
           "error 1:0 the text holds no game: it has neither tags nor moves|");
    expect("\x1F\x8B\x08 1. e4 *", "error 1:1 the input is compressed: unpack it first|");
}

TEST(a_bad_game_keeps_its_tags_and_good_moves) {
    bg_pgn_reader *reader = reader_of("\n[Result \"0-1\"]\n1. e4 e5 (1... c5 2. Ke3) 1-0");
    const bg_pgn *game = NULL;
    assert_status(bg_pgn_read(reader, &game, NULL), BG_ERROR_ILLEGAL_MOVE);
    assert_string_equal(movetext_of(game), "1. e4 e5 (1... c5) 0-1");
    assert_string_equal(fen_of(bg_pgn_reader_position(reader)),
                        "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
    assert_int_equal(bg_pgn_reader_line(reader), 2);
    bg_pgn_reader_destroy(reader);
}

TEST(utf16_of_either_order) {
    static const uint16_t units[] = {0xFEFF, '1',    '.',    0x2658, 'f', '3',
                                     '{',    0xD83D, 0xDE00, 0xDC00, '}'};
    for (size_t big = 0; big < 2; big++) {
        char bytes[sizeof units];
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = (char)(units[i / 2] >> 8 * ((i ^ big) & 1));
        assert_string_equal(streamed_summary((trickle){bytes, bytes + sizeof bytes, false}, false),
                            "1. Nf3 {😀\uFFFD} *|");
    }
}

TEST(input_that_breaks_is_reported_once) {
    const char text[] = "1. e4 1-0\n1. d4 N";
    assert_string_equal(streamed_summary((trickle){text, text + sizeof text - 1, true}, false),
                        "1. e4 1-0|error 2:8 the input cannot be read|");
    assert_string_equal(streamed_summary((trickle){text, text + 9, true}, false),
                        "1. e4 1-0|error 1:10 the input cannot be read|");
}

TEST(main_line_mode_passes_over_the_rest) {
    const char text[] = "{a} 1. e4! $999 (1. Ke9 {)} (x) 1-0) e5 ;b\n* 1. d4 (d5";
    assert_string_equal(
        streamed_summary((trickle){text, text + sizeof text - 1, false}, true),
        "1. e4 e5 *|error 2:12 the game ends inside a variation: a ')' is missing|");
}

TEST(a_game_can_be_skipped_after_its_tags) {
    bg_pgn_reader *reader = reader_of(TAGS "1. Ke9 {[Event \"c\"]} (x) *" NEXT "1. c4 *");
    const bg_pgn *game = NULL;
    assert_status(bg_pgn_read_moves(reader, NULL), BG_ERROR_ARGUMENT);
    assert_ok(bg_pgn_read_tags(reader, &game, NULL));
    assert_string_equal(bg_pgn_tag(game, "Event"), "a");
    assert_ok(bg_pgn_read_tags(reader, &game, NULL));
    assert_string_equal(movetext_of(game), "*");
    assert_ok(bg_pgn_read_moves(reader, NULL));
    assert_string_equal(movetext_of(game), "1. d4 0-1");
    assert_status(bg_pgn_read_moves(reader, NULL), BG_ERROR_ARGUMENT);
    assert_string_equal(summary_of(reader), "1. c4 *|");
}

/* A legal move's SAN, often with one character changed, dropped or added. */
static void damaged_move(const bg_chess *position, uint64_t *seed, char word[32]) {
    static const char letters[] = "abcdefgh12345678xNBRQK=";
    bg_move moves[BG_CHESS_MAX_MOVES];
    size_t count = bg_chess_moves(position, moves, COUNT(moves));
    const char *san = spelt(position, moves[test_random_below(seed, count)], BG_CHESS_SAN);
    size_t at = test_random_below(seed, strlen(san));
    const char *letter = letters + test_random_below(seed, sizeof letters - 1);
    snprintf(word, 32, "%.*s%.*s%s", (int)at, san, (int)test_random_below(seed, 2), letter,
             san + at + test_random_below(seed, 2));
}

TEST(the_fast_path_agrees_with_the_move_parser) {
    enum {
        WORDS = 60
    };
    uint64_t seed = 3;
    for (int round = 0; round < 6; round++) {
        bg_chess *position = new_position(
            round % 2 ? "r3k2r/1P1p2P1/2n3b1/2P5/Q4p1q/2N3B1/2p1P2p/R3K2R w KQkq" : START, false);
        for (int ply = 0;
             ply < 80 && play_at_random(position, &seed) && bg_chess_count_moves(position); ply++) {
            char words[WORDS][32], text[WORDS * 160];
            size_t length = 0;
            for (size_t i = 0; i < WORDS; i++) {
                damaged_move(position, &seed, words[i]);
                length += (size_t)snprintf(text + length, 160, "[FEN \"%s\"] 9. %s *\n",
                                           fen_of(position), words[i]);
            }
            bg_pgn_reader *reader = reader_of(text);
            for (size_t i = 0; i < WORDS; i++) {
                const bg_pgn *game = NULL;
                bg_move move = BG_NO_MOVE;
                bg_chess_parse_move(position, words[i], &move, NULL);
                bg_pgn_read(reader, &game, NULL);
                if (bg_pgn_move(game, bg_pgn_last(game)) != move)
                    fail_msg("'%s' is read in two ways in %s", words[i], fen_of(position));
            }
            bg_pgn_reader_destroy(reader);
        }
        bg_chess_destroy(position);
    }
}

TEST(files) {
    const char *path = "pgn_reader_test.pgn";
    FILE *file = fopen(path, "wb");
    assert_true(file && fputs(TAGS "1. e4 *", file) >= 0 && fclose(file) == 0);
    bg_pgn_reader *reader = NULL;
    assert_status(bg_pgn_open_file(path, &(bg_pgn_reader_options){0}, &reader, NULL),
                  BG_ERROR_ARGUMENT);
    assert_ok(bg_pgn_open_file(path, NULL, &reader, NULL));
    assert_string_equal(summary_of(reader), "1. e4 *|");
    assert_int_equal(remove(path), 0);
    bg_error error;
    assert_status(bg_pgn_open_file(path, NULL, &reader, &error), BG_ERROR_IO);
    assert_contains(error.message, "'pgn_reader_test.pgn': no such file");
    assert_status(bg_pgn_open_file(".", NULL, &reader, NULL), BG_ERROR_IO);
}

TEST(bad_arguments) {
    bg_pgn_reader *reader = reader_of(""), *other = NULL;
    const bg_pgn *game = NULL;
    bg_status refusals[] = {bg_pgn_open_file(NULL, NULL, &other, NULL),
                            bg_pgn_open_file("a", NULL, NULL, NULL),
                            bg_pgn_open_memory(NULL, 1, NULL, &other, NULL),
                            bg_pgn_open_memory("", 0, NULL, NULL, NULL),
                            bg_pgn_open_stream(NULL, NULL, NULL, &other, NULL),
                            bg_pgn_read(NULL, &game, NULL),
                            bg_pgn_read(reader, NULL, NULL),
                            bg_pgn_read_tags(NULL, &game, NULL),
                            bg_pgn_read_moves(NULL, NULL)};
    for (size_t i = 0; i < COUNT(refusals); i++)
        assert_status(refusals[i], BG_ERROR_ARGUMENT);
    assert_null(bg_pgn_reader_position(NULL));
    assert_int_equal(bg_pgn_reader_line(NULL), 0);
    bg_pgn_reader_destroy(NULL);
    bg_pgn_reader_destroy(reader);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_movetext_reads_like_clean),
        cmocka_unit_test(annotations_keep_their_places),
        cmocka_unit_test(where_games_start_and_end),
        cmocka_unit_test(badly_written_tags),
        cmocka_unit_test(start_positions_and_variants),
        cmocka_unit_test(castling_is_checked),
        cmocka_unit_test(a_bad_game_is_placed_and_the_next_is_read),
        cmocka_unit_test(a_bad_game_keeps_its_tags_and_good_moves),
        cmocka_unit_test(utf16_of_either_order),
        cmocka_unit_test(input_that_breaks_is_reported_once),
        cmocka_unit_test(main_line_mode_passes_over_the_rest),
        cmocka_unit_test(a_game_can_be_skipped_after_its_tags),
        cmocka_unit_test(the_fast_path_agrees_with_the_move_parser),
        cmocka_unit_test(files),
        cmocka_unit_test(bad_arguments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
