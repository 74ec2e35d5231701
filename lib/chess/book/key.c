/* The key of a position. */
#include "chess/book/book.h"
#include "chess/book/polyglot_keys.h"

#include <assert.h>

static uint64_t key_of_piece(bg_chess_piece piece, int square) {
    bool is_white = bg_chess_piece_color(piece) == BG_WHITE;
    int kind = 2 * ((int)bg_chess_piece_type(piece) - BG_CHESS_PAWN) + is_white;
    return bg_polyglot_randoms[64 * kind + square];
}

static uint64_t keys_of_castling(const bg_board *board, bg_bitboard rooks) {
    uint64_t key = 0;
    while (rooks) {
        int rook = bg_pop_lowest_bit(&rooks);
        bg_color color = rank_of(rook) == 0 ? BG_WHITE : BG_BLACK;
        bool queenside = rook < king_square(board, color);
        key ^= bg_polyglot_randoms[BG_POLYGLOT_CASTLING + 2 * (int)color + queenside];
    }
    return key;
}

/* The square that a pawn has just leapt over, whether or not it may be taken there. */
static bg_chess_square passed_square(const bg_chess *position, const bg_board *board) {
    if (board == position->first)
        return position->first_en_passant;
    const bg_move last = board->last_move;
    bg_chess_square from = bg_chess_move_from(last), to = bg_chess_move_to(last);
    bool is_double_step = moved_type(last) == BG_CHESS_PAWN && (from ^ to) == 16;
    return is_double_step ? (from + to) / 2 : BG_CHESS_NO_SQUARE;
}

static uint64_t keys_of_turn(const bg_chess *position, const bg_board *board) {
    const bg_color us = side_of(board);
    uint64_t key = us == BG_WHITE ? bg_polyglot_randoms[BG_POLYGLOT_WHITE_TO_MOVE] : 0;
    bg_chess_square passed = passed_square(position, board);
    if (is_square(passed) && attacks_of_pawns(us, pieces(board, us, BG_CHESS_PAWN)) & bit(passed))
        key ^= bg_polyglot_randoms[BG_POLYGLOT_EN_PASSANT + file_of(passed)];
    return key;
}

static uint64_t keys_of_board(const bg_board *board) {
    uint64_t key = keys_of_castling(board, board->castling_rooks);
    for (bg_color color = BG_WHITE; color <= BG_BLACK; color++)
        for (bg_chess_type type = BG_CHESS_PAWN; type <= BG_CHESS_KING; type++)
            for (bg_bitboard squares = pieces(board, color, type); squares;)
                key ^= key_of_piece(bg_chess_piece_of(color, type), bg_pop_lowest_bit(&squares));
    return key;
}

uint64_t bg_polyglot_key(const bg_chess *position) {
    return position ? keys_of_board(position->board) ^ keys_of_turn(position, position->board) : 0;
}

/* What keys_of_board() changes by. */
static uint64_t keys_of_move(const bg_board *before, const bg_board *after) {
    const bg_move move = after->last_move;
    if (bg_chess_move_kind(move) != BG_CHESS_PLAIN)
        return keys_of_board(before) ^ keys_of_board(after);
    const bg_chess_piece piece = bg_chess_move_piece(move);
    const int from = bg_chess_move_from(move), to = bg_chess_move_to(move);
    uint64_t key = key_of_piece(piece, from) ^ key_of_piece(piece, to);
    if (occupancy(before) & bit(to))
        key ^= key_of_piece(piece_at(before, to), to);
    return key ^ keys_of_castling(before, before->castling_rooks ^ after->castling_rooks);
}

void bg_polyglot_history_keys(const bg_chess *position, uint64_t *keys, size_t count) {
    assert(count <= bg_chess_plies(position));
    const bg_board *boards = position->first;
    uint64_t key = keys_of_board(boards);
    for (size_t ply = 0; ply < count; ply++) {
        keys[ply] = key ^ keys_of_turn(position, &boards[ply]);
        key ^= keys_of_move(&boards[ply], &boards[ply + 1]);
    }
}
