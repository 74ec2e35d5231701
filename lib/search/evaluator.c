#include "search/evaluator.h"

#include "base/bits.h"
#include "base/memory.h"

#include <assert.h>

bool bg_equip_evaluator(evaluator *e, const bg_network *network, const bg_allocator *allocator) {
    const size_t plies = BG_COUNT(e->line), hidden = network->shape.hidden;
    e->network = network;
    e->sums = bg_allocate(allocator, plies * 2 * hidden, sizeof *e->sums);
    e->changes = bg_allocate(allocator, plies * 2 * BG_MAX_ACTIVE_FEATURES, sizeof *e->changes);
    for (size_t i = 0; e->sums && i < plies * 2; i++)
        e->line[i / 2].sums[i % 2] = e->sums + i * hidden;
    e->line[0].changes[2] = e->changes;
    return e->sums && e->changes;
}

void bg_release_evaluator(evaluator *e, const bg_allocator *allocator) {
    bg_release(allocator, e->sums);
    bg_release(allocator, e->changes);
}

static int score_of(const bg_network *network, const accumulator *a, const bg_game *game,
                    const void *state, int side) {
    int score = network->path->score(network, a->sums[side], a->sums[!side]);
    if (network->shape.corrects)
        score += bg_clamp(game->evaluate(state), -LARGEST_ESTIMATE, LARGEST_ESTIMATE);
    return bg_clamp(score, -LARGEST_ESTIMATE, LARGEST_ESTIMATE);
}

int bg_evaluate_afresh(evaluator *e, const bg_game *game, const void *state, int side) {
    const bg_network *network = e->network;
    const int16_t *biases = network->weights + first_bias(&network->shape);
    for (int viewer = 0; viewer < 2; viewer++) {
        size_t count = game->features(state, viewer == side, e->changes);
        assert(count <= BG_MAX_ACTIVE_FEATURES);
        network->path->update(network, biases, e->line[0].sums[viewer], e->changes, count);
    }
    e->line[0].is_current = true;
    return score_of(network, &e->line[0], game, state, side);
}

int bg_evaluate_line(evaluator *e, const bg_game *game, const void *state, int ply, int side) {
    if (!game->feature_changes)
        return bg_evaluate_afresh(e, game, state, side);
    assert(e->line[0].is_current);
    const bg_network *network = e->network;
    accumulator *last = &e->line[ply], *a = last;
    while (!a->is_current)
        a--;
    while (a++ < last) {
        for (int viewer = 0; viewer < 2; viewer++)
            network->path->update(network, a[-1].sums[viewer], a->sums[viewer], a->changes[viewer],
                                  (size_t)(a->changes[viewer + 1] - a->changes[viewer]));
        a->is_current = true;
    }
    return score_of(network, last, game, state, side);
}
