#include "learn/pile.h"
#include "network/seal.h"
#include "search/ring.h"
#include "support/test.h"

#include <math.h>

#define NETWORK TEST_FILE ".bgn"
#define GAMES NETWORK ".games"

static const bg_training_options small = {
    .size = sizeof small, .hidden = 32, .memory_bytes = 1 << 20, .learning_rate = 0.03};

static const bg_search_options deep = {.size = sizeof deep, .mode = BG_SEARCH_EXACT, .depth = 8};
static const bg_player expert = {.size = sizeof expert, .search = &deep, .table_bytes = 1};

static void start_afresh(void) {
    remove(NETWORK);
    remove(NETWORK ".latest");
    remove(GAMES);
}

static bg_network *load(const char *path) {
    bg_network *network = NULL;
    assert_ok(bg_network_load_file(path, NULL, &network, NULL));
    return network;
}

static bg_searcher *searcher_with(const bg_game *game, const bg_network *network) {
    const bg_searcher_options options = {
        .size = sizeof options, .table_bytes = 1, .network = network};
    bg_searcher *searcher = NULL;
    assert_ok(bg_searcher_create(game, &options, &searcher, NULL));
    return searcher;
}

static bool wins(pile p);

static bool wins_by(pile p, bg_move move) {
    pile after = p;
    pile_make(&after, move);
    return wins(after) == (after.side == p.side);
}

static bool wins(pile p) {
    bg_move moves[3];
    for (size_t i = pile_moves(&p, moves); i-- > 0;)
        if (wins_by(p, moves[i]))
            return true;
    return false;
}

/* The won positions that a search of one ply throws away. It frees the network. */
static int blunders_with(const bg_game *game, bg_network *network) {
    bg_searcher *searcher = searcher_with(game, network);
    int blunders = 0;
    for (pile p = {.counters = 1}; p.counters < COUNTERS - 2; p.counters++) {
        bg_search_result found = BG_INIT(bg_search_result);
        assert_ok(bg_search(searcher, &p, &glance, &found, NULL));
        blunders += wins(p) && !wins_by(p, found.move);
    }
    bg_searcher_destroy(searcher);
    bg_network_destroy(network);
    return blunders;
}

static int blunders_of_file(void) {
    return blunders_with(&pile_rules, load(NETWORK));
}

static void keep_progress(const bg_progress *progress, void *last) {
    assert_true(progress->done >= ((bg_progress *)last)->done);
    *(bg_progress *)last = *progress;
}

TEST(a_game_with_extra_turns_passes_and_margins_is_learnt_from_nothing) {
    bg_progress last = {0};
    bg_arena arena = pile_arena(4000);
    arena.threads = TEST_HAS_THREADS ? 2 : 1;
    arena.progress = keep_progress;
    arena.context = &last;
    assert_ok(bg_game_check(arena.game, arena.start, NULL, NULL));
    assert_true(blunders_with(&pile_rules, NULL) >= 5);
    start_afresh();
    assert_ok(bg_train(&arena, &novice, NETWORK, &small, NULL));
    assert_int_equal(blunders_of_file(), 0);
    assert_true(last.done == 1 && last.games == 4000 && last.positions > 4000 && last.elo > 100);

    /* Two more games could teach none of that. */
    last = (bg_progress){0};
    arena.games = 2;
    assert_ok(bg_train(&arena, &novice, NETWORK, NULL, NULL));
    assert_int_equal(blunders_of_file(), 0);

    /* Nor could they as a new network's only games, but for its start. */
    bg_network *teacher = load(NETWORK), *fitted = NULL;
    const bg_training_options options = {.size = sizeof options, .epochs = 1, .start = teacher};
    const char *const path = GAMES;
    start_afresh();
    arena.progress = NULL;
    assert_ok(bg_train(&arena, &novice, NETWORK, &options, NULL));
    assert_int_equal(blunders_of_file(), 0);
    assert_ok(bg_fit(&arena, &path, 1, &options, &fitted, NULL));
    assert_int_equal(blunders_with(&pile_rules, fitted), 0);
    bg_network_destroy(teacher);
}

