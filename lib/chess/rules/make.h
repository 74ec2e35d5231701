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

/* Whether a move only shifts a piece, perhaps with a capture, and changes no right to castle or to
 * take en passant. A few such moves are not recognised. */
static inline bool is_normal_move(const bg_board *board, bg_color us, bg_move move) {
    const bg_bitboard at_stake = bg_chess_table.rights_at_stake[arrival_of(move)];
    const bg_bitboard takers = at_stake & pieces(board, opponent(us), BG_CHESS_PAWN);
    const bg_bitboard rooks = (at_stake | from_to(move)) & board->castling_rooks;
    return bg_chess_move_kind(move) == BG_CHESS_PLAIN && !(takers | rooks);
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
                               bg_color us, bg_move move) {
    shift_piece(before, after, us, move);
    if (BG_UNLIKELY(!is_normal_move(before, us, move)))
        finish_special_move(after, us, move);
}

static inline uint64_t keys_of(const uint64_t keys[64], bg_bitboard squares) {
    uint64_t hash = 0;
    while (squares)
        hash ^= keys[bg_pop_lowest_bit(&squares)];
    return hash;
}

static inline const uint64_t *keys_for(bg_color color, bg_chess_type type) {
    return &bg_chess_table.piece_keys[placing(bg_chess_piece_of(color, type), 0)];
}

/* What place_special_pieces() changes the hash by. */
static inline uint64_t special_keys(bg_color us, bg_move move) {
    const int from = bg_chess_move_from(move), to = bg_chess_move_to(move);
    if (bg_chess_move_kind(move) == BG_CHESS_PROMOTION)
        return keys_for(us, BG_CHESS_PAWN)[to] ^ keys_for(us, bg_chess_move_promotion(move))[to];
    if (bg_chess_move_kind(move) == BG_CHESS_EN_PASSANT)
        return keys_for(opponent(us), BG_CHESS_PAWN)[en_passant_victim(to)];
    const uint64_t *king = keys_for(us, BG_CHESS_KING), *rook = keys_for(us, BG_CHESS_ROOK);
    return king[to] ^ king[castled_king(from, to)] ^ rook[to] ^ rook[castled_rook(from, to)];
}

/* What the hash changes by with the rights to castle and to take en passant. */
static inline uint64_t rights_keys_between(const bg_board *a, const bg_board *b) {
    const bg_chess_tables *t = &bg_chess_table;
    return t->en_passant_keys[a->en_passant] ^ t->en_passant_keys[b->en_passant] ^
           keys_of(t->castling_keys, a->castling_rooks ^ b->castling_rooks);
}

static inline bool captures_on_target(const bg_board *board, bg_color us, bg_move move) {
    return (board->by_color[opponent(us)] & bit(bg_chess_move_to(move))) != 0;
}

/* The hash after a normal move, if none was possible en passant. */
static inline uint64_t routine_hash(const bg_board *board, bg_color us, bg_move move) {
    const uint64_t *keys = bg_chess_table.piece_keys;
    const int to = bg_chess_move_to(move);
    const size_t departure = arrival_of(move) - (size_t)to + (size_t)bg_chess_move_from(move);
    uint64_t hash =
        board->hash ^ bg_chess_table.black_key ^ keys[departure] ^ keys[arrival_of(move)];
    if (captures_on_target(board, us, move))
        hash ^= keys_for(opponent(us), type_at(board, to))[to];
    return hash;
}

BG_INLINE void make_routine_move(const bg_board *restrict before, bg_board *restrict after,
                                 bg_color us, bg_move move) {
    const uint64_t tick = UINT64_C(1) << 32 | 1;
    const bool is_reversible =
        moved_type(move) != BG_CHESS_PAWN && !captures_on_target(before, us, move);
    after->last_move = move;
    after->side = (uint8_t)opponent(us);
    after->clocks = is_reversible ? before->clocks + tick : 0;
    after->hash = routine_hash(before, us, move);
    BG_FORGET_MEMORY();
    shift_piece(before, after, us, move);
}

/* It is seldom needed, and would take registers from the others. */
static BG_NOINLINE bg_status make_special_move(const bg_board *before, bg_board *after,
                                               bg_move move) {
    make_routine_move(before, after, side_of(before), move);
    finish_special_move(after, side_of(before), move);
    if (bg_chess_move_kind(move) != BG_CHESS_PLAIN)
        after->hash ^= special_keys(side_of(before), move);
    after->hash ^= rights_keys_between(before, after);
    return BG_OK;
}

/* Returns BG_OK, so that its callers can jump here. */
BG_INLINE bg_status make_move(const bg_board *before, bg_board *after, bg_color us, bg_move move) {
    if (BG_UNLIKELY(!is_normal_move(before, us, move) || before->en_passant))
        return make_special_move(before, after, move);
    make_routine_move(before, after, us, move);
    return BG_OK;
}

static inline void make_null_move(const bg_board *before, bg_board *after) {
    *after = *before;
    after->side = (uint8_t)opponent(side_of(before));
    after->last_move = BG_CHESS_NULL_MOVE;
    after->en_passant = 0;
    after->hash ^= bg_chess_table.black_key ^ rights_keys_between(before, after);
    after->halfmove_clock++;
    after->repeatable_plies = 0;
}

#endif
