/* Shortcuts that end a null-window node before its moves are searched in full. */
#include "search/node.h"

enum {
    DEEPEST_REVERSE_FUTILITY = 8,
    DEEPEST_RAZORING = 3,
    SHALLOWEST_NULL_MOVE = 2,
    PROBCUT_REDUCTION = 4
};

/* So far ahead that the opponent is unlikely to catch up in the plies that are left. */
static bool is_far_ahead(const worker *w, const node *n, int *score) {
    if (!uses(w, BG_TECHNIQUE_FUTILITY) || !w->pruning.reverse_futility ||
        n->depth > DEEPEST_REVERSE_FUTILITY)
        return false;
    *score = (n->estimate + n->beta) / 2;
    int margin = w->pruning.reverse_futility * (4 * n->depth - 3 * n->improving) / 4;
    return n->estimate - margin >= n->beta && !is_endangered(w, true);
}

/* So far behind that only a noisy move could help, and none does. */
static bool is_razored(worker *w, const node *n, int *score) {
    if (!uses(w, BG_TECHNIQUE_RAZORING) || n->depth > DEEPEST_RAZORING ||
        n->estimate + w->pruning.razoring * n->depth > n->alpha)
        return false;
    *score = bg_quiesce(w, n->at, n->alpha, n->beta, 0);
    return *score <= n->alpha;
}

/* If even a pass holds beta in a shallower search, some move surely does. */
static bool null_move_holds(worker *w, const node *n, int *score) {
    frame *f = n->at;
    if (!uses(w, BG_TECHNIQUE_NULL_MOVE) || n->depth < SHALLOWEST_NULL_MOVE ||
        n->estimate < n->beta || f->evaluation < n->beta || f[-1].move == BG_NO_MOVE ||
        !w->game.make_null(w->state))
        return false;
    int lead = bg_min((n->estimate - n->beta) / w->pruning.null_move, 3);
    if (lead && is_endangered(w, false)) /* after the pass, that is this side */
        lead = 0;
    step_forward(w, f, BG_NO_MOVE);
    *score = search_child(w, f, n->alpha, n->beta, n->depth - 4 - n->depth / 3 - lead, false);
    w->game.undo_null(w->state);
    if (is_win(*score)) /* a win after an illegal move proves nothing */
        *score = n->beta;
    return *score >= n->beta;
}

static bool noisy_move_wins_big(worker *w, node *n, int *score) {
    frame *f = n->at;
    const int raised = n->beta + w->pruning.probcut, depth = n->depth - PROBCUT_REDUCTION;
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
    return is_far_ahead(w, n, score) || is_razored(w, n, score) || null_move_holds(w, n, score) ||
           noisy_move_wins_big(w, n, score);
}
