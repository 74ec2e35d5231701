/* Shortcuts that end a null-window node before its moves are searched in full. */
#include "search/negamax/transpositions.h"

#include <stdlib.h>

/* So far ahead that the opponent is unlikely to catch up in the plies that are left. */
static bool reverse_futility(const worker *w, const node *n, int *score) {
    const parameters *p = &w->parameters;
    if (!uses(w, BG_TECHNIQUE_FUTILITY) || !p->reverse_futility ||
        n->depth > p->reverse_futility_depth)
        return false;
    *score = (n->estimate + n->beta) / 2;
    int percent = 100 * n->depth - p->reverse_futility_improving * n->improving;
    percent += p->reverse_futility_was_pv * n->known.was_pv;
    const int doubt = p->reverse_futility_doubt * abs(n->at->evaluation - n->evaluation);
    return n->estimate - (p->reverse_futility * percent + doubt) / 100 >= n->beta &&
           !is_endangered(w, true);
}

/* So far behind that only a noisy move could help, and none does. */
static bool razoring(worker *w, const node *n, int *score) {
    if (!uses(w, BG_TECHNIQUE_RAZORING) || n->depth > w->parameters.razoring_depth ||
        n->estimate + w->parameters.razoring * n->depth > n->alpha)
        return false;
    *score = bg_quiesce(w, n->at, n->alpha, n->beta, 0);
    return *score <= n->alpha;
}

/* If even a pass holds beta in a shallower search, some move surely does. */
static bool null_move(worker *w, const node *n, int *score) {
    const parameters *p = &w->parameters;
    frame *f = n->at;
    if (!uses(w, BG_TECHNIQUE_NULL_MOVE) || n->depth < p->null_move_depth ||
        n->estimate < n->beta || f->evaluation < n->beta || f[-1].move == BG_NO_MOVE ||
        !w->game.make_null(w->state))
        return false;
    int lead = bg_min((n->estimate - n->beta) / p->null_move, p->null_move_lead);
    if (lead && is_endangered(w, false)) /* after the pass, that is this side */
        lead = 0;
    step_forward(w, f, BG_NO_MOVE);
    int reduction = p->null_move_reduction + p->null_move_growth * n->depth / 1024 + lead;
    *score = search_child(w, f, n->alpha, n->beta, n->depth - reduction, false);
    w->game.undo_null(w->state);
    if (is_win(*score)) /* a win after an illegal move proves nothing */
        *score = n->beta;
    return *score >= n->beta;
}

/* A shallow search has already beaten beta by far. */
static bool recorded_probcut(const worker *w, const node *n, int *score) {
    const record *known = &n->known;
    *score = as_evaluation(n->beta + w->parameters.probcut);
    return uses(w, BG_TECHNIQUE_PROBCUT) && known->bound & LOWER_BOUND &&
           known->depth > n->depth - w->parameters.probcut_reduction && known->score >= *score &&
           !is_decisive(known->score);
}

/* If a noisy move beats beta by far in a shallow search, it will do so in a deep one. */
static bool probcut(worker *w, node *n, int *score) {
    frame *f = n->at;
    const int raised = n->beta + w->parameters.probcut,
              depth = n->depth - w->parameters.probcut_reduction;
    if (!uses(w, BG_TECHNIQUE_PROBCUT) || depth < 1 || is_decisive(raised) ||
        (n->known.bound != NO_BOUND && n->known.depth > depth && n->known.score < raised))
        return false;
    picker p;
    start_picking_noisy(w, &p, &n->known);
    for (pick next; !w->stopped && (next = bg_next_move(w, f, &p)).move != BG_NO_MOVE;) {
        if (w->game.gains && !w->game.gains(w->state, next.move, raised - f->evaluation))
            continue;
        play(w, f, next.move);
        *score = quiesce_child(w, f, raised - 1, raised, 0);
        if (*score >= raised)
            *score = search_child(w, f, raised - 1, raised, depth, !n->expects_cutoff);
        take_back(w, f);
        if (*score >= raised && !w->stopped) {
            n->depth = depth + 1;
            write_table(w, n, *score, LOWER_BOUND, next);
            return true;
        }
    }
    return false;
}

bool bg_prune_node(worker *w, node *n, int *score) {
    if (is_decisive(n->alpha) || is_decisive(n->beta))
        return false;
    return recorded_probcut(w, n, score) || reverse_futility(w, n, score) ||
           razoring(w, n, score) || null_move(w, n, score) || probcut(w, n, score);
}
