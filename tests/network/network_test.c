/* Network files, and inference against a plain reading of the manual. */
#include "games/breakthrough.h"
#include "games/kalah.h"
#include "network/sample.h"

static uint8_t file[1 << 20];

static int weight_at(size_t index) {
    const uint8_t *bytes = file + SAMPLE_HEADER + 2 * index;
    return (int16_t)(bytes[0] | bytes[1] << 8);
}

/* One unit's sum over a list that may end in groups. */
static int sum_of(sample_shape shape, size_t unit, const uint32_t *features, size_t count) {
    int sum = 0, pending = 0;
    while (count-- > 0) {
        pending += weight_at((features[count] & ~BG_FEATURE_GROUP) * shape.hidden + unit);
        if (features[count] & BG_FEATURE_GROUP) {
            sum += (int16_t)pending > 0 ? (int16_t)pending : 0;
            pending = 0;
        }
    }
    return sum + pending;
}

static int clip(int value) {
    return value < 0 ? 0 : value > 255 ? 255 : value;
}

static int64_t head_total(sample_shape shape, const int *units) {
    const size_t inputs = 2 * shape.hidden, rows = (shape.features + 3) * shape.hidden;
    const size_t biases = rows + shape.head * inputs;
    int64_t total = 0;
    for (size_t n = 0; n < shape.head; n++) {
        int sum = 255 * weight_at(biases + n);
        for (size_t i = 0; i < inputs; i++)
            sum += units[i] * weight_at(rows + n * inputs + i);
        const int64_t second = clip(sum / 1024);
        total += second * second * weight_at(biases + shape.head + n);
    }
    return total / 16;
}

static int plain_score(sample_shape shape, const bg_game *game, const void *state) {
    int64_t total = SAMPLE_BIAS * 255;
    int units[2 * 1024] = {0};
    for (size_t other = 0; other < 2; other++) {
        uint32_t features[2 * BG_MAX_ACTIVE_FEATURES];
        size_t count = game->features(state, !other, features);
        size_t fresh = game->fresh_features ? game->fresh_features(state, features + count) : 0;
        while (fresh-- > 0)
            features[count++] ^= (uint32_t)other;
        for (size_t unit = 0; unit < shape.hidden; unit++) {
            int sum = weight_at(shape.features * shape.hidden + unit) +
                      sum_of(shape, unit, features, count);
            const int clipped = units[other * shape.hidden + unit] = clip((int16_t)sum);
            total +=
                clipped * clipped * weight_at((shape.features + 1 + other) * shape.hidden + unit);
        }
    }
    total += head_total(shape, units);
    int score = (int)(total * shape.scale / (255 * 255 * 64));
    score += shape.corrects ? game->evaluate(state) : 0;
    return score < -20000 ? -20000 : score > 20000 ? 20000 : score;
}

static int plain_search(sample_shape shape, const bg_game *game, void *state, int depth) {
    if (depth == 0)
        return plain_score(shape, game, state);
    bg_move moves[BREAKTHROUGH_MAX_MOVES];
    int best = -BG_SCORE_WIN;
    for (size_t i = game->moves(state, moves); i-- > 0;) {
        int side = game->side_to_move ? game->side_to_move(state) : -1;
        game->make(state, moves[i]);
        bool again = game->side_to_move && game->side_to_move(state) == side;
        int score = (again ? 1 : -1) * plain_search(shape, game, state, depth - 1);
        game->undo(state, moves[i]);
        best = score > best ? score : best;
    }
    return best;
}

static bg_network *sample_network(sample_shape shape) {
    bg_network *network = NULL;
    assert_ok(
        bg_network_load_memory(file, write_sample_network(file, shape), NULL, &network, NULL));
    return network;
}

static bg_status search_with(const bg_network *network, const bg_game *game, void *state,
                             bg_search_options options, bg_search_result *result, bg_error *error) {
    bg_searcher_options with = {.size = sizeof with, .table_bytes = 1024, .network = network};
    bg_searcher *searcher = NULL;
    options.size = sizeof options;
    *result = (bg_search_result)BG_INIT(bg_search_result);
    bg_status status = bg_searcher_create(game, &with, &searcher, error);
    if (status == BG_OK)
        status = bg_search(searcher, state, &options, result, error);
    bg_searcher_destroy(searcher);
    return status;
}

