/** @file
 * The searcher, which finds moves in any game that has a vtable. */
#ifndef BG_SEARCH_H
#define BG_SEARCH_H

#include <bitgames/game.h>
#include <bitgames/network.h>

BG_BEGIN_API

/** @defgroup search Search
 * Negamax and Monte Carlo tree search over a #bg_game. The conventions of @ref base apply.
 * @{ */

/** A searcher for one game: its transposition table or tree, and what it has learnt about moves. */
typedef struct bg_searcher bg_searcher;

#define BG_MAX_LINES 256 /**< The most lines of one search. */
#define BG_MAX_LEVEL 10  /**< The playing level of full strength; 1 is for beginners. */

/** Options of bg_searcher_create(). */
typedef struct bg_searcher_options {
    size_t size;            /**< Set by #BG_INIT. */
    bg_allocator allocator; /**< Memory for the table and the threads. */
    size_t table_bytes;     /**< The size of the table, or of the tree. Zero means 16 MiB. */
    /** Zero means 1. More need the game's `clone`, and without `hash` only Monte Carlo search uses
     * them. They start with the first search that needs them, and sleep between searches. */
    size_t threads;
    /** Evaluates in place of the game's `evaluate`, or corrects it, in every search. It must
     * outlive the searcher and its clones. Any won #BG_OUTCOME_SCORED ending then outscores every
     * estimate. NULL leaves the choice to bg_game::built_in_network. */
    const bg_network *network;
} bg_searcher_options;

/** What a search is for. */
typedef enum bg_search_mode {
    /** The strongest play: prunes and reduces what looks unpromising. */
    BG_SEARCH_SELECTIVE = 0,
    /** Minimax's value at the depth, followed by quiescence unless that is switched off. */
    BG_SEARCH_EXACT = 1,
    /** The game's true value. It uses one thread; `depth`, `level`, `elo` and `variety` do not
     * apply. */
    BG_SEARCH_SOLVE = 2,
    /** Monte Carlo tree search, which needs no evaluation. Its `nodes` are playouts, and each
     * `depth` doubles them, from 32. */
    BG_SEARCH_MONTE_CARLO = 3
} bg_search_mode;

/** The techniques that bg_search_options::without can switch off.
 * Those from #BG_TECHNIQUE_NULL_MOVE on can change the score, and serve selective search only.
 * A later version may ignore the flag of a technique that it drops. */
typedef enum bg_technique {
    BG_TECHNIQUE_QUIESCENCE = 1 << 0,        /**< Searching noisy moves beyond the horizon. */
    BG_TECHNIQUE_KILLERS = 1 << 1,           /**< Two quiet cut-off moves a ply, tried early. */
    BG_TECHNIQUE_DEEPENING = 1 << 2,         /**< Searching each depth in turn. */
    BG_TECHNIQUE_TABLE = 1 << 3,             /**< The transposition table. */
    BG_TECHNIQUE_PVS = 1 << 4,               /**< Null windows after the first move. */
    BG_TECHNIQUE_ASPIRATION = 1 << 5,        /**< A narrow window around the last score. */
    BG_TECHNIQUE_QUIET_ORDER = 1 << 6,       /**< Sorting quiet moves by the game's `order`. */
    BG_TECHNIQUE_EXCHANGE_ORDER = 1 << 7,    /**< Trying noisy moves that lose last. */
    BG_TECHNIQUE_HISTORY = 1 << 8,           /**< Ordering by each move's past cut-offs. */
    BG_TECHNIQUE_COUNTER_MOVES = 1 << 9,     /**< The last refutation of a move, tried early. */
    BG_TECHNIQUE_CONTINUATION = 1 << 10,     /**< History that depends on the last two moves. */
    BG_TECHNIQUE_MATE_DISTANCE = 1 << 11,    /**< Skipping lines longer than a known win. */
    BG_TECHNIQUE_NULL_MOVE = 1 << 12,        /**< Cutting off where even a pass holds. */
    BG_TECHNIQUE_REDUCTIONS = 1 << 13,       /**< Searching late moves and new nodes less deeply. */
    BG_TECHNIQUE_LATE_MOVES = 1 << 14,       /**< Skipping late quiet moves near the horizon. */
    BG_TECHNIQUE_FUTILITY = 1 << 15,         /**< Futility, reverse futility and delta pruning. */
    BG_TECHNIQUE_RAZORING = 1 << 16,         /**< Leaving hopeless nodes to quiescence. */
    BG_TECHNIQUE_EXCHANGE_PRUNING = 1 << 17, /**< Skipping moves that lose an exchange. */
    BG_TECHNIQUE_PROBCUT = 1 << 18,          /**< Trusting a shallow search far above beta. */
    BG_TECHNIQUE_FORCED = 1 << 19,           /**< Extending the only answer to a threat. */
    BG_TECHNIQUE_SINGULAR = 1 << 20,         /**< Extending a move far better than the rest. */
    BG_TECHNIQUE_CORRECTION = 1 << 21,       /**< Correcting evaluations by search results. */
    BG_TECHNIQUE_DANGER = 1 << 22            /**< Searching attacks more closely. */
} bg_technique;

