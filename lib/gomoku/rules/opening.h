/* What outer-open and the opening rules allow of a game's first moves. */
#ifndef BG_GOMOKU_OPENING_RULES_H
#define BG_GOMOKU_OPENING_RULES_H

#include "gomoku/rules/board.h"

enum {
    LAST_RESTRICTED_STONE = 2 /* from 0 */
};

/* Why the next stone may not go on a cell, or NULL if it may. */
const char *bg_gomoku_opening_objection(const bg_gomoku *board, int cell);

/* Why the side to move may not pass, or NULL if it may. */
const char *bg_gomoku_pass_objection(const bg_gomoku *board);

static inline bool is_opening(bg_gomoku_opening opening) {
    return (unsigned)opening <= BG_GOMOKU_LONG_PRO;
}

static inline bool is_pro(bg_gomoku_opening opening) {
    return opening == BG_GOMOKU_PRO || opening == BG_GOMOKU_LONG_PRO;
}

/* False if the next stone may certainly go anywhere. */
static inline bool may_be_restricted(const bg_gomoku *board) {
    return board->stone_count <= LAST_RESTRICTED_STONE &&
           (board->rule == BG_GOMOKU_OUTER_OPEN || is_pro(board->opening));
}

/* The opening's part of the hash. */
static inline uint64_t opening_key(bg_gomoku_opening opening) {
    return is_pro(opening) ? bg_mix((uint64_t)opening << 16) : 0;
}

#endif
