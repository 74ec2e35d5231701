/* What the readers and writers of chess text share. */
#ifndef BG_CHESS_NOTATION_NOTATION_H
#define BG_CHESS_NOTATION_NOTATION_H

#include "base/encoding.h"
#include "chess/rules/setup.h"

#include <bitgames/chess_notation.h>

static inline bg_bitboard bg_file_squares(int file) {
    return FILE_A << file;
}

/* The capital letter of a type other than BG_CHESS_NONE. */
static inline char bg_type_letter(bg_chess_type type) {
    return "?PNBRQK"[type];
}

/* FEN's letter for a piece, or '.' for none. */
static inline char bg_piece_letter(bg_chess_piece piece) {
    return ".PNBRQK??pnbrqk?"[piece];
}

/* The type that a letter of either case names, or BG_CHESS_NONE. */
static inline bg_chess_type bg_letter_type(uint32_t letter) {
    static const uint8_t types[32] = {['P' % 32] = BG_CHESS_PAWN,   ['N' % 32] = BG_CHESS_KNIGHT,
                                      ['B' % 32] = BG_CHESS_BISHOP, ['R' % 32] = BG_CHESS_ROOK,
                                      ['Q' % 32] = BG_CHESS_QUEEN,  ['K' % 32] = BG_CHESS_KING};
    return bg_is_letter(letter) ? (bg_chess_type)types[letter % 32] : BG_CHESS_NONE;
}

static inline void bg_put_square(bg_text *text, bg_chess_square square) {
    bg_put_char(text, (char)('a' + square % 8));
    bg_put_char(text, (char)('1' + square / 8));
}

static inline bool bg_is_light(bg_chess_square square) {
    return !(DARK_SQUARES & bit(square));
}

/* The two squares that a diagram marks for the last move, if there is one. */
static inline bg_bitboard bg_last_move_squares(const bg_chess *position) {
    bg_move move = bg_chess_last_move(position);
    if (move == BG_NO_MOVE || move == BG_CHESS_NULL_MOVE)
        return 0;
    return bit(bg_chess_move_from(move)) | bit(bg_chess_move_destination(move));
}

/* The king of the side to move, if it is in check. */
static inline bg_bitboard bg_checked_king(const bg_chess_path *path, const bg_board *board) {
    const bg_color us = side_of(board);
    if (!pieces(board, us, BG_CHESS_KING))
        return 0;
    int king = king_square(board, us);
    return path->attackers(board, opponent(us), king) ? bit(king) : 0;
}

/* Reads FEN's fields in the mode that `setup` has, and leaves `rest` at whatever follows them. */
bg_status bg_read_fen_fields(const char *text, bg_chess_setup *setup, const char **rest,
                             bg_error *error);

/* The four fields that FEN and EPD share. */
void bg_put_fen_fields(bg_text *text, const bg_board *board, bool chess960);

/* As bg_chess_parse_move(), for text with no space before it. A failure has no place. */
bg_status bg_read_move(const bg_chess *position, bg_span text, bg_move *move, bg_error *error);

/* Whether a text has the form of a move, legal or not. */
bool bg_looks_like_move(const bg_chess *position, bg_span text);

/* The legal castling move to one side, or BG_NO_MOVE. */
bg_move bg_castling_move(const bg_chess *position, bool kingside);

/* Whether a move or the null move is legal. */
static inline bool bg_may_play(const bg_chess *position, bg_move move) {
    return move == BG_CHESS_NULL_MOVE ? !bg_chess_checkers(position)
                                      : bg_chess_is_legal(position, move);
}

/* Plays a legal move or null move. */
static inline bg_status bg_play_or_pass(bg_chess *position, bg_move move) {
    return move == BG_CHESS_NULL_MOVE ? bg_chess_play_null(position)
                                      : bg_chess_play_unchecked(position, move);
}

/* The move is legal, or the notation is UCI. */
void bg_put_move(bg_text *text, const bg_chess *position, bg_move move, bg_chess_notation notation);

#endif
