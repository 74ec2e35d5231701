/* The vectors of each CPU path, and the two operations that compilers cannot be left to find. */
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

/* What is negative, as a signed number, becomes 0. */
static inline lanes rectified(lanes values) {
#if BG_VECTOR_BYTES
    return values & (lanes)(values <= INT16_MAX);
#else
    return values <= INT16_MAX ? values : 0;
#endif
}

/* Both take their lanes as signed. clipped() keeps them between 0 and HIDDEN_ONE, and
 * add_products() may spread the products over the sums in any way. */
#if defined(BG_HAS_AVX512)

typedef int32_t wide_lanes __attribute__((vector_size(64)));

static inline lanes clipped(lanes values) {
    __m512i positive = _mm512_max_epi16((__m512i)values, _mm512_setzero_si512());
    return (lanes)_mm512_min_epi16(positive, _mm512_set1_epi16(HIDDEN_ONE));
}

static inline wide_lanes add_products(wide_lanes sums, lanes a, lanes b) {
    return sums + (wide_lanes)_mm512_madd_epi16((__m512i)a, (__m512i)b);
}

#elif defined(BG_HAS_AVX2)

typedef int32_t wide_lanes __attribute__((vector_size(32)));

static inline lanes clipped(lanes values) {
    __m256i positive = _mm256_max_epi16((__m256i)values, _mm256_setzero_si256());
    return (lanes)_mm256_min_epi16(positive, _mm256_set1_epi16(HIDDEN_ONE));
}

static inline wide_lanes add_products(wide_lanes sums, lanes a, lanes b) {
    return sums + (wide_lanes)_mm256_madd_epi16((__m256i)a, (__m256i)b);
}

#elif BG_GNU_C && defined(__SSE2__)

#include <emmintrin.h>

typedef int32_t wide_lanes __attribute__((vector_size(16)));

static inline lanes clipped(lanes values) {
    __m128i positive = _mm_max_epi16((__m128i)values, _mm_setzero_si128());
    return (lanes)_mm_min_epi16(positive, _mm_set1_epi16(HIDDEN_ONE));
}

static inline wide_lanes add_products(wide_lanes sums, lanes a, lanes b) {
    return sums + (wide_lanes)_mm_madd_epi16((__m128i)a, (__m128i)b);
}

#elif BG_GNU_C && defined(__aarch64__)

#include <arm_neon.h>

typedef int32x4_t wide_lanes;

static inline lanes clipped(lanes values) {
    int16x8_t positive = vmaxq_s16((int16x8_t)values, vdupq_n_s16(0));
    return (lanes)vminq_s16(positive, vdupq_n_s16(HIDDEN_ONE));
}

static inline wide_lanes add_products(wide_lanes sums, lanes a, lanes b) {
    sums = vmlal_s16(sums, vget_low_s16((int16x8_t)a), vget_low_s16((int16x8_t)b));
    return vmlal_high_s16(sums, (int16x8_t)a, (int16x8_t)b);
}

#elif defined(__wasm_simd128__)

#include <wasm_simd128.h>

typedef v128_t wide_lanes;

static inline lanes clipped(lanes values) {
    v128_t positive = wasm_i16x8_max((v128_t)values, wasm_i16x8_splat(0));
    return (lanes)wasm_i16x8_min(positive, wasm_i16x8_splat(HIDDEN_ONE));
}

static inline wide_lanes add_products(wide_lanes sums, lanes a, lanes b) {
    return wasm_i32x4_add(sums, wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b));
}

#else

typedef int64_t wide_lanes;

static inline lanes clipped(lanes values) {
    return (lanes)bg_clamp((int16_t)values, 0, HIDDEN_ONE);
}

static inline wide_lanes add_products(wide_lanes sums, lanes a, lanes b) {
    return sums + (wide_lanes)(int16_t)a * (int16_t)b;
}

#endif

/* Weighs the units' squares. The weight is multiplied in first, as that product still fits 16 bits.
 * Each term is below 2^23, so four or more lanes of 32 bits can sum a whole side. */
static inline wide_lanes add_squares(wide_lanes sums, lanes units, lanes weights) {
    return add_products(sums, (lanes)(units * weights), units);
}

static inline int64_t total_of(wide_lanes sums) {
#if BG_VECTOR_BYTES
    union {
        wide_lanes all;
        int32_t __attribute__((vector_size(16))) fours[BG_VECTOR_BYTES / 16];
    } parts = {sums};
    BG_UNROLL
    for (size_t i = 1; i < BG_COUNT(parts.fours); i++)
        parts.fours[0] += parts.fours[i];
    return (int64_t)parts.fours[0][0] + parts.fours[0][1] + parts.fours[0][2] + parts.fours[0][3];
#else
    return sums;
#endif
}

#endif
