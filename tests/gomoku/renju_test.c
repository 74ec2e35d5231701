/* Renju. An argument multiplies the random positions: `test.gomoku.renju 500` judges a million. */
#include "verifier.h"

#include <stdlib.h>

static long effort = 1;

/* Stones scattered over a window of the board, mostly black, with no five. */
static bg_gomoku_setup random_grid(int size, int window, int percent_black, int percent_white,
                                   uint64_t *seed) {
    bg_gomoku_setup grid = BG_INIT(bg_gomoku_setup);
    grid.rule = BG_GOMOKU_RENJU;
    grid.board_size = size;
    grid.side_to_move = BG_BLACK;
    const int left = (int)test_random_below(seed, (size_t)size - (size_t)window + 1);
    const int bottom = (int)test_random_below(seed, (size_t)size - (size_t)window + 1);
    for (int row = bottom; row < bottom + window; row++) {
        for (int column = left; column < left + window; column++) {
            const int draw = (int)test_random_below(seed, 100);
            const bg_move cell = bg_gomoku_cell(column, row);
            const bg_gomoku_stone stone =
                draw < percent_black ? BG_GOMOKU_BLACK_STONE : BG_GOMOKU_WHITE_STONE;
            if (draw < percent_black + percent_white && !slow_wins(&grid, cell, stone))
                grid.stones[cell] = (uint8_t)stone;
        }
    }
    return grid;
}

static int between(int lowest, int highest, uint64_t *seed) {
    return lowest + (int)test_random_below(seed, (size_t)highest - (size_t)lowest + 1);
}

static int count_apparent_threes(const bg_gomoku *board, bg_move cell) {
    int threes = 0;
    for (int direction = 0; direction < 4; direction++)
        threes += bg_gomoku_threat_at(board, BG_BLACK, cell, (bg_gomoku_direction)direction) ==
                  BG_GOMOKU_L3;
    return threes;
}

TEST(fouls_agree_with_the_slow_judge) {
    uint64_t seed = 11;
    long fouls[4] = {0}, false_doubles = 0;
    bg_gomoku *board = board_after(BG_GOMOKU_RENJU, 15, "");
    for (long i = 0; i < 2000 * effort; i++) {
        const int size = i % 2 ? 15 : between(BG_GOMOKU_MIN_SIZE, BG_GOMOKU_MAX_SIZE, &seed);
        const int window = between(5, size, &seed), black = between(10, 45, &seed);
        bg_gomoku_setup grid = random_grid(size, window, black, between(0, 20, &seed), &seed);
        assert_ok(bg_gomoku_set_setup(board, &grid, NULL));
        bg_move listed[BG_GOMOKU_MAX_MOVES] = {0};
        size_t count = bg_gomoku_forbidden_cells(board, listed, COUNT(listed)), expected = 0;
        for (bg_move cell = 0; cell < 32 * (bg_move)size; cell++) {
            if (bg_gomoku_column(cell) >= size || grid.stones[cell])
                continue;
            const bg_gomoku_foul foul = slow_foul(&grid, cell);
            assert_int_equal(bg_gomoku_foul_at(board, cell), foul);
            if (foul)
                assert_int_equal(listed[expected++], cell);
            fouls[foul]++;
            false_doubles += !foul && count_apparent_threes(board, cell) > 1;
        }
        assert_int_equal(count, expected);
    }
    assert_true(fouls[1] && fouls[2] && fouls[3] && false_doubles);
    bg_gomoku_destroy(board);
}

