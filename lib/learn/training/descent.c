/* Gradients and Adam's steps. Compiled once for each CPU path. */
#include "learn/training/descent.h"

#include "base/math.h"
#include "network/network.h"

#if BG_VECTOR_BYTES
typedef float floats __attribute__((vector_size(BG_VECTOR_BYTES), may_alias));
#else
typedef float floats;
#endif

enum {
    LANES = sizeof(floats) / sizeof(float),
    TILE = 8, /* vectors that stay in registers while a list of features is gone through */
    SHORT_TILE = HIDDEN_STEP / LANES < TILE ? HIDDEN_STEP / LANES : TILE,
    LOOK_AHEAD = 4
};

/* One side's features, and the hidden units that they feed. */
typedef struct perspective {
    const uint16_t *features, *groups;
    size_t count;
    size_t side;
    floats units[MOST_HIDDEN / LANES];
} perspective;

static floats *row_of(float *weights, const model *m, size_t row) {
    return (floats *)(void *)(weights + row * m->hidden);
}

static size_t output_row(const model *m, const perspective *p) {
    return m->features + 1 + p->side;
}

static floats where_positive(floats test, floats x) {
#if BG_VECTOR_BYTES
    typedef int32_t masks __attribute__((vector_size(sizeof(floats))));
    return (floats)((masks)x & (test > 0));
#else
    return test > 0 ? x : 0;
#endif
}

static floats rectified(floats x) {
    return where_positive(x, x);
}

/* To between 0 and 1. */
static floats clip(floats x) {
    return 1 - rectified(1 - rectified(x));
}

/* A tile of the rows of some features, each xor `flip`. `width` is a constant. */
typedef struct rows {
    const uint16_t *features;
    size_t count, flip;
    size_t first, width;
} rows;

BG_INLINE void gather(const model *m, rows r, floats *sums) {
    for (size_t n = 0; n < r.count; n++) {
        const floats *row = row_of(m->weights, m, r.features[n] ^ r.flip) + r.first;
        BG_UNROLL
        for (size_t i = 0; i < r.width; i++)
            sums[i] += row[i];
    }
}

BG_INLINE void scatter(const model *m, rows r, const floats *slopes, float *gradient) {
    for (size_t n = 0; n < r.count; n++) {
        floats *row = row_of(gradient, m, r.features[n] ^ r.flip) + r.first;
        BG_UNROLL
        for (size_t i = 0; i < r.width; i++)
            row[i] += slopes[i];
    }
}

/* Returns the tile's part of the logit. */
BG_INLINE floats feed_tile(const model *m, perspective *p, size_t first, size_t width) {
    floats sums[TILE], logit = {0};
    BG_UNROLL
    for (size_t i = 0; i < width; i++)
        sums[i] = row_of(m->weights, m, m->features)[first + i];
    gather(m, (rows){p->features, p->count, 0, first, width}, sums);
    for (const uint16_t *length = p->groups; *length; length += 1 + *length) {
        floats group[TILE] = {0};
        gather(m, (rows){length + 1, *length, p->side, first, width}, group);
        BG_UNROLL
        for (size_t i = 0; i < width; i++)
            sums[i] += rectified(group[i]);
    }
    BG_UNROLL
    for (size_t i = 0; i < width; i++) {
        const floats unit = p->units[first + i] = clip(sums[i]);
        logit += unit * unit * row_of(m->weights, m, output_row(m, p))[first + i];
    }
    return logit;
}

static float feed_forward(const model *m, perspective *p) {
    union {
        floats all;
        float each[LANES];
    } logit = {0};
    size_t first = 0;
    for (; first + TILE <= m->hidden / LANES; first += TILE)
        logit.all += feed_tile(m, p, first, TILE);
    for (; first < m->hidden / LANES; first += SHORT_TILE)
        logit.all += feed_tile(m, p, first, SHORT_TILE);
    for (size_t i = 1; i < LANES; i++)
        logit.each[0] += logit.each[i];
    return logit.each[0];
}

BG_INLINE void propagate_tile(model m, const perspective *p, float slope, float *gradient,
                              size_t first, size_t width) {
    floats slopes[TILE];
    BG_UNROLL
    for (size_t i = 0; i < width; i++) {
        const floats unit = p->units[first + i];
        slopes[i] = 2 * slope * where_positive(1 - unit, unit) *
                    row_of(m.weights, &m, output_row(&m, p))[first + i];
        row_of(gradient, &m, output_row(&m, p))[first + i] += slope * unit * unit;
        row_of(gradient, &m, m.features)[first + i] += slopes[i];
    }
    scatter(&m, (rows){p->features, p->count, 0, first, width}, slopes, gradient);
    for (const uint16_t *length = p->groups; *length; length += 1 + *length) {
        const rows members = {length + 1, *length, p->side, first, width};
        floats group[TILE] = {0};
        gather(&m, members, group);
        BG_UNROLL
        for (size_t i = 0; i < width; i++)
            group[i] = where_positive(group[i], slopes[i]);
        scatter(&m, members, group, gradient);
    }
}