TEST(playing_and_fitting_can_run_apart) {
    const char *const paths[] = {TEST_FILE "-1.games", TEST_FILE "-2.games"};
    bg_arena arena = pile_arena(150);
    for (size_t i = 0; i < COUNT(paths); i++) {
        remove(paths[i]);
        arena.seed = i;
        assert_ok(bg_self_play(&arena, &expert, paths[i], NULL));
    }
    /* So many weights share each batch among the threads, and so many units need every tile. */
    bg_game wide = pile_rules;
    wide.feature_count = 160;
    arena.game = &wide;
    bg_training_options options = small;
    options.hidden = 224;
    options.epochs = 60;
    options.learning_rate = 0.01;
    arena.threads = TEST_HAS_THREADS ? 2 : 1;
    bg_network *network = NULL;
    assert_ok(bg_fit(&arena, paths, COUNT(paths), &options, &network, NULL));
    assert_int_equal(blunders_with(&wide, network), 0);
}

static size_t list_nothing(const void *state, bool mover, uint32_t *features) {
    (void)state;
    (void)mover;
    (void)features;
    return 0;
}

/* The counters in base five, each digit in a group with its place. A mere sum of these could not
 * tell 8 counters from 16. */
static size_t list_digits(const void *state, uint32_t *features) {
    uint32_t counters = 0;
    pile_features(state, true, &counters);
    const uint32_t groups[] = {BG_FEATURE_GROUP + 10, 2 * (counters / 5), BG_FEATURE_GROUP + 12,
                               2 * (counters % 5)};
    memcpy(features, groups, sizeof groups);
    return COUNT(groups);
}

static bg_network *fit_to_sound_games(const bg_game *game, bg_training_options options) {
    const char *const path = GAMES;
    bg_arena arena = pile_arena(300);
    start_afresh();
    assert_ok(bg_self_play(&arena, &expert, path, NULL));
    arena.game = game;
    bg_network *network = NULL;
    assert_ok(bg_fit(&arena, &path, 1, &options, &network, NULL));
    return network;
}

TEST(groups_teach_what_features_mean_together) {
    bg_game digits = pile_rules;
    digits.feature_count = 14;
    digits.features = list_nothing;
    digits.fresh_features = list_digits;
    assert_ok(bg_game_check(&digits, pile_arena(0).start, NULL, NULL));
    bg_training_options options = small;
    options.hidden = 160;
    options.epochs = 200;
    options.learning_rate = 0.01;
    assert_int_equal(blunders_with(&digits, fit_to_sound_games(&digits, options)), 0);
}

/* Leaves the head's outputs, which end the file, at zero. */
static bg_network *beheaded(const bg_network *network, size_t head) {
    static uint8_t bytes[1 << 16];
    assert_ok(bg_network_save(network, NETWORK, NULL));
    FILE *file = fopen(NETWORK, "rb");
    assert_non_null(file);
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    memset(bytes + size - 8 - 2 * head, 0, 2 * head);
    seal(bytes, size);
    bg_network *rest = NULL;
    assert_ok(bg_network_load_memory(bytes, size, NULL, &rest, NULL));
    return rest;
}

static int score_of_pile(const bg_network *network, pile p) {
    bg_searcher *searcher = searcher_with(&pile_rules, network);
    bg_search_result found = BG_INIT(bg_search_result);
    assert_ok(bg_search(searcher, &p, &glance, &found, NULL));
    bg_searcher_destroy(searcher);
    return found.score;
}

static int distance(const bg_network *one, const bg_network *other) {
    int sum = 0;
    for (pile p = {.counters = 5}; p.counters < COUNTERS - 2; p.counters++)
        sum += abs(score_of_pile(one, p) - score_of_pile(other, p));
    return sum;
}

/* Any network can learn these few positions exactly, so all must come to the same scores. */
TEST(a_head_takes_its_share_of_the_score) {
    bg_training_options options = small;
    options.epochs = 100;
    options.learning_rate = 0.01;
    bg_network *plain = fit_to_sound_games(&pile_rules, options);
    options.head = 64;
    bg_network *whole = fit_to_sound_games(&pile_rules, options);
    bg_network *rest = beheaded(whole, options.head);
    assert_in_range(distance(whole, plain), 0, distance(rest, plain) / 10);
    bg_network_destroy(plain);
    bg_network_destroy(whole);
    bg_network_destroy(rest);
}

