/** @file
 * Chess boards that may be half-built. */
#ifndef BG_CHESS_EDITOR_H
#define BG_CHESS_EDITOR_H

#include <bitgames/chess.h>
#include <bitgames/svg.h>

BG_BEGIN_API

/** @defgroup chess_editor Editing chess boards
 * @ingroup chess
 * Calls on a #bg_chess_setup, which may hold any pieces on any squares. It starts as an empty board
 * from #BG_INIT, or as a position from bg_chess_get_setup(), and bg_chess_set_setup() plays on from
 * it. Its fields are yours to read and write, and no call here allocates.
 *
 * A call that reads a setup fails with #BG_ERROR_ARGUMENT if a field holds what is no piece, colour
 * or square, and with #BG_ERROR_LIMIT for a counter above #BG_CHESS_MAX_COUNTER.
 * The conventions of @ref base apply.
 * @{ */

/** Puts a piece on a square in place of any other, or for 0 empties it. Rights to castle or to
 * capture en passant that this makes impossible are dropped. */
BG_API bg_status bg_chess_setup_put(bg_chess_setup *setup, bg_chess_square square,
                                    bg_chess_piece piece);

/** Empties a square, and drops rights in the same way. */
BG_API bg_status bg_chess_setup_remove(bg_chess_setup *setup, bg_chess_square square);

/** Makes an empty board with no rights and White to play move 1. The Chess960 mode stays. */
BG_API bg_status bg_chess_setup_clear(bg_chess_setup *setup);

/** Gives each side the other's position: reverses the ranks, and swaps the colours, the rights and
 * the turn. */
BG_API bg_status bg_chess_setup_mirror(bg_chess_setup *setup);

/** One side's pieces that attack a square. */
BG_API bg_bitboard bg_chess_setup_attackers(const bg_chess_setup *setup, bg_color color,
                                            bg_chess_square square);

/** The reasons why no game can reach a setup, as flags. Later versions may add more. */
typedef enum bg_chess_fault {
    BG_CHESS_NO_WHITE_KING = 1 << 0,         /**< White has no king. */
    BG_CHESS_NO_BLACK_KING = 1 << 1,         /**< Black has no king. */
    BG_CHESS_TOO_MANY_KINGS = 1 << 2,        /**< A side has more than one. */
    BG_CHESS_TOO_MANY_WHITE_PAWNS = 1 << 3,  /**< White has more than eight. */
    BG_CHESS_TOO_MANY_BLACK_PAWNS = 1 << 4,  /**< Black has more than eight. */
    BG_CHESS_TOO_MANY_WHITE_PIECES = 1 << 5, /**< White has more than promotions can explain. */
    BG_CHESS_TOO_MANY_BLACK_PIECES = 1 << 6, /**< Black has more than promotions can explain. */
    BG_CHESS_PAWN_ON_BACK_RANK = 1 << 7,     /**< A pawn stands on the first or last rank. */
    BG_CHESS_OPPOSITE_CHECK = 1 << 8,        /**< The side that waits is in check. */
    BG_CHESS_TOO_MANY_CHECKERS = 1 << 9,     /**< Three pieces check, or two that do not slide. */
    BG_CHESS_IMPOSSIBLE_CHECK = 1 << 10,     /**< No last move can have given the check. */
    BG_CHESS_BAD_CASTLING = 1 << 11,         /**< A right to castle lacks its king or rook. */
    BG_CHESS_BAD_EN_PASSANT = 1 << 12        /**< No pawn can just have passed that square. */
} bg_chess_fault;

/** The faults for which bg_chess_set_setup() refuses a setup. It plays on from an impossible check,
 * and drops bad rights. */
#define BG_CHESS_UNPLAYABLE 0x3FFU

/** Finds all the #bg_chess_fault flags of a setup: 0 if it has none. */
BG_API bg_status bg_chess_setup_faults(const bg_chess_setup *setup, uint32_t *faults);

/** A few words for one flag, such as "impossible check". The string is static. */
BG_API const char *bg_chess_fault_text(bg_chess_fault fault);

/** Reads a FEN as bg_chess_set_fen() does, in the setup's Chess960 mode, but takes any board and
 * keeps bad rights. */
BG_API bg_status bg_chess_setup_set_fen(bg_chess_setup *setup, const char *fen, bg_error *error);

/** Writes a FEN, with bad rights too where FEN can spell them. Fails with #BG_ERROR_BUFFER. */
BG_API bg_status bg_chess_setup_write_fen(const bg_chess_setup *setup, char *text, size_t capacity);

/** Draws a setup as bg_chess_write_svg() draws a position. Fails with #BG_ERROR_BUFFER. */
BG_API bg_status bg_chess_setup_write_svg(const bg_chess_setup *setup,
                                          const bg_svg_options *options, char *text,
                                          size_t capacity, size_t *length);

/** @} */

BG_END_API

#endif