static void assert_plain(sample_shape shape, const bg_game *game, void *state, int depth) {
    shape.feature_set = game->feature_set;
    shape.features = game->feature_count;
    bg_network *network = sample_network(shape);
    bg_search_options exact = {
        .mode = BG_SEARCH_EXACT, .depth = depth, .without = BG_TECHNIQUE_QUIESCENCE};
    bg_search_result result;
    assert_ok(search_with(network, game, state, exact, &result, NULL));
    assert_int_equal(result.score, plain_search(shape, game, state, depth));
    bg_network_destroy(network);
}

TEST(scores_are_as_documented_with_and_without_incremental_updates) {
    const sample_shape shapes[] = {
        {.hidden = 32, .scale = 200, .weight_range = 60},
        {.hidden = 480, .scale = 77, .weight_range = 40, .corrects = true},
        {.hidden = 1024, .scale = 10, .weight_range = 32767}, /* the sums wrap round */
    };
    bg_game afresh = breakthrough_rules;
    afresh.feature_changes = NULL;
    for (size_t i = 0; i < COUNT(shapes); i++) {
        breakthrough fight = {0x1C0000F0, 0x3800000F};
        assert_plain(shapes[i], &breakthrough_rules, &fight, i ? 2 : 3);
        assert_plain(shapes[i], &afresh, &fight, 1);
    }
    static kalah extra_turns;
    kalah_start(&extra_turns, 6, 4);
    assert_plain(shapes[0], &kalah_rules, &extra_turns, 3);
}

static size_t list_some_again(const void *state, uint32_t *features) {
    return breakthrough_rules.features(state, true, features) / 2;
}

TEST(fresh_features_count_too) {
    const sample_shape shape = {.hidden = 480, .scale = 200, .weight_range = 60};
    breakthrough fight = {0x1C0000F0, 0x3800000F};
    bg_game fresh = breakthrough_rules;
    fresh.fresh_features = list_some_again;
    assert_plain(shape, &fresh, &fight, 3);
    fresh.feature_changes = NULL;
    assert_plain(shape, &fresh, &fight, 2);
}

/* Two alone, and then groups of one, two, three and so on. */
static size_t list_groups(const void *state, uint32_t *features) {
    const size_t count = breakthrough_rules.features(state, true, features);
    for (size_t first = 2, length = 1; first < count; first += length++)
        features[first] += BG_FEATURE_GROUP;
    return count;
}

TEST(a_group_counts_only_where_its_sum_is_positive) {
    const sample_shape shapes[] = {{.hidden = 32, .scale = 200, .weight_range = 60},
                                   {.hidden = 480, .scale = 200, .weight_range = 40},
                                   {.hidden = 64, .scale = 10, .weight_range = 32767}};
    bg_game grouped = breakthrough_rules;
    grouped.fresh_features = list_groups;
    breakthrough fight = {0x1C0000F0, 0x3800000F};
    for (size_t i = 0; i < COUNT(shapes); i++)
        assert_plain(shapes[i], &grouped, &fight, 2);
}

TEST(a_head_adds_to_the_output) {
    const sample_shape shapes[] = {{.hidden = 32, .scale = 200, .weight_range = 30, .head = 32},
                                   {.hidden = 480, .scale = 200, .weight_range = 4, .head = 4},
                                   {.hidden = 1024, .scale = 10, .weight_range = 900, .head = 64}};
    breakthrough fight = {0x1C0000F0, 0x3800000F};
    for (size_t i = 0; i < COUNT(shapes); i++)
        assert_plain(shapes[i], &breakthrough_rules, &fight, 2);
}

TEST(beside_a_network_the_narrowest_win_outscores_every_estimate) {
    static kalah game;
    kalah_start(&game, 3, 2);
    bg_network *network = sample_network((sample_shape){
        kalah_rules.feature_set, kalah_rules.feature_count, 32, 200, false, 60, 0, 0});
    bg_search_result margin, result;
    assert_ok(search_with(NULL, &kalah_rules, &game, (bg_search_options){.mode = BG_SEARCH_SOLVE},
                          &margin, NULL));
    assert_ok(
        search_with(network, &kalah_rules, &game, (bg_search_options){.depth = 40}, &result, NULL));
    assert_true(margin.score > 0);
    assert_int_equal(result.score, 20000 + margin.score);
    bg_network_destroy(network);
}

