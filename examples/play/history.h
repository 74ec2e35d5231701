/* The steps of the game, with those that have been taken back and can be redone. */
#ifndef PLAY_HISTORY_H
#define PLAY_HISTORY_H

#include "play/clock.h"
#include "play/game.h"

/* A move, or an end that the board does not show: a resignation, a claim or a loaded result. */
typedef struct play_step {
    bg_move move;      /* unless there is a verdict */
    bg_result verdict; /* BG_ONGOING for a move */
    const char *cause;
    clock_times before, after;

    /* Filled in by history_add(). */
    bg_color seat;
    size_t plies; /* after it */
} play_step;

typedef struct play_history {
    const play_game *game;
    play_step *steps;
    size_t count, capacity;
    size_t at;  /* how many are on the board */
    size_t end; /* how many belong to the game: more than `at` while the user looks back */
} play_history;

/* Takes a step. Those that could have been redone go, unless it is the first of them. */
void history_add(play_history *h, play_step step);

/* Sets the board to what it was after that many steps. */
void history_seek(play_history *h, size_t at);

/* The board's status, overruled by a verdict. */
play_status history_status(const play_history *h);

/* Forgets all steps, and leaves the board alone. */
void history_clear(play_history *h);

#endif
