/* Renju's judge of Black's moves. It reads only the line words, of a board with that rule. */
#ifndef BG_GOMOKU_RENJU_H
#define BG_GOMOKU_RENJU_H

#include "gomoku/rules/board.h"

/* The foul that a black stone on a cell commits, whether or not it is there yet. */
bg_gomoku_foul bg_gomoku_judge(const bg_gomoku *board, int cell);

/* Whether it makes a three that Black may turn into a straight four. */
bool bg_gomoku_is_real_three(const bg_gomoku *board, int cell, int direction);

/* Whether it makes two threes, real or not. Only then can far stones or white ones forbid it. */
bool bg_gomoku_has_two_threes(const bg_gomoku *board, int cell);

/* For a side that has lost: the empty `cell` or, if that is forbidden, some legal move. */
bg_move bg_gomoku_vain_reply(const bg_gomoku *board, bg_move cell);

/* Under any rule. */
cell_rows bg_gomoku_forbidden_rows(const bg_gomoku *board);

static inline bool has_fouls(const bg_gomoku *board, int color) {
    return board->rule == BG_GOMOKU_RENJU && color == BG_BLACK;
}

/* Under any rule, for an empty cell. */
static inline bool is_foul(const bg_gomoku *board, int color, int cell) {
    return has_fouls(board, color) && bg_gomoku_judge(board, cell) != BG_GOMOKU_NO_FOUL;
}

/* Whether a move that may be any value would be legal, but for being forbidden. */
static inline bool loses_by_foul(const bg_gomoku *board, bg_move move) {
    return !is_over(board) && is_on_board(board, move) && is_vacant(board, (int)move) &&
           is_foul(board, board->side, (int)move);
}

#endif
