/* How promising each move looks before it is searched. */
#ifndef BG_CHESS_ORDER_H
#define BG_CHESS_ORDER_H

#include "chess/engine/danger.h"
#include "chess/rules/exchange.h"
#include "chess/rules/position.h"

enum {
    PER_VICTIM_POINT = 60,
    FOR_ESCAPE = 8000,
    FOR_CHECK = 20000
};

/* By type, the squares where a cheaper piece of `attacker` could take it. */
BG_INLINE void find_unsafe_squares(const bg_board *board, bg_color attacker,
                                   bg_bitboard unsafe[8]) {
    const bg_bitboard occupied = occupancy(board);
    unsafe[BG_CHESS_PAWN] = unsafe[BG_CHESS_KING] = 0;
    unsafe[BG_CHESS_KNIGHT] = unsafe[BG_CHESS_BISHOP] =
        attacks_of_pawns(attacker, pieces(board, attacker, BG_CHESS_PAWN));
    unsafe[BG_CHESS_ROOK] =
        unsafe[BG_CHESS_BISHOP] |
        attacks_of_all(BG_CHESS_KNIGHT, pieces(board, attacker, BG_CHESS_KNIGHT), occupied) |
        attacks_of_all(BG_CHESS_BISHOP, pieces(board, attacker, BG_CHESS_BISHOP), occupied);
    unsafe[BG_CHESS_QUEEN] =
        unsafe[BG_CHESS_ROOK] |
        attacks_of_all(BG_CHESS_ROOK, pieces(board, attacker, BG_CHESS_ROOK), occupied);
}

BG_INLINE bool is_plain_step(const bg_board *board, bg_move move) {
    return bg_chess_move_kind(move) == BG_CHESS_PLAIN &&
           !(occupancy(board) & bit(bg_chess_move_to(move)));
}

/* By victim and then by attacker. */
BG_INLINE int32_t rate_material(const bg_board *board, bg_move move) {
    bool queens = bg_chess_move_promotion(move) == BG_CHESS_QUEEN;
    int gain = exchange_value(captured_type(board, move)) + 800 * queens;
    return PER_VICTIM_POINT * gain - (int)moved_type(move);
}

/* Pieces flee cheaper ones. Checks come first if they are safe or discovered, or if the king is in
 * such danger that a sacrifice may pay. */
BG_INLINE void rate_with_maps(const bg_board *board, const bg_move *moves, size_t count,
                              int32_t *scores) {
    const bg_color them = opponent(side_of(board));
    const checking_squares checking = find_checking_squares(board, them);
    const bg_bitboard screens = screens_of_king(board, them);
    bg_bitboard unsafe[8];
    find_unsafe_squares(board, them, unsafe);

    for (size_t i = 0; i < count; i++) {
        bg_move move = moves[i];
        if (!is_plain_step(board, move)) {
            scores[i] = rate_material(board, move);
            continue;
        }
        bg_chess_type type = moved_type(move);
        int from = bg_chess_move_from(move), to = bg_chess_move_to(move);
        scores[i] = FOR_ESCAPE * ((int)(unsafe[type] >> from & 1) - (int)(unsafe[type] >> to & 1));
        if (screens & bit(from)
                ? BG_ON_PATH(bg_chess_path).gives_check(board, move)
                : checking.by_type[type] & bit(to) &&
                      (exchange_gains(board, move, 0) || king_is_in_danger(board, them)))
            scores[i] = bg_max(scores[i], 0) + FOR_CHECK;
    }
}

/* A list of captures alone needs no map of the board. */
BG_INLINE void rate_moves(const bg_board *board, const bg_move *moves, size_t count,
                          int32_t *scores) {
    size_t i = 0;
    for (; i < count && !is_plain_step(board, moves[i]); i++)
        scores[i] = rate_material(board, moves[i]);
    if (i < count)
        rate_with_maps(board, moves + i, count - i, scores + i);
}

#endif
