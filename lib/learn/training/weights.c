/* Fitting a hand-written sum of terms. What is fitted is each weight's change, in logits, so that
 * weight decay holds the rare ones near where they were. */
#include "base/random.h"
#include "base/sized.h"
#include "learn/training/learner.h"

#include <assert.h>
#include <float.h>

enum {
    MOST_WEIGHTS = 1 << 16
};

static size_t finish_sample(const learner *l, const bg_term *terms, size_t count, sample *s) {
    const bg_weights *weights = l->subject.owner;
    double score = 0;
    for (size_t i = 0; i < count; i++) {
        assert(terms[i].weight < weights->count);
        score += weights->values[terms[i].weight] * (double)terms[i].amount;
    }
    s->counts[0] = (uint32_t)count;
    s->given = (float)(score / l->arena->odds_scale);
    return count * sizeof *terms;
}

static size_t describe_position(learner *l, const void *state, bg_move move, void *inputs,
                                sample *s) {
    const bg_weights *weights = l->subject.owner;
    (void)move;
    return finish_sample(l, inputs, weights->terms(state, BG_NO_MOVE, inputs), s);
}

/* The terms of the move that was played, less those of a random rival. */
static size_t describe_choice(learner *l, const void *state, bg_move move, void *inputs,
                              sample *s) {
    const bg_weights *weights = l->subject.owner;
    const size_t choices = list_plausible(&l->arena->game, state, l->replay.list);
    const bg_move rival = l->replay.list[bg_random_below(&l->random, (uint32_t)choices)];
    bg_term *terms = inputs;
    const size_t own = rival == move ? 0 : weights->terms(state, move, terms);
    const size_t count = own ? own + weights->terms(state, rival, terms + own) : 0;
    for (size_t i = own; i < count; i++)
        terms[i].amount = -terms[i].amount;
    return finish_sample(l, terms, count, s);
}

bg_status bg_fit_weights(const bg_arena *arena, const char *const *paths, size_t count,
                         const bg_training_options *options, const bg_weights *weights,
                         bg_error *error) {
    venue a;
    bg_weights known;
    learner l = {.arena = &a};
    bg_status status = bg_sized_read(&known, sizeof known, weights, error);
    if (status == BG_OK &&
        (!known.values || !known.terms || !known.count || known.count > MOST_WEIGHTS))
        status = bg_fail(error, BG_ERROR_ARGUMENT, "the weights need terms, and 1 to %d values",
                         MOST_WEIGHTS);
    if (status == BG_OK)
        status = bg_read_training_options(options, &l.options, error);
    if (status == BG_OK)
        status = bg_open_arena(arena, &a, error);
    if (status != BG_OK)
        return status;
    l.options.imitations = 0;
    l.options.teacher = NULL;
    l.subject = (subject){.model = {.count = known.count, .largest_weight = FLT_MAX},
                          .largest_inputs = 2 * known.count * sizeof(bg_term),
                          .describe = known.orders_moves ? describe_choice : describe_position,
                          .prefers_moves = known.orders_moves,
                          .owner = &known};
    status = bg_equip_learner(&l, error);
    if (status == BG_OK)
        status = bg_learn_from_files(&l, paths, count, error);
    for (size_t i = 0; status == BG_OK && i < known.count; i++)
        known.values[i] += (double)l.subject.model.weights[i] * a.odds_scale;
    bg_release_learner(&l);
    return bg_close_arena(&a, status);
}
