/* Perft's last plies, which differ by CPU path. */
#ifndef BG_CHESS_RULES_PERFT_H
#define BG_CHESS_RULES_PERFT_H

#include "chess/rules/position.h"

/* The depth is at least 2. */
typedef uint64_t bg_leaf_counter(const bg_board *board, int depth);

typedef struct bg_perft_path {
    /* By side to move. */
    bg_leaf_counter *plain[2];  /* generates the moves of every position before the leaves */
    bg_leaf_counter *paired[2]; /* counts the last two plies together */
} bg_perft_path;

BG_DECLARE_PATHS(const bg_perft_path, bg_perft_path);

#endif
