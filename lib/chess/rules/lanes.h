/* Vectors of bitboards, for the CPU paths with AVX2. C's operators work on them lane by lane. */
#ifndef BG_CHESS_LANES_H
#define BG_CHESS_LANES_H

#include "base/cpu.h"
#include "chess/rules/bitboard.h"

#include <string.h>

#ifdef BG_HAS_AVX512
#define LANES 8
#else
#define LANES 4
#endif

typedef uint64_t lanes __attribute__((vector_size(8 * LANES)));
typedef lanes tally; /* counts of squares, which add up until sums_of() reads them */

#ifdef BG_HAS_AVX512
static inline tally tally_of(lanes squares) {
    return (tally)_mm512_popcnt_epi64((__m512i)squares);
}

static inline lanes sums_of(tally count) {
    return count;
}

static inline lanes load_moves(const bg_move *moves) {
    return (lanes)_mm512_cvtepu32_epi64(_mm256_loadu_si256((const void *)moves));
}

/* A bit for each lane that is full. */
static inline unsigned lanes_of(lanes truths) {
    return _mm512_movepi64_mask((__m512i)truths);
}
#else
/* Each byte has its own count, so a rank holds up to 255. */
static inline tally tally_of(lanes squares) {
    const uint64_t nibbles = 0x0F0F0F0F0F0F0F0F;
    const __m256i counts =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    return (tally)_mm256_shuffle_epi8(counts, (__m256i)(squares & nibbles)) +
           (tally)_mm256_shuffle_epi8(counts, (__m256i)(squares >> 4 & nibbles));
}

static inline lanes sums_of(tally count) {
    return (lanes)_mm256_sad_epu8((__m256i)count, _mm256_setzero_si256());
}

static inline lanes load_moves(const bg_move *moves) {
    return (lanes)_mm256_cvtepu32_epi64(_mm_loadu_si128((const void *)moves));
}

static inline unsigned lanes_of(lanes truths) {
    return (unsigned)_mm256_movemask_pd((__m256d)truths);
}
#endif

static inline lanes in_all_lanes(bg_bitboard squares) {
    return (lanes){0} | squares;
}

/* A truth is a full lane, and a falsehood an empty one. */
static inline lanes is_empty(lanes squares) {
    return (lanes)(squares == 0);
}

static inline uint64_t total_of(lanes numbers) {
    uint64_t total = 0;
    for (int i = 0; i < LANES; i++)
        total += numbers[i];
    return total;
}

BG_INLINE lanes shift_all(lanes squares, int step) {
    return step > 0 ? squares << step : squares >> -step;
}

/* Where a step of up to two files can end without wrapping round the board. */
BG_INLINE bg_bitboard landings(int step) {
    const int sideways = ((step + 4) & 7) - 4;
    return FILE_A * (uint8_t)shifted(0xFF, sideways);
}

BG_INLINE lanes step_all(lanes squares, int step) {
    return shift_all(squares, step) & landings(step);
}

/* The attacks of sliders in one direction, by Kogge and Stone's fill. */
BG_INLINE lanes slide_all(lanes sliders, lanes empty, int step) {
    lanes open = empty & landings(step);
    BG_UNROLL
    for (int length = 1; length < 8; length *= 2) {
        sliders |= open & shift_all(sliders, length * step);
        open &= shift_all(open, length * step);
    }
    return step_all(sliders, step);
}

#endif
