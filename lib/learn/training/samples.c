/* Replaying games into a shuffled pool of positions and their targets. */
#include "base/math.h"
#include "base/moves.h"
#include "base/random.h"
#include "learn/training/learner.h"
#include "search/score.h"

enum {
    POOL_SAMPLES = 1 << 17,
    MOST_SAMPLES = POOL_SAMPLES + LONGEST_GAME, /* the last game may overfill a pool */
    POOL_BYTES = 16 << 20
};

typedef struct ply_note {
    sample *sample; /* NULL if the position is not learnt from */
    bool side;      /* false for the one that moves first */
} ply_note;

static bool equip_pool(pool *p, const bg_allocator *allocator) {
    p->samples = bg_allocate(allocator, MOST_SAMPLES, sizeof *p->samples);
    p->inputs = bg_allocate(allocator, POOL_BYTES, 1);
    return p->samples && p->inputs;
}

static void release_pool(pool *p, const bg_allocator *allocator) {
    bg_release(allocator, p->samples);
    bg_release(allocator, p->inputs);
}

bool bg_equip_pools(learner *l) {
    const bg_allocator *allocator = &l->arena->is.allocator;
    l->notes = bg_allocate(allocator, LONGEST_GAME, sizeof *l->notes);
    return l->notes && equip_pool(&l->full, allocator) && equip_pool(&l->filling, allocator) &&
           bg_equip_replayer(&l->replay, l->arena) &&
           bg_equip_teacher(&l->teacher, l->arena, l->options.teacher);
}

void bg_release_pools(learner *l) {
    const bg_allocator *allocator = &l->arena->is.allocator;
    bg_release(allocator, l->notes);
    release_pool(&l->full, allocator);
    release_pool(&l->filling, allocator);
    bg_release_replayer(&l->replay, allocator);
    bg_release_teacher(&l->teacher);
}

static bool has_known_winner(const bg_game *game, void *state) {
    bg_bounds known = widest_bounds();
    if (game->bounds)
        game->bounds(state, &known);
    if (game->probe)
        game->probe(state, 0, &known);
    return is_win(known.lower) || is_loss(known.upper);
}

/* A search trusts the evaluation only where quiescence would stop. */
static bool is_calm(const learner *l, const void *state, bg_move best) {
    const bg_game *game = &l->arena->game;
    if (game->threatened && game->threatened(state))
        return false;
    return !game->noisy_moves ||
           !bg_has_move(l->replay.list, game->noisy_moves(state, l->replay.list), best);
}

static bool is_instructive(const learner *l, void *state, size_t ply) {
    const int logit = l->replay.game.logits[ply];
    if (logit == UNSCORED || ply % l->stride != l->offset)
        return false;
    /* In a lost position, the best move is only the one that lasts longest. */
    const bool is_suitable = l->subject.prefers_moves
                                 ? logit >= -16 * LOGIT_ONE
                                 : is_calm(l, state, l->replay.game.moves[ply]);
    return is_suitable && !has_known_winner(&l->arena->game, state);
}

static sample *add_sample(learner *l, const void *state, bg_move move, double target) {
    pool *p = &l->filling;
    if (p->count == MOST_SAMPLES || p->input_bytes + l->subject.largest_inputs > POOL_BYTES)
        return NULL;
    sample *s = &p->samples[p->count];
    *s = (sample){.inputs = p->inputs + p->input_bytes, .target = (float)target};
    const size_t bytes = l->subject.describe(l, state, move, p->inputs + p->input_bytes, s);
    p->input_bytes += bytes;
    p->count += bytes > 0;
    return bytes ? s : NULL;
}

static void add_imitation(void *owner, const void *state, double chance) {
    add_sample(owner, state, BG_NO_MOVE, chance);
}

/* TD(lambda), from the result backwards, but never back across a random move. */
static void set_targets(const learner *l) {
    double target = l->replay.game.half_points / 2.0, trust = l->options.lambda;
    for (size_t ply = l->replay.game.plies; ply-- > 0;) {
        const ply_note note = l->notes[ply];
        const int logit = l->replay.game.logits[ply];
        if (logit == UNSCORED) {
            trust = 0;
            continue;
        }
        const double chance = bg_sigmoid((note.side ? -logit : logit) / (double)LOGIT_ONE);
        target = chance + trust * (target - chance);
        trust = l->options.lambda;
        if (note.sample)
            note.sample->target = (float)(note.side ? 1 - target : target);
    }
}

static void note_ply(void *owner, void *state, size_t ply, bool side) {
    learner *l = owner;
    l->notes[ply] = (ply_note){NULL, side};
    if (is_instructive(l, state, ply)) {
        l->notes[ply].sample = add_sample(l, state, l->replay.game.moves[ply], 1);
        bg_teach(&l->teacher, state, l->options.imitations, add_imitation, l);
    }
}

static void shuffle(pool *p, uint64_t *random) {
    for (size_t left = p->count; left > 1; left--) {
        sample *chosen = &p->samples[bg_random_below(random, (uint32_t)left)];
        const sample last = p->samples[left - 1];
        p->samples[left - 1] = *chosen;
        *chosen = last;
    }
}

static bool has_room(const pool *p) {
    return p->count < POOL_SAMPLES && p->input_bytes < POOL_BYTES / 8 * 7;
}

bg_status bg_fill_pool(learner *l, size_t kept, bg_error *error) {
    l->filling.count = l->filling.input_bytes = 0;
    while (l->corpus.undealt > kept && has_room(&l->filling) && bg_keep_watch(l->arena)) {
        const record game = bg_deal_game(&l->corpus, &l->random);
        bg_status status = bg_replay(&l->replay, game, note_ply, l, error);
        if (status != BG_OK)
            return status;
        if (!l->subject.prefers_moves)
            set_targets(l);
    }
    shuffle(&l->filling, &l->random);
    return BG_OK;
}
