/* Fitting a policy. */
#include "learn/pile.h"
#include "network/sample.h"

#define GAMES TEST_FILE ".games"

static const char *const path = GAMES;

/* The pile is shared, so only the hidden units can tell which move suits it. */
static size_t describe(const void *state, const bg_move *moves, size_t count, uint32_t *features) {
    features[0] = 4 + ((const pile *)state)->counters;
    for (size_t i = 0; i < count; i++)
        features[1 + i] = BG_FEATURE_GROUP + moves[i];
    return 1 + count;
}

static bg_move first_try;

static void make_and_note(void *state, bg_move move) {
    first_try = first_try == BG_NO_MOVE ? move : first_try;
    pile_make(state, move);
}

static bg_game rules;

static bg_search_result search(const bg_network *network, pile p, bg_search_options options) {
    const bg_searcher_options with = {
        .size = sizeof with, .table_bytes = 1 << 16, .network = network};
    bg_searcher *searcher = NULL;
    bg_search_result found = BG_INIT(bg_search_result);
    assert_ok(bg_searcher_create(&rules, &with, &searcher, NULL));
    first_try = BG_NO_MOVE;
    assert_ok(bg_search(searcher, &p, &options, &found, NULL));
    bg_searcher_destroy(searcher);
    return found;
}

/* The won piles where a losing move is tried first. */
static int misses_with(const bg_network *network) {
    int misses = 0;
    for (pile p = {.counters = 1}; p.counters < STUCK; p.counters++) {
        search(network, p, glance);
        const bg_move favourite = first_try;
        bg_search_options narrowed = foresight;
        narrowed.root_moves = &favourite;
        narrowed.root_move_count = 1;
        misses += search(NULL, p, narrowed).score < search(NULL, p, foresight).score;
    }
    return misses;
}

static bg_network *ignorant_network(void) {
    static uint8_t file[1 << 12];
    const sample_shape shape = {"pile", COUNTERS + 1, 32, 100, false, 100, 0, 0};
    bg_network *network = NULL;
    assert_ok(
        bg_network_load_memory(file, write_sample_network(file, shape), NULL, &network, NULL));
    return network;
}

static bg_arena arena_with_games(void) {
    const bg_player sage = {.size = sizeof sage, .search = &foresight, .table_bytes = 1};
    bg_arena arena = pile_arena(100);
    remove(GAMES);
    assert_ok(bg_self_play(&arena, &sage, GAMES, NULL));
    arena.game = &rules;
    return arena;
}

TEST(a_policy_learns_the_moves_of_its_games_and_outlasts_later_fits) {
    const bg_arena arena = arena_with_games();
    bg_network *ignorant = ignorant_network(), *taught = NULL, *later = NULL;
    bg_training_options options = {.size = sizeof options, .epochs = 40, .learning_rate = 0.03};
    assert_true(misses_with(ignorant) >= 5);
    assert_ok(bg_fit_policy(&arena, &path, 1, &options, ignorant, &taught, NULL));
    assert_int_equal(misses_with(taught), 0);
    for (pile p = {.counters = 5}; p.counters < COUNTERS; p.counters++)
        assert_int_equal(search(taught, p, glance).score, search(ignorant, p, glance).score);

    options = (bg_training_options){
        .size = sizeof options, .epochs = 1, .learning_rate = 1e-6, .start = taught};
    assert_ok(bg_fit_policy(&arena, &path, 1, &options, taught, &later, NULL));
    assert_int_equal(misses_with(later), 0);
    bg_network_destroy(later);
    options.head = 4;
    assert_ok(bg_fit(&arena, &path, 1, &options, &later, NULL));
    assert_int_equal(misses_with(later), 0);
    bg_network_destroy(later);
    bg_network_destroy(taught);
    bg_network_destroy(ignorant);
}

TEST(the_fit_says_what_it_lacks) {
    bg_arena arena = arena_with_games();
    bg_network *ignorant = ignorant_network(), *taught = NULL;
    bg_error error;
    bg_game other = rules;
    other.feature_set = "heap";
    arena.game = &other;
    assert_status(bg_fit_policy(&arena, &path, 1, NULL, ignorant, &taught, &error), BG_ERROR_GAME);
    assert_contains(error.message, "heap");
    arena.game = &pile_rules;
    assert_status(bg_fit_policy(&arena, &path, 1, NULL, ignorant, &taught, &error), BG_ERROR_GAME);
    assert_contains(error.message, "move_features: the callback is missing");
    assert_null(taught);
    bg_network_destroy(ignorant);
}

int main(void) {
    rules = pile_rules;
    rules.make = make_and_note;
    rules.move_feature_count = 4 + COUNTERS + 1;
    rules.move_features = describe;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_policy_learns_the_moves_of_its_games_and_outlasts_later_fits),
        cmocka_unit_test(the_fit_says_what_it_lacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
