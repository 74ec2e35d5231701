/* The pieces: their mobility and posts, their attack on the king, and their threats. */
#ifndef BG_CHESS_PIECES_H
#define BG_CHESS_PIECES_H

#include "chess/engine/danger.h"
#include "chess/engine/survey.h"

BG_INLINE void weigh_bishop(survey *s, bg_color us, int square) {
    bg_bitboard shade = bit(square) & DARK_SQUARES ? DARK_SQUARES : ~DARK_SQUARES;
    bg_bitboard pawns = s->armies[us].pawns & shade;
    add_each(s, us, BISHOP_PAWNS, pawns);
    add_each(s, us, BISHOP_PAWNS + 1, forward(us, pawns) & s->occupied);
}

BG_INLINE void weigh_rook(survey *s, bg_color us, int square) {
    bg_bitboard file = FILE_A << file_of(square);
    add(s, us, ROOK_FILE + !(file & s->armies[opponent(us)].pawns), !(file & s->armies[us].pawns));
}

BG_INLINE void weigh_pieces_of_type(survey *s, bg_color us, bg_chess_type type, int mobility_term) {
    const bg_board *board = s->board;
    const bg_color them = opponent(us);
    const int index = (int)type - BG_CHESS_KNIGHT;
    army *own = &s->armies[us];
    const army *enemy = &s->armies[them];
    bg_bitboard stuck = own->pawns & (forward(them, s->occupied) | relative_rank(us, 1));
    bg_bitboard useful = ~(stuck | bit(own->king) | enemy->attacks_by[BG_CHESS_PAWN]);
    /* Bishops and rooks see through queens, and rooks through their own rooks. */
    bg_bitboard clear = type == BG_CHESS_QUEEN ? 0 : of_type(board, BG_CHESS_QUEEN);
    clear |= type == BG_CHESS_ROOK ? pieces(board, us, BG_CHESS_ROOK) : 0;

    bg_bitboard squares = pieces(board, us, type);
    add(s, us, PIECE_WITH_PAWNS + index, bg_popcount(squares) * (bg_popcount(own->pawns) - 5));
    while (squares) {
        int square = bg_pop_lowest_bit(&squares);
        bg_bitboard reach = piece_attacks(type, square, s->occupied ^ clear);
        note_attacks(own, type, reach);
        own->king_attackers += (reach & enemy->king_zone) != 0;
        own->zone_attacks[type] += bg_popcount(reach & enemy->king_zone);
        add_piece(s, us, type, square);
        add(s, us, mobility_term + bg_popcount(reach & useful), 1);
        add(s, us, KING_DISTANCE + index, distance(square, own->king) - 3);
        add(s, us, KING_DISTANCE + 4 + index, distance(square, enemy->king) - 5);
        if (type == BG_CHESS_BISHOP)
            weigh_bishop(s, us, square);
        if (type == BG_CHESS_ROOK)
            weigh_rook(s, us, square);
    }
}

BG_INLINE void weigh_pieces(survey *s, bg_color us) {
    const bg_board *board = s->board;
    const army *own = &s->armies[us], *enemy = &s->armies[opponent(us)];
    weigh_pieces_of_type(s, us, BG_CHESS_KNIGHT, KNIGHT_MOBILITY);
    weigh_pieces_of_type(s, us, BG_CHESS_BISHOP, BISHOP_MOBILITY);
    weigh_pieces_of_type(s, us, BG_CHESS_ROOK, ROOK_MOBILITY);
    weigh_pieces_of_type(s, us, BG_CHESS_QUEEN, QUEEN_MOBILITY);
    add_piece(s, us, BG_CHESS_KING, own->king);

    bg_bitboard knights = pieces(board, us, BG_CHESS_KNIGHT);
    bg_bitboard bishops = pieces(board, us, BG_CHESS_BISHOP);
    bg_bitboard outposts = (relative_rank(us, 3) | relative_rank(us, 4) | relative_rank(us, 5)) &
                           own->attacks_by[BG_CHESS_PAWN] & ~enemy->pawn_span;
    add_each(s, us, OUTPOST, knights & outposts);
    add_each(s, us, OUTPOST + 1, bishops & outposts);
    add_each(s, us, MINOR_BEHIND_PAWN,
             forward(us, knights | bishops) & of_type(board, BG_CHESS_PAWN));
    add(s, us, BISHOP_PAIR, bishops & DARK_SQUARES && bishops & ~DARK_SQUARES);
    add_each(s, us, CASTLING_RIGHT, board->castling_rooks & board->by_color[us]);

    king_rays rays = find_king_rays(board, us, own->king);
    add_each(s, us, PINNED_PIECE,
             (rays.diagonal_pins | rays.straight_pins) & board->by_color[us] & ~own->pawns);
}

