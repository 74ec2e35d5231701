/* The legal move generator.
 *
 * It works out sets of target squares, already cut down by check and pin masks, and hands them to
 * a sink that lists or merely counts them. The colour, the selection and the kind of sink are
 * constants at every call, so inlining yields a specialised generator for each use. */
#ifndef BG_CHESS_GENERATE_H
#define BG_CHESS_GENERATE_H

#include "chess/rules/attacks.h"

typedef enum selection {
    NOISY_MOVES = 1,
    QUIET_MOVES = 2,
    ALL_MOVES = NOISY_MOVES | QUIET_MOVES
} selection;

typedef struct generator {
    const bg_board *board;
    bg_color us;
    selection selected;
    bool listing;
    bg_move *moves;
    size_t count;
    bg_bitboard occupied;
} generator;

/* Emits `first + stride * to` for each target: a stride of 1 for one piece's moves, or FROM_TOO
 * for pawns, whose origin moves along with the target. */
enum {
    FROM_TOO = 1 + (1 << 10)
};

BG_INLINE void emit(generator *g, bg_move first, bg_move stride, bg_bitboard targets) {
    if (!g->listing)
        g->count += (size_t)bg_popcount(targets);
    else
        while (targets)
            g->moves[g->count++] = first + stride * (bg_move)bg_pop_lowest_bit(&targets);
}

BG_INLINE bg_move pawn_move_to_a1(bg_color us, int step) {
    return encode_move(us, BG_CHESS_PAWN, -step, 0);
}

BG_INLINE void emit_promotions(generator *g, int step, bg_bitboard targets) {
    bg_move first = pawn_move_to_a1(g->us, step);
    bool captures = step != pawn_step(g->us);
    if (g->selected & NOISY_MOVES)
        emit(g, with_promotion(first, BG_CHESS_QUEEN), FROM_TOO, targets);
    if (g->selected & (captures ? NOISY_MOVES : QUIET_MOVES))
        for (bg_chess_type type = BG_CHESS_KNIGHT; type < BG_CHESS_QUEEN; type++)
            emit(g, with_promotion(first, type), FROM_TOO, targets);
}

BG_INLINE void generate_pawn_moves(generator *g, const king_rays *rays, bg_bitboard allowed) {
    const bg_color us = g->us;
    const int step = pawn_step(us);
    bg_bitboard pawns = pieces(g->board, us, BG_CHESS_PAWN);
    bg_bitboard prey = g->board->by_color[opponent(us)] & allowed;
    bg_bitboard free = pawns & ~(rays->diagonal_pins | rays->straight_pins);
    bg_bitboard on_diagonal = pawns & rays->diagonal_pins,
                on_straight = pawns & rays->straight_pins;

    bg_bitboard pushes =
        ~g->occupied & (forward(us, free) | (forward(us, on_straight) & rays->straight_pins));
    bg_bitboard leaps = forward(us, pushes & relative_rank(us, 2)) & ~g->occupied & allowed;
    bg_bitboard west = prey & (diagonally_forward(us, free, -1) |
                               (diagonally_forward(us, on_diagonal, -1) & rays->diagonal_pins));
    bg_bitboard east = prey & (diagonally_forward(us, free, 1) |
                               (diagonally_forward(us, on_diagonal, 1) & rays->diagonal_pins));
    pushes &= allowed;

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
        emit(g, pawn_move_to_a1(us, step - 1), FROM_TOO, west);
        emit(g, pawn_move_to_a1(us, step + 1), FROM_TOO, east);
    }
    if (g->selected & QUIET_MOVES) {
        emit(g, pawn_move_to_a1(us, step), FROM_TOO, pushes);
        emit(g, pawn_move_to_a1(us, 2 * step), FROM_TOO, leaps);
    }
}

BG_INLINE void generate_en_passant(generator *g) {
    int target = g->board->en_passant;
    if (BG_UNLIKELY(target) && g->selected & NOISY_MOVES)
        emit(g, with_kind(encode_move(g->us, BG_CHESS_PAWN, 0, target), BG_CHESS_EN_PASSANT),
             1 << 10, en_passant_capturers(g->board, g->us, target));
}

/* Moves each of `movers` in the manner of `type`; a queen comes here as bishop and as rook. */
BG_INLINE void generate_piece_moves(generator *g, bg_chess_type type, bg_bitboard movers,
                                    bg_bitboard targets) {
    bg_bitboard queens = type == BG_CHESS_KNIGHT ? 0 : of_type(g->board, BG_CHESS_QUEEN);
    while (movers) {
        int from = bg_pop_lowest_bit(&movers);
        bg_chess_type mover = queens >> from & 1 ? BG_CHESS_QUEEN : type;
        emit(g, encode_move(g->us, mover, from, 0), 1,
             piece_attacks(type, from, g->occupied) & targets);
    }
}

