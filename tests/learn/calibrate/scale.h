/* How a rival's ratings lie on the ladder of our levels. */
#ifndef CALIBRATE_SCALE_H
#define CALIBRATE_SCALE_H

#include <stddef.h>

enum {
    LOWEST_RATING = 1350,
    HIGHEST_RATING = 2400,
    KNOTS = 7 /* an odd number, so that games at each in turn give it both colours */
};

/* Evenly spaced from the lowest to the highest. */
static inline int rating_of_knot(int knot) {
    return LOWEST_RATING + (HIGHEST_RATING - LOWEST_RATING) * knot / (KNOTS - 1);
}

/* Where on the ladder the rival stands at each of those ratings. The scale is straight between
 * them, and beyond them a point of the ladder is a point of rating. */
typedef struct scale {
    int knots[KNOTS];
} scale;

/* The scale on which some ratings lie at some places. The places rise. */
scale scale_through(const int *ratings, const int *places, int count);

double on_ladder(const scale *s, double rating);
double as_rating(const scale *s, double place);

/* One game. */
typedef struct duel {
    int place;  /* ours, on the ladder */
    int rating; /* the rival's */
    double score;
} duel;

double expected_score(const scale *s, const duel *game);

/* The scale that makes the results likeliest. While they are few it stays near the `guess`. */
scale fit_scale(const scale *guess, const duel *games, size_t count);

#endif
