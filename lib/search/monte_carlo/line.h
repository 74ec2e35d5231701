/* Stepping along the line of one playout, in the tree and beyond it. */
#ifndef BG_SEARCH_LINE_H
#define BG_SEARCH_LINE_H

#include "search/budget.h"
#include "search/state.h"

enum {
    MOVES_A_PLY = 8 /* a pass over this many takes about as long as playing one */
};

static inline uint32_t slot_of_move(bg_move move) {
    return move * 0x9E3779B1U >> (32 - SLOT_BITS);
}

/* A move that has been played before in the line gets a record of its own, since it rarely means
 * the same again: in Connect Four it names the next cell of its column. */
static inline move_record *record_of(sampler *s, int side, bg_move move) {
    const uint32_t slot = slot_of_move(move);
    return &s->records[side][slot + s->repeats[slot]];
}

/* The game's `make`, with the side to move noted in the next step. */
static inline void try_move(worker *w, step *at, bg_move move) {
    w->game.make(w->state, move);
    at[1].side = side_to_move(w, !at->side);
}

/* The same, for a move that enters the line. */
static inline void step_on(worker *w, step *at, bg_move move) {
    const uint32_t slot = slot_of_move(move);
    at->move = move;
    at->slot = (uint16_t)slot;
    at->record = (uint16_t)(slot + w->sampler.repeats[slot]++);
    try_move(w, at, move);
}

static inline void step_back(worker *w, const step *at) {
    w->sampler.repeats[at->slot]--;
    w->game.undo(w->state, at->move);
}

/* Whether the move at `at` gave its player another turn. */
static inline bool moves_again(const step *at) {
    return at[1].side == at->side;
}

/* Nodes are playouts, which may be long, so it is their lists of moves that pace the polls. */
static inline void count_list(worker *w, size_t moves) {
    w->sampler.until_poll -= (int64_t)(1 + moves / MOVES_A_PLY);
    if (BG_UNLIKELY(w->sampler.until_poll <= 0)) {
        bg_poll(w);
        w->sampler.until_poll = (int64_t)w->poll_interval;
    }
}

/* How far a playout may go before its position is evaluated. */
static inline int playout_plies(const worker *w) {
    return w->evaluator.network ? w->parameters.network_plies : w->parameters.playout_plies;
}

static inline int ply_of(const worker *w, const step *at) {
    return (int)(at - w->sampler.line);
}

/* Turns side 0's points into those of `side`, or back. */
static inline uint32_t points_of_side(int side, uint32_t points) {
    return side ? WON - points : points;
}

#endif
