/* What a node's evaluation and result teach about the moves before and after it. */
#ifndef BG_SEARCH_FEEDBACK_H
#define BG_SEARCH_FEEDBACK_H

#include "search/negamax/transpositions.h"

enum {
    REMEMBERED_FAILURES = 32
};

typedef struct failures {
    pick moves[REMEMBERED_FAILURES];
    int count;
} failures;

static inline void learn_from_cutoff(worker *w, const node *n, pick best, int score,
                                     const failures *failed) {
    n->at->cutoffs++;
    if (!best.noisy)
        remember_refutation(w, n->at, best.move);
    const bool is_clear = score > n->beta + w->parameters.unit / 2;
    int bonus = history_bonus(&w->parameters, n->depth + is_clear);
    int malus = bonus * w->parameters.history_malus / 100;
    reward_move(w, n->at, best.move, best.noisy, bonus);
    for (int i = 0; i < failed->count; i++)
        if (failed->moves[i].noisy || !best.noisy)
            reward_move(w, n->at, failed->moves[i].move, failed->moves[i].noisy, -malus);
}

/* For the opponent's quiet move that led to a node. */
static inline void reward_last_move(worker *w, const frame *f, int bonus) {
    if (bonus && f[-1].is_quiet && f[-1].side != f->side)
        reward_move(w, f - 1, f[-1].move, false, bonus);
}

static inline void record_result(worker *w, const node *n, int score, bound kind, pick best) {
    const parameters *p = &w->parameters;
    write_table(w, n, score, kind, best);
    if (kind == UPPER_BOUND && n->expects_cutoff)
        reward_last_move(w, n->at, history_bonus(p, n->depth) * p->history_fail_low / 100);
    /* Only a quiet line, and a bound on the far side of the evaluation, show it to be wrong. */
    bool is_quiet = !n->threatened && !best.noisy && !is_decisive(score);
    if (!uses(w, BG_TECHNIQUE_CORRECTION) || !is_quiet)
        return;
    if (kind & (score > n->at->evaluation ? LOWER_BOUND : UPPER_BOUND))
        learn_correction(w, n->at, score, n->depth);
}

/* The evaluation shows what the opponent's last move gained, which was unknown when that move was
 * ordered and reduced. */
static inline void judge_last_move(worker *w, node *n) {
    const parameters *p = &w->parameters;
    const frame *f = n->at, *last = f - 1;
    if (f->evaluation == NO_SCORE || last->evaluation == NO_SCORE || last->side == f->side)
        return;
    const int gain = -f->evaluation - last->evaluation;
    const int bonus = bg_clamp(gain, -2 * p->unit, 2 * p->unit) * p->history_evaluation / p->unit;
    if (last->is_quiet)
        update_history(&w->history.quiet[last->side][move_slot(last->move)], bonus, HISTORY_LIMIT);
    if (p->hindsight && last->reduction >= 3 && gain > 0)
        n->depth++;
    else if (p->hindsight && last->reduction > 0 && n->depth > 1 && gain < -p->hindsight)
        n->depth--;
}

#endif
