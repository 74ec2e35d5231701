/** @file
 * The callbacks by which the searcher plays any two-player game. */
#ifndef BG_GAME_H
#define BG_GAME_H

#include <bitgames/network.h>

BG_BEGIN_API

/** @defgroup game The game vtable
 * Describes a two-player, zero-sum game of perfect information to the searcher.
 * The conventions of @ref base apply.
 *
 * Every score is from the view of the side to move, and higher is better.
 * @{ */

/** The longest line that a search looks at, in plies. */
#define BG_MAX_PLY 250

/** The score of a game that is won. A win in n plies scores `BG_SCORE_WIN - n`; a loss, minus that.
 */
#define BG_SCORE_WIN 32000

/** Scores from this one up are wins at a known distance. */
#define BG_SCORE_SLOWEST_WIN 31000

/** A win of unknown length, as an endgame table reports one. */
#define BG_SCORE_KNOWN_WIN 30000

/** The searcher clamps evaluations to plus or minus this, so that none passes for a win. */
#define BG_MAX_EVALUATION 25000

/** The most features that one side can have at a time, and the most that one move can change. */
#define BG_MAX_ACTIVE_FEATURES 1024

/** The most features that one move can have; see bg_game::move_features. */
#define BG_MAX_MOVE_FEATURES 32

/** Marks a feature that a move has taken away; see bg_game::feature_changes. */
#define BG_FEATURE_REMOVED 0x80000000U

/** Marks a feature that starts a group; see bg_game::fresh_features. */
#define BG_FEATURE_GROUP 0x40000000U

/** Whether a game is over, for the side that would move next. */
typedef enum bg_outcome {
    BG_OUTCOME_ONGOING = 0, /**< Not over. */
    BG_OUTCOME_WIN = 1,     /**< The side to move has won. */
    BG_OUTCOME_LOSS = 2,    /**< The side to move has lost. */
    BG_OUTCOME_DRAW = 3,    /**< Drawn. */
    BG_OUTCOME_SCORED = 4   /**< Over, and `evaluate` gives the final margin, as in Reversi. */
} bg_outcome;

/** What is known of a position's true score. Wins count their plies from that position. */
typedef struct bg_bounds {
    int lower; /**< The score is at least this. */
    int upper; /**< The score is at most this. */
} bg_bounds;

/** How boldly the selective search may prune one game. Margins are in the units of `evaluate`.
 * Each field is also the [parameter](search.md) of the same name. A field left at zero switches its
 * technique off. Later versions may apply the margins differently as the search improves. This
 * struct never grows, so it is safe to copy. */
typedef struct bg_pruning {
    size_t size; /**< Set by #BG_INIT. */
    /** A small but telling advantage, such as a pawn. It scales the errors of the playing levels.
     * Zero means 100. */
    int unit;
    /** Half the width of the first aspiration window. */
    int aspiration;
    /** A node fails high at once if its evaluation exceeds beta by this much a ply of depth. */
    int reverse_futility;
    /** Quiet moves are skipped if the evaluation trails alpha by this much a ply, plus one ply. */
    int futility;
    /** A node is left to quiescence if its evaluation trails alpha by this much a ply. */
    int razoring;
    /** The null move's search loses one more ply for each such lead over beta. */
    int null_move;
    /** A move is extended if all others trail it by this much for each 16 plies of depth. */
    int singular;
    /** A node fails high if a noisy move beats beta by this much in a much shallower search. */
    int probcut;
    /** Moves are skipped if `gains` says that they lose this much a ply. */
    int exchange;
    /** Quiescence skips moves that `gains` leaves this far short of alpha. */
    int delta;
    /** At depth d, quiet moves are skipped after about `late_moves + d * d` have been tried. */
    int late_moves;
    /** The strength of late-move reductions, in percent. */
    int reductions;
    /** The most that the correction from `aspects` may change an evaluation. */
    int correction;
    /** Quiet moves with an `order` score of at least this are never skipped, and reduced less. */
    int tactical_order;
} bg_pruning;

