/* The fits must find again the numbers that made their data. */
#include "learn/calibrate/curve.h"
#include "learn/calibrate/scale.h"
#include "support/test.h"

#include <math.h>

static double random_share(uint64_t *seed) {
    return (double)test_random_below(seed, 1000000) / 1000000;
}

TEST(the_curve_is_found_again) {
    static const int truth[CURVE_VALUES] = {140, 25, 85};
    static sample list[6000];
    uint64_t seed = 1;
    for (sample *s = list; s < list + COUNT(list); s++) {
        *s = (sample){800 * random_share(&seed) - 400, (int)test_random_below(&seed, 101), 0};
        double chances[3];
        predict(truth, s, chances);
        const double luck = random_share(&seed);
        s->half_points = (luck >= chances[0]) + (luck >= chances[0] + chances[1]);
    }
    int curve[CURVE_VALUES];
    fit_samples(&(samples){list, COUNT(list)}, curve);
    assert_in_range(curve[ODDS_SCALE], 130, 150);
    assert_in_range(curve[DRAW_RATE], 21, 29);
    assert_in_range(curve[LATE_DRAW_RATE], 80, 90);
}

TEST(the_curve_is_davidsons) {
    double even[3], ahead[3];
    predict((int[]){100, 20, 20}, &(sample){0, 0, 0}, even);
    predict((int[]){100, 20, 20}, &(sample){150, 0, 0}, ahead);
    assert_true(fabs(even[1] - 0.2) < 1e-9 && fabs(even[0] - 0.4) < 1e-9);
    assert_true(fabs(ahead[1] / sqrt(ahead[0] * ahead[2]) - 0.5) < 1e-6);
    assert_true(fabs(ahead[2] + ahead[1] / 2 - 1 / (1 + exp(-1.5))) < 1e-9);
}

TEST(the_scale_is_found_again_from_a_bad_guess) {
    const scale truth = {{1000, 1250, 1450, 1900, 2100, 2200, 2400}};
    const scale guess = {{1350, 1525, 1700, 1875, 2150, 2425, 2700}};
    static duel games[7000];
    uint64_t seed = 1;
    for (duel *game = games; game < games + COUNT(games); game++) {
        game->rating = LOWEST_RATING + (int)test_random_below(&seed, 1051);
        game->place = (int)on_ladder(&guess, game->rating);
        const double lead = game->place - on_ladder(&truth, game->rating);
        game->score = random_share(&seed) < 1 / (1 + pow(10, -lead / 400));
    }
    const scale found = fit_scale(&guess, games, COUNT(games));
    for (size_t i = 0; i < KNOTS; i++)
        assert_in_range(found.knots[i], truth.knots[i] - 50, truth.knots[i] + 50);
}

TEST(a_scale_is_straight_between_its_knots_and_beyond) {
    const scale s = {{1000, 1350, 1700, 2050, 2150, 2250, 2400}};
    assert_true(on_ladder(&s, 1450) == 1200 && as_rating(&s, 1200) == 1450);
    assert_int_equal(scale_through((int[]){1350, 2000}, (int[]){0, 1300}, 2).knots[3], 1050);
    assert_true(as_rating(&s, 250) == 600 && as_rating(&s, 2500) == 2500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_curve_is_found_again),
        cmocka_unit_test(the_curve_is_davidsons),
        cmocka_unit_test(the_scale_is_found_again_from_a_bad_guess),
        cmocka_unit_test(a_scale_is_straight_between_its_knots_and_beyond),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
