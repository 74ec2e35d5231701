/* Gradients and Adam's steps. Compiled once for each CPU path. */
#include "base/math.h"
#include "learn/training/floats.h"
#include "learn/training/policy_gradient.h"

#include <string.h>

enum {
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
    floats head_slopes[MOST_HIDDEN / LANES]; /* of the loss by each unit, through the head */
} perspective;

static size_t output_row(const model *m, const perspective *p) {
    return m->shape.features + 1 + p->side;
}

static size_t head_row(const model *m, const perspective *p, size_t unit) {
    return output_row(m, p) + 2 * (unit + 1);
}

static floats rectified(floats x) {
    return where_positive(x, x);
}

/* To between 0 and 1. */
static floats clip(floats x) {
    return 1 - rectified(1 - rectified(x));
}

/* Returns the tile's part of the logit. */
BG_INLINE floats feed_tile(const model *m, perspective *p, size_t first, size_t width) {
    floats sums[TILE], logit = {0};
    BG_UNROLL
    for (size_t i = 0; i < width; i++)
        sums[i] = row_of(m->weights, m, m->shape.features)[first + i];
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
    floats logit = {0};
    size_t first = 0;
    for (; first + TILE <= m->shape.hidden / LANES; first += TILE)
        logit += feed_tile(m, p, first, TILE);
    for (; first < m->shape.hidden / LANES; first += SHORT_TILE)
        logit += feed_tile(m, p, first, SHORT_TILE);
    return sum_of(logit);
}

/* Returns the head's part of the logit. */
static float feed_head(const model *m, const perspective sides[2], float *head) {
    float logit = 0;
    for (size_t n = 0; n < m->shape.head; n++) {
        floats sums = {0};
        for (const perspective *p = sides; p < sides + 2; p++)
            for (size_t i = 0; i < m->shape.hidden / LANES; i++)
                sums += p->units[i] * row_of(m->weights, m, head_row(m, p, n))[i];
        const float sum = m->weights[first_head_bias(&m->shape) + n] + sum_of(sums);
        head[n] = (float)bg_fclamp((double)sum, 0, 1);
        logit += head[n] * head[n] * m->weights[first_head_output(&m->shape) + n];
    }
    return logit;
}

static void propagate_head(model m, perspective sides[2], const float *head, float slope,
                           float *gradient) {
    for (perspective *p = sides; p < sides + 2; p++)
        memset(p->head_slopes, 0, m.shape.hidden * sizeof(float));
    for (size_t n = 0; n < m.shape.head; n++) {
        const size_t output = first_head_output(&m.shape) + n;
        gradient[output] += slope * head[n] * head[n];
        if (head[n] <= 0 || head[n] >= 1)
            continue;
        const float own_slope = 2 * slope * head[n] * m.weights[output];
        gradient[first_head_bias(&m.shape) + n] += own_slope;
        for (perspective *p = sides; p < sides + 2; p++) {
            for (size_t i = 0; i < m.shape.hidden / LANES; i++) {
                row_of(gradient, &m, head_row(&m, p, n))[i] += own_slope * p->units[i];
                p->head_slopes[i] += own_slope * row_of(m.weights, &m, head_row(&m, p, n))[i];
            }
        }
    }
}

BG_INLINE void propagate_tile(model m, const perspective *p, float slope, float *gradient,
                              size_t first, size_t width) {
    floats slopes[TILE];
    BG_UNROLL
    for (size_t i = 0; i < width; i++) {
        const floats unit = p->units[first + i];
        const floats direct =
            2 * slope * unit * row_of(m.weights, &m, output_row(&m, p))[first + i];
        slopes[i] = where_positive(unit * (1 - unit), direct + p->head_slopes[first + i]);
        row_of(gradient, &m, output_row(&m, p))[first + i] += slope * unit * unit;
        row_of(gradient, &m, m.shape.features)[first + i] += slopes[i];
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
    for (; first + TILE <= m->shape.hidden / LANES; first += TILE)
        propagate_tile(*m, p, slope, gradient, first, TILE);
    for (; first < m->shape.hidden / LANES; first += SHORT_TILE)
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
    float head[LARGEST_HEAD] = {0};
    const float slope = slope_at(s, logit + feed_head(m, sides, head));
    gradient[m->count - 1] += slope;
    propagate_head(*m, sides, head, slope, gradient);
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

static float add_gradient(const model *m, const sample *s, float *gradient) {
    if (m->is_policy)
        return add_policy_gradient(m, s, gradient);
    return m->shape.hidden ? add_network_gradient(m, s, gradient)
                           : add_term_gradient(m, s, gradient);
}

static float add_gradients(const model *m, const sample *samples, size_t count, float *gradient) {
    float squares = 0;
    for (size_t i = 0; i < count; i++) {
        for (size_t line = 0; line < 3 && i + LOOK_AHEAD < count; line++)
            BG_PREFETCH((const char *)samples[i + LOOK_AHEAD].inputs + 64 * line);
        const float error = add_gradient(m, &samples[i], gradient);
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
    /* A network's biases and later layers are few and always in use, so they need no decay. */
    const size_t decaying = m->shape.hidden ? first_bias(&m->shape) : m->count;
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
