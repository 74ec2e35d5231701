/* Listing, reading and setting parameters. */
#include "games/breakthrough.h"
#include "search/maze.h"
#include "search/reference.h"

static bg_parameter described(const bg_searcher *searcher, const char *name,
                              const bg_search_options *options) {
    bg_parameter parameter = BG_INIT(bg_parameter);
    assert_ok(bg_searcher_parameter(searcher, name, options, &parameter));
    return parameter;
}

static bg_status set(bg_searcher *searcher, const char *name, int64_t value) {
    char text[80];
    snprintf(text, sizeof text, "%s=%.0f", name, (double)value);
    return bg_searcher_set_parameters(searcher, text, NULL);
}

TEST(a_caller_overrides_the_game_and_the_game_its_margins) {
    bg_game game = breakthrough_rules;
    game.pruning = &(bg_pruning){.size = sizeof(bg_pruning), .unit = 10, .futility = 7, .delta = 3};
    game.parameters = "futility=8 late_moves = +5,\r\n";
    bg_searcher *searcher = searcher_for(&game, 1024, 1), *clone = NULL;
    assert_ok(bg_searcher_set_parameters(searcher, "late_moves=9", NULL));
    assert_ok(bg_searcher_clone(searcher, &clone));
    assert_int_equal(described(clone, "delta", NULL).value, 3);
    assert_int_equal(described(clone, "futility", NULL).value, 8);
    assert_int_equal(described(clone, "futility", NULL).typical, 10);
    assert_int_equal(described(clone, "late_moves", NULL).value, 9);
    assert_int_equal(described(clone, "late_moves", NULL).initial, 5);
    bg_searcher_destroy(clone);
    bg_searcher_destroy(searcher);
}

TEST(a_bad_setting_is_named_and_changes_nothing) {
    static const struct {
        const char *text, *message;
        bg_status status;
        uint64_t column;
    } cases[] = {
        {"futility=5,futile=1", "no parameter 'futile'", BG_ERROR_ARGUMENT, 12},
        {"futility=5,=1", "no parameter ''", BG_ERROR_ARGUMENT, 12},
        {"futility=5,delta", "after delta", BG_ERROR_SYNTAX, 17},
        {"futility=1.5", "whole number", BG_ERROR_SYNTAX, 9},
        {"futility=-1", "futility must be from 0 to 25000", BG_ERROR_ARGUMENT, 1},
        {"futility=18446744073709551621", "must be from", BG_ERROR_ARGUMENT, 1},
    };
    bg_searcher *searcher = searcher_for(&breakthrough_rules, 1024, 1);
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_error error;
        assert_status(bg_searcher_set_parameters(searcher, cases[i].text, &error), cases[i].status);
        assert_contains(error.message, cases[i].message);
        assert_int_equal(error.column, cases[i].column);
        assert_int_equal(described(searcher, "futility", NULL).value, 0);
    }
    bg_searcher_destroy(searcher);
}

TEST(only_what_can_matter_has_a_step) {
    bg_searcher *searcher = searcher_for(&breakthrough_rules, 1024, 1);
    const bg_search_options clock = {.size = sizeof clock, .clock_ms = 1};
    const bg_search_options solve = {.size = sizeof solve, .mode = BG_SEARCH_SOLVE};
    assert_true(described(searcher, "futility", NULL).step > 0);
    assert_int_equal(described(searcher, "futility", &solve).step, 0);
    assert_int_equal(described(searcher, "null_move", NULL).step, 0);
    assert_int_equal(described(searcher, "clock_target", NULL).step, 0);
    assert_true(described(searcher, "clock_target", &clock).step > 0);
    assert_int_equal(described(searcher, "exploration", NULL).step, 0);
    assert_true(described(searcher, "exploration", MONTE_CARLO(.nodes = 1)).step > 0);
    assert_int_equal(described(searcher, "futility", MONTE_CARLO(.nodes = 1)).step, 0);
    assert_int_equal(described(searcher, "lazy_margin", NULL).step, 0);
    assert_ok(bg_searcher_set_parameters(searcher, "lazy_scale=100", NULL));
    assert_true(described(searcher, "lazy_margin", NULL).step > 0);
    bg_searcher_destroy(searcher);
}

TEST(a_node_target_ends_the_search_between_depths) {
    bg_searcher *searcher = searcher_for(&breakthrough_rules, 1 << 16, 1);
    breakthrough start = breakthrough_start;
    const bg_search_options limit = {.size = sizeof limit, .nodes = 20000};
    bg_search_result cut = BG_INIT(bg_search_result), ended = cut;
    assert_ok(bg_search(searcher, &start, &limit, &cut, NULL));
    assert_ok(bg_searcher_reset(searcher));
    assert_ok(set(searcher, "node_target", 5));
    assert_ok(bg_search(searcher, &start, &limit, &ended, NULL));
    assert_int_equal(cut.nodes, 20000);
    assert_in_range(ended.nodes, 1000, 10000);
    assert_int_equal(ended.bounds.lower, ended.bounds.upper);
    bg_searcher_destroy(searcher);
}

static bool always(const void *state) {
    (void)state;
    return true;
}

static size_t list_two(const void *state, bg_move *moves) {
    breakthrough_rules.moves(state, moves);
    return 2;
}

