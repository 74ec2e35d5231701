#include "learn/training/student.h"

#include "base/bits.h"
#include "base/math.h"
#include "base/random.h"
#include "search/vtable.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum {
    USUAL_HIDDEN = 64
};

static uint16_t image_of(const student *s, size_t symmetry, uint32_t feature) {
    assert(feature < s->shape.features);
    return s->images[symmetry * s->shape.features + feature];
}

static size_t describe(learner *l, const void *state, bg_move move, void *inputs, sample *out) {
    const student *s = l->subject.owner;
    const bg_game *game = &l->arena->game;
    (void)move;
    const size_t symmetry = bg_random_below(&l->random, (uint32_t)game->symmetry_count + 1);
    uint32_t features[BG_MAX_ACTIVE_FEATURES], fresh[BG_MAX_ACTIVE_FEATURES];
    const size_t fresh_count = game->fresh_features ? game->fresh_features(state, fresh) : 0;
    for (size_t i = 0; i < fresh_count; i++)
        fresh[i] =
            (fresh[i] & BG_FEATURE_GROUP) | image_of(s, symmetry, fresh[i] & ~BG_FEATURE_GROUP);
    size_t lone = 0;
    while (lone < fresh_count && !(fresh[lone] & BG_FEATURE_GROUP))
        lone++;
    uint16_t *end = inputs;
    for (int side = 0; side < 2; side++) {
        const size_t count = game->features(state, side == 0, features);
        for (size_t i = 0; i < count; i++)
            *end++ = image_of(s, symmetry, features[i]);
        for (size_t i = 0; i < lone; i++)
            *end++ = (uint16_t)(fresh[i] ^ (uint32_t)side);
        out->counts[side] = (uint32_t)(count + lone);
    }
    end = write_groups(fresh + lone, fresh + fresh_count, end);
    if (s->shape.corrects)
        out->given = (float)game->evaluate(state) / (float)s->shape.scale;
    return (size_t)(end - (uint16_t *)inputs) * sizeof *end;
}

/* The identity comes first. */
static bool list_images(student *s, const venue *a) {
    const bg_game *game = &a->game;
    s->images = bg_allocate(&a->is.allocator, (game->symmetry_count + 1) * game->feature_count,
                            sizeof *s->images);
    uint16_t *image = s->images;
    for (size_t symmetry = 0; image && symmetry <= game->symmetry_count; symmetry++)
        for (uint32_t feature = 0; feature < game->feature_count; feature++)
            *image++ =
                (uint16_t)(symmetry ? game->symmetric_feature(feature, symmetry - 1) : feature);
    return image != NULL;
}

static bg_status choose_shape(student *s, const bg_network *earlier, bg_error *error) {
    const venue *a = s->learner.arena;
    const bg_training_options *options = &s->learner.options;
    if (!a->game.features)
        return bg_fail(error, BG_ERROR_GAME,
                       "features: the callback is missing, and training needs it");
    if (options->corrects && !a->game.evaluate)
        return bg_fail(error, BG_ERROR_GAME,
                       "evaluate: the callback is missing, and a correction needs it");
    if (options->imitations && !options->teacher && !a->game.evaluate)
        return bg_fail(error, BG_ERROR_GAME,
                       "evaluate: the callback is missing, and imitation needs it or a teacher");
    const bg_status status = bg_check_arena_network(a, options->teacher, error);
    if (status != BG_OK)
        return status;
    if (earlier) {
        s->shape = earlier->shape;
        s->shape.head = s->shape.head ? s->shape.head : options->head;
        if ((options->hidden && options->hidden != s->shape.hidden) ||
            (options->head && options->head != s->shape.head) ||
            options->corrects > s->shape.corrects)
            return bg_fail(error, BG_ERROR_ARGUMENT,
                           "the network to start from has %zu hidden units and a head of %zu, and "
                           "is %s correction",
                           s->shape.hidden, earlier->shape.head, s->shape.corrects ? "a" : "no");
        return bg_check_arena_network(a, earlier, error);
    }
    const int least_scale = options->corrects ? 1 : FINE_SCALE;
    s->shape = (network_shape){.features = a->game.feature_count,
                               .hidden = options->hidden ? options->hidden : USUAL_HIDDEN,
                               .head = options->head,
                               .scale = bg_clamp(a->odds_scale, least_scale, LARGEST_SCALE),
                               .corrects = options->corrects};
    snprintf(s->shape.feature_set, sizeof s->shape.feature_set, "%s", a->game.feature_set);
    if (!bg_is_network_shape(&s->shape))
        return bg_fail(error, BG_ERROR_ARGUMENT, "hidden must be a multiple of %d, up to %d",
                       HIDDEN_STEP, MOST_HIDDEN);
    return BG_OK;
}

