/* Exact search and solving against plain minimax. */
#include "search/maze.h"
#include "search/reference.h"

/* The table is tiny, and stale from other searches of the same game. */
static void compare_on_mazes(bg_game game, bg_search_mode mode, int levels) {
    uint64_t random = 5;
    bg_searcher *searcher = searcher_for(&game, 2048, 1);
    for (uint64_t seed = 0; seed < 40; seed++) {
        maze m = maze_start(seed, levels);
        assert_ok(bg_searcher_reset(searcher));
        for (int round = 0; round < 8; round++) {
            bg_search_options options = BG_INIT(bg_search_options);
            options.mode = mode;
            options.depth = 1 + (int)test_random_below(&random, 6);
            options.without = round == 0   ? 0
                              : round == 1 ? BG_TECHNIQUE_KILLERS
                                           : test_random(&random);
            assert_minimax(searcher, &game, &m, options);
        }
    }
    bg_searcher_destroy(searcher);
}

TEST(exact_search_is_minimax_whatever_is_switched_off) {
    bg_game unstaged = maze_full_rules();
    unstaged.quiet_moves = NULL;
    compare_on_mazes(maze_plain_rules(), BG_SEARCH_EXACT, 12);
    compare_on_mazes(maze_full_rules(), BG_SEARCH_EXACT, 12);
    compare_on_mazes(unstaged, BG_SEARCH_EXACT, 12);
}

TEST(solving_gives_the_true_value) {
    compare_on_mazes(maze_plain_rules(), BG_SEARCH_SOLVE, 7);
    compare_on_mazes(maze_full_rules(), BG_SEARCH_SOLVE, 7);
}

TEST(each_of_several_lines_has_its_own_exact_score) {
    bg_game game = maze_full_rules();
    bg_searcher *searcher = searcher_for(&game, 1 << 16, 1);
    for (uint64_t seed = 0; seed < 60; seed++) {
        maze m = maze_start(seed, 7);
        bg_search_options options = BG_INIT(bg_search_options);
        options.mode = seed % 2 ? BG_SEARCH_SOLVE : BG_SEARCH_EXACT;
        options.depth = seed % 2 ? BG_MAX_PLY : 5;
        options.lines = BG_MAX_LINES;
        assert_ok(bg_searcher_reset(searcher));
        int above = checked_search(searcher, &game, &m, &options).score;

        bg_move moves[MAZE_MAX_MOVES];
        unsigned seen = 0;
        assert_int_equal(bg_searcher_line_count(searcher), game.moves(&m, moves));
        for (size_t rank = 0; rank < bg_searcher_line_count(searcher); rank++) {
            bg_search_result line = BG_INIT(bg_search_result);
            assert_ok(bg_searcher_line(searcher, rank, &line));
            assert_int_equal(line.score,
                             minimax_after(&game, &m, line.move, options.depth, 0, true));
            assert_true(line.score <= above && line.rank == rank && !(seen >> line.move & 1));
            above = line.score;
            seen |= 1U << line.move;
        }
    }
    bg_searcher_destroy(searcher);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_search_is_minimax_whatever_is_switched_off),
        cmocka_unit_test(solving_gives_the_true_value),
        cmocka_unit_test(each_of_several_lines_has_its_own_exact_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