static uint64_t nodes_of_two_plies(bool (*threatened)(const void *state), int plausible_depth) {
    bg_game game = breakthrough_rules;
    game.threatened = threatened;
    game.plausible_moves = list_two;
    const bg_search_options plain = {.size = sizeof plain, .depth = 2, .without = UINT32_MAX};
    bg_searcher *searcher = searcher_for(&game, 1 << 16, 1);
    breakthrough start = breakthrough_start;
    bg_search_result found = BG_INIT(bg_search_result);
    assert_ok(set(searcher, "plausible_depth", plausible_depth));
    assert_ok(bg_search(searcher, &start, &plain, &found, NULL));
    bg_searcher_destroy(searcher);
    return found.nodes;
}

TEST(deep_and_threatened_nodes_try_implausible_moves) {
    const uint64_t first_moves = 22, plausible_tree = 2 + 2 * 2;
    assert_in_range(nodes_of_two_plies(NULL, 2), 1, plausible_tree);
    assert_in_range(nodes_of_two_plies(NULL, 1), 2 * first_moves, 3 * first_moves);
    assert_true(nodes_of_two_plies(always, 2) > 3 * first_moves);
}

static void order_by_place(const void *state, const bg_move *moves, size_t count, int32_t *scores) {
    (void)state;
    (void)moves;
    for (size_t i = 0; i < count; i++)
        scores[i] = -1000 * (int32_t)i;
}

static int call_it_level(const void *state) {
    (void)state;
    return 0;
}

/* Only the first move's replies are all needed. */
static uint64_t nodes_with_lag(const char *settings) {
    bg_game game = breakthrough_rules;
    game.evaluate = call_it_level;
    game.order = order_by_place;
    const bg_search_options options = {
        .size = sizeof options,
        .depth = 2,
        .without = ~(uint32_t)(BG_TECHNIQUE_LATE_MOVES | BG_TECHNIQUE_QUIET_ORDER)};
    bg_searcher *searcher = searcher_for(&game, 1 << 16, 1);
    breakthrough start = breakthrough_start;
    bg_search_result found = BG_INIT(bg_search_result);
    assert_ok(set(searcher, "late_moves", 1000));
    assert_ok(bg_searcher_set_parameters(searcher, settings, NULL));
    assert_ok(bg_search(searcher, &start, &options, &found, NULL));
    bg_searcher_destroy(searcher);
    return found.nodes;
}

TEST(moves_that_lag_too_far_are_skipped) {
    const uint64_t all = nodes_with_lag("lag_pruning=0"), replies = 22;
    assert_int_equal(nodes_with_lag("lag_pruning=4000,lag_pruning_growth=0"), all - replies + 5);
    assert_int_equal(nodes_with_lag("lag_pruning=4000,lag_pruning_growth=2000"), all - replies + 7);
}

TEST(the_manual_names_every_parameter) {
    static char page[1 << 16];
    FILE *file = fopen(SEARCH_PAGE, "rb");
    assert_non_null(file);
    assert_in_range(fread(page, 1, sizeof page, file), 1, sizeof page - 1);
    fclose(file);
    const char *name;
    for (size_t i = 0; (name = bg_parameter_name(i)); i++) {
        char quoted[64];
        snprintf(quoted, sizeof quoted, "`%s`", strncmp(name, "elo_", 4) ? name : "elo_1");
        assert_contains(page, quoted);
    }
}

static bool pass(void *state) {
    maze *m = state;
    m->path[m->plies + 1] = m->path[m->plies];
    m->path[++m->plies].side ^= 1;
    return true;
}

static void take_back_pass(void *state) {
    ((maze *)state)->plies--;
}

static void aspects(const void *state, uint64_t keys[4]) {
    keys[0] = (uint64_t)((const maze *)state)->plies % 3;
}

/* Under the sanitizers this shows that no range lets the arithmetic overflow. */
TEST(searches_work_at_the_ends_of_every_range_and_refuse_what_is_beyond) {
    bg_game game = maze_full_rules();
    game.make_null = pass;
    game.undo_null = take_back_pass;
    game.aspects = aspects;
    bg_searcher *searcher = searcher_for(&game, 1 << 12, 1);
    uint64_t random = 3;
    for (uint64_t round = 0; round < 60; round++) {
        const char *name;
        for (size_t i = 0; (name = bg_parameter_name(i)); i++) {
            bg_parameter p = described(searcher, name, NULL);
            assert_true(p.lowest <= p.typical && p.typical <= p.highest);
            assert_status(set(searcher, name, p.lowest - INT64_C(1)), BG_ERROR_ARGUMENT);
            assert_status(set(searcher, name, p.highest + INT64_C(1)), BG_ERROR_ARGUMENT);
            const int values[] = {p.lowest, p.typical, p.highest};
            assert_ok(set(searcher, name, values[test_random_below(&random, COUNT(values))]));
        }
        maze m = maze_start(round, 400);
        checked_search(searcher, &game, &m,
                       &(bg_search_options){sizeof(bg_search_options), .nodes = 3000});
        checked_search(searcher, &game, &m, MONTE_CARLO(.nodes = 200));
    }
    bg_searcher_destroy(searcher);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_caller_overrides_the_game_and_the_game_its_margins),
        cmocka_unit_test(a_bad_setting_is_named_and_changes_nothing),
        cmocka_unit_test(only_what_can_matter_has_a_step),
        cmocka_unit_test(a_node_target_ends_the_search_between_depths),
        cmocka_unit_test(deep_and_threatened_nodes_try_implausible_moves),
        cmocka_unit_test(moves_that_lag_too_far_are_skipped),
        cmocka_unit_test(the_manual_names_every_parameter),
        cmocka_unit_test(searches_work_at_the_ends_of_every_range_and_refuse_what_is_beyond),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
