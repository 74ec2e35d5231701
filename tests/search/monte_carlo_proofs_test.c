/* What Monte Carlo search proves, beside brute force. */
#include "games/kalah.h"
#include "search/maze.h"
#include "search/reference.h"
#include "search/tictactoe.h"

static int sign_of(int score) {
    return (score > 0) - (score < 0);
}

TEST(a_search_with_no_limit_finds_the_true_value_of_every_kind_of_ending) {
    for (uint64_t seed = 0; seed < 150; seed++) {
        const bg_game game = seed % 2 ? maze_full_rules() : maze_plain_rules();
        bg_searcher *searcher = searcher_for(&game, 1 << 20, 1);
        maze m = maze_start(seed, 5);
        const size_t lines = seed % 3 ? 1 : MAZE_MAX_MOVES;
        assert_minimax(searcher, &game, &m, *MONTE_CARLO(.lines = lines));
        assert_int_equal(assert_bounds_are_true(searcher, &game, &m),
                         bg_searcher_line_count(searcher));
        bg_searcher_destroy(searcher);
    }
}

/* Other modes write over the tree in between, and it over their table. */
TEST(bounds_stay_true_through_a_game_whatever_the_memory_and_the_earlier_searches) {
    const bg_game game = maze_full_rules();
    size_t exact = 0;
    for (size_t table_bytes = 1; table_bytes <= 1 << 20; table_bytes <<= 5) {
        bg_searcher *searcher = searcher_for(&game, table_bytes, 1);
        for (uint64_t seed = 0; seed < 20; seed++) {
            maze m = maze_start(seed, 8);
            assert_ok(bg_searcher_reset(searcher));
            bg_move move;
            do {
                if (m.plies % 4 == 3)
                    assert_minimax(searcher, &game, &m,
                                   (bg_search_options){sizeof(bg_search_options), BG_SEARCH_SOLVE,
                                                       .lines = 1});
                move =
                    checked_search(searcher, &game, &m, MONTE_CARLO(.nodes = 400, .lines = 3)).move;
                exact += assert_bounds_are_true(searcher, &game, &m);
                if (move != BG_NO_MOVE)
                    game.make(&m, move);
            } while (move != BG_NO_MOVE && game.outcome(&m) == BG_OUTCOME_ONGOING);
        }
        bg_searcher_destroy(searcher);
    }
    assert_true(exact > 300);
}

TEST(kalah_is_solved_to_its_final_margin) {
    static kalah game;
    for (int seeds = 1; seeds <= 4; seeds++) {
        kalah_start(&game, seeds < 3 ? 3 : 2, seeds);
        bg_searcher *searcher = searcher_for(&kalah_rules, 0, 1);
        assert_minimax(searcher, &kalah_rules, &game, *MONTE_CARLO(.lines = 1));
        bg_searcher_destroy(searcher);
    }
}

/* The searcher is to move, and its opponent tries everything. */
static void assert_never_loses(bg_searcher *searcher, marks board) {
    const bg_move move =
        checked_search(searcher, &tictactoe, &board, MONTE_CARLO(.nodes = 2000)).move;
    if (move == BG_NO_MOVE)
        return;
    mark(&board, move);
    bg_move replies[9];
    const size_t count = three_in_a_row(&board) ? 0 : free_cells(&board, replies);
    for (size_t i = 0; i < count; i++) {
        marks next = board;
        mark(&next, replies[i]);
        assert_int_equal(three_in_a_row(&next), BG_OUTCOME_ONGOING);
        assert_never_loses(searcher, next);
    }
}

TEST(tictactoe_is_never_lost_and_is_proved_a_draw) {
    bg_searcher *searcher = searcher_for(&tictactoe, 0, 1);
    assert_never_loses(searcher, (marks){0, 0});
    for (bg_move cell = 0; cell < 9; cell++)
        assert_never_loses(searcher, (marks){0, 1U << cell});
    bg_search_result result =
        checked_search(searcher, &tictactoe, &(marks){0, 0}, MONTE_CARLO(.lines = 1));
    assert_true(result.finished && result.chance == 0.5 && result.draw_chance == 1);
    assert_true(result.score == 0 && result.bounds.lower == 0 && result.bounds.upper == 0);
    bg_searcher_destroy(searcher);
}

TEST(a_forced_result_is_reported_with_its_distance_and_its_line) {
    bg_searcher *searcher = searcher_for(&tictactoe, 0, 1);
    marks board = {.own = 0001, .other = 0002}; /* an edge does not answer a corner */
    for (int mate = 5; mate; mate = -(mate - sign_of(mate))) {
        bg_search_result result =
            checked_search(searcher, &tictactoe, &board, MONTE_CARLO(.mate = mate > 0 ? mate : 0));
        assert_true(result.finished && result.chance == (mate > 0));
        assert_int_equal(result.mate, mate);
        assert_int_equal(result.pv_length, mate * sign_of(mate));
        mark(&board, result.move);
    }
    bg_searcher_destroy(searcher);
}

TEST(a_win_in_one_takes_no_playout) {
    bg_searcher *searcher = searcher_for(&tictactoe, 0, 1);
    marks board = {.own = 0300, .other = 0003};
    bg_search_result result = checked_search(searcher, &tictactoe, &board, MONTE_CARLO(.level = 1));
    assert_true(result.move == 8 && result.mate == 1 && result.nodes == 0);
    bg_searcher_destroy(searcher);
}

static void know_all(const void *state, bg_bounds *bounds) {
    const bg_game game = maze_plain_rules();
    maze m = *(const maze *)state;
    bounds->lower = bounds->upper = minimax(&game, &m, BG_MAX_PLY, 0, false);
}

static void probe_all(void *state, int depth, bg_bounds *bounds) {
    (void)depth;
    know_all(state, bounds);
}

TEST(what_the_game_knows_needs_no_playouts) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        bg_game game = maze_plain_rules();
        game.bounds = seed % 2 ? know_all : NULL;
        game.probe = seed % 2 ? NULL : probe_all;
        bg_searcher *searcher = searcher_for(&game, 1 << 12, 1);
        maze m = maze_start(seed, 6);
        assert_minimax(searcher, &game, &m, *MONTE_CARLO(.nodes = 1));
        bg_searcher_destroy(searcher);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_with_no_limit_finds_the_true_value_of_every_kind_of_ending),
        cmocka_unit_test(
            bounds_stay_true_through_a_game_whatever_the_memory_and_the_earlier_searches),
        cmocka_unit_test(kalah_is_solved_to_its_final_margin),
        cmocka_unit_test(tictactoe_is_never_lost_and_is_proved_a_draw),
        cmocka_unit_test(a_forced_result_is_reported_with_its_distance_and_its_line),
        cmocka_unit_test(a_win_in_one_takes_no_playout),
        cmocka_unit_test(what_the_game_knows_needs_no_playouts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
