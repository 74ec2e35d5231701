/* Updating accumulators and scoring them. Compiled once for each CPU path. */
#include "network/lanes.h"
#include "network/network.h"

#include <bitgames/game.h>

#include <assert.h>

enum {
    WIDEST_TILE = 8 * LANES > HIDDEN_STEP ? 8 * LANES : HIDDEN_STEP
};

/* `width` is a constant, so the sums stay in registers while all the changes are applied. */
BG_INLINE void update_tile(const bg_network *network, const int16_t *before, int16_t *after,
                           const uint32_t *changes, size_t count, size_t first, size_t width) {
    lanes sums[WIDEST_TILE / LANES];
    BG_UNROLL
    for (size_t i = 0; i < width / LANES; i++)
        sums[i] = lanes_at(before + first)[i];
    for (size_t n = 0; n < count; n++) {
        size_t feature = changes[n] & ~BG_FEATURE_REMOVED;
        assert(feature < network->shape.features);
        const lanes *row = lanes_at(network->weights + feature * network->shape.hidden + first);
        if (changes[n] & BG_FEATURE_REMOVED) {
            BG_UNROLL
            for (size_t i = 0; i < width / LANES; i++)
                sums[i] -= row[i];
        } else {
            BG_UNROLL
            for (size_t i = 0; i < width / LANES; i++)
                sums[i] += row[i];
        }
    }
    BG_UNROLL
    for (size_t i = 0; i < width / LANES; i++)
        ((lanes *)(void *)(after + first))[i] = sums[i];
}

static void update(const bg_network *network, const int16_t *before, int16_t *after,
                   const uint32_t *changes, size_t count) {
    const size_t hidden = network->shape.hidden;
    size_t first = 0;
    for (; first + WIDEST_TILE <= hidden; first += WIDEST_TILE)
        update_tile(network, before, after, changes, count, first, WIDEST_TILE);
    for (; first + 2 * HIDDEN_STEP <= hidden && 2 * HIDDEN_STEP < WIDEST_TILE;
         first += 2 * HIDDEN_STEP)
        update_tile(network, before, after, changes, count, first, 2 * HIDDEN_STEP);
    for (; first < hidden; first += HIDDEN_STEP)
        update_tile(network, before, after, changes, count, first, HIDDEN_STEP);
}

/* Each product is below 2^23, so this many units of both sides cannot overflow 32 bits. */
enum {
    UNITS_A_SUM = 128
};

static int score(const bg_network *network, const int16_t *mover, const int16_t *other) {
    const size_t hidden = network->shape.hidden;
    const int16_t *weights = network->weights + first_output_weight(&network->shape);
    int64_t total = (int64_t)network->output_bias * HIDDEN_ONE;
    for (size_t first = 0; first < hidden; first += UNITS_A_SUM) {
        size_t end = first + UNITS_A_SUM < hidden ? first + UNITS_A_SUM : hidden;
        wide_lanes sums = {0};
        for (size_t i = first; i < end; i += LANES) {
            sums = add_activations(sums, mover + i, weights + i);
            sums = add_activations(sums, other + i, weights + hidden + i);
        }
        total += total_of(sums);
    }
    return (int)(total * network->shape.scale / (HIDDEN_ONE * HIDDEN_ONE * OUTPUT_ONE));
}

const inference BG_ON_PATH(bg_inference) = {update, score};
