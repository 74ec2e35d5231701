/* Reading, editing and writing SGF as a tree. */
#include "records/helpers.h"

#define HEADING "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[0]"

static char warnings[WARNINGS_CAPACITY];

static bg_sgf_reader *reader_of(const char *text) {
    const bg_sgf_reader_options options = {
        .size = sizeof options, .warn = note_warning, .context = warnings};
    bg_sgf_reader *reader = NULL;
    warnings[0] = '\0';
    assert_ok(bg_sgf_open_memory(text, strlen(text), &options, &reader, NULL));
    return reader;
}

/* A copy of the first game. */
static bg_sgf *game_of(const char *text) {
    bg_sgf_reader *reader = reader_of(text);
    const bg_sgf *game = NULL;
    bg_sgf *copy = NULL;
    bg_error error;
    if (bg_sgf_read(reader, &game, &error) != BG_OK)
        fail_msg("%.200s: %s", text, error.message);
    assert_ok(bg_sgf_clone(game, &copy));
    bg_sgf_reader_destroy(reader);
    return copy;
}

/* This and the next last until the next call. */
static const char *text_of(const bg_sgf *game) {
    static char text[1 << 16];
    assert_ok(bg_sgf_write(game, text, sizeof text, NULL));
    return text;
}

static const char *history_at(const bg_sgf *game, bg_sgf_node node) {
    static char text[256];
    bg_gomoku *board = NULL;
    assert_ok(bg_gomoku_create(NULL, &board));
    bg_status status = bg_sgf_position(game, node, board);
    assert_ok(bg_gomoku_write_history(board, text, sizeof text, NULL));
    bg_gomoku_destroy(board);
    return status == BG_OK ? text : bg_status_text(status);
}

static bg_move cell(const char *name) {
    return bg_gomoku_cell(name[0] - 'a', name[1] - '1');
}

