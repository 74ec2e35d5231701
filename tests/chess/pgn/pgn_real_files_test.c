/* What clubs, sites and studies write, where the standard has other ideas. */
#include "chess/pgn/summary.h"
#include "records/helpers.h"

#define RESULT(value) "[Event \"a\"]\n[Result \"" value "\"]\n\n"
#define ITALIAN "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5"
#define PAWNS "8/pp3ppp/4p3/2ppP3/3P4/2P5/PP3PPP/8 w - - 0 1"

static char warnings[WARNINGS_CAPACITY];

static const char *heard(const char *text, bg_pgn_reader_options options) {
    warnings[0] = '\0';
    options.warn = note_warning;
    options.context = warnings;
    return summary_with((trickle){text, text + strlen(text), false}, options);
}

static void expect_warning(const char *text, const char *summary, const char *warning) {
    assert_string_equal(heard(text, (bg_pgn_reader_options){0}), summary);
    if (warning)
        assert_contains(warnings, warning);
    else
        assert_string_equal(warnings, "");
}

TEST(forfeits_are_results) {
    static const char *const forfeits[][2] = {
        {"0-0", "*"},     {"0:0", "*"},   {"-/-", "*"},   {"---", "*"},  {"--", "*"},
        {"0F-0F", "*"},   {"+/-", "1-0"}, {"+--", "1-0"}, {"+-", "1-0"}, {"+:-", "1-0"},
        {"1F-0F", "1-0"}, {"-/+", "0-1"}, {"--+", "0-1"}, {"-+", "0-1"}, {"- - +", "0-1"}};
    for (size_t i = 0; i < COUNT(forfeits); i++) {
        const char *spelling = forfeits[i][0], *result = forfeits[i][1];
        char text[512], summary[128];
        snprintf(text, sizeof text,
                 RESULT("%s") "%s\n" RESULT("%s") ITALIAN " %s {late}\n\nTitle\n" RESULT("%s") "*",
                 spelling, spelling, spelling, spelling, spelling);
        snprintf(summary, sizeof summary, "%s|" ITALIAN " {late} %s|%s|", result, result, result);
        expect_warning(text, summary, NULL);
        bg_pgn *game = game_of(text);
        assert_string_equal(bg_pgn_tag(game, "Termination"),
                            *result == '*' ? "double forfeit" : "forfeit");
        bg_pgn_destroy(game);
    }
    expect(RESULT("*") "0-0\n" RESULT("?") "+/-\n" RESULT("*") "1. e4 --+", "*|1-0|1. e4 0-1|");
}

TEST(the_same_words_among_moves_are_no_forfeits) {
    expect(RESULT("0-0") ITALIAN " 4. 0-0 {a} 0-0 0-0", ITALIAN " 4. O-O {a} 4... O-O *|");
    expect(RESULT("*") ITALIAN " 4. 0-0", ITALIAN " 4. O-O *|");
    expect(RESULT("*") "1. e4 +/-", "1. e4 $16 *|");
    expect(RESULT("*") "{a} +- *", "{a} *|");
    expect(RESULT("*") "1. --", "1. -- *|");
    expect("[FEN \"k7/8/8/8/8/8/8/4K2R w K\"] 0-0", "1. O-O *|");
}

TEST(the_tag_and_the_result_after_the_moves) {
    expect_warning(RESULT("1-0") "1. e4 *", "1. e4 1-0|", NULL);
    expect_warning(RESULT("*") "1. e4 0-1", "1. e4 0-1|", NULL);
    expect_warning(RESULT("1-0") "1. e4 0-1", "1. e4 0-1|", "4:10 the Result tag '1-0' conflicts");
    expect_warning(RESULT("1/2-0") "1. e4 *", "1. e4 *|", "'1/2-0' is no result");
}

TEST(words_that_are_glued_together) {
    expect("[A \"\"] 1. e41-0 [A \"\"] 1. Nf3!0-1 [A \"\"] 1. a41/2-1/2 [A \"\"] 1. e4*",
           "1. e4 1-0|1. Nf3 $1 0-1|1. a4 1/2-1/2|1. e4 *|");
    expect("[A \"\"] 1. e4. e52.Nf3 Nf63. Bc4 Bc5... 4. 0-00-1", ITALIAN " 4. O-O 0-1|");
    assert_contains(summary_of(reader_of("[A \"\"] 1. e45 *")), "syntax error: 'e45'");
}

