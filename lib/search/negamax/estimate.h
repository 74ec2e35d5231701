/* What a node is thought to be worth before its moves are searched. */
#ifndef BG_SEARCH_ESTIMATE_H
#define BG_SEARCH_ESTIMATE_H

#include "search/negamax/node.h"

static inline int plain_guess(const worker *w) {
    return hand_evaluation(w) * w->parameters.lazy_scale / 100;
}

/* What the network made of the position before tends to hold for this one. */
static inline int expected_surprise(const frame *f) {
    return f[-1].side == f->side ? f[-1].surprise : -f[-1].surprise;
}

/* Lazy evaluation: whether a guess at the network's score would end the node with a margin to
 * spare, by standing pat or by reverse futility. It is too rough for the table. */
static inline bool guess_settles(worker *w, const node *n, int *score) {
    const parameters *p = &w->parameters;
    if (!w->is_lazy || n->threatened || n->on_pv || n->known.evaluation != NO_SCORE ||
        n->depth > p->reverse_futility_depth || is_decisive(n->beta))
        return false;
    const int guess = plain_guess(w) + expected_surprise(n->at) * p->lazy_carry / 100;
    *score = as_evaluation(guess + correction_of(w, n->at) - p->lazy_margin);
    const bool settles = *score - p->reverse_futility * n->depth >= n->beta;
    w->guesses += settles;
    return settles;
}

/* While the table's entry is on its way from memory. It may turn out to hold the evaluation, but a
 * quick network costs less than the wait. */
static inline void evaluate_early(worker *w, node *n) {
    if (w->is_eager && !n->threatened)
        n->evaluation = evaluate(w, n->at);
}

/* Fills in the node's evaluation and estimate, unless it is threatened. */
static inline void evaluate_node(worker *w, node *n) {
    frame *f = n->at;
    if (n->threatened) {
        n->estimate = f->evaluation = NO_SCORE;
        f->surprise = expected_surprise(f);
        return;
    }
    if (n->evaluation == NO_SCORE)
        n->evaluation = n->known.evaluation != NO_SCORE ? n->known.evaluation : evaluate(w, f);
    n->estimate = f->evaluation = as_evaluation(n->evaluation + correction_of(w, f));
    if (w->is_lazy)
        f->surprise = n->evaluation - plain_guess(w);
    if (w->mode == BG_SEARCH_SELECTIVE && !is_decisive(n->known.score) &&
        falls_outside(&n->known, n->estimate, n->estimate))
        n->estimate = n->known.score;
}

#endif
