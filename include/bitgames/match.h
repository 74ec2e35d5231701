/** @file
 * Matches between players of any game, and the tuning of their parameters. */
#ifndef BG_MATCH_H
#define BG_MATCH_H

#include <bitgames/search.h>

BG_BEGIN_API

/** @defgroup match Matches and tuning
 * Tells which of two players is stronger, and finds good parameters by play. The conventions of
 * @ref base apply. All callbacks but the game's are called on the calling thread.
 * @{ */

/** How far a long call has come. Later versions may add fields at the end. */
typedef struct bg_progress {
    double done;        /**< The share of the work, from 0 to 1; 0 if it has no limit. */
    double seconds;     /**< Since the call began. */
    uint64_t games;     /**< Played so far. */
    uint64_t positions; /**< Fitted so far, each as often as it was used. */
    double loss;        /**< The recent mean squared error of the fitted chances. */
    double elo; /**< In training, what the newest network has gained since the call began. */
} bg_progress;

/** A game, how its games start and end, and what may be spent on them.
 * Only `game` and `start` are required. The calls play on `start`, or on clones of it, and leave it
 * as it was. It must have room for `longest_game` plies and a search, or the game a `reserve`. */
typedef struct bg_arena {
    size_t size;            /**< Set by #BG_INIT. */
    bg_allocator allocator; /**< Memory for the call, and for a network that it returns. */
    const bg_game *game;    /**< The rules. */
    void *start;            /**< The state that games start from. */
    void *const *openings;  /**< States that serve in turn, in place of `start`. */
    size_t opening_count;   /**< Their number. */
    /** Random moves that begin each game. Zero means 6 after `start` and none after `openings`, and
     * -1 means none. */
    int random_plies;
    int longest_game; /**< A game is drawn after this many plies, up to 10,000. Zero means 500. */
    /** The random moves are drawn again, up to 20 times, while a brief search gives one side a
     * chance below this, which is below 0.5. Zero means never. */
    double opening_chance;
    /** A game is lost once both players have put the loser's chance below this for four plies. Zero
     * means never. */
    double resign_chance;
    /** A game is drawn after this many plies in a row with chances within a hundredth of even. Zero
     * means never. */
    size_t draw_plies;

    uint64_t games; /**< Limit on the games to play, rounded up to whole pairs. */
    double seconds; /**< Limit on time. The first limit that is reached ends the call. */
    size_t threads; /**< Zero means 1. To play on more, the game needs `clone`. */
    uint64_t seed;  /**< Decides all that is random. */

    const bg_signal *stop; /**< Raise this to end the call with what it has. That is no failure. */
    bool (*poll)(void *context); /**< As bg_search_options::poll. */
    /** Called about ten times a second, and at the end. */
    void (*progress)(const bg_progress *progress, void *context);
    void *context; /**< Passed to every callback. */
} bg_arena;

/** A player. Each of its searches has one thread. */
typedef struct bg_player {
    size_t size; /**< Set by #BG_INIT. */
    /** The mode, level and limits of each move, of which there must be one. With `clock_ms`, the
     * clock runs through the game, and loses it if it runs out. Signals, callbacks and `root_moves`
     * are ignored. */
    const bg_search_options *search;
    const bg_game *game;       /**< Its own vtable for the same states. NULL means the arena's. */
    const char *parameters;    /**< As bg_searcher_set_parameters() takes them. */
    const bg_network *network; /**< As bg_searcher_options::network. */
    size_t table_bytes;        /**< Zero means 4 MiB. */
} bg_player;

/** What a sequential probability ratio test (SPRT) says, with errors of 5% either way. */
typedef enum bg_sprt {
    BG_SPRT_OPEN = 0,   /**< There is no test, or it needs more games. */
    BG_SPRT_PASSED = 1, /**< The first player leads by more than `sprt_low`. */
    BG_SPRT_FAILED = 2  /**< It leads by less than `sprt_high`. */
} bg_sprt;

/** The state of a match, for the first player. */
typedef struct bg_match_result {
    size_t size;       /**< Set by #BG_INIT. */
    uint64_t wins;     /**< Games won. */
    uint64_t draws;    /**< Games drawn. */
    uint64_t losses;   /**< Games lost. */
    uint64_t pairs[5]; /**< How many pairs of games brought 0, 1/2, 1, 3/2 and 2 points. */
    double score;      /**< The share of the points. */
    double elo;        /**< The lead on the logistic scale, within plus or minus 1,200. */
    double elo_low;    /**< The lower end of its 95% interval, from the spread of the pairs. */
    double elo_high;   /**< The upper end. */
    double llr;        /**< The SPRT's log-likelihood ratio. It decides at plus or minus 2.94. */
    bg_sprt sprt;      /**< Its verdict. */
} bg_match_result;

/** A finished game of a match. Later versions may add fields at the end. */
typedef struct bg_match_game {
    size_t opening;       /**< Its index in the arena's `openings`, or 0. */
    const bg_move *moves; /**< All the moves from there, the random ones too. */
    size_t move_count;    /**< Their number. */
    bool first_starts;    /**< Whether the first player had the side that moves first there. */
    double score;         /**< For the first player: 0, 0.5 or 1. */
} bg_match_game;

/** Options of bg_match(). */
typedef struct bg_match_options {
    size_t size; /**< Set by #BG_INIT. */
    /** If this is below `sprt_high`, the match ends once an SPRT can tell which of the two leads,
     * in Elo, is nearer the truth. Both are within plus or minus 1,000. */
    double sprt_low;
    double sprt_high; /**< See `sprt_low`. */
    /** Called with each game, in order. The call's `result` is then current, and counts its pair.
     */
    void (*game_over)(const bg_match_game *game, void *context);
} bg_match_options;

/** Plays pairs of games, in which each player has each side of one opening. With no limit and no
 * SPRT it plays 100 games. Unless time limits the arena or a player, the seed alone decides the
 * games, whatever the number of threads.
 *
 * You have set the `size` of `result`. Fails as bg_searcher_create() and bg_search() do. */
BG_API bg_status bg_match(const bg_arena *arena, const bg_player *first, const bg_player *second,
                          const bg_match_options *options, bg_match_result *result,
                          bg_error *error);

/** Works out the score, Elo and SPRT of a result from its `pairs`, so that you can add up matches.
 */
BG_API bg_status bg_match_rate(bg_match_result *result, const bg_match_options *options);

/** What bg_tune() found. */
typedef struct bg_tuning {
    size_t size;           /**< Set by #BG_INIT. */
    uint64_t games;        /**< How many it played. */
    char parameters[4096]; /**< Text for bg_game::parameters or bg_player::parameters. */
} bg_tuning;

/** Tunes a player's parameters by SPSA, until the arena's limit on games or time, which must be
 * set.
 *
 * `names` lists parameters, with commas between. NULL means all that can matter to this player. One
 * that is switched off starts from its typical value. The result has the player's own settings too.
 * You have set the `size` of `result`. Fails as bg_match() does. */
BG_API bg_status bg_tune(const bg_arena *arena, const bg_player *player, const char *names,
                         bg_tuning *result, bg_error *error);

/** @} */

BG_END_API

#endif
