/* What a sum of terms cannot say: endings that are drawish, and how to mate a bare king. */
#ifndef BG_CHESS_ENDGAMES_H
#define BG_CHESS_ENDGAMES_H

#include "chess/engine/survey.h"

enum {
    FULL_SCALE = 128
};

/* In pawns, with the pawns left out. */
BG_INLINE int piece_material(const bg_board *board, bg_color color) {
    bg_bitboard minors = of_type(board, BG_CHESS_KNIGHT) | of_type(board, BG_CHESS_BISHOP);
    return 3 * bg_popcount(minors & board->by_color[color]) +
           5 * bg_popcount(pieces(board, color, BG_CHESS_ROOK)) +
           9 * bg_popcount(pieces(board, color, BG_CHESS_QUEEN));
}

/* Rook pawns alone cannot drive a king from a corner that no piece of theirs can attack. */
BG_INLINE bool has_wrong_corner(const bg_board *board, bg_color strong) {
    bg_bitboard pawns = pieces(board, strong, BG_CHESS_PAWN);
    if (pawns & ~FILE_A && pawns & ~FILE_H)
        return false;
    int corner = relative_square(strong, pawns & FILE_A ? 56 : 63);
    bg_bitboard shade = bit(corner) & DARK_SQUARES ? DARK_SQUARES : ~DARK_SQUARES;
    bg_bitboard useless =
        pawns | of_type(board, BG_CHESS_KING) | (of_type(board, BG_CHESS_BISHOP) & ~shade);
    return !(board->by_color[strong] & ~useless) &&
           distance(king_square(board, opponent(strong)), corner) <= 1;
}

/* How much of its endgame advantage the side that is ahead can expect to keep, of FULL_SCALE. */
BG_INLINE int winning_chances(const bg_board *board, bg_color strong) {
    int pawns = bg_popcount(pieces(board, strong, BG_CHESS_PAWN));
    int own = piece_material(board, strong), theirs = piece_material(board, opponent(strong));
    if (pawns == 0) {
        bool two_knights = own == 6 && !pieces(board, strong, BG_CHESS_BISHOP);
        if (own <= 3 || two_knights)
            return 0;
        return own - theirs <= 3 ? FULL_SCALE / 8 : FULL_SCALE;
    }
    if (has_wrong_corner(board, strong))
        return 0;
    bg_bitboard bishops = of_type(board, BG_CHESS_BISHOP);
    bool opposite_bishops = bg_popcount(bishops) == 2 && bishops & board->by_color[BG_WHITE] &&
                            bishops & board->by_color[BG_BLACK] &&
                            bg_popcount(bishops & DARK_SQUARES) == 1;
    if (opposite_bishops && own == 3 && theirs == 3)
        return 32 + 8 * pawns;
    if (own - theirs > 3 || own == 0)
        return FULL_SCALE;
    return bg_min(FULL_SCALE, 72 + 12 * pawns - 12 * opposite_bishops);
}

/* Whether `strong` faces a bare king with pieces that can force mate. */
BG_INLINE bool hunts_bare_king(const bg_board *board, bg_color strong) {
    if (has_several(board->by_color[opponent(strong)]))
        return false;
    bg_bitboard bishops = of_type(board, BG_CHESS_BISHOP);
    return straight_sliders(board) || (bishops && of_type(board, BG_CHESS_KNIGHT)) ||
           (bishops & DARK_SQUARES && bishops & ~DARK_SQUARES);
}

/* For `strong`: drive the king to a corner, of the bishop's shade if it must be, and follow it. */
BG_INLINE int weigh_king_hunt(const bg_board *board, bg_color strong) {
    const int certain_win = 2000;
    int prey = king_square(board, opponent(strong)), hunter = king_square(board, strong);
    int file = file_of(prey), rank = rank_of(prey);
    int score = certain_win + 100 * piece_material(board, strong) +
                100 * bg_popcount(of_type(board, BG_CHESS_PAWN)) +
                8 * (abs(2 * file - 7) + abs(2 * rank - 7)) -
                10 * (abs(file - file_of(hunter)) + abs(rank - rank_of(hunter)));
    bg_bitboard knights = of_type(board, BG_CHESS_KNIGHT);
    if (!straight_sliders(board) && knights) {
        bool dark = of_type(board, BG_CHESS_BISHOP) & DARK_SQUARES;
        score += 60 * abs(dark ? file + rank - 7 : file - rank);
        score -= 4 * distance(bg_lowest_bit(knights), prey);
    }
    return score;
}

#endif
