/* Updating accumulators and scoring them. Compiled once for each CPU path. */
#include "network/lanes.h"
#include "network/network.h"

#include <assert.h>

enum {
    PLUS = 1,
    MINUS = UINT16_MAX,
    /* Both sides' sums must fit the registers, of which AVX-512 has twice as many. */
    WIDEST_TILE = BG_VECTOR_BYTES == 64   ? 8 * LANES
                  : BG_VECTOR_BYTES == 32 ? 4 * LANES
                                          : HIDDEN_STEP
};

typedef struct scoring {
    const uint32_t *fresh;
    const lanes *groups; /* their totals, with each side's beside the other's; or NULL */
    lanes *units;        /* for the head: the mover's, and then the other side's */
    wide_lanes totals[2];
} scoring;

/* Some units of both sides. `width` is a constant, so the sums stay in registers while all the
 * changes are applied, and while they are scored if that is wanted. */
typedef struct tile {
    const bg_network *network;
    size_t hidden, first, width;
    lanes sums[2][WIDEST_TILE / LANES];
} tile;

static inline const lanes *row_of(const tile *t, size_t row) {
    return lanes_at(t->network->weights + t->first + row * t->hidden);
}

BG_INLINE void add_row(tile *t, size_t side, size_t feature, uint16_t sign) {
    assert(feature < t->network->shape.features);
    const lanes *row = row_of(t, feature);
    BG_UNROLL
    for (size_t i = 0; i < t->width / LANES; i++)
        t->sums[side][i] += (lanes)(row[i] * sign);
}

BG_INLINE void update_side(tile *t, size_t side, update u) {
    BG_UNROLL
    for (size_t i = 0; i < t->width / LANES; i++)
        t->sums[side][i] = lanes_at(u.before + t->first)[i];
    for (const uint32_t *change = u.changes; change < u.changes_end; change++) {
        const size_t feature = *change & ~BG_FEATURE_REMOVED;
        if (t->width == HIDDEN_STEP) /* so few products cost less than a mispredicted branch */
            add_row(t, side, feature, *change & BG_FEATURE_REMOVED ? MINUS : PLUS);
        else if (*change & BG_FEATURE_REMOVED)
            add_row(t, side, feature, MINUS);
        else
            add_row(t, side, feature, PLUS);
    }
    BG_UNROLL
    for (size_t i = 0; i < t->width / LANES; i++)
        ((lanes *)(void *)(u.after + t->first))[i] = t->sums[side][i];
}

BG_INLINE void add_fresh_row(tile *t, size_t feature) {
    add_row(t, 0, feature, PLUS);
    add_row(t, 1, feature ^ 1, PLUS);
}

/* For HIDDEN_STEP units from `first`. */
BG_INLINE void sum_groups(const bg_network *network, size_t hidden, size_t first,
                          const uint32_t *feature, const uint32_t *end, lanes *totals) {
    lanes sums[2 * HIDDEN_STEP / LANES] = {0};
    while (feature < end) {
        tile group = {.network = network, .hidden = hidden, .first = first, .width = HIDDEN_STEP};
        add_fresh_row(&group, *feature++ & ~BG_FEATURE_GROUP);
        while (!(*feature & BG_FEATURE_GROUP))
            add_fresh_row(&group, *feature++);
        BG_UNROLL
        for (size_t i = 0; i < BG_COUNT(sums); i++)
            sums[i] += rectified(group.sums[i % 2][i / 2]);
    }
    BG_UNROLL
    for (size_t i = 0; i < BG_COUNT(sums); i++)
        totals[2 * first / LANES + i] = sums[i];
}

/* Apart from the tiles, which have no registers to spare. */
static BG_NOINLINE const lanes *sum_all_groups(const bg_network *network, const uint32_t *feature,
                                               const uint32_t *end, lanes *totals) {
    const size_t hidden = network->shape.hidden;
    if (hidden == HIDDEN_STEP)
        sum_groups(network, HIDDEN_STEP, 0, feature, end, totals);
    else
        for (size_t first = 0; first < hidden; first += HIDDEN_STEP)
            sum_groups(network, hidden, first, feature, end, totals);
    return totals;
}

BG_INLINE void score_tile(tile *t, scoring *s) {
    for (const uint32_t *feature = s->fresh; !(*feature & BG_FEATURE_GROUP); feature++)
        add_fresh_row(t, *feature);
    if (s->groups) {
        BG_UNROLL
        for (size_t i = 0; i < 2 * t->width / LANES; i++)
            t->sums[i % 2][i / 2] += s->groups[2 * t->first / LANES + i];
    }
    BG_UNROLL
    for (size_t side = 0; side < 2; side++) {
        const lanes *output_weights = row_of(t, t->network->shape.features + 1 + side);
        lanes *units = s->units + (side * t->hidden + t->first) / LANES;
        BG_UNROLL
        for (size_t i = 0; i < t->width / LANES; i++) {
            units[i] = clipped(t->sums[side][i]);
            s->totals[side] = add_squares(s->totals[side], units[i], output_weights[i]);
        }
    }
}

BG_INLINE void update_tile(const bg_network *network, const update sides[2], size_t hidden,
                           size_t first, size_t width, scoring *s) {
    tile t = {.network = network, .hidden = hidden, .first = first, .width = width};
    update_side(&t, 0, sides[0]);
    update_side(&t, 1, sides[1]);
    if (s)
        score_tile(&t, s);
}

