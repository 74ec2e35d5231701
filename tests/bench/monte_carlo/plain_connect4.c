/* Connect Four as a newcomer writes it: every open column is a move. */
#include <bitgames/game.h>

#include <string.h>

enum {
    COLUMNS = 7,
    ROWS = 6,
    STRIDE = ROWS + 1 /* the spare bit keeps lines from wrapping */
};

typedef struct board {
    uint64_t stones[2];
    uint8_t heights[COLUMNS], plies;
} board;

static size_t list_moves(const void *state, bg_move *moves) {
    size_t count = 0;
    for (bg_move column = 0; column < COLUMNS; column++) {
        moves[count] = column;
        count += ((const board *)state)->heights[column] < ROWS;
    }
    return count;
}

static void make(void *state, bg_move column) {
    board *b = state;
    b->stones[b->plies++ % 2] ^= UINT64_C(1) << (STRIDE * column + b->heights[column]++);
}

static void undo(void *state, bg_move column) {
    board *b = state;
    b->stones[--b->plies % 2] ^= UINT64_C(1) << (STRIDE * column + --b->heights[column]);
}

static uint64_t fours_along(uint64_t stones, int step) {
    const uint64_t pairs = stones & stones >> step;
    return pairs & pairs >> 2 * step;
}

static bg_outcome outcome(const void *state) {
    const board *b = state;
    const uint64_t moved = b->stones[(b->plies + 1) % 2];
    if (fours_along(moved, 1) | fours_along(moved, STRIDE) | fours_along(moved, STRIDE - 1) |
        fours_along(moved, STRIDE + 1))
        return BG_OUTCOME_LOSS;
    return b->plies == COLUMNS * ROWS ? BG_OUTCOME_DRAW : BG_OUTCOME_ONGOING;
}

static const bg_game rules = {.size = sizeof rules,
                              .moves = list_moves,
                              .make = make,
                              .undo = undo,
                              .outcome = outcome,
                              .max_moves = COLUMNS};

#define STATE board
#define RULES rules
#define MOST_MOVES COLUMNS
#include "uct.h"

static void start(void *state) {
    memset(state, 0, sizeof(board));
}

const ruler plain_connect4_ruler = {"plain-connect4", &RULES, sizeof(STATE), start, 70, think};
