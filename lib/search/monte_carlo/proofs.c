/* Bounds on true scores: what the game says of a move, and what follows for the move before it. */
#include "search/monte_carlo/parts.h"

void bg_narrow(tree_node *n, const step *at, bg_bounds after) {
    const bg_bounds b = moves_again(at) ? after : (bg_bounds){-after.upper, -after.lower};
    uint32_t old = PEEK(n->bounds), narrowed;
    do {
        const bg_bounds known = unpack_bounds(old);
        narrowed = pack_bounds((bg_bounds){bg_max(known.lower, postponed(b.lower, 1)),
                                           bg_min(known.upper, postponed(b.upper, 1))});
    } while (narrowed != old && !atomic_compare_exchange_weak(&n->bounds, &old, narrowed));
}

window bg_window_after(const tree_node *n, const step *at, window wanted) {
    const bg_bounds b = bounds_of(n);
    const int alpha = postponed(bg_max(wanted.alpha, b.lower), -1);
    const int beta = postponed(bg_min(wanted.beta, b.upper), -1);
    return moves_again(at) ? (window){alpha, beta} : (window){-beta, -alpha};
}

/* A move that has not been played yet ends the game no sooner than in one ply. */
bg_bounds bg_best_bounds(const family *f) {
    bg_bounds best = {1 - BG_SCORE_WIN, 1 - BG_SCORE_WIN};
    for (const tree_node *n = f->nodes; n < f->nodes + f->count; n++) {
        const bg_bounds b = bounds_of(n);
        best = (bg_bounds){bg_max(best.lower, b.lower), bg_max(best.upper, b.upper)};
    }
    return (bg_bounds){best.lower, bg_min(best.upper, BG_SCORE_WIN - 1)};
}

static bool repeats(const worker *w, const step *at) {
    const uint64_t key = w->game.hash(w->state);
    for (const step *earlier = w->sampler.line; earlier < at; earlier++)
        if (earlier->key == key)
            return true;
    return false;
}

static int as_score(const worker *w, int said) {
    return score_of_margin(w, bg_clamp(said, -BG_SCORE_WIN, BG_SCORE_WIN));
}

void bg_judge(worker *w, const step *at, tree_node *n) {
    int score = final_score(w, 0);
    if (score == NO_SCORE && w->game.repetition_draws && repeats(w, at + 1))
        score = 0;
    if (score != NO_SCORE) {
        POKE(n->children, 0); /* it may have had some when another past led here */
        bg_narrow(n, at, (bg_bounds){score, score});
        return;
    }
    bg_bounds said = widest_bounds();
    if (w->game.bounds)
        w->game.bounds(w->state, &said);
    if (w->game.probe && !is_decided(said))
        w->game.probe(w->state, 0, &said);
    /* With no moves it may be lost already, but it cannot be won. */
    bg_narrow(
        n, at,
        (bg_bounds){as_score(w, said.lower), bg_min(as_score(w, said.upper), BG_SCORE_WIN - 1)});
}
