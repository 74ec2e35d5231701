/* The curve from a score to the chances of a win, a draw and a loss. */
#ifndef CALIBRATE_CURVE_H
#define CALIBRATE_CURVE_H

#include <stddef.h>

/* A position of a game, for the side to move. */
typedef struct sample {
    double score; /* in hundredths of the game's `unit` */
    int phase;
    int half_points; /* at the end */
} sample;

typedef struct samples {
    sample *list;
    size_t count;
} samples;

enum {
    ODDS_SCALE,
    DRAW_RATE,
    LATE_DRAW_RATE,
    CURVE_VALUES
};

/* Stores the chance of each number of half points. */
void predict(const int curve[CURVE_VALUES], const sample *position, double chances[3]);

/* Finds the curve that makes the results likeliest. */
void fit_samples(const samples *positions, int curve[CURVE_VALUES]);

#endif
