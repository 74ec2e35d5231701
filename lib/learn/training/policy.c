/* Fitting a network's policy to the moves that were played. */
#include "base/math.h"
#include "base/moves.h"
#include "base/random.h"
#include "learn/training/learner.h"

#include <string.h>

enum {
    OUTSIDERS = 8 /* a search rates moves that are not plausible too, so some are learnt from */
};

/* So that no sum overflows. */
static const float largest_weight = (float)INT16_MAX / HIDDEN_ONE / (2 * BG_MAX_MOVE_FEATURES + 1);

/* Fills the choices up to `most` with others of the listed moves, drawn at random. Returns their
 * new number. */
static size_t draw_rivals(learner *l, size_t listed, bg_move *choices, size_t count, size_t most) {
    bg_move *list = l->replay.list;
    const size_t known = count;
    for (; listed > 0 && count < most; listed--) {
        bg_move *drawn = &list[bg_random_below(&l->random, (uint32_t)listed)];
        if (!bg_has_move(choices, known, *drawn))
            choices[count++] = *drawn;
        *drawn = list[listed - 1];
    }
    return count;
}

static size_t describe(learner *l, const void *state, bg_move move, void *inputs, sample *s) {
    const bg_game *game = &l->arena->game;
    bg_move choices[MOVE_BATCH] = {move};
    size_t count = draw_rivals(l, list_plausible(game, state, l->replay.list), choices, 1,
                               MOVE_BATCH - OUTSIDERS);
    count = draw_rivals(l, game->moves(state, l->replay.list), choices, count, count + OUTSIDERS);
    uint32_t features[BATCH_FEATURES];
    const size_t listed = count > 1 ? game->move_features(state, choices, count, features) : 0;
    if (listed == 0)
        return 0;
    const uint32_t *feature = features;
    uint16_t *end = inputs;
    while (!(*feature & BG_FEATURE_GROUP))
        *end++ = (uint16_t)*feature++;
    s->counts[0] = (uint32_t)(feature - features);
    end = write_groups(feature, features + listed, end);
    return (size_t)(end - (uint16_t *)inputs) * sizeof *end;
}

static void set_first_weights(learner *l, const bg_network *base) {
    const model *m = &l->subject.model;
    const int16_t *known = base->weights + first_policy_weight(&base->shape);
    for (size_t i = 0; i < m->count; i++)
        m->weights[i] = base->shape.move_features ? (float)known[i] / HIDDEN_ONE
                                                  : (float)(0.02 * weight_noise(l));
}

static bg_status equip(learner *l, const bg_training_options *options, const bg_network *base,
                       bg_error *error) {
    const bg_game *game = &l->arena->game;
    bg_status status = bg_read_training_options(options, &l->options, error);
    if (status != BG_OK)
        return status;
    if (!game->move_features)
        return bg_fail(error, BG_ERROR_GAME,
                       "move_features: the callback is missing, and a policy needs it");
    status = bg_check_arena_network(l->arena, base, error);
    if (status != BG_OK)
        return status;
    l->options.imitations = 0;
    l->options.teacher = NULL;
    const network_shape shape = {.features = game->move_feature_count, .hidden = POLICY_UNITS};
    l->subject = (subject){.model = {.count = shape.features * POLICY_UNITS,
                                     .shape = shape,
                                     .is_policy = true,
                                     .largest_weight = largest_weight},
                           .largest_inputs = (BATCH_FEATURES + MOVE_BATCH + 1) * sizeof(uint16_t),
                           .describe = describe,
                           .prefers_moves = true};
    status = bg_equip_learner(l, error);
    if (status == BG_OK)
        set_first_weights(l, base);
    return status;
}

static bg_status quantise(const learner *l, const bg_network *base, bg_network **network,
                          bg_error *error) {
    const model *m = &l->subject.model;
    network_shape shape = base->shape;
    shape.move_features = m->shape.features;
    bg_network *copy = bg_allocate_network(&l->arena->is.allocator, &shape);
    if (!copy)
        return bg_fail_plainly(error, BG_ERROR_MEMORY);
    copy->output_bias = base->output_bias;
    memcpy(copy->weights, base->weights, weight_count(&shape) * sizeof *copy->weights);
    int16_t *policy = copy->weights + first_policy_weight(&shape);
    for (size_t i = 0; i < m->count; i++)
        policy[i] = (int16_t)bg_round((double)m->weights[i] * HIDDEN_ONE);
    *network = copy;
    return BG_OK;
}

bg_status bg_fit_policy(const bg_arena *arena, const char *const *paths, size_t count,
                        const bg_training_options *options, const bg_network *base,
                        bg_network **network, bg_error *error) {
    venue a;
    bg_status status = base && network ? bg_open_arena(arena, &a, error)
                                       : bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    if (status != BG_OK)
        return status;
    learner l = {.arena = &a};
    status = equip(&l, options, base, error);
    if (status == BG_OK)
        status = bg_learn_from_files(&l, paths, count, error);
    if (status == BG_OK)
        status = quantise(&l, base, network, error);
    bg_release_learner(&l);
    return bg_close_arena(&a, status);
}
