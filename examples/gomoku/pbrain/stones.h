/* A position as the protocol knows it: own and opposing stones, with no colours and no turns. */
#ifndef BRAIN_STONES_H
#define BRAIN_STONES_H

#include <bitgames/gomoku.h>

typedef struct stones {
    int size; /* 0 before START */
    size_t count;
    struct stone {
        bg_move cell;
        bool is_own;
    } placed[BG_GOMOKU_MAX_MOVES];
} stones;

/* These return why they cannot, and then change nothing, or NULL. `x` and `y` may be any number. */
const char *stones_add(stones *position, int64_t x, int64_t y, bool is_own);
const char *stones_remove(stones *position, int64_t x, int64_t y);

/* Makes `board` the position, with the own side to move. If the stones came in turn, the first is
 * Black. Otherwise Black is the side with more, or the own side if neither has. */
bg_status stones_lay(const stones *position, bg_gomoku_rule rule, bg_gomoku *board);

#endif
