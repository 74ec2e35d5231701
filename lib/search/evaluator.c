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
    for (size_t i = 0; i < BG_COUNT(e->line->changes); i++)
        e->line[0].changes[i] = e->changes;
    return e->sums && e->changes;
}

void bg_release_evaluator(evaluator *e, const bg_allocator *allocator) {
    bg_release(allocator, e->sums);
    bg_release(allocator, e->changes);
}

void bg_note_changes(evaluator *e, const bg_game *game, const void *state, int ply, int side) {
    accumulator *now = &e->line[ply];
    uint32_t **lists = now->changes;
    if (now->is_noted)
        return;
    now->is_noted = true;
    lists[0] = lists[1] = lists[2] = now[-1].changes[2];
    if (now->move == BG_NO_MOVE)
        return;
    lists[1] += game->feature_changes(state, now->move, side == 0, lists[0]);
    lists[2] = lists[1] + game->feature_changes(state, now->move, side == 1, lists[1]);
}

static int score_of(const evaluator *e, const update sides[2], const bg_game *game,
                    const void *state) {
    uint32_t fresh[BG_MAX_ACTIVE_FEATURES + 1];
    const size_t count = game->fresh_features ? game->fresh_features(state, fresh) : 0;
    fresh[count] = BG_FEATURE_GROUP;
    int score = e->network->path->apply_and_score(e->network, sides, fresh, count);
    if (e->network->shape.corrects)
        score += bg_clamp(game->evaluate(state), -LARGEST_ESTIMATE, LARGEST_ESTIMATE);
    return bg_clamp(score, -LARGEST_ESTIMATE, LARGEST_ESTIMATE);
}

int bg_evaluate_afresh(evaluator *e, const bg_game *game, const void *state, int side) {
    const int16_t *biases = e->network->weights + first_bias(&e->network->shape);
    uint32_t *own = e->changes, *opposing = own + game->features(state, true, own);
    assert(opposing - own <= BG_MAX_ACTIVE_FEATURES);
    const uint32_t *end = opposing + game->features(state, false, opposing);
    accumulator *root = e->line;
    root->is_noted = root->is_current = true;
    const update sides[] = {{biases, root->sums[side], own, opposing},
                            {biases, root->sums[!side], opposing, end}};
    return score_of(e, sides, game, state);
}

/* Sums that are current stay as they are. */
static update update_of(const accumulator *a, int side) {
    if (a->is_current)
        return (update){a->sums[side], a->sums[side], a->changes[0], a->changes[0]};
    return (update){a[-1].sums[side], a->sums[side], a->changes[side], a->changes[side + 1]};
}

int bg_evaluate_line(evaluator *e, const bg_game *game, const void *state, int ply, int side) {
    if (!game->feature_changes)
        return bg_evaluate_afresh(e, game, state, side);
    assert(e->line[0].is_current);
    bg_note_changes(e, game, state, ply, side);
    accumulator *last = &e->line[ply], *a = last;
    while (!a->is_current)
        a--;
    while (++a < last) {
        e->network->path->apply(e->network, (update[]){update_of(a, 0), update_of(a, 1)});
        a->is_current = true;
    }
    const update sides[] = {update_of(last, side), update_of(last, !side)};
    last->is_current = true;
    return score_of(e, sides, game, state);
}

bool bg_rate_moves(const bg_network *network, const bg_game *game, const void *state,
                   const bg_move *moves, size_t count, int32_t *logits) {
    uint32_t features[BATCH_FEATURES + 1];
    for (size_t done = 0; done < count; done += MOVE_BATCH) {
        const size_t batch = count - done < MOVE_BATCH ? count - done : MOVE_BATCH;
        const size_t listed = game->move_features(state, moves + done, batch, features);
        if (listed == 0)
            return false;
        features[listed] = BG_FEATURE_GROUP;
        network->path->rate(network, features, batch, logits + done);
    }
    return true;
}
