/* The tables that all positions share. They are built once, for the CPU path in use. */
#ifndef BG_CHESS_TABLES_H
#define BG_CHESS_TABLES_H

#include "chess/rules/bitboard.h"

/* Finds one kind of slider's attacks. Each array is by square. */
typedef struct bg_slider {
    bg_bitboard relevant[64]; /* the squares where a blocker changes the attacks */
    const bg_bitboard *attacks[64];
    uint64_t magic[64];
    uint8_t shift[64];
} bg_slider;

/* From where pieces could attack a square that a king might go to or over. */
typedef struct bg_zone_attackers {
    bg_bitboard knights, bishops, rooks;
} bg_zone_attackers;

/* For a king on one file: the files of the rooks that it may castle with, as bits. */
typedef struct bg_castling {
    uint8_t unobstructed[256]; /* by the occupied files */
    uint8_t unthreatened[256]; /* by the attacked files */
} bg_castling;

/* The moves of one type on an empty board, from each square, in two halves of up to eight. A plain
 * move fits 16 bits. Queens have none of their own: they move as bishops and as rooks. */
typedef struct bg_fans {
    bg_bitboard targets[2][64];                /* by half */
    _Alignas(32) uint16_t moves[2][64][2][16]; /* by colour, square and whether it is a queen */
} bg_fans;

typedef struct bg_chess_tables {
    /* By a byte: the shuffle that picks and widens those of eight short moves, the indexes of its
     * bits as both squares of a move, and their number. */
    _Alignas(64) uint8_t picks[256 * sizeof(bg_move[8])];
    bg_move pawn_files[256][8];
    uint8_t bit_counts[256];

    bg_slider bishop, rook;
    bg_bitboard pawn[2][64];
    bg_bitboard range[BG_CHESS_KING + 1][64]; /* attacks on an empty board, but a pawn's */
    bg_fans fans[BG_CHESS_KING + 1 - BG_CHESS_KNIGHT];
    bg_zone_attackers zone_attackers[2][64]; /* by whether the king can castle */
    bg_castling castling[8];
    /* By a piece and its target: where the enemy's pawns could take it en passant, or where its own
     * rooks lose the right to castle. */
    bg_bitboard rights_at_stake[16 * 64];
    bg_bitboard between[64][64]; /* ends excluded; empty unless the squares share a line */

    uint64_t piece_keys[16 * 64];
    uint64_t castling_keys[64];   /* by the rook's square */
    uint64_t en_passant_keys[64]; /* zero for a1, which stands for none */
    uint64_t black_key;
} bg_chess_tables;

extern BG_HIDDEN bg_chess_tables bg_chess_table;

/* The index of a piece on a square. For its target, that is the lowest bits of its move. */
static inline size_t placing(bg_chess_piece piece, int square) {
    return 64 * (size_t)piece + (size_t)square;
}

static inline size_t arrival_of(bg_move move) {
    return move % (16 * 64);
}

/* The squares that a piece crosses or lands on. */
static inline bg_bitboard path_to(int from, int to) {
    return bg_chess_table.between[from][to] | bit(to);
}

/* The multiplier of a bishop or a rook. */
uint64_t bg_chess_magic(bg_chess_type type, bg_chess_square square);

/* Thread-safe, and quick after the first call. */
void bg_chess_build_tables(void);

#endif
