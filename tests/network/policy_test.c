/* The order in which a policy has moves tried, against a plain reading of the manual. */
#include "network/sample.h"

enum {
    MOVES = 300, /* more than are described at once */
    FEATURES = 500,
    HEAD = 4, /* so that the policy's rows do not start on a whole one */
    POLICY_BYTES = 2 * 32 * FEATURES
};

static uint8_t file[1 << 16];
static const uint8_t *rows;

/* Any move ends it in a draw. */
typedef struct lottery {
    bool is_over, is_rated;
    bg_move first_tries[MOVES];
    size_t tries;
} lottery;

static size_t list_moves(const void *state, bg_move *moves) {
    (void)state;
    for (bg_move i = 0; i < MOVES; i++)
        moves[i] = i;
    return MOVES;
}

static void make(void *state, bg_move move) {
    lottery *l = state;
    l->is_over = true;
    if (l->tries < MOVES)
        l->first_tries[l->tries++] = move;
}

static void undo(void *state, bg_move move) {
    (void)move;
    ((lottery *)state)->is_over = false;
}

static bg_outcome outcome(const void *state) {
    return ((const lottery *)state)->is_over ? BG_OUTCOME_DRAW : BG_OUTCOME_ONGOING;
}

static void order(const void *state, const bg_move *moves, size_t count, int32_t *scores) {
    (void)state;
    for (size_t i = 0; i < count; i++)
        scores[i] = (int32_t)moves[i];
}

static size_t list_features(const void *state, bool mover, uint32_t *features) {
    (void)state;
    features[0] = mover;
    return 1;
}

/* Two shared features, and one to five for each move. */
static size_t describe(const void *state, const bg_move *moves, size_t count, uint32_t *features) {
    uint32_t *end = features;
    *end++ = FEATURES - 1;
    *end++ = FEATURES - 2;
    for (size_t i = 0; i < count; i++) {
        *end++ = BG_FEATURE_GROUP + moves[i];
        for (uint32_t n = 0; n < moves[i] % 5; n++)
            *end++ = (moves[i] * 7 + n * 101) % FEATURES;
    }
    return ((const lottery *)state)->is_rated ? (size_t)(end - features) : 0;
}

static const bg_game rules = {.size = sizeof rules,
                              .moves = list_moves,
                              .make = make,
                              .undo = undo,
                              .outcome = outcome,
                              .max_moves = MOVES,
                              .order = order,
                              .feature_set = "lottery",
                              .feature_count = 2,
                              .features = list_features,
                              .move_feature_count = FEATURES,
                              .move_features = describe};

static int plain_rating(bg_move move) {
    uint32_t features[2 * BG_MAX_MOVE_FEATURES];
    const size_t count = describe(&(lottery){.is_rated = true}, &move, 1, features);
    int rating = 0;
    for (size_t unit = 0; unit < 32; unit++) {
        int sum = 0;
        for (size_t i = 0; i < count; i++) {
            const uint8_t *bytes =
                rows + 2 * (32 * (size_t)(features[i] & ~BG_FEATURE_GROUP) + unit);
            sum += bytes[0] | bytes[1] << 8;
        }
        const int active = (int16_t)sum > 0 ? (int16_t)sum : 0;
        rating += unit % 2 ? -active : active;
    }
    return rating;
}

static bg_network *sample_network(int weight_range) {
    const sample_shape shape = {"lottery", 2, 32, 100, false, weight_range, HEAD, FEATURES};
    const size_t size = write_sample_network(file, shape);
    rows = file + size - 8 - POLICY_BYTES;
    bg_network *network = NULL;
    assert_ok(bg_network_load_memory(file, size, NULL, &network, NULL));
    return network;
}

static void search(const bg_game *game, const bg_network *network, lottery *l, uint32_t without) {
    const bg_searcher_options with = {.size = sizeof with, .table_bytes = 1, .network = network};
    const bg_search_options options = {.size = sizeof options, .depth = 1, .without = without};
    bg_searcher *searcher = NULL;
    bg_search_result result = BG_INIT(bg_search_result);
    assert_ok(bg_searcher_create(game, &with, &searcher, NULL));
    assert_ok(bg_searcher_set_parameters(searcher, "policy_weight=1", NULL));
    assert_ok(bg_search(searcher, l, &options, &result, NULL));
    assert_int_equal(l->tries, MOVES);
    bg_searcher_destroy(searcher);
}

static void assert_policy_orders(bg_network *network) {
    lottery l = {.is_rated = true};
    search(&rules, network, &l, 0);
    for (size_t i = 1; i < MOVES; i++)
        assert_true(plain_rating(l.first_tries[i - 1]) >= plain_rating(l.first_tries[i]));
    assert_true(plain_rating(l.first_tries[0]) > plain_rating(l.first_tries[MOVES - 1]));
    bg_network_destroy(network);
}

TEST(moves_come_as_the_manual_rates_them) {
    assert_policy_orders(sample_network(100));
    assert_policy_orders(sample_network(INT16_MAX)); /* the sums wrap round */
}

TEST(a_saved_clone_keeps_its_policy) {
    bg_network *network = sample_network(100), *clone = NULL;
    assert_ok(bg_network_clone(network, &clone));
    bg_network_destroy(network);
    assert_ok(bg_network_save(clone, "policy.bgn", NULL));
    bg_network_destroy(clone);
    assert_ok(bg_network_load_file("policy.bgn", NULL, &network, NULL));
    assert_policy_orders(network);
}

TEST(order_serves_where_the_policy_does_not) {
    bg_network *network = sample_network(100);
    lottery declined = {0}, undescribed = {.is_rated = true}, unordered = {.is_rated = true};
    search(&rules, network, &declined, 0);
    bg_game plain = rules;
    plain.move_features = NULL;
    search(&plain, network, &undescribed, 0);
    search(&rules, network, &unordered, BG_TECHNIQUE_QUIET_ORDER);
    for (bg_move i = 0; i < MOVES; i++) {
        assert_int_equal(declined.first_tries[i], MOVES - 1 - i);
        assert_int_equal(undescribed.first_tries[i], MOVES - 1 - i);
        assert_int_equal(unordered.first_tries[i], i);
    }
    bg_network_destroy(network);
}

TEST(a_policy_serves_only_its_own_features) {
    bg_network *network = sample_network(100);
    const bg_searcher_options with = {.size = sizeof with, .network = network};
    bg_game other = rules;
    other.move_feature_count++;
    bg_searcher *searcher = NULL;
    bg_error error;
    assert_status(bg_searcher_create(&other, &with, &searcher, &error), BG_ERROR_GAME);
    assert_contains(error.message, "500 features of moves, not 501");
    bg_network_destroy(network);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_come_as_the_manual_rates_them),
        cmocka_unit_test(a_saved_clone_keeps_its_policy),
        cmocka_unit_test(order_serves_where_the_policy_does_not),
        cmocka_unit_test(a_policy_serves_only_its_own_features),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
