/* The vectors of each CPU path, and the one operation that compilers cannot be left to find. */
#ifndef BG_NETWORK_LANES_H
#define BG_NETWORK_LANES_H

#include "base/bits.h"
#include "network/network.h"

/* Unsigned, so that an accumulator that overflows wraps alike on every path. */
#if BG_VECTOR_BYTES
typedef uint16_t lanes __attribute__((vector_size(BG_VECTOR_BYTES), may_alias));
#else
typedef uint16_t lanes;
#endif

enum {
    LANES = sizeof(lanes) / sizeof(int16_t)
};

static inline const lanes *lanes_at(const int16_t *values) {
    return (const lanes *)(const void *)values;
}

/* add_activations() clips each value to between 0 and HIDDEN_ONE, squares it and weighs it. The
 * weight is multiplied in first, as that product still fits 16 bits. */
#if defined(BG_HAS_AVX2)

typedef int32_t wide_lanes __attribute__((vector_size(32)));

static inline wide_lanes add_activations(wide_lanes sums, const int16_t *values,
                                         const int16_t *weights) {
    __m256i positive = _mm256_max_epi16((__m256i)*lanes_at(values), _mm256_setzero_si256());
    __m256i clipped = _mm256_min_epi16(positive, _mm256_set1_epi16(HIDDEN_ONE));
    lanes weighed = (lanes)clipped * *lanes_at(weights);
    return sums + (wide_lanes)_mm256_madd_epi16((__m256i)weighed, clipped);
}

#elif BG_GNU_C && defined(__SSE2__)

#include <emmintrin.h>

typedef int32_t wide_lanes __attribute__((vector_size(16)));

static inline wide_lanes add_activations(wide_lanes sums, const int16_t *values,
                                         const int16_t *weights) {
    __m128i positive = _mm_max_epi16((__m128i)*lanes_at(values), _mm_setzero_si128());
    __m128i clipped = _mm_min_epi16(positive, _mm_set1_epi16(HIDDEN_ONE));
    lanes weighed = (lanes)clipped * *lanes_at(weights);
    return sums + (wide_lanes)_mm_madd_epi16((__m128i)weighed, clipped);
}

#elif BG_GNU_C && defined(__aarch64__)

#include <arm_neon.h>

typedef int32x4_t wide_lanes;

static inline wide_lanes add_activations(wide_lanes sums, const int16_t *values,
                                         const int16_t *weights) {
    int16x8_t positive = vmaxq_s16(vld1q_s16(values), vdupq_n_s16(0));
    int16x8_t clipped = vminq_s16(positive, vdupq_n_s16(HIDDEN_ONE));
    int16x8_t weighed = vmulq_s16(clipped, vld1q_s16(weights));
    sums = vmlal_s16(sums, vget_low_s16(weighed), vget_low_s16(clipped));
    return vmlal_high_s16(sums, weighed, clipped);
}

#else

typedef int32_t wide_lanes;

static inline wide_lanes add_activations(wide_lanes sums, const int16_t *values,
                                         const int16_t *weights) {
    int clipped = bg_clamp(*values, 0, HIDDEN_ONE);
    return sums + clipped * *weights * clipped;
}

#endif

static inline int32_t total_of(wide_lanes sums) {
    union {
        wide_lanes all;
        int32_t each[sizeof(wide_lanes) / sizeof(int32_t)];
    } parts = {sums};
    int32_t total = 0;
    for (size_t i = 0; i < BG_COUNT(parts.each); i++)
        total += parts.each[i];
    return total;
}

#endif
