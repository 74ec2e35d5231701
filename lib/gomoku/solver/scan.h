/* Searching the combinations of all cells, in tiles of four rows by sixteen columns. */
#ifndef BG_GOMOKU_SCAN_H
#define BG_GOMOKU_SCAN_H

#include "gomoku/solver/combinations.h"

enum {
    TILE_WIDTH = 16,
    TILE_HEIGHT = 4,
    VECTOR_CELLS = 8
};

#ifdef BG_HAS_AVX2

static inline __m256i eight_cells(const combination_pair *first) {
    return _mm256_load_si256((const __m256i *)first);
}

#ifdef BG_HAS_AVX512
/* A bit for each cell of a tile where either side has at least its `lowest`. */
static inline uint64_t tile_at_least(const combination_pair *tile, combination_pair lowest) {
    const __m512i below = _mm512_set1_epi32((lowest.of[0] - 1) | (lowest.of[1] - 1) << 16);
    __mmask16 rows[TILE_HEIGHT];
    BG_UNROLL
    for (int row = 0; row < TILE_HEIGHT; row++) {
        const __m512i excess = _mm512_subs_epu16(_mm512_loadu_si512(tile + row * ROW), below);
        rows[row] = _mm512_test_epi32_mask(excess, excess);
    }
    return _mm512_kunpackd(_mm512_kunpackw(rows[3], rows[2]), _mm512_kunpackw(rows[1], rows[0]));
}
#else
/* Sixteen bits for each cell of a tile's row, which are 0 unless either side is above `below`. */
static inline __m256i row_above(const combination_pair *row, __m256i below) {
    return _mm256_packs_epi32(_mm256_cmpgt_epi16(eight_cells(row), below),
                              _mm256_cmpgt_epi16(eight_cells(row + VECTOR_CELLS), below));
}

static inline uint64_t tile_at_least(const combination_pair *tile, combination_pair lowest) {
    const __m256i below = _mm256_set1_epi32((lowest.of[0] - 1) | (lowest.of[1] - 1) << 16);
    const __m256i unpacked_order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
    uint64_t misses = 0;
    for (int row = 0; row < TILE_HEIGHT; row += 2) {
        __m256i bytes = _mm256_packs_epi16(row_above(tile + row * ROW, below),
                                           row_above(tile + (row + 1) * ROW, below));
        bytes = _mm256_cmpeq_epi8(_mm256_permutevar8x32_epi32(bytes, unpacked_order),
                                  _mm256_setzero_si256());
        misses |= (uint64_t)(uint32_t)_mm256_movemask_epi8(bytes) << TILE_WIDTH * row;
    }
    return ~misses;
}
#endif

static inline combination_pair highest_in(const combination_pair *cells, int size) {
    __m256i left = _mm256_setzero_si256(), right = left;
    for (const combination_pair *tile = cells; tile < cells + size * ROW;
         tile += TILE_HEIGHT * ROW) {
        for (const combination_pair *row = tile; row < tile + TILE_HEIGHT * ROW; row += ROW) {
            left = _mm256_max_epi16(left, eight_cells(row));
            right = _mm256_max_epi16(right, eight_cells(row + VECTOR_CELLS));
        }
    }
    for (int row = 0; size > TILE_WIDTH && row < size; row++)
        left = _mm256_max_epi16(left, eight_cells(cells + row * ROW + TILE_WIDTH));
    left = _mm256_max_epi16(left, right);
    __m128i four = _mm_max_epi16(_mm256_castsi256_si128(left), _mm256_extracti128_si256(left, 1));
    __m128i two = _mm_max_epi16(four, _mm_srli_si128(four, 8));
    uint32_t one = (uint32_t)_mm_cvtsi128_si32(_mm_max_epi16(two, _mm_srli_si128(two, 4)));
    return (combination_pair){{(uint16_t)one, (uint16_t)(one >> 16)}};
}

#elif defined(__wasm_simd128__)

#include <wasm_simd128.h>

static inline v128_t eight_above(const combination_pair *first, v128_t below) {
    return wasm_i16x8_narrow_i32x4(wasm_i16x8_gt(wasm_v128_load(first), below),
                                   wasm_i16x8_gt(wasm_v128_load(first + 4), below));
}

static inline uint64_t tile_at_least(const combination_pair *tile, combination_pair lowest) {
    const v128_t below = wasm_i32x4_splat((lowest.of[0] - 1) | (lowest.of[1] - 1) << 16);
    uint64_t misses = 0;
    for (int row = 0; row < TILE_HEIGHT; row++) {
        const v128_t bytes =
            wasm_i8x16_narrow_i16x8(eight_above(tile + row * ROW, below),
                                    eight_above(tile + row * ROW + VECTOR_CELLS, below));
        const uint64_t row_misses = wasm_i8x16_bitmask(wasm_i8x16_eq(bytes, wasm_i8x16_splat(0)));
        misses |= row_misses << TILE_WIDTH * row;
    }
    return ~misses;
}