TEST(each_foul_has_its_name) {
    static const char *const cases[][3] = {
        {"e8f8g8i8j8", "", "overline"},
        {"e8f8g8h5h6h7", "d8h4", "double four"},
        {"e8g8i8k8", "", "double four"},   /* X.X*X.X */
        {"e8f8i8k8l8", "", "double four"}, /* XX.*X.XX */
        {"d8e8f8j8k8l8", "", "double four"},
        {"f8g8h6h7", "", "double three"},
        {"e8f8g8", "", "no foul"},               /* a straight four is one four */
        {"e8f8g8h6h7", "d8", "no foul"},         /* four and three */
        {"d8e8f8g8h5h6h7h9h10", "", "no foul"},  /* five, whatever else */
        {"f8g8h6h7", "d8j8", "no foul"},         /* no room for a straight four */
        {"f8g8h6h7c8k8", "", "no foul"},         /* its fives would be overlines */
        {"f8g8h6h7i9i10i11", "d8", "no foul"},   /* its straight four would be a double four */
        {"f8g8h6h7i9i10i11i12", "d8", "no foul"} /* or a five */
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_gomoku *board = board_with(BG_GOMOKU_RENJU, cases[i][0], cases[i][1], BG_BLACK);
        const bg_gomoku_foul foul = bg_gomoku_foul_at(board, cell_named("h8"));
        assert_string_equal(bg_gomoku_foul_text(foul), cases[i][2]);
        bg_move move = BG_NO_MOVE;
        bg_error error = {0};
        assert_status(bg_gomoku_parse_move(board, "h8", &move, &error),
                      foul ? BG_ERROR_ILLEGAL_MOVE : BG_OK);
        assert_contains(error.message, foul ? cases[i][2] : "");
        bg_gomoku_destroy(board);
    }
}

#define TRAP "h8g6f6g5f7g4h7g3g2a1"

TEST(a_recorded_foul_is_a_win_for_white) {
    bg_gomoku *board = board_after(BG_GOMOKU_RENJU, 15, TRAP);
    const bg_move foul = cell_named("g7");
    assert_status(bg_gomoku_play(board, foul), BG_ERROR_ILLEGAL_MOVE);
    assert_status(bg_gomoku_play_recorded(board, cell_named("h8")), BG_ERROR_ILLEGAL_MOVE);
    assert_ok(bg_gomoku_play_recorded(board, foul));
    assert_int_equal(bg_gomoku_result(board), BG_WHITE_WINS);
    assert_int_equal(bg_gomoku_foul_at(board, foul), BG_GOMOKU_DOUBLE_THREE);
    assert_int_equal(bg_gomoku_winning_line(board, NULL, 0), 0);
    assert_int_equal(bg_gomoku_game()->outcome(board), BG_OUTCOME_WIN);
    assert_ok(bg_gomoku_undo(board));
    assert_int_equal(bg_gomoku_result(board), BG_ONGOING);
    assert_status(bg_gomoku_play_text(board, "g7a2", NULL), BG_ERROR_ILLEGAL_MOVE);
    assert_ok(bg_gomoku_play_text(board, "g7", NULL));
    assert_int_equal(bg_gomoku_result(board), BG_WHITE_WINS);
    bg_gomoku_destroy(board);
}

TEST(only_white_wins_by_an_overline) {
    bg_gomoku *board = board_with(BG_GOMOKU_RENJU, "", "a1b1c1e1f1", BG_WHITE);
    assert_ok(bg_gomoku_play_text(board, "d1", NULL));
    assert_int_equal(bg_gomoku_winning_line(board, NULL, 0), 6);
    assert_int_equal(bg_gomoku_foul_at(board, cell_named("d1")), BG_GOMOKU_NO_FOUL);
    bg_gomoku_destroy(board);
    board = board_with(BG_GOMOKU_RENJU, "a1b1c1e1f1", "", BG_BLACK);
    assert_ok(bg_gomoku_play_text(board, "d1", NULL));
    assert_int_equal(bg_gomoku_result(board), BG_WHITE_WINS);
    bg_gomoku_destroy(board);
}

TEST(pictures_mark_forbidden_cells) {
    static char text[1 << 14];
    for (bg_gomoku_rule rule = BG_GOMOKU_STANDARD; rule <= BG_GOMOKU_RENJU; rule++) {
        bg_gomoku *board = board_after(rule, 15, TRAP);
        assert_ok(bg_gomoku_write_diagram(board, NULL, text, sizeof text, NULL));
        assert_contains(text, rule == BG_GOMOKU_RENJU ? " 7 . . . . . X ! X ." : " . X . X .");
        assert_ok(bg_gomoku_write_svg(board, NULL, text, sizeof text, NULL));
        assert_int_equal(strstr(text, "forbidden") != NULL, rule == BG_GOMOKU_RENJU);
        bg_gomoku_destroy(board);
    }
}

