/* The tests behind the drawing rules, which the engine asks at every node. */
#ifndef BG_CHESS_DRAWS_H
#define BG_CHESS_DRAWS_H

#include "chess/rules/board.h"

enum {
    FIFTY_MOVES = 100,
    SEVENTY_FIVE_MOVES = 150
};

/* `board` is part of a history. */
static inline size_t count_repetitions(const bg_board *board) {
    size_t count = 1;
    for (size_t back = 4; back <= board->repeatable_plies; back += 2)
        count += (board - back)->hash == board->hash;
    return count;
}

static inline bool cannot_mate(const bg_board *board, bg_color color) {
    bg_bitboard kings = of_type(board, BG_CHESS_KING), pawns = of_type(board, BG_CHESS_PAWN);
    bg_bitboard knights = of_type(board, BG_CHESS_KNIGHT),
                bishops = of_type(board, BG_CHESS_BISHOP);
    bg_bitboard men = board->by_color[color] & ~kings;
    if (men & (pawns | straight_sliders(board)))
        return false;
    /* A lone knight needs the enemy's own men to box their king in, and queens cannot do that. */
    if (men & knights)
        return !has_several(men) &&
               !(board->by_color[opponent(color)] & ~kings & ~of_type(board, BG_CHESS_QUEEN));
    /* Bishops of one shade need a blocker on the other shade that cannot parry the check. */
    bool one_shade = !(bishops & DARK_SQUARES) || !(bishops & ~DARK_SQUARES);
    return !men || (one_shade && !(pawns | knights));
}

static inline bool neither_can_mate(const bg_board *board) {
    return cannot_mate(board, BG_WHITE) && cannot_mate(board, BG_BLACK);
}

#endif