/* All but the king's moves. They must end on `allowed` squares. */
BG_INLINE void generate_army_moves(generator *g, const king_rays *rays, bg_bitboard allowed,
                                   bg_bitboard targets) {
    const bg_board *board = g->board;
    bg_bitboard own = board->by_color[g->us];
    bg_bitboard free = own & ~(rays->diagonal_pins | rays->straight_pins);
    targets &= allowed;

    generate_pawn_moves(g, rays, allowed);
    generate_en_passant(g);
    generate_piece_moves(g, BG_CHESS_KNIGHT, free & of_type(board, BG_CHESS_KNIGHT), targets);
    generate_piece_moves(g, BG_CHESS_BISHOP, free & diagonal_sliders(board), targets);
    generate_piece_moves(g, BG_CHESS_ROOK, free & straight_sliders(board), targets);
    generate_piece_moves(g, BG_CHESS_BISHOP, own & diagonal_sliders(board) & rays->diagonal_pins,
                         targets & rays->diagonal_pins);
    generate_piece_moves(g, BG_CHESS_ROOK, own & straight_sliders(board) & rays->straight_pins,
                         targets & rays->straight_pins);
}

BG_INLINE bg_bitboard attacks_of_all(bg_chess_type type, bg_bitboard squares,
                                     bg_bitboard occupied) {
    bg_bitboard attacked = 0;
    while (squares)
        attacked |= piece_attacks(type, bg_pop_lowest_bit(&squares), occupied);
    return attacked;
}

/* Those of `steps`, all next to our king, that the enemy does not attack. */
BG_INLINE bg_bitboard safe_steps(const bg_board *board, bg_color us, int king, bg_bitboard steps) {
    const bg_chess_tables *t = &bg_chess_table;
    const bg_color them = opponent(us);
    bg_bitboard enemy = board->by_color[them];
    bg_bitboard occupied = occupancy(board) ^ bit(king); /* a king cannot hide behind itself */
    bg_bitboard knights = enemy & of_type(board, BG_CHESS_KNIGHT) & t->knight_reach[king];
    bg_bitboard bishops = enemy & diagonal_sliders(board) & t->bishop_reach[king];
    bg_bitboard rooks = enemy & straight_sliders(board) & t->rook_reach[king];
    return steps & ~(attacks_of_pawns(them, pieces(board, them, BG_CHESS_PAWN)) |
                     t->king[king_square(board, them)] |
                     attacks_of_all(BG_CHESS_KNIGHT, knights, occupied) |
                     attacks_of_all(BG_CHESS_BISHOP, bishops, occupied) |
                     attacks_of_all(BG_CHESS_ROOK, rooks, occupied));
}

/* For a king that is not in check, and a rook with the right to castle. */
BG_INLINE bool may_castle(const bg_board *board, bg_color us, int king, int rook) {
    const bg_chess_tables *t = &bg_chess_table;
    if (t->between[king][rook] & occupancy(board))
        return false;
    /* In Chess960 the rook may be all that shields the king's path, so it leaves first. */
    bg_bitboard others = occupancy(board) ^ bit(king) ^ bit(rook);
    int king_to = castled_king(king, rook);
    bg_bitboard walk = t->between[king][king_to] | bit(king_to);
    int rook_to = castled_rook(king, rook);
    if ((walk | t->between[rook][rook_to] | bit(rook_to)) & others)
        return false;
    while (walk)
        if (attackers(board, opponent(us), bg_pop_lowest_bit(&walk), others))
            return false;
    return true;
}

BG_INLINE void generate_castling(generator *g, int king) {
    bg_bitboard rooks = g->board->castling_rooks & relative_rank(g->us, 0);
    while (rooks && g->selected & QUIET_MOVES) {
        int rook = bg_pop_lowest_bit(&rooks);
        if (may_castle(g->board, g->us, king, rook))
            emit(g, with_kind(encode_move(g->us, BG_CHESS_KING, king, 0), BG_CHESS_CASTLING), 1,
                 bit(rook));
    }
}

/* Returns the number of moves. With `listing` it also stores them in `moves`. */
BG_INLINE size_t generate(const bg_board *board, bg_color us, selection selected, bool listing,
                          bg_move *moves) {
    generator g = {board, us, selected, listing, moves, 0, occupancy(board)};
    bg_bitboard targets = (selected & NOISY_MOVES ? board->by_color[opponent(us)] : 0) |
                          (selected & QUIET_MOVES ? ~g.occupied : 0);
    int king = king_square(board, us);
    king_rays rays = find_king_rays(board, us, king);

    /* With no check and no pin, the usual case, constant masks fold most of the work away. */
    if (BG_LIKELY(!(rays.checkers | rays.diagonal_pins | rays.straight_pins)))
        generate_army_moves(&g, &(king_rays){0}, ALL_SQUARES, targets);
    else if (!has_several(rays.checkers))
        generate_army_moves(&g, &rays, rays.checkers ? rays.checkers | rays.blocks : ALL_SQUARES,
                            targets);

    bg_bitboard steps = bg_chess_table.king[king] & targets;
    if (steps)
        emit(&g, encode_move(us, BG_CHESS_KING, king, 0), 1, safe_steps(board, us, king, steps));
    if (!rays.checkers)
        generate_castling(&g, king);
    return g.count;
}

#endif
