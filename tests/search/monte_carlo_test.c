/* Monte Carlo search: its limits, its results, its memory and what it makes of a game's callbacks.
 */
#include "games/breakthrough.h"
#include "network/sample.h"
#include "search/reference.h"
#include "search/ring.h"

static bg_search_result search_start(bg_searcher *searcher, const bg_search_options *options) {
    breakthrough start = breakthrough_start;
    return checked_search(searcher, &breakthrough_rules, &start, options);
}

static bg_searcher *searcher_with(const bg_game *game, const char *parameters) {
    bg_searcher *searcher = searcher_for(game, 1 << 20, 1);
    assert_ok(bg_searcher_set_parameters(searcher, parameters, NULL));
    return searcher;
}

static bg_search_result line_of(const bg_searcher *searcher, size_t rank) {
    bg_search_result line = BG_INIT(bg_search_result);
    assert_ok(bg_searcher_line(searcher, rank, &line));
    return line;
}

static uint64_t visits_of_lines(const bg_searcher *searcher) {
    uint64_t visits = 0;
    for (size_t rank = 0; rank < bg_searcher_line_count(searcher); rank++)
        visits += line_of(searcher, rank).visits;
    return visits;
}

static bool always(void *context) {
    (void)context;
    return true;
}

TEST(every_limit_ends_the_search_with_a_legal_move) {
    bg_searcher *searcher = searcher_with(&breakthrough_rules, "");
    bg_signal raised = {0};
    bg_signal_raise(&raised);
    const bg_search_options *limits[] = {
        MONTE_CARLO(.nodes = 1),      MONTE_CARLO(.milliseconds = 1),
        MONTE_CARLO(.clock_ms = 100), MONTE_CARLO(.stop = &raised),
        MONTE_CARLO(.poll = always),  MONTE_CARLO(.ponder_hit = &raised, .milliseconds = 2)};
    for (size_t i = 0; i < COUNT(limits); i++) {
        const bg_search_result result = search_start(searcher, limits[i]);
        assert_true(result.move != BG_NO_MOVE && !result.finished);
    }
    assert_int_equal(search_start(searcher, MONTE_CARLO(.nodes = 1234)).nodes, 1234);
    bg_searcher_destroy(searcher);
}

static void watch(const bg_search_result *line, void *depth) {
    assert_int_equal(line->depth, ++*(int *)depth);
    assert_int_equal(line->nodes, 16 << line->depth);
}

TEST(each_depth_doubles_the_playouts_and_is_reported) {
    bg_searcher *searcher = searcher_with(&breakthrough_rules, "");
    int depth = 0;
    const bg_search_result result =
        search_start(searcher, MONTE_CARLO(.depth = 6, .progress = watch, .context = &depth));
    assert_true(result.finished && depth == 6 && result.depth == 6);
    assert_true(result.pv_length > 1 && result.table_permille > 0);
    bg_searcher_destroy(searcher);
}

TEST(each_root_move_has_its_visits_and_its_chance) {
    bg_searcher *searcher = searcher_with(&breakthrough_rules, "");
    search_start(searcher, MONTE_CARLO(.nodes = 1000, .lines = BG_MAX_LINES));
    assert_int_equal(bg_searcher_line_count(searcher), 22);
    assert_int_equal(visits_of_lines(searcher), 1000);
    const bg_search_result best = line_of(searcher, 0);
    assert_true(best.chance > 0.3 && best.chance < 0.8 && best.visits > 1000 / 22);
    assert_true((best.score > 0) == (best.chance > 0.5) && best.mate == 0);

    const bg_move named[] = {line_of(searcher, 21).move, line_of(searcher, 20).move};
    const bg_move move =
        search_start(searcher, MONTE_CARLO(.nodes = 50, .root_moves = named, .root_move_count = 2))
            .move;
    assert_true(move == named[0] || move == named[1]);
    const bg_search_options selective = {sizeof selective, .depth = 2};
    assert_int_equal(search_start(searcher, &selective).visits, 0);
    bg_searcher_destroy(searcher);
}

