/* The public calls about legal moves. */
#include "chess/rules/position.h"

#include <limits.h>
#include <string.h>

static BG_NOINLINE size_t list_in_part(bg_chess_lister *lister, const bg_board *board,
                                       bg_move *moves, size_t capacity) {
    bg_move all[BG_CHESS_MAX_MOVES];
    size_t count = lister(board, all);
    if (moves)
        memcpy(moves, all, (count < capacity ? count : capacity) * sizeof *moves);
    return count;
}

static inline size_t list(bg_chess_lister *const listers[2], const bg_board *board, bg_move *moves,
                          size_t capacity) {
    if (BG_UNLIKELY(!moves || capacity < BG_CHESS_MAX_MOVES))
        return list_in_part(listers[board->side], board, moves, capacity);
    return listers[board->side](board, moves);
}

size_t bg_chess_moves(const bg_chess *position, bg_move *moves, size_t capacity) {
    return position ? list(position->path->moves, position->board, moves, capacity) : 0;
}

size_t bg_chess_noisy_moves(const bg_chess *position, bg_move *moves, size_t capacity) {
    return position ? list(position->path->noisy_moves, position->board, moves, capacity) : 0;
}

size_t bg_chess_quiet_moves(const bg_chess *position, bg_move *moves, size_t capacity) {
    return position ? list(position->path->quiet_moves, position->board, moves, capacity) : 0;
}

size_t bg_chess_count_moves(const bg_chess *position) {
    return position ? position->path->count_moves[position->board->side](position->board) : 0;
}

bool bg_chess_is_legal(const bg_chess *position, bg_move move) {
    return position && position->path->is_legal(position->board, move);
}

/* The rook with which a king's move to `to` means to castle, or BG_CHESS_NO_SQUARE. */
static int castling_partner(const bg_board *board, int king, int to) {
    bool one_step = to >= king - 1 && to <= king + 1;
    bg_bitboard rooks = board->castling_rooks & board->by_color[board->side];
    if (rooks & bit(to))
        return to;
    while (rooks && !one_step) {
        int rook = bg_pop_lowest_bit(&rooks);
        if (castled_king(king, rook) == to)
            return rook;
    }
    return BG_CHESS_NO_SQUARE;
}

bg_move bg_chess_find_move(const bg_chess *position, bg_chess_square from, bg_chess_square to,
                           bg_chess_type promotion) {
    if (!position || !is_square(from) || !is_square(to) || (unsigned)promotion > BG_CHESS_QUEEN)
        return BG_NO_MOVE;
    const bg_board *board = position->board;
    bg_chess_type type = type_at(board, from);
    int rook = type == BG_CHESS_KING ? castling_partner(board, from, to) : BG_CHESS_NO_SQUARE;

    bg_move move = encode_move(side_of(board), type, from, is_square(rook) ? rook : to);
    if (promotion != BG_CHESS_NONE)
        move = with_promotion(move, promotion);
    else if (is_square(rook))
        move = with_kind(move, BG_CHESS_CASTLING);
    else if (type == BG_CHESS_PAWN && board->en_passant && to == board->en_passant)
        move = with_kind(move, BG_CHESS_EN_PASSANT);
    return bg_chess_is_legal(position, move) ? move : BG_NO_MOVE;
}

bool bg_chess_gives_check(const bg_chess *position, bg_move move) {
    return bg_chess_is_legal(position, move) && position->path->gives_check(position->board, move);
}

bg_chess_type bg_chess_captured(const bg_chess *position, bg_move move) {
    return bg_chess_is_legal(position, move) ? captured_type(position->board, move) : BG_CHESS_NONE;
}

int bg_chess_exchange(const bg_chess *position, bg_move move) {
    if (!bg_chess_is_legal(position, move))
        return 0;
    return position->path->exchange(position->board, move, -INT_MAX, INT_MAX);
}
