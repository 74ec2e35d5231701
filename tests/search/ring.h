/* An endless game: a token moves one or two steps around a ring, and nobody ever wins. */
#ifndef RING_H
#define RING_H

#include <bitgames/game.h>

typedef struct ring {
    size_t choices; /* 1 or 2 */
    unsigned size, at, turn;
    int value; /* for the first player */
} ring;

static size_t ring_moves(const void *state, bg_move *moves) {
    for (bg_move i = 0; i < ((const ring *)state)->choices; i++)
        moves[i] = i + 1;
    return ((const ring *)state)->choices;
}

static void ring_make(void *state, bg_move steps) {
    ring *r = state;
    r->at = (r->at + steps) % r->size;
    r->turn = !r->turn;
}

static void ring_undo(void *state, bg_move steps) {
    ring_make(state, ((ring *)state)->size - steps);
}

static bg_outcome ring_outcome(const void *state) {
    (void)state;
    return BG_OUTCOME_ONGOING;
}

static int ring_evaluate(const void *state) {
    const ring *r = state;
    return r->turn ? -r->value : r->value;
}

static uint64_t ring_hash(const void *state) {
    return 2 * (uint64_t)((const ring *)state)->at + ((const ring *)state)->turn;
}

static const bg_game ring_rules = {.size = sizeof(bg_game),
                                   .moves = ring_moves,
                                   .make = ring_make,
                                   .undo = ring_undo,
                                   .outcome = ring_outcome,
                                   .evaluate = ring_evaluate,
                                   .hash = ring_hash};

#endif