static bool are_alike(bg_search_result a, bg_search_result b) {
    return a.move == b.move && a.visits == b.visits && a.chance == b.chance;
}

TEST(a_seed_and_a_node_limit_repeat_a_search_and_so_does_a_clone) {
    const bg_search_options *options = MONTE_CARLO(.nodes = 1000, .seed = 5);
    bg_searcher *searcher = searcher_for(&breakthrough_rules, 1 << 15, 1), *clone = NULL;
    const bg_search_result first = search_start(searcher, options);
    assert_ok(bg_searcher_clone(searcher, &clone));
    assert_true(are_alike(search_start(searcher, options), search_start(clone, options)));
    assert_ok(bg_searcher_reset(searcher));
    assert_true(are_alike(search_start(searcher, options), first));
    assert_ok(bg_searcher_reset(searcher));
    assert_false(are_alike(search_start(searcher, MONTE_CARLO(.nodes = 1000, .seed = 6)), first));
    bg_searcher_destroy(clone);
    bg_searcher_destroy(searcher);
}

TEST(the_tree_lasts_from_move_to_move) {
    const bg_game *game = &breakthrough_rules;
    for (size_t plies = 0; plies <= 2; plies++) {
        bg_searcher *searcher = searcher_with(game, "exploration=10");
        breakthrough state = breakthrough_start;
        const bg_search_result first =
            checked_search(searcher, game, &state, MONTE_CARLO(.nodes = 3000));
        for (size_t ply = 0; ply < plies; ply++)
            game->make(&state, first.pv[ply]);
        checked_search(searcher, game, &state, MONTE_CARLO(.nodes = 1, .lines = BG_MAX_LINES));
        assert_in_range(visits_of_lines(searcher), plies ? 10 : 3001,
                        plies ? first.visits + 1 : 3001);
        checked_search(searcher, game, &state, MONTE_CARLO(.level = 1, .lines = BG_MAX_LINES));
        assert_int_equal(visits_of_lines(searcher), 32);
        bg_searcher_destroy(searcher);
    }
}

TEST(a_full_tree_goes_on_deepening_and_allocates_nothing) {
    test_heap heap = {0};
    const bg_searcher_options options = {
        .size = sizeof options, .allocator = test_allocator(&heap), .table_bytes = 1 << 14};
    bg_searcher *searcher = NULL;
    assert_ok(bg_searcher_create(&breakthrough_rules, &options, &searcher, NULL));
    const size_t requests = heap.requests;
    /* There is room for fewer families than the root has moves. */
    const bg_search_result result = search_start(searcher, MONTE_CARLO(.nodes = 10000));
    assert_true(result.nodes == 10000 && result.pv_length >= 2);
    assert_in_range(result.table_permille, 100, 1000);
    assert_int_equal(heap.requests, requests);
    bg_searcher_destroy(searcher);
}

/* In millionths. */
static int chance_in_ring(const bg_game *game, const char *parameters) {
    ring r = {.choices = 2, .size = 1000, .value = 200};
    bg_searcher *searcher = searcher_with(game, parameters);
    const bg_search_result result = checked_search(searcher, game, &r, MONTE_CARLO(.nodes = 100));
    assert_true(result.nodes == 100 && !result.finished);
    assert_true(*parameters ? result.reach < 20 : result.reach == BG_MAX_PLY);
    bg_searcher_destroy(searcher);
    return (int)(1e6 * result.chance);
}

TEST(a_playout_that_does_not_end_is_evaluated_or_else_drawn) {
    bg_game game = ring_rules;
    assert_in_range(chance_in_ring(&game, ""), 731000, 731100); /* e / (1 + e) */
    assert_in_range(chance_in_ring(&game, "playout_plies=0"), 731000, 731100);
    game.evaluate = NULL;
    assert_int_equal(chance_in_ring(&game, ""), 500000);
}

