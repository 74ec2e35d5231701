/* Which searches use a game's own network. */
#include "games/breakthrough.h"
#include "network/sample.h"

static bg_network *own, *other;

static const bg_network *built_in_network(const bg_game *game) {
    return !game->evaluate || game->evaluate == breakthrough_rules.evaluate ? own : NULL;
}

static bg_network *sample_network(int scale) {
    static uint8_t file[1 << 16];
    const sample_shape shape = {breakthrough_rules.feature_set,
                                breakthrough_rules.feature_count,
                                32,
                                scale,
                                false,
                                60,
                                0,
                                0};
    bg_network *network = NULL;
    assert_ok(
        bg_network_load_memory(file, write_sample_network(file, shape), NULL, &network, NULL));
    return network;
}

static bg_game with_network(void) {
    bg_game game = breakthrough_rules;
    game.built_in_network = built_in_network;
    return game;
}

static bg_searcher *searcher_for(bg_game game, const bg_network *network) {
    const bg_searcher_options options = {
        .size = sizeof options, .table_bytes = 1 << 16, .network = network};
    bg_searcher *searcher = NULL;
    assert_ok(bg_searcher_create(&game, &options, &searcher, NULL));
    return searcher;
}

static bg_search_result glance(bg_searcher *searcher, bg_search_options options) {
    breakthrough fight = {0x1C0000F7, 0x3800000F};
    bg_search_result result = BG_INIT(bg_search_result);
    options.size = sizeof options;
    options.depth = 1;
    assert_ok(bg_search(searcher, &fight, &options, &result, NULL));
    return result;
}

static int score_of(bg_game game, const bg_network *network, bg_search_options options) {
    bg_searcher *searcher = searcher_for(game, network);
    const int score = glance(searcher, options).score;
    bg_searcher_destroy(searcher);
    return score;
}

/* The game with a built-in network plays as the one without does when it is given `network`. */
static void assert_served_by(const bg_network *network, bg_game game, bg_search_options options) {
    const int score = score_of(game, NULL, options);
    game.built_in_network = NULL;
    assert_int_equal(score, score_of(game, network, options));
    assert_int_not_equal(score, score_of(game, network ? other : own, options));
}

static const bg_search_options usual = {0}, exact = {.mode = BG_SEARCH_EXACT};

TEST(it_serves_play_at_full_strength) {
    assert_served_by(own, with_network(), usual);
    assert_served_by(own, with_network(), (bg_search_options){.level = BG_MAX_LEVEL});
    assert_served_by(own, with_network(), (bg_search_options){.mode = BG_SEARCH_MONTE_CARLO});
}

TEST(exact_search_levels_and_won_endings_do_without) {
    bg_game game = with_network();
    assert_served_by(NULL, game, exact);
    assert_served_by(NULL, game, (bg_search_options){.level = 9});
    assert_served_by(NULL, game, (bg_search_options){.elo = 9999});
    game.parameters = "winning_lead=1";
    assert_served_by(NULL, game, usual);
}

TEST(it_serves_every_search_where_evaluate_cannot_stand_in) {
    bg_game game = with_network();
    game.parameters = "unit=1";
    assert_served_by(own, game, exact);
    game = with_network();
    game.evaluate = NULL;
    assert_served_by(own, game, exact);
}

static int count_nothing(const void *state) {
    (void)state;
    return 0;
}

TEST(the_callers_choice_comes_first) {
    bg_game game = with_network();
    assert_int_equal(score_of(game, other, usual), score_of(breakthrough_rules, other, usual));
    game.evaluate = count_nothing;
    assert_int_equal(score_of(game, NULL, usual), 0);
}

TEST(switching_it_off_leaves_no_score_of_its_own_behind) {
    bg_searcher *searcher = searcher_for(with_network(), NULL), *clone = NULL;
    const bg_search_result trained = glance(searcher, usual);
    bg_search_result copied = BG_INIT(bg_search_result);
    assert_ok(bg_searcher_clone(searcher, &clone));
    assert_ok(bg_searcher_line(clone, 0, &copied));
    assert_true(copied.chance == trained.chance);
    assert_ok(bg_searcher_set_parameters(clone, "built_in_network=0", NULL));
    assert_int_equal(glance(clone, usual).score, score_of(breakthrough_rules, NULL, usual));
    bg_searcher_destroy(clone);
    bg_searcher_destroy(searcher);
}

static size_t evaluations;

static size_t count_evaluation(const void *state, uint32_t *features) {
    (void)state;
    (void)features;
    evaluations++;
    return 0;
}

static double evaluations_a_node(const char *parameters, bg_search_mode mode) {
    bg_game game = with_network();
    game.fresh_features = count_evaluation;
    bg_searcher *searcher = searcher_for(game, own);
    assert_ok(bg_searcher_set_parameters(searcher, parameters, NULL));
    breakthrough fight = {0x1C0000F7, 0x3800000F};
    const bg_search_options options = {.size = sizeof options, .mode = mode, .depth = 5};
    bg_search_result result = BG_INIT(bg_search_result);
    evaluations = 0;
    assert_ok(bg_search(searcher, &fight, &options, &result, NULL));
    bg_searcher_destroy(searcher);
    return (double)evaluations / (double)result.nodes;
}

TEST(a_guess_spares_evaluations_only_beyond_its_margin_and_never_in_exact_search) {
    const char *const bold = "lazy_scale=100 lazy_margin=0";
    const char *const wary = "lazy_scale=100 lazy_margin=5000";
    const double lazily = evaluations_a_node(bold, BG_SEARCH_SELECTIVE);
    assert_true(lazily < 0.95 * evaluations_a_node("", BG_SEARCH_SELECTIVE));
    assert_true(lazily < 0.95 * evaluations_a_node(wary, BG_SEARCH_SELECTIVE));
    assert_true(evaluations_a_node(bold, BG_SEARCH_EXACT) ==
                evaluations_a_node("", BG_SEARCH_EXACT));
}

TEST(one_for_other_features_is_refused) {
    bg_game game = with_network();
    bg_searcher *searcher = NULL;
    game.feature_set = "another";
    assert_status(bg_searcher_create(&game, NULL, &searcher, NULL), BG_ERROR_GAME);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_serves_play_at_full_strength),
        cmocka_unit_test(exact_search_levels_and_won_endings_do_without),
        cmocka_unit_test(it_serves_every_search_where_evaluate_cannot_stand_in),
        cmocka_unit_test(the_callers_choice_comes_first),
        cmocka_unit_test(switching_it_off_leaves_no_score_of_its_own_behind),
        cmocka_unit_test(
            a_guess_spares_evaluations_only_beyond_its_margin_and_never_in_exact_search),
        cmocka_unit_test(one_for_other_features_is_refused),
    };
    own = sample_network(300);
    other = sample_network(900);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    bg_network_destroy(own);
    bg_network_destroy(other);
    return failures;
}
