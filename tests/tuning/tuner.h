/* The tuner fits an evaluation that is linear in its weights to the results of self-play.
 * Each game links it with an adapter that defines `tuned_game`. */
#ifndef TUNER_H
#define TUNER_H

#include <bitgames/bitgames.h>

#include <stdio.h>

typedef struct feature {
    uint32_t weight; /* its index */
    float amount;
} feature;

typedef struct game_adapter {
    const bg_game *(*vtable)(void);
    /* The position that all games start from. The vtable's `destroy` frees it. */
    void *(*create)(void);
    /* A random opening move for the position after `plies`, or BG_NO_MOVE to end the opening. */
    bg_move (*opening_move)(const void *state, size_t plies, uint64_t *random);

    size_t weight_count;
    /* Stores the weights that the library was built with. */
    void (*current_weights)(double *weights);
    /* Lists at most `weight_count` features, whose weighted sum is the evaluation for the side to
     * move. Returns 0 for a position not to learn from. `best` is the move that was played. */
    size_t (*features)(const void *state, bg_move best, feature *features);
    /* Optional, for weights that order moves: the features of `best` less those of a random rival.
     * Their weighted sum is fitted to be positive. */
    size_t (*preference)(const void *state, bg_move best, uint64_t *random, feature *features);
    /* Writes the source file that holds the weights. */
    void (*write_weights)(FILE *file, const double *weights);

    /* Optional. Stores up to two weights that this one should resemble, and returns their number.
     */
    size_t (*neighbours)(size_t weight, size_t others[2]);

    double odds_scale;   /* the score at which the odds of winning are e to one */
    double result_share; /* of the game's result in the target; the search's score is the rest */
    double decay;        /* pulls weights with little evidence towards zero */
    double smoothing;    /* and this pulls them towards their neighbours */
    int resign_score;    /* a game ends once both sides see this lead */
    int dead_plies;      /* and is drawn after this many scores of about zero; 0 for never */
} game_adapter;

extern const game_adapter tuned_game;

/* A game is one line: the result for the side that starts (0, 1 or 2 half points), then its moves
 * as numbers. Those that a search chose are written move:score. */
void play_games(FILE *games, size_t count, uint64_t nodes, uint64_t seed);

/* Starts from the current weights. */
void fit_weights(FILE *games, int epochs, double *weights);

/* Zeroed memory, or the end of the program. */
void *allocate(size_t count, size_t size);

#endif