static inline v128_t fold_eight(const combination_pair *first) {
    return wasm_i16x8_max(wasm_v128_load(first), wasm_v128_load(first + 4));
}

static inline combination_pair highest_in(const combination_pair *cells, int size) {
    v128_t four = wasm_i16x8_splat(0);
    for (const combination_pair *row = cells; row < cells + size * ROW; row += ROW)
        four =
            wasm_i16x8_max(four, wasm_i16x8_max(fold_eight(row), fold_eight(row + VECTOR_CELLS)));
    for (int row = 0; size > TILE_WIDTH && row < size; row++)
        four = wasm_i16x8_max(four, fold_eight(cells + row * ROW + TILE_WIDTH));
    const v128_t two = wasm_i16x8_max(four, wasm_i32x4_shuffle(four, four, 2, 3, 0, 1));
    const v128_t one = wasm_i16x8_max(two, wasm_i32x4_shuffle(two, two, 1, 0, 3, 2));
    return (combination_pair){{wasm_u16x8_extract_lane(one, 0), wasm_u16x8_extract_lane(one, 1)}};
}

#else

static inline uint64_t two_cells(combination_pair first, combination_pair second) {
    return first.of[0] | (uint64_t)first.of[1] << 16 | (uint64_t)second.of[0] << 32 |
           (uint64_t)second.of[1] << 48;
}

static inline uint64_t tile_at_least(const combination_pair *tile, combination_pair lowest) {
    const uint64_t top_bits = 0x8000800080008000U, lack = top_bits - two_cells(lowest, lowest);
    uint64_t bits = 0;
    for (int bit = 0; bit < TILE_WIDTH * TILE_HEIGHT; bit += 2) {
        const combination_pair *cells = tile + bit / TILE_WIDTH * ROW + bit % TILE_WIDTH;
        /* The sum carries into the top bit of each lane that is high enough. */
        uint64_t found = (two_cells(cells[0], cells[1]) + lack) & top_bits;
        bits |= (uint64_t)(((uint32_t)found != 0) | (found >> 32 != 0) << 1) << bit;
    }
    return bits;
}

/* Written lane by lane, so that compilers use whatever vectors the baseline has. */
static inline combination_pair highest_in(const combination_pair *cells, int size) {
    int16_t lanes[VECTOR_CELLS][COLORS] = {{0}};
    for (int row = 0; row < size * ROW; row += ROW)
        for (int first = row; first < row + size; first += VECTOR_CELLS)
            for (int i = 0; i < VECTOR_CELLS; i++)
                for (int color = 0; color < COLORS; color++)
                    lanes[i][color] =
                        (int16_t)bg_max(lanes[i][color], (int16_t)cells[first + i].of[color]);
    combination_pair highest = {{0, 0}};
    for (int i = 0; i < VECTOR_CELLS; i++)
        for (int color = 0; color < COLORS; color++)
            highest.of[color] = (uint16_t)bg_max(highest.of[color], lanes[i][color]);
    return highest;
}

#endif

/* Appends the cells of a tile that `bits` choose, and returns the new end. The board's rows are
 * twice as long as the tile's. */
static inline bg_move *list_tile(bg_move *end, int tile, uint64_t bits) {
#ifdef BG_HAS_AVX512
    const __m512i all =
        0x0706050403020100 + 0x0808080808080808 * _mm512_setr_epi64(0, 1, 4, 5, 8, 9, 12, 13);
    __m512i offsets = _mm512_mask_compress_epi8(all, bits, all);
    const int count = bg_popcount(bits);
    int left = count;
    do { /* sixteen at a stroke, and nearly always once */
        const __m512i cells = _mm512_cvtepu8_epi32(_mm512_castsi512_si128(offsets));
        _mm512_mask_storeu_epi32(end + count - left, (__mmask16)_bzhi_u32(~0U, (unsigned)left),
                                 _mm512_add_epi32(cells, _mm512_set1_epi32(tile)));
        offsets = _mm512_alignr_epi32(offsets, offsets, 4);
        left -= 16;
    } while (left > 0);
    return end + count;
#else
    while (bits) {
        const int bit = bg_pop_lowest_bit(&bits), row_start = bit & ~(TILE_WIDTH - 1);
        *end++ = (bg_move)(tile + bit + row_start);
    }
    return end;
#endif
}

#endif
