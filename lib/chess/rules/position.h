/* The handle, and the operations on it that differ by CPU path. */
#ifndef BG_CHESS_POSITION_H
#define BG_CHESS_POSITION_H

#include "base/cpu.h"
#include "chess/rules/board.h"

/* `moves` has room for BG_CHESS_MAX_MOVES. */
typedef size_t bg_chess_lister(const bg_board *board, bg_move *moves);

typedef struct bg_chess_path {
    /* By side to move. */
    bg_chess_lister *moves[2], *noisy_moves[2], *quiet_moves[2];
    size_t (*count_moves[2])(const bg_board *board);
    bg_status (*make[2])(bg_board *board, bg_move move); /* writes board[1]; returns BG_OK */
    void (*make_null)(bg_board *board);

    bool (*is_legal)(const bg_board *board, bg_move move);
    /* Those of the mover's pieces of a type, not pawns, that may legally go to a square. */
    bg_bitboard (*origins)(const bg_board *board, bg_chess_type type, int to);
    bg_bitboard (*attacks)(bg_chess_type type, int square, bg_bitboard occupied);
    bg_bitboard (*attackers)(const bg_board *board, bg_color color, int square);
    bg_bitboard (*pinned)(const bg_board *board, bg_color color);
    bool (*gives_check)(const bg_board *board, bg_move move);
    /* The static exchange value, clamped to the window. */
    int (*exchange)(const bg_board *board, bg_move move, int lowest, int highest);
    /* Gives a board that has only its pieces, side and rights a hash and a legal en passant. */
    void (*complete)(bg_board *board, int en_passant);
} bg_chess_path;

BG_DECLARE_PATHS(const bg_chess_path, bg_chess_path);

struct bg_chess {
    bg_board *board; /* the current one; those before it are the history */
    bg_board *first, *last;
    const bg_chess_path *path;
    uint32_t first_move_number;
    bg_chess_square first_en_passant; /* as set up, legal or not: Polyglot keys count it */
    bool chess960;
    void *user_data;
    bg_allocator allocator;
};

/* Builds the tables if need be. */
const bg_chess_path *bg_chess_choose_path(void);

#endif