/** A game. Start it with #BG_INIT, then set the four required callbacks.
 *
 * `state` is your position. The searcher changes it only through these callbacks, on one thread
 * at a time, and restores it before it returns. bg_game_check() tests a vtable against the rules
 * given here.
 *
 * - A **pass** is an ordinary move: list it in `moves`.
 * - An **extra turn** needs `side_to_move`. Without it the sides alternate.
 * - A position with **no moves** that `outcome` calls ongoing is lost if `threatened`, else drawn.
 * - A **repeated** position is searched like any other unless `repetition_draws` is set. */
typedef struct bg_game {
    size_t size; /**< Set by #BG_INIT. */

    /** @name Required
     * @{ */

    /** Stores the legal moves, at most `max_moves`, and returns their number. It may leave out
     * a move that is certainly no better than one that it lists. */
    size_t (*moves)(const void *state, bg_move *moves);
    /** Plays a legal move. */
    void (*make)(void *state, bg_move move);
    /** Takes back the last move, which is `move`. */
    void (*undo)(void *state, bg_move move);
    /** Whether the game is over. */
    bg_outcome (*outcome)(const void *state);

    /** @} */

    /** @name Optional
     * @{ */

    /** An estimate of the score. Selective and exact search need this or a network, and
     * #BG_OUTCOME_SCORED always needs it. Monte Carlo search asks it where a playout is cut off. */
    int (*evaluate)(const void *state);
    /** The room in every move list, up to 65,536. Zero means 256. */
    size_t max_moves;
    /** A key of everything that decides the future, the side to move included, save what
     * `plies_to_draw` covers. The searcher scrambles it, so it need not look random. Buys the
     * transposition table, and a Monte Carlo tree that lasts from move to move. */
    uint64_t (*hash)(const void *state);
    /** What `hash` will be after a legal move. Buys speed where `make` is slow: the table's memory
     * is fetched while it runs. A wrong guess only costs that gain. */
    uint64_t (*hash_after)(const void *state, bg_move move);
    /** Whose turn it is: 0 or 1. Buys extra turns. */
    int (*side_to_move)(const void *state);
    /** An independent copy, or NULL if memory is short. Buys threads, with `destroy`. */
    void *(*clone)(const void *state);
    /** Frees a copy that `clone` made. */
    void (*destroy)(void *state);
    /** Called before a search: prepares for `plies` more moves, so that `make` cannot fail.
     * Returns false if memory is short. */
    bool (*reserve)(void *state, size_t plies);
    /** Those of `moves` that swing the evaluation. A run of them must come to an end. Buys
     * quiescence and captures-first ordering. */
    size_t (*noisy_moves)(const void *state, bg_move *moves);
    /** The moves that are not noisy. Buys staged generation, with `noisy_moves` and `is_legal`. */
    size_t (*quiet_moves)(const void *state, bg_move *moves);
    /** Whether any 32-bit value is among `moves`. Buys a try of the hash move and killers before
     * any list is made. */
    bool (*is_legal)(const void *state, bg_move move);
    /** Those of `moves` that a selective search looks at; returning 0 means all. It claims a win
     * when all the loser's plausible moves lose. A `threatened` side keeps to them only in
     * quiescence. Buys a narrower search, and better playouts. */
    size_t (*plausible_moves)(const void *state, bg_move *moves);
    /** Stores a score for each move, within plus or minus a million; higher is tried earlier. The
     * searcher adds its history, which is within about 50,000. Buys better move ordering, and a
     * prior for Monte Carlo search. */
    void (*order)(const void *state, const bg_move *moves, size_t count, int32_t *scores);
    /** Whether a move wins at least `threshold`, in the units of `evaluate`, once the exchange that
     * it starts is over. This is static exchange evaluation. Buys the postponing and pruning of
     * losing moves. */
    bool (*gains)(const void *state, bg_move move, int threshold);
    /** Whether the side to move must answer a threat at once. Such a position is searched on at the
     * horizon, is not pruned, and is extended if it has only one move. Buys sound handling of
     * checks. */
    bool (*threatened)(const void *state);
    /** Whether the side to move, or its opponent if `mover` is false, faces an attack that
     * `evaluate` cannot judge, such as pieces massing at its king. That side's lead then prunes
     * less, and the attacker's tactical moves (see bg_pruning::tactical_order) are tried at the
     * horizon. Never called when `threatened`. Buys an eye for sacrifices. */
    bool (*endangered)(const void *state, bool mover);
    /** Passes the turn and returns true, or returns false where having to move could be a
     * disadvantage. Never called when `threatened`. Buys null-move pruning, with `undo_null`. */
    bool (*make_null)(void *state);
    /** Takes back `make_null`. */
    void (*undo_null)(void *state);
    /** Narrows `bounds`, which start as wide as possible, by what is cheap to know. Called at every
     * ongoing position. Buys early cut-offs in every mode but exact search. */
    void (*bounds)(const void *state, bg_bounds *bounds);
    /** Like `bounds`, for costly knowledge: an endgame table or a threat solver. Called only where
     * the transposition table does not settle a position. `depth` is the plies left to search, 0 at
     * the horizon. It may play moves if it takes them back. */
    void (*probe)(void *state, int depth, bg_bounds *bounds);
    /** Keys of up to four slow-changing aspects of the position, such as its pawns; `keys` starts
     * as four zeros. Buys correction history, which adjusts `evaluate` by search results. */
    void (*aspects)(const void *state, uint64_t keys[4]);
    /** The history index: the bits of a move, among its low ten, that continuation history and
     * counter-moves know it by, such as its piece and target. Zero means a hash of all its bits. */
    uint32_t history_mask;
    /** With `hash`: a position that repeats one in the line being searched is a draw. Repetitions
     * of positions before the root are for `outcome` to report. */
    bool repetition_draws;
    /** The margins that buy forward pruning. NULL gives late-move reductions alone. The searcher
     * keeps a copy. */
    const bg_pruning *pruning;
    /** The game's values of any [parameters](search.md), as bg_searcher_set_parameters() takes them
     * and bg_tune() writes them. They apply after `pruning`. */
    const char *parameters;
    /** For a game that its past can draw: the fewest plies until that can happen, or 0 if it can
     * now. Chess counts down to the fifty-move rule, and says 0 once a position has come twice.
     * Buys proofs that respect such rules, although `hash` leaves the past out. */
    int (*plies_to_draw)(const void *state);

    /** @} */

    /** @name For networks
     * A feature is a fact about a position, as one side sees it, such as "my pawn is on e4". The
     * first three fields buy a [trained evaluation](learning.md).
     * @{ */

    /** Names the features, in up to 63 bytes. A network serves only the name and count that it was
     * trained for, so change the name whenever their meaning changes. */
    const char *feature_set;
    /** Features are the numbers below this, which is at most 65,536. */
    size_t feature_count;
    /** Stores the features of the side to move, or of its opponent if `mover` is false, and returns
     * their number, at most #BG_MAX_ACTIVE_FEATURES. One that is listed twice counts twice. */
    size_t (*features)(const void *state, bool mover, uint32_t *features);
    /** Called just after `make`: stores the features that the move gave to that side, and those
     * that it took away with #BG_FEATURE_REMOVED added, and returns their number. `make_null` must
     * then change none. Buys incremental updates. */
    size_t (*feature_changes)(const void *state, bg_move move, bool mover, uint32_t *changes);
    /** Stores as many features again, at most, of the side to move. Its opponent has each of them
     * xor 1. `feature_changes` does not follow these: they are listed only where a position is
     * evaluated. Buys features that are costly to keep current.
     *
     * A feature with #BG_FEATURE_GROUP added starts a group, which lasts until the next one does.
     * A group describes one thing, such as a cell, and the network learns what its features mean
     * together. */
    size_t (*fresh_features)(const void *state, uint32_t *features);
    /** In how many ways, up to 63, the board can be mirrored or turned and keep its score. */
    size_t symmetry_count;
    /** What a feature becomes in each of those ways, from 0. Buys more from each training game. */
    uint32_t (*symmetric_feature)(uint32_t feature, size_t symmetry);
    /** The features of moves are numbered apart, below this, which is at most 65,535. `feature_set`
     * names them too. */
    size_t move_feature_count;
    /** Stores the features that one or more legal moves share, and then a group for each move in
     * turn. The shared ones, and those of a group, are at most #BG_MAX_MOVE_FEATURES. Returns the
     * number of all, or 0 to leave this position to `order`. Buys a [policy](learning.md#a-policy):
     * a learned order of the moves that are not noisy. */
    size_t (*move_features)(const void *state, const bg_move *moves, size_t count,
                            uint32_t *features);

    /** @} */

    /** @name For reviews and playing levels
     * @{ */

    /** Plays any move that a record may hold and returns true, or returns false for any other
     * 32-bit value. `undo` takes it back. Buys [reviews](review.md) of games with moves that
     * `moves` leaves out. */
    bool (*make_checked)(void *state, bg_move move);
    /** How far the game has come, from 0 at its start to 100 when nothing is left to play with.
     * Buys chances of a draw that change as it goes on, and weak levels that finish won endings. */
    int (*phase)(const void *state);

    /** @} */

    /** The game's own network, which must outlive every searcher, or NULL. A searcher that is given
     * none asks once, and passes its copy of the vtable, so that a game can withhold the network
     * where `evaluate` has been replaced. [Search](search.md#a-games-own-network) says when it is
     * used. Buys a trained player that needs no file. */
    const bg_network *(*built_in_network)(const struct bg_game *game);
} bg_game;

