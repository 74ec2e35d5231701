/* The one optimiser: it replays games into samples, shuffles them and descends by Adam. */
#ifndef BG_LEARN_LEARNER_H
#define BG_LEARN_LEARNER_H

#include "base/random.h"
#include "learn/training/descent.h"
#include "learn/training/replay.h"
#include "learn/training/teacher.h"

typedef struct learner learner;

/* What is being fitted. */
typedef struct subject {
    model model;
    size_t largest_inputs; /* of one sample, in bytes */
    /* Writes the inputs of a position in which `move` was played, and fills in the sample's
     * `counts` and `given`. Returns the bytes that they take, or 0 to skip the position. */
    size_t (*describe)(learner *l, const void *state, bg_move move, void *inputs, sample *s);
    bool prefers_moves; /* the move is then the target, and positions need not be calm */
    void *owner;
} subject;

/* Positions from many games, which are shuffled and learnt from together. */
typedef struct pool {
    sample *samples;
    uint8_t *inputs;
    size_t count, input_bytes;
} pool;

enum {
    MOST_PARTS = 16 /* that threads share a batch in */
};

struct learner {
    venue *arena;
    bg_training_options options;
    subject subject;
    corpus corpus;
    uint64_t random;
    size_t stride, offset; /* of the plies that are learnt from; a stride of 1 takes all */

    pool full, filling;
    replayer replay;
    teacher teacher;
    struct ply_note *notes; /* of the game that is being replayed */

    const descent *path;
    adam adam;
    uint64_t steps;
    size_t batch_size, parts;
    float *gradients[MOST_PARTS];
};

/* Between -1 and 1, for a first weight. */
static inline double weight_noise(learner *l) {
    return bg_random_below(&l->random, 2001) / 1000.0 - 1;
}

bg_status bg_read_training_options(const bg_training_options *theirs, bg_training_options *options,
                                   bg_error *error);

/* The learner starts with its arena, options and subject, and zeros. The subject's weights are
 * allocated here, as zeros. It is released whether or not this fails. */
bg_status bg_equip_learner(learner *l, bg_error *error);
void bg_release_learner(learner *l);

bool bg_equip_pools(learner *l);
void bg_release_pools(learner *l);

/* Refills the `filling` pool from the corpus's deck, of which `kept` games stay undealt. */
bg_status bg_fill_pool(learner *l, size_t kept, bg_error *error);

/* Learns from the `full` pool at this rate, and meanwhile calls bg_fill_pool(). */
bg_status bg_give_lesson(learner *l, double rate, size_t kept, bg_error *error);

/* Learns from games of the deck. The learning rate falls as the share of all the work that is done
 * goes from `from` to `to`, or as the arena's time passes. */
bg_status bg_learn(learner *l, size_t games, double from, double to, bg_error *error);

/* Goes through files of games as often as the options say. */
bg_status bg_learn_from_files(learner *l, const char *const *paths, size_t count, bg_error *error);

#endif
