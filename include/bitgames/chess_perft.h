/** @file
 * Counting the lines of play from a chess position. */
#ifndef BG_CHESS_PERFT_H
#define BG_CHESS_PERFT_H

#include <bitgames/chess.h>

BG_BEGIN_API

/** @defgroup chess_perft Perft
 * @ingroup chess
 * Counts every line of a given length, to test and time move generators.
 * The conventions of @ref base apply.
 * @{ */

#define BG_CHESS_MAX_PERFT_DEPTH 20 /**< The deepest count. */

/** Options of bg_chess_perft(). Its callbacks run on the calling thread. */
typedef struct bg_chess_perft_options {
    size_t size;           /**< Set by #BG_INIT. */
    size_t threads;        /**< Up to #BG_MAX_THREADS. Zero means 1. */
    size_t table_bytes;    /**< Memory for the counts of positions that recur. Zero means none. */
    const bg_signal *stop; /**< Raise this to give up. */
    /** Called about ten times a second with the share of the work that is done, from 0 to 1. */
    void (*progress)(double done, void *context);
    /** Called at the end with each legal move and the number of lines that start with it. */
    void (*divide)(bg_move move, uint64_t count, void *context);
    void *context; /**< Passed to the callbacks. */
    /** Generates the moves of every position before the last ply, as a measure of move generation
     * must. Otherwise the last two plies are counted together, which is as exact and faster. */
    bool plain;
    /** Called about every millisecond, for a host with no other thread to raise `stop`. Returning
     * true does the same. */
    bool (*poll)(void *context);
} bg_chess_perft_options;

/** Counts the sequences of `depth` legal moves. Draws that leave moves do not end a line.
 * Memory comes from the position's allocator.
 *
 * Fails with #BG_ERROR_LIMIT if the depth is above #BG_CHESS_MAX_PERFT_DEPTH or the count does not
 * fit 64 bits, with #BG_ERROR_MEMORY, #BG_ERROR_THREAD or #BG_STOPPED, or with
 * #BG_ERROR_UNSUPPORTED if threads are asked of a build that lacks them. */
BG_API bg_status bg_chess_perft(const bg_chess *position, int depth,
                                const bg_chess_perft_options *options, uint64_t *count,
                                bg_error *error);

/** @} */

BG_END_API

#endif
