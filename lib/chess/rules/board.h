/* One position without its history, and the encoding of moves. */
#ifndef BG_CHESS_BOARD_H
#define BG_CHESS_BOARD_H

#include "chess/rules/bitboard.h"

/* Small enough that copying it for each move is faster than undoing moves in place. */
typedef struct bg_board {
    union {
        struct {
            bg_bitboard by_color[2];
            bg_bitboard by_type[6]; /* from BG_CHESS_PAWN */
        };
        bg_bitboard sets[8];
    };
    bg_bitboard castling_rooks;
    uint64_t hash;
    union {
        struct {
            uint32_t halfmove_clock;
            uint32_t repeatable_plies; /* how far back the history may hold this position */
        };
        uint64_t clocks; /* both, to advance or to clear at a stroke */
    };
    bg_move last_move;
    uint8_t en_passant; /* set only if a capture there is legal; otherwise 0 */
    uint8_t side;
} bg_board;

static inline bg_color side_of(const bg_board *board) {
    return (bg_color)board->side;
}

static inline bg_bitboard *squares_of_type(bg_board *board, bg_chess_type type) {
    return &board->by_type[type - BG_CHESS_PAWN];
}

static inline void toggle(bg_board *board, bg_color color, bg_chess_type type,
                          bg_bitboard squares) {
    board->by_color[color] ^= squares;
    *squares_of_type(board, type) ^= squares;
}

static inline bg_bitboard of_type(const bg_board *board, bg_chess_type type) {
    return board->by_type[type - BG_CHESS_PAWN];
}

static inline bg_bitboard pieces(const bg_board *board, bg_color color, bg_chess_type type) {
    return board->by_color[color] & of_type(board, type);
}

static inline bg_bitboard occupancy(const bg_board *board) {
    return board->by_color[BG_WHITE] | board->by_color[BG_BLACK];
}

static inline bg_bitboard diagonal_sliders(const bg_board *board) {
    return of_type(board, BG_CHESS_BISHOP) | of_type(board, BG_CHESS_QUEEN);
}

static inline bg_bitboard straight_sliders(const bg_board *board) {
    return of_type(board, BG_CHESS_ROOK) | of_type(board, BG_CHESS_QUEEN);
}

static inline int king_square(const bg_board *board, bg_color color) {
    return bg_lowest_bit(pieces(board, color, BG_CHESS_KING));
}

/* Assembles the type's number bit by bit, which needs neither a branch nor an array of squares. */
static inline bg_chess_type type_at(const bg_board *board, int square) {
    bg_bitboard kings = of_type(board, BG_CHESS_KING);
    bg_bitboard ones = of_type(board, BG_CHESS_PAWN) | diagonal_sliders(board);
    bg_bitboard twos = of_type(board, BG_CHESS_KNIGHT) | of_type(board, BG_CHESS_BISHOP) | kings;
    bg_bitboard fours = straight_sliders(board) | kings;
    return (bg_chess_type)((ones >> square & 1) + 2 * (twos >> square & 1) +
                           4 * (fours >> square & 1));
}

static inline bg_chess_piece piece_at(const bg_board *board, int square) {
    return bg_chess_piece_of((bg_color)(board->by_color[BG_BLACK] >> square & 1),
                             type_at(board, square));
}

static inline bg_move encode_move(bg_color color, bg_chess_type type, int from, int to) {
    return (bg_move)(to + (bg_chess_piece_of(color, type) << 6) + from * (1 << 10));
}

/* A move is `first + stride * square`. The stride says which of its fields the square fills. */
enum {
    TO_ONLY = 1,
    FROM_ONLY = 1 << 10,
    FROM_AND_TO = FROM_ONLY + TO_ONLY
};

static inline bg_move with_kind(bg_move move, bg_chess_kind kind) {
    return move + ((bg_move)kind << 16);
}

static inline bg_move with_promotion(bg_move move, bg_chess_type type) {
    return with_kind(move, BG_CHESS_PROMOTION) + ((bg_move)type << 18);
}

static inline bg_chess_type moved_type(bg_move move) {
    return bg_chess_piece_type(bg_chess_move_piece(move));
}

static inline bg_chess_type captured_type(const bg_board *board, bg_move move) {
    switch (bg_chess_move_kind(move)) {
    case BG_CHESS_EN_PASSANT: return BG_CHESS_PAWN;
    case BG_CHESS_CASTLING: return BG_CHESS_NONE;
    default: return type_at(board, bg_chess_move_to(move));
    }
}

/* The square of the pawn that an en-passant capture on `target` removes. */
static inline int en_passant_victim(int target) {
    return target ^ 8;
}

/* Whether the last move can have been a pawn's double step over `target`. */
static inline bool follows_double_step(const bg_board *board, int target) {
    const bg_color us = side_of(board);
    return is_square(target) && relative_rank(us, 5) & bit(target) &&
           pieces(board, opponent(us), BG_CHESS_PAWN) & bit(en_passant_victim(target)) &&
           !(occupancy(board) & (bit(target) | forward(us, bit(target))));
}

static inline int castled_king(int king, int rook) {
    return (king & 56) + (rook > king ? 6 : 2);
}

static inline int castled_rook(int king, int rook) {
    return (king & 56) + (rook > king ? 5 : 3);
}

#endif