/** One line of play that a search found, and the work so far. */
typedef struct bg_search_result {
    size_t size;  /**< Set by #BG_INIT. */
    bg_move move; /**< The move to play, or #BG_NO_MOVE if none is left to play. */
    int score;    /**< For the side to move. A solve that is not `finished` has only an estimate. */
    /** Plies to a forced win, or minus those to a forced loss; otherwise 0. It is also 0 in a game
     * that is lost already, whose `score` is minus #BG_SCORE_WIN. */
    int mate;
    int depth; /**< The depth that the score comes from; 0 if no depth was completed. */
    int reach; /**< The longest line looked at, in plies. */
    /** Whether the search reached its depth or, when solving, its answer. False if time, nodes
     * or the stop signal ended it, or the game can outlast #BG_MAX_PLY. */
    bool finished;
    size_t rank;            /**< 0 for the best line, 1 for the second best, and so on. */
    uint64_t nodes;         /**< Positions visited, or playouts played, by all threads. */
    uint64_t milliseconds;  /**< Time since the search began. */
    size_t table_permille;  /**< How much of the table this search has filled. */
    size_t pv_length;       /**< The number of moves in `pv`. */
    bg_move pv[BG_MAX_PLY]; /**< The principal variation: legal moves that start with `move`. */
    /** Both equal `score` unless the work on it was cut short: then it may be only a lower bound
     * or, when solving, lie anywhere in this range. Monte Carlo search gives the range that it has
     * proved. */
    bg_bounds bounds;
    /** The share of the point that the side to move can expect, from 0 to 1; a draw is a half. */
    double chance;
    /** The Monte Carlo playouts that began with `move`, with those kept from earlier searches. */
    uint64_t visits;
    /** The chance of a draw. Those of a win and a loss are `chance` and `1 - chance`, each less
     * half of this. */
    double draw_chance;
} bg_search_result;

/** Options of bg_search(). The first limit that is reached ends the search. With none, it runs
 * until it is stopped, proves the result or reaches #BG_MAX_PLY. */
typedef struct bg_search_options {
    size_t size;           /**< Set by #BG_INIT. */
    bg_search_mode mode;   /**< What the search is for. */
    int depth;             /**< Limit in plies, up to #BG_MAX_PLY. */
    uint64_t nodes;        /**< Limit on positions visited, or on playouts. */
    uint64_t milliseconds; /**< Limit on time. */

    uint64_t clock_ms;     /**< Time on the mover's clock. If set, the search budgets its time. Zero
                              means no clock, so pass 1 for an empty one. */
    uint64_t increment_ms; /**< Time that the clock gains with each move. */
    uint64_t overhead_ms;  /**< Time that each move loses outside the search. */
    int moves_to_go;       /**< Moves until the clock is refilled. Zero means never. */
    /** Ends the search once it finds a win within this many plies. A solve looks for nothing else:
     * once it has shown that there is none, it is `finished` with a score of 0. */
    int mate;

    const bg_signal *stop; /**< Raise this to end the search with the best move so far. */
    /** Makes this a search on the opponent's time: time limits start when it is raised. */
    const bg_signal *ponder_hit;

    size_t lines;              /**< How many best moves to score, up to #BG_MAX_LINES. Zero is 1. */
    const bg_move *root_moves; /**< The only first moves to consider. All must be among `moves`. */
    size_t root_move_count;    /**< Their number. Zero means all moves. */

    int level;     /**< Playing level, from 1 to #BG_MAX_LEVEL. Zero means full strength. */
    int variety;   /**< May choose a move that scores up to this much below the best. */
    uint64_t seed; /**< Decides the choices of `level`, `elo` and `variety`, with the position. */

    uint64_t without;     /**< The #bg_technique flags to switch off. */
    int quiescence_plies; /**< Limit on the length of quiescence. Zero means none. */

    /** Called on the searching thread with each line of each completed depth. It may raise `stop`
     * and read or clone the state, which is then at the root, but must not change it or call this
     * searcher. */
    void (*progress)(const bg_search_result *line, void *context);
    void *context; /**< Passed to `progress` and `poll`. */
    /** Called on the searching thread about every millisecond, for a host with no other thread to
     * raise `stop`. Returning true does the same. It must not touch the state or the searcher. */
    bool (*poll)(void *context);
    /** Plays at about this [rating](search.md#levels-and-variety), in place of `level`. Zero means
     * no such limit. */
    int elo;
} bg_search_options;

