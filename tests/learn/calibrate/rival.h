/* A UCI engine in another process. Any failure ends the program. */
#ifndef CALIBRATE_RIVAL_H
#define CALIBRATE_RIVAL_H

#include <bitgames/chess.h>

#include <stdio.h>
#include <sys/types.h>

typedef struct rival {
    pid_t process;
    FILE *input, *output; /* its own */
} rival;

rival start_rival(const char *program);
void begin_game(const rival *r, int rating);

/* In a game from the start position. */
bg_move ask_rival(const rival *r, const bg_chess *position, uint64_t nodes);
void dismiss_rival(const rival *r);

#endif
