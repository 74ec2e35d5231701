/* Updating accumulators and scoring them. Compiled once for each CPU path. */
#include "network/lanes.h"
#include "network/network.h"

#include <bitgames/game.h>

#include <assert.h>

enum {
    WIDEST_TILE = 8 * LANES > HIDDEN_STEP ? 8 * LANES : HIDDEN_STEP
};

/* `width` is a constant, so the sums stay in registers while all the changes are applied. They
 * are weighed into `total` if there is one. */
BG_INLINE void update_tile(const bg_network *network, update side, size_t first, size_t width,
                           const int16_t *output_weights, wide_lanes *total) {
    lanes sums[WIDEST_TILE / LANES];
    BG_UNROLL
    for (size_t i = 0; i < width / LANES; i++)
        sums[i] = lanes_at(side.before + first)[i];
    for (const uint32_t *change = side.changes; change < side.changes_end; change++) {
        size_t feature = *change & ~BG_FEATURE_REMOVED;
        assert(feature < network->shape.features);
        const lanes *row = lanes_at(network->weights + feature * network->shape.hidden + first);
        if (width == HIDDEN_STEP) { /* so few products cost less than a mispredicted branch */
            const uint16_t sign = *change & BG_FEATURE_REMOVED ? UINT16_MAX : 1;
            BG_UNROLL
            for (size_t i = 0; i < width / LANES; i++)
                sums[i] += (lanes)(row[i] * sign);
        } else if (*change & BG_FEATURE_REMOVED) {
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
    for (size_t i = 0; i < width / LANES; i++) {
        ((lanes *)(void *)(side.after + first))[i] = sums[i];
        if (total)
            *total = add_activations(*total, sums[i], lanes_at(output_weights + first)[i]);
    }
}

BG_INLINE void update_side(const bg_network *network, update side, const int16_t *output_weights,
                           wide_lanes *total) {
    const size_t hidden = network->shape.hidden;
    size_t first = 0;
    for (; first + WIDEST_TILE <= hidden; first += WIDEST_TILE)
        update_tile(network, side, first, WIDEST_TILE, output_weights, total);
    BG_UNROLL
    for (size_t width = WIDEST_TILE / 2; width >= HIDDEN_STEP; width /= 2) {
        if (hidden & width)
            update_tile(network, side, first, width, output_weights, total);
        first += hidden & width;
    }
}

static void apply(const bg_network *network, const update sides[2]) {
    for (size_t side = 0; side < 2; side++)
        update_side(network, sides[side], NULL, NULL);
}

static int apply_and_score(const bg_network *network, const update sides[2]) {
    const int16_t *output_weights = network->weights + first_output_weight(&network->shape);
    int64_t score = (int64_t)network->output_bias * HIDDEN_ONE;
    for (size_t side = 0; side < 2; side++) {
        wide_lanes total = {0};
        update_side(network, sides[side], output_weights + side * network->shape.hidden, &total);
        score += total_of(total);
    }
    return (int)(score * network->shape.scale / (HIDDEN_ONE * HIDDEN_ONE * OUTPUT_ONE));
}

const inference BG_ON_PATH(bg_inference) = {apply, apply_and_score};
