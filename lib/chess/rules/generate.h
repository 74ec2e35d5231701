/* The legal move generator.
 *
 * It works out sets of target squares, already cut down by check and pin masks, and hands them to
 * a sink. The colour, the selection and the kind of sink are constants at every call, so inlining
 * yields a specialised generator for each use. */
#ifndef BG_CHESS_GENERATE_H
#define BG_CHESS_GENERATE_H

#include "chess/rules/sink.h"

typedef enum selection {
    NOISY_MOVES = 1,
    QUIET_MOVES = 2,
    ALL_MOVES = NOISY_MOVES | QUIET_MOVES
} selection;

typedef struct generator {
    const bg_board *board;
    bg_color us;
    selection selected;
    sink out;
    bg_bitboard occupied;
    bg_bitboard targets; /* the squares that the selection lets a piece go to */
    king_rays rays;
} generator;

static inline bg_move pawn_move_to_a1(bg_color us, int step) {
    return encode_move(us, BG_CHESS_PAWN, -step, 0);
}

BG_INLINE void emit_promotions(generator *g, int step, bg_bitboard targets) {
    bg_move first = pawn_move_to_a1(g->us, step);
    bool captures = step != pawn_step(g->us);
    if (g->selected & NOISY_MOVES)
        emit(&g->out, with_promotion(first, BG_CHESS_QUEEN), FROM_AND_TO, targets);
    if (g->selected & (captures ? NOISY_MOVES : QUIET_MOVES))
        for (bg_chess_type type = BG_CHESS_KNIGHT; type < BG_CHESS_QUEEN; type++)
            emit(&g->out, with_promotion(first, type), FROM_AND_TO, targets);
}

BG_INLINE void emit_pushes(generator *g, bg_bitboard pushes, bg_bitboard double_pushes) {
    const bg_color us = g->us;
    const bg_move push = pawn_move_to_a1(us, pawn_step(us));
    if (!g->out.listing) {
        emit(&g->out, push, FROM_AND_TO, pushes | (double_pushes & relative_rank(us, 3)));
        return;
    }
    /* Pawns at home are the only ones that tend to share a rank. */
    emit_pawn_rank(&g->out, push, relative_square(us, 16), pushes);
    emit_few(&g->out, push, FROM_AND_TO, pushes & ~relative_rank(us, 2));
    emit_pawn_rank(&g->out, pawn_move_to_a1(us, 2 * pawn_step(us)), relative_square(us, 24),
                   double_pushes);
}

BG_INLINE void generate_pawn_moves(generator *g, bg_bitboard check_mask) {
    const bg_color us = g->us;
    const int step = pawn_step(us);
    const bg_bitboard diagonal_pins = g->rays.diagonal_pins, straight_pins = g->rays.straight_pins;
    bg_bitboard pawns = pieces(g->board, us, BG_CHESS_PAWN);
    bg_bitboard enemies = g->board->by_color[opponent(us)] & check_mask;
    bg_bitboard unpinned = pawns & ~(diagonal_pins | straight_pins);

    bg_bitboard pushes = ~g->occupied & (forward(us, unpinned) |
                                         (forward(us, pawns & straight_pins) & straight_pins));
    bg_bitboard double_pushes = forward(us, pushes) & ~g->occupied & check_mask;
    bg_bitboard west =
        enemies & (diagonally_forward(us, unpinned, -1) |
                   (diagonally_forward(us, pawns & diagonal_pins, -1) & diagonal_pins));
    bg_bitboard east =
        enemies & (diagonally_forward(us, unpinned, 1) |
                   (diagonally_forward(us, pawns & diagonal_pins, 1) & diagonal_pins));
    pushes &= check_mask;

    const bg_bitboard last_rank = relative_rank(us, 7);
    if (BG_UNLIKELY(pawns & relative_rank(us, 6))) {
        emit_promotions(g, step - 1, west & last_rank);
        emit_promotions(g, step + 1, east & last_rank);
        emit_promotions(g, step, pushes & last_rank);
        west &= ~last_rank;
        east &= ~last_rank;
        pushes &= ~last_rank;
    }
    if (g->selected & NOISY_MOVES) {
        emit_few(&g->out, pawn_move_to_a1(us, step - 1), FROM_AND_TO, west);
        emit_few(&g->out, pawn_move_to_a1(us, step + 1), FROM_AND_TO, east);
    }
    if (g->selected & QUIET_MOVES)
        emit_pushes(g, pushes, double_pushes);
}

BG_INLINE void generate_en_passant(generator *g) {
    int target = g->board->en_passant;
    if (BG_UNLIKELY(target) && g->selected & NOISY_MOVES)
        emit(&g->out, with_kind(encode_move(g->us, BG_CHESS_PAWN, 0, target), BG_CHESS_EN_PASSANT),
             FROM_ONLY, en_passant_capturers(g->board, g->us, target));
}

/* Moves each of `movers` in the manner of `type`; a queen comes here as bishop and as rook. */
BG_INLINE void generate_piece_moves(generator *g, bg_chess_type type, bg_bitboard movers,
                                    bg_bitboard targets) {
    bg_bitboard queens = type == BG_CHESS_KNIGHT ? 0 : of_type(g->board, BG_CHESS_QUEEN);
    while (movers) {
        int from = bg_pop_lowest_bit(&movers);
        emit_piece_moves(&g->out, g->us, type, queens >> from & 1, from,
                         piece_attacks(type, from, g->occupied) & targets);
    }
}

