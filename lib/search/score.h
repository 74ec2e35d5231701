/* Scores inside a search, where wins count their plies from the root. */
#ifndef BG_SEARCH_SCORE_H
#define BG_SEARCH_SCORE_H

#include "base/bits.h"

#include <bitgames/game.h>

enum {
    INFINITE_SCORE = BG_SCORE_WIN + 1,
    NO_SCORE = INFINITE_SCORE + 1
};

static inline bool is_win(int score) {
    return score > BG_MAX_EVALUATION;
}

static inline bool is_loss(int score) {
    return score < -BG_MAX_EVALUATION;
}

static inline bool is_decisive(int score) {
    return is_win(score) || is_loss(score);
}

static inline int as_evaluation(int score) {
    return bg_clamp(score, -BG_MAX_EVALUATION, BG_MAX_EVALUATION);
}

/* The same result, `plies` further away. Tables and games count from the node, not the root. */
static inline int postponed(int score, int plies) {
    if (is_win(score))
        return bg_max(score - plies, BG_MAX_EVALUATION + 1);
    return is_loss(score) ? bg_min(score + plies, -BG_MAX_EVALUATION - 1) : score;
}

static inline bg_bounds widest_bounds(void) {
    return (bg_bounds){-BG_SCORE_WIN, BG_SCORE_WIN};
}

/* Plies to a win, minus those to a loss, or 0. */
static inline int mate_plies(int score) {
    if (score >= BG_SCORE_SLOWEST_WIN)
        return BG_SCORE_WIN - score;
    return score <= -BG_SCORE_SLOWEST_WIN ? -BG_SCORE_WIN - score : 0;
}

#endif
