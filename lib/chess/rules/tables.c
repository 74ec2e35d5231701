#include "chess/rules/tables.h"

#include "base/cpu.h"
#include "base/random.h"
#include "base/thread.h"
#include "chess/rules/board.h"

#include <string.h>

bg_chess_tables bg_chess_table;

/* The sum over all squares of two to the power of the number of relevant squares. */
static bg_bitboard attack_sets[5248 + 102400];

typedef struct step {
    int right, up;
} step;

/* Straight steps, then diagonal ones. Those at even indexes lead to higher squares. */
static const step king_steps[8] = {{1, 0}, {-1, 0},  {0, 1},  {0, -1},
                                   {1, 1}, {-1, -1}, {-1, 1}, {1, -1}};
static const step knight_steps[8] = {{1, 2}, {-1, 2}, {1, -2}, {-1, -2},
                                     {2, 1}, {-2, 1}, {2, -1}, {-2, -1}};

static int take_step(int square, step s) {
    return bg_chess_square_at(file_of(square) + s.right, rank_of(square) + s.up);
}

static bg_bitboard leaps(int square, const step steps[8]) {
    bg_bitboard reached = 0;
    for (int i = 0; i < 8; i++)
        if (is_square(take_step(square, steps[i])))
            reached |= bit(take_step(square, steps[i]));
    return reached;
}

/* Returns the ray to the edge, and notes what lies between its squares and the origin. */
static bg_bitboard trace_ray(int origin, step s) {
    bg_bitboard ray = 0;
    for (int square = take_step(origin, s); is_square(square); square = take_step(square, s)) {
        bg_chess_table.between[origin][square] = ray;
        ray |= bit(square);
    }
    return ray;
}

static bg_bitboard cut_rays(const bg_bitboard rays[4], bg_bitboard occupied) {
    bg_bitboard attacks = 0;
    for (int i = 0; i < 4; i += 2) {
        bg_bitboard above = rays[i] & occupied, below = rays[i + 1] & occupied;
        attacks |= rays[i] & (above ^ (above - 1));
        attacks |= rays[i + 1] & -bit(bg_highest_bit(below | 1));
    }
    return attacks;
}

/* Returns the end of the part of `attacks` that it has used. */
static bg_bitboard *build_slider(bg_chess_type type, int square, const bg_bitboard rays[4],
                                 bg_bitboard *attacks) {
    bg_slider *slider = type == BG_CHESS_ROOK ? &bg_chess_table.rook : &bg_chess_table.bishop;
    bg_bitboard relevant = 0;
    for (int i = 0; i < 4; i++) /* the last square of a ray hides nothing */
        if (rays[i])
            relevant |= rays[i] ^ bit(i % 2 ? bg_lowest_bit(rays[i]) : bg_highest_bit(rays[i]));
    const uint64_t magic = bg_chess_magic(type, square);
    const int shift = 64 - bg_popcount(relevant);
    slider->relevant[square] = relevant;
    slider->attacks[square] = attacks;
    slider->magic[square] = magic;
    slider->shift[square] = (uint8_t)shift;
    bg_chess_table.range[type][square] = cut_rays(rays, 0);

    /* Subsets come in rising order, so their count so far is what pext makes of them. */
    bool by_pext = bg_path_has(BG_CPU_PEXT);
    size_t count = 0;
    bg_bitboard subset = 0;
    do {
        attacks[by_pext ? count : subset * magic >> shift] = cut_rays(rays, subset);
        count++;
        subset = (subset - relevant) & relevant;
    } while (subset);
    return attacks + count;
}

static void build_attacks(bg_chess_tables *t) {
    bg_bitboard *unused = attack_sets;
    for (int square = 0; square < 64; square++) {
        bg_bitboard rays[8];
        for (int i = 0; i < 8; i++)
            rays[i] = trace_ray(square, king_steps[i]);
        unused = build_slider(BG_CHESS_ROOK, square, rays, unused);
        unused = build_slider(BG_CHESS_BISHOP, square, rays + 4, unused);
        t->pawn[BG_WHITE][square] = attacks_of_pawns(BG_WHITE, bit(square));
        t->pawn[BG_BLACK][square] = attacks_of_pawns(BG_BLACK, bit(square));
        t->range[BG_CHESS_QUEEN][square] =
            t->range[BG_CHESS_ROOK][square] | t->range[BG_CHESS_BISHOP][square];
        t->range[BG_CHESS_KNIGHT][square] = leaps(square, knight_steps);
        t->range[BG_CHESS_KING][square] = leaps(square, king_steps);
    }
}

