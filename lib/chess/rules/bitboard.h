/* Squares and sets of squares. */
#ifndef BG_CHESS_BITBOARD_H
#define BG_CHESS_BITBOARD_H

#include "base/bits.h"

#include <bitgames/chess.h>

#define FILE_A UINT64_C(0x0101010101010101)
#define FILE_H (FILE_A << 7)
#define DARK_SQUARES UINT64_C(0xAA55AA55AA55AA55)
#define ALL_SQUARES UINT64_MAX

static inline bg_color opponent(bg_color color) {
    return bg_opponent(color);
}

static inline bool is_square(int square) {
    return square >= 0 && square < 64;
}

static inline bool is_color(bg_color color) {
    return color == BG_WHITE || color == BG_BLACK;
}

static inline bool is_piece(bg_chess_piece piece) {
    bg_chess_type type = bg_chess_piece_type(piece);
    return piece < 16 && type >= BG_CHESS_PAWN && type <= BG_CHESS_KING;
}

static inline int file_of(int square) {
    return bg_chess_file(square);
}

static inline int rank_of(int square) {
    return bg_chess_rank(square);
}

/* The square as `color` sees it from its own side of the board. */
static inline int relative_square(bg_color color, int square) {
    return color == BG_WHITE ? square : square ^ 56;
}

static inline bg_bitboard bit(int square) {
    return UINT64_C(1) << square;
}

/* Rank 0 is `color`'s back rank. */
static inline bg_bitboard relative_rank(bg_color color, int rank) {
    return UINT64_C(0xFF) << relative_square(color, 8 * rank);
}

/* What a pawn's push adds to its square. */
static inline int pawn_step(bg_color color) {
    return color == BG_WHITE ? 8 : -8;
}

static inline bg_bitboard shifted(bg_bitboard squares, int step) {
    return step > 0 ? squares << step : squares >> -step;
}

static inline bg_bitboard forward(bg_color color, bg_bitboard squares) {
    return shifted(squares, pawn_step(color));
}

/* One step forward and one towards file a (`sideways` is -1) or file h (+1). */
static inline bg_bitboard diagonally_forward(bg_color color, bg_bitboard squares, int sideways) {
    return shifted(squares & ~(sideways < 0 ? FILE_A : FILE_H), pawn_step(color) + sideways);
}

BG_INLINE bg_bitboard attacks_of_pawns(bg_color color, bg_bitboard pawns) {
    return diagonally_forward(color, pawns, -1) | diagonally_forward(color, pawns, 1);
}

#endif
