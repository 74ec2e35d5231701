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

#define BG_POLYGLOT_ENTRY_SIZE 16 /**< The bytes of one move in a book's file. */

/** The bytes of a book's file, for you to write. They belong to the book. */
BG_API const void *bg_polyglot_data(const bg_polyglot *book);

/** The number of those bytes. */
BG_API size_t bg_polyglot_size(const bg_polyglot *book);

/** Makes a book of the moves of both, with the allocator of the first. Weights add up, and are
 * scaled as bg_polyglot_build() scales them. Fails with #BG_ERROR_MEMORY. */
BG_API bg_status bg_polyglot_merge(const bg_polyglot *first, const bg_polyglot *second,
                                   bg_polyglot **merged);

/** @name Making a book from games
 * @{ */

#define BG_POLYGLOT_MAX_PLIES 1024 /**< The most plies of a game that a book can take. */

/** The moves of the games so far, each with its count and its points. */
typedef struct bg_polyglot_builder bg_polyglot_builder;

/** Options of bg_polyglot_builder_create(). A move's weight is the sum of its points, and a move
 * with none is left out. Points go up to 100; if all three are zero they are 2, 1 and 0. */
typedef struct bg_polyglot_builder_options {
    size_t size;            /**< Set by #BG_INIT. */
    bg_allocator allocator; /**< Memory for the builder and its books. */
    /** The most memory for counting. Zero means 1 GiB, which holds 50 million different moves. */
    size_t memory_bytes;
    uint32_t plies;       /**< How many of each game count. Zero means 20. */
    uint32_t min_games;   /**< Leaves out moves that were played less often. Up to 65,535. */
    uint32_t win_points;  /**< For a move of the winner. */
    uint32_t draw_points; /**< For a move of a drawn or unfinished game. */
    uint32_t loss_points; /**< For a move of the loser. */
    bool without_white;   /**< Leaves out White's moves. */
    bool without_black;   /**< Leaves out Black's moves. */
} bg_polyglot_builder_options;

/** Creates a builder with no games. Fails with #BG_ERROR_MEMORY. */
BG_API bg_status bg_polyglot_builder_create(const bg_polyglot_builder_options *options,
                                            bg_polyglot_builder **builder);

/** Copies a builder with its games and allocator. Fails with #BG_ERROR_MEMORY. */
BG_API bg_status bg_polyglot_builder_clone(const bg_polyglot_builder *builder,
                                           bg_polyglot_builder **clone);

/** Frees a builder. */
BG_API void bg_polyglot_builder_destroy(bg_polyglot_builder *builder);

/** Counts a game: the history of a position such as bg_pgn_reader_position(), up to any null move.
 * Fails with #BG_ERROR_MEMORY, or with #BG_ERROR_LIMIT if `memory_bytes` are used up. */
BG_API bg_status bg_polyglot_builder_add(bg_polyglot_builder *builder, const bg_chess *position,
                                         bg_result result);

/** Makes the book of the games so far, with each position's heaviest move first. Weights above
 * 65,535 are scaled down with the others of their position. Fails with #BG_ERROR_MEMORY. */
BG_API bg_status bg_polyglot_build(const bg_polyglot_builder *builder, bg_polyglot **book);

/** @} */

/** @} */

BG_END_API

#endif
