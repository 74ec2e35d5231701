/* Kalah, a game with extra turns and a final margin. */
#ifndef KALAH_H
#define KALAH_H

#include <bitgames/game.h>

enum {
    KALAH_MAX_PITS = 8,
    KALAH_MAX_SEEDS = 8,
    /* Each move stores a seed or carries seeds nearer to a store, which bounds a game's length. */
    KALAH_MAX_PLIES = 2 * KALAH_MAX_PITS * KALAH_MAX_SEEDS * (KALAH_MAX_PITS + 1)
};

/* Each side's pits in the order of sowing, followed by its store. A move is a pit's index. */
typedef struct kalah_board {
    uint8_t seeds[2][KALAH_MAX_PITS + 1];
    uint8_t turn;
} kalah_board;

typedef struct kalah {
    int pits;
    size_t plies;
    kalah_board boards[KALAH_MAX_PLIES + 1];
} kalah;

void kalah_start(kalah *game, int pits, int seeds);

/* Scores are in seeds. */
extern const bg_game kalah_rules;

#endif
