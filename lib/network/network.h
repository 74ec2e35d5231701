/* A network: features -> 2 x hidden -> 1, with a squared clipped ReLU between.
 *
 * Each side's features are summed into an accumulator by the same weights. The output layer sees
 * the mover's accumulator first, and gives the logit of the mover's chance. A head, if there is
 * one, is a further layer between the two, which adds to that logit.
 *
 * A policy, if there is one, rates moves: their features -> POLICY_UNITS -> 1. A plain ReLU passes
 * any scale on, so its output needs no weights: the even units add, and the odd ones subtract. */
#ifndef BG_NETWORK_NETWORK_H
#define BG_NETWORK_NETWORK_H

#include "base/cpu.h"

#include <bitgames/game.h>

enum {
    FEATURE_SET_CAPACITY = 64,
    MOST_FEATURES = 1 << 16,
    HIDDEN_STEP = 32, /* the number of hidden units is a multiple of this */
    MOST_HIDDEN = 1024,
    HEAD_STEP = 4,
    LARGEST_HEAD = 64,
    MOST_MOVE_FEATURES = UINT16_MAX,
    POLICY_UNITS = HIDDEN_STEP,
    MOVE_BATCH = 128, /* the most moves that are described at once */
    BATCH_FEATURES = (MOVE_BATCH + 1) * BG_MAX_MOVE_FEATURES,
    FINE_SCALE = 100, /* a game with a smaller one would round a network's scores too much */
    LARGEST_SCALE = 10000,
    /* What stands for 1 in each layer's integers. */
    HIDDEN_ONE = 255,
    OUTPUT_ONE = 64,
    HEAD_ONE = 1024,
    LARGEST_OUTPUT_WEIGHT = 127, /* so that its product with an activation fits 16 bits */
    LARGEST_HEAD_WEIGHT = 2047   /* so that the sum of a unit of the head fits 32 bits */
};

#define EIGHT_SIGNS 1, -1, 1, -1, 1, -1, 1, -1
#define POLICY_SIGNS                                                                               \
    { EIGHT_SIGNS, EIGHT_SIGNS, EIGHT_SIGNS, EIGHT_SIGNS }

typedef struct network_shape {
    char feature_set[FEATURE_SET_CAPACITY];
    size_t features, hidden, head;
    size_t move_features; /* 0 without a policy */
    int scale;            /* the score of a logit of 1 */
    bool corrects;        /* the output is added to the game's own evaluation */
} network_shape;

/* One side's accumulator becomes `before` plus some features' weights, less those marked
 * BG_FEATURE_REMOVED. Accumulators are aligned to a cache line. */
typedef struct update {
    const int16_t *before;
    int16_t *after;
    const uint32_t *changes, *changes_end;
} update;

/* The operations that are compiled for each CPU path. */
typedef struct inference {
    void (*apply)(const bg_network *network, const update sides[2]);
    /* The same, and scores the sums while they are in registers. The mover's come first. Its fresh
     * features count for the score, but stay out of the accumulators. At their end stands one more
     * BG_FEATURE_GROUP, which saves the loops a test. */
    int (*apply_and_score)(const bg_network *network, const update sides[2], const uint32_t *fresh,
                           size_t fresh_count);
    /* The policy's logits of `count` moves, times HIDDEN_ONE. Their features end alike. */
    void (*rate)(const bg_network *network, const uint32_t *features, size_t count,
                 int32_t *logits);
} inference;

BG_DECLARE_PATHS(const inference, bg_inference);

struct bg_network {
    network_shape shape;
    const inference *path;
    bg_allocator allocator;
    int32_t output_bias; /* with HIDDEN_ONE * OUTPUT_ONE for 1 */
    /* Rows of `hidden`: one for each feature, the biases, and one for each side into the output
     * and into each unit of the head. Then the head's biases, and its weights into the output.
     * From the next whole row on, one of POLICY_UNITS for each feature of moves. */
    _Alignas(64) int16_t weights[];
};

static inline size_t first_bias(const network_shape *shape) {
    return shape->features * shape->hidden;
}

static inline size_t first_output_weight(const network_shape *shape) {
    return first_bias(shape) + shape->hidden;
}

static inline size_t first_head_weight(const network_shape *shape) {
    return first_output_weight(shape) + 2 * shape->hidden;
}

static inline size_t first_head_bias(const network_shape *shape) {
    return first_head_weight(shape) + 2 * shape->hidden * shape->head;
}

static inline size_t first_head_output(const network_shape *shape) {
    return first_head_bias(shape) + shape->head;
}

/* Of the evaluation. */
static inline size_t weight_count(const network_shape *shape) {
    return first_head_output(shape) + shape->head;
}

static inline size_t first_policy_weight(const network_shape *shape) {
    return (weight_count(shape) + POLICY_UNITS - 1) / POLICY_UNITS * POLICY_UNITS;
}

static inline size_t policy_weight_count(const network_shape *shape) {
    return shape->move_features * POLICY_UNITS;
}

/* `network` may be NULL. */
static inline bool uses_policy(const bg_game *game, const bg_network *network) {
    return game->move_features && network && network->shape.move_features;
}

bool bg_is_network_shape(const network_shape *shape);

/* The weights are left for the caller to fill. NULL if memory is short. */
bg_network *bg_allocate_network(const bg_allocator *allocator, const network_shape *shape);

#endif