TEST(a_network_that_gets_a_head_keeps_what_it_knew) {
    bg_network *start = fit_to_sound_games(&pile_rules, small);
    const bg_training_options options = {
        .size = sizeof options, .epochs = 1, .learning_rate = 1e-9, .start = start, .head = 8};
    bg_network *headed = fit_to_sound_games(&pile_rules, options);
    assert_int_equal(distance(headed, start), 0);
    bg_network_destroy(start);
    bg_network_destroy(headed);
}

/* The sum of the sizes of the features' weights. */
static int weight_after_fitting(double decay) {
    const long header = 96;
    bg_training_options options = small;
    options.learning_rate = 0.1;
    options.decay = decay;
    bg_network *network = fit_to_sound_games(&pile_rules, options);
    assert_ok(bg_network_save(network, NETWORK, NULL));
    bg_network_destroy(network);
    FILE *file = fopen(NETWORK, "rb");
    assert_true(file && fseek(file, header, SEEK_SET) == 0);
    int sum = 0;
    for (size_t i = 0; i < pile_rules.feature_count * small.hidden; i++) {
        uint8_t bytes[2];
        assert_int_equal(fread(bytes, sizeof bytes, 1, file), 1);
        sum += abs((int16_t)(bytes[0] | bytes[1] << 8));
    }
    fclose(file);
    return sum;
}

TEST(decay_keeps_weights_small) {
    assert_in_range(weight_after_fitting(1), 1, weight_after_fitting(0) / 2);
}

static int know_the_winner(const void *state) {
    const pile *p = state;
    return p->counters ? (wins(*p) ? 600 : -600) : -1;
}

/* Two games of a novice teach next to nothing themselves. */
TEST(a_network_learns_from_imitation_what_its_games_lack) {
    const char *const path = GAMES;
    bg_game judged = pile_rules;
    judged.evaluate = know_the_winner;
    bg_arena arena = pile_arena(2);
    arena.random_plies = -1;
    start_afresh();
    assert_ok(bg_self_play(&arena, &novice, path, NULL));
    bg_training_options options = small;
    options.epochs = 300;
    bg_network *untaught = NULL, *first = NULL, *second = NULL;
    assert_ok(bg_fit(&arena, &path, 1, &options, &untaught, NULL));
    assert_true(blunders_with(&pile_rules, untaught) > 0);

    options.imitations = 16;
    arena.game = &judged;
    assert_ok(bg_fit(&arena, &path, 1, &options, &first, NULL));
    options.teacher = first;
    arena.game = &pile_rules;
    assert_ok(bg_fit(&arena, &path, 1, &options, &second, NULL));
    assert_int_equal(blunders_with(&pile_rules, second), 0);

    judged.feature_set = "another pile";
    arena.game = &judged;
    assert_status(bg_fit(&arena, &path, 1, &options, &second, NULL), BG_ERROR_GAME);
    assert_int_equal(blunders_with(&pile_rules, first), 0);
}

static size_t ring_features(const void *state, bool mover, uint32_t *features) {
    (void)mover;
    features[0] = ((const ring *)state)->at;
    return 1;
}

static int overrate(const void *state) {
    (void)state;
    return 300;
}

static bg_game ring_game(void) {
    bg_game game = ring_rules;
    game.evaluate = overrate;
    game.repetition_draws = true;
    game.feature_set = "ring";
    game.feature_count = 5;
    game.features = ring_features;
    return game;
}

/* It frees the network. */
static int score_with(const bg_game *game, bg_network *network, ring *state) {
    bg_searcher *searcher = searcher_with(game, network);
    bg_search_result found = BG_INIT(bg_search_result);
    assert_ok(bg_search(searcher, state, &glance, &found, NULL));
    bg_searcher_destroy(searcher);
    bg_network_destroy(network);
    return found.score;
}

TEST(a_correction_learns_that_an_endless_game_is_drawn) {
    const bg_game game = ring_game();
    ring start = {.choices = 2, .size = 5};
    const bg_arena arena = {
        .size = sizeof arena, .game = &game, .start = &start, .longest_game = 20, .games = 200};
    bg_training_options options = small;
    options.corrects = true;
    start_afresh();
    assert_ok(bg_train(&arena, &novice, NETWORK, &options, NULL));
    assert_in_range(abs(score_with(&game, load(NETWORK ".latest"), &start)), 0, 60);
}

