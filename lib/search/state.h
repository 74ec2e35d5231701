/* What every kind of search asks about a thread's state. */
#ifndef BG_SEARCH_STATE_H
#define BG_SEARCH_STATE_H

#include "search/searcher.h"

static inline int side_to_move(const worker *w, int alternating_side) {
    return w->game.side_to_move ? w->game.side_to_move(w->state) != 0 : alternating_side;
}

static inline bool is_threatened(const worker *w) {
    return w->game.threatened && w->game.threatened(w->state);
}

/* The game's own evaluation. A game without one can still be solved. */
static inline int hand_evaluation(const worker *w) {
    return w->game.evaluate ? as_evaluation(w->game.evaluate(w->state)) : 0;
}

/* A network estimates who will win, so beside it the narrowest win must outscore all estimates. */
static inline int score_of_margin(const worker *w, int margin) {
    if (!w->evaluator.network || margin == 0 || is_decisive(margin))
        return margin;
    return as_evaluation(margin > 0 ? LARGEST_ESTIMATE + margin : margin - LARGEST_ESTIMATE);
}

static inline int score_without_moves(int ply, bool threatened) {
    return threatened ? ply - BG_SCORE_WIN : 0;
}

/* NO_SCORE for a game that goes on. */
static inline int final_score(const worker *w, int ply) {
    bg_outcome outcome = w->game.outcome(w->state);
    if (BG_LIKELY(outcome == BG_OUTCOME_ONGOING))
        return NO_SCORE;
    if (outcome == BG_OUTCOME_WIN)
        return BG_SCORE_WIN - ply;
    if (outcome == BG_OUTCOME_LOSS)
        return ply - BG_SCORE_WIN;
    return outcome == BG_OUTCOME_SCORED ? score_of_margin(w, hand_evaluation(w)) : 0;
}

/* Stores the policy's logits, if it is in use and rates this position. Returns whether it does. */
static inline bool rate_by_policy(const worker *w, const bg_move *moves, size_t count,
                                  int32_t *logits) {
    return w->game.move_features && uses(w, BG_TECHNIQUE_QUIET_ORDER) &&
           bg_rate_moves(w->evaluator.network, &w->game, w->state, moves, count, logits);
}

#endif
