/* A game, and the plain UCT that has been compiled for it. Its sides take turns. */
#ifndef RULER_H
#define RULER_H

#include <bitgames/game.h>

typedef struct ruler_options {
    double seconds;
    uint64_t playouts; /* in place of the seconds, unless it is 0 */
    float exploration;
    uint64_t seed;
} ruler_options;

typedef struct ruler {
    const char *name;
    const bg_game *game;
    size_t state_bytes; /* a state can be copied byte by byte */
    void (*start)(void *state);
    int exploration; /* the constant that plays best, in percent */
    /* Adds its playouts to the count. */
    bg_move (*think)(const void *state, ruler_options options, uint64_t *playouts);
} ruler;

extern const ruler breakthrough_ruler, connect4_ruler, plain_connect4_ruler, hex_ruler,
    reversi_ruler;

#endif