/* An attack grows faster than the number of attackers, so that number chooses the weights. */
BG_INLINE void weigh_king_attack(survey *s, bg_color us) {
    const army *own = &s->armies[us], *enemy = &s->armies[opponent(us)];
    const int has_queen = own->attacks_by[BG_CHESS_QUEEN] != 0;
    const int attackers = bg_min(own->king_attackers, 4);
    bg_bitboard weak =
        own->attacks & ~enemy->double_attacks &
        (~enemy->attacks | enemy->attacks_by[BG_CHESS_KING] | enemy->attacks_by[BG_CHESS_QUEEN]);
    bg_bitboard safe = ~enemy->attacks | (weak & own->double_attacks);
    const checking_squares checking = find_checking_squares(s->board, opponent(us));

    add_each(s, us, KING_EXPOSURE + has_queen, checking.by_type[BG_CHESS_QUEEN] & ~s->occupied);
    add_each(s, us, WEAK_KING_SQUARE + 5 * has_queen + attackers, weak & enemy->king_zone);
    BG_UNROLL
    for (int i = 0; i < 4; i++) {
        bg_bitboard checks = checking.by_type[BG_CHESS_KNIGHT + i] &
                             own->attacks_by[BG_CHESS_KNIGHT + i] & ~s->board->by_color[us];
        add(s, us, KING_ATTACK + 16 * has_queen + 4 * bg_max(attackers - 1, 0) + i,
            own->zone_attacks[BG_CHESS_KNIGHT + i]);
        add(s, us, SAFE_CHECK + 4 * has_queen * (1 + (attackers > 1)) + i,
            bg_min(bg_popcount(checks & safe), 2));
        add(s, us, RISKY_CHECK + i, (checks & ~safe) != 0);
    }
}

BG_INLINE void add_victims(survey *s, bg_color us, int term, bg_bitboard victims,
                           bg_bitboard defended) {
    while (victims) {
        int square = bg_pop_lowest_bit(&victims);
        add(s, us, term + 5 * (int)(defended >> square & 1) + (int)type_at(s->board, square) - 1,
            1);
    }
}

BG_INLINE void weigh_threats(survey *s, bg_color us) {
    const bg_color them = opponent(us);
    const army *own = &s->armies[us], *enemy = &s->armies[them];
    bg_bitboard men = s->board->by_color[them] ^ bit(enemy->king), officers = men & ~enemy->pawns;
    bg_bitboard defended = firmly_held(enemy, own);
    bg_bitboard targets = officers | (men & ~defended);

    add_victims(s, us, THREAT_BY_PAWN - 1, officers & own->attacks_by[BG_CHESS_PAWN], 0);
    add_victims(s, us, THREAT_BY_MINOR,
                targets & (own->attacks_by[BG_CHESS_KNIGHT] | own->attacks_by[BG_CHESS_BISHOP]),
                defended);
    add_victims(s, us, THREAT_BY_ROOK, targets & own->attacks_by[BG_CHESS_ROOK], defended);
    add_each(s, us, THREAT_BY_KING, men & ~defended & own->attacks_by[BG_CHESS_KING]);
    add_each(s, us, HANGING, enemy->pawns & own->attacks & ~enemy->attacks);
    add_each(s, us, HANGING + 1, officers & own->attacks & ~enemy->attacks);
    add_each(s, us, CONTESTED_SQUARE, own->attacks & enemy->attacks & ~defended);

    bg_bitboard pushes = forward(us, own->pawns) & ~s->occupied;
    pushes |= forward(us, pushes & relative_rank(us, 2)) & ~s->occupied;
    pushes &= ~enemy->attacks_by[BG_CHESS_PAWN] & (own->attacks | ~enemy->attacks);
    add_each(s, us, THREAT_BY_PUSH, attacks_of_pawns(us, pushes) & officers);

    const bg_bitboard central_files = FILE_A * 0x3C;
    add_each(s, us, SPACE,
             ahead_of(them, own->pawns) & central_files & ~relative_rank(us, 0) & ~enemy->attacks);
}

#endif