/* The tile of this width, if wider ones leave room for one. */
BG_INLINE void update_odd_tile(const bg_network *network, const update sides[2], size_t width,
                               scoring *s) {
    const size_t hidden = network->shape.hidden;
    if (width >= HIDDEN_STEP && hidden & width)
        update_tile(network, sides, hidden, hidden - hidden % (2 * width), width, s);
}

BG_INLINE void update_tiles(const bg_network *network, const update sides[2], scoring *s) {
    const size_t hidden = network->shape.hidden;
    if (hidden == HIDDEN_STEP) { /* there, finding a row costs as much as adding it */
        update_tile(network, sides, HIDDEN_STEP, 0, HIDDEN_STEP, s);
        return;
    }
    for (size_t first = 0; first + WIDEST_TILE <= hidden; first += WIDEST_TILE)
        update_tile(network, sides, hidden, first, WIDEST_TILE, s);
    update_odd_tile(network, sides, WIDEST_TILE / 2, s);
    update_odd_tile(network, sides, WIDEST_TILE / 4, s);
    update_odd_tile(network, sides, WIDEST_TILE / 8, s);
}

static void apply(const bg_network *network, const update sides[2]) {
    update_tiles(network, sides, NULL);
}

/* On the scale of the output's own sum. */
static BG_NOINLINE int64_t score_head(const bg_network *network, const lanes *units) {
    const network_shape *shape = &network->shape;
    const size_t width = 2 * shape->hidden / LANES;
    const lanes *rows = lanes_at(network->weights + first_head_weight(shape));
    const int16_t *biases = network->weights + first_head_bias(shape);
    const int16_t *output_weights = network->weights + first_head_output(shape);
    int64_t total = 0;
    for (size_t first = 0; first < shape->head; first += HEAD_STEP) {
        wide_lanes sums[HEAD_STEP] = {0};
        for (size_t i = 0; i < width; i++) {
            BG_UNROLL
            for (size_t n = 0; n < HEAD_STEP; n++)
                sums[n] = add_products(sums[n], units[i], rows[(first + n) * width + i]);
        }
        BG_UNROLL
        for (size_t n = 0; n < HEAD_STEP; n++) {
            const int sum = biases[first + n] * HIDDEN_ONE + (int)total_of(sums[n]);
            const int unit = bg_clamp(sum, 0, HIDDEN_ONE * HEAD_ONE) / HEAD_ONE;
            total += (int64_t)unit * unit * output_weights[first + n];
        }
    }
    return total / (HEAD_ONE / OUTPUT_ONE);
}

static int apply_and_score(const bg_network *network, const update sides[2], const uint32_t *fresh,
                           size_t fresh_count) {
    lanes totals[2 * MOST_HIDDEN / LANES], units[2 * MOST_HIDDEN / LANES];
    const uint32_t *grouped = fresh, *end = fresh + fresh_count;
    while (!(*grouped & BG_FEATURE_GROUP))
        grouped++;
    scoring s = {.fresh = fresh,
                 .groups = grouped < end ? sum_all_groups(network, grouped, end, totals) : NULL,
                 .units = units};
    update_tiles(network, sides, &s);
    int64_t score =
        (int64_t)network->output_bias * HIDDEN_ONE + total_of(s.totals[0]) + total_of(s.totals[1]);
    if (network->shape.head)
        score += score_head(network, units);
    return (int)(score * network->shape.scale / (HIDDEN_ONE * HIDDEN_ONE * OUTPUT_ONE));
}

typedef struct policy_sums {
    lanes of[POLICY_UNITS / LANES];
} policy_sums;

/* Adds the features up to the next group, and returns its start. */
BG_INLINE const uint32_t *add_policy_rows(policy_sums *sums, const int16_t *rows,
                                          const uint32_t *feature) {
    for (; !(*feature & BG_FEATURE_GROUP); feature++) {
        BG_UNROLL
        for (size_t i = 0; i < BG_COUNT(sums->of); i++)
            sums->of[i] += lanes_at(rows + (size_t)*feature * POLICY_UNITS)[i];
    }
    return feature;
}

static void rate(const bg_network *network, const uint32_t *feature, size_t count,
                 int32_t *logits) {
    _Alignas(64) static const int16_t signs[POLICY_UNITS] = POLICY_SIGNS;
    const int16_t *rows = network->weights + first_policy_weight(&network->shape);
    policy_sums shared = {0};
    feature = add_policy_rows(&shared, rows, feature);
    for (size_t n = 0; n < count; n++) {
        const lanes *first = lanes_at(rows + (size_t)(*feature & ~BG_FEATURE_GROUP) * POLICY_UNITS);
        policy_sums sums = shared;
        feature = add_policy_rows(&sums, rows, feature + 1);
        wide_lanes total = {0};
        BG_UNROLL
        for (size_t i = 0; i < BG_COUNT(sums.of); i++)
            total =
                add_products(total, rectified((lanes)(sums.of[i] + first[i])), lanes_at(signs)[i]);
        logits[n] = (int32_t)total_of(total);
    }
}

const inference BG_ON_PATH(bg_inference) = {apply, apply_and_score, rate};
