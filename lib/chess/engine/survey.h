/* What the parts of the evaluation share: maps of the board, and the running sum. */
#ifndef BG_CHESS_SURVEY_H
#define BG_CHESS_SURVEY_H

#include "chess/engine/terms.h"
#include "chess/rules/attacks.h"

#include <stdlib.h>

typedef struct army {
    int king;
    int mirror; /* xor this into a square for the placement tables */
    bg_bitboard pawns;
    bg_bitboard pawn_span; /* every square that a pawn could come to attack */
    bg_bitboard king_zone;
    bg_bitboard attacks_by[BG_CHESS_KING + 1], attacks, double_attacks;
    int king_attackers;              /* pieces that attack the enemy's king zone */
    int zone_attacks[BG_CHESS_KING]; /* how many of its squares, by type */
} army;

typedef struct survey {
    const bg_board *board;
    bg_bitboard occupied;
    army armies[2];
    tapered sum; /* for White */
    int *counts; /* for the tuner, by weight; otherwise a constant NULL that folds away */
} survey;

BG_INLINE void add(survey *s, bg_color color, int weight, int count) {
    count = color == BG_WHITE ? count : -count;
    s->sum += count * bg_chess_weights[weight];
    if (s->counts)
        s->counts[weight] += count;
}

BG_INLINE void add_each(survey *s, bg_color color, int weight, bg_bitboard squares) {
    add(s, color, weight, bg_popcount(squares));
}

BG_INLINE void add_piece(survey *s, bg_color color, bg_chess_type type, int square) {
    int index = (int)type - BG_CHESS_PAWN;
    add(s, color, PLACEMENT + 64 * index + (square ^ s->armies[color].mirror), 1);
    if (type != BG_CHESS_KING)
        add(s, color, MATERIAL + index, 1);
}

BG_INLINE void note_attacks(army *a, bg_chess_type type, bg_bitboard squares) {
    a->double_attacks |= a->attacks & squares;
    a->attacks |= squares;
    a->attacks_by[type] |= squares;
}

/* Attacked by a pawn, or more often than the other side attacks it. */
BG_INLINE bg_bitboard firmly_held(const army *holder, const army *other) {
    return holder->attacks_by[BG_CHESS_PAWN] | (holder->double_attacks & ~other->double_attacks);
}

BG_INLINE int rank_for(bg_color color, int square) {
    return rank_of(relative_square(color, square));
}

/* In king moves. */
BG_INLINE int distance(int a, int b) {
    return bg_max(abs(file_of(a) - file_of(b)), abs(rank_of(a) - rank_of(b)));
}

BG_INLINE bg_bitboard beside(bg_bitboard squares) {
    return (squares & ~FILE_A) >> 1 | (squares & ~FILE_H) << 1;
}

/* Every square in front of the given ones, as `color` moves. */
BG_INLINE bg_bitboard ahead_of(bg_color color, bg_bitboard squares) {
    squares = forward(color, squares);
    for (int ranks = 1; ranks <= 4; ranks *= 2)
        squares |= shifted(squares, ranks * pawn_step(color));
    return squares;
}

#endif
