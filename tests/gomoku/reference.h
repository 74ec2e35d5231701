/* A slow reading of the rules that shares nothing with the library, and boards for tests. */
#ifndef GOMOKU_REFERENCE_H
#define GOMOKU_REFERENCE_H

#include "support/test.h"

enum {
    RULES = BG_GOMOKU_RENJU + 1,
    CENTRE = 5,
    LINE_LENGTH = 2 * CENTRE + 1
};

extern const int column_steps[4], row_steps[4];

/* The cell some steps along a direction, or BG_NO_MOVE. */
bg_move cell_along(bg_move cell, int direction, int steps, int size);

/* What an own stone in the middle of a line makes. The line's cells are 'x' for own, 'o' for
 * opposing, '.' for empty and '#' for off the board. */
bg_gomoku_line_state slow_line_state(const char cells[LINE_LENGTH], bool exact);

bool slow_is_exact(bg_gomoku_rule rule, bg_gomoku_stone stone);

/* Whether a stone of `stone` on a cell is, or would be, part of a winning row. */
bool slow_wins(const bg_gomoku_setup *grid, bg_move cell, bg_gomoku_stone stone);

/* Renju by its definition, for an empty cell. These try stones on the grid and take them back. */
bg_gomoku_foul slow_foul(bg_gomoku_setup *grid, bg_move cell);
bool slow_is_real_three(bg_gomoku_setup *grid, bg_move cell, int direction);

/* Whether any cell of the grid's rows is empty, and not forbidden to that stone. */
bool slow_may_play(bg_gomoku_setup *grid, bg_move cell, bg_gomoku_stone stone);

bg_gomoku *board_after(bg_gomoku_rule rule, int size, const char *moves);

/* A board with the stones of two move strings, whose moves do not alternate. */
bg_gomoku *board_with(bg_gomoku_rule rule, const char *black, const char *white, bg_color to_move);

bg_gomoku_setup setup_of(const bg_gomoku *board);
bg_move cell_named(const char *name);

/* A list as a move string. The text lasts until the next call. */
const char *names_of(const bg_move *cells, size_t count);

/* A legal move, mostly beside a stone, so that games are full of threats. */
bg_move random_move(const bg_gomoku *board, uint64_t *seed);

/* The `release` of an allocator that takes its blocks from malloc. */
void free_block(void *context, void *block, size_t size);

#endif
