/* Exact search of the built-in games against plain minimax. */
#include "search/reference.h"

/* Plays random games, and compares now and then with killers on and off. */
static void compare_along_games(const bg_game *game, void *start, int depth) {
    uint64_t random = 9;
    bg_searcher *searcher = searcher_for(game, 1 << 16, 1);
    for (int round = 0; round < 4; round++) {
        void *state = game->clone(start);
        assert_true(game->reserve(state, BG_MAX_PLY));
        bg_move moves[512];
        size_t count;
        for (int ply = 0; ply < 120 && game->outcome(state) == BG_OUTCOME_ONGOING &&
                          (count = game->moves(state, moves)) > 0;
             ply++) {
            bg_search_options options = BG_INIT(bg_search_options);
            options.mode = BG_SEARCH_EXACT;
            options.depth = depth;
            options.without = BG_TECHNIQUE_QUIESCENCE | (ply % 2 ? BG_TECHNIQUE_KILLERS : 0);
            if (ply % 13 == 4)
                assert_minimax(searcher, game, state, options);
            game->make(state, moves[test_random_below(&random, count)]);
        }
        game->destroy(state);
    }
    bg_searcher_destroy(searcher);
}

TEST(exact_search_is_minimax_in_chess_and_gomoku) {
    bg_chess *position = NULL;
    assert_ok(bg_chess_create(NULL, &position));
    compare_along_games(bg_chess_game(), position, 3);
    bg_chess_destroy(position);

    bg_gomoku_options options = BG_INIT(bg_gomoku_options);
    options.rule = BG_GOMOKU_FREESTYLE;
    options.board_size = 7;
    bg_gomoku *board = NULL;
    assert_ok(bg_gomoku_create(&options, &board));
    compare_along_games(bg_gomoku_game(), board, 3);
    bg_gomoku_destroy(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_search_is_minimax_in_chess_and_gomoku),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
