/* A network's accumulators along the line being searched.
 *
 * What a move changes is noted only if the search goes on from there or evaluates. The sums are
 * brought up to date only when a position is evaluated, which many never are. */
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
    bg_move move;         /* that led here */
    bool is_noted, is_current;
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

/* The score from the state's features alone, with `side` to move. This starts a line at ply 0. */
int bg_evaluate_afresh(evaluator *e, const bg_game *game, const void *state, int side);

/* The score at the end of the line. */
int bg_evaluate_line(evaluator *e, const bg_game *game, const void *state, int ply, int side);

/* Follows the move that led to `ply`, which is BG_NO_MOVE for a null move. */
static inline void reach_ply(evaluator *e, bg_move move, int ply) {
    e->line[ply].move = move;
    e->line[ply].is_noted = e->line[ply].is_current = false;
}

/* Asks the game what that move changed, unless it is known. Any later ply needs this. */
void bg_note_changes(evaluator *e, const bg_game *game, const void *state, int ply, int side);

/* Stores the policy's logits times HIDDEN_ONE. Returns false if the game leaves the position to its
 * `order`. */
bool bg_rate_moves(const bg_network *network, const bg_game *game, const void *state,
                   const bg_move *moves, size_t count, int32_t *logits);

#endif
