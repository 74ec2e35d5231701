/* The vectors of each CPU path, and a model's rows as such. */
#ifndef BG_LEARN_FLOATS_H
#define BG_LEARN_FLOATS_H

#include "learn/training/descent.h"

#if BG_VECTOR_BYTES
typedef float floats __attribute__((vector_size(BG_VECTOR_BYTES), may_alias));
#else
typedef float floats;
#endif

enum {
    LANES = sizeof(floats) / sizeof(float)
};

static inline float sum_of(floats x) {
    union {
        floats all;
        float each[LANES];
    } sums = {x};
    BG_UNROLL
    for (size_t half = LANES / 2; half > 0; half /= 2)
        for (size_t i = 0; i < half; i++)
            sums.each[i] += sums.each[i + half];
    return sums.each[0];
}

static inline floats where_positive(floats test, floats x) {
#if BG_VECTOR_BYTES
    typedef int32_t masks __attribute__((vector_size(sizeof(floats))));
    return (floats)((masks)x & (test > 0));
#else
    return test > 0 ? x : 0;
#endif
}

static inline floats *row_of(float *weights, const model *m, size_t row) {
    return (floats *)(void *)(weights + row * m->shape.hidden);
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

#endif
