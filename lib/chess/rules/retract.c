/* Retrograde analysis of one ply: a check is possible if taking back some move lifts it. */
#include "chess/rules/setup.h"

/* The board with the piece that may have moved last taken off its square, `to`. */
typedef struct retraction {
    const bg_chess_path *path;
    bg_board board;
    bg_color mover;
    int to;
} retraction;

/* Whether the king was safe with a piece of `type` on one of `origins`, and with a piece of its own
 * side on `victim`, which is one square or none. */
static bool was_safe(const retraction *r, bg_chess_type type, bg_bitboard origins,
                     bg_bitboard victim) {
    const bg_color checked = opponent(r->mover);
    for (origins &= ~occupancy(&r->board); origins;) {
        bg_board before = r->board;
        toggle(&before, r->mover, type, bit(bg_pop_lowest_bit(&origins)));
        toggle(&before, checked, BG_CHESS_PAWN, victim);
        if (!r->path->attackers(&before, r->mover, king_square(&before, checked)))
            return true;
    }
    return false;
}

/* Where a pawn started whose double step ends on `to`, if the square between is empty. */
static bg_bitboard double_step_origin(const retraction *r) {
    const bg_color back = opponent(r->mover);
    bg_bitboard passed = forward(back, bit(r->to)) & ~occupancy(&r->board);
    return forward(back, passed) & relative_rank(r->mover, 1);
}

static bool pawn_can_have_come(const retraction *r) {
    const bg_color back = opponent(r->mover);
    const bg_bitboard to = bit(r->to), pawn_ranks = ~relative_rank(r->mover, 0);
    bg_bitboard behind = forward(back, to) & pawn_ranks;
    bg_bitboard diagonals = attacks_of_pawns(back, to) & pawn_ranks;
    bool en_passant_fits = to & relative_rank(r->mover, 5) &&
                           !(occupancy(&r->board) & (behind | forward(r->mover, to)));
    return was_safe(r, BG_CHESS_PAWN, behind | double_step_origin(r), 0) ||
           was_safe(r, BG_CHESS_PAWN, diagonals, to) ||
           (en_passant_fits && was_safe(r, BG_CHESS_PAWN, diagonals, behind));
}

/* Any such move may have been a capture, whose victim can only have shielded the king. */
static bool piece_can_have_come(const retraction *r, bg_chess_type type) {
    bool may_be_promoted = type != BG_CHESS_KING && bit(r->to) & relative_rank(r->mover, 7);
    return was_safe(r, type, r->path->attacks(type, r->to, occupancy(&r->board)), bit(r->to)) ||
           (may_be_promoted && pawn_can_have_come(r));
}

/* Castling uncovers nothing, so only its rook can check. */
static bool is_check_by_castling(const bg_chess_path *path, const bg_board *board) {
    const bg_color checked = side_of(board), mover = opponent(checked);
    const int c1 = relative_square(mover, 2), g1 = relative_square(mover, 6);
    bg_bitboard king = pieces(board, mover, BG_CHESS_KING);
    bg_bitboard beside_king = (king & bit(c1)) << 1 | (king & bit(g1)) >> 1;
    bg_bitboard checkers = path->attackers(board, mover, king_square(board, checked));
    return checkers == (beside_king & of_type(board, BG_CHESS_ROOK));
}

static retraction lift(const bg_chess_path *path, const bg_board *board, int square) {
    retraction r = {path, *board, opponent(side_of(board)), square};
    toggle(&r.board, r.mover, type_at(board, square), bit(square));
    return r;
}

bool bg_check_is_possible(const bg_chess_path *path, const bg_board *board) {
    if (follows_double_step(board, board->en_passant)) {
        retraction r = lift(path, board, en_passant_victim(board->en_passant));
        return was_safe(&r, BG_CHESS_PAWN, double_step_origin(&r), 0);
    }
    for (bg_bitboard movers = board->by_color[opponent(side_of(board))]; movers;) {
        retraction r = lift(path, board, bg_pop_lowest_bit(&movers));
        bg_chess_type type = type_at(board, r.to);
        if (type == BG_CHESS_PAWN ? pawn_can_have_come(&r) : piece_can_have_come(&r, type))
            return true;
    }
    return is_check_by_castling(path, board);
}
