/* Where the chances lie. Those that are close together feed one attack, and it goes further where
 * the opponent has few. */
#ifndef BG_GOMOKU_HEAT_H
#define BG_GOMOKU_HEAT_H

#include "gomoku/solver/combinations.h"

#include <string.h>

enum {
    HEAT_RADIUS = 3,
    HOTTEST = 5, /* so that the heat within that radius fits a byte */
    HEAT_STEP = 4,
    HEAT_LEVELS = 24
};

/* How much each cell promises, in a byte for each colour, with a cold margin all round. */
typedef struct heat_map {
    uint16_t cells[(BG_GOMOKU_MAX_SIZE + 2 * HEAT_RADIUS) * ROW];
} heat_map;

/* It grows with the square, as shapes that cross are worth more than the same ones apart. */
static inline int heat_of(int combination) {
    static const uint8_t worths[SHAPES] = {
        [SHAPE_L1] = 1,      [SHAPE_D2] = 1,        [SHAPE_D2_WIDE] = 1, [SHAPE_L2] = 4,
        [SHAPE_L2_WIDE] = 5, [SHAPE_L2_WIDEST] = 6, [SHAPE_D3] = 4,      [SHAPE_D3_WIDE] = 5,
        [SHAPE_L3] = 8,      [SHAPE_L3_WIDE] = 9,   [SHAPE_D4] = 8,      [SHAPE_L4] = 14,
        [SHAPE_L5] = 14};
    int worth = 0;
    for (int nth = 0; nth < DIRECTIONS; nth++)
        worth += worths[shape_in(combination, nth)];
    return bg_min((worth * worth + 20) / 50, HOTTEST);
}

static inline void warm(heat_map *map, size_t cell, int color, int heat) {
    map->cells[cell + HEAT_RADIUS * (ROW + 1)] |= (uint16_t)(heat << 8 * color);
}

static inline uint64_t four_cells(const uint16_t *first) {
    uint64_t four;
    memcpy(&four, first, sizeof four);
    return four;
}

/* The product adds them up. */
static inline unsigned sum_of_four(uint64_t cells) {
    return (unsigned)(cells * 0x0001000100010001U >> 48);
}

/* Both colours' sums over seven by seven cells. */
static inline unsigned heat_around(const heat_map *map, size_t cell) {
    static const uint16_t first_three[] = {UINT16_MAX, UINT16_MAX, UINT16_MAX, 0};
    uint64_t left = 0, right = 0;
    BG_UNROLL
    for (size_t row = 0; row <= 2 * HEAT_RADIUS; row++) {
        left += four_cells(&map->cells[cell + row * ROW]);
        right += four_cells(&map->cells[cell + row * ROW + 4]);
    }
    return sum_of_four(left + (right & four_cells(first_three)));
}

static inline size_t heat_level(unsigned heat, int color) {
    return (size_t)bg_min((uint8_t)(heat >> 8 * color) / HEAT_STEP, HEAT_LEVELS - 1);
}

#endif