/* Every game is drawn, so every score must be 0. Rounding so many output weights only after the fit
 * would leave errors that add up to about 400. */
TEST(a_wide_network_loses_nothing_to_rounding) {
    const char *const path = GAMES;
    bg_game game = ring_game();
    game.evaluate = ring_rules.evaluate;
    game.parameters = "odds_scale=10000";
    ring start = {.choices = 2, .size = 5};
    bg_arena arena = {
        .size = sizeof arena, .game = &game, .start = &start, .longest_game = 20, .games = 2};
    const bg_training_options options = {
        .size = sizeof options, .hidden = 512, .memory_bytes = 1 << 20, .epochs = 400};
    start_afresh();
    assert_ok(bg_self_play(&arena, &novice, path, NULL));
    int error = 0;
    for (arena.seed = 0; arena.seed < 8; arena.seed++) {
        bg_network *network = NULL;
        assert_ok(bg_fit(&arena, &path, 1, &options, &network, NULL));
        error += abs(score_with(&game, network, &start));
    }
    assert_in_range(error, 0, 200);
}

TEST(a_coarse_game_gets_a_network_with_a_finer_unit) {
    bg_game game = pile_rules;
    game.parameters = "unit=1";
    bg_arena arena = pile_arena(2);
    arena.game = &game;
    start_afresh();
    assert_ok(bg_train(&arena, &novice, NETWORK, &small, NULL));
    bg_network *network = load(NETWORK);
    bg_searcher *searcher = searcher_with(&game, network);
    bg_parameter unit = BG_INIT(bg_parameter);
    assert_ok(bg_searcher_parameter(searcher, "unit", NULL, &unit));
    assert_int_equal(unit.value, 50);
    bg_searcher_destroy(searcher);
    bg_network_destroy(network);
}

static size_t term_of_pile(const void *state, bg_move move, bg_term *terms) {
    (void)move;
    terms[0] = (bg_term){((const pile *)state)->counters, 1};
    return 1;
}

static size_t term_of_move(const void *state, bg_move move, bg_term *terms) {
    terms[0] = (bg_term){((const pile *)state)->counters - move, 1};
    return 1;
}

static void know_that_three_win(const void *state, bg_bounds *bounds) {
    if (((const pile *)state)->counters == 3)
        bounds->lower = BG_SCORE_KNOWN_WIN;
}

static void probe_that_four_lose(void *state, int depth, bg_bounds *bounds) {
    (void)depth;
    if (((const pile *)state)->counters == 4)
        bounds->upper = -BG_SCORE_KNOWN_WIN;
}

TEST(weights_learn_which_piles_win_and_which_moves_are_played) {
    const char *const path = GAMES;
    const bg_player teacher = {.size = sizeof teacher, .search = &foresight, .table_bytes = 1};
    pile start = {.counters = 9};
    bg_arena arena = pile_arena(200);
    arena.start = &start;
    arena.random_plies = 1;
    start_afresh();
    assert_ok(bg_self_play(&arena, &teacher, path, NULL));
    bg_training_options options = small;
    options.epochs = 200;

    double values[10] = {[9] = 77};
    bg_weights weights = {sizeof weights, values, COUNT(values), term_of_pile, false};
    assert_ok(bg_fit_weights(&arena, &path, 1, &options, &weights, NULL));
    for (unsigned counters = 1; counters < 9; counters++)
        assert_true((counters % 4 ? values[counters] : -values[counters]) > 100);
    assert_true(values[9] > 76.9 && values[9] < 77.1); /* no searched position has it */

    /* A search does not evaluate where the game knows the winner. */
    bg_game knowing = pile_rules;
    knowing.bounds = know_that_three_win;
    knowing.probe = probe_that_four_lose;
    bg_arena informed = arena;
    informed.game = &knowing;
    memset(values, 0, sizeof values);
    assert_ok(bg_fit_weights(&informed, &path, 1, &options, &weights, NULL));
    assert_true(fabs(values[3]) < 1 && fabs(values[4]) < 1 && values[5] > 100);

    memset(values, 0, sizeof values);
    weights = (bg_weights){sizeof weights, values, COUNT(values), term_of_move, true};
    assert_ok(bg_fit_weights(&arena, &path, 1, &options, &weights, NULL));
    assert_true(values[4] > values[3] + 100 && values[4] > values[5] + 100);
}

