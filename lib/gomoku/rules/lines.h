/* Lines of cells as words, and the table of their 65,536 states.
 *
 * A line word interleaves the two inverse bitboards of one line, so each cell has two bits. Five
 * cells of wall lie before the first cell and at least five after the last. */
#ifndef BG_GOMOKU_LINES_H
#define BG_GOMOKU_LINES_H

#include "base/bits.h"
#include "base/cpu.h"

#include <bitgames/gomoku_threats.h>

enum {
    WALL,
    OWN,
    OPPOSING,
    VACANT
};

enum {
    COLORS = 2,
    DIRECTIONS = 4,
    ROW = 32,   /* the step from a cell to the one above */
    RADIUS = 4, /* of the M mask */
    MARGIN = 5, /* how far the rule of exactly five looks */
    NEIGHBOURS = 2 * RADIUS,
    M_MASK = 0xFF3FC, /* one line's part of it, in a window */
    LINE_STATES = 1 << 16,
    LINES = 2 * BG_GOMOKU_MAX_SIZE - 1
};

/* The threats, with some told apart by how many ways there are to go on. */
enum {
    SHAPE_NONE,
    SHAPE_D1,
    SHAPE_L1,
    SHAPE_D2,
    SHAPE_D2_WIDE,
    SHAPE_L2,
    SHAPE_L2_WIDE,
    SHAPE_L2_WIDEST,
    SHAPE_D3,
    SHAPE_D3_WIDE,
    SHAPE_L3,
    SHAPE_L3_WIDE,
    SHAPE_D4,
    SHAPE_L4,
    SHAPE_L5,
    SHAPES
};

/* Separate arrays keep what each hot loop reads small enough for the first-level cache. */
typedef struct line_table {
    uint8_t threat[LINE_STATES];
    uint8_t zone[LINE_STATES];
    uint8_t defence[LINE_STATES];
    uint8_t shapes[LINE_STATES]; /* the own side's in the low four bits, the other's in the high */
} line_table;

/* Builds the table at first use. `exact` is the rule that only exactly five win. */
const line_table *bg_gomoku_line_table(bool exact);

/* The state that stands for a window in which an own stone is five steps from the centre. */
unsigned bg_gomoku_state_near_overline(uint64_t window);

BG_INLINE int step_of(int direction) {
    return direction == BG_GOMOKU_HORIZONTAL ? 1
           : direction == BG_GOMOKU_VERTICAL ? ROW
           : direction == BG_GOMOKU_RISING   ? 1 + ROW
                                             : 1 - ROW;
}

/* Which of a direction's lines a cell is on. */
BG_INLINE int line_of(int cell, int direction) {
    int column = cell & (ROW - 1), row = cell >> 5;
    return direction == BG_GOMOKU_HORIZONTAL ? row
           : direction == BG_GOMOKU_VERTICAL ? column
           : direction == BG_GOMOKU_RISING   ? column - row + BG_GOMOKU_MAX_SIZE - 1
                                             : column + row;
}

/* The shift that makes a line word into a cell's window: the cells from five steps before it. */
BG_INLINE int shift_of(int cell, int direction) {
    return 2 * (direction == BG_GOMOKU_VERTICAL ? cell >> 5 : cell & (ROW - 1));
}

BG_INLINE unsigned content_at(uint64_t window, int steps) {
    return window >> 2 * (MARGIN + steps) & 3;
}

/* The cell that a bit of a zone or defence mask stands for. */
BG_INLINE int neighbour_of(int cell, int direction, int bit) {
    return cell + (bit - RADIUS + (bit >= RADIUS)) * step_of(direction);
}

/* The same cells as the other side sees them. */
BG_INLINE uint64_t swap_sides(uint64_t cells) {
    const uint64_t low_bits = 0x5555555555555555U;
    return (cells & low_bits) << 1 | (cells >> 1 & low_bits);
}

/* The eight cells of a window that belong to the M mask. */
BG_INLINE unsigned mask_bits(uint64_t window) {
#ifdef BG_HAS_PEXT
    return (unsigned)_pext_u64(window, M_MASK);
#else
    return (unsigned)((window >> 2 & 0xFF) | (window >> 4 & 0xFF00));
#endif
}

BG_INLINE bool has_stone_beyond_mask(uint64_t window) {
    return (window ^ window >> 1) & (1 | 1 << 4 * MARGIN);
}

BG_INLINE unsigned state_of(uint64_t window, bool exact) {
    if (exact && (content_at(window, -MARGIN) == OWN || content_at(window, MARGIN) == OWN))
        return bg_gomoku_state_near_overline(window);
    return mask_bits(window);
}

#endif
