/* Hex on 8 by 8, without the swap rule. The first player joins the top row to the bottom one. */
#include <bitgames/game.h>

#include <string.h>

#define FIRST_COLUMN UINT64_C(0x0101010101010101)
#define LAST_COLUMN (FIRST_COLUMN << 7)

enum {
    CELLS = 64
};

typedef struct hex {
    uint64_t stones[2];
    uint64_t joined[CELLS + 2]; /* to the first edge, by ply; the players take turns in it */
    size_t plies;
} hex;

static const uint64_t first_edge[2] = {0xFF, FIRST_COLUMN};
static const uint64_t last_edge[2] = {UINT64_C(0xFF) << 56, LAST_COLUMN};

static size_t list_moves(const void *state, bg_move *moves) {
    const hex *h = state;
    size_t count = 0;
    for (uint64_t empty = ~(h->stones[0] | h->stones[1]); empty; empty &= empty - 1)
        moves[count++] = (bg_move)__builtin_ctzll(empty);
    return count;
}

static uint64_t neighbours_of(uint64_t cells) {
    const uint64_t right = cells & ~LAST_COLUMN, left = cells & ~FIRST_COLUMN;
    return cells << 8 | cells >> 8 | right << 1 | right >> 7 | left >> 1 | left << 7;
}

static void make(void *state, bg_move cell) {
    hex *h = state;
    const size_t side = h->plies % 2;
    const uint64_t own = h->stones[side] ^= UINT64_C(1) << cell;
    uint64_t joined = h->joined[h->plies], added;
    while ((added = (neighbours_of(joined) | first_edge[side]) & own & ~joined))
        joined |= added;
    h->joined[h->plies++ + 2] = joined;
}

static void undo(void *state, bg_move cell) {
    hex *h = state;
    h->stones[--h->plies % 2] ^= UINT64_C(1) << cell;
}

static bg_outcome outcome(const void *state) {
    const hex *h = state;
    const bool lost = h->joined[h->plies + 1] & last_edge[(h->plies + 1) % 2];
    return lost ? BG_OUTCOME_LOSS : BG_OUTCOME_ONGOING;
}

static const bg_game rules = {.size = sizeof rules,
                              .moves = list_moves,
                              .make = make,
                              .undo = undo,
                              .outcome = outcome,
                              .max_moves = CELLS};

#define STATE hex
#define RULES rules
#define MOST_MOVES CELLS
#include "uct.h"

static void start(void *state) {
    memset(state, 0, sizeof(hex));
}

const ruler hex_ruler = {"hex", &RULES, sizeof(STATE), start, 40, think};
