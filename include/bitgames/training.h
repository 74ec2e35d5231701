/** @file
 * Learning an evaluation from self-play. */
#ifndef BG_TRAINING_H
#define BG_TRAINING_H

#include <bitgames/match.h>

BG_BEGIN_API

/** @defgroup training Training
 * Trains a network for any game that lists its features, or fits the weights of a hand-written
 * evaluation. The conventions of @ref base and @ref match apply.
 *
 * A file of games holds moves and scores but no features, so it outlasts a change of those. It can
 * be read only with the rules and the `start` or `openings` that it was played with.
 * @{ */

/** Options of training and fitting. */
typedef struct bg_training_options {
    size_t size; /**< Set by #BG_INIT. */
    /** A new network's hidden units for each side: a multiple of 32, up to 1,024. Zero means 64. */
    size_t hidden;
    /** The most memory for games, at least 1 MiB. Zero means 256 MiB, about 40 million positions.
     * Beyond that, training forgets the oldest, and fitting reads its files in parts. */
    size_t memory_bytes;
    /** How often a fit goes through its files, unless the arena's `seconds` decide. Zero means 10.
     */
    size_t epochs;
    /** A position's target blends its own score with the next position's target, and so at last
     * with the result. This is the share of the latter, up to 1: TD(lambda). Zero means 0.85. */
    double lambda;
    double learning_rate; /**< Adam's, at the start. Zero means 0.003. */
    /** How hard features' weights are pulled towards zero, up to 1: at each step, by this times the
     * learning rate. More suits many rare features. Zero means 0.01. */
    double decay;
    /** Whether a new network learns a correction to the game's `evaluate`, and not the whole score.
     */
    bool corrects;
    /** A new network starts as a copy of this one, with its shape, and not from no knowledge.
     * It keeps its policy. */
    const bg_network *start;
    /** For each position of a game, a network also learns the `teacher`'s scores of this many
     * others, up to 16, that lie a few random moves away. Those cost no search, so they make few
     * games go further. */
    size_t imitations;
    /** The network to imitate, best a correction. NULL means the game's `evaluate`. */
    const bg_network *teacher;
    /** The units of a second layer, which sees all the hidden units at once: a multiple of 4, up to
     * 64, or zero for none. A `start` that has none gets one. */
    size_t head;
} bg_training_options;

/** Trains the network in the file at `path`, or a new one from no knowledge if there is none, until
 * the arena's limit on games or time, which must be set.
 *
 * In rounds of under a minute it fits a network to the games so far and plays it against the best
 * one, which it replaces in the file if it wins. The games go to `path.games` and the newest
 * network to `path.latest`, so the same call resumes after a stop or a kill.
 *
 * `player` may be NULL, and is used without its network. If it has no `search`, a move gets 500
 * nodes. Fails as bg_self_play(), bg_fit() and bg_network_load_file() do. */
BG_API bg_status bg_train(const bg_arena *arena, const bg_player *player, const char *path,
                          const bg_training_options *options, bg_error *error);

/** Plays a player against itself, with a random move now and then, and adds each game to the file
 * at `path`. It goes on until the arena's limit, or until it is stopped. Give each of several calls
 * its own file and seed. Fails as bg_match() does, or as bg_fit() would on what
 * the file already holds. */
BG_API bg_status bg_self_play(const bg_arena *arena, const bg_player *player, const char *path,
                              bg_error *error);

/** Fits a new network to the games in `count` files. Fails with #BG_ERROR_IO, #BG_ERROR_SYNTAX,
 * #BG_ERROR_UNSUPPORTED for a later version's file, #BG_ERROR_ILLEGAL_MOVE for another game's, or
 * #BG_ERROR_MEMORY. A file whose last game is cut short is no failure. */
BG_API bg_status bg_fit(const bg_arena *arena, const char *const *paths, size_t count,
                        const bg_training_options *options, bg_network **network, bg_error *error);

/** Makes a copy of `base` with a policy that favours the moves of these games. The fit goes on from
 * the policy that `base` has, if any, and leaves its evaluation as it is. Of the options, it reads
 * `memory_bytes`, `epochs`, `learning_rate` and `decay`. It needs the game's `move_features`, and
 * fails as bg_fit() does. */
BG_API bg_status bg_fit_policy(const bg_arena *arena, const char *const *paths, size_t count,
                               const bg_training_options *options, const bg_network *base,
                               bg_network **network, bg_error *error);

/** One weight's part in a hand-written sum. */
typedef struct bg_term {
    uint32_t weight; /**< Its index. */
    float amount;    /**< What it is multiplied by. */
} bg_term;

/** A hand-written evaluation, or order of moves, that is a sum of weighted terms. */
typedef struct bg_weights {
    size_t size;    /**< Set by #BG_INIT. */
    double *values; /**< The weights, in the units of `evaluate`. A fit starts from them. */
    size_t count;   /**< Their number, up to 65,536. */
    /** Stores at most `count` terms, whose sum is the score for the side to move, and returns their
     * number; 0 skips the position. `move` is #BG_NO_MOVE unless the weights order moves. */
    size_t (*terms)(const void *state, bg_move move, bg_term *terms);
    /** Whether the sum rates `move`. The fit then makes the moves that were played outscore others.
     */
    bool orders_moves;
} bg_weights;

/** Like bg_fit(), but replaces the `values` of the weights. Those with little evidence stay near
 * where they were. */
BG_API bg_status bg_fit_weights(const bg_arena *arena, const char *const *paths, size_t count,
                                const bg_training_options *options, const bg_weights *weights,
                                bg_error *error);

/** @} */

BG_END_API

#endif
