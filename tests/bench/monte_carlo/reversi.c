/* Reversi, in which a side with no move passes, and a good square depends much on its time. */
#include <bitgames/game.h>

#define INNER_COLUMNS UINT64_C(0x7E7E7E7E7E7E7E7E)

enum {
    CELLS = 64,
    PASS = CELLS
};

typedef struct board {
    uint64_t own, other, playable; /* `own` belongs to the side to move */
} board;

typedef struct reversi {
    board boards[2 * CELLS];
    size_t plies;
} reversi;

static const int directions[8] = {8, -8, 1, -1, 7, -7, 9, -9};

static inline uint64_t shifted(uint64_t cells, int step) {
    return step > 0 ? cells << step : cells >> -step;
}

/* The unbroken rows of discs that start beside `cells`. */
static inline uint64_t rows_from(uint64_t cells, uint64_t discs, int step) {
    discs &= step % 8 ? INNER_COLUMNS : UINT64_MAX;
    const uint64_t pairs = discs & shifted(discs, step);
    uint64_t rows = shifted(cells, step) & discs;
    rows |= shifted(rows, step) & discs;
    rows |= shifted(rows, 2 * step) & pairs;
    return rows | (shifted(rows, 2 * step) & pairs);
}

static board board_of(uint64_t own, uint64_t other) {
    uint64_t ends = 0;
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++)
        ends |= shifted(rows_from(own, other, directions[i]), directions[i]);
    return (board){own, other, ends & ~(own | other)};
}

static size_t list_moves(const void *state, bg_move *moves) {
    const reversi *r = state;
    size_t count = 0;
    moves[0] = PASS;
    for (uint64_t left = r->boards[r->plies].playable; left; left &= left - 1)
        moves[count++] = (bg_move)__builtin_ctzll(left);
    return count ? count : 1;
}

static void make(void *state, bg_move move) {
    reversi *r = state;
    const board *b = &r->boards[r->plies++];
    const uint64_t placed = move == PASS ? 0 : UINT64_C(1) << move;
    uint64_t flipped = 0;
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) {
        const uint64_t row = rows_from(placed, b->other, directions[i]);
        flipped |= shifted(row, directions[i]) & b->own ? row : 0;
    }
    r->boards[r->plies] = board_of(b->other ^ flipped, b->own | flipped | placed);
}

static void undo(void *state, bg_move move) {
    (void)move;
    ((reversi *)state)->plies--;
}

static bg_outcome outcome(const void *state) {
    const reversi *r = state;
    const board *b = &r->boards[r->plies];
    if (b->playable || board_of(b->other, b->own).playable)
        return BG_OUTCOME_ONGOING;
    const int lead = __builtin_popcountll(b->own) - __builtin_popcountll(b->other);
    return lead > 0 ? BG_OUTCOME_WIN : lead < 0 ? BG_OUTCOME_LOSS : BG_OUTCOME_DRAW;
}

static const bg_game rules = {.size = sizeof rules,
                              .moves = list_moves,
                              .make = make,
                              .undo = undo,
                              .outcome = outcome,
                              .max_moves = CELLS};

#define STATE reversi
#define RULES rules
#define MOST_MOVES CELLS
#include "uct.h"

static void start(void *state) {
    *(reversi *)state = (reversi){.boards = {board_of(0x810000000, 0x1008000000)}};
}

const ruler reversi_ruler = {"reversi", &RULES, sizeof(STATE), start, 35, think};
