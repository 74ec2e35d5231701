/* Replaying games into a shuffled pool of positions and their targets. */
#include "base/math.h"
#include "base/moves.h"
#include "base/random.h"
#include "learn/training/learner.h"

enum {
    POOL_SAMPLES = 1 << 17,
    POOL_BYTES = 32 << 20
};

typedef struct ply_note {
    sample *sample; /* NULL if the position is not learnt from */
    bool side;      /* false for the one that moves first */
} ply_note;

bool bg_equip_pool(learner *l) {
    const bg_allocator *allocator = &l->arena->is.allocator;
    l->samples = bg_allocate(allocator, POOL_SAMPLES + LONGEST_GAME, sizeof *l->samples);
    l->inputs = bg_allocate(allocator, POOL_BYTES, 1);
    l->notes = bg_allocate(allocator, LONGEST_GAME, sizeof *l->notes);
    l->list = bg_allocate(allocator, l->arena->game.max_moves, sizeof *l->list);
    return equip_game(&l->game, allocator, LONGEST_GAME) && l->samples && l->inputs && l->notes &&
           l->list;
}

void bg_release_pool(learner *l) {
    const bg_allocator *allocator = &l->arena->is.allocator;
    bg_release(allocator, l->samples);
    bg_release(allocator, l->inputs);
    bg_release(allocator, l->notes);
    bg_release(allocator, l->list);
    release_game(&l->game, allocator);
}

static bool can_play(const learner *l, const void *state, bg_move move) {
    const bg_game *game = &l->arena->game;
    if (game->outcome(state) != BG_OUTCOME_ONGOING)
        return false;
    return game->is_legal ? game->is_legal(state, move)
                          : bg_has_move(l->list, game->moves(state, l->list), move);
}

/* A search trusts the evaluation only where quiescence would stop. */
static bool is_calm(const learner *l, const void *state, bg_move best) {
    const bg_game *game = &l->arena->game;
    if (game->threatened && game->threatened(state))
        return false;
    return !game->noisy_moves || !bg_has_move(l->list, game->noisy_moves(state, l->list), best);
}

static sample *add_sample(learner *l, const void *state, size_t ply) {
    const bg_move move = l->game.moves[ply];
    const int logit = l->game.logits[ply];
    if (logit == UNSCORED || l->input_bytes + l->subject.largest_inputs > POOL_BYTES)
        return NULL;
    /* In a lost position, the best move is only the one that lasts longest. */
    if (l->subject.prefers_moves ? logit < -16 * LOGIT_ONE : !is_calm(l, state, move))
        return NULL;
    sample *s = &l->samples[l->sample_count];
    *s = (sample){.inputs = l->inputs + l->input_bytes, .target = 1};
    const size_t bytes = l->subject.describe(l, state, move, l->inputs + l->input_bytes, s);
    l->input_bytes += bytes;
    l->sample_count += bytes > 0;
    return bytes ? s : NULL;
}

/* TD(lambda), from the result backwards. What follows a random move says nothing of what precedes
 * it.
 */
static void set_targets(const learner *l) {
    double target = l->game.half_points / 2.0, trust = l->options.lambda;
    for (size_t ply = l->game.plies; ply-- > 0;) {
        const ply_note note = l->notes[ply];
        const int logit = l->game.logits[ply];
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

static bg_status add_game(learner *l, record encoded, bg_error *error) {
    const venue *a = l->arena;
    const played_game *game = &l->game;
    if (!bg_decode_record(encoded, &l->game))
        return bg_fail(error, BG_ERROR_SYNTAX, "a stored game is malformed");
    if (game->plies > (size_t)a->is.longest_game)
        return bg_fail(error, BG_ERROR_LIMIT, "a stored game has %zu plies, more than longest_game",
                       game->plies);
    void *state = game->opening < a->is.opening_count ? a->is.openings[game->opening] : NULL;
    if (state && !reserve_game(a, state, game->plies + BG_MAX_PLY))
        return bg_fail_plainly(error, BG_ERROR_MEMORY);
    size_t played = 0;
    for (bool side = false;
         state && played < game->plies && can_play(l, state, game->moves[played]); played++) {
        l->notes[played] = (ply_note){add_sample(l, state, played), side};
        side ^= play_move(&a->game, state, game->moves[played]);
    }
    for (size_t ply = played; ply-- > 0;)
        a->game.undo(state, game->moves[ply]);
    if (!state || played < game->plies)
        return bg_fail(
            error, BG_ERROR_ILLEGAL_MOVE,
            "a stored game cannot be replayed: it is of another game, or from other openings");
    if (!l->subject.prefers_moves)
        set_targets(l);
    return BG_OK;
}

bg_status bg_fill_pool(learner *l, size_t most_games, bg_error *error) {
    bg_status status = BG_OK;
    l->sample_count = l->input_bytes = 0;
    for (; status == BG_OK && most_games > 0 && l->corpus.undealt > 0; most_games--) {
        if (l->sample_count >= POOL_SAMPLES || l->input_bytes > POOL_BYTES / 8 * 7 ||
            !bg_keep_watch(l->arena))
            break;
        status = add_game(l, bg_deal_game(&l->corpus, &l->random), error);
    }
    for (size_t left = l->sample_count; left > 1; left--) {
        sample *chosen = &l->samples[bg_random_below(&l->random, (uint32_t)left)],
               last = l->samples[left - 1];
        l->samples[left - 1] = *chosen;
        *chosen = last;
    }
    return status;
}
