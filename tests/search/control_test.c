/* Limits, signals, options and failures. */
#include "search/maze.h"
#include "search/reference.h"
#include "search/ring.h"

#include <limits.h>

enum {
    LONG_GAME = 400,
    LIVELY_SEED = 2 /* a maze with several first moves and no early decision */
};

static bg_search_result search_once(bg_game game, void *state, bg_search_options options) {
    bg_searcher *searcher = searcher_for(&game, 1 << 16, 1);
    bg_search_result result = checked_search(searcher, &game, state, &options);
    bg_searcher_destroy(searcher);
    return result;
}

/* With no hash, this ring is far too deep to finish. */
static bg_search_result search_endless(bg_search_options options) {
    ring r = {.choices = 2, .size = 1000};
    bg_game game = ring_rules;
    game.hash = NULL;
    options.mode = options.mode ? options.mode : BG_SEARCH_EXACT;
    bg_search_result result = search_once(game, &r, options);
    assert_true(r.at == 0 && r.turn == 0);
    return result;
}

#define OPTIONS(...) ((bg_search_options){.size = sizeof(bg_search_options), __VA_ARGS__})

TEST(every_limit_ends_the_search_with_a_legal_move) {
    bg_signal raised = {0};
    bg_signal_raise(&raised);
    const bg_search_options limits[] = {
        OPTIONS(.nodes = 1),
        OPTIONS(.milliseconds = 1),
        OPTIONS(.clock_ms = 1, .overhead_ms = 50),
        OPTIONS(.clock_ms = 40, .increment_ms = 1000, .moves_to_go = 1),
        OPTIONS(.stop = &raised),
        OPTIONS(.stop = &raised, .mode = BG_SEARCH_SOLVE),
        OPTIONS(.ponder_hit = &raised, .milliseconds = 2),
    };
    for (size_t i = 0; i < COUNT(limits); i++) {
        bg_search_result result = search_endless(limits[i]);
        assert_int_not_equal(result.move, BG_NO_MOVE);
        assert_false(result.finished);
    }
    assert_int_equal(search_endless(OPTIONS(.nodes = 12345)).nodes, 12345);
    assert_int_equal(search_endless(OPTIONS(.depth = 7)).depth, 7);
}

TEST(time_does_not_run_while_pondering) {
    bg_signal lowered = {0};
    bg_search_options options =
        OPTIONS(.ponder_hit = &lowered, .milliseconds = 1, .clock_ms = 1, .nodes = 500000);
    assert_int_equal(search_endless(options).nodes, 500000);
}

typedef struct watcher {
    int depths;
    bg_signal stop;
} watcher;

static void watch(const bg_search_result *line, void *context) {
    watcher *w = context;
    assert_int_equal(line->depth, ++w->depths);
    assert_int_equal(line->pv_length, line->depth);
    if (line->depth == 5)
        bg_signal_raise(&w->stop);
}

TEST(progress_reports_each_depth_and_may_stop_the_search) {
    watcher w = {0};
    assert_int_equal(
        search_endless(OPTIONS(.progress = watch, .context = &w, .stop = &w.stop)).depth, 5);
    assert_int_equal(w.depths, 5);
}

static bool stop_at_third_poll(void *polls) {
    return ++*(int *)polls == 3;
}

TEST(a_host_with_one_thread_can_stop_a_search) {
    for (bg_search_mode mode = BG_SEARCH_EXACT; mode <= BG_SEARCH_SOLVE; mode++) {
        int polls = 0;
        search_endless(OPTIONS(.mode = mode, .poll = stop_at_third_poll, .context = &polls));
        assert_int_equal(polls, 3);
    }
}

static void keep_line(const bg_search_result *line, void *copy) {
    *(bg_search_result *)copy = *line;
}

TEST(progress_gets_a_result_of_the_size_that_its_caller_knows) {
    ring r = {.choices = 2, .size = 100};
    bg_searcher *searcher = searcher_for(&ring_rules, 1024, 1);
    bg_search_result old = {.size = offsetof(bg_search_result, bounds)}, copy;
    assert_ok(bg_search(searcher, &r, &OPTIONS(.depth = 2, .progress = keep_line, .context = &copy),
                        &old, NULL));
    assert_int_equal(copy.size, old.size);
    bg_searcher_destroy(searcher);
}

TEST(a_result_tells_how_sure_its_score_is) {
    bg_game game = maze_full_rules();
    int lower_bounds = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        maze m = maze_start(seed, LONG_GAME);
        bg_search_result cut = search_once(game, &m, OPTIONS(.nodes = 100));
        assert_int_equal(cut.bounds.lower, cut.score);
        assert_true(cut.bounds.upper == cut.score || !cut.finished);
        lower_bounds += cut.bounds.upper > cut.score;
    }
    assert_true(lower_bounds > 0);

    ring r = {.choices = 2, .size = 100, .value = 200};
    bg_search_result whole = search_once(ring_rules, &r, OPTIONS(.depth = 4));
    assert_true(whole.bounds.lower == 200 && whole.bounds.upper == 200);
    assert_in_range((int)(1e6 * whole.chance), 731058, 731058); /* e / (1 + e) */
}

