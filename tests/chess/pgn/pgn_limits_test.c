/* Input at and beyond the limits, and memory that runs out. */
#include "chess/pgn/helpers.h"

/* A head, a body so many times, a tail, and then one good game. */
typedef struct repetition {
    const char *head, *body;
    size_t times;
    const char *tail;
} repetition;

static char *spell_out(repetition text) {
    size_t body = strlen(text.body), capacity = text.times * body + 4096;
    char *whole = test_malloc(capacity), *end = whole + snprintf(whole, 1024, "%s", text.head);
    for (size_t i = 0; i < text.times; i++, end += body)
        memcpy(end, text.body, body);
    snprintf(end, 3072, "%s\n\n[Event \"next\"]\n\n1. d4 *", text.tail);
    return whole;
}

/* `cause` is NULL if the first game is within the limits. */
static void expect(repetition text, const char *cause) {
    char *whole = spell_out(text);
    bg_pgn_reader *reader = reader_of(whole);
    const bg_pgn *game = NULL;
    bg_error error;
    assert_status(bg_pgn_read(reader, &game, &error), cause ? BG_ERROR_LIMIT : BG_OK);
    if (cause)
        assert_contains(error.message, cause);
    else if (text.times < BG_PGN_MAX_MOVES / 10)
        assert_round_trip(game);
    assert_ok(bg_pgn_read(reader, &game, NULL));
    assert_string_equal(bg_pgn_tag(game, "Event"), "next");
    assert_status(bg_pgn_read(reader, &game, NULL), BG_END);
    bg_pgn_reader_destroy(reader);
    test_free(whole);
}

static void expect_limit(repetition text, const char *cause) {
    expect(text, NULL);
    text.times++;
    expect(text, cause);
}

TEST(lengths) {
    expect_limit((repetition){"1. e4 {", "x", BG_PGN_MAX_COMMENT, "} *"},
                 "comments are longer than 1048576");
    expect_limit((repetition){"1. e4 ;", "x", BG_PGN_MAX_COMMENT, "\n*"},
                 "comments are longer than 1048576");
    expect_limit((repetition){"1. e4 {xx}", "{x}", BG_PGN_MAX_COMMENT / 2 - 1, " *"},
                 "comments are longer than 1048576");
    expect_limit((repetition){"[Event \"", "\\\\", BG_PGN_MAX_VALUE, "\"] *"},
                 "value is longer than 16384");
    expect_limit((repetition){"[", "x", BG_PGN_MAX_WORD, " \"\"] *"}, "name is longer");
    expect_limit((repetition){"[Event \"\"] 1. e2e4", "+", BG_PGN_MAX_WORD - 4, " *"},
                 "word is longer");
    expect_limit((repetition){"1. e4 ", "1", BG_PGN_MAX_WORD - 1, ". *"}, "word is longer");
    expect((repetition){"1. e4 {", "x\n", 3 * BG_PGN_MAX_COMMENT / 2, "} *"},
           "comments are longer than 1048576");
    expect((repetition){"[Event \"", "x", 300000, "\"]\n*"}, "value is longer");
}

TEST(counts) {
    expect_limit((repetition){"[Event \"\"]", "[A \"\"]", BG_PGN_MAX_TAGS + 9, "*"},
                 "more than 256 tags");
    expect_limit((repetition){"1. e4 ", "(d4)", BG_PGN_MAX_MOVES - 1, " *"}, "moves");
    expect((repetition){"1. e4 $1 $2 $3 $4 $5 $6 $7 $8 $9 $10 $11 $12", "$13", 1, " *"}, "NAGs");
}

TEST(nesting) {
    char closers[BG_PGN_MAX_NESTING + 1] = "";
    memset(closers, ')', BG_PGN_MAX_NESTING);
    expect_limit((repetition){"1. -- ", "(-- -- ", BG_PGN_MAX_NESTING, closers}, "nested");
}

static char *long_comment(size_t length) {
    char *comment = spell_out((repetition){"", "x", length, ""});
    comment[length] = '\0';
    return comment;
}

TEST(all_the_text_of_a_game) {
    char *comment = long_comment(BG_PGN_MAX_COMMENT);
    bg_pgn *game = NULL;
    bg_pgn_node node = BG_PGN_ROOT;
    assert_ok(bg_pgn_create(NULL, &game));
    for (size_t i = 0; i <= BG_PGN_MAX_TEXT / BG_PGN_MAX_COMMENT; i++) {
        assert_ok(bg_pgn_add_move(game, node, BG_CHESS_NULL_MOVE, &node));
        assert_status(bg_pgn_set_comment(game, node, comment),
                      i < BG_PGN_MAX_TEXT / BG_PGN_MAX_COMMENT ? BG_OK : BG_ERROR_LIMIT);
    }
    assert_ok(bg_pgn_set_comment(game, bg_pgn_previous(game, node), NULL));
    assert_ok(bg_pgn_set_comment(game, node, comment));
    assert_status(bg_pgn_set_tag(game, "A", "b"), BG_ERROR_LIMIT);
    assert_ok(bg_pgn_set_tag(game, "Event", "The roster does not count"));

    char *text = text_of(game);
    bg_pgn_destroy(game_of(text));
    text[1] = 'X'; /* the Event tag becomes one too many */
    bg_pgn_reader *reader = reader_of(text);
    bg_error error;
    assert_status(bg_pgn_read(reader, &(const bg_pgn *){NULL}, &error), BG_ERROR_LIMIT);
    assert_contains(error.message, "tags and comments are longer");
    bg_pgn_reader_destroy(reader);
    bg_pgn_destroy(game);
    test_free(text);
    test_free(comment);
}

