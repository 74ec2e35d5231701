/* A seeded random game with all that a searcher must cope with: transpositions, extra turns,
 * noisy moves, threats, positions with no moves and every kind of ending. */
#ifndef MAZE_H
#define MAZE_H

#include "support/test.h"

enum {
    MAZE_MAX_MOVES = 6
};

typedef struct maze_room {
    int level, number, side;
} maze_room;

typedef struct maze {
    uint64_t seed;
    int levels; /* every game ends by this one */
    int plies;
    maze_room path[2 * BG_MAX_PLY + 2];
} maze;

static inline maze maze_start(uint64_t seed, int levels) {
    return (maze){.seed = seed, .levels = levels};
}

/* Only what the rules need, or with every optional callback that keeps scores exact. */
bg_game maze_plain_rules(void);
bg_game maze_full_rules(void);

#endif