TEST(a_network_serves_only_its_own_features) {
    const sample_shape foreign[] = {{"reversi discs", 128, 32, 1, false, 1, 0, 0},
                                    {breakthrough_rules.feature_set, 127, 32, 1, false, 1, 0, 0}};
    for (size_t i = 0; i < COUNT(foreign); i++) {
        bg_network *network = sample_network(foreign[i]);
        breakthrough start = breakthrough_start;
        bg_search_result result;
        bg_error error;
        assert_status(search_with(network, &breakthrough_rules, &start,
                                  (bg_search_options){.depth = 1}, &result, &error),
                      BG_ERROR_GAME);
        assert_contains(error.message, foreign[i].feature_set);
        bg_network_destroy(network);
    }
}

/* From memory and from a file alike. */
static void assert_refused(const uint8_t *bytes, size_t size, bg_status status, const char *words) {
    bg_network *network = NULL;
    bg_error error;
    assert_status(bg_network_load_memory(bytes, size, NULL, &network, &error), status);
    assert_contains(error.message, words);
    FILE *copy = fopen("refused.bgn", "wb");
    assert_true(copy && fwrite(bytes, 1, size, copy) == size && fclose(copy) == 0);
    assert_status(bg_network_load_file("refused.bgn", NULL, &network, &error), status);
    assert_contains(error.message, words);
    assert_null(network);
}

static const uint8_t *sample_with(size_t at, size_t width, uint64_t number) {
    uint8_t *bytes = test_network_file();
    put_number(bytes + at, width, number);
    seal(bytes, TEST_NETWORK_BYTES);
    return bytes;
}

TEST(a_cut_foreign_damaged_or_newer_file_says_so) {
    const size_t size = TEST_NETWORK_BYTES;
    assert_refused(test_network_file(), 0, BG_ERROR_SYNTAX, "is empty");
    for (size_t cut = 1; cut < size; cut += 13)
        assert_refused(test_network_file(), cut, BG_ERROR_SYNTAX, "cut short");
    assert_refused(test_network_file(), size + 1, BG_ERROR_SYNTAX, "past its end");
    assert_refused((const uint8_t *)"1. e4 e5 *", 10, BG_ERROR_SYNTAX, "not a libbitgames network");
    assert_refused(sample_with(8, 4, 2), size, BG_ERROR_UNSUPPORTED, "format 2, which is newer");
    assert_refused(sample_with(16, 4, 33), size, BG_ERROR_SYNTAX, "damaged header");
    assert_refused(sample_with(18, 2, 5), size, BG_ERROR_SYNTAX, "damaged header");
    assert_refused(sample_with(18, 2, 68), size, BG_ERROR_SYNTAX, "damaged header");
    assert_refused(sample_with(size - 10, 2, 128), size, BG_ERROR_SYNTAX, "out of range");
    const size_t headed =
        write_sample_network(file, (sample_shape){"sample", 2, 32, 1, false, 1, 4, 0});
    put_number(file + headed - 10, 2, 2048);
    seal(file, headed);
    assert_refused(file, headed, BG_ERROR_SYNTAX, "out of range");
    uint8_t *flipped = test_network_file();
    flipped[200] ^= 1;
    assert_refused(flipped, size, BG_ERROR_SYNTAX, "checksum");
}

TEST(a_saved_clone_is_the_same_file) {
    bg_network *network = NULL, *clone = NULL;
    bg_error error;
    assert_ok(
        bg_network_load_memory(test_network_file(), TEST_NETWORK_BYTES, NULL, &network, NULL));
    assert_ok(bg_network_clone(network, &clone));
    bg_network_destroy(network);
    assert_status(bg_network_save(clone, "no/such/folder.bgn", &error), BG_ERROR_IO);
    assert_contains(error.message, "no such folder");
    assert_ok(bg_network_save(clone, "saved.bgn", NULL));
    bg_network_destroy(clone);
    FILE *saved = fopen("saved.bgn", "rb");
    assert_non_null(saved);
    assert_int_equal(fread(file, 1, sizeof file, saved), TEST_NETWORK_BYTES);
    fclose(saved);
    assert_memory_equal(file, test_network_file(), TEST_NETWORK_BYTES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scores_are_as_documented_with_and_without_incremental_updates),
        cmocka_unit_test(fresh_features_count_too),
        cmocka_unit_test(a_group_counts_only_where_its_sum_is_positive),
        cmocka_unit_test(a_head_adds_to_the_output),
        cmocka_unit_test(beside_a_network_the_narrowest_win_outscores_every_estimate),
        cmocka_unit_test(a_network_serves_only_its_own_features),
        cmocka_unit_test(a_cut_foreign_damaged_or_newer_file_says_so),
        cmocka_unit_test(a_saved_clone_is_the_same_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
