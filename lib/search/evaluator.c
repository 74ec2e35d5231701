#include "search/evaluator.h"

#include "base/bits.h"
#include "base/memory.h"

#include <assert.h>

bool bg_equip_evaluator(evaluator *e, const bg_network *network, const bg_allocator *allocator) {
    const size_t plies = BG_COUNT(e->line), hidden = network->shape.hidden;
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

static int score_of(const bg_network *network, const update sides[2], const bg_game *game,
                    const void *state) {
    int score = network->path->apply_and_score(network, sides);
    if (network->shape.corrects)
        score += bg_clamp(game->evaluate(state), -LARGEST_ESTIMATE, LARGEST_ESTIMATE);
    return bg_clamp(score, -LARGEST_ESTIMATE, LARGEST_ESTIMATE);
}

int bg_evaluate_afresh(evaluator *e, const bg_game *game, const void *state, int side) {
    const int16_t *biases = e->network->weights + first_bias(&e->network->shape);
    update sides[2];
    for (int other = 0; other < 2; other++) {
        uint32_t *features = e->changes + other * BG_MAX_ACTIVE_FEATURES;
        const size_t count = game->features(state, !other, features);
        assert(count <= BG_MAX_ACTIVE_FEATURES);
        sides[other] = (update){biases, e->line[0].sums[side ^ other], features, features + count};
    }
    e->line[0].is_current = true;
    return score_of(e->network, sides, game, state);
}

/* The root's sums have no changes to come from, and stay as they are. */
static update update_of(const evaluator *e, const accumulator *a, int side) {
    if (a == e->line)
        return (update){a->sums[side], a->sums[side], e->changes, e->changes};
    return (update){a[-1].sums[side], a->sums[side], a->changes[side], a->changes[side + 1]};
}

int bg_evaluate_line(evaluator *e, const bg_game *game, const void *state, int ply, int side) {
    if (!game->feature_changes)
        return bg_evaluate_afresh(e, game, state, side);
    assert(e->line[0].is_current);
    accumulator *last = &e->line[ply], *a = last;
    while (!a->is_current)
        a--;
    while (++a < last) {
        e->network->path->apply(e->network, (update[]){update_of(e, a, 0), update_of(e, a, 1)});
        a->is_current = true;
    }
    last->is_current = true;
    const update sides[] = {update_of(e, last, side), update_of(e, last, !side)};
    return score_of(e->network, sides, game, state);
}
