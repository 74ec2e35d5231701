#include "verifier.h"

#include <stdlib.h>

static bg_search_result search_with(bg_gomoku *board, const bg_search_options *options) {
    bg_searcher_options sizes = BG_INIT(bg_searcher_options);
    sizes.table_bytes = 1 << 18;
    bg_searcher *searcher = NULL;
    assert_ok(bg_searcher_create(bg_gomoku_game(), &sizes, &searcher, NULL));
    bg_search_result result = BG_INIT(bg_search_result);
    assert_ok(bg_search(searcher, board, options, &result, NULL));
    bg_searcher_destroy(searcher);
    return result;
}

static bg_search_result search(bg_gomoku *board, uint64_t nodes) {
    bg_search_options options = BG_INIT(bg_search_options);
    options.nodes = nodes;
    return search_with(board, &options);
}

TEST(the_vtable_keeps_its_contract) {
    for (int size = BG_GOMOKU_MIN_SIZE; size <= BG_GOMOKU_MAX_SIZE; size++) {
        bg_gomoku *board = board_after((bg_gomoku_rule)(size % 3), size, "");
        bg_game_check_options options = BG_INIT(bg_game_check_options);
        options.games = 2;
        bg_error error;
        if (bg_game_check(bg_gomoku_game(), board, &options, &error) != BG_OK)
            fail_msg("size %d: %s", size, error.message);
        bg_gomoku_destroy(board);
    }
}

static bg_gomoku *quarter_turn_of(const bg_gomoku *board) {
    const bg_gomoku_setup original = setup_of(board);
    bg_gomoku_setup setup = original;
    for (int row = 0; row < setup.board_size; row++)
        for (int column = 0; column < setup.board_size; column++)
            setup.stones[32 * (setup.board_size - 1 - column) + row] =
                original.stones[32 * row + column];
    bg_gomoku *turned = board_after(setup.rule, setup.board_size, "");
    assert_ok(bg_gomoku_set_setup(turned, &setup, NULL));
    return turned;
}

TEST(the_incremental_evaluation_is_that_of_the_turned_board) {
    uint64_t seed = 6;
    for (int size = BG_GOMOKU_MIN_SIZE; size <= BG_GOMOKU_MAX_SIZE; size++) {
        bg_gomoku *board = board_after((bg_gomoku_rule)(size % 3), size, "");
        while (bg_gomoku_result(board) == BG_ONGOING) {
            assert_ok(bg_gomoku_play(board, random_move(board, &seed)));
            if (!test_random_below(&seed, 4))
                assert_ok(bg_gomoku_undo(board));
            bg_gomoku *turned = quarter_turn_of(board);
            assert_int_equal(bg_gomoku_evaluate(board), bg_gomoku_evaluate(turned));
            bg_gomoku_destroy(turned);
        }
        bg_gomoku_destroy(board);
    }
    assert_int_equal(bg_gomoku_evaluate(NULL), 0);
}

/* Moves that are left out lose at once, unless one that is listed wins. */
static void check_omitted_moves(bg_gomoku *board) {
    bg_move listed[BG_GOMOKU_MAX_MOVES], legal[BG_GOMOKU_MAX_MOVES];
    size_t listed_count = bg_gomoku_game()->moves(board, listed);
    size_t legal_count = bg_gomoku_moves(board, legal, COUNT(legal));
    bg_gomoku_setup grid = setup_of(board);
    if (listed_count == legal_count || slow_vcf(&grid, 3))
        return;
    for (size_t i = 0; i < legal_count; i++) {
        size_t at = 0;
        while (at < listed_count && listed[at] != legal[i])
            at++;
        assert_ok(bg_gomoku_play(board, legal[i]));
        grid = setup_of(board);
        assert_true(at < listed_count || slow_vcf(&grid, 3));
        assert_ok(bg_gomoku_undo(board));
    }
}

static void check_bounds(bg_gomoku *board) {
    bg_bounds bounds = {-BG_SCORE_WIN, BG_SCORE_WIN};
    bg_gomoku_game()->bounds(board, &bounds);
    bg_gomoku_game()->probe(board, 0, &bounds);
    if (bounds.lower >= BG_SCORE_SLOWEST_WIN)
        assert_true(verify_win(board, BG_GOMOKU_VCT));
    bg_move moves[BG_GOMOKU_MAX_MOVES];
    size_t count =
        bounds.upper <= -BG_SCORE_SLOWEST_WIN ? bg_gomoku_moves(board, moves, COUNT(moves)) : 0;
    for (size_t i = 0; i < count; i++) {
        assert_ok(bg_gomoku_play(board, moves[i]));
        assert_true(verify_win(board, BG_GOMOKU_VCT));
        assert_ok(bg_gomoku_undo(board));
    }
}

