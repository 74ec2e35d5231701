/* A network's accumulators along the line being searched.
 *
 * A move only notes what it changes. The sums are brought up to date when a position is evaluated,
 * which many never are. */
#ifndef BG_SEARCH_EVALUATOR_H
#define BG_SEARCH_EVALUATOR_H

#include "network/network.h"

#include <bitgames/game.h>

enum {
    LARGEST_ESTIMATE = 20000 /* of a network; won final margins lie above it */
};

typedef struct accumulator {
    int16_t *sums[2];     /* by side */
    uint32_t *changes[3]; /* since the ply before: each side's end where the next start */
    bool is_current;
} accumulator;

typedef struct evaluator {
    const bg_network *network; /* NULL if the game's `evaluate` serves */
    int16_t *sums;
    uint32_t *changes;
    accumulator line[BG_MAX_PLY + 1];
} evaluator;

/* Returns false if memory is short. The evaluator starts as zeros, and is released either way. */
bool bg_equip_evaluator(evaluator *e, const bg_network *network, const bg_allocator *allocator);
void bg_release_evaluator(evaluator *e, const bg_allocator *allocator);

/* The score from the state's features alone. This starts a new line, at ply 0. `side` is to move.
 */
int bg_evaluate_afresh(evaluator *e, const bg_game *game, const void *state, int side);

/* The score at the end of the line. */
int bg_evaluate_line(evaluator *e, const bg_game *game, const void *state, int ply, int side);

/* Follows the move that led to `ply`, which is BG_NO_MOVE for a null move. */
static inline void note_changes(evaluator *e, const bg_game *game, const void *state, bg_move move,
                                int ply, int side) {
    accumulator *now = &e->line[ply];
    now->is_current = false;
    uint32_t *end = now->changes[0] = now[-1].changes[2];
    for (int viewer = 0; viewer < 2; viewer++) {
        if (move != BG_NO_MOVE)
            end += game->feature_changes(state, move, viewer == side, end);
        now->changes[viewer + 1] = end;
    }
}

#endif
