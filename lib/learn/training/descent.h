/* The arithmetic of fitting, which is compiled for each CPU path. */
#ifndef BG_LEARN_DESCENT_H
#define BG_LEARN_DESCENT_H

#include "network/network.h"

#include <bitgames/training.h>

/* A position to learn from. */
typedef struct sample {
    /* Either bg_terms, or in 16 bits: the mover's features, the other side's, each of the mover's
     * groups after its length, and a zero. */
    const void *inputs;
    uint32_t counts[2];
    float given;  /* the part of the logit that is not being fitted */
    float target; /* the mover's chance */
} sample;

/* A network's weights lie as in a bg_network, with the output's bias at the end. */
typedef struct model {
    float *weights;
    size_t count;
    network_shape shape; /* all zero for a sum of terms */
    float largest_weight;
} model;

/* Adam's running means of each weight's gradient and its square, and the size of the next step. */
typedef struct adam {
    float *mean, *square;
    float rate, decay;
} adam;

typedef struct descent {
    /* Adds to `gradient`, and returns the sum of the squared errors. */
    float (*add_gradients)(const model *m, const sample *samples, size_t count, float *gradient);
    /* Moves a range of weights by the sum of several gradients, and clears those. */
    void (*step)(const model *m, const adam *a, float *const *gradients, size_t gradient_count,
                 size_t begin, size_t end);
} descent;

BG_DECLARE_PATHS(const descent, bg_descent);

#define ADAM_SQUARE_MEMORY 0.999F

#endif
