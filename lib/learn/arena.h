/* A caller's arena and players, and the watch that a long call keeps on its limits. */
#ifndef BG_LEARN_ARENA_H
#define BG_LEARN_ARENA_H

#include "base/error.h"
#include "base/memory.h"

#include <bitgames/match.h>

enum {
    LONGEST_GAME = 10000
};

/* An arena in use. */
typedef struct venue {
    bg_arena is; /* with its defaults filled in; `openings` serve for `start` too */
    bg_game game;
    int odds_scale; /* the score at which the odds of winning are e to one */
    bg_progress progress;
    double began, next_poll, next_report;
    bool is_over; /* stopped, or out of time */
} venue;

/* A player, with its own copy of the search options. */
typedef struct entrant {
    bg_player is;
    bg_search_options search;
} entrant;

/* The arena must stay in place. */
bg_status bg_open_arena(const bg_arena *theirs, venue *a, bg_error *error);

/* `theirs` may be NULL if there is a `usual` search. */
bg_status bg_read_player(const venue *a, const bg_player *theirs, const bg_search_options *usual,
                         entrant *p, bg_error *error);

bg_status bg_create_searcher_for(const venue *a, const entrant *p, bg_searcher **searcher,
                                 bg_error *error);

/* Polls and reports when that is due, and returns whether to go on. For the calling thread only. */
bool bg_keep_watch(venue *a);

/* Reports the final counts of a call that has succeeded. Returns `status`. */
bg_status bg_close_arena(venue *a, bg_status status);

/* Whether a searcher accepts the player's game, network and parameters. */
bg_status bg_check_player(const venue *a, const entrant *p, bg_error *error);

/* The same for a network alone, which may be NULL. */
bg_status bg_check_arena_network(const venue *a, const bg_network *network, bg_error *error);

/* Of the arena's games or seconds, whichever is further on. */
double bg_share_spent(const venue *a);

static inline bool has_limit(const venue *a) {
    return a->is.games || a->is.seconds > 0;
}

static inline bool reserve_game(const venue *a, void *state, size_t plies) {
    return !a->game.reserve || a->game.reserve(state, plies);
}

static inline size_t max_moves_of(const bg_game *game) {
    return game->max_moves ? game->max_moves : 256;
}

/* Plays a move, and returns whether the turn has passed. */
static inline bool play_move(const bg_game *game, void *state, bg_move move) {
    int side = game->side_to_move ? game->side_to_move(state) : 0;
    game->make(state, move);
    return !game->side_to_move || game->side_to_move(state) != side;
}

static inline size_t list_plausible(const bg_game *game, const void *state, bg_move *moves) {
    size_t count = game->plausible_moves ? game->plausible_moves(state, moves) : 0;
    return count ? count : game->moves(state, moves);
}

#endif
