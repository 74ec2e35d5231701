/* What the line states say about one stone's fours. Only the line words are read. */
#ifndef BG_GOMOKU_FOURS_H
#define BG_GOMOKU_FOURS_H

#include "gomoku/rules/board.h"

/* Sets of the 32 cells in a stone's M mask, with eight bits for each direction. */
typedef struct stone_zones {
    uint64_t fives; /* the cells that would complete a five */
    uint64_t fours; /* those that would make a four of one of its threes */
} stone_zones;

BG_INLINE stone_zones zones_of(const bg_gomoku *board, int color, int cell) {
    const line_table *table = board->table;
    stone_zones zones = {0, 0};
    BG_UNROLL
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        unsigned state = state_at(board, color, cell, direction), threat = table->threat[state];
        uint64_t zone = (uint64_t)table->zone[state] << NEIGHBOURS * direction;
        zones.fives |= zone & -(uint64_t)(threat >= BG_GOMOKU_D4);
        zones.fours |= zone & -(uint64_t)(threat - BG_GOMOKU_D3 < 2);
    }
    return zones;
}

/* The first cell of a set around `cell`. */
BG_INLINE int first_in(uint64_t set, int cell) {
#define ALONG(step)                                                                                \
    -4 * (step), -3 * (step), -2 * (step), -(step), step, 2 * (step), 3 * (step), 4 * (step)
    static const int16_t offsets[] = {ALONG(1), ALONG(ROW), ALONG(1 + ROW), ALONG(1 - ROW)};
#undef ALONG
    return cell + offsets[bg_lowest_bit(set)];
}

BG_INLINE int second_in(uint64_t set, int cell) {
    return first_in(set & (set - 1), cell);
}

#endif
