#include "reference.h"

static const char *history_of(const bg_gomoku *board) {
    static char text[64];
    assert_ok(bg_gomoku_write_history(board, text, sizeof text, NULL));
    return text;
}

TEST(untidy_move_strings_read_like_clean_ones) {
    static const char *const spellings[] = {"b2h8i10",
                                            "B2H8I10",
                                            " b2, h8; i10\r\n",
                                            "b2-h8-i10",
                                            "b2_h8_i10",
                                            "1. b2 h8 2.i10",
                                            "1.b2 1...h8\t2. I10",
                                            "\357\273\277b02\302\240h8\342\200\223i10"};
    for (size_t i = 0; i < COUNT(spellings); i++) {
        bg_gomoku *board = board_after(BG_GOMOKU_OUTER_OPEN, 15, spellings[i]);
        assert_string_equal(history_of(board), "b2h8i10");
        bg_gomoku_destroy(board);
    }
}

TEST(a_bad_move_string_names_its_cause_and_plays_nothing) {
    static const struct {
        const char *text, *cause;
        bg_status status;
        uint64_t column;
    } cases[] = {{"h8", "outer two rings", BG_ERROR_ILLEGAL_MOVE, 1},
                 {"a1 h8 H8", "occupied", BG_ERROR_ILLEGAL_MOVE, 7},
                 {"a1p1", "off the board", BG_ERROR_ILLEGAL_MOVE, 3},
                 {"a1a0", "off the board", BG_ERROR_ILLEGAL_MOVE, 3},
                 {"a1a4294967298", "off the board", BG_ERROR_ILLEGAL_MOVE, 3},
                 {"a1--a2--a3--a4--a5h8", "over", BG_ERROR_ILLEGAL_MOVE, 19},
                 {"a1 h", "expected a cell", BG_ERROR_SYNTAX, 4},
                 {"a1 7,7", "expected a cell", BG_ERROR_SYNTAX, 4}};
    bg_gomoku *board = board_after(BG_GOMOKU_OUTER_OPEN, 15, "");
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_error error;
        assert_status(bg_gomoku_play_text(board, cases[i].text, &error), cases[i].status);
        assert_contains(error.message, cases[i].cause);
        assert_int_equal(error.column, cases[i].column);
        assert_int_equal(bg_gomoku_plies(board), 0);
    }
    bg_gomoku_destroy(board);
}

TEST(every_move_survives_a_round_trip) {
    bg_gomoku *board = board_after(BG_GOMOKU_FREESTYLE, BG_GOMOKU_MAX_SIZE, "");
    bg_move moves[BG_GOMOKU_MAX_MOVES + 1] = {BG_GOMOKU_NULL_MOVE}, move = BG_NO_MOVE;
    assert_int_equal(bg_gomoku_moves(board, moves + 1, BG_GOMOKU_MAX_MOVES), BG_GOMOKU_MAX_MOVES);
    char text[BG_GOMOKU_MOVE_CAPACITY];
    for (size_t i = 0; i < COUNT(moves); i++) {
        assert_ok(bg_gomoku_write_move(board, moves[i], text, sizeof text));
        assert_ok(bg_gomoku_parse_move(board, text, &move, NULL));
        assert_int_equal(move, moves[i]);
    }
    assert_string_equal(text, "v22");
    assert_status(bg_gomoku_write_move(board, move, text, 3), BG_ERROR_BUFFER);
    assert_status(bg_gomoku_write_move(board, BG_NO_MOVE, text, 4), BG_ERROR_ARGUMENT);
    assert_status(bg_gomoku_parse_move(board, " h8 h9", &move, NULL), BG_ERROR_SYNTAX);
    assert_status(bg_gomoku_parse_move(board, "", &move, NULL), BG_ERROR_SYNTAX);
    bg_gomoku_destroy(board);
}

TEST(an_occupied_cell_is_a_cell_but_no_move) {
    bg_gomoku *board = board_after(BG_GOMOKU_FREESTYLE, 9, "e5");
    bg_move cell = BG_NO_MOVE;
    assert_status(bg_gomoku_parse_move(board, "E5", &cell, NULL), BG_ERROR_ILLEGAL_MOVE);
    assert_ok(bg_gomoku_parse_cell(board, "E5", &cell, NULL));
    assert_int_equal(cell, bg_gomoku_cell(4, 4));
    assert_status(bg_gomoku_parse_cell(board, "j1", &cell, NULL), BG_ERROR_ILLEGAL_MOVE);
    bg_gomoku_destroy(board);
}

TEST(rules_have_names) {
    bg_gomoku_rule rule = BG_GOMOKU_FREESTYLE;
    assert_ok(bg_gomoku_parse_rule("Outer-Open", &rule, NULL));
    assert_string_equal(bg_gomoku_rule_text(rule), "outer-open");
    assert_status(bg_gomoku_parse_rule("caro", &rule, NULL), BG_ERROR_UNSUPPORTED);
    assert_ok(bg_gomoku_parse_rule("Renju", &rule, NULL));
    assert_int_equal(rule, BG_GOMOKU_RENJU);
    assert_status(bg_gomoku_parse_rule("standards", &rule, NULL), BG_ERROR_UNSUPPORTED);
}

TEST(the_diagram_shows_stones_and_threats) {
    bg_gomoku *board = board_after(BG_GOMOKU_FREESTYLE, 6, "b2a6c2f6d2");
    bg_gomoku_diagram_options options = BG_INIT(bg_gomoku_diagram_options);
    char text[1024];
    assert_ok(bg_gomoku_write_diagram(board, NULL, text, sizeof text, NULL));
    assert_string_equal(text, "   a b c d e f\n"
                              " 6 O . . . . O 6\n"
                              " 5 . . . . . . 5\n"
                              " 4 . . . . . . 4\n"
                              " 3 . . . . . . 3\n"
                              " 2 . X X[X]. . 2\n"
                              " 1 . . . . . . 1\n"
                              "   a b c d e f\n");
    options.threats = true;
    assert_ok(bg_gomoku_write_diagram(board, &options, text, sizeof text, NULL));
    assert_contains(text, " 2 F X X[X]D F 2\n");
    assert_ok(bg_gomoku_play_text(board, "a2e2a1f2", NULL));
    assert_ok(bg_gomoku_write_diagram(board, &options, text, sizeof text, NULL));
    assert_contains(text, " 2 O[X X X X X]2\n");
    options.color = options.unicode = true;
    assert_ok(bg_gomoku_write_diagram(board, &options, text, sizeof text, NULL));
    assert_contains(text, "\xE2\x97\x8F\x1B[0m");
    bg_gomoku_destroy(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_move_strings_read_like_clean_ones),
        cmocka_unit_test(a_bad_move_string_names_its_cause_and_plays_nothing),
        cmocka_unit_test(every_move_survives_a_round_trip),
        cmocka_unit_test(an_occupied_cell_is_a_cell_but_no_move),
        cmocka_unit_test(rules_have_names),
        cmocka_unit_test(the_diagram_shows_stones_and_threats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
