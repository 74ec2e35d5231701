#include "learn/training/learner.h"

#include "base/bits.h"
#include "base/math.h"
#include "base/random.h"
#include "base/sized.h"

enum {
    USUAL_EPOCHS = 10,
    LEAST_MEMORY = 1 << 20,
    USUAL_MEMORY = 256 << 20,
    /* A step visits every weight, so a larger model takes larger batches. */
    WEIGHTS_A_SAMPLE = 48,
    SMALLEST_BATCH = 512,
    LARGEST_BATCH = 16384,
    SAMPLES_A_PART = LARGEST_BATCH / MOST_PARTS
};

bg_status bg_read_training_options(const bg_training_options *theirs, bg_training_options *options,
                                   bg_error *error) {
    bg_status status = bg_sized_read(options, sizeof *options, theirs, error);
    if (status != BG_OK)
        return status;
    if (options->memory_bytes && options->memory_bytes < LEAST_MEMORY)
        return bg_fail(error, BG_ERROR_ARGUMENT, "memory_bytes must be 1 MiB or more");
    if (!(options->lambda >= 0 && options->lambda <= 1))
        return bg_fail(error, BG_ERROR_ARGUMENT, "lambda must be from 0 to 1");
    if (!(options->learning_rate >= 0 && options->learning_rate <= 1))
        return bg_fail(error, BG_ERROR_ARGUMENT, "learning_rate must be from 0 to 1");
    if (!(options->decay >= 0 && options->decay <= 1))
        return bg_fail(error, BG_ERROR_ARGUMENT, "decay must be from 0 to 1");
    if (options->imitations > MOST_IMITATIONS)
        return bg_fail(error, BG_ERROR_ARGUMENT, "imitations must be from 0 to %d",
                       MOST_IMITATIONS);
    if (options->head > LARGEST_HEAD || options->head % HEAD_STEP)
        return bg_fail(error, BG_ERROR_ARGUMENT, "head must be a multiple of %d, up to %d",
                       HEAD_STEP, LARGEST_HEAD);
    options->epochs = options->epochs ? options->epochs : USUAL_EPOCHS;
    options->memory_bytes = options->memory_bytes ? options->memory_bytes : USUAL_MEMORY;
    options->lambda = options->lambda > 0 ? options->lambda : 0.85;
    options->learning_rate = options->learning_rate > 0 ? options->learning_rate : 0.003;
    options->decay = options->decay > 0 ? options->decay : 0.01;
    return BG_OK;
}

static void size_batches(learner *l) {
    const model *m = &l->subject.model;
    /* A policy's sample is a whole list of moves. */
    const int wanted = (int)(m->count / WEIGHTS_A_SAMPLE / (m->is_policy ? MOVE_BATCH : 1));
    const int size = bg_clamp(wanted, SMALLEST_BATCH, LARGEST_BATCH);
    l->batch_size = (size_t)size;
    l->parts = (size_t)bg_clamp(size / SAMPLES_A_PART, 1, (int)l->arena->is.threads);
}

bg_status bg_equip_learner(learner *l, bg_error *error) {
    const bg_allocator *allocator = &l->arena->is.allocator;
    const size_t count = l->subject.model.count;
    l->random = bg_mix(~l->arena->is.seed);
    l->path = BG_CHOOSE_PATH(bg_descent);
    l->stride = 1;
    size_batches(l);
    l->subject.model.weights = bg_allocate_zeros(allocator, count, sizeof(float));
    l->adam.mean = bg_allocate_zeros(allocator, count, sizeof(float));
    l->adam.square = bg_allocate_zeros(allocator, count, sizeof(float));
    bool complete = l->subject.model.weights && l->adam.mean && l->adam.square;
    for (size_t i = 0; complete && i < l->parts; i++) {
        l->gradients[i] = bg_allocate_zeros(allocator, count, sizeof(float));
        complete = l->gradients[i] != NULL;
    }
    complete = complete && bg_equip_pools(l) &&
               bg_equip_corpus(&l->corpus, allocator, l->options.memory_bytes);
    return complete ? BG_OK : bg_fail_plainly(error, BG_ERROR_MEMORY);
}

void bg_release_learner(learner *l) {
    const bg_allocator *allocator = &l->arena->is.allocator;
    bg_release(allocator, l->subject.model.weights);
    bg_release(allocator, l->adam.mean);
    bg_release(allocator, l->adam.square);
    for (size_t i = 0; i < BG_COUNT(l->gradients); i++)
        bg_release(allocator, l->gradients[i]);
    bg_release_pools(l);
    bg_release_corpus(&l->corpus, allocator);
}

bg_status bg_learn(learner *l, size_t games, double from, double to, bg_error *error) {
    venue *a = l->arena;
    const size_t kept = l->corpus.undealt > games ? l->corpus.undealt - games : 0;
    const double per_game = (to - from) / (double)(l->corpus.undealt - kept + 1);
    bg_status status = bg_fill_pool(l, kept, error);
    while (status == BG_OK && !a->is_over && (l->filling.count || l->corpus.undealt > kept)) {
        const pool spent = l->full;
        l->full = l->filling;
        l->filling = spent;
        const double done_after = to - per_game * (double)(l->corpus.undealt - kept);
        a->progress.done = bg_fmax(from, bg_share_spent(a));
        status = bg_give_lesson(l, l->options.learning_rate * (1 - 0.98 * a->progress.done), kept,
                                error);
        from = done_after;
    }
    return status;
}
