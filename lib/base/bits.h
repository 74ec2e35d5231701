/* Bit and integer primitives. */
#ifndef BG_BASE_BITS_H
#define BG_BASE_BITS_H

#include "base/compiler.h"

#include <stdbool.h>
#include <stdint.h>

#if !BG_GNU_C && defined(_WIN64)
#include <intrin.h>
#endif

BG_INLINE int bg_popcount(uint64_t bits) {
#if defined(__POPCNT__) || (BG_GNU_C && (defined(__aarch64__) || defined(__wasm__)))
    return __builtin_popcountll(bits);
#else
    /* Without the instruction, the builtin is a call into the compiler's run-time library. */
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
#endif
}

/* `bits` is not zero. */
BG_INLINE int bg_lowest_bit(uint64_t bits) {
#if BG_GNU_C
    return __builtin_ctzll(bits);
#elif defined(_WIN64)
    unsigned long index;
    _BitScanForward64(&index, bits);
    return (int)index;
#else
    return bg_popcount(~bits & (bits - 1));
#endif
}

/* `bits` is not zero. */
BG_INLINE int bg_highest_bit(uint64_t bits) {
#if BG_GNU_C
    return 63 - __builtin_clzll(bits);
#elif defined(_WIN64)
    unsigned long index;
    _BitScanReverse64(&index, bits);
    return (int)index;
#else
    for (int shift = 1; shift < 64; shift *= 2)
        bits |= bits >> shift;
    return bg_popcount(bits) - 1;
#endif
}

BG_INLINE int bg_pop_lowest_bit(uint64_t *bits) {
    int lowest = bg_lowest_bit(*bits);
    *bits &= *bits - 1;
    return lowest;
}

BG_INLINE bool has_several(uint64_t bits) {
    return (bits & (bits - 1)) != 0;
}

BG_INLINE int bg_min(int a, int b) {
    return a < b ? a : b;
}

BG_INLINE int bg_max(int a, int b) {
    return a > b ? a : b;
}

BG_INLINE int bg_clamp(int value, int lowest, int highest) {
    return bg_min(bg_max(value, lowest), highest);
}

#endif
