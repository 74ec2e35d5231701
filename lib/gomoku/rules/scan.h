/* Searching one side's combinations, in tiles of four rows by sixteen columns. */
#ifndef BG_GOMOKU_SCAN_H
#define BG_GOMOKU_SCAN_H

#include "gomoku/rules/lines.h"

enum {
    TILE_WIDTH = 16,
    TILE_HEIGHT = 4
};

#if BG_PEXT

BG_INLINE __m256i tile_row(const uint16_t *first) {
    return _mm256_loadu_si256((const __m256i *)first);
}

/* A bit for each cell of a tile that has at least `lowest`. */
BG_INLINE uint64_t tile_at_least(const uint16_t *tile, int lowest) {
    const __m256i below = _mm256_set1_epi16((short)(lowest - 1));
    uint64_t bits = 0;
    for (int row = 0; row < TILE_HEIGHT; row += 2) {
        __m256i two_rows =
            _mm256_packs_epi16(_mm256_cmpgt_epi16(tile_row(tile + row * ROW), below),
                               _mm256_cmpgt_epi16(tile_row(tile + (row + 1) * ROW), below));
        bits |= (uint64_t)(uint32_t)_mm256_movemask_epi8(_mm256_permute4x64_epi64(two_rows, 0xD8))
                << TILE_WIDTH * row;
    }
    return bits;
}

BG_INLINE uint16_t highest_in(const uint16_t *cells, int size) {
    __m256i highest = _mm256_setzero_si256();
    for (int column = 0; column < size; column += TILE_WIDTH)
        for (const uint16_t *tile = cells + column; tile < cells + size * ROW;
             tile += TILE_HEIGHT * ROW)
            for (int row = 0; row < TILE_HEIGHT; row++)
                highest = _mm256_max_epu16(highest, tile_row(tile + row * ROW));
    __m128i half =
        _mm_max_epu16(_mm256_castsi256_si128(highest), _mm256_extracti128_si256(highest, 1));
    return (uint16_t)~_mm_cvtsi128_si32(_mm_minpos_epu16(_mm_xor_si128(half, _mm_set1_epi16(-1))));
}

#else

BG_INLINE uint64_t tile_at_least(const uint16_t *tile, int lowest) {
    const uint64_t lanes = 0x0001000100010001U;
    uint64_t bits = 0;
    for (int bit = 0; bit < TILE_WIDTH * TILE_HEIGHT; bit += 4) {
        const uint16_t *cells = tile + bit / TILE_WIDTH * ROW + bit % TILE_WIDTH;
        uint64_t four = cells[0] | (uint64_t)cells[1] << 16 | (uint64_t)cells[2] << 32 |
                        (uint64_t)cells[3] << 48;
        /* The sum carries into the top bit of each lane that is high enough, and the product
         * gathers those bits. */
        uint64_t found = (four + lanes * (uint64_t)(0x8000 - lowest)) >> 15 & lanes;
        bits |= found * 0x1000200040008000U >> 60 << bit;
    }
    return bits;
}

BG_INLINE uint16_t highest_in(const uint16_t *cells, int size) {
    int16_t highest = 0;
    for (int cell = 0; cell < size * ROW; cell++)
        highest = (int16_t)((int16_t)cells[cell] > highest ? (int16_t)cells[cell] : highest);
    return (uint16_t)highest;
}

#endif

/* Adds the cells of a tile's bits to a list, and returns its new end. */
BG_INLINE bg_move *list_tile(int first_cell, uint64_t bits, bg_move *list) {
    while (bits) {
        int bit = bg_pop_lowest_bit(&bits);
        *list++ = (bg_move)(first_cell + bit + (bit & -TILE_WIDTH));
    }
    return list;
}

BG_INLINE size_t list_at_least(const uint16_t *cells, int size, int lowest, bg_move *list) {
    bg_move *end = list;
    for (int column = 0; column < size; column += TILE_WIDTH)
        for (int tile = column; tile < size * ROW; tile += TILE_HEIGHT * ROW)
            end = list_tile(tile, tile_at_least(cells + tile, lowest), end);
    return (size_t)(end - list);
}

#endif