TEST(only_a_solve_works_without_an_evaluation) {
    ring r = {.choices = 2, .size = 3};
    bg_game game = ring_rules;
    game.evaluate = NULL;
    game.repetition_draws = true;
    assert_true(search_once(game, &r, OPTIONS(.mode = BG_SEARCH_SOLVE)).finished);
    bg_searcher *searcher = searcher_for(&game, 1024, 1);
    bg_search_result result = BG_INIT(bg_search_result);
    bg_error error;
    assert_status(bg_search(searcher, &r, NULL, &result, &error), BG_ERROR_GAME);
    assert_contains(error.message, "evaluate:");
    bg_searcher_destroy(searcher);
}

TEST(repetition_draws_only_where_the_game_says_so) {
    ring r = {.choices = 2, .size = 3, .value = 40};
    bg_game game = ring_rules;
    assert_int_equal(search_once(game, &r, OPTIONS(.depth = 12)).score, 40);
    assert_false(search_once(game, &r, OPTIONS(.mode = BG_SEARCH_SOLVE, .nodes = 100000)).finished);
    game.repetition_draws = true;
    for (bg_search_mode mode = BG_SEARCH_SELECTIVE; mode <= BG_SEARCH_SOLVE; mode++) {
        bg_search_result result = search_once(game, &r, OPTIONS(.mode = mode, .depth = 20));
        assert_true(result.finished);
        assert_int_equal(result.score, 0);
    }
}

TEST(a_game_longer_than_the_longest_line_is_not_called_solved) {
    ring r = {.choices = 1, .size = 1000, .value = 7};
    assert_false(search_once(ring_rules, &r, OPTIONS(.mode = BG_SEARCH_SOLVE)).finished);
    bg_search_result result = search_once(ring_rules, &r, OPTIONS(.depth = 0));
    assert_int_equal(result.pv_length, BG_MAX_PLY);
    assert_int_equal(result.score, 7);
}

TEST(deepening_ends_with_the_true_value_once_the_tree_is_exhausted) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        maze m = maze_start(seed, 6);
        bg_game game = maze_full_rules();
        bg_search_result result =
            search_once(game, &m, OPTIONS(.mode = (bg_search_mode)(seed % 2)));
        assert_true(result.finished && result.depth < 16);
        assert_int_equal(result.score, minimax(&game, &m, BG_MAX_PLY, 0, true));
    }
}

TEST(an_evaluation_out_of_range_is_no_mate) {
    for (int wins = 0; wins <= 1; wins++) {
        ring r = {.choices = 2, .size = 100, .value = wins ? INT_MAX : -INT_MAX};
        bg_game game = ring_rules;
        game.pruning = &(bg_pruning){.size = sizeof(bg_pruning), .aspiration = 5};
        bg_search_result result = search_once(game, &r, OPTIONS(.depth = 9, .variety = 50));
        assert_int_not_equal(result.move, BG_NO_MOVE);
        assert_int_equal(result.score, wins ? BG_MAX_EVALUATION : -BG_MAX_EVALUATION);
        assert_int_equal(result.mate, 0);
    }
}

TEST(root_moves_restrict_the_choice_and_must_be_legal) {
    ring r = {.choices = 2, .size = 100};
    bg_searcher *searcher = searcher_for(&ring_rules, 1024, 1);
    bg_search_result result = BG_INIT(bg_search_result);
    for (bg_move only = 1; only <= 3; only++) {
        bg_search_options options = OPTIONS(.depth = 4, .root_moves = &only, .root_move_count = 1);
        assert_status(bg_search(searcher, &r, &options, &result, NULL),
                      only < 3 ? BG_OK : BG_ERROR_ILLEGAL_MOVE);
        assert_int_equal(result.move, only < 3 ? only : 2);
    }
    bg_searcher_destroy(searcher);
}

TEST(variety_stays_within_its_margin_and_follows_the_seed) {
    bg_game game = maze_full_rules();
    bg_searcher *searcher = searcher_for(&game, 1024, 1);
    int worse_choices = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        maze m = maze_start(seed, 12);
        bg_search_options options = OPTIONS(.mode = BG_SEARCH_EXACT, .depth = 4, .variety = 60,
                                            .seed = seed, .without = BG_TECHNIQUE_TABLE);
        bg_search_result result = checked_search(searcher, &game, &m, &options);
        int loss = minimax(&game, &m, 4, 0, true) - result.score;
        assert_in_range(loss, 0, 60);
        if (result.move != BG_NO_MOVE)
            assert_int_equal(result.score, minimax_after(&game, &m, result.move, 4, 0, true));
        worse_choices += loss > 0;
    }
    assert_true(worse_choices > 3);
    bg_searcher_destroy(searcher);
}