/* The integer that stands for a weight of 1. */
static int one_at(const network_shape *shape, size_t index) {
    if (index < first_output_weight(shape))
        return HIDDEN_ONE;
    return index < first_head_weight(shape) ? OUTPUT_ONE : HEAD_ONE;
}

/* The biases start each unit where its activation has a slope. The head starts with no say. */
static double first_weight(student *s, size_t index) {
    const double noise = weight_noise(&s->learner);
    const network_shape *shape = &s->shape;
    const double bias = 0.3;
    if (index < first_head_weight(shape))
        return index / shape->hidden == shape->features ? bias : 0.05 * noise;
    if (index < first_head_bias(shape))
        return noise / bg_sqrt(2.0 * (double)shape->hidden);
    return index < first_head_output(shape) ? bias : 0;
}

static void set_first_weights(student *s, const bg_network *earlier) {
    float *weights = s->learner.subject.model.weights;
    const size_t count = weight_count(&s->shape),
                 known = earlier ? weight_count(&earlier->shape) : 0;
    for (size_t i = 0; i < known; i++)
        weights[i] = (float)earlier->weights[i] / (float)one_at(&s->shape, i);
    for (size_t i = known; i < count; i++)
        weights[i] = (float)first_weight(s, i);
    weights[count] = earlier ? (float)earlier->output_bias / (HIDDEN_ONE * OUTPUT_ONE) : 0;
}

static bool keep_policy(student *s, const bg_network *earlier) {
    const size_t count = policy_weight_count(&s->shape);
    s->policy = bg_allocate(&s->learner.arena->is.allocator, count, sizeof *s->policy);
    if (s->policy && earlier)
        memcpy(s->policy, earlier->weights + first_policy_weight(&earlier->shape),
               count * sizeof *s->policy);
    return s->policy != NULL;
}

bg_status bg_equip_student(student *s, venue *a, const bg_training_options *options,
                           const bg_network *earlier, bg_error *error) {
    *s = (student){.learner = {.arena = a}};
    learner *l = &s->learner;
    bg_status status = bg_read_training_options(options, &l->options, error);
    earlier = earlier ? earlier : l->options.start;
    if (status == BG_OK)
        status = choose_shape(s, earlier, error);
    if (status != BG_OK)
        return status;
    l->subject = (subject){.model = {.count = weight_count(&s->shape) + 1,
                                     .shape = s->shape,
                                     .largest_weight = (float)LARGEST_OUTPUT_WEIGHT / OUTPUT_ONE},
                           .largest_inputs = (4 * BG_MAX_ACTIVE_FEATURES + 1) * sizeof(uint16_t),
                           .describe = describe,
                           .owner = s};
    const bool has_memory = list_images(s, a) && keep_policy(s, earlier);
    status = has_memory ? bg_equip_learner(l, error) : bg_fail_plainly(error, BG_ERROR_MEMORY);
    if (status == BG_OK)
        set_first_weights(s, earlier);
    return status;
}

void bg_release_student(student *s) {
    bg_release(&s->learner.arena->is.allocator, s->images);
    bg_release(&s->learner.arena->is.allocator, s->policy);
    bg_release_learner(&s->learner);
}

bg_status bg_quantise(const student *s, bg_network **network, bg_error *error) {
    bg_network *rounded = bg_allocate_network(&s->learner.arena->is.allocator, &s->shape);
    if (!rounded)
        return bg_fail_plainly(error, BG_ERROR_MEMORY);
    const size_t count = weight_count(&s->shape);
    const float *weights = s->learner.subject.model.weights;
    for (size_t i = 0; i < count; i++)
        rounded->weights[i] = (int16_t)bg_round((double)weights[i] * one_at(&s->shape, i));
    rounded->output_bias = bg_round((double)weights[count] * HIDDEN_ONE * OUTPUT_ONE);
    memcpy(rounded->weights + first_policy_weight(&s->shape), s->policy,
           policy_weight_count(&s->shape) * sizeof *s->policy);
    *network = rounded;
    return BG_OK;
}