TEST(narrowed_moves_and_claimed_results_are_sound) {
    uint64_t seed = 7;
    for (int game = 0; game < 30; game++) {
        bg_gomoku *board = board_after((bg_gomoku_rule)(game % 3), 7 + game % 2, "");
        while (bg_gomoku_result(board) == BG_ONGOING) {
            check_omitted_moves(board);
            check_bounds(board);
            assert_ok(bg_gomoku_play(board, random_move(board, &seed)));
        }
        bg_gomoku_destroy(board);
    }
}

TEST(threats_are_seen_from_the_stones_alone) {
    static const struct {
        const char *black, *white, *best;
    } cases[] = {{"a15", "a1b1c1d1", "e1"},            /* blocks a four */
                 {"o1o2o3o5", "a1b1c1d1", "o4"},       /* wins first */
                 {"e8f8g8h9h10", "d8a1c1o15", "h8"},   /* makes a four-three */
                 {"a15", "a1b1c1d1a3b3c3d3", "e1e3"}}; /* moves although lost */
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_gomoku *board =
            board_with(BG_GOMOKU_FREESTYLE, cases[i].black, cases[i].white, BG_BLACK);
        bg_move move = search(board, 2000).move;
        assert_contains(cases[i].best, names_of(&move, 1));
        bg_gomoku_destroy(board);
    }
}

TEST(the_engine_beats_random_play_on_either_side) {
    uint64_t seed = 8;
    for (int game = 0; game < 6; game++) {
        bg_gomoku *board = board_after((bg_gomoku_rule)(game % 3), 12 + 2 * game, "");
        const bg_color engine = (bg_color)(game % 2);
        while (bg_gomoku_result(board) == BG_ONGOING)
            assert_ok(bg_gomoku_play(board, bg_gomoku_side_to_move(board) == engine
                                                ? search(board, 500).move
                                                : random_move(board, &seed)));
        assert_int_equal(bg_gomoku_result(board),
                         engine == BG_BLACK ? BG_BLACK_WINS : BG_WHITE_WINS);
        bg_gomoku_destroy(board);
    }
}

TEST(self_play_fills_a_small_board) {
    bg_gomoku *board = board_after(BG_GOMOKU_OUTER_OPEN, 5, "");
    while (bg_gomoku_result(board) == BG_ONGOING)
        assert_ok(bg_gomoku_play(board, search(board, 500).move));
    assert_int_equal(bg_gomoku_result(board), BG_DRAW);
    assert_int_equal(search(board, 500).move, BG_NO_MOVE);
    bg_gomoku_destroy(board);
}

/* The second ring, away from the corners. From any other cell White takes the lead. */
static bool is_sound_first_move(bg_move move) {
    int across = abs(bg_gomoku_column(move) - 7), up = abs(bg_gomoku_row(move) - 7);
    return (across == 6 && up <= 4) || (up == 6 && across <= 4);
}

TEST(a_seed_varies_the_first_move_among_sound_ones) {
    bg_gomoku *board = board_after(BG_GOMOKU_OUTER_OPEN, 15, "");
    bg_search_options options = BG_INIT(bg_search_options);
    options.depth = 6;
    options.variety = 40;
    bool seen[BG_GOMOKU_CELLS] = {false};
    int different = 0;
    for (options.seed = 1; options.seed <= 12; options.seed++) {
        bg_move move = search_with(board, &options).move;
        assert_true(is_sound_first_move(move));
        assert_int_equal(search_with(board, &options).move, move);
        different += !seen[move];
        seen[move] = true;
    }
    assert_true(different >= 4);
    bg_gomoku_destroy(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_vtable_keeps_its_contract),
        cmocka_unit_test(the_incremental_evaluation_is_that_of_the_turned_board),
        cmocka_unit_test(narrowed_moves_and_claimed_results_are_sound),
        cmocka_unit_test(threats_are_seen_from_the_stones_alone),
        cmocka_unit_test(the_engine_beats_random_play_on_either_side),
        cmocka_unit_test(self_play_fills_a_small_board),
        cmocka_unit_test(a_seed_varies_the_first_move_among_sound_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
