/* Settling a node without a search: by the rules, or by what the game knows of its score. */
#ifndef BG_SEARCH_BOUNDS_H
#define BG_SEARCH_BOUNDS_H

#include "search/negamax/transpositions.h"

/* Adds what the game has said, and returns whether the bounds now settle the node. */
static inline bool narrow_bounds(const worker *w, node *n, bg_bounds said, int *score) {
    bg_bounds *b = &n->bounds;
    const int ply = n->at->ply;
    if (said.lower > -BG_SCORE_WIN) {
        int lower = score_of_margin(w, bg_min(said.lower, BG_SCORE_WIN));
        b->lower = bg_max(b->lower, postponed(lower, ply));
    }
    if (said.upper < BG_SCORE_WIN) {
        int upper = score_of_margin(w, bg_max(said.upper, -BG_SCORE_WIN));
        b->upper = bg_min(b->upper, postponed(upper, ply));
    }
    /* In play a certain win is enough; only a solve needs the quickest. */
    bool plays = w->mode == BG_SEARCH_SELECTIVE;
    bool high = b->lower >= n->beta || b->lower >= b->upper || (plays && is_win(b->lower));
    *score = high ? b->lower : b->upper;
    return high || b->upper <= n->alpha || (plays && is_loss(b->upper));
}

/* Whether the rules, or what is cheap to know, give the node's score. */
static inline bool settles_at_once(worker *w, node *n, int *score) {
    const frame *f = n->at;
    *score = final_score(w, f->ply);
    if (*score != NO_SCORE) {
        if (*score == 0 && w->game.plies_to_draw && w->game.plies_to_draw(w->state) <= 0)
            w->path_results++;
        return true;
    }
    if (repeats(w, f)) {
        w->path_results++;
        *score = 0;
        return true;
    }

    n->bounds = uses(w, BG_TECHNIQUE_MATE_DISTANCE)
                    ? (bg_bounds){f->ply - BG_SCORE_WIN, BG_SCORE_WIN - f->ply - 1}
                    : widest_bounds();
    bg_bounds said = widest_bounds();
    if (w->game.bounds)
        w->game.bounds(w->state, &said);
    if (narrow_bounds(w, n, said, score))
        return true;
    if (BG_LIKELY(f->ply < BG_MAX_PLY))
        return false;
    w->path_results++;
    w->hit_longest_line = true;
    w->guesses++;
    *score = evaluate(w, f);
    return true;
}

/* Whether the game's costly knowledge gives the node's score. */
static inline bool probe_settles(worker *w, node *n, int *score) {
    if (!w->game.probe)
        return false;
    bg_bounds said = widest_bounds();
    w->game.probe(w->state, n->depth, &said);
    if (!narrow_bounds(w, n, said, score))
        return false;
    bound kind = *score == n->bounds.lower ? LOWER_BOUND : UPPER_BOUND;
    if (n->bounds.lower == n->bounds.upper)
        kind = EXACT_BOUND;
    write_table(w, n, *score, kind, (pick){.move = BG_NO_MOVE});
    return true;
}

#endif
