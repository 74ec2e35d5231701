#include "learn/training/learner.h"

#include "base/math.h"
#include "base/random.h"
#include "base/sized.h"
#include "base/thread.h"

enum {
    USUAL_EPOCHS = 10,
    LEAST_MEMORY = 1 << 20,
    USUAL_MEMORY = 256 << 20,
    /* A step visits every weight, so a larger model takes larger batches. */
    WEIGHTS_A_SAMPLE = 16,
    SMALLEST_BATCH = 512,
    LARGEST_BATCH = 16384,
    SAMPLES_A_THREAD = 1024 /* fewer are done before a thread would start */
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
    options->epochs = options->epochs ? options->epochs : USUAL_EPOCHS;
    options->memory_bytes = options->memory_bytes ? options->memory_bytes : USUAL_MEMORY;
    options->lambda = options->lambda > 0 ? options->lambda : 0.85;
    options->learning_rate = options->learning_rate > 0 ? options->learning_rate : 0.003;
    return BG_OK;
}

static size_t batch_size(const learner *l) {
    size_t size = l->subject.model.count / WEIGHTS_A_SAMPLE;
    size = size > SMALLEST_BATCH ? size : SMALLEST_BATCH;
    return size < LARGEST_BATCH ? size : LARGEST_BATCH;
}

static size_t useful_threads(const learner *l) {
    const size_t most = 1 + (batch_size(l) - 1) / SAMPLES_A_THREAD;
    return l->arena->is.threads < most ? l->arena->is.threads : most;
}

bg_status bg_equip_learner(learner *l, bg_error *error) {
    const bg_allocator *allocator = &l->arena->is.allocator;
    const size_t count = l->subject.model.count;
    l->random = bg_mix(~l->arena->is.seed);
    l->path = BG_CHOOSE_PATH(bg_descent);
    l->square_bias = 1;
    l->subject.model.weights = bg_allocate_zeros(allocator, count, sizeof(float));
    l->adam.mean = bg_allocate_zeros(allocator, count, sizeof(float));
    l->adam.square = bg_allocate_zeros(allocator, count, sizeof(float));
    bool complete = l->subject.model.weights && l->adam.mean && l->adam.square;
    for (size_t i = 0; complete && i < useful_threads(l); i++) {
        l->gradients[i] = bg_allocate_zeros(allocator, count, sizeof(float));
        complete = l->gradients[i] != NULL;
    }
    complete = complete && bg_equip_pool(l) &&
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
    bg_release_pool(l);
    bg_release_corpus(&l->corpus, allocator);
}

/* One thread's part of a batch, and then of the weights. */
typedef struct portion {
    const learner *learner;
    size_t index, of;
    const sample *batch;
    size_t batch_size;
    float squared_errors;
} portion;

static size_t boundary(const portion *p, size_t total, size_t after) {
    return (size_t)((uint64_t)total * (p->index + after) / p->of);
}

static void find_gradient(void *argument) {
    portion *p = argument;
    const learner *l = p->learner;
    const size_t begin = boundary(p, p->batch_size, 0), end = boundary(p, p->batch_size, 1);
    p->squared_errors = l->path->add_gradients(&l->subject.model, p->batch + begin, end - begin,
                                               l->gradients[p->index]);
}

static void move_weights(void *argument) {
    const portion *p = argument;
    const learner *l = p->learner;
    const model *m = &l->subject.model;
    l->path->step(m, &l->adam, l->gradients, p->of, boundary(p, m->count, 0),
                  boundary(p, m->count, 1));
}

static void learn_batch(learner *l, const sample *batch, size_t size, double done) {
    const double rate = l->options.learning_rate * (1 - 0.98 * done);
    l->square_bias *= (double)ADAM_SQUARE_MEMORY;
    l->adam.rate = (float)(rate * bg_sqrt(1 - l->square_bias));
    l->adam.decay = (float)rate * l->subject.decay;

    portion portions[LARGEST_BATCH / SAMPLES_A_THREAD];
    const size_t threads = useful_threads(l);
    for (size_t i = 0; i < threads; i++)
        portions[i] = (portion){l, i, threads, batch, size, 0};
    bg_run_each(find_gradient, portions, sizeof *portions, threads);
    bg_run_each(move_weights, portions, sizeof *portions, threads);

    bg_progress *progress = &l->arena->progress;
    progress->positions += size;
    const double memory = bg_fmin((double)progress->positions, 500000);
    progress->loss -= progress->loss * (double)size / memory;
    for (size_t i = 0; i < threads; i++)
        progress->loss += (double)portions[i].squared_errors / memory;
}

bg_status bg_learn(learner *l, size_t games, double from, double to, bg_error *error) {
    const size_t kept = l->corpus.undealt > games ? l->corpus.undealt - games : 0;
    const double per_game = (to - from) / (double)(l->corpus.undealt - kept + 1);
    bg_status status = BG_OK;
    while (status == BG_OK && l->corpus.undealt > kept && !l->arena->is_over) {
        const double done = to - per_game * (double)(l->corpus.undealt - kept);
        status = bg_fill_pool(l, l->corpus.undealt - kept, error);
        l->arena->progress.done = bg_fmax(done, bg_share_spent(l->arena));
        /* Equal batches, since a small last one would make as large a step on less evidence. */
        const size_t batches = 1 + l->sample_count / batch_size(l);
        for (size_t i = 0;
             status == BG_OK && i < batches && l->sample_count && bg_keep_watch(l->arena); i++) {
            const size_t begin = l->sample_count * i / batches,
                         end = l->sample_count * (i + 1) / batches;
            learn_batch(l, l->samples + begin, end - begin, l->arena->progress.done);
        }
    }
    return status;
}
