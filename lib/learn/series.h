/* Playing many games on several threads. Matches, tuning and self-play are all such series.
 *
 * The calling thread prepares each pair of games and takes in the finished ones, in order. So all
 * allocations and callbacks stay on it, and no result depends on which thread was quicker. */
#ifndef BG_LEARN_SERIES_H
#define BG_LEARN_SERIES_H

#include "learn/referee.h"

#include <stdatomic.h>

enum {
    SETTINGS_CAPACITY = sizeof(((bg_tuning *)0)->parameters)
};

typedef struct game_pair {
    uint64_t number;
    char settings[2][SETTINGS_CAPACITY]; /* parameters for each player to take first */
    played_game games[2];                /* the first player starts the first */

    void *state;
    bg_status status;
    bg_error error;
    atomic_bool is_played;
} game_pair;

typedef struct series {
    venue *arena;
    const entrant *players[2]; /* the same one twice for self-play, whose games share no opening */
    bool is_training;
    uint64_t first_number; /* with the arena's seed, the numbers decide the openings */
    uint64_t most_pairs;   /* these two limits add to the arena's; 0 for none */
    double deadline;

    void (*prepare)(void *owner, game_pair *pair); /* may be NULL */
    /* Returns BG_END to end the series early, or a failure that it has described. */
    bg_status (*finish)(void *owner, const game_pair *pair, bg_error *error);
    void *owner;
} series;

bg_status bg_play_series(const series *plan, bg_error *error);

/* Of the first player, in one game of a pair. */
static inline int half_points_in(const game_pair *pair, int game) {
    return game == 0 ? pair->games[0].half_points : 2 - pair->games[1].half_points;
}

#endif
