/* Elo, its interval and the SPRT, against another program and against simulated matches. */
#include "support/test.h"

static bool is_near(double a, double b, double tolerance) {
    return a > b - tolerance && a < b + tolerance;
}

static bg_match_result rated(const uint64_t pairs[5], double low, double high) {
    const bg_match_options options = {.size = sizeof options, .sprt_low = low, .sprt_high = high};
    bg_match_result result = BG_INIT(bg_match_result);
    memcpy(result.pairs, pairs, sizeof result.pairs);
    assert_int_equal(bg_match_rate(&result, &options), BG_OK);
    return result;
}

TEST(the_figures_are_those_of_fastchess) {
    /* What its pentanomial Elo and its logistic SPRT give for these counts. */
    static const struct {
        uint64_t pairs[5];
        double low, high, elo, margin, llr;
    } cases[] = {
        {{10, 40, 100, 60, 15}, 0, 10, 23.1968, 21.3071, 1.5185},
        {{120, 900, 2100, 1010, 130}, 0, 5, 5.3017, 4.3098, 2.8942},
        {{3, 2, 9, 0, 36}, 50, 200, 263.4165, 107.8735, 9.1482},
        {{0, 7, 30, 3, 0}, -10, 0, -17.3863, 26.4912, -0.6709},
        {{365, 16618, 36029, 16974, 390}, 0, 2, 1.0022, 0.9257, 0.0202},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const bg_match_result r = rated(cases[i].pairs, cases[i].low, cases[i].high);
        assert_true(is_near(r.elo, cases[i].elo, 0.001));
        assert_true(is_near((r.elo_high - r.elo_low) / 2, cases[i].margin, 0.001));
        assert_true(is_near(r.llr, cases[i].llr, 0.001));
    }
}

TEST(few_or_one_sided_games_give_finite_figures) {
    const bg_match_result none = rated((uint64_t[5]){0}, 0, 5);
    assert_true(none.score == 0.5 && none.elo_low == -1200 && none.elo_high == 1200);
    assert_true(none.llr == 0 && none.sprt == BG_SPRT_OPEN);
    const bg_match_result sweep = rated((uint64_t[5]){[4] = 10}, 0, 5);
    assert_true(sweep.elo == 1200 && sweep.sprt == BG_SPRT_OPEN);
    /* Ten sweeps in a row come once in a thousand times between equals, so they prove no more. */
    assert_true(sweep.elo_low > 0 && sweep.elo_low < 400);
    const bg_match_result level = rated((uint64_t[5]){[2] = 10}, 0, 0);
    assert_true(level.elo == 0 && level.elo_low < -20 && level.elo_high > 20);

    bg_match_result result = BG_INIT(bg_match_result);
    const bg_match_options falling = {.size = sizeof falling, .sprt_low = 5};
    assert_status(bg_match_rate(&result, &falling), BG_ERROR_ARGUMENT);
}

/* Openings favour one side, so the games of a pair are not independent. `lead` is in thousandths
 * of the score. */
static size_t simulate_pair(uint64_t *random, size_t lead) {
    const size_t bias = test_random_below(random, 250);
    size_t half_points = 0;
    for (int game = 0; game < 2; game++) {
        const size_t luck = test_random_below(random, 1000) + lead + (game ? 2 * bias : 0);
        half_points += (size_t)(luck >= 350 + bias) + (luck >= 650 + bias);
    }
    return half_points;
}

enum {
    TRIALS = 600,
    LEAD = 80 /* a score of 0.58 */
};

static const double lead_elo = 56.07;

static int count_verdicts(size_t lead, bg_sprt verdict) {
    uint64_t random = lead;
    int count = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        bg_match_result r = {0};
        while (r.sprt == BG_SPRT_OPEN) {
            r.pairs[simulate_pair(&random, lead)]++;
            r = rated(r.pairs, 0, lead_elo);
        }
        count += r.sprt == verdict;
    }
    return count;
}

/* Each range is the promised share, give or take three standard deviations. */
TEST(the_sprt_errs_once_in_twenty_either_way) {
    assert_in_range(count_verdicts(0, BG_SPRT_PASSED), 14, 46);
    assert_in_range(count_verdicts(LEAD, BG_SPRT_FAILED), 14, 46);
}

TEST(the_interval_misses_once_in_twenty) {
    uint64_t random = 0;
    int misses = 0;
    for (int trial = 0; trial < 4 * TRIALS; trial++) {
        uint64_t pairs[5] = {0};
        for (int i = 0; i < 100; i++)
            pairs[simulate_pair(&random, LEAD)]++;
        const bg_match_result r = rated(pairs, 0, 0);
        misses += lead_elo < r.elo_low || lead_elo > r.elo_high;
    }
    assert_in_range(misses, 88, 152);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_figures_are_those_of_fastchess),
        cmocka_unit_test(few_or_one_sided_games_give_finite_figures),
        cmocka_unit_test(the_sprt_errs_once_in_twenty_either_way),
        cmocka_unit_test(the_interval_misses_once_in_twenty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
