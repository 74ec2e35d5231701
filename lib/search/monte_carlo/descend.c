/* Walking down the tree, and carrying results and proofs back up.
 *
 * A well-visited move gets a batch of playouts at once. That saves most of the walking, and keeps
 * threads from fighting over the nodes near the root. */
#include "search/monte_carlo/parts.h"

/* Turns side 0's tally into that of `side`, or back. */
static tally tally_of_side(int side, tally t) {
    return (tally){t.playouts, side ? t.playouts * WON - t.points : t.points};
}

/* Spends some playouts on the position after `n`, the move at `at`. It may instead prove more. */
static tally explore(worker *w, step *at, tree_node *n, uint32_t visits, window wanted,
                     uint32_t most) {
    const tree *t = &w->searcher->tree;
    step *next = at + 1;
    if (ply_of(w, next) == BG_MAX_PLY)
        return bg_play_out(w, next);
    family *f = children_of(t, n);
    if (!f && visits >= t->visits_to_grow)
        f = bg_expand(w, next, n);
    if (!f)
        return is_settled(bounds_of(n), wanted) ? (tally){0} : bg_play_out(w, next);

    next->can_draw = (moves_again(at) ? bounds_of(n).lower : bounds_of(n).upper) == 0;
    const tally found = bg_descend(w, next, f, visits, bg_window_after(n, at, wanted), most);
    if (found.playouts == 0 || w->sampler.has_proved)
        bg_narrow(n, at, bg_best_bounds(f));
    return found;
}

/* Spends up to `batch` playouts on a move. A proof counts as one. */
static tally visit(worker *w, step *at, tree_node *n, window wanted, uint32_t batch) {
    const uint32_t visits = ADD(n->visits, batch), bounds_before = PEEK(n->bounds);
    step_on(w, at, n->move);
    if (!bounds_before)
        bg_judge(w, at, n);
    tally sum = {0};
    while (sum.playouts < batch && !w->stopped && !is_settled(bounds_of(n), wanted)) {
        const tally more = explore(w, at, n, visits + sum.playouts, wanted, batch - sum.playouts);
        sum = (tally){sum.playouts + more.playouts, sum.points + more.points};
    }
    const bg_bounds b = bounds_of(n);
    if (sum.playouts == 0 && !w->stopped) {
        const uint32_t points = points_for(b.lower >= wanted.beta ? b.lower : b.upper);
        sum = bg_end_playout(w, at + 1, points_of_side(!moves_again(at), points));
    }
    step_back(w, at);

    /* Playouts cannot outweigh a proof. */
    tally own = tally_of_side(at->side, sum);
    own.points = (uint32_t)bg_clamp((int)own.points, (int)(own.playouts * points_for(b.lower)),
                                    (int)(own.playouts * points_for(b.upper)));
    ADD(n->points, own.points);
    if (own.playouts < batch)
        atomic_fetch_sub_explicit(&n->visits, batch - own.playouts, memory_order_relaxed);
    w->sampler.has_proved = pack_bounds(b) != bounds_before;
    return tally_of_side(at->side, own);
}

tally bg_descend(worker *w, step *at, family *f, uint32_t visits, window wanted, uint32_t most) {
    tree_node *n = bg_select(w, f, visits, wanted);
    count_list(w, f->count);
    if (!n)
        return (tally){0};
    const uint32_t deserved = 1 + PEEK(n->visits) / w->sampler.batch_visits;
    at->key = f->key;
    tally found = visit(w, at, n, wanted, deserved < most ? deserved : most);
    if (w->parameters.rave && !w->stopped)
        bg_update_rave(w, at, f);
    /* With a draw in hand, a worse move is searched only for the proof, and would not be played. */
    if (at->can_draw && PEEK(n->points) < (uint64_t)PEEK(n->visits) * DRAWN)
        found.points = found.playouts * DRAWN;
    return found;
}
