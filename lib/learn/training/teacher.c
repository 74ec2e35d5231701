#include "learn/training/teacher.h"

#include "base/math.h"
#include "base/random.h"

enum {
    PLIES_A_POSITION = 2, /* one ply would change too little */
    PATIENCE = 3,         /* a walk may take so many times its least length */
    TRIES = 4             /* to draw a move that loses nothing */
};

bool bg_equip_teacher(teacher *t, const venue *a, const bg_network *network) {
    t->arena = a;
    t->random = bg_mix(a->is.seed + 1);
    t->evaluator.network = network;
    t->list = bg_allocate(&a->is.allocator, a->game.max_moves, sizeof *t->list);
    return t->list && (!network || bg_equip_evaluator(&t->evaluator, network, &a->is.allocator));
}

void bg_release_teacher(teacher *t) {
    if (t->arena) {
        bg_release(&t->arena->is.allocator, t->list);
        bg_release_evaluator(&t->evaluator, &t->arena->is.allocator);
    }
}

static double chance_of(teacher *t, const void *state) {
    const bg_network *network = t->evaluator.network;
    const bg_game *game = &t->arena->game;
    if (!network)
        return bg_sigmoid((double)game->evaluate(state) / t->arena->odds_scale);
    return bg_sigmoid((double)bg_evaluate_afresh(&t->evaluator, game, state, 0) /
                      network->shape.scale);
}

/* Or BG_NO_MOVE. */
static bg_move winning_capture(teacher *t, const void *state) {
    const bg_game *game = &t->arena->game;
    if (!game->noisy_moves || !game->gains)
        return BG_NO_MOVE;
    for (size_t i = game->noisy_moves(state, t->list); i-- > 0;)
        if (game->gains(state, t->list[i], 1))
            return t->list[i];
    return BG_NO_MOVE;
}

/* Or BG_NO_MOVE. Moves that give material away would soon leave only decided positions. */
static bg_move harmless_move(teacher *t, const void *state) {
    const bg_game *game = &t->arena->game;
    const size_t count = list_plausible(game, state, t->list);
    bg_move move = BG_NO_MOVE;
    for (int i = 0; i < TRIES && count; i++) {
        move = t->list[bg_random_below(&t->random, (uint32_t)count)];
        if (!game->gains || game->gains(state, move, 0))
            break;
    }
    return move;
}

void bg_teach(teacher *t, void *state, size_t count,
              void (*show)(void *pupil, const void *state, double chance), void *pupil) {
    const bg_game *game = &t->arena->game;
    bg_move line[PATIENCE * PLIES_A_POSITION * MOST_IMITATIONS];
    const size_t longest = PATIENCE * PLIES_A_POSITION * count;
    size_t plies = 0;
    for (size_t due = 1; count && plies < longest && game->outcome(state) == BG_OUTCOME_ONGOING;) {
        const bg_move capture = winning_capture(t, state);
        const bool is_threatened = game->threatened && game->threatened(state);
        if (plies >= due && capture == BG_NO_MOVE && !is_threatened) {
            show(pupil, state, chance_of(t, state));
            due = plies + PLIES_A_POSITION;
            count--;
        }
        const bg_move move = capture == BG_NO_MOVE ? harmless_move(t, state) : capture;
        if (move == BG_NO_MOVE)
            break;
        game->make(state, line[plies++] = move);
    }
    while (plies > 0)
        game->undo(state, line[--plies]);
}