static bg_move engine_move(bg_gomoku *board) {
    bg_searcher *searcher = NULL;
    assert_ok(bg_searcher_create(bg_gomoku_game(), NULL, &searcher, NULL));
    bg_search_result result = BG_INIT(bg_search_result);
    assert_ok(bg_search(searcher, board, NULL, &result, NULL));
    bg_searcher_destroy(searcher);
    return result.move;
}

TEST(the_engine_does_not_block_on_a_forbidden_cell) {
    bg_gomoku *board = board_after(BG_GOMOKU_RENJU, 15, TRAP);
    assert_ok(bg_gomoku_play(board, engine_move(board)));
    assert_int_equal(engine_move(board), cell_named("g7"));
    bg_gomoku_destroy(board);
}

TEST(black_passes_if_every_cell_is_forbidden) {
    static const char *const rows[] = {"XXX.XX", "OOXXOO", "XXOOXX", "OOXXOO", "XXOOXX", "OOXXOO"};
    bg_gomoku *board = board_after(BG_GOMOKU_RENJU, 6, "");
    bg_gomoku_setup grid = setup_of(board);
    for (int row = 0; row < 6; row++)
        for (int column = 0; column < 6; column++)
            grid.stones[32 * row + column] =
                (uint8_t)strcspn(".OX", (char[]){rows[row][column], 0});
    assert_ok(bg_gomoku_set_setup(board, &grid, NULL));
    bg_move move = BG_NO_MOVE;
    assert_int_equal(bg_gomoku_moves(board, &move, 1), 1);
    assert_int_equal(bg_gomoku_count_moves(board), 1);
    assert_int_equal(move, BG_GOMOKU_NULL_MOVE);
    assert_int_equal(engine_move(board), BG_GOMOKU_NULL_MOVE);
    assert_ok(bg_game_check(bg_gomoku_game(), board, NULL, NULL));
    assert_int_equal(solve(board, BG_GOMOKU_VCT, 0).verdict, BG_GOMOKU_NO_WIN);
    assert_ok(bg_gomoku_play(board, move));
    assert_false(bg_gomoku_is_legal(board, BG_GOMOKU_NULL_MOVE));
    assert_ok(bg_gomoku_play(board, engine_move(board)));
    assert_int_equal(bg_gomoku_result(board), BG_DRAW);
    bg_gomoku_destroy(board);
}

TEST(white_wins_by_a_four_that_black_may_not_block) {
    for (bg_gomoku_rule rule = BG_GOMOKU_STANDARD; rule <= BG_GOMOKU_RENJU; rule++) {
        bg_gomoku *board = board_with(rule, "h8f6f7h7g2", "g5g4g3", BG_WHITE);
        const bg_gomoku_solution solution = solve(board, BG_GOMOKU_VCF, 0);
        assert_int_equal(solution.length, rule == BG_GOMOKU_RENJU ? 3 : 0);
        if (solution.length)
            verify_line(board, &solution);
        bg_gomoku_destroy(board);
    }
}

TEST(a_line_ends_on_a_free_cell_if_black_may_block_only_one_of_two_fives) {
    static const char rows[8][9] = {"..O..X..", "..X...OX", "XX......", ".O.....O",
                                    ".O.XXOX.", "..OO.O.X", ".OO.X..O", "X.XO...."};
    bg_gomoku *board = board_after(BG_GOMOKU_RENJU, 8, "");
    bg_gomoku_setup grid = setup_of(board);
    grid.side_to_move = BG_WHITE;
    for (int row = 0; row < 8; row++)
        for (int column = 0; column < 8; column++)
            if (rows[row][column] != '.')
                grid.stones[bg_gomoku_cell(column, 7 - row)] =
                    rows[row][column] == 'X' ? BG_GOMOKU_BLACK_STONE : BG_GOMOKU_WHITE_STONE;
    assert_ok(bg_gomoku_set_setup(board, &grid, NULL));
    const bg_gomoku_solution solution = solve(board, BG_GOMOKU_VCF, 0);
    assert_int_equal(solution.length, 3);
    verify_line(board, &solution);
    bg_gomoku_destroy(board);
}

