/* What the line states say about one stone's fours. */
#ifndef BG_GOMOKU_FOURS_H
#define BG_GOMOKU_FOURS_H

#include "gomoku/rules/board.h"

typedef struct stone_lines {
    unsigned states[DIRECTIONS];
    int five_count;
    int fives[DIRECTIONS * NEIGHBOURS]; /* the cells that would then complete a five */
} stone_lines;

/* Reads the line words only. */
BG_INLINE void read_stone(const bg_gomoku *board, int color, int cell, stone_lines *stone) {
    const line_table *table = board->table;
    stone->five_count = 0;
    BG_UNROLL
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        unsigned state = stone->states[direction] = state_at(board, color, cell, direction);
        if (table->threat[state] < BG_GOMOKU_D4)
            continue;
        for (uint64_t zone = table->zone[state]; zone;)
            stone->fives[stone->five_count++] =
                neighbour_of(cell, direction, bg_pop_lowest_bit(&zone));
    }
}

#endif