static bool stop_at_once(void *context) {
    (void)context;
    return true;
}

TEST(a_stopped_training_leaves_a_network_and_resumes) {
    bg_arena arena = pile_arena(UINT64_MAX);
    arena.poll = stop_at_once;
    start_afresh();
    assert_ok(bg_train(&arena, &novice, NETWORK, &small, NULL));
    assert_true(blunders_of_file() > 0);
    arena = pile_arena(2);
    assert_ok(bg_train(&arena, &novice, NETWORK, &small, NULL));
}

static void expect_refusal(const bg_arena *arena, const bg_training_options *options,
                           bg_status status, const char *cause) {
    bg_error error;
    assert_status(bg_train(arena, &novice, NETWORK, options, &error), status);
    assert_contains(error.message, cause);
}

TEST(training_says_what_it_lacks_and_spoils_no_file) {
    bg_game game = pile_rules;
    bg_arena arena = pile_arena(0);
    arena.game = &game;
    bg_training_options options = small;
    start_afresh();
    expect_refusal(&arena, &options, BG_ERROR_ARGUMENT, "needs a limit");
    arena.games = 2;
    options.hidden = 33;
    expect_refusal(&arena, &options, BG_ERROR_ARGUMENT, "multiple of 32");
    options = (bg_training_options){.size = sizeof options, .head = 6};
    expect_refusal(&arena, &options, BG_ERROR_ARGUMENT, "head must be a multiple of 4");
    options = (bg_training_options){.size = sizeof options, .lambda = 2};
    expect_refusal(&arena, &options, BG_ERROR_ARGUMENT, "lambda");
    options = (bg_training_options){.size = sizeof options, .decay = -1};
    expect_refusal(&arena, &options, BG_ERROR_ARGUMENT, "decay");
    options = (bg_training_options){.size = sizeof options, .imitations = 17};
    expect_refusal(&arena, &options, BG_ERROR_ARGUMENT, "imitations");
    options.imitations = 1;
    game.evaluate = NULL;
    expect_refusal(&arena, &options, BG_ERROR_GAME, "imitation needs it or a teacher");
    game.features = NULL;
    game.feature_set = NULL;
    game.feature_count = 0;
    expect_refusal(&arena, &small, BG_ERROR_GAME, "features");
    assert_int_not_equal(remove(NETWORK), 0);

    game = pile_rules;
    assert_ok(bg_train(&arena, &novice, NETWORK, &small, NULL));
    const int blunders = blunders_of_file();
    options = (bg_training_options){.size = sizeof options, .hidden = 64};
    expect_refusal(&arena, &options, BG_ERROR_ARGUMENT, "has 32 hidden units");
    game.feature_set = "another pile";
    expect_refusal(&arena, &small, BG_ERROR_GAME, "another pile");
    assert_int_equal(blunders_of_file(), blunders);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_with_extra_turns_passes_and_margins_is_learnt_from_nothing),
        cmocka_unit_test(playing_and_fitting_can_run_apart),
        cmocka_unit_test(groups_teach_what_features_mean_together),
        cmocka_unit_test(a_head_takes_its_share_of_the_score),
        cmocka_unit_test(a_network_that_gets_a_head_keeps_what_it_knew),
        cmocka_unit_test(decay_keeps_weights_small),
        cmocka_unit_test(a_network_learns_from_imitation_what_its_games_lack),
        cmocka_unit_test(a_correction_learns_that_an_endless_game_is_drawn),
        cmocka_unit_test(a_wide_network_loses_nothing_to_rounding),
        cmocka_unit_test(a_coarse_game_gets_a_network_with_a_finer_unit),
        cmocka_unit_test(weights_learn_which_piles_win_and_which_moves_are_played),
        cmocka_unit_test(a_stopped_training_leaves_a_network_and_resumes),
        cmocka_unit_test(training_says_what_it_lacks_and_spoils_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