TEST(moves_that_are_numbered_from_zero) {
    expect("[FEN \"k7/8/2K5/8/8/8/8/7R w - - 0 0\"] 0. Kb6 0... Kb8 1. Rh8# 1-0",
           "1. Kb6 Kb8 2. Rh8# 1-0|");
    expect("[A \"\"] 0.e4 e5 1.d4 *", "1. e4 e5 2. d4 *|");
}

TEST(an_odd_tag_replaces_no_other) {
    const char text[] =
        "[Time Control \"60\"]\n[White \"Ann\"]\n[White Elo \"1510\"]\n[White.Team \"a "
        "\\\"b\\\"\"]\n"
        "[White Title FM]\n[Event The \"Big\" Open]\n[Site \"a\"][Site \"b\"]\n\n1. e4 *";
    static const char *const tags[][2] = {{"TimeControl", "60"},         {"White", "Ann"},
                                          {"WhiteElo", "1510"},          {"White_Team", "a \"b\""},
                                          {"Event", "The \"Big\" Open"}, {"Site", "b"}};
    bg_pgn *game = game_of(text);
    for (size_t i = 0; i < COUNT(tags); i++)
        assert_string_equal(bg_pgn_tag(game, tags[i][0]), tags[i][1]);
    bg_pgn_destroy(game);
    expect_warning(text, "1. e4 *|", "3:1 the tag 'White Elo' is read as WhiteElo");
    assert_contains(warnings, "5:1 the tag White is both 'Ann' and 'Title FM': the first holds");
    assert_contains(warnings, "the second holds");
}

TEST(a_game_can_be_kept_up_to_its_first_bad_move) {
    const bg_pgn_reader_options cutting = {.cut_at_bad_move = true};
    assert_string_equal(
        heard("[A \"\"] 1. e4 {a} e5 (1... c5 2. Ke3 {b} (2. d4) d6) (1... e6) 2. Sf3 $1 "
              "{c} (2. f4 )) Nc6 0-1 [A \"\"] 1. d4 *",
              cutting),
        "1. e4 {a} 1... e5 (1... c5) (1... e6) 0-1|1. d4 *|");
    assert_contains(warnings,
                    "1:33 illegal move 'Ke3' for White; the variation is cut there|1:66 ");
    assert_contains(heard("[Variant \"Atomic\"] 1. e4 *", cutting), "error");
}

TEST(a_diagram_is_a_game_with_no_position) {
    bg_pgn_reader *reader =
        reader_of("[FEN \"" PAWNS "\"]\n\n{The base. [%csl Rd4]} *\n[A \"\"] 1. e4 *");
    const bg_pgn *game = NULL;
    assert_ok(bg_pgn_read(reader, &game, NULL));
    assert_null(bg_pgn_reader_position(reader));
    assert_string_equal(movetext_of(game), "{The base. [%csl Rd4]} *");
    assert_string_equal(bg_pgn_tag(game, "FEN"), PAWNS);
    assert_round_trip(game);
    bg_chess_setup setup = BG_INIT(bg_chess_setup);
    assert_ok(bg_pgn_get_setup(game, &setup));
    assert_string_equal(summary_of(reader), "1. e4 *|");
    expect("[FEN \"" PAWNS "\"] 1. a3 *", "error 1:0 the FEN tag is wrong: White has no king|");

    bg_pgn *made = game_of("{Kept} 1. e4 *");
    bg_chess *position = new_position(START, false);
    assert_ok(bg_pgn_set_setup(made, &setup));
    assert_string_equal(bg_pgn_tag(made, "FEN"), PAWNS);
    assert_string_equal(movetext_of(made), "{Kept} *");
    assert_status(bg_pgn_position(made, BG_PGN_ROOT, position), BG_ERROR_POSITION);
    assert_status(bg_pgn_add_move(made, BG_PGN_ROOT, BG_CHESS_NULL_MOVE, NULL), BG_ERROR_POSITION);
    setup.pieces[4] = bg_chess_piece_of(BG_WHITE, BG_CHESS_KING);
    setup.pieces[60] = bg_chess_piece_of(BG_BLACK, BG_CHESS_KING);
    assert_ok(bg_pgn_set_setup(made, &setup));
    assert_ok(bg_pgn_position(made, BG_PGN_ROOT, position));
    assert_string_equal(fen_of(position), "4k3/pp3ppp/4p3/2ppP3/3P4/2P5/PP3PPP/4K3 w - - 0 1");
    bg_chess_destroy(position);
    bg_pgn_destroy(made);
}

