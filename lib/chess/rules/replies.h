/* Counting the replies to a move without playing it.
 *
 * Most moves leave the opponent's king alone: they give no check, make or lift no pin, and change
 * none of its moves. The replies to such a simple move are those after a pass, changed only by what
 * a piece does to the other men on the square that it leaves and on the one that it reaches.
 * One survey of the board finds that for every square. */
#ifndef BG_CHESS_REPLIES_H
#define BG_CHESS_REPLIES_H

#include "chess/rules/generate.h"

#include <string.h>

typedef struct survey {
    /* By origin: the targets of moves that are not simple. */
    bg_bitboard hard_targets[64];
    /* By square: the replies with our piece there, less those with it empty or still theirs. */
    int8_t effect[64];
} survey;

/* A move that starts or ends on one of these squares is not simple. */
typedef struct critical_squares {
    bg_bitboard any;
    bg_bitboard pawn, knight, bishop, rook, king; /* for that way of moving */
    bg_bitboard pinned; /* the moves of these change only on critical squares */
} critical_squares;

static inline bg_bitboard all_snipers(const bg_board *board, bg_color them, int square) {
    return snipers_of(board, them, BG_CHESS_BISHOP, square) |
           snipers_of(board, them, BG_CHESS_ROOK, square);
}

/* Where a slider checks the king or pins one of its men. */
static inline bg_bitboard x_ray(const bg_board *board, bg_color them, bg_chess_type type,
                                int king) {
    bg_bitboard shields = piece_attacks(type, king, occupancy(board)) & board->by_color[them];
    return piece_attacks(type, king, occupancy(board) ^ shields);
}

static inline void mark_checks_and_pins(critical_squares *c, const bg_board *board, bg_color them,
                                        int king) {
    c->pawn |= bg_chess_table.pawn[them][king];
    c->knight |= bg_chess_table.range[BG_CHESS_KNIGHT][king];
    c->bishop |= x_ray(board, them, BG_CHESS_BISHOP, king);
    c->rook |= x_ray(board, them, BG_CHESS_ROOK, king);
    for (bg_bitboard snipers = all_snipers(board, them, king); snipers;) {
        bg_bitboard line = bg_chess_table.between[king][bg_pop_lowest_bit(&snipers)];
        bg_bitboard blockers = line & occupancy(board);
        if (!has_several(blockers)) {
            c->any |= line;
            c->pinned |= blockers;
        } else if (bg_popcount(blockers) == 2) {
            c->any |= blockers;
        }
    }
}

/* The squares that the king steps to or castles over, if we do not attack them. */
static inline bg_bitboard king_walk(const bg_board *board, bg_color them, int king) {
    const bg_castling *castling = &bg_chess_table.castling[file_of(king)];
    bg_bitboard walk = bg_chess_table.range[BG_CHESS_KING][king] & ~board->by_color[them];
    bg_bitboard rooks = back_rank(them, board->castling_rooks) &
                        castling->unobstructed[back_rank(them, occupancy(board))];
    while (rooks) {
        int end = castled_king(king, relative_square(them, bg_pop_lowest_bit(&rooks)));
        walk |= bg_chess_table.between[king][end] | bit(end);
    }
    return walk;
}

/* Marks whatever could begin or end our attack on a square. */
static inline void mark_attacks_on(critical_squares *c, const bg_board *board, bg_color them,
                                   int square, bg_bitboard occupied) {
    const bg_chess_tables *t = &bg_chess_table;
    bg_bitboard guards = attackers(board, opponent(them), square, occupied);
    if (guards) { /* it is enough that one of them stays */
        int guard = bg_lowest_bit(guards);
        c->any |= bit(guard) | t->between[square][guard];
        return;
    }
    c->pawn |= t->pawn[them][square];
    c->knight |= t->range[BG_CHESS_KNIGHT][square];
    c->bishop |= bishop_attacks(square, occupied);
    c->rook |= rook_attacks(square, occupied);
    c->king |= t->range[BG_CHESS_KING][square];
    for (bg_bitboard snipers = all_snipers(board, them, square); snipers;) {
        bg_bitboard blockers = t->between[square][bg_pop_lowest_bit(&snipers)] & occupied;
        c->any |= has_several(blockers) ? 0 : blockers;
    }
}

/* Both sides' castling, promotions and captures en passant, and their double pushes. */
static inline void mark_special_moves(critical_squares *c, const bg_board *board, bg_color them) {
    const bg_color us = opponent(them);
    const bg_bitboard pawns = pieces(board, them, BG_CHESS_PAWN);
    const bg_bitboard promoting = pawns & relative_rank(them, 6);
    const bg_bitboard first_step = forward(them, pawns & relative_rank(them, 1));
    if (board->castling_rooks & relative_rank(them, 0))
        c->any |= relative_rank(them, 0);
    c->any |= promoting | forward(them, promoting) | attacks_of_pawns(them, promoting);
    c->any |= (first_step | forward(them, first_step)) & board->by_color[us];
    c->pawn |= forward(us, attacks_of_pawns(them, pawns & relative_rank(them, 4)));
    c->pawn |= relative_rank(us, 7) | bit(board->en_passant);
    c->king |= board->castling_rooks;
}

