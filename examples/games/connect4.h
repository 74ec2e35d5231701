/* Connect Four on 7 columns of 6, with the knowledge that makes it quick to solve. */
#ifndef CONNECT4_H
#define CONNECT4_H

#include <bitgames/game.h>

enum {
    CONNECT4_COLUMNS = 7,
    CONNECT4_ROWS = 6,
    CONNECT4_CELLS = CONNECT4_COLUMNS * CONNECT4_ROWS
};

/* Each column takes seven bits, from the bottom; the spare one keeps lines from wrapping. */
typedef struct connect4_board {
    uint64_t own, all;                   /* `own` belongs to the side to move */
    uint64_t own_threats, their_threats; /* empty cells that would complete a four */
    uint64_t playable;
    bool lost;
} connect4_board;

/* A move is a column, from 0. */
typedef struct connect4 {
    int plies;
    connect4_board boards[CONNECT4_CELLS + 1];
} connect4;

void connect4_start(connect4 *game);
bool connect4_has_room(const connect4 *game, int column);

extern const bg_game connect4_rules;

#endif
