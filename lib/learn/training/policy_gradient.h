/* The gradient of a policy, for each CPU path. */
#ifndef BG_LEARN_POLICY_GRADIENT_H
#define BG_LEARN_POLICY_GRADIENT_H

#include "base/math.h"
#include "learn/training/floats.h"

#include <assert.h>
#include <float.h>
#include <string.h>

enum {
    POLICY_VECTORS = POLICY_UNITS / LANES
};

BG_INLINE rows policy_rows(const uint16_t *features, size_t count) {
    return (rows){features, count, 0, 0, POLICY_VECTORS};
}

typedef struct choice {
    floats slopes[POLICY_VECTORS]; /* of its logit, by each unit's sum */
    const uint16_t *length;        /* of its group, which follows */
    double logit;
} choice;

static inline void feed_choice(const model *m, const floats *shared, choice *c) {
    static const union {
        float each[POLICY_UNITS];
        floats all[POLICY_VECTORS];
    } signs = {POLICY_SIGNS};
    floats sums[POLICY_VECTORS], logit = {0};
    memcpy(sums, shared, sizeof sums);
    gather(m, policy_rows(c->length + 1, *c->length), sums);
    for (size_t i = 0; i < POLICY_VECTORS; i++) {
        c->slopes[i] = where_positive(sums[i], signs.all[i]);
        logit += sums[i] * c->slopes[i];
    }
    c->logit = (double)sum_of(logit);
}

/* The cross-entropy of a softmax over the moves. Returns the chance that it misses the first. */
static inline float add_policy_gradient(const model *m, const sample *s, float *gradient) {
    const rows common = policy_rows(s->inputs, s->counts[0]);
    floats shared[POLICY_VECTORS] = {0}, shared_slopes[POLICY_VECTORS] = {0};
    gather(m, common, shared);
    choice choices[MOVE_BATCH];
    size_t count = 0;
    double highest = -DBL_MAX, odds[MOVE_BATCH], total = 0;
    for (const uint16_t *length = common.features + common.count; *length; length += 1 + *length) {
        choice *c = &choices[count++];
        c->length = length;
        feed_choice(m, shared, c);
        highest = bg_fmax(highest, c->logit);
    }
    assert(count > 0);
    for (size_t n = 0; n < count; n++) {
        odds[n] = bg_exp(choices[n].logit - highest);
        total += odds[n];
    }
    for (size_t n = 0; n < count; n++) {
        choice *c = &choices[n];
        for (size_t i = 0; i < POLICY_VECTORS; i++) {
            c->slopes[i] *= (float)(odds[n] / total - (n == 0));
            shared_slopes[i] += c->slopes[i];
        }
        scatter(m, policy_rows(c->length + 1, *c->length), c->slopes, gradient);
    }
    scatter(m, common, shared_slopes, gradient);
    return (float)(1 - odds[0] / total);
}

#endif
