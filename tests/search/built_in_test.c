/* The built-in games under the searcher: exact search, their vtables and their networks. */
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

static int mate_in(bg_searcher *searcher, bg_search_options options, const char *fen,
                   const char *moves) {
    bg_chess *position = NULL;
    assert_ok(bg_chess_create(NULL, &position));
    assert_ok(bg_chess_set_fen(position, fen, NULL));
    assert_ok(bg_chess_play_text(position, moves, NULL));
    bg_search_result result = checked_search(searcher, bg_chess_game(), position, &options);
    bg_chess_destroy(position);
    assert_true(result.finished);
    return result.mate;
}

TEST(chess_mates_respect_the_past_whatever_was_searched_before) {
    const bg_search_options ways[] = {{sizeof ways[0], BG_SEARCH_SOLVE, .mate = 7},
                                      {sizeof ways[0], BG_SEARCH_SELECTIVE, .depth = 14}};
    for (size_t i = 0; i < COUNT(ways); i++) {
        bg_searcher *s = searcher_for(bg_chess_game(), 1 << 20, 1);
        assert_int_equal(mate_in(s, ways[i], "7k/8/5K2/8/8/8/8/R7 w - - 98 60", ""), 0);
        assert_int_equal(mate_in(s, ways[i], "7k/8/5K2/8/8/8/8/R7 w - - 0 60", ""), 3);
        assert_in_range(mate_in(s, ways[i], "8/8/7k/8/8/8/R7/1R4K1 w - - 0 80", ""), 1, 7);
        int late = mate_in(s, ways[i], "8/8/7k/8/8/8/R7/1R4K1 w - - 96 80", "");
        assert_in_range(late, 0, 3);
        assert_ok(bg_searcher_reset(s));
        assert_int_equal(late, mate_in(s, ways[i], "8/8/7k/8/8/8/R7/1R4K1 w - - 96 80", ""));

        /* Black's only move now brings a position about for the third time. */
        bg_search_options any = ways[i];
        any.mate = 0;
        assert_int_equal(mate_in(s, any, "7k/8/6K1/8/8/8/8/R7 b - - 0 1", ""), -2);
        assert_int_equal(
            mate_in(s, any, "6k1/8/6K1/8/8/8/8/R7 w - - 0 1", "Rb1 Kh8 Ra1 Kg8 Rb1 Kh8 Ra1"), 0);
        bg_searcher_destroy(s);
    }
}

TEST(a_built_in_vtable_has_the_size_that_its_caller_knows) {
    const size_t first_size = offsetof(bg_game, parameters);
    assert_int_equal((bg_chess_game)()->size, first_size);
    assert_int_equal((bg_gomoku_game)()->size, first_size);
    for (size_t size = first_size; size <= sizeof(bg_game); size += sizeof(void *)) {
        assert_int_equal(bg_chess_game_sized(size)->size, size);
        assert_int_equal(bg_gomoku_game_sized(size)->size, size);
    }
    assert_int_equal(bg_chess_game_sized(sizeof(bg_game) + 16)->size, sizeof(bg_game));
    assert_null(bg_chess_game_sized(first_size - 1));
}

static int call_it_level(const void *state) {
    (void)state;
    return 0;
}

/* The clone and the saved file take memory, which must not be the built-in network's own. */
static void assert_has_network(const bg_game *game, void *start) {
    const bg_network *network = game->built_in_network(game);
    bg_network *clone = NULL;
    assert_ok(bg_network_clone(network, &clone));
    assert_ok(bg_network_save(network, "built-in.bgn", NULL));
    const bg_search_options options = {.size = sizeof options, .depth = 5};
    const bg_searcher_options given = {.size = sizeof given, .network = clone};
    bg_searcher *usual = NULL, *told = NULL;
    assert_ok(bg_searcher_create(game, NULL, &usual, NULL));
    assert_ok(bg_searcher_create(game, &given, &told, NULL));
    assert_ok(bg_searcher_set_parameters(told, "early_evaluation=0", NULL)); /* changes no result */
    assert_int_equal(checked_search(usual, game, start, &options).nodes,
                     checked_search(told, game, start, &options).nodes);
    bg_searcher_destroy(usual);
    bg_searcher_destroy(told);
    bg_network_destroy(clone);
    game->destroy(start);

    bg_game changed = *game;
    changed.evaluate = call_it_level;
    assert_null(changed.built_in_network(&changed));
    changed = *game;
    changed.fresh_features = NULL;
    assert_null(changed.built_in_network(&changed));
}

TEST(both_engines_have_a_network_until_evaluate_or_its_features_are_replaced) {
    bg_chess *position = NULL;
    assert_ok(bg_chess_create(NULL, &position));
    assert_has_network(bg_chess_game(), position);
    bg_gomoku *board = NULL;
    assert_ok(bg_gomoku_create(NULL, &board));
    assert_has_network(bg_gomoku_game(), board);
}

static void order_alike(const void *state, const bg_move *moves, size_t count, int32_t *scores) {
    (void)state;
    (void)moves;
    memset(scores, 0, count * sizeof *scores);
}

static size_t descriptions;

static size_t count_description(const void *state, const bg_move *moves, size_t count,
                                uint32_t *features) {
    descriptions++;
    return bg_gomoku_game()->move_features(state, moves, count, features);
}

static size_t descriptions_in(bg_search_options options, const char *settings) {
    bg_game game = *bg_gomoku_game();
    const bg_searcher_options with = {.size = sizeof with, .network = game.built_in_network(&game)};
    game.move_features = count_description;
    bg_searcher *searcher = NULL;
    bg_gomoku *board = NULL;
    assert_ok(bg_searcher_create(&game, &with, &searcher, NULL));
    assert_ok(bg_searcher_set_parameters(searcher, settings, NULL));
    assert_ok(bg_gomoku_create(NULL, &board));
    assert_ok(bg_gomoku_play_text(board, "b7e8d6e6", NULL));
    options.size = sizeof options;
    bg_search_result found = BG_INIT(bg_search_result);
    descriptions = 0;
    assert_ok(bg_search(searcher, board, &options, &found, NULL));
    bg_gomoku_destroy(board);
    bg_searcher_destroy(searcher);
    return descriptions;
}

TEST(the_policy_is_asked_at_the_root_from_its_depth_on_and_for_priors) {
    const bg_search_options deep = {.depth = 6},
                            sampled = {.mode = BG_SEARCH_MONTE_CARLO, .nodes = 5000};
    const size_t from_three = descriptions_in(deep, "policy_depth=3");
    assert_int_equal(descriptions_in(deep, "policy_depth=250"), 1);
    assert_in_range(from_three, 2, descriptions_in(deep, "policy_depth=1") - 1);
    assert_true(descriptions_in(sampled, "") > 2);
}

TEST(the_gomoku_policy_overrules_no_other_order) {
    bg_game changed = *bg_gomoku_game();
    changed.order = order_alike;
    assert_null(changed.built_in_network(&changed));
    changed.move_features = NULL;
    assert_non_null(changed.built_in_network(&changed));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_search_is_minimax_in_chess_and_gomoku),
        cmocka_unit_test(chess_mates_respect_the_past_whatever_was_searched_before),
        cmocka_unit_test(a_built_in_vtable_has_the_size_that_its_caller_knows),
        cmocka_unit_test(the_policy_is_asked_at_the_root_from_its_depth_on_and_for_priors),
        cmocka_unit_test(the_gomoku_policy_overrules_no_other_order),
        cmocka_unit_test(both_engines_have_a_network_until_evaluate_or_its_features_are_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