/* All but the king's moves. They must end on `check_mask` squares. */
BG_INLINE void generate_non_king_moves(generator *g, bg_bitboard check_mask) {
    const bg_board *board = g->board;
    const bg_bitboard diagonal_pins = g->rays.diagonal_pins, straight_pins = g->rays.straight_pins;
    bg_bitboard own = board->by_color[g->us], unpinned = own & ~(diagonal_pins | straight_pins);
    bg_bitboard targets = g->targets & check_mask;

    generate_piece_moves(g, BG_CHESS_KNIGHT, unpinned & of_type(board, BG_CHESS_KNIGHT), targets);
    generate_piece_moves(g, BG_CHESS_BISHOP, unpinned & diagonal_sliders(board), targets);
    generate_piece_moves(g, BG_CHESS_ROOK, unpinned & straight_sliders(board), targets);
    generate_piece_moves(g, BG_CHESS_BISHOP, own & diagonal_sliders(board) & diagonal_pins,
                         targets & diagonal_pins);
    generate_piece_moves(g, BG_CHESS_ROOK, own & straight_sliders(board) & straight_pins,
                         targets & straight_pins);
    BG_FORGET_MEMORY();
    generate_pawn_moves(g, check_mask);
    BG_FORGET_MEMORY();
    generate_en_passant(g);
}

/* The squares that the enemy attacks. Only those around our king and on its castling paths are
 * sure to be right, since pieces out of reach of them are skipped. */
BG_INLINE bg_bitboard king_danger_squares(const bg_board *board, bg_color us, int king,
                                          bool castles) {
    const bg_color them = opponent(us);
    const bg_zone_attackers *in_range = &bg_chess_table.zone_attackers[castles][king];
    bg_bitboard enemy = board->by_color[them];
    bg_bitboard occupied = occupancy(board) ^ bit(king); /* a king cannot hide behind itself */
    bg_bitboard knights = enemy & of_type(board, BG_CHESS_KNIGHT) & in_range->knights;
    bg_bitboard bishops = enemy & diagonal_sliders(board) & in_range->bishops;
    bg_bitboard rooks = enemy & straight_sliders(board) & in_range->rooks;
    return attacks_of_pawns(them, pieces(board, them, BG_CHESS_PAWN)) |
           bg_chess_table.range[BG_CHESS_KING][king_square(board, them)] |
           attacks_of_all(BG_CHESS_KNIGHT, knights, occupied) |
           attacks_of_all(BG_CHESS_BISHOP, bishops, occupied) |
           attacks_of_all(BG_CHESS_ROOK, rooks, occupied);
}

/* Castling looks only at the back rank, so its tables take that rank as a byte. */
static inline unsigned back_rank(bg_color us, bg_bitboard squares) {
    return (uint8_t)(squares >> relative_square(us, 0));
}

BG_INLINE void generate_king_moves(generator *g, int king) {
    const bg_color us = g->us;
    const bg_castling *castling = &bg_chess_table.castling[file_of(king)];
    const bg_move first = encode_move(us, BG_CHESS_KING, king, 0);
    bg_bitboard steps = bg_chess_table.range[BG_CHESS_KING][king] & g->targets;
    /* In Chess960 a rook that is pinned along the rank is all that shields the king's path. */
    unsigned rooks = back_rank(us, g->board->castling_rooks & ~g->rays.straight_pins);
    if (rooks)
        rooks &= castling->unobstructed[back_rank(us, g->occupied)];
    if (rooks && g->selected & QUIET_MOVES && !g->rays.checkers) {
        bg_bitboard attacked = king_danger_squares(g->board, us, king, true);
        emit_piece_moves(&g->out, us, BG_CHESS_KING, false, king, steps & ~attacked);
        emit(&g->out, with_kind(first, BG_CHESS_CASTLING) + (bg_move)relative_square(us, 0),
             TO_ONLY, rooks & castling->unthreatened[back_rank(us, attacked)]);
    } else if (steps) {
        emit_piece_moves(&g->out, us, BG_CHESS_KING, false, king,
                         steps & ~king_danger_squares(g->board, us, king, false));
    }
}

/* Returns the number of moves. With `listing` it also stores them in `moves`. */
BG_INLINE size_t generate_with(king_rays rays, const bg_board *board, bg_color us,
                               selection selected, bool listing, bg_move *moves) {
    generator g = {board, us, selected, {listing, moves, 0}, occupancy(board), 0, rays};
    g.targets = selected == ALL_MOVES     ? ~board->by_color[us]
                : selected == NOISY_MOVES ? board->by_color[opponent(us)]
                                          : ~g.occupied;
    generate_king_moves(&g, king_square(board, us));
    BG_FORGET_MEMORY();
    if (!has_several(rays.checkers))
        generate_non_king_moves(&g, rays.checkers ? rays.checkers | rays.blocks : ALL_SQUARES);
    return listing ? (size_t)(g.out.end - moves) : g.out.count;
}

/* Usually there is no check and no pin, and masks that are constant fold most of the work away. */
BG_INLINE size_t generate(const bg_board *board, bg_color us, selection selected, bool listing,
                          bg_move *moves) {
    if (BG_LIKELY(has_no_checks_or_pins(board, us)))
        return generate_with((king_rays){0}, board, us, selected, listing, moves);
    BG_FORGET_MEMORY();
    return generate_with(find_king_rays(board, us, king_square(board, us)), board, us, selected,
                         listing, moves);
}

#endif