static void build_picks(bg_chess_tables *t) {
    memset(t->picks, 0x80, sizeof t->picks); /* which a shuffle turns into zero */
    for (unsigned byte = 0; byte < 256; byte++) {
        for (uint64_t bits = byte; bits;) {
            const int index = bg_pop_lowest_bit(&bits), nth = t->bit_counts[byte]++;
            uint8_t *pick = &t->picks[(8 * byte + (size_t)nth) * sizeof(bg_move)];
            pick[0] = (uint8_t)(2 * index);
            pick[1] = (uint8_t)(2 * index + 1);
            t->pawn_files[byte][nth] = FROM_AND_TO * (bg_move)index;
        }
    }
}

static void build_fan(bg_fans *fans, bg_chess_type type, int from, bg_bitboard targets) {
    for (int nth = 0; targets; nth++) {
        const int to = bg_pop_lowest_bit(&targets);
        fans->targets[nth / 8][from] |= bit(to);
        for (bg_color us = BG_WHITE; us <= BG_BLACK; us++) {
            fans->moves[us][from][false][nth] = (uint16_t)encode_move(us, type, from, to);
            fans->moves[us][from][true][nth] = (uint16_t)encode_move(us, BG_CHESS_QUEEN, from, to);
        }
    }
}

static void build_fans(bg_chess_tables *t) {
    for (bg_chess_type type = BG_CHESS_KNIGHT; type <= BG_CHESS_KING; type++)
        for (int from = 0; from < 64 && type != BG_CHESS_QUEEN; from++)
            build_fan(&t->fans[type - BG_CHESS_KNIGHT], type, from, t->range[type][from]);
}

static void build_stakes(bg_chess_tables *t, bg_color us) {
    for (int to = 0; to < 64; to++) {
        t->rights_at_stake[placing(bg_chess_piece_of(us, BG_CHESS_KING), to)] =
            relative_rank(us, 0);
        if (relative_rank(us, 3) & bit(to))
            t->rights_at_stake[placing(bg_chess_piece_of(us, BG_CHESS_PAWN), to)] =
                t->pawn[us][to - pawn_step(us)];
    }
}

static bg_zone_attackers attackers_of_zone(const bg_chess_tables *t, bg_bitboard zone) {
    bg_zone_attackers from = {0};
    while (zone) {
        int square = bg_pop_lowest_bit(&zone);
        from.knights |= t->range[BG_CHESS_KNIGHT][square];
        from.bishops |= t->range[BG_CHESS_BISHOP][square];
        from.rooks |= t->range[BG_CHESS_ROOK][square];
    }
    return from;
}

static void build_king_zones(bg_chess_tables *t) {
    for (int king = 0; king < 64; king++) {
        bg_bitboard steps = t->range[BG_CHESS_KING][king];
        t->zone_attackers[false][king] = attackers_of_zone(t, steps);
        t->zone_attackers[true][king] =
            attackers_of_zone(t, steps | path_to(king, castled_king(king, king + 1)) |
                                     path_to(king, castled_king(king, king - 1)));
    }
}

static void build_castling(bg_castling *castling, int king) {
    for (int rook = 0; rook < 8; rook++) {
        bg_bitboard walk = path_to(king, castled_king(king, rook));
        bg_bitboard needed =
            (walk | path_to(rook, castled_rook(king, rook))) & ~bit(king) & ~bit(rook);
        for (unsigned files = 0; files < 256; files++) {
            castling->unobstructed[files] |= (uint8_t)(!(files & needed) << rook);
            castling->unthreatened[files] |= (uint8_t)(!(files & walk) << rook);
        }
    }
}

/* Users may store hashes, so the order of these draws must never change. */
static void build_keys(bg_chess_tables *t) {
    uint64_t random = 0;
    t->black_key = bg_random(&random);
    for (int square = 0; square < 64; square++) {
        for (size_t at = (size_t)square; at < BG_COUNT(t->piece_keys); at += 64)
            t->piece_keys[at] = bg_random(&random);
        t->castling_keys[square] = bg_random(&random);
        t->en_passant_keys[square] = bg_random(&random);
    }
    t->en_passant_keys[0] = 0;
}

static void build(void) {
    build_attacks(&bg_chess_table);
    build_picks(&bg_chess_table);
    build_fans(&bg_chess_table);
    build_stakes(&bg_chess_table, BG_WHITE);
    build_stakes(&bg_chess_table, BG_BLACK);
    build_king_zones(&bg_chess_table);
    for (int king = 0; king < 8; king++)
        build_castling(&bg_chess_table.castling[king], king);
    build_keys(&bg_chess_table);
}

void bg_chess_build_tables(void) {
    static bg_once built;
    bg_run_once(&built, build);
}
