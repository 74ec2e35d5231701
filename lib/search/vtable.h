/* Taking in a caller's vtable. */
#ifndef BG_SEARCH_VTABLE_H
#define BG_SEARCH_VTABLE_H

#include "base/bits.h"
#include "network/network.h"
#include "search/parameters.h"

enum {
    LARGEST_ORDER = 1000000,
    HISTORY_INDEXES = 1 << 10
};

/* Checks a vtable and fills in its defaults. Its `pruning` and `parameters` go into `values`. */
bg_status bg_read_game(const bg_game *theirs, bg_game *game, parameters *values, bg_error *error);

/* Whether a network was trained for the game's features. */
bg_status bg_check_network(const bg_game *game, const bg_network *network, bg_error *error);

/* Whether a position's score can depend on how it was reached. */
static inline bool past_matters(const bg_game *game) {
    return game->repetition_draws || game->plies_to_draw;
}

/* A draw may need a claim, so its moves are searched too. */
static inline bool is_playable(const bg_game *game, const void *state) {
    bg_outcome outcome = game->outcome(state);
    return outcome == BG_OUTCOME_ONGOING || outcome == BG_OUTCOME_DRAW;
}

/* Prepares a state for the longest line. Returns false if memory is short. */
static inline bool reserve_plies(const bg_game *game, void *state) {
    return !game->reserve || game->reserve(state, BG_MAX_PLY);
}

static inline int phase_of(const bg_game *game, const void *state) {
    return game->phase ? bg_clamp(game->phase(state), 0, 100) : 0;
}

#endif
