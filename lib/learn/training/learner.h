/* The one optimiser: it replays games into samples, shuffles them and descends by Adam. */
#ifndef BG_LEARN_LEARNER_H
#define BG_LEARN_LEARNER_H

#include "learn/training/corpus.h"
#include "learn/training/descent.h"

typedef struct learner learner;

/* What is being fitted. */
typedef struct subject {
    model model;
    size_t largest_inputs; /* of one sample, in bytes */
    /* Writes the inputs of a position in which `move` was played, and fills in the sample's
     * `counts` and `given`. Returns the bytes that they take, or 0 to skip the position. */
    size_t (*describe)(learner *l, const void *state, bg_move move, void *inputs, sample *s);
    bool prefers_moves; /* every target is then 1, and positions need not be calm */
    float decay;        /* of the weights, for each unit of the learning rate */
    void *owner;
} subject;

struct learner {
    venue *arena;
    bg_training_options options;
    subject subject;
    corpus corpus;
    uint64_t random;
    bg_move *list;

    /* The pool of samples, and the game that is being added to it. */
    sample *samples;
    uint8_t *inputs;
    size_t sample_count, input_bytes;
    played_game game;
    struct ply_note *notes;

    const descent *path;
    adam adam;
    float *gradients[BG_MAX_THREADS];
    double square_bias; /* what is left of the zeros that Adam's squares started from */
};

bg_status bg_read_training_options(const bg_training_options *theirs, bg_training_options *options,
                                   bg_error *error);

/* The learner starts with its arena, options and subject, and zeros. The subject's weights are
 * allocated here, as zeros. It is released whether or not this fails. */
bg_status bg_equip_learner(learner *l, bg_error *error);
void bg_release_learner(learner *l);

bool bg_equip_pool(learner *l);
void bg_release_pool(learner *l);

/* Fills the pool from the corpus's deck, with at most so many games, and shuffles it. */
bg_status bg_fill_pool(learner *l, size_t most_games, bg_error *error);

/* Learns from games of the deck. The learning rate falls as the share of all the work that is done
 * goes from `from` to `to`, or as the arena's time passes. */
bg_status bg_learn(learner *l, size_t games, double from, double to, bg_error *error);

/* Goes through files of games as often as the options say. */
bg_status bg_learn_from_files(learner *l, const char *const *paths, size_t count, bg_error *error);

#endif
