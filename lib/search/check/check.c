/* The random games, and the callbacks that change or copy the state. */
#include "base/error.h"
#include "base/memory.h"
#include "base/sized.h"
#include "base/text.h"
#include "search/check/checker.h"

#include <string.h>

enum {
    DEFAULT_GAMES = 100,
    SHOWN_MOVES = 12
};

/* The last moves are the likely culprits, so a long line loses its start. */
bg_status bg_blame(const checker *c, const char *callback, const char *fault) {
    char moves[SHOWN_MOVES * sizeof " 4294967295"];
    bg_text text = bg_text_over(moves, sizeof moves);
    size_t first = c->plies > SHOWN_MOVES ? c->plies - SHOWN_MOVES : 0;
    for (size_t i = first; i < c->plies; i++)
        bg_put_format(&text, " %lu", (unsigned long)c->line[i]);
    bg_text_finish(&text, NULL);
    if (first)
        return bg_fail(c->error, BG_ERROR_GAME, "%s: %s, after %zu moves that end%s", callback,
                       fault, c->plies, moves);
    return bg_fail(c->error, BG_ERROR_GAME, "%s: %s, %s%s", callback, fault,
                   c->plies ? "after the moves" : "at the start", moves);
}

view bg_view_of(checker *c, const void *state) {
    const bg_game *game = &c->game;
    view v = {.outcome = game->outcome(state),
              .hash = game->hash ? game->hash(state) : 0,
              .side = game->side_to_move ? game->side_to_move(state) : 0};
    if (game->evaluate && (v.outcome == BG_OUTCOME_ONGOING || v.outcome == BG_OUTCOME_SCORED))
        v.evaluation = game->evaluate(state);
    if (v.outcome != BG_OUTCOME_ONGOING)
        return v;
    v.threatened = game->threatened && game->threatened(state);
    size_t count = game->moves(state, c->subset);
    for (size_t i = 0; i < count && i < game->max_moves; i++)
        v.moves += bg_mix(c->subset[i] + UINT64_C(1));
    return v;
}

/* NULL if the views agree. */
static const char *difference(view a, view b) {
    if (a.outcome != b.outcome || a.moves != b.moves)
        return "does not restore the moves or the outcome";
    if (a.side != b.side)
        return "does not restore the side to move";
    if (a.evaluation != b.evaluation || a.threatened != b.threatened)
        return "does not restore the evaluation or the threat";
    return a.hash != b.hash ? "does not restore the hash" : NULL;
}

static bg_status check_restored(checker *c, const char *callback, view before) {
    const char *fault = difference(before, bg_view_of(c, c->state));
    return fault ? bg_blame(c, callback, fault) : BG_OK;
}

static bg_status check_values(checker *c, view v) {
    if ((unsigned)v.outcome > BG_OUTCOME_SCORED)
        return bg_blame(c, "outcome", "is not a bg_outcome");
    if (v.side != 0 && v.side != 1)
        return bg_blame(c, "side_to_move", "is neither 0 nor 1");
    if (v.evaluation != as_evaluation(v.evaluation))
        return bg_blame(c, "evaluate", "is beyond BG_MAX_EVALUATION");
    if (v.outcome == BG_OUTCOME_SCORED && !c->game.evaluate)
        return bg_blame(c, "evaluate", "is missing, and a scored outcome needs it");
    if (c->game.plies_to_draw && c->game.plies_to_draw(c->state) < 0)
        return bg_blame(c, "plies_to_draw", "is negative");
    if (c->game.phase && (unsigned)c->game.phase(c->state) > 100)
        return bg_blame(c, "phase", "is not from 0 to 100");
    return BG_OK;
}

static bg_status check_knowledge(checker *c, view v) {
    bg_bounds bounds = widest_bounds();
    if (c->game.bounds)
        c->game.bounds(c->state, &bounds);
    bg_status status = bg_check_bounds(c, "bounds", bounds);
    if (status != BG_OK || !c->game.probe)
        return status;
    c->game.probe(c->state, 0, &bounds);
    status = check_restored(c, "probe", v);
    return status == BG_OK ? bg_check_bounds(c, "probe", bounds) : status;
}

static bg_status check_null_move(checker *c, view v) {
    if (v.threatened || !c->game.make_null(c->state))
        return check_restored(c, "make_null", v);
    view passed = bg_view_of(c, c->state);
    c->game.undo_null(c->state);
    if ((c->game.hash && passed.hash == v.hash) || (c->game.side_to_move && passed.side == v.side))
        return bg_blame(c, "make_null", "leaves the hash or the side to move as it was");
    return check_restored(c, "undo_null", v);
}

static bg_status check_checked_move(checker *c, view v) {
    const bg_move move = c->moves[0];
    if (c->game.make_checked(c->state, BG_NO_MOVE))
        return bg_blame(c, "make_checked", "accepts BG_NO_MOVE");
    c->game.make(c->state, move);
    const view made = bg_view_of(c, c->state);
    c->game.undo(c->state, move);
    if (!c->game.make_checked(c->state, move))
        return bg_blame(c, "make_checked", "refuses a move that is among moves");
    const bool agrees = !difference(made, bg_view_of(c, c->state));
    c->game.undo(c->state, move);
    return agrees ? check_restored(c, "undo", v) : bg_blame(c, "make_checked", "differs from make");
}

