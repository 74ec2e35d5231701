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
    WHOLE_WINDOW = 0x3FFFFF,
    LINE_STATES = 1 << 16,
    SIDE_STATES = 1 << 2 * MARGIN,   /* of the cells on one side of a window */
    AFTER_CENTRE = 2 * (MARGIN + 1), /* the first bit of the later side */
    LINES = 2 * BG_GOMOKU_MAX_SIZE - 1
};

#define LOW_BITS 0x5555555555555555U /* of every cell */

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
    uint8_t fives[LINE_STATES];  /* the zone of a four, and otherwise none */
    uint8_t shapes[LINE_STATES]; /* the own side's in the low four bits, the other's in the high */
} line_table;

/* Builds the table at first use. `exact` is the rule that only exactly five win. */
const line_table *bg_gomoku_line_table(bool exact);

/* Where exactly five win, the cells five steps away matter too. They only ever act as a wall, so
 * each side of a window narrows the state by itself. The exact line table fills this. */
typedef struct exact_sides {
    uint16_t before[SIDE_STATES], after[SIDE_STATES];
} exact_sides;

BG_HIDDEN extern exact_sides bg_gomoku_exact_sides;

static inline int step_of(int direction) {
    return direction == BG_GOMOKU_HORIZONTAL ? 1
           : direction == BG_GOMOKU_VERTICAL ? ROW
           : direction == BG_GOMOKU_RISING   ? 1 + ROW
                                             : 1 - ROW;
}

/* Which of a direction's lines a cell is on. */
static inline int line_of(int cell, int direction) {
    int column = cell & (ROW - 1), row = cell >> 5;
    return direction == BG_GOMOKU_HORIZONTAL ? row
           : direction == BG_GOMOKU_VERTICAL ? column
           : direction == BG_GOMOKU_RISING   ? column - row + BG_GOMOKU_MAX_SIZE - 1
                                             : column + row;
}

/* The shift that makes a line word into a cell's window: the cells from five steps before it. */
static inline int shift_of(int cell, int direction) {
    return 2 * (direction == BG_GOMOKU_VERTICAL ? cell >> 5 : cell & (ROW - 1));
}

static inline unsigned content_at(uint64_t window, int steps) {
    return window >> 2 * (MARGIN + steps) & 3;
}

/* The content of the cell of a state that a bit of a zone or defence mask stands for. */
static inline unsigned neighbour_in(size_t state, int bit) {
    return state >> 2 * bit & 3;
}

static inline size_t with_neighbour(size_t state, int bit, size_t content) {
    return (state & ~((size_t)3 << 2 * bit)) | content << 2 * bit;
}

static inline int steps_to_neighbour(int bit) {
    return bit < RADIUS ? bit - RADIUS : bit - RADIUS + 1;
}

/* The cell that a bit of a zone or defence mask stands for. */
static inline int neighbour_of(int cell, int direction, int bit) {
    return cell + steps_to_neighbour(bit) * step_of(direction);
}

/* The same cells as the other side sees them. */
static inline uint64_t swap_sides(uint64_t cells) {
    return (cells & LOW_BITS) << 1 | (cells >> 1 & LOW_BITS);
}

/* These three return sets of a line's cells, with the lower of its two bits for each. */

static inline uint64_t own_in(uint64_t line) {
    return line & ~(line >> 1) & LOW_BITS;
}

static inline uint64_t vacant_in(uint64_t line) {
    return line & line >> 1 & LOW_BITS;
}

static inline uint64_t starts_of_five(uint64_t line, bool exact) {
    const uint64_t own = own_in(line), twos = own & own >> 2;
    const uint64_t fives = twos & twos >> 4 & own >> 8;
    const uint64_t own_before = own << 2, own_after = own >> 10;
    return exact ? fives & ~own_before & ~own_after : fives;
}

/* The eight cells of a window that belong to the M mask. */
static inline size_t mask_bits(uint64_t window) {
#ifdef BG_HAS_PEXT
    return (size_t)_pext_u64(window, M_MASK);
#else
    return (size_t)((window >> 2 & 0xFF) | (window >> 4 & 0xFF00));
#endif
}

static inline size_t state_of(uint64_t window, bool exact) {
    if (!exact)
        return mask_bits(window);
    return bg_gomoku_exact_sides.before[window % SIDE_STATES] &
           bg_gomoku_exact_sides.after[(window >> AFTER_CENTRE) % SIDE_STATES];
}

#endif
