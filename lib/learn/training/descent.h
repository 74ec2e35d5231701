/* The arithmetic of fitting, which is compiled for each CPU path. */
#ifndef BG_LEARN_DESCENT_H
#define BG_LEARN_DESCENT_H

#include "network/network.h"

#include <bitgames/training.h>

/* A position to learn from. */
typedef struct sample {
    /* Either bg_terms, or in 16 bits: the mover's features, the other side's, and the mover's
     * groups. For a policy: the shared features, and the moves' groups, from the played one on. */
    const void *inputs;
    uint32_t counts[2];
    float given;  /* the part of the logit that is not being fitted */
    float target; /* the mover's chance */
} sample;

/* Writes each group after its length, and then a zero. The first feature starts a group. Returns
 * the end of what it wrote. */
static inline uint16_t *write_groups(const uint32_t *feature, const uint32_t *end, uint16_t *out) {
    for (uint16_t *length = out; feature < end; feature++) {
        if (*feature & BG_FEATURE_GROUP) {
            length = out++;
            *length = 0;
        }
        *out++ = (uint16_t)*feature;
        ++*length;
    }
    *out++ = 0;
    return out;
}

/* The weights lie as in a bg_network, with the output's bias at the end of an evaluation's. */
typedef struct model {
    float *weights;
    size_t count;
    network_shape shape; /* all zero for a sum of terms */
    bool is_policy;      /* it then has only the rows of its features */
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
