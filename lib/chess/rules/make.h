/* Playing a move: one board is read and the next is written. */
#ifndef BG_CHESS_MAKE_H
#define BG_CHESS_MAKE_H

#include "chess/rules/attacks.h"

BG_INLINE void toggle_piece(bg_board *board, bg_color color, bg_chess_type type, int square) {
    board->by_color[color] ^= bit(square);
    *squares_of_type(board, type) ^= bit(square);
    board->hash ^= bg_chess_table.piece_keys[bg_chess_piece_of(color, type)][square];
}

BG_INLINE void drop_castling_rights(bg_board *board, bg_bitboard rooks) {
    board->castling_rooks ^= rooks;
    while (rooks)
        board->hash ^= bg_chess_table.castling_keys[bg_pop_lowest_bit(&rooks)];
}

BG_INLINE void allow_en_passant(bg_board *board, int target) {
    board->en_passant = (uint8_t)target;
    board->hash ^= bg_chess_table.en_passant_keys[target];
}

BG_INLINE void pass_turn(const bg_board *before, bg_board *after, bg_color us, bg_move move) {
    *after = *before;
    after->side = (uint8_t)opponent(us);
    after->last_move = move;
    after->halfmove_clock++;
    after->repeatable_plies++;
    after->en_passant = 0;
    after->hash ^= bg_chess_table.black_key ^ bg_chess_table.en_passant_keys[before->en_passant];
}

BG_INLINE void make_null_move(const bg_board *before, bg_board *after) {
    pass_turn(before, after, side_of(before), BG_CHESS_NULL_MOVE);
    after->repeatable_plies = 0;
}

/* Completes a move whose piece has been put on `to` as if the move were plain. */
BG_INLINE void finish_special_move(bg_board *board, bg_color us, bg_move move) {
    int from = bg_chess_move_from(move), to = bg_chess_move_to(move);
    toggle_piece(board, us, moved_type(move), to);
    if (bg_chess_move_kind(move) == BG_CHESS_PROMOTION) {
        toggle_piece(board, us, bg_chess_move_promotion(move), to);
    } else if (bg_chess_move_kind(move) == BG_CHESS_EN_PASSANT) {
        toggle_piece(board, us, BG_CHESS_PAWN, to);
        toggle_piece(board, opponent(us), BG_CHESS_PAWN, en_passant_victim(to));
    } else {
        toggle_piece(board, us, BG_CHESS_ROOK, to);
        toggle_piece(board, us, BG_CHESS_ROOK, castled_rook(from, to));
        toggle_piece(board, us, BG_CHESS_KING, castled_king(from, to));
    }
}

BG_INLINE void make_move(const bg_board *restrict before, bg_board *restrict after, bg_color us,
                         bg_move move) {
    const bg_color them = opponent(us);
    int from = bg_chess_move_from(move), to = bg_chess_move_to(move);
    bg_chess_type type = moved_type(move);

    pass_turn(before, after, us, move);
    if (before->by_color[them] & bit(to)) {
        toggle_piece(after, them, type_at(before, to), to);
        after->halfmove_clock = after->repeatable_plies = 0;
    }
    toggle_piece(after, us, type, from);
    toggle_piece(after, us, type, to);
    if (BG_UNLIKELY(bg_chess_move_kind(move) != BG_CHESS_PLAIN))
        finish_special_move(after, us, move);

    if (type == BG_CHESS_PAWN) {
        after->halfmove_clock = after->repeatable_plies = 0;
        int skipped = to - pawn_step(us);
        if (skipped - pawn_step(us) == from && en_passant_capturers(after, them, skipped))
            allow_en_passant(after, skipped);
    }
    bg_bitboard disturbed = type == BG_CHESS_KING ? relative_rank(us, 0) : bit(from);
    bg_bitboard lost_rights = before->castling_rooks & (disturbed | bit(to));
    if (BG_UNLIKELY(lost_rights))
        drop_castling_rights(after, lost_rights);
}

#endif
