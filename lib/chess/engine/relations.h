/* What a network sees beyond where the pieces stand: those under attack, passed pawns and attacks
 * on a king. It would take a great many games to learn these from the squares. */
#ifndef BG_CHESS_RELATIONS_H
#define BG_CHESS_RELATIONS_H

#include "chess/engine/danger.h"
#include "chess/engine/features.h"
#include "chess/engine/survey.h"

typedef struct reach {
    bg_bitboard by_type[BG_CHESS_KING], all;
    int on_ring; /* attacks by pieces on the squares next to the enemy's king */
} reach;

typedef struct relations {
    const bg_board *board;
    reach of[2];
    uint32_t *end; /* of the list */
} relations;

BG_INLINE reach reach_of(const bg_board *board, bg_color us) {
    const bg_bitboard ring = bg_chess_table.range[BG_CHESS_KING][king_square(board, opponent(us))];
    reach r = {.by_type[BG_CHESS_PAWN] = attacks_of_pawns(us, pieces(board, us, BG_CHESS_PAWN))};
    r.all = r.by_type[BG_CHESS_PAWN] | bg_chess_table.range[BG_CHESS_KING][king_square(board, us)];
    BG_UNROLL
    for (bg_chess_type type = BG_CHESS_KNIGHT; type < BG_CHESS_KING; type++) {
        r.by_type[type] = attacks_of_all(type, pieces(board, us, type), occupancy(board));
        r.all |= r.by_type[type];
        r.on_ring += bg_popcount(r.by_type[type] & ring);
    }
    return r;
}

BG_INLINE bool covers(bg_bitboard squares, int square) {
    return squares >> square & 1;
}

BG_INLINE void relate_if(relations *r, bool holds, bg_color owner, int relation) {
    *r->end = (uint32_t)(PLACEMENT_FEATURES + 2 * relation + (owner != side_of(r->board)));
    r->end += holds;
}

/* By the victim, its cheapest attacker and whether it is defended. */
BG_INLINE void list_victims(relations *r, bg_color us) {
    const reach *enemy = &r->of[opponent(us)];
    const bg_bitboard by_pawn = enemy->by_type[BG_CHESS_PAWN];
    const bg_bitboard by_minor =
        by_pawn | enemy->by_type[BG_CHESS_KNIGHT] | enemy->by_type[BG_CHESS_BISHOP];
    const bg_bitboard by_rook = by_minor | enemy->by_type[BG_CHESS_ROOK];
    bg_bitboard victims = r->board->by_color[us] & enemy->all & ~of_type(r->board, BG_CHESS_KING);
    while (victims) {
        const int square = bg_pop_lowest_bit(&victims);
        const int victim = (int)type_at(r->board, square) - BG_CHESS_PAWN;
        const int cheapness =
            covers(by_pawn, square) + covers(by_minor, square) + covers(by_rook, square);
        const bool is_defended = covers(r->of[us].all, square);
        relate_if(r, true, us, VICTIMS + 2 * (ATTACKERS * victim + cheapness) + is_defended);
    }
}

/* By its rank, what stops its next step, and which king is nearer to that. */
BG_INLINE void list_passers(relations *r, bg_color us) {
    const bg_color them = opponent(us);
    const bg_board *board = r->board;
    const bg_bitboard opposed = ahead_of(them, pieces(board, them, BG_CHESS_PAWN));
    bg_bitboard passers = pieces(board, us, BG_CHESS_PAWN) & ~opposed & ~beside(opposed);
    while (passers) {
        const int square = bg_pop_lowest_bit(&passers), stop = square + pawn_step(us);
        const int rank = bg_max(rank_for(us, square) - 3, 0);
        const int hindrance = covers(occupancy(board), stop) ? 2 : covers(r->of[them].all, stop);
        const int lead =
            distance(king_square(board, them), stop) - distance(king_square(board, us), stop);
        const int race = bg_clamp(lead / 2 + RACES / 2, 0, RACES - 1);
        relate_if(r, true, us, PASSERS + RACES * (HINDRANCES * rank + hindrance) + race);
    }
}

BG_INLINE void list_king_attack(relations *r, bg_color us) {
    const reach *own = &r->of[us];
    const checking_squares checking = find_checking_squares(r->board, opponent(us));
    const bg_bitboard safe = ~r->of[opponent(us)].all & ~r->board->by_color[us];
    relate_if(r, own->on_ring, us, RING_ATTACKS + bg_min(own->on_ring, MOST_RING_ATTACKS) - 1);
    BG_UNROLL
    for (bg_chess_type type = BG_CHESS_KNIGHT; type < BG_CHESS_KING; type++)
        relate_if(r, checking.by_type[type] & own->by_type[type] & safe, us,
                  SAFE_CHECKS + (int)type - BG_CHESS_KNIGHT);
}

static inline size_t list_relations(const bg_board *board, uint32_t *features) {
    relations r = {board, {reach_of(board, BG_WHITE), reach_of(board, BG_BLACK)}, features};
    BG_UNROLL
    for (bg_color us = BG_WHITE; us <= BG_BLACK; us++) {
        list_victims(&r, us);
        list_passers(&r, us);
        list_king_attack(&r, us);
    }
    return (size_t)(r.end - features);
}

#endif