TEST(nothing_is_lost_between_reading_and_writing) {
    static const char *const cases[][2] = {
        {HEADING "PB[a\\]b\\\\]AP[x\\:y:1\\:2]XX[a:b][]C[one\ntwo]\n(;B[hh]TE[1]5A[gg];W[]TR[aa:cc]"
                 "\n(;N[idle];B[tt])\n(;AB[aa]PL[W]))\n(;B[aa]LB[hh:1][ii:é]))\n",
         NULL},
        {"(;RU[Free "
         "style]GM[1]SZ[15]Comment[a\\\r\nb\r\nc\td]lb[aa:1]C[e]LB[bb:2]Black[HH]W[ii]BM[2];B["
         "resign])",
         "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Free style]C[ab\nc "
         "d\ne]LB[aa:1][bb:2]\n;B[hh];W[ii]BM[2];B[resign])\n"},
        {"(;;;B[hh]((;W[ii]))(W[aa])())", HEADING "\n;;B[hh]\n(;W[ii])\n(;W[aa]))\n"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_sgf *game = game_of(cases[i][0]);
        assert_string_equal(text_of(game), cases[i][cases[i][1] != NULL]);
        assert_string_equal(warnings, "");
        bg_sgf_destroy(game);
    }
}

TEST(properties_can_be_listed_and_changed) {
    bg_sgf *game = game_of(HEADING ";B[hh]TR[bo:ao][zz]C[a\\]]LB[ao:bb][bn:x])");
    const bg_sgf_node node = bg_sgf_last(game);
    const char *values[2];
    bg_move cells[4];
    assert_string_equal(bg_sgf_comment(game, node), "a]");
    assert_string_equal(bg_sgf_property_name(game, node, 2), "LB");
    assert_null(bg_sgf_property_name(game, node, 3));
    assert_null(bg_sgf_property(game, node, "B"));
    assert_int_equal(bg_sgf_values(game, node, "LB", values, 2), 2);
    assert_string_equal(values[1], "bn:x");
    assert_int_equal(bg_sgf_values(game, node, "LB", NULL, 2), 2);
    assert_int_equal(bg_sgf_values(game, node, "LB", &(const char *){NULL}, 1), 2);
    assert_true(bg_sgf_cells(game, node, "TR", cells, 4) == 2 && cells[1] == cell("b1"));
    assert_true(bg_sgf_cells(game, node, "LB", cells, 4) == 2 && cells[1] == cell("b2"));

    values[0] = "cc:1:2";
    assert_ok(bg_sgf_set_values(game, node, "LB", values, 2));
    assert_ok(bg_sgf_set_cells(game, node, "SQ", cells, 2));
    assert_ok(bg_sgf_set_property(game, node, "TR", NULL));
    assert_ok(bg_sgf_set_comment(game, node, "];W[aa]\r\n\033"));
    assert_string_equal(text_of(game),
                        HEADING "\n;B[hh]C[\\];W[aa\\]\n ]LB[cc:1\\:2][bn:x]SQ[ao][bn])\n");
    static const char *const reserved[] = {"B", "AB", "PL", "SZ", "RU", "CA", "c", "A]", ""};
    for (size_t i = 0; i < COUNT(reserved); i++)
        assert_status(bg_sgf_set_property(game, node, reserved[i], "x"), BG_ERROR_ARGUMENT);
    assert_status(bg_sgf_set_cells(game, node, "SQ", (bg_move[]){cell("p1")}, 1),
                  BG_ERROR_ARGUMENT);
    bg_sgf_destroy(game);
}

TEST(variations_can_be_found_and_changed) {
    bg_sgf *game = game_of(HEADING ";B[ao];C[idle];W[bo])");
    const bg_sgf_node a1 = bg_sgf_find(game, BG_SGF_ROOT, cell("a1")), idle = bg_sgf_next(game, a1);
    assert_int_equal(bg_sgf_move(game, idle), BG_NO_MOVE);
    assert_int_equal(bg_sgf_find(game, a1, cell("b1")), bg_sgf_last(game));
    assert_int_equal(bg_sgf_find(game, BG_SGF_ROOT, cell("b1")), BG_SGF_NO_NODE);

    const bg_move line[] = {cell("c1"), BG_GOMOKU_NULL_MOVE, cell("a1")};
    bg_sgf_node last = BG_SGF_NO_NODE;
    assert_status(bg_sgf_add_line(game, a1, line, 3, &last), BG_ERROR_ILLEGAL_MOVE);
    assert_ok(bg_sgf_add_line(game, a1, line, 2, &last));
    assert_string_equal(history_at(game, last), "a1c1--");
    assert_int_equal(bg_sgf_alternative(game, idle), bg_sgf_previous(game, last));
    assert_ok(bg_sgf_demote(game, idle));
    assert_string_equal(text_of(game), HEADING "\n;B[ao]\n(;W[co];B[])\n(;C[idle];W[bo]))\n");
    assert_ok(bg_sgf_promote(game, idle));
    assert_ok(bg_sgf_remove(game, bg_sgf_previous(game, last)));
    assert_string_equal(text_of(game), HEADING "\n;B[ao];C[idle];W[bo])\n");
    bg_sgf_destroy(game);
}

TEST(a_move_is_decoded_like_any_other_value) {
    bg_sgf *game = game_of(HEADING ";B[\\ao];W[b\\\no];B[\1                    co\1];W[\\ ])");
    assert_string_equal(text_of(game), HEADING "\n;B[ao];W[bo];B[co];W[])\n");
    bg_sgf_destroy(game);
}

TEST(stones_may_be_set_up_anywhere) {
    bg_sgf *game = game_of(HEADING ";B[ao];W[bo];AE[ao]AB[co];W[ao])");
    const bg_sgf_node last = bg_sgf_last(game);
    assert_string_equal(history_at(game, last), "a1");
    assert_status(bg_sgf_add_move(game, last, cell("b1"), NULL), BG_ERROR_ILLEGAL_MOVE);
    assert_status(bg_sgf_add_move(game, last, cell("c1"), NULL), BG_ERROR_ILLEGAL_MOVE);
    assert_ok(bg_sgf_add_move(game, bg_sgf_previous(game, last), cell("d1"), NULL));
    assert_contains(text_of(game), "(;W[do])");
    bg_sgf_destroy(game);
}

TEST(a_bad_variation_is_kept_but_is_never_written_as_the_main_line) {
    bg_sgf *game = game_of(HEADING ";B[ao](;W[bo](;B[co])(;B[do]))(;W[co];B[bo]\n;W[ao]C[kept]))");
    assert_contains(warnings, "2:1 a variation is kept, but cannot be played");
    assert_contains(text_of(game), "W[ao]C[kept]");
    const bg_sgf_node c1 = bg_sgf_find(game, bg_sgf_next(game, BG_SGF_ROOT), cell("c1"));
    assert_string_equal(history_at(game, bg_sgf_next(game, c1)), "a1c1b1");
    assert_ok(bg_sgf_promote(game, c1));
    assert_string_equal(history_at(game, bg_sgf_last(game)), "illegal move");
    assert_status(bg_sgf_write(game, NULL, 0, NULL), BG_ERROR_ILLEGAL_MOVE);
    bg_sgf_destroy(game);
}

TEST(a_new_history_keeps_the_roots_words_and_a_resignation) {
    bg_sgf *game = game_of("(;RU[Freestyle]RE[W+R]C[kept]AB[aa];W[bb]C[gone])");
    bg_gomoku *board = NULL;
    assert_ok(bg_gomoku_create(&(bg_gomoku_options){sizeof(bg_gomoku_options),
                                                    .rule = BG_GOMOKU_FREESTYLE, .board_size = 5},
                               &board));
    assert_ok(bg_gomoku_play_text(board, "a1 a2 b1 b2 c1 c2 d1 d2", NULL));
    assert_ok(bg_sgf_set_history(game, board));
    assert_contains(text_of(game), "SZ[5]RU[Freestyle]RE[W+R]C[kept]\n;B[ae];W[ad];");
    assert_ok(bg_gomoku_play_text(board, "e1", NULL));
    assert_ok(bg_sgf_set_history(game, board));
    assert_int_equal(bg_sgf_result(game), BG_BLACK_WINS);
    assert_ok(bg_gomoku_undo(board));
    assert_ok(bg_sgf_set_history(game, board));
    assert_null(bg_sgf_property(game, BG_SGF_ROOT, "RE"));
    bg_gomoku_destroy(board);
    bg_sgf_destroy(game);
}

TEST(a_bad_game_is_placed_and_the_next_is_read) {
    bg_sgf_reader *reader =
        reader_of("(;B[aa]?(;W[bb]))\n (;B[aa];W[aa]) (;SZ[3])\ntitle (;C[good])");
    static const uint64_t places[][2] = {{1, 8}, {2, 9}, {2, 19}};
    const bg_sgf *game = NULL;
    bg_error error;
    for (size_t i = 0; i < COUNT(places); i++) {
        assert_int_not_equal(bg_sgf_read(reader, &game, &error), BG_OK);
        assert_true(!game && error.line == places[i][0] && error.column == places[i][1]);
    }
    assert_ok(bg_sgf_read(reader, &game, NULL));
    assert_string_equal(bg_sgf_comment(game, BG_SGF_ROOT), "good");
    assert_status(bg_sgf_read(reader, &game, NULL), BG_END);
    bg_sgf_reader_destroy(reader);

    reader = reader_of("No games (today).");
    assert_status(bg_sgf_read(reader, &game, &error), BG_ERROR_SYNTAX);
    assert_contains(error.message, "no game");
    assert_status(bg_sgf_read(reader, &game, NULL), BG_END);
    bg_sgf_reader_destroy(reader);
}

static void assert_over_limit(const char *text, const char *cause) {
    bg_sgf_reader *reader = reader_of(text);
    bg_error error;
    assert_status(bg_sgf_read(reader, &(const bg_sgf *){NULL}, &error), BG_ERROR_LIMIT);
    assert_contains(error.message, cause);
    bg_sgf_reader_destroy(reader);
}

TEST(the_most_properties_are_read_again) {
    bg_sgf *game = game_of("(;)");
    for (int i = 0; i <= BG_SGF_MAX_PROPERTIES; i++) {
        char name[16];
        snprintf(name, sizeof name, "X%d", i);
        assert_status(bg_sgf_set_property(game, BG_SGF_ROOT, name, ""),
                      i < BG_SGF_MAX_PROPERTIES ? BG_OK : BG_ERROR_LIMIT);
    }
    char text[4096];
    snprintf(text, sizeof text, "(;Y[]%.4000s", text_of(game) + 2);
    assert_over_limit(text, "256 properties");
    bg_sgf_destroy(game_of(text_of(game)));
    bg_sgf_destroy(game);
}

TEST(the_most_nodes_and_text) {
    char *text = test_calloc(BG_GOMOKU_MAX_RECORD, 1);
    memset(text, ';', BG_SGF_MAX_NODES + 3);
    text[0] = '(';
    text[BG_SGF_MAX_NODES + 3] = ')';
    assert_over_limit(text, "1000000 nodes");
    bg_sgf *game = game_of("(;)");
    memset(text, ']', BG_GOMOKU_MAX_RECORD / 2);
    assert_ok(bg_sgf_set_comment(game, BG_SGF_ROOT, text));
    assert_status(bg_sgf_write(game, NULL, 0, NULL), BG_ERROR_LIMIT);
    bg_sgf_destroy(game);
    test_free(text);
}

static void assert_same_from(const bg_sgf *one, bg_sgf_node a, const bg_sgf *other, bg_sgf_node b) {
    assert_int_equal(a == BG_SGF_NO_NODE, b == BG_SGF_NO_NODE);
    if (a == BG_SGF_NO_NODE)
        return;
    assert_int_equal(bg_sgf_move(one, a), bg_sgf_move(other, b));
    const char *name = NULL;
    for (size_t i = 0; (name = bg_sgf_property_name(one, a, i)); i++)
        assert_string_equal(bg_sgf_property(one, a, name), bg_sgf_property(other, b, name));
    assert_same_from(one, bg_sgf_next(one, a), other, bg_sgf_next(other, b));
    assert_same_from(one, bg_sgf_alternative(one, a), other, bg_sgf_alternative(other, b));
}

static void edit_at_random(bg_sgf *game, bg_sgf_node node, uint64_t *seed) {
    static const char *const names[] = {"C", "LB", "N", "7X"};
    static const char letters[] = "\\][:;()\r\n\t a\xC3\xA9";
    char value[8] = "";
    for (size_t i = test_random_below(seed, sizeof value); i > 0; i--)
        value[i - 1] = letters[test_random_below(seed, sizeof letters - 1)];
    assert_ok(bg_sgf_set_property(game, node, names[test_random_below(seed, COUNT(names))], value));
    const size_t choice = test_random_below(seed, 12);
    if (node == BG_SGF_ROOT || choice > 2)
        bg_sgf_add_move(game, node, (bg_move)test_random_below(seed, 480),
                        NULL); /* often illegal */
    else
        assert_ok((choice == 0   ? bg_sgf_promote
                   : choice == 1 ? bg_sgf_demote
                                 : bg_sgf_remove)(game, node));
}

TEST(random_trees_are_read_again) {
    uint64_t seed = 6;
    for (int round = 0; round < 10; round++) {
        bg_sgf *game = game_of(round % 2 ? HEADING ")" : "(;RU[1]SZ[20]AB[aa:cb])");
        for (int edit = 0; edit < 500; edit++) {
            bg_sgf_node node = BG_SGF_ROOT;
            for (bg_sgf_node next = node; next != BG_SGF_NO_NODE;) {
                node = next;
                next = test_random_below(&seed, 3) ? bg_sgf_next(game, node)
                                                   : bg_sgf_alternative(game, node);
            }
            edit_at_random(game, node, &seed);
        }
        bg_sgf *copy = game_of(text_of(game));
        assert_string_equal(warnings, "");
        assert_true(strlen(text_of(game)) > 500);
        assert_same_from(game, BG_SGF_ROOT, copy, BG_SGF_ROOT);
        bg_sgf_destroy(copy);
        bg_sgf_destroy(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_lost_between_reading_and_writing),
        cmocka_unit_test(properties_can_be_listed_and_changed),
        cmocka_unit_test(variations_can_be_found_and_changed),
        cmocka_unit_test(a_move_is_decoded_like_any_other_value),
        cmocka_unit_test(stones_may_be_set_up_anywhere),
        cmocka_unit_test(a_bad_variation_is_kept_but_is_never_written_as_the_main_line),
        cmocka_unit_test(a_new_history_keeps_the_roots_words_and_a_resignation),
        cmocka_unit_test(a_bad_game_is_placed_and_the_next_is_read),
        cmocka_unit_test(the_most_properties_are_read_again),
        cmocka_unit_test(the_most_nodes_and_text),
        cmocka_unit_test(random_trees_are_read_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
