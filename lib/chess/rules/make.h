/* Playing a move: one board is read and the next is written. */
#ifndef BG_CHESS_MAKE_H
#define BG_CHESS_MAKE_H

#include "chess/rules/attacks.h"

/* Completes a move whose piece has been put on its target as if the move were plain. */
static inline void place_special_pieces(bg_board *board, bg_color us, bg_move move) {
    int from = bg_chess_move_from(move), to = bg_chess_move_to(move);
    if (bg_chess_move_kind(move) == BG_CHESS_PROMOTION) {
        toggle(board, us, BG_CHESS_PAWN, bit(to));
        toggle(board, us, bg_chess_move_promotion(move), bit(to));
    } else if (bg_chess_move_kind(move) == BG_CHESS_EN_PASSANT) {
        toggle(board, opponent(us), BG_CHESS_PAWN, bit(en_passant_victim(to)));
    } else { /* the king has "captured" its rook */
        toggle(board, us, BG_CHESS_KING, bit(to) ^ bit(castled_king(from, to)));
        toggle(board, us, BG_CHESS_ROOK, bit(castled_rook(from, to)));
    }
}

static inline bg_bitboard from_to(bg_move move) {
    return bit(bg_chess_move_from(move)) | bit(bg_chess_move_to(move));
}

/* Only a move that starts or ends on one of these squares can change a right to castle or to take
 * en passant. */
static inline bg_bitboard rights_squares(const bg_board *board, bg_color us) {
    const bg_bitboard rooks = board->castling_rooks;
    const bg_bitboard kings = rooks & relative_rank(us, 0) ? of_type(board, BG_CHESS_KING) : 0;
    const bg_bitboard takers = pieces(board, opponent(us), BG_CHESS_PAWN) & relative_rank(us, 3);
    const int home = -2 * pawn_step(us);
    return rooks | kings | shifted(takers, home - 1) | shifted(takers, home + 1);
}

/* Whether a move only shifts a piece, perhaps with a capture. */
static inline bool is_normal_move(bg_move move, bg_bitboard rights) {
    return bg_chess_move_kind(move) == BG_CHESS_PLAIN && !(from_to(move) & rights);
}

/* For a normal move, writes the part of the next board that the generator reads. */
static inline void shift_piece(const bg_board *restrict before, bg_board *restrict after,
                               bg_color us, bg_move move) {
    /* Clearing the target in every set needs no test for a capture, and compiles to vectors. */
    for (size_t i = 0; i < BG_COUNT(after->sets); i++)
        after->sets[i] = before->sets[i] & ~bit(bg_chess_move_to(move));
    BG_FORGET_MEMORY();
    toggle(after, us, moved_type(move), from_to(move));
    after->castling_rooks = before->castling_rooks;
    after->en_passant = 0;
}

/* Follows shift_piece() where the move is not normal. */
static inline void finish_special_move(bg_board *after, bg_color us, bg_move move) {
    if (bg_chess_move_kind(move) != BG_CHESS_PLAIN)
        place_special_pieces(after, us, move);
    after->castling_rooks &= ~from_to(move);
    if (moved_type(move) == BG_CHESS_KING)
        after->castling_rooks &= ~relative_rank(us, 0);
    int skipped = bg_chess_move_to(move) - pawn_step(us);
    if (moved_type(move) == BG_CHESS_PAWN && skipped - pawn_step(us) == bg_chess_move_from(move) &&
        en_passant_capturers(after, opponent(us), skipped))
        after->en_passant = (uint8_t)skipped;
}

/* Like shift_piece(), for any move. */
static inline void move_pieces(const bg_board *restrict before, bg_board *restrict after,
                               bg_color us, bg_move move, bg_bitboard rights) {
    shift_piece(before, after, us, move);
    if (BG_UNLIKELY(!is_normal_move(move, rights)))
        finish_special_move(after, us, move);
}

static inline uint64_t keys_of(const uint64_t keys[64], bg_bitboard squares) {
    uint64_t hash = 0;
    while (squares)
        hash ^= keys[bg_pop_lowest_bit(&squares)];
    return hash;
}

/* What the hash of the pieces changes by between any two boards. */
static inline uint64_t piece_keys_between(const bg_board *a, const bg_board *b) {
    uint64_t hash = 0;
    for (bg_color color = BG_WHITE; color <= BG_BLACK; color++)
        for (bg_chess_type type = BG_CHESS_PAWN; type <= BG_CHESS_KING; type++)
            hash ^= keys_of(bg_chess_table.piece_keys[bg_chess_piece_of(color, type)],
                            pieces(a, color, type) ^ pieces(b, color, type));
    return hash;
}

/* The same for the turn and the rights. */
static inline uint64_t state_keys_between(const bg_board *a, const bg_board *b) {
    const bg_chess_tables *t = &bg_chess_table;
    return (a->side != b->side ? t->black_key : 0) ^ t->en_passant_keys[a->en_passant] ^
           t->en_passant_keys[b->en_passant] ^
           keys_of(t->castling_keys, a->castling_rooks ^ b->castling_rooks);
}

/* Follows make_move() where the move is not normal, and mends the hash. */
static inline void finish_special_board(const bg_board *before, bg_board *after) {
    finish_special_move(after, side_of(before), after->last_move);
    if (bg_chess_move_kind(after->last_move) != BG_CHESS_PLAIN)
        after->hash =
            before->hash ^ piece_keys_between(before, after) ^ state_keys_between(before, after);
    else
        after->hash ^=
            bg_chess_table.en_passant_keys[after->en_passant] ^
            keys_of(bg_chess_table.castling_keys, before->castling_rooks ^ after->castling_rooks);
}

static inline bool captures_on_target(const bg_board *board, bg_color us, bg_move move) {
    return (board->by_color[opponent(us)] & bit(bg_chess_move_to(move))) != 0;
}

/* The hash after a move, if it is normal. */
static inline uint64_t routine_hash(const bg_board *board, bg_color us, bg_move move) {
    const bg_chess_tables *t = &bg_chess_table;
    const int to = bg_chess_move_to(move);
    const uint64_t *keys = t->piece_keys[bg_chess_move_piece(move)];
    uint64_t hash = board->hash ^ t->black_key ^ t->en_passant_keys[board->en_passant] ^
                    keys[bg_chess_move_from(move)] ^ keys[to];
    if (captures_on_target(board, us, move))
        hash ^= t->piece_keys[bg_chess_piece_of(opponent(us), type_at(board, to))][to];
    return hash;
}

BG_INLINE void make_move(const bg_board *restrict before, bg_board *restrict after, bg_color us,
                         bg_move move) {
    uint32_t reversible =
        captures_on_target(before, us, move) || moved_type(move) == BG_CHESS_PAWN ? 0 : UINT32_MAX;
    after->hash = routine_hash(before, us, move);
    after->halfmove_clock = (before->halfmove_clock + 1) & reversible;
    after->repeatable_plies = (before->repeatable_plies + 1) & reversible;
    after->side = (uint8_t)opponent(us);
    after->last_move = move;
    shift_piece(before, after, us, move);
    if (BG_UNLIKELY(!is_normal_move(move, rights_squares(before, us))))
        finish_special_board(before, after);
}

static inline void make_null_move(const bg_board *before, bg_board *after) {
    *after = *before;
    after->side = (uint8_t)opponent(side_of(before));
    after->last_move = BG_CHESS_NULL_MOVE;
    after->en_passant = 0;
    after->hash ^= state_keys_between(before, after);
    after->halfmove_clock++;
    after->repeatable_plies = 0;
}

#endif