TEST(stray_bytes_are_told_of_once) {
    expect_warning("[A \"é\\\\\"] 1. e4 { é } *", "1. e4 {é} *|", NULL);
    expect_warning("[A \"\"] 1. e4 { \xE9 } *", "1. e4 {é} *|", "1:14 bytes that are invalid");
    expect_warning("[A \"\xE9\"] 1. e4 {\xE9} *", "1. e4 {é} *|", "1:1 bytes that are invalid");
    assert_string_equal(strchr(warnings, '|'), "|");
}

TEST(named_encodings) {
    static const char *const cases[][3] = {
        {"Latin1", "1. e4 {\xE9} *", "1. e4 {é} *|"},
        {"windows-1251", "1. e4 {\xCA\xEB\xF3\xE1} *", "1. e4 {Клуб} *|"},
        {"windows-1251", "\uFEFF1. e4 {Клуб} *", "1. e4 {Клуб} *|"},
        {"windows-1258", "1. e4 ;a", "1. e4 {a} *|"},
        {"GBK", "1. e4 {\xCB\xC9\x81}} e5 ;\xFF\xCB", "1. e4 {松亇} 1... e5 {ÿË} *|"}};
    for (size_t i = 0; i < COUNT(cases) && (i == 0 || has_encodings()); i++)
        assert_string_equal(heard(cases[i][1], (bg_pgn_reader_options){.encoding = cases[i][0]}),
                            cases[i][2]);

    static const char *const unknown[] = {"no-such-code", "", "CP1251//IGNORE"};
    for (size_t i = 0; i < COUNT(unknown); i++) {
        bg_pgn_reader_options options = {.size = sizeof options, .encoding = unknown[i]};
        bg_error error;
        assert_status(bg_pgn_open_memory("", 0, &options, &(bg_pgn_reader *){NULL}, &error),
                      BG_ERROR_UNSUPPORTED);
        assert_contains(error.message, unknown[i]);
    }
}

TEST(a_long_text_is_converted_whole) {
    if (!has_encodings())
        return;
    const size_t letters = 100000;
    char *text = test_calloc(2 * letters + 8, 1);
    snprintf(text, 8, "1.e4 ;a");
    for (size_t i = 0; i < 2 * letters; i++)
        text[7 + i] = i % 2 ? '\xC9' : '\xCB';
    bg_pgn_reader_options options = {.size = sizeof options, .encoding = "GB2312"};
    bg_pgn_reader *reader = NULL;
    const bg_pgn *game = NULL;
    assert_ok(bg_pgn_open_memory(text, strlen(text), &options, &reader, NULL));
    assert_ok(bg_pgn_read(reader, &game, NULL));
    const char *comment = bg_pgn_comment(game, bg_pgn_last(game)) + 1;
    assert_int_equal(strlen(comment), 3 * letters);
    assert_int_equal(strspn(comment, "松"), 3 * letters);
    bg_pgn_reader_destroy(reader);
    test_free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(forfeits_are_results),
        cmocka_unit_test(the_same_words_among_moves_are_no_forfeits),
        cmocka_unit_test(the_tag_and_the_result_after_the_moves),
        cmocka_unit_test(words_that_are_glued_together),
        cmocka_unit_test(moves_that_are_numbered_from_zero),
        cmocka_unit_test(an_odd_tag_replaces_no_other),
        cmocka_unit_test(a_game_can_be_kept_up_to_its_first_bad_move),
        cmocka_unit_test(a_diagram_is_a_game_with_no_position),
        cmocka_unit_test(stray_bytes_are_told_of_once),
        cmocka_unit_test(named_encodings),
        cmocka_unit_test(a_long_text_is_converted_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
