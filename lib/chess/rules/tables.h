/* The tables that all positions share. They are built once, for the CPU path in use. */
#ifndef BG_CHESS_TABLES_H
#define BG_CHESS_TABLES_H

#include "chess/rules/bitboard.h"

/* Finds a slider's attacks from one square. */
typedef struct bg_slider {
    bg_bitboard relevant; /* the squares where a blocker changes the attacks */
    const bg_bitboard *attacks;
    uint64_t magic;
    unsigned shift;
} bg_slider;

typedef struct bg_chess_tables {
    bg_slider bishop[64], rook[64];
    bg_bitboard pawn[2][64], knight[64], king[64];
    bg_bitboard diagonals[64], straights[64]; /* sliders' attacks on an empty board */
    /* From where a knight, bishop or rook could attack a neighbour of the square. */
    bg_bitboard knight_reach[64], bishop_reach[64], rook_reach[64];
    bg_bitboard between[64][64]; /* ends excluded; empty unless the squares share a line */

    uint64_t piece_keys[16][64];
    uint64_t castling_keys[64];   /* by the rook's square */
    uint64_t en_passant_keys[64]; /* zero for a1, which stands for none */
    uint64_t black_key;
} bg_chess_tables;

extern BG_HIDDEN bg_chess_tables bg_chess_table;

/* Thread-safe, and quick after the first call. */
void bg_chess_build_tables(void);

#endif