/** Options of bg_game_check(). */
typedef struct bg_game_check_options {
    size_t size;            /**< Set by #BG_INIT. */
    bg_allocator allocator; /**< Memory for the check. */
    uint64_t seed;          /**< Chooses the games. */
    size_t games;           /**< How many to play. Zero means 100. */
} bg_game_check_options;

/** Plays random games of up to #BG_MAX_PLY plies from `state` and checks each callback against
 * the others.
 * Fails with #BG_ERROR_GAME and a message that starts with the name of the callback at fault and
 * ends with the last moves that led there, or with #BG_ERROR_MEMORY. It restores `state` if `undo`
 * works. */
BG_API bg_status bg_game_check(const bg_game *game, void *state,
                               const bg_game_check_options *options, bg_error *error);

/** Options of bg_game_perft(). */
typedef struct bg_game_perft_options {
    size_t size;            /**< Set by #BG_INIT. */
    bg_allocator allocator; /**< Memory for the lists of moves. */
    const bg_signal *stop;  /**< Raise this to give up. */
    /** Called with each first move and the number of lines that start with it. The state is then
     * at the root. */
    void (*divide)(bg_move move, uint64_t count, void *context);
    /** Called about every millisecond, for a host with no other thread to raise `stop`. Returning
     * true does the same. It must not touch the state. */
    bool (*poll)(void *context);
    void *context; /**< Passed to both. */
} bg_game_perft_options;

/** Counts the sequences of `depth` moves from `state`, which it leaves as it was. A line ends with
 * the game, but not with a draw that leaves moves.
 * Fails with #BG_ERROR_LIMIT if the depth is above #BG_MAX_PLY, with #BG_ERROR_GAME,
 * #BG_ERROR_MEMORY or #BG_STOPPED. */
BG_API bg_status bg_game_perft(const bg_game *game, void *state, int depth,
                               const bg_game_perft_options *options, uint64_t *count,
                               bg_error *error);

/** @} */

BG_END_API

#endif