TEST(a_preface_that_would_overfill_the_comment_before_it_is_not_written) {
    char *half = long_comment(BG_PGN_MAX_COMMENT / 2);
    bg_pgn *game = game_of("1. e4 e5 *");
    const bg_pgn_node e4 = bg_pgn_next(game, BG_PGN_ROOT);
    assert_ok(bg_pgn_set_comment(game, e4, half));
    assert_ok(bg_pgn_set_preface(game, bg_pgn_last(game), half + 1));
    char *text = text_of(game);
    bg_pgn_destroy(game_of(text));
    assert_ok(bg_pgn_set_preface(game, bg_pgn_last(game), half));
    assert_status(bg_pgn_write(game, NULL, 0, NULL), BG_ERROR_LIMIT);
    assert_ok(bg_pgn_add_move(game, BG_PGN_ROOT, BG_CHESS_NULL_MOVE, NULL));
    assert_round_trip(game);
    bg_pgn_destroy(game);
    test_free(text);
    test_free(half);
}

TEST(a_game_with_the_most_tags_is_read_again) {
    bg_pgn *game = game_of("[FEN \"rk4r1/8/8/8/8/8/8/RK4R1 w GAga - 0 1\"] *");
    for (int i = 0; i <= BG_PGN_MAX_TAGS; i++) {
        char name[16];
        snprintf(name, sizeof name, "Tag%d", i);
        assert_status(bg_pgn_set_tag(game, name, "x"),
                      i < BG_PGN_MAX_TAGS ? BG_OK : BG_ERROR_LIMIT);
    }
    assert_round_trip(game);
    bg_pgn_destroy(game);
}

TEST(removed_moves_give_their_room_back) {
    test_heap heap = {0};
    bg_pgn_options options = {.size = sizeof options, .allocator = test_allocator(&heap)};
    bg_pgn *game = NULL;
    assert_ok(bg_pgn_create(&options, &game));
    bg_move passes[1000];
    for (size_t i = 0; i < COUNT(passes); i++)
        passes[i] = BG_CHESS_NULL_MOVE;
    bg_pgn_node last = BG_PGN_NO_NODE, removed = BG_PGN_NO_NODE;
    for (size_t added = 0; added <= BG_PGN_MAX_MOVES; added += COUNT(passes), removed = last) {
        assert_ok(bg_pgn_add_line(game, BG_PGN_ROOT, passes, COUNT(passes), &last));
        assert_ok(bg_pgn_set_comment(game, last, "This goes with its move."));
        assert_int_equal(bg_pgn_move(game, removed), BG_NO_MOVE);
        assert_ok(bg_pgn_remove(game, bg_pgn_next(game, BG_PGN_ROOT)));
    }
    assert_true(heap.live_bytes < 500000);
    bg_pgn_destroy(game);
}

TEST(a_long_line_of_games_takes_no_more_memory) {
    expect((repetition){"1. e4 *\n", "x", 1000000, ""}, NULL);
    char *text = spell_out((repetition){"", "[Event \"é\"] 1. e4 {c} e5 *", 30000, " 1. e4 Ke9 *"});
    test_heap heap = {0};
    bg_pgn_reader_options options = {.size = sizeof options, .allocator = test_allocator(&heap)};
    bg_pgn_reader *reader = NULL;
    assert_ok(bg_pgn_open_memory(text, strlen(text), &options, &reader, NULL));
    const bg_pgn *game = NULL;
    bg_error error;
    size_t games = 0, requests = heap.requests;
    while (bg_pgn_read(reader, &game, &error) == BG_OK)
        games++;
    assert_int_equal(games, 30000);
    assert_int_equal(error.column, 30000 * 26 + 8);
    assert_int_equal(heap.requests, requests);
    bg_pgn_reader_destroy(reader);
    test_free(text);
}

TEST(each_allocation_of_a_reader_may_fail) {
    char *moves = spell_out((repetition){"", "Nf3 {one} Nf6 (Nc6) Ng1 Ng8 ", 40, ""});
    char *text = spell_out((repetition){"[Event \"a\"] {", "x", 200000, "}"});
    char *whole = spell_out((repetition){"", text, 1, moves});
    *strstr(whole, "[Event \"next\"]") = '{';
    *strstr(whole, "*") = '}';
    test_heap heap = {0};
    for (size_t fail_at = 1; heap.requests >= heap.fail_at; fail_at++) {
        heap = (test_heap){.fail_at = fail_at};
        bg_pgn_reader_options options = {.size = sizeof options,
                                         .allocator = test_allocator(&heap)};
        bg_pgn_reader *reader = NULL;
        const bg_pgn *game = NULL;
        bg_status status = bg_pgn_open_memory(whole, strlen(whole), &options, &reader, NULL);
        if (status == BG_OK)
            status = bg_pgn_read(reader, &game, NULL);
        assert_status(status, heap.requests >= fail_at ? BG_ERROR_MEMORY : BG_OK);
        if (reader) {
            heap.fail_at = status == BG_OK ? SIZE_MAX : fail_at;
            assert_ok(bg_pgn_read_tags(reader, &game, NULL));
            assert_string_equal(bg_pgn_tag(game, "Event"), "next");
        }
        bg_pgn_reader_destroy(reader);
        assert_int_equal(heap.live_bytes, 0);
    }
    test_free(moves);
    test_free(text);
    test_free(whole);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lengths),
        cmocka_unit_test(counts),
        cmocka_unit_test(nesting),
        cmocka_unit_test(all_the_text_of_a_game),
        cmocka_unit_test(a_preface_that_would_overfill_the_comment_before_it_is_not_written),
        cmocka_unit_test(a_game_with_the_most_tags_is_read_again),
        cmocka_unit_test(removed_moves_give_their_room_back),
        cmocka_unit_test(a_long_line_of_games_takes_no_more_memory),
        cmocka_unit_test(each_allocation_of_a_reader_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
