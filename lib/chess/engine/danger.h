/* Checks, and attacks on a king that are too sharp for the evaluation to judge. */
#ifndef BG_CHESS_DANGER_H
#define BG_CHESS_DANGER_H

#include "chess/rules/attacks.h"

/* The squares from which each type of piece would attack one king. */
typedef struct checking_squares {
    bg_bitboard by_type[8];
} checking_squares;

BG_INLINE checking_squares find_checking_squares(const bg_board *board, bg_color defender) {
    int king = king_square(board, defender);
    bg_bitboard diagonals = bishop_attacks(king, occupancy(board));
    bg_bitboard straights = rook_attacks(king, occupancy(board));
    return (checking_squares){{[BG_CHESS_PAWN] = bg_chess_table.pawn[defender][king],
                               [BG_CHESS_KNIGHT] = bg_chess_table.range[BG_CHESS_KNIGHT][king],
                               [BG_CHESS_BISHOP] = diagonals,
                               [BG_CHESS_ROOK] = straights,
                               [BG_CHESS_QUEEN] = diagonals | straights}};
}

/* The pieces, of either colour, that alone stand between the king and an enemy slider. */
BG_INLINE bg_bitboard screens_of_king(const bg_board *board, bg_color defender) {
    int king = king_square(board, defender);
    bg_bitboard screens = 0;
    bg_bitboard snipers = snipers_of(board, defender, BG_CHESS_BISHOP, king) |
                          snipers_of(board, defender, BG_CHESS_ROOK, king);
    while (snipers) {
        bg_bitboard between =
            bg_chess_table.between[king][bg_pop_lowest_bit(&snipers)] & occupancy(board);
        screens |= has_several(between) ? 0 : between;
    }
    return screens;
}

/* Counts the signs of a mating attack: each attacker next to the king, a check to give, and a
 * shortage of flight squares. */
BG_INLINE bool king_is_in_danger(const bg_board *board, bg_color defender) {
    const int telling_signs = 3;
    const bg_color attacker = opponent(defender);
    const checking_squares checking = find_checking_squares(board, defender);
    bg_bitboard ring = bg_chess_table.range[BG_CHESS_KING][king_square(board, defender)];
    bg_bitboard attacked = attacks_of_pawns(attacker, pieces(board, attacker, BG_CHESS_PAWN));
    bg_bitboard checks = 0;
    int signs = (attacked & ring) != 0;
    BG_UNROLL
    for (bg_chess_type type = BG_CHESS_KNIGHT; type <= BG_CHESS_QUEEN; type++) {
        for (bg_bitboard squares = pieces(board, attacker, type); squares;) {
            bg_bitboard reach = piece_attacks(type, bg_pop_lowest_bit(&squares), occupancy(board));
            signs += (reach & ring) != 0;
            attacked |= reach;
            checks |= reach & checking.by_type[type];
        }
    }
    bg_bitboard flights = ring & ~attacked & ~board->by_color[defender];
    signs += ((checks & ~board->by_color[attacker]) != 0) + !has_several(flights) + !flights;
    return signs >= telling_signs;
}

#endif
