/* A node, and the searches that call each other from node to node. */
#ifndef BG_SEARCH_NODE_H
#define BG_SEARCH_NODE_H

#include "search/negamax/picker.h"
#include "search/negamax/step.h"

typedef struct node {
    frame *at;
    int alpha, beta, depth;
    bool on_pv;
    bool expects_cutoff;
    bool threatened;
    bool improving;   /* the evaluation has risen since this side's last turn */
    int evaluation;   /* as the game gave it */
    int estimate;     /* corrected, and sharpened by the table */
    bg_bounds bounds; /* on the score, from the ply and the game's knowledge */
    record known;
    bg_move excluded; /* left out, to see whether it is singular */
    uint64_t guesses_before, path_results_before;
} node;

/* Both return the score for the side to move at `f`: exact inside the window, otherwise a bound.
 * Once the worker has stopped, the value means nothing. */
int bg_negamax(worker *w, frame *f, int alpha, int beta, int depth, bool expects_cutoff);
int bg_quiesce(worker *w, frame *f, int alpha, int beta, int plies_done);

/* Plays a node's move, searches it with the depth and windows that it merits, and takes it back. */
int bg_search_move(worker *w, const node *n, pick chosen, int tried, int extension);

/* Whether a shortcut shows, or makes it likely, that the node falls outside its null window. */
bool bg_prune_node(worker *w, node *n, int *score);

/* Searches the position after the move played at `f`, with window and score from `f`'s view. */
static inline int search_child(worker *w, frame *f, int alpha, int beta, int depth,
                               bool expects_cutoff) {
    return moves_again(f) ? bg_negamax(w, f + 1, alpha, beta, depth, !expects_cutoff)
                          : -bg_negamax(w, f + 1, -beta, -alpha, depth, expects_cutoff);
}

static inline int quiesce_child(worker *w, frame *f, int alpha, int beta, int plies_done) {
    return moves_again(f) ? bg_quiesce(w, f + 1, alpha, beta, plies_done)
                          : -bg_quiesce(w, f + 1, -beta, -alpha, plies_done);
}

/* A false win is costly, so until the horizon a threat gets all its answers. */
static inline bool keeps_to_plausible_moves(const worker *w, bool threatened, int depth) {
    const int deepest = threatened ? 0 : w->parameters.plausible_depth;
    return w->game.plausible_moves && w->mode == BG_SEARCH_SELECTIVE && depth <= deepest;
}

/* Under threat all moves are listed at once: they are few, and their number matters. */
static inline void start_picking(worker *w, const node *n, picker *p) {
    *p = picker_for(&n->known);
    p->asks_policy = n->depth >= w->parameters.policy_depth;
    bool narrows = keeps_to_plausible_moves(w, n->threatened, n->depth);
    if (n->threatened || narrows || !can_list_in_stages(w))
        bg_list_all(w, n->at, p, narrows);
}

/* Whether a noisy move stays below alpha by more than a margin. One that makes a threat can win
 * more than its exchange, so it never does. */
static inline bool falls_short(const worker *w, const node *n, bg_move move, int margin) {
    const int needed = n->alpha - n->at->evaluation - margin;
    return needed > 0 && !w->game.gains(w->state, move, needed) && !makes_threat(w, move);
}

static inline node open_node(const worker *w, frame *f, int alpha, int beta, int depth) {
    assert(alpha < beta && depth <= BG_MAX_PLY);
    node n; /* the rest is filled in as the node gets further: most end early */
    n.at = f;
    n.alpha = alpha;
    n.beta = beta;
    n.depth = depth;
    n.on_pv = beta - alpha > 1;
    n.evaluation = NO_SCORE;
    n.excluded = BG_NO_MOVE;
    n.guesses_before = w->guesses;
    n.path_results_before = w->path_results;
    f->pv_length = 0;
    return n;
}

#endif
