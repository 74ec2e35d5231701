/** @file
 * Chess positions and moves as text. */
#ifndef BG_CHESS_NOTATION_H
#define BG_CHESS_NOTATION_H

#include <bitgames/chess.h>
#include <bitgames/svg.h>

BG_BEGIN_API

/** @defgroup chess_notation Chess notation
 * @ingroup chess
 * FEN, moves and text diagrams. The readers take the spellings that people really bring, and the
 * writers give the standard one. No call here allocates, except as playing a move does.
 * The conventions of @ref base apply.
 * @{ */

#define BG_CHESS_FEN_CAPACITY 128 /**< A buffer of this size holds any FEN. */
#define BG_CHESS_MOVE_CAPACITY 16 /**< A buffer of this size holds any move in any notation. */

/** Replaces the position by that of a FEN, X-FEN or Shredder-FEN, and clears the history.
 *
 * The castling field is read in the handle's Chess960 mode. Trailing fields may be missing, EPD
 * operations are ignored, and stale castling and en-passant rights are dropped.
 *
 * Fails with #BG_ERROR_SYNTAX, or with #BG_ERROR_POSITION as bg_chess_set_setup() does and for a
 * castling file that makes sense only in Chess960. */
BG_API bg_status bg_chess_set_fen(bg_chess *position, const char *fen, bg_error *error);

/** Writes all six fields, with X-FEN castling letters and an en-passant square only if the capture
 * is legal. Fails with #BG_ERROR_BUFFER. */
BG_API bg_status bg_chess_write_fen(const bg_chess *position, char *text, size_t capacity);

/** A way to write a move. */
typedef enum bg_chess_notation {
    BG_CHESS_UCI = 0, /**< `g1f3`, `e7e8q`, `e1g1` (in Chess960 `e1h1`); the null move is `0000`. */
    BG_CHESS_SAN = 1, /**< Standard algebraic: `Nf3`, `e8=Q+`, `O-O`; the null move is `--`. */
    BG_CHESS_LAN = 2, /**< Long algebraic: `Ng1-f3`, `e7-e8=Q+`, `O-O`; the null move is `--`. */
    /** SAN, with move numbers in a line: `1. e4 e5 2. Nf3`, or `1... e5 2. Nf3`. */
    BG_CHESS_NUMBERED_SAN = 3
} bg_chess_notation;

/** Reads one legal move in any of the notations, without playing it.
 * `--`, `Z0` and `0000` give #BG_CHESS_NULL_MOVE, which is for bg_chess_play_null().
 * Fails with #BG_ERROR_SYNTAX, #BG_ERROR_ILLEGAL_MOVE or #BG_ERROR_AMBIGUOUS_MOVE. */
BG_API bg_status bg_chess_parse_move(const bg_chess *position, const char *text, bg_move *move,
                                     bg_error *error);

/** Writes a move that is about to be played. Fails with #BG_ERROR_BUFFER, or with
 * #BG_ERROR_ILLEGAL_MOVE. #BG_CHESS_UCI takes only the Chess960 mode from the position, so it also
 * writes past moves and the later moves of a line. */
BG_API bg_status bg_chess_write_move(const bg_chess *position, bg_move move,
                                     bg_chess_notation notation, char *text, size_t capacity);

/** Writes a line of moves from the position, such as a principal variation, with a space between
 * moves. Fails with #BG_ERROR_BUFFER, or with #BG_ERROR_ILLEGAL_MOVE. */
BG_API bg_status bg_chess_write_line(const bg_chess *position, const bg_move *moves, size_t count,
                                     bg_chess_notation notation, char *text, size_t capacity,
                                     size_t *length);

/** Writes the game so far as such a line: all the moves of the history.
 * Fails with #BG_ERROR_BUFFER. */
BG_API bg_status bg_chess_write_history(const bg_chess *position, bg_chess_notation notation,
                                        char *text, size_t capacity, size_t *length);

/** Plays all the moves of a text such as `e2e4 e7e5` or `1. e4 e5 2. Nf3`, or none of them.
 * A text with no moves is no failure. Fails as bg_chess_parse_move() does, or with
 * #BG_ERROR_MEMORY. */
BG_API bg_status bg_chess_play_text(bg_chess *position, const char *text, bg_error *error);

/** Options of bg_chess_write_diagram(). */
typedef struct bg_chess_diagram_options {
    size_t size;  /**< Set by #BG_INIT. */
    bool flipped; /**< Black's side is at the bottom. */
    bool unicode; /**< Unicode chess pieces stand in place of FEN's letters. */
    bool color;   /**< Terminal codes colour the squares and show the last move and a check. */
} bg_chess_diagram_options;

/** Writes the board as lines of text, with coordinates. Fails with #BG_ERROR_BUFFER. */
BG_API bg_status bg_chess_write_diagram(const bg_chess *position,
                                        const bg_chess_diagram_options *options, char *text,
                                        size_t capacity, size_t *length);

/** @} */

/** @ingroup svg
 * Draws a chess position, with pieces that need no font. Fails with #BG_ERROR_BUFFER. */
BG_API bg_status bg_chess_write_svg(const bg_chess *position, const bg_svg_options *options,
                                    char *text, size_t capacity, size_t *length);

BG_END_API

#endif