TEST(a_network_takes_the_place_of_playouts) {
    static uint8_t file[SAMPLE_HEADER + 2 * (128 + 3) * 32 + 8];
    write_sample_network(file, (sample_shape){"breakthrough pawns", 128, 32, 100, false, 20, 0, 0});
    bg_network *network = NULL;
    assert_ok(bg_network_load_memory(file, sizeof file, NULL, &network, NULL));
    const bg_searcher_options options = {.size = sizeof options, .network = network};
    bg_searcher *searcher = NULL;
    assert_ok(bg_searcher_create(&breakthrough_rules, &options, &searcher, NULL));
    const bg_search_result sampled = search_start(searcher, MONTE_CARLO(.nodes = 1));
    const bg_search_result exact = search_start(
        searcher, &(bg_search_options){sizeof(bg_search_options), BG_SEARCH_EXACT, .depth = 1,
                                       .root_moves = &sampled.move, .root_move_count = 1});
    assert_int_equal(sampled.reach, 1);
    assert_true(exact.chance != 0.5 && sampled.chance > exact.chance - 1e-4 &&
                sampled.chance < exact.chance + 1e-4);
    bg_searcher_destroy(searcher);
    bg_network_destroy(network);
}

static void prefer_two_steps(const void *state, const bg_move *moves, size_t count,
                             int32_t *scores) {
    (void)state;
    for (size_t i = 0; i < count; i++)
        scores[i] = (int32_t)moves[i];
}

TEST(order_draws_playouts_to_one_of_two_equal_moves) {
    bg_game game = ring_rules;
    game.order = prefer_two_steps;
    bg_searcher *searcher = searcher_with(&game, "playout_plies=0,batch_visits=10000");
    ring r = {.choices = 2, .size = 1000};
    const bg_search_result with = checked_search(searcher, &game, &r, MONTE_CARLO(.nodes = 100));
    assert_true(with.move == 2 && with.visits > 53);
    assert_ok(bg_searcher_reset(searcher));
    const bg_search_options *blind = MONTE_CARLO(.nodes = 100, .without = BG_TECHNIQUE_QUIET_ORDER);
    assert_in_range(checked_search(searcher, &game, &r, blind).visits, 48, 52);
    bg_searcher_destroy(searcher);
}

/* How many of 20 games of Breakthrough, on its rules alone, the first player wins. */
static uint64_t wins_of(const bg_search_options *search, const bg_search_options *other_search,
                        const char *other_parameters) {
    const bg_game *all = &breakthrough_rules;
    const bg_game rules = {sizeof rules, all->moves, all->make, all->undo, .outcome = all->outcome};
    breakthrough start = breakthrough_start;
    const bg_arena arena = {sizeof arena, .game = &rules, .start = &start, .games = 20};
    const bg_player first = {sizeof first, .search = search};
    const bg_player second = {sizeof second, other_search, .parameters = other_parameters};
    bg_match_result result = BG_INIT(bg_match_result);
    assert_ok(bg_match(&arena, &first, &second, NULL, &result, NULL));
    return result.wins;
}

TEST(learning_beats_plain_playouts_and_a_level_the_one_far_below) {
    const bg_search_options *brief = MONTE_CARLO(.nodes = 100);
    assert_true(wins_of(brief, brief, "rave=0,playout_greed=0,escapes=0") >= 16);
    assert_true(wins_of(MONTE_CARLO(.level = 5), MONTE_CARLO(.level = 1), NULL) >= 16);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_limit_ends_the_search_with_a_legal_move),
        cmocka_unit_test(each_depth_doubles_the_playouts_and_is_reported),
        cmocka_unit_test(each_root_move_has_its_visits_and_its_chance),
        cmocka_unit_test(a_seed_and_a_node_limit_repeat_a_search_and_so_does_a_clone),
        cmocka_unit_test(the_tree_lasts_from_move_to_move),
        cmocka_unit_test(a_full_tree_goes_on_deepening_and_allocates_nothing),
        cmocka_unit_test(a_playout_that_does_not_end_is_evaluated_or_else_drawn),
        cmocka_unit_test(a_network_takes_the_place_of_playouts),
        cmocka_unit_test(order_draws_playouts_to_one_of_two_equal_moves),
        cmocka_unit_test(learning_beats_plain_playouts_and_a_level_the_one_far_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
