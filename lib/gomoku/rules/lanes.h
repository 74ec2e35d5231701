/* Lanes of sixteen bits, as many at once as the CPU path has. */
#ifndef BG_GOMOKU_LANES_H
#define BG_GOMOKU_LANES_H

#include "base/cpu.h"

#include <stdint.h>
#include <string.h>

#if defined(BG_HAS_AVX2)
#define SLICE_BYTES 32
#elif BG_GNU_C && (defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__))
#define SLICE_BYTES 16
#endif

#ifdef SLICE_BYTES
typedef uint16_t slice __attribute__((vector_size(SLICE_BYTES)));
#define IN_EACH_LANE(bits) ((uint16_t)(bits))
#else
typedef uint64_t slice;
#define IN_EACH_LANE(bits) ((uint16_t)(bits)*0x0001000100010001U)
#endif

enum {
    LANES = sizeof(slice) / sizeof(uint16_t)
};

BG_INLINE slice load_slice(const uint16_t *from) {
    slice lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

BG_INLINE void store_slice(void *to, slice lanes) {
    memcpy(to, &lanes, sizeof lanes);
}

/* In a stored lane: 0, or 1 on a big-endian CPU. */
BG_INLINE int place_of_low_byte(void) {
    return *(const uint8_t *)&(const uint16_t){0x0100};
}

/* Shifts within each lane, and upwards if `bits` is negative. */
BG_INLINE slice shift_down(slice lanes, int bits) {
    slice shifted = bits >= 0 ? lanes >> bits : lanes << -bits;
#ifndef SLICE_BYTES
    shifted &= IN_EACH_LANE(bits >= 0 ? 0xFFFFU >> bits : 0xFFFFU << -bits);
#endif
    return shifted;
}

/* Takes lanes from `even` and `odd` in turn. */
BG_INLINE void interleave(slice mixed[2], slice even, slice odd) {
#ifdef BG_HAS_AVX2
    const __m256i low = _mm256_unpacklo_epi16((__m256i)even, (__m256i)odd);
    const __m256i high = _mm256_unpackhi_epi16((__m256i)even, (__m256i)odd);
    mixed[0] = (slice)_mm256_permute2x128_si256(low, high, 0x20);
    mixed[1] = (slice)_mm256_permute2x128_si256(low, high, 0x31);
#else
    uint16_t evens[LANES], odds[LANES], pairs[LANES][2];
    store_slice(evens, even);
    store_slice(odds, odd);
    for (int lane = 0; lane < LANES; lane++) {
        pairs[lane][0] = evens[lane];
        pairs[lane][1] = odds[lane];
    }
    memcpy(mixed, pairs, sizeof pairs);
#endif
}

#endif
