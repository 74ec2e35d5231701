/* Seeded random numbers that are the same on every platform (the SplitMix64 generator). */
#ifndef BG_BASE_RANDOM_H
#define BG_BASE_RANDOM_H

#include <stdint.h>

/* A one-to-one scramble in which each input bit affects every output bit. */
static inline uint64_t bg_mix(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

/* Any value serves as the first `state`. */
static inline uint64_t bg_random(uint64_t *state) {
    return bg_mix(*state += 0x9E3779B97F4A7C15U);
}

static inline uint32_t bg_random_below(uint64_t *state, uint32_t limit) {
    return (uint32_t)((bg_random(state) >> 32) * limit >> 32);
}

#endif
