/* The fast way to read a move, for the clean SAN that nearly all files hold. It only ever agrees
 * with bg_read_move(), which gets whatever this declines and explains what is wrong. */
#ifndef BG_CHESS_FILES_PLAIN_MOVE_H
#define BG_CHESS_FILES_PLAIN_MOVE_H

#include "chess/notation/notation.h"

/* 8 or more if the character is no file or rank. */
BG_INLINE unsigned file_from(char letter) {
    return (uint8_t)letter - (unsigned)'a';
}

BG_INLINE unsigned rank_from(char digit) {
    return (uint8_t)digit - (unsigned)'1';
}

BG_INLINE bg_move plain_pawn_move(const bg_chess *position, const char **text) {
    const bg_board *board = position->board;
    const bg_color us = side_of(board);
    unsigned file = file_from(**text);
    const char *square = *text + ((*text)[1] == 'x' ? 2 : 0);
    unsigned to_file = file_from(square[0]), rank = rank_from(square[1]);
    if ((to_file | rank) > 7 || (square != *text && to_file == file))
        return BG_NO_MOVE;
    int to = (int)(8 * rank + to_file), from = ((int)(8 * rank + file) - pawn_step(us)) & 63;
    if (!(of_type(board, BG_CHESS_PAWN) & bit(from)))
        from = (from - pawn_step(us)) & 63;

    bg_move move = encode_move(us, BG_CHESS_PAWN, from, to);
    *text = square + 2;
    if (BG_UNLIKELY(**text == '=')) {
        move = with_promotion(move, bg_letter_type((uint8_t)(*text)[1]));
        *text += 2;
    } else if (BG_UNLIKELY(board->en_passant && to == board->en_passant)) {
        move = with_kind(move, BG_CHESS_EN_PASSANT);
    }
    return position->path->is_legal(board, move) ? move : BG_NO_MOVE;
}

BG_INLINE bg_move plain_piece_move(const bg_chess *position, bg_chess_type type,
                                   const char **text) {
    const char *at = *text + 1;
    bg_bitboard named = ALL_SQUARES;
    at += *at == 'x';
    if (BG_UNLIKELY((file_from(at[0]) | rank_from(at[1])) > 7)) {
        if (at != *text + 1 || (file_from(*at) > 7 && rank_from(*at) > 7))
            return BG_NO_MOVE;
        named = file_from(*at) < 8 ? bg_file_squares((int)file_from(*at))
                                   : relative_rank(BG_WHITE, (int)rank_from(*at));
        at += at[1] == 'x' ? 2 : 1;
        if ((file_from(at[0]) | rank_from(at[1])) > 7)
            return BG_NO_MOVE;
    }
    int to = (int)(8 * rank_from(at[1]) + file_from(at[0]));
    bg_bitboard origins = position->path->origins(position->board, type, to) & named;
    *text = at + 2;
    if (!origins || has_several(origins))
        return BG_NO_MOVE;
    return encode_move(side_of(position->board), type, bg_lowest_bit(origins), to);
}

BG_INLINE bg_move plain_castling(const bg_chess *position, const char **text) {
    if (memcmp(*text, "O-O", 3) != 0)
        return BG_NO_MOVE;
    bool kingside = memcmp(*text + 3, "-O", 2) != 0;
    *text += kingside ? 3 : 5;
    return bg_castling_move(position, kingside);
}

/* The legal move at `*text`, which then moves past it, or BG_NO_MOVE. Reads up to 8 bytes. */
BG_INLINE bg_move bg_plain_move(const bg_chess *position, const char **text) {
    const char *at = *text;
    bg_move move = BG_NO_MOVE;
    if (file_from(*at) < 8) {
        move = plain_pawn_move(position, &at);
    } else if (*at == 'O') {
        move = plain_castling(position, &at);
    } else {
        bg_chess_type type = bg_letter_type((uint8_t)*at);
        if (type > BG_CHESS_PAWN)
            move = plain_piece_move(position, type, &at);
    }
    at += (*at == '+') | (*at == '#');
    const uint64_t enders = bit(' ') | bit('\n') | bit('\r') | bit(')') | bit('!') | bit('?');
    if (move == BG_NO_MOVE || (uint8_t)*at > 63 || !(enders & bit(*at)))
        return BG_NO_MOVE;
    *text = at;
    return move;
}

#endif
