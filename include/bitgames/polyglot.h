/** @file
 * Chess opening books in the Polyglot format. */
#ifndef BG_POLYGLOT_H
#define BG_POLYGLOT_H

#include <bitgames/chess.h>

BG_BEGIN_API

/** @defgroup polyglot Polyglot books
 * @ingroup chess
 * Opening books. The conventions of @ref base apply.
 * @{ */

/** A book, held in memory. Any number of threads may look up moves in it at once. */
typedef struct bg_polyglot bg_polyglot;

/** Options of the calls that load a book. */
typedef struct bg_polyglot_options {
    size_t size;            /**< Set by #BG_INIT. */
    bg_allocator allocator; /**< Memory for the book, about as much as its file. */
} bg_polyglot_options;

/** A move that a book has for a position. */
typedef struct bg_polyglot_entry {
    bg_move move;    /**< A legal move. */
    uint32_t weight; /**< Its share of the book's choices, from 1 to 65,535. */
} bg_polyglot_entry;

/** The key under which books file a position. Unlike bg_chess_hash(), it counts an en-passant
 * square whenever a pawn stands ready to capture there, even if that would be illegal. */
BG_API uint64_t bg_polyglot_key(const bg_chess *position);

/** Reads the book that `fopen` finds at `path`. Fails with #BG_ERROR_IO, #BG_ERROR_MEMORY, or
 * #BG_ERROR_SYNTAX if the file is not a whole number of entries in the order of their keys. */
BG_API bg_status bg_polyglot_load_file(const char *path, const bg_polyglot_options *options,
                                       bg_polyglot **book, bg_error *error);

/** The same from a book's bytes, which it copies. */
BG_API bg_status bg_polyglot_load_memory(const void *data, size_t size,
                                         const bg_polyglot_options *options, bg_polyglot **book,
                                         bg_error *error);

/** Copies a book with its allocator. Fails with #BG_ERROR_MEMORY. */
BG_API bg_status bg_polyglot_clone(const bg_polyglot *book, bg_polyglot **clone);

/** Frees a book. */
BG_API void bg_polyglot_destroy(bg_polyglot *book);

/** Lists a position's moves in the book's order, without illegal ones and those of weight zero. */
BG_API size_t bg_polyglot_moves(const bg_polyglot *book, const bg_chess *position,
                                bg_polyglot_entry *entries, size_t capacity);

/** One of those moves, chosen in proportion to its weight, or #BG_NO_MOVE if there is none.
 * The seed and the position decide, so one seed serves a whole game. */
BG_API bg_move bg_polyglot_choose(const bg_polyglot *book, const bg_chess *position, uint64_t seed);

/** @} */

BG_END_API

#endif
