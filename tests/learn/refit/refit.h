/* The hand-written evaluations as sums of terms, for bg_fit_weights(). */
#ifndef REFIT_H
#define REFIT_H

#include <bitgames/training.h>

#include <stdio.h>

typedef struct handwork {
    size_t count; /* of weights */
    /* Stores those that the library was built with. */
    void (*read)(double *weights);
    /* Writes the source file that holds them. */
    void (*write)(FILE *file, const double *weights);
    size_t (*evaluation)(const void *state, bg_move move, bg_term *terms);
    size_t (*order)(const void *state, bg_move move, bg_term *terms); /* or NULL */
} handwork;

extern const handwork chess_handwork, gomoku_handwork;

#define WEIGHTS_HEADING                                                                            \
    "/* Written by tests/learn/refit, from the engine's games against itself. */\n"

#endif
