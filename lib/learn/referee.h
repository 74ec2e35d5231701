/* Playing one game. */
#ifndef BG_LEARN_REFEREE_H
#define BG_LEARN_REFEREE_H

#include "learn/arena.h"

enum {
    LOGIT_ONE = 1024,
    UNSCORED = INT16_MIN /* a random move */
};

typedef struct played_game {
    size_t opening;
    size_t plies;
    int half_points; /* of the side that moves first in the opening */
    bg_move *moves;
    int16_t *logits; /* of each mover's chance, before the move */
} played_game;

/* Returns false if memory is short. The game is released either way. */
static inline bool equip_game(played_game *game, const bg_allocator *allocator, size_t plies) {
    game->moves = bg_allocate(allocator, plies, sizeof *game->moves);
    game->logits = bg_allocate(allocator, plies, sizeof *game->logits);
    return game->moves && game->logits;
}

static inline void release_game(played_game *game, const bg_allocator *allocator) {
    bg_release(allocator, game->moves);
    bg_release(allocator, game->logits);
}

/* What one thread needs to play. */
typedef struct referee {
    const venue *arena;
    const entrant *players[2];
    bg_searcher *searchers[2]; /* the same one twice in self-play */
    bg_move *list;
    /* Games to learn from have a random move now and then, to reach positions that good play would
     * not. They need not be independent, so no time goes on clearing the searchers between them. */
    bool is_training;
    bool (*is_called_off)(void *context);
    void *context;
} referee;

/* Plays from `state` and takes the moves back. `starter` is the player who has the side to move.
 * The same seed gives the same opening. Returns BG_STOPPED if the game was called off. */
bg_status bg_play_game(const referee *r, void *state, int starter, uint64_t seed, played_game *game,
                       bg_error *error);

#endif
