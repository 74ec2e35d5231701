/* A node's use of the transposition table. */
#ifndef BG_SEARCH_TRANSPOSITIONS_H
#define BG_SEARCH_TRANSPOSITIONS_H

#include "search/negamax/node.h"

#include <stdlib.h>

/* Keys leave out the past, which may draw the game here before a recorded win comes. */
static inline bool may_come_too_late(const worker *w, const node *n) {
    int plies = abs(mate_plies(n->known.score));
    if (plies == 0)
        return w->mode == BG_SEARCH_SOLVE;
    return plies - n->at->ply > w->game.plies_to_draw(w->state);
}

/* Such a win is at least a draw and, for the purposes of play, still very promising. */
static inline void doubt_win(const worker *w, record *known) {
    const int sign = known->score > 0 ? 1 : -1;
    const bound claim = sign > 0 ? LOWER_BOUND : UPPER_BOUND;
    if (known->score == 0 || !(known->bound & claim))
        return;
    known->bound = claim;
    known->score = w->mode == BG_SEARCH_SOLVE ? 0 : sign * BG_MAX_EVALUATION;
    known->complete = false;
}

static inline void read_table(const worker *w, node *n) {
    n->known = empty_record();
    if (uses(w, BG_TECHNIQUE_TABLE))
        table_read(&w->table, n->at->key, n->at->ply, &n->known);
    if (w->game.plies_to_draw && n->known.bound != NO_BOUND && may_come_too_late(w, n))
        doubt_win(w, &n->known);
}

static inline bool rests_on_path(const worker *w, const node *n) {
    return w->path_results != n->path_results_before;
}

/* Without a better move, the record keeps the one that it had. */
static inline void write_table(const worker *w, const node *n, int score, bound kind, pick best) {
    if (!uses(w, BG_TECHNIQUE_TABLE))
        return;
    bool has_move = best.move != BG_NO_MOVE;
    table_write(&w->table, n->at->key, n->at->ply,
                (record){.move = has_move ? best.move : n->known.move,
                         .score = score,
                         .evaluation = n->evaluation,
                         .depth = n->depth,
                         .bound = kind,
                         .noisy = has_move ? best.noisy : n->known.noisy,
                         .was_pv = n->on_pv || n->known.was_pv,
                         .complete = w->guesses == n->guesses_before && !rests_on_path(w, n)});
}

/* Whether the table gives the node's score. */
static inline bool table_settles(worker *w, const node *n) {
    /* Minimax's value differs with the depth, and with the path if the past matters. */
    bool applies = w->mode == BG_SEARCH_SELECTIVE
                       ? !n->on_pv && n->known.depth >= n->depth
                       : n->known.depth == n->depth && !past_matters(&w->game);
    if (!applies || !falls_outside(&n->known, n->alpha, n->beta))
        return false;
    w->guesses += !n->known.complete;
    return true;
}

static inline bound bound_of(int score, int alpha, int beta) {
    return score >= beta ? LOWER_BOUND : score > alpha ? EXACT_BOUND : UPPER_BOUND;
}

#endif
