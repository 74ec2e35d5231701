/** @file
 * Chess positions with operations, in Extended Position Description. */
#ifndef BG_EPD_H
#define BG_EPD_H

#include <bitgames/chess.h>

BG_BEGIN_API

/** @defgroup epd EPD
 * @ingroup chess
 * The lines of test suites, such as `6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; id "mate 1";`.
 *
 * The operations `hmvc` and `fmvn` are the position's counters, and are kept only there. A string
 * that a handle returns belongs to it, and lasts until the handle changes. Opcodes match in their
 * exact case. The conventions of @ref base apply.
 * @{ */

#define BG_EPD_MAX_TEXT 1048576 /**< The most bytes of one record's operations. */

/** The operations of one record, in order. Each is an opcode and any number of operands. */
typedef struct bg_epd bg_epd;

/** Options of bg_epd_create(). */
typedef struct bg_epd_options {
    size_t size;            /**< Set by #BG_INIT. */
    bg_allocator allocator; /**< Memory for the operations. */
} bg_epd_options;

/** Creates an empty list of operations. Fails with #BG_ERROR_MEMORY. */
BG_API bg_status bg_epd_create(const bg_epd_options *options, bg_epd **epd);

/** Copies the operations with their allocator. Fails with #BG_ERROR_MEMORY. */
BG_API bg_status bg_epd_clone(const bg_epd *epd, bg_epd **clone);

/** Frees the operations. */
BG_API void bg_epd_destroy(bg_epd *epd);

/** Replaces the operations and the position by those of one line, which may have FEN's counters.
 * `PV: e4` and `v=9` read as `PV e4` and `v 9`, and a field with no opcode as the operand of a
 * `noop`. Fails as bg_chess_set_fen() does, or with #BG_ERROR_MEMORY or #BG_ERROR_LIMIT. */
BG_API bg_status bg_epd_parse(bg_epd *epd, bg_chess *position, const char *line, bg_error *error);

/** Writes one record, with no line end. Fails with #BG_ERROR_BUFFER. */
BG_API bg_status bg_epd_write(const bg_epd *epd, const bg_chess *position, char *text,
                              size_t capacity, size_t *length);

/** The opcode at an index, from 0; NULL after the last. */
BG_API const char *bg_epd_opcode(const bg_epd *epd, size_t index);

/** An operand of the first operation with an opcode, without its quotes; NULL after the last. */
BG_API const char *bg_epd_operand(const bg_epd *epd, const char *opcode, size_t index);

/** Reads an operation's operands as moves: a line of play for `pv` or `PV`, and otherwise
 * alternatives. `count` gets their number, 0 if there is no such operation, and the first
 * `capacity` are stored. Fails as bg_chess_parse_move() does, also for a mate distance such as
 * `#3`, or with #BG_ERROR_MEMORY. */
BG_API bg_status bg_epd_moves(const bg_epd *epd, const char *opcode, const bg_chess *position,
                              bg_move *moves, size_t capacity, size_t *count, bg_error *error);

/** Adds an operation, or replaces the one with its opcode. Fails with #BG_ERROR_ARGUMENT unless
 * that is a letter followed by letters, digits and `_`, and neither `hmvc` nor `fmvn`; or with
 * #BG_ERROR_MEMORY or #BG_ERROR_LIMIT. */
BG_API bg_status bg_epd_set(bg_epd *epd, const char *opcode, const char *const *operands,
                            size_t count);

/** Removes the operation with an opcode, if there is one. */
BG_API bg_status bg_epd_remove(bg_epd *epd, const char *opcode);

/** @} */

BG_END_API

#endif
