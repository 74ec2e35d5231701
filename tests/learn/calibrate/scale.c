#include "learn/calibrate/scale.h"

#include "learn/calibrate/calibrate.h"

#include <math.h>

static scale knot_ratings(void) {
    scale s;
    for (int i = 0; i < KNOTS; i++)
        s.knots[i] = rating_of_knot(i);
    return s;
}

/* How far off a guess may well be. */
static const double doubt = 400;

static double interpolate(const int *from, const int *to, int count, double x) {
    if (x <= from[0])
        return to[0] + x - from[0];
    for (int i = 1; i < count; i++)
        if (x <= from[i])
            return to[i - 1] + (x - from[i - 1]) * (to[i] - to[i - 1]) / (from[i] - from[i - 1]);
    return to[count - 1] + x - from[count - 1];
}

scale scale_through(const int *ratings, const int *places, int count) {
    scale s;
    for (int i = 0; i < KNOTS; i++)
        s.knots[i] = (int)interpolate(ratings, places, count, rating_of_knot(i));
    for (int i = 1; i < KNOTS; i++) /* a knot must lie above the last */
        s.knots[i] = s.knots[i] > s.knots[i - 1] ? s.knots[i] : s.knots[i - 1] + 1;
    return s;
}

double on_ladder(const scale *s, double rating) {
    const scale ratings = knot_ratings();
    return interpolate(ratings.knots, s->knots, KNOTS, rating);
}

double as_rating(const scale *s, double place) {
    const scale ratings = knot_ratings();
    return interpolate(s->knots, ratings.knots, KNOTS, place);
}

double expected_score(const scale *s, const duel *game) {
    return 1 / (1 + pow(10, (on_ladder(s, game->rating) - game->place) / 400));
}

typedef struct evidence {
    const scale *guess;
    const duel *games;
    size_t count;
} evidence;

static double log_posterior(const int *knots, const void *data) {
    const evidence *e = data;
    scale s;
    double sum = 0;
    for (int i = 0; i < KNOTS; i++) {
        if (i > 0 && knots[i] <= knots[i - 1])
            return -HUGE_VAL;
        s.knots[i] = knots[i];
        sum -= pow((knots[i] - e->guess->knots[i]) / doubt, 2) / 2;
    }
    for (const duel *game = e->games; game < e->games + e->count; game++) {
        const double expected = expected_score(&s, game);
        sum += game->score * log(expected) + (1 - game->score) * log(1 - expected);
    }
    return sum;
}

scale fit_scale(const scale *guess, const duel *games, size_t count) {
    scale s = *guess;
    climb(s.knots, KNOTS, log_posterior, &(evidence){guess, games, count});
    return s;
}