/** A number that tunes the search. [The manual](search.md) lists them. */
typedef struct bg_parameter {
    size_t size; /**< Set by #BG_INIT. */
    int value;   /**< The searcher's. */
    int initial; /**< The game's, or else the default. */
    int lowest;  /**< The least that it may be. */
    int highest; /**< The most. */
    int typical; /**< A sensible start for tuning, at the searcher's `unit`. */
    int step;    /**< A change that is just large enough to tell; 0 if it is not worth tuning. */
} bg_parameter;

/** Creates a searcher for a game, whose vtable it copies.
 * Fails with #BG_ERROR_GAME if a callback is missing or the network is for other features, with
 * #BG_ERROR_MEMORY, or with #BG_ERROR_UNSUPPORTED if threads are asked of a game or build that
 * lacks them. */
BG_API bg_status bg_searcher_create(const bg_game *game, const bg_searcher_options *options,
                                    bg_searcher **searcher, bg_error *error);

/** Copies a searcher with all that it has learnt. Fails with #BG_ERROR_MEMORY. */
BG_API bg_status bg_searcher_clone(const bg_searcher *searcher, bg_searcher **clone);

/** Frees a searcher. */
BG_API void bg_searcher_destroy(bg_searcher *searcher);

/** Forgets all earlier searches, as for a new game. */
BG_API bg_status bg_searcher_reset(bg_searcher *searcher);

/** The name of each parameter in turn, from 0, and then NULL. The string is static.
 * Later versions may add, reorder and retire parameters. A retired one can still be set. */
BG_API const char *bg_parameter_name(size_t index);

/** Describes a parameter. You have set the `size` of `parameter`. Its `step` is 0 if it has no
 * effect on this game in a search with these `options`. */
BG_API bg_status bg_searcher_parameter(const bg_searcher *searcher, const char *name,
                                       const bg_search_options *options, bg_parameter *parameter);

/** Sets parameters from text such as "futility=90,late_moves=4". Commas or white space separate
 * them. Fails with #BG_ERROR_SYNTAX, or #BG_ERROR_ARGUMENT for an unknown name or a value out of
 * range. */
BG_API bg_status bg_searcher_set_parameters(bg_searcher *searcher, const char *settings,
                                            bg_error *error);

/** Searches `state`, a position of the searcher's game. It plays moves on `state` while it runs,
 * so give it a clone if another thread reads the position, and leaves it as it was.
 *
 * `result`, whose `size` you have set, gets a legal move whenever there is one, however little
 * time there was; that includes a position that `outcome` calls drawn but that still has moves.
 * Being stopped is no failure. One thread with no time limit always gives the same result after
 * the same earlier searches.
 *
 * Fails with #BG_ERROR_ILLEGAL_MOVE for a bad root move, #BG_ERROR_MEMORY if the state cannot be
 * prepared or cloned, #BG_ERROR_THREAD, or #BG_ERROR_GAME if the root has too many moves or the
 * mode needs an evaluation that the game lacks. */
BG_API bg_status bg_search(bg_searcher *searcher, void *state, const bg_search_options *options,
                           bg_search_result *result, bg_error *error);

/** How many lines the last search scored. */
BG_API size_t bg_searcher_line_count(const bg_searcher *searcher);

/** Gets a line of the last search by its rank, from 0. You have set the `size` of `result`. */
BG_API bg_status bg_searcher_line(const bg_searcher *searcher, size_t rank,
                                  bg_search_result *result);

/** @} */

BG_END_API

#endif
