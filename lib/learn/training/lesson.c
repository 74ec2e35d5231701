/* Learning from one pool on several threads.
 *
 * The work is a queue of tasks in phases: the parts of a batch's gradient, then the parts of its
 * step, then the next batch. Whichever thread is free takes the next task. So the calling thread
 * can first fill the next pool, which needs the caller's states, and timing changes no result. */
#include "base/math.h"
#include "base/thread.h"
#include "learn/training/learner.h"

enum {
    SLICE = 1 << 15,     /* hidden units, or weights, between looks at the clock */
    LOSS_MEMORY = 500000 /* positions */
};

/* The share of all the work after which a network's output weights are kept rounded. */
static const double rounding_starts = 0.6;

typedef struct lesson {
    learner *learner;
    double rate;
    bool rounds;
    size_t batches; /* equal ones, since a small last one would make a step on little evidence */
    atomic_size_t claimed, finished;
    atomic_bool is_called_off;
    double squared_errors[MOST_PARTS];

    size_t kept;
    bg_status status;
    bg_error *error;
} lesson;

typedef struct pupil {
    lesson *lesson;
    bool is_caller;
} pupil;

static bool goes_on(const pupil *p) {
    if (p->is_caller && !bg_keep_watch(p->lesson->learner->arena))
        p->lesson->is_called_off = true;
    return !p->lesson->is_called_off;
}

static size_t boundary(size_t total, size_t part, size_t parts) {
    return (size_t)((uint64_t)total * part / parts);
}

static void find_gradient(const pupil *p, size_t batch, size_t part) {
    const learner *l = p->lesson->learner;
    const model *m = &l->subject.model;
    const size_t all = p->lesson->batches * l->parts, index = batch * l->parts + part;
    const size_t end = boundary(l->full.count, index + 1, all),
                 slice = SLICE / (m->shape.hidden + 64);
    for (size_t at = boundary(l->full.count, index, all); at < end && goes_on(p); at += slice)
        p->lesson->squared_errors[part] += (double)l->path->add_gradients(
            m, l->full.samples + at, slice < end - at ? slice : end - at, l->gradients[part]);
}

/* They are stored so coarsely that the other weights must learn to make up for it. */
static void round_output_weights(const model *m, size_t begin, size_t end) {
    const size_t first = first_output_weight(&m->shape), last = first_head_weight(&m->shape);
    for (size_t i = begin > first ? begin : first; i < end && i < last; i++)
        m->weights[i] = (float)bg_round((double)m->weights[i] * OUTPUT_ONE) / OUTPUT_ONE;
}

static void move_weights(const pupil *p, size_t batch, size_t part) {
    const learner *l = p->lesson->learner;
    const model *m = &l->subject.model;
    /* What is left of the zeros that Adam's squares started from. */
    const double bias = bg_exp((double)(l->steps + batch + 1) * bg_log((double)ADAM_SQUARE_MEMORY));
    adam a = l->adam;
    a.rate = (float)(p->lesson->rate * bg_sqrt(1 - bias));
    a.decay = (float)(p->lesson->rate * l->options.decay);
    const size_t begin = boundary(m->count, part, l->parts);
    const size_t end = boundary(m->count, part + 1, l->parts);
    for (size_t at = begin; at < end && goes_on(p); at += SLICE)
        l->path->step(m, &a, l->gradients, l->parts, at, SLICE < end - at ? at + SLICE : end);
    if (p->lesson->rounds)
        round_output_weights(m, begin, end);
}

/* The wait is seldom as long as the shortest sleep, so it spins at first. */
static void wait_for(const pupil *p, size_t tasks) {
    const double patience = bg_seconds() + 0.001;
    while (p->lesson->finished < tasks && goes_on(p))
        if (bg_seconds() > patience)
            bg_pause();
}

static void attend(void *argument) {
    const pupil *p = argument;
    lesson *s = p->lesson;
    const size_t parts = s->learner->parts;
    if (p->is_caller) {
        s->status = bg_fill_pool(s->learner, s->kept, s->error);
        s->is_called_off = s->status != BG_OK;
    }
    for (size_t task; goes_on(p) && (task = s->claimed++) < 2 * s->batches * parts; s->finished++) {
        const size_t phase = task / parts;
        wait_for(p, phase * parts);
        (phase % 2 ? move_weights : find_gradient)(p, phase / 2, task % parts);
    }
}

static void note_loss(const lesson *s, bg_progress *progress) {
    const size_t count = s->learner->full.count;
    progress->positions += count;
    const double memory = bg_fmin((double)progress->positions, LOSS_MEMORY);
    progress->loss -= progress->loss * (double)count / memory;
    for (size_t part = 0; part < MOST_PARTS; part++)
        progress->loss += s->squared_errors[part] / memory;
}

bg_status bg_give_lesson(learner *l, double rate, size_t kept, bg_error *error) {
    const size_t batches = (l->full.count + l->batch_size - 1) / l->batch_size;
    lesson s = {.learner = l,
                .rate = rate,
                .rounds = l->arena->progress.done > rounding_starts,
                .batches = batches,
                .kept = kept,
                .error = error};
    pupil pupils[MOST_PARTS + 1];
    const size_t count = l->arena->is.threads > l->parts ? l->parts + 1 : l->parts;
    for (size_t i = 0; i < count; i++)
        pupils[i] = (pupil){&s, i == 0};
    bg_run_each(attend, pupils, sizeof *pupils, count);
    l->steps += batches;
    if (batches > 0 && !s.is_called_off)
        note_loss(&s, &l->arena->progress);
    return s.status;
}