BG_INLINE critical_squares find_critical_squares(const bg_board *board, bg_color them) {
    const int king = king_square(board, them);
    critical_squares c = {.any = bg_chess_table.range[BG_CHESS_KING][king] | bit(king)};
    mark_checks_and_pins(&c, board, them, king);
    for (bg_bitboard walk = king_walk(board, them, king); walk;)
        mark_attacks_on(&c, board, them, bg_pop_lowest_bit(&walk), occupancy(board) ^ bit(king));
    mark_special_moves(&c, board, them);
    return c;
}

/* What capturing a pawn next to a piece does depends on where the piece came from. */
static inline void set_hard_targets(survey *s, bg_bitboard men, bg_bitboard critical,
                                    bg_bitboard their_pawns) {
    while (men) {
        int from = bg_pop_lowest_bit(&men);
        bg_bitboard neighbours = bg_chess_table.range[BG_CHESS_KING][from] & their_pawns;
        s->hard_targets[from] = critical & bit(from) ? ALL_SQUARES : critical | neighbours;
    }
}

static inline void add_effect(survey *s, int square, int change) {
    s->effect[square] = (int8_t)(s->effect[square] + change);
}

static inline void add_effects(survey *s, bg_bitboard squares, int change) {
    while (squares)
        add_effect(s, bg_pop_lowest_bit(&squares), change);
}

/* On its targets we are a capture or an obstacle; on its own square we end all its moves. */
static inline void survey_pawns(survey *s, const bg_board *board, bg_color them, bg_bitboard pawns,
                                bg_bitboard ends) {
    const bg_color us = opponent(them);
    const bg_bitboard empty = ~occupancy(board), ours = board->by_color[us];
    const bg_bitboard ahead = forward(them, pawns) & ~board->by_color[them];
    const bg_bitboard double_pushes = forward(them, ahead & empty & relative_rank(them, 2)) & empty;
    const bg_bitboard passed = forward(us, double_pushes);
    add_effects(s, ends & diagonally_forward(them, pawns, -1), 1);
    add_effects(s, ends & diagonally_forward(them, pawns, 1), 1);
    add_effects(s, ends & (ahead | double_pushes | forward(us, ahead & empty)), -1);
    add_effects(s, ends & (passed | forward(us, passed)), -1);
    add_effects(s, ends & pawns & diagonally_forward(us, ours, -1), -1);
    add_effects(s, ends & pawns & diagonally_forward(us, ours, 1), -1);
}

/* Capturing a piece ends its moves, and gives one to each man that defends it. */
static inline void survey_pieces(survey *s, const bg_board *board, bg_color them,
                                 bg_chess_type type, bg_bitboard men, bg_bitboard ends) {
    const bg_bitboard occupied = occupancy(board), theirs = board->by_color[them];
    while (men) {
        const int from = bg_pop_lowest_bit(&men);
        const bg_bitboard attacks = piece_attacks(type, from, occupied);
        add_effect(s, from, -bg_popcount(attacks & ~theirs));
        add_effects(s, attacks & ends & theirs, 1);
        if (type == BG_CHESS_KNIGHT)
            continue;
        for (bg_bitboard ray = attacks & ends & ~theirs; ray;) {
            const int square = bg_pop_lowest_bit(&ray);
            bg_bitboard behind = attacks ^ piece_attacks(type, from, occupied ^ bit(square));
            add_effect(s, square, -bg_popcount(behind & ~theirs));
            if (occupied & bit(square)) /* along this ray, leaving and arriving do not add up */
                s->hard_targets[square] |=
                    bit(from) | bg_chess_table.between[from][square] | behind;
        }
    }
}

/* Effects are right only on `ends`, which has the squares of all our moves. */
BG_INLINE void make_survey(survey *s, const bg_board *board, bg_color us, bg_bitboard ends) {
    const bg_color them = opponent(us);
    const critical_squares c = find_critical_squares(board, them);
    const bg_bitboard pawns = pieces(board, them, BG_CHESS_PAWN);
    set_hard_targets(s, pieces(board, us, BG_CHESS_PAWN), c.any | c.pawn, pawns);
    set_hard_targets(s, pieces(board, us, BG_CHESS_KNIGHT), c.any | c.knight, 0);
    set_hard_targets(s, pieces(board, us, BG_CHESS_BISHOP), c.any | c.bishop, pawns);
    set_hard_targets(s, pieces(board, us, BG_CHESS_ROOK), c.any | c.rook, pawns);
    set_hard_targets(s, pieces(board, us, BG_CHESS_QUEEN), c.any | c.bishop | c.rook, pawns);
    set_hard_targets(s, pieces(board, us, BG_CHESS_KING), c.any | c.king, pawns);

    const bg_bitboard unpinned = board->by_color[them] & ~c.pinned;
    ends &= ~c.any;
    memset(s->effect, 0, sizeof s->effect);
    survey_pawns(s, board, them, unpinned & pawns, ends);
    survey_pieces(s, board, them, BG_CHESS_KNIGHT, unpinned & of_type(board, BG_CHESS_KNIGHT),
                  ends);
    survey_pieces(s, board, them, BG_CHESS_BISHOP, unpinned & diagonal_sliders(board), ends);
    survey_pieces(s, board, them, BG_CHESS_ROOK, unpinned & straight_sliders(board), ends);
}

#endif