TEST(a_clone_and_a_reset_searcher_repeat_a_search_node_for_node) {
    bg_game game = maze_full_rules();
    maze m = maze_start(LIVELY_SEED, LONG_GAME);
    bg_search_options options = OPTIONS(.depth = 12);
    bg_searcher *searcher = searcher_for(&game, 1 << 16, 1), *clone = NULL;
    uint64_t first = checked_search(searcher, &game, &m, &options).nodes;
    assert_ok(bg_searcher_clone(searcher, &clone));
    uint64_t second = checked_search(searcher, &game, &m, &options).nodes;
    assert_true(second < first);
    assert_int_equal(checked_search(clone, &game, &m, &options).nodes, second);
    assert_ok(bg_searcher_reset(searcher));
    assert_int_equal(checked_search(searcher, &game, &m, &options).nodes, first);
    bg_searcher_destroy(clone);
    bg_searcher_destroy(searcher);
}

TEST(a_thread_needs_under_eight_mebibytes_and_a_search_allocates_nothing) {
    bg_game game = maze_full_rules();
    game.max_moves = 512;
    test_heap heap = {0};
    bg_searcher_options options = {
        .size = sizeof options, .allocator = test_allocator(&heap), .table_bytes = 1 << 20};
    bg_searcher *searcher = NULL;
    assert_ok(bg_searcher_create(&game, &options, &searcher, NULL));
    assert_in_range(heap.live_bytes, 1 << 20, 9 << 20);
    size_t requests = heap.requests;
    maze m = maze_start(LIVELY_SEED, LONG_GAME);
    checked_search(searcher, &game, &m, &OPTIONS(.depth = 10));
    assert_int_equal(heap.requests, requests);
    bg_searcher_destroy(searcher);
}

static void assert_refused(bg_game game, size_t table_bytes, size_t threads, bg_status status,
                           const char *words) {
    bg_searcher_options options = {
        .size = sizeof options, .table_bytes = table_bytes, .threads = threads};
    bg_searcher *searcher = NULL;
    bg_error error;
    assert_status(bg_searcher_create(&game, &options, &searcher, &error), status);
    assert_contains(error.message, words);
    assert_null(searcher);
}

TEST(a_searcher_that_cannot_be_made_says_why) {
    static const char *const names[] = {
        "moves:",   "make:",        "undo:",      "outcome:",      "parameters:",
        "destroy:", "noisy_moves:", "max_moves:", "history_mask:", "pruning:"};
    bg_game broken[COUNT(names)];
    for (size_t i = 0; i < COUNT(names); i++)
        broken[i] = maze_full_rules();
    broken[0].moves = NULL;
    broken[1].make = NULL;
    broken[2].undo = NULL;
    broken[3].outcome = NULL;
    broken[4].parameters = "futile=1";
    broken[5].destroy = NULL;
    broken[6].noisy_moves = NULL;
    broken[7].max_moves = SIZE_MAX;
    broken[8].history_mask = 1024;
    broken[9].pruning = &(bg_pruning){.size = sizeof(bg_pruning), .futility = -1};
    for (size_t i = 0; i < COUNT(names); i++)
        assert_refused(broken[i], 0, 1, BG_ERROR_GAME, names[i]);
    assert_refused(ring_rules, SIZE_MAX, 1, BG_ERROR_MEMORY, "table");
    assert_refused(ring_rules, 0, 2, BG_ERROR_UNSUPPORTED, "threads");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_limit_ends_the_search_with_a_legal_move),
        cmocka_unit_test(time_does_not_run_while_pondering),
        cmocka_unit_test(progress_reports_each_depth_and_may_stop_the_search),
        cmocka_unit_test(a_host_with_one_thread_can_stop_a_search),
        cmocka_unit_test(progress_gets_a_result_of_the_size_that_its_caller_knows),
        cmocka_unit_test(a_result_tells_how_sure_its_score_is),
        cmocka_unit_test(only_a_solve_works_without_an_evaluation),
        cmocka_unit_test(repetition_draws_only_where_the_game_says_so),
        cmocka_unit_test(a_game_longer_than_the_longest_line_is_not_called_solved),
        cmocka_unit_test(deepening_ends_with_the_true_value_once_the_tree_is_exhausted),
        cmocka_unit_test(an_evaluation_out_of_range_is_no_mate),
        cmocka_unit_test(root_moves_restrict_the_choice_and_must_be_legal),
        cmocka_unit_test(variety_stays_within_its_margin_and_follows_the_seed),
        cmocka_unit_test(a_clone_and_a_reset_searcher_repeat_a_search_node_for_node),
        cmocka_unit_test(a_thread_needs_under_eight_mebibytes_and_a_search_allocates_nothing),
        cmocka_unit_test(a_searcher_that_cannot_be_made_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
