/* Updating accumulators and scoring them. Compiled once for each CPU path. */
#include "network/lanes.h"
#include "network/network.h"

#include <bitgames/game.h>

#include <assert.h>

enum {
    WIDEST_TILE = 8 * LANES > HIDDEN_STEP ? 8 * LANES : HIDDEN_STEP
};

/* One side's part of the score. */
typedef struct scoring {
    const uint32_t *fresh, *fresh_end;
    bool is_opponent;
    wide_lanes total;
} scoring;

static inline const lanes *row_of(const bg_network *network, size_t row, size_t first) {
    return lanes_at(network->weights + row * network->shape.hidden + first);
}

BG_INLINE void score_tile(const bg_network *network, lanes *sums, size_t first, size_t width,
                          scoring *s) {
    for (const uint32_t *feature = s->fresh; feature < s->fresh_end; feature++) {
        assert(*feature < network->shape.features);
        const lanes *row = row_of(network, *feature ^ s->is_opponent, first);
        BG_UNROLL
        for (size_t i = 0; i < width / LANES; i++)
            sums[i] += row[i];
    }
    const lanes *output_weights =
        row_of(network, network->shape.features + 1 + s->is_opponent, first);
    BG_UNROLL
    for (size_t i = 0; i < width / LANES; i++)
        s->total = add_activations(s->total, sums[i], output_weights[i]);
}

/* `width` is a constant, so the sums stay in registers while all the changes are applied, and while
 * they are scored if that is wanted. */
BG_INLINE void update_tile(const bg_network *network, update side, size_t first, size_t width,
                           scoring *s) {
    lanes sums[WIDEST_TILE / LANES];
    BG_UNROLL
    for (size_t i = 0; i < width / LANES; i++)
        sums[i] = lanes_at(side.before + first)[i];
    for (const uint32_t *change = side.changes; change < side.changes_end; change++) {
        size_t feature = *change & ~BG_FEATURE_REMOVED;
        assert(feature < network->shape.features);
        const lanes *row = row_of(network, feature, first);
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
    for (size_t i = 0; i < width / LANES; i++)
        ((lanes *)(void *)(side.after + first))[i] = sums[i];
    if (s)
        score_tile(network, sums, first, width, s);
}

BG_INLINE void update_side(const bg_network *network, update side, scoring *s) {
    const size_t hidden = network->shape.hidden;
    size_t first = 0;
    for (; first + WIDEST_TILE <= hidden; first += WIDEST_TILE)
        update_tile(network, side, first, WIDEST_TILE, s);
    BG_UNROLL
    for (size_t width = WIDEST_TILE / 2; width >= HIDDEN_STEP; width /= 2) {
        if (hidden & width)
            update_tile(network, side, first, width, s);
        first += hidden & width;
    }
}

static void apply(const bg_network *network, const update sides[2]) {
    for (size_t side = 0; side < 2; side++)
        update_side(network, sides[side], NULL);
}

static int apply_and_score(const bg_network *network, const update sides[2], const uint32_t *fresh,
                           size_t fresh_count) {
    int64_t score = (int64_t)network->output_bias * HIDDEN_ONE;
    for (size_t side = 0; side < 2; side++) {
        scoring s = {.fresh = fresh, .fresh_end = fresh + fresh_count, .is_opponent = side};
        update_side(network, sides[side], &s);
        score += total_of(s.total);
    }
    return (int)(score * network->shape.scale / (HIDDEN_ONE * HIDDEN_ONE * OUTPUT_ONE));
}

const inference BG_ON_PATH(bg_inference) = {apply, apply_and_score};
