/* Whether one move is legal, which is quicker to tell than to list them all.
 *
 * A reader of games spends its time here. Which piece moves is then as good as random, so the code
 * avoids branching on it. It also avoids the tables of slider attacks: games wander all over them,
 * and the cache misses would cost more than everything else. */
#ifndef BG_CHESS_LEGAL_H
#define BG_CHESS_LEGAL_H

#include "chess/rules/attacks.h"

/* Without en passant. */
static inline bg_bitboard pawn_targets(const bg_board *board, bg_color us, int from) {
    bg_bitboard push = forward(us, bit(from)) & ~occupancy(board);
    bg_bitboard leap = forward(us, push & relative_rank(us, 2)) & ~occupancy(board);
    return push | leap | (bg_chess_table.pawn[us][from] & board->by_color[opponent(us)]);
}

/* Of both colours, the pieces but pawns that would attack a square on an empty board. */
static inline bg_bitboard aiming_at(const bg_board *board, int square) {
    const bg_chess_tables *t = &bg_chess_table;
    return (t->range[BG_CHESS_KNIGHT][square] & of_type(board, BG_CHESS_KNIGHT)) |
           (t->range[BG_CHESS_KING][square] & of_type(board, BG_CHESS_KING)) |
           (t->range[BG_CHESS_BISHOP][square] & diagonal_sliders(board)) |
           (t->range[BG_CHESS_ROOK][square] & straight_sliders(board));
}

/* Whether one of the `enemy` would attack our king on a square. */
static inline bool is_exposed(const bg_board *board, bg_color us, int king, bg_bitboard enemy,
                              bg_bitboard occupied) {
    bg_bitboard pawns = bg_chess_table.pawn[us][king] & of_type(board, BG_CHESS_PAWN);
    bg_bitboard aimers = (aiming_at(board, king) | pawns) & enemy;
    /* There are seldom two, but often none or one, so the first round needs no branch. */
    do {
        const bg_bitboard line = bg_chess_table.between[king][bg_lowest_bit(aimers | bit(63))];
        if (BG_UNLIKELY(((line & occupied) | !aimers) == 0))
            return true;
        aimers &= aimers - 1;
    } while (aimers);
    return false;
}

/* Whether a piece that can reach a square may go there. Not for castling or en passant. */
static inline bool keeps_king_safe(const bg_board *board, bg_color us, bg_chess_type type, int from,
                                   int to) {
    int king = bg_lowest_bit(type == BG_CHESS_KING ? bit(to) : pieces(board, us, BG_CHESS_KING));
    return !is_exposed(board, us, king, board->by_color[opponent(us)] & ~bit(to),
                       (occupancy(board) ^ bit(from)) | bit(to));
}

/* Those of `men`, which are ours and of one type other than pawns, that may go to a square. */
BG_INLINE bg_bitboard legal_origins(const bg_board *board, bg_color us, bg_chess_type type,
                                    bg_bitboard men, int to) {
    if (board->by_color[us] & bit(to))
        return 0;
    bg_bitboard legal = 0;
    for (men &= bg_chess_table.range[type][to]; men;) {
        const int from = bg_pop_lowest_bit(&men);
        if (!(bg_chess_table.between[to][from] & occupancy(board)) &&
            keeps_king_safe(board, us, type, from, to))
            legal |= bit(from);
    }
    return legal;
}

/* With a rook of ours that has the right. In Chess960 it may be all that shields the king. */
static inline bool may_castle(const bg_board *board, bg_color us, int king, int rook) {
    const bg_bitboard others = occupancy(board) ^ bit(king) ^ bit(rook);
    const int king_to = castled_king(king, rook), rook_to = castled_rook(king, rook);
    bg_bitboard king_path = bg_chess_table.between[king][king_to] | bit(king) | bit(king_to);
    if ((king_path | bg_chess_table.between[rook][rook_to] | bit(rook_to)) & others)
        return false;
    while (king_path)
        if (is_exposed(board, us, bg_pop_lowest_bit(&king_path), board->by_color[opponent(us)],
                       others))
            return false;
    return true;
}

#endif
