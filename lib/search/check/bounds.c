/* What a game claims of a position's score must agree with what it says one move later. */
#include "search/check/checker.h"

#include <stdlib.h>

static bg_bounds exactly(int score) {
    return (bg_bounds){score, score};
}

static bg_bounds known_of_state(const checker *c) {
    const bg_game *game = &c->game;
    bg_bounds bounds = widest_bounds();
    switch (game->outcome(c->state)) {
    case BG_OUTCOME_WIN: return exactly(BG_SCORE_WIN);
    case BG_OUTCOME_LOSS: return exactly(-BG_SCORE_WIN);
    case BG_OUTCOME_DRAW: return past_matters(game) ? bounds : exactly(0);
    case BG_OUTCOME_SCORED: return game->evaluate ? exactly(game->evaluate(c->state)) : bounds;
    default: break;
    }
    if (game->bounds)
        game->bounds(c->state, &bounds);
    return bounds;
}

/* A win of unknown length is no further away after a move. */
static int one_ply_earlier(int score) {
    return mate_plies(score) || abs(score) >= BG_SCORE_WIN ? postponed(score, 1) : score;
}

static bg_bounds known_of_best_move(const checker *c) {
    bg_bounds best = exactly(-INFINITE_SCORE);
    for (size_t i = 0; i < c->count; i++) {
        bool handed_over = make_and_hand_over(c, c->moves[i]);
        bg_bounds next = known_of_state(c);
        c->game.undo(c->state, c->moves[i]);
        next = handed_over ? (bg_bounds){-next.upper, -next.lower} : next;
        best.lower = bg_max(best.lower, one_ply_earlier(next.lower));
        best.upper = bg_max(best.upper, one_ply_earlier(next.upper));
    }
    return best;
}

bg_status bg_check_bounds(checker *c, const char *callback, bg_bounds bounds) {
    if (bounds.lower > bounds.upper)
        return bg_blame(c, callback, "puts the lower bound above the upper");
    if (bounds.lower <= -BG_SCORE_WIN && bounds.upper >= BG_SCORE_WIN)
        return BG_OK;
    const bg_bounds best = known_of_best_move(c);
    const bool is_vague_win = is_win(bounds.upper) && !mate_plies(bounds.upper);
    const bool is_vague_loss = is_loss(bounds.lower) && !mate_plies(bounds.lower);
    if (bounds.lower > best.upper && !is_vague_loss)
        return bg_blame(c, callback, "claims more than any move can reach");
    if (bounds.upper < best.lower && !is_vague_win)
        return bg_blame(c, callback, "allows less than a move is known to reach");
    return BG_OK;
}