static void propagate_back(const model *m, const perspective *p, float slope, float *gradient) {
    size_t first = 0;
    for (; first + TILE <= m->hidden / LANES; first += TILE)
        propagate_tile(*m, p, slope, gradient, first, TILE);
    for (; first < m->hidden / LANES; first += SHORT_TILE)
        propagate_tile(*m, p, slope, gradient, first, SHORT_TILE);
}

/* Of the cross-entropy, by the logit. */
static float slope_at(const sample *s, float logit) {
    return (float)bg_sigmoid((double)(s->given + logit)) - s->target;
}

static float add_network_gradient(const model *m, const sample *s, float *gradient) {
    perspective sides[2];
    float logit = m->weights[m->count - 1];
    for (size_t side = 0; side < 2; side++) {
        sides[side].features = (const uint16_t *)s->inputs + side * s->counts[0];
        sides[side].groups = (const uint16_t *)s->inputs + s->counts[0] + s->counts[1];
        sides[side].side = side;
        sides[side].count = s->counts[side];
        logit += feed_forward(m, &sides[side]);
    }
    const float slope = slope_at(s, logit);
    gradient[m->count - 1] += slope;
    for (size_t side = 0; side < 2; side++)
        propagate_back(m, &sides[side], slope, gradient);
    return slope;
}

static float add_term_gradient(const model *m, const sample *s, float *gradient) {
    const bg_term *terms = s->inputs;
    float logit = 0;
    for (size_t i = 0; i < s->counts[0]; i++)
        logit += m->weights[terms[i].weight] * terms[i].amount;
    const float slope = slope_at(s, logit);
    for (size_t i = 0; i < s->counts[0]; i++)
        gradient[terms[i].weight] += slope * terms[i].amount;
    return slope;
}

static float add_gradients(const model *m, const sample *samples, size_t count, float *gradient) {
    float squares = 0;
    for (size_t i = 0; i < count; i++) {
        for (size_t line = 0; line < 3 && i + LOOK_AHEAD < count; line++)
            BG_PREFETCH((const char *)samples[i + LOOK_AHEAD].inputs + 64 * line);
        float error = m->hidden ? add_network_gradient(m, &samples[i], gradient)
                                : add_term_gradient(m, &samples[i], gradient);
        squares += error * error;
    }
    return squares;
}

/* To two parts in a thousand: halving the exponent is a first guess, which Newton's method mends.
 */
static float inverse_root(float x) {
    union {
        float value;
        uint32_t bits;
    } guess = {x};
    guess.bits = 0x5F400000U - 0x90000U - guess.bits / 2;
    return guess.value * (1.5F - 0.5F * x * guess.value * guess.value);
}

static float limited(float value, float largest) {
    value = value > -largest ? value : -largest;
    return value < largest ? value : largest;
}

static void step(const model *m, const adam *a, float *const *gradients, size_t gradient_count,
                 size_t begin, size_t end) {
    float *restrict gradient = gradients[0], *restrict weights = m->weights;
    float *restrict mean = a->mean, *restrict square = a->square;
    for (size_t n = 1; n < gradient_count; n++) {
        float *restrict other = gradients[n];
        for (size_t i = begin; i < end; i++) {
            gradient[i] += other[i];
            other[i] = 0;
        }
    }
    /* A network's biases and output weights are few and always in use, so they need no decay. */
    const size_t decaying = m->hidden ? m->features * m->hidden : m->count;
    for (size_t i = begin; i < end && i < decaying; i++)
        weights[i] -= a->decay * weights[i];
    /* The tiny terms keep unused weights' means from becoming denormal, and so slow. */
    const float rate = a->rate, largest = m->largest_weight, tiny = 1e-12F;
    for (size_t i = begin; i < end; i++) {
        mean[i] = 0.9F * mean[i] + 0.1F * gradient[i] + tiny;
        square[i] = ADAM_SQUARE_MEMORY * square[i] +
                    (1 - ADAM_SQUARE_MEMORY) * gradient[i] * gradient[i] + tiny;
        weights[i] = limited(weights[i] - rate * mean[i] * inverse_root(square[i]), largest);
        gradient[i] = 0;
    }
}

const descent BG_ON_PATH(bg_descent) = {add_gradients, step};