/* A position that is rich in fouls, where neither side has a four. Sides take turns to move. */
static bg_gomoku *quiet_board(int size, long number, uint64_t *seed) {
    bg_gomoku *board = board_after(BG_GOMOKU_RENJU, size, "");
    do {
        bg_gomoku_setup grid = random_grid(size, size, 19, number % 2 ? 19 : 14, seed);
        grid.side_to_move = number % 2 ? BG_WHITE : BG_BLACK;
        assert_ok(bg_gomoku_set_setup(board, &grid, NULL));
    } while (bg_gomoku_threat_cells(board, BG_BLACK, BG_GOMOKU_MAKES_FIVE, NULL, 0) ||
             bg_gomoku_threat_cells(board, BG_WHITE, BG_GOMOKU_MAKES_FIVE, NULL, 0) ||
             !bg_gomoku_forbidden_cells(board, NULL, 0));
    return board;
}

/* The length of the shortest VCF on the same stones, if nothing were forbidden. */
static size_t vcf_without_fouls(const bg_gomoku *board) {
    bg_gomoku_setup grid = setup_of(board);
    grid.rule = grid.side_to_move == BG_BLACK ? BG_GOMOKU_STANDARD : BG_GOMOKU_FREESTYLE;
    bg_gomoku *free_board = board_after(grid.rule, 15, "");
    const bool is_possible = bg_gomoku_set_setup(free_board, &grid, NULL) == BG_OK;
    const size_t length = is_possible ? solve(free_board, BG_GOMOKU_VCF, 0).length : 0;
    bg_gomoku_destroy(free_board);
    return length;
}

TEST(vcf_agrees_with_brute_force_among_fouls) {
    uint64_t seed = 12;
    const int deepest = effort > 1 ? 64 : 9; /* plies; brute force doubles with each four */
    int changed[2] = {0};
    for (long i = 0; i < 200 * effort; i++) {
        bg_gomoku *board = quiet_board(8, i, &seed);
        bg_gomoku_setup grid = setup_of(board);
        const bg_gomoku_solution solution = solve(board, BG_GOMOKU_VCF, 0);
        if (solution.length) {
            verify_line(board, &solution);
            assert_true(verify_win(board, BG_GOMOKU_VCF));
        }
        assert_false(slow_vcf(&grid, solution.length ? (int)solution.length - 2 : deepest));
        changed[grid.side_to_move] += solution.length != vcf_without_fouls(board);
        bg_gomoku_destroy(board);
    }
    assert_true(changed[BG_WHITE] && changed[BG_BLACK]);
}

TEST(vct_wins_hold_among_fouls) {
    uint64_t seed = 13;
    for (long wins = 0; wins < 16 * effort;) {
        bg_gomoku *board = quiet_board(9, wins, &seed);
        const bg_gomoku_solution solution = solve(board, BG_GOMOKU_VCT, 50);
        if (solution.length && !solve(board, BG_GOMOKU_VCF, 0).length) {
            verify_line(board, &solution);
            assert_true(verify_win(board, BG_GOMOKU_VCT));
            wins++;
        }
        bg_gomoku_destroy(board);
    }
}

int main(int argc, char **argv) {
    if (argc > 1)
        effort = strtol(argv[1], NULL, 10);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fouls_agree_with_the_slow_judge),
        cmocka_unit_test(each_foul_has_its_name),
        cmocka_unit_test(a_recorded_foul_is_a_win_for_white),
        cmocka_unit_test(only_white_wins_by_an_overline),
        cmocka_unit_test(pictures_mark_forbidden_cells),
        cmocka_unit_test(the_engine_does_not_block_on_a_forbidden_cell),
        cmocka_unit_test(black_passes_if_every_cell_is_forbidden),
        cmocka_unit_test(white_wins_by_a_four_that_black_may_not_block),
        cmocka_unit_test(a_line_ends_on_a_free_cell_if_black_may_block_only_one_of_two_fives),
        cmocka_unit_test(vcf_agrees_with_brute_force_among_fouls),
        cmocka_unit_test(vct_wins_hold_among_fouls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