static bg_status check_clone(checker *c, view v) {
    void *copy = c->game.clone(c->state);
    if (!copy || (c->game.reserve && !c->game.reserve(copy, 1))) {
        if (copy)
            c->game.destroy(copy);
        return bg_fail(c->error, BG_ERROR_MEMORY, "no memory for a clone");
    }
    bool same = !difference(v, bg_view_of(c, copy));
    c->game.make(copy, c->moves[0]);
    bool independent = !difference(v, bg_view_of(c, c->state));
    c->game.undo(copy, c->moves[0]);
    c->game.destroy(copy);
    if (same && independent)
        return BG_OK;
    return bg_blame(c, "clone",
                    same ? "shares state with the original" : "differs from the original");
}

static bg_status check_rules(checker *c, view v) {
    c->count = 0;
    bg_status status = check_values(c, v);
    return status == BG_OK && v.outcome == BG_OUTCOME_ONGOING ? bg_check_lists(c) : status;
}

static bg_status check_position(checker *c, view v) {
    const bg_game *game = &c->game;
    bg_status status = check_rules(c, v);
    if (status != BG_OK || c->count == 0)
        return status;
    if (game->hash)
        status = bg_check_hash(c, v);
    if (status == BG_OK)
        status = check_knowledge(c, v);
    if (status == BG_OK && game->make_null)
        status = check_null_move(c, v);
    if (status == BG_OK && game->make_checked)
        status = check_checked_move(c, v);
    if (status == BG_OK && game->clone)
        status = check_clone(c, v);
    if (status == BG_OK && game->features)
        status = bg_check_features(c, v);
    return status;
}

/* Whether a whole game has shown nothing but the turn going to and fro. */
static bool stands_still(const checker *c) {
    for (size_t ply = 2; ply < c->plies; ply++)
        if (difference(c->before[ply], c->before[ply % 2]))
            return false;
    return c->plies == BG_MAX_PLY && c->before[0].moves == c->before[1].moves;
}

static bg_status check_game(checker *c, bg_status (*check)(checker *c, view v)) {
    bg_status status = BG_OK;
    for (c->plies = 0; c->plies < BG_MAX_PLY; c->plies++) {
        c->before[c->plies] = bg_view_of(c, c->state);
        status = check(c, c->before[c->plies]);
        if (status != BG_OK || c->count == 0)
            break;
        c->line[c->plies] = c->moves[bg_random_below(&c->random, (uint32_t)c->count)];
        c->game.make(c->state, c->line[c->plies]);
    }
    if (stands_still(c))
        return bg_blame(c, "make", "never changes the position");
    for (; c->plies > 0; c->plies--) {
        c->game.undo(c->state, c->line[c->plies - 1]);
        if (status == BG_OK)
            status = check_restored(c, "undo", c->before[c->plies - 1]);
    }
    return status;
}

/* The checks that play moves of their own would blame others for the faults of `make` and `undo`,
 * so a first round goes without them. */
static bg_status check_all(checker *c, size_t games) {
    bg_status status = BG_OK;
    for (size_t i = 0; status == BG_OK && i <= games / 4; i++)
        status = check_game(c, check_rules);
    for (size_t i = 0; status == BG_OK && i < games; i++)
        status = check_game(c, check_position);
    return status == BG_OK && c->game.features ? bg_check_symmetries(c) : status;
}

static bg_status check_games(const bg_game *game, void *state, const bg_game_check_options *options,
                             bg_error *error) {
    const size_t room = 2 * game->max_moves + SPARE_ROOM;
    checker *c = bg_allocate(&options->allocator, 1, sizeof *c);
    bg_move *lists = bg_allocate(&options->allocator, 3 * room, sizeof *lists);
    bg_status status = BG_OK;
    if (!c || !lists || (game->reserve && !game->reserve(state, BG_MAX_PLY + 1))) {
        status = bg_fail_plainly(error, BG_ERROR_MEMORY);
    } else {
        memset(c, 0, sizeof *c);
        c->game = *game;
        c->state = state;
        c->random = options->seed;
        c->error = error;
        c->moves = lists;
        c->subset = lists + room;
        c->scores = (int32_t *)(lists + 2 * room);
        status = check_all(c, options->games ? options->games : DEFAULT_GAMES);
    }
    bg_release(&options->allocator, lists);
    bg_release(&options->allocator, c);
    return status;
}

bg_status bg_game_check(const bg_game *game, void *state, const bg_game_check_options *options,
                        bg_error *error) {
    bg_game known_game;
    parameters values;
    bg_game_check_options known;
    bg_status status = bg_read_game(game, &known_game, &values, error);
    if (status == BG_OK)
        status = bg_sized_read(&known, sizeof known, options, error);
    if (status != BG_OK)
        return status;
    if (!state || !bg_allocator_is_valid(&known.allocator))
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    return check_games(&known_game, state, &known, error);
}
