/** @file
 * Proving forced wins in gomoku. */
#ifndef BG_GOMOKU_SOLVER_H
#define BG_GOMOKU_SOLVER_H

#include <bitgames/gomoku.h>

BG_BEGIN_API

/** @defgroup gomoku_solver Gomoku solver
 * @ingroup gomoku
 * Finds wins by unbroken threats, and the moves that stop them, under every rule and size.
 * The conventions of @ref base apply.
 *
 * In renju Black uses no forbidden cell, and White also wins by a four that Black may not block.
 * Every move of a line is legal, so there Black plays elsewhere, and White completes the five.
 *
 * Each call works on a copy of the board, with memory from the board's allocator. Without a time
 * limit it always gives the same answer.
 * @{ */

/** The threats that the winner may use. */
typedef enum bg_gomoku_attack {
    /** Victory by consecutive fours. */
    BG_GOMOKU_VCF = 0,
    /** Victory by consecutive threats: fours, live threes, and also such moves as the solver sees
     * to threaten a VCF. */
    BG_GOMOKU_VCT = 1
} bg_gomoku_attack;

/** What the solver found. */
typedef enum bg_gomoku_verdict {
    BG_GOMOKU_UNKNOWN = 0, /**< A limit was reached first. */
    BG_GOMOKU_WIN = 1,     /**< A win that holds against every defence, counter-fours included. */
    BG_GOMOKU_NO_WIN = 2   /**< No win by that attack. There may be one with quiet moves. */
} bg_gomoku_verdict;

/** Options of the solver. With no limit it runs until it knows, which a VCT can put off for hours.
 */
typedef struct bg_gomoku_solver_options {
    size_t size;             /**< Set by #BG_INIT. */
    uint64_t nodes;          /**< Limit on positions visited. */
    uint64_t milliseconds;   /**< Limit on time. */
    const bg_signal *stop;   /**< Raise this to end the work with what is known so far. */
    size_t table_bytes;      /**< Most memory for the positions seen. Zero means 16 MiB. */
    bg_gomoku_attack attack; /**< The threats that count. */
    int reserved;            /**< Ignored: it was padding in version 1.0. */
    /** Called about every millisecond, for a host with no other thread to raise `stop`. Returning
     * true does the same. */
    bool (*poll)(void *context);
    void *context; /**< Passed to `poll`. */
} bg_gomoku_solver_options;

/** The answer of bg_gomoku_solve(). */
typedef struct bg_gomoku_solution {
    size_t size;               /**< Set by #BG_INIT. */
    uint64_t nodes;            /**< Positions visited. */
    size_t length;             /**< The number of moves in `line`; 0 unless there is a win. */
    bg_gomoku_verdict verdict; /**< For the side to move. */
    /** Both sides' moves from here to the five. A VCF is a shortest one, limits permitting. */
    bg_move line[BG_GOMOKU_MAX_MOVES];
} bg_gomoku_solution;

/** The answer of bg_gomoku_defend(). */
typedef struct bg_gomoku_defences {
    size_t size;    /**< Set by #BG_INIT. */
    uint64_t nodes; /**< Positions visited. */
    size_t count;   /**< How many of `moves`, from the first, leave the opponent no win. */
    size_t unknown; /**< How many follow that a limit left undecided. */
    bg_gomoku_verdict threat; /**< Whether the opponent would win after a pass. */
    /** Each group in rising order. Every other legal move is proved to lose. */
    bg_move moves[BG_GOMOKU_MAX_MOVES];
} bg_gomoku_defences;

/** Looks for a forced win of the side to move. You have set the `size` of `solution`.
 * A finished game has no win, and reaching a limit is no failure. Fails with #BG_ERROR_MEMORY. */
BG_API bg_status bg_gomoku_solve(const bg_gomoku *board, const bg_gomoku_solver_options *options,
                                 bg_gomoku_solution *solution, bg_error *error);

/** Finds the moves of the side to move that stop the opponent's forced win.
 * A four that only puts the loss off is not among them. If there is no threat, it lists the moves
 * that bring none about. You have set the `size` of `defences`. Fails with #BG_ERROR_MEMORY. */
BG_API bg_status bg_gomoku_defend(const bg_gomoku *board, const bg_gomoku_solver_options *options,
                                  bg_gomoku_defences *defences, bg_error *error);

/** @} */

BG_END_API

#endif
