/* Pawn structure, passed pawns and the pawns around the king. */
#ifndef BG_CHESS_PAWNS_H
#define BG_CHESS_PAWNS_H

#include "chess/engine/survey.h"

BG_INLINE void weigh_pawn_structure(survey *s, bg_color us) {
    const bg_color them = opponent(us);
    const army *own = &s->armies[us], *enemy = &s->armies[them];
    bg_bitboard pawns = own->pawns;
    bg_bitboard behind = ahead_of(them, pawns), opposed = ahead_of(them, enemy->pawns);
    bg_bitboard isolated = pawns & ~beside(pawns | behind) & ~own->pawn_span;
    bg_bitboard backward =
        pawns & ~isolated & forward(them, enemy->attacks_by[BG_CHESS_PAWN] & ~own->pawn_span);
    add_each(s, us, ISOLATED_PAWN, isolated & opposed);
    add_each(s, us, ISOLATED_PAWN + 1, isolated & ~opposed);
    add_each(s, us, BACKWARD_PAWN, backward & opposed);
    add_each(s, us, BACKWARD_PAWN + 1, backward & ~opposed);
    add_each(s, us, DOUBLED_PAWN, pawns & behind);

    bg_bitboard abreast = beside(pawns), supported = own->attacks_by[BG_CHESS_PAWN];
    while (pawns) {
        int square = bg_pop_lowest_bit(&pawns), rank = rank_for(us, square);
        add_piece(s, us, BG_CHESS_PAWN, square);
        add(s, us, PHALANX_PAWN + rank, (int)(abreast >> square & 1));
        add(s, us, SUPPORTED_PAWN + rank, (int)(supported >> square & 1));
    }
}

BG_INLINE void weigh_passed_pawns(survey *s, bg_color us) {
    const bg_color them = opponent(us);
    const army *own = &s->armies[us], *enemy = &s->armies[them];
    bg_bitboard passers =
        own->pawns & ~enemy->pawn_span & ~ahead_of(them, own->pawns | enemy->pawns);
    bool only_king_defends = s->board->by_color[them] == (enemy->pawns | bit(enemy->king));
    add_each(s, us, SUPPORTED_PASSER, passers & own->attacks_by[BG_CHESS_PAWN]);

    while (passers) {
        int square = bg_pop_lowest_bit(&passers), rank = rank_for(us, square);
        int stop = square + pawn_step(us), goal = relative_square(us, 56 + file_of(square));
        bg_bitboard path = bg_chess_table.between[square][goal] | bit(goal);
        int hindrance = s->occupied & bit(stop) ? 3
                        : enemy->attacks & bit(stop)
                            ? 2
                            : (path & (enemy->attacks | s->board->by_color[them])) != 0;
        int urgency = bg_max(0, rank - 2);
        add(s, us, PASSED_PAWN + 7 * hindrance + rank, 1);
        add(s, us, PASSER_OWN_KING + distance(own->king, stop), urgency);
        add(s, us, PASSER_ENEMY_KING + distance(enemy->king, stop), urgency);
        add(s, us, ESCORTED_PASSER, urgency * (int)(own->attacks >> stop & 1));
        if (only_king_defends && !(path & s->occupied) &&
            bg_min(7 - rank, 5) < distance(enemy->king, goal) - (side_of(s->board) == them))
            add(s, us, UNSTOPPABLE_PASSER, 1);
    }
}

/* The rank of the pawn nearest to `color`'s side of the board, or 0 if there is none. */
BG_INLINE int nearest_rank(bg_color color, bg_bitboard pawns) {
    if (!pawns)
        return 0;
    return rank_for(color, color == BG_WHITE ? bg_lowest_bit(pawns) : bg_highest_bit(pawns));
}

BG_INLINE void weigh_shelter(survey *s, bg_color us) {
    const army *own = &s->armies[us], *enemy = &s->armies[opponent(us)];
    bg_bitboard not_behind = shifted(ALL_SQUARES, pawn_step(us) * rank_for(us, own->king));
    int middle = bg_clamp(file_of(own->king), 1, 6), outwards = middle < 4 ? -1 : 1;
    for (int i = 0; i < 3; i++) {
        bg_bitboard file = FILE_A << (middle + (i - 1) * outwards) & not_behind;
        int shield = nearest_rank(us, file & own->pawns);
        int storm = nearest_rank(us, file & enemy->pawns);
        add(s, us, SHELTER + 7 * i + shield, 1);
        add(s, us, STORM + 7 * (shield && storm == shield + 1 ? 3 : i) + storm, 1);
    }
}

#endif
