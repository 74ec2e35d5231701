/* What the line states say about one stone's fours. Only the line words are read. */
#ifndef BG_GOMOKU_FOURS_H
#define BG_GOMOKU_FOURS_H

#include "gomoku/rules/board.h"

/* A set of the 32 cells in a stone's M mask, with eight bits for each direction. */
typedef uint64_t neighbour_set;

/* The cells that would complete a five after a stone. */
BG_INLINE neighbour_set fives_of(const bg_gomoku *board, int color, int cell) {
    neighbour_set fives = 0;
    BG_UNROLL
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const neighbour_set zone =
            board->tables[color]->fives[state_at(board, color, cell, direction)];
        fives |= zone << NEIGHBOURS * direction;
    }
    return fives;
}

/* The cells that would make a four of one of a stone's threes. */
BG_INLINE neighbour_set fours_of(const bg_gomoku *board, int color, int cell) {
    const line_table *table = board->tables[color];
    neighbour_set fours = 0;
    BG_UNROLL
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const size_t state = state_at(board, color, cell, direction);
        const bool is_three =
            table->threat[state] == BG_GOMOKU_D3 || table->threat[state] == BG_GOMOKU_L3;
        /* A product in place of a branch that no processor could predict. */
        const neighbour_set zone = (neighbour_set)table->zone[state] * is_three;
        fours |= zone << NEIGHBOURS * direction;
    }
    return fours;
}

/* The first cell of a set around `cell`. */
static inline int first_in(neighbour_set set, int cell) {
#define ALONG(step)                                                                                \
    -4 * (step), -3 * (step), -2 * (step), -(step), step, 2 * (step), 3 * (step), 4 * (step)
    static const int16_t offsets[] = {ALONG(1), ALONG(ROW), ALONG(1 + ROW), ALONG(1 - ROW)};
#undef ALONG
    assert(set);
    return cell + offsets[bg_lowest_bit(set)];
}

static inline int second_in(neighbour_set set, int cell) {
    return first_in(set & (set - 1), cell);
}

#endif
