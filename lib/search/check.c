/* Testing a game's vtable against its contract on random games. */
#include "base/error.h"
#include "base/random.h"
#include "base/sized.h"
#include "base/text.h"
#include "search/searcher.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_GAMES = 100,
    SHOWN_MOVES = 12,
    /* Lists have this much room to spare, so that a modest overflow is reported, not suffered. */
    SPARE_MOVES = 4096,
    SEEN_POSITIONS = 1 << 14
};

/* All that the callbacks show of a position. */
typedef struct view {
    uint64_t moves; /* a digest that ignores their order */
    uint64_t hash;
    bg_outcome outcome;
    int evaluation, side;
    bool threatened;
} view;

typedef struct checker {
    bg_game game;
    void *state;
    uint64_t random;
    bg_error *error;
    bg_move *moves, *subset; /* `moves` is sorted */
    int32_t *scores;
    size_t count;
    bg_move line[BG_MAX_PLY];
    view before[BG_MAX_PLY];
    size_t plies;
    view seen[SEEN_POSITIONS];
} checker;

/* The last moves are the likely culprits, so a long line loses its start. */
static bg_status blame(const checker *c, const char *callback, const char *fault) {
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

static int compare_moves(const void *a, const void *b) {
    bg_move first = *(const bg_move *)a, second = *(const bg_move *)b;
    return (first > second) - (first < second);
}

static bool is_listed(const checker *c, bg_move move) {
    return bsearch(&move, c->moves, c->count, sizeof move, compare_moves) != NULL;
}

static view look(checker *c, const void *state) {
    const bg_game *game = &c->game;
    view v = {.outcome = game->outcome(state),
              .hash = game->hash ? game->hash(state) : 0,
              .side = game->side_to_move ? game->side_to_move(state) : 0};
    if (v.outcome == BG_OUTCOME_ONGOING || v.outcome == BG_OUTCOME_SCORED)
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
    const char *fault = difference(before, look(c, c->state));
    return fault ? blame(c, callback, fault) : BG_OK;
}

static bg_status check_values(checker *c, view v) {
    if ((unsigned)v.outcome > BG_OUTCOME_SCORED)
        return blame(c, "outcome", "is not a bg_outcome");
    if (v.side != 0 && v.side != 1)
        return blame(c, "side_to_move", "is neither 0 nor 1");
    if (v.evaluation != as_evaluation(v.evaluation))
        return blame(c, "evaluate", "is beyond BG_MAX_EVALUATION");
    if (!c->game.hash || v.outcome != BG_OUTCOME_ONGOING)
        return BG_OK;
    view *earlier = &c->seen[bg_mix(v.hash) % SEEN_POSITIONS];
    if (earlier->moves && earlier->hash == v.hash &&
        (earlier->moves != v.moves || earlier->side != v.side))
        return blame(c, "hash", "is the same for positions with different moves or sides");
    *earlier = v;
    return BG_OK;
}

/* Sorts the list. */
static bg_status check_list(const checker *c, const char *callback, bg_move *moves, size_t count) {
    if (count > c->game.max_moves)
        return blame(c, callback, "lists more than max_moves");
    qsort(moves, count, sizeof *moves, compare_moves);
    for (size_t i = 0; i < count; i++) {
        if (moves[i] == BG_NO_MOVE)
            return blame(c, callback, "lists BG_NO_MOVE");
        if (i > 0 && moves[i] == moves[i - 1])
            return blame(c, callback, "lists a move twice");
        if (moves != c->moves && !is_listed(c, moves[i]))
            return blame(c, callback, "lists a move that is not among the moves");
    }
    return BG_OK;
}

static bg_status check_lists(checker *c) {
    const bg_game *game = &c->game;
    c->count = game->moves(c->state, c->moves);
    bg_status status = check_list(c, "moves", c->moves, c->count);
    if (status == BG_OK && game->plausible_moves)
        status =
            check_list(c, "plausible_moves", c->subset, game->plausible_moves(c->state, c->subset));
    if (status != BG_OK || !game->noisy_moves)
        return status;
    size_t staged = game->noisy_moves(c->state, c->subset);
    status = check_list(c, "noisy_moves", c->subset, staged);
    if (status != BG_OK || !game->quiet_moves)
        return status;
    staged += game->quiet_moves(c->state, c->subset + staged);
    if (staged != c->count)
        return blame(c, "quiet_moves", "and noisy_moves do not add up to the moves");
    return check_list(c, "quiet_moves", c->subset, staged);
}

/* Besides the legal moves it tries the game's earlier ones, as killers are, and arbitrary bits. */
static bg_status check_legality(checker *c) {
    for (size_t i = 0; i < c->count; i++)
        if (!c->game.is_legal(c->state, c->moves[i]))
            return blame(c, "is_legal", "refuses one of the moves");
    for (size_t i = 0; i < c->plies + 32; i++) {
        bg_move move = i < c->plies ? c->line[i] : (bg_move)bg_random(&c->random) >> (i - c->plies);
        if (!is_listed(c, move) && c->game.is_legal(c->state, move))
            return blame(c, "is_legal", "accepts a move that is not among the moves");
    }
    return BG_OK;
}

static bg_status check_order(checker *c) {
    for (size_t i = 0; i < c->count; i++)
        c->scores[i] = INT32_MAX;
    c->game.order(c->state, c->moves, c->count, c->scores);
    for (size_t i = 0; i < c->count; i++)
        if (c->scores[i] < -LARGEST_ORDER || c->scores[i] > LARGEST_ORDER)
            return blame(c, "order", "leaves a score unset or beyond a million");
    return BG_OK;
}

static bg_status check_bounds(checker *c, view v) {
    bg_bounds bounds = {-BG_SCORE_WIN, BG_SCORE_WIN};
    if (c->game.bounds)
        c->game.bounds(c->state, &bounds);
    if (bounds.lower > bounds.upper)
        return blame(c, "bounds", "puts the lower bound above the upper");
    if (!c->game.probe)
        return BG_OK;
    c->game.probe(c->state, 0, &bounds);
    if (bounds.lower > bounds.upper)
        return blame(c, "probe", "puts the lower bound above the upper");
    return check_restored(c, "probe", v);
}

static bg_status check_null_move(checker *c, view v) {
    if (v.threatened || !c->game.make_null(c->state))
        return check_restored(c, "make_null", v);
    view passed = look(c, c->state);
    c->game.undo_null(c->state);
    if ((c->game.hash && passed.hash == v.hash) || (c->game.side_to_move && passed.side == v.side))
        return blame(c, "make_null", "leaves the hash or the side to move as it was");
    return check_restored(c, "undo_null", v);
}

static bg_status check_clone(checker *c, view v) {
    void *copy = c->game.clone(c->state);
    if (!copy || (c->game.reserve && !c->game.reserve(copy, 1))) {
        if (copy)
            c->game.destroy(copy);
        return bg_fail(c->error, BG_ERROR_MEMORY, "no memory for a clone");
    }
    bool same = !difference(v, look(c, copy));
    c->game.make(copy, c->moves[0]);
    bool independent = !difference(v, look(c, c->state));
    c->game.undo(copy, c->moves[0]);
    c->game.destroy(copy);
    if (same && independent)
        return BG_OK;
    return blame(c, "clone", same ? "shares state with the original" : "differs from the original");
}

static bg_status check_position(checker *c, view v) {
    const bg_game *game = &c->game;
    c->count = 0;
    bg_status status = check_values(c, v);
    if (status != BG_OK || v.outcome != BG_OUTCOME_ONGOING)
        return status;
    status = check_lists(c);
    if (status != BG_OK || c->count == 0)
        return status;
    if (game->is_legal)
        status = check_legality(c);
    if (status == BG_OK && game->order)
        status = check_order(c);
    if (status == BG_OK)
        status = check_bounds(c, v);
    if (status == BG_OK && game->make_null)
        status = check_null_move(c, v);
    if (status == BG_OK && game->clone)
        status = check_clone(c, v);
    return status;
}

static bg_status check_game(checker *c) {
    bg_status status = BG_OK;
    for (c->plies = 0; c->plies < BG_MAX_PLY; c->plies++) {
        c->before[c->plies] = look(c, c->state);
        status = check_position(c, c->before[c->plies]);
        if (status != BG_OK || c->count == 0)
            break;
        c->line[c->plies] = c->moves[bg_random_below(&c->random, (uint32_t)c->count)];
        c->game.make(c->state, c->line[c->plies]);
    }
    for (; c->plies > 0; c->plies--) {
        c->game.undo(c->state, c->line[c->plies - 1]);
        if (status == BG_OK)
            status = check_restored(c, "undo", c->before[c->plies - 1]);
    }
    return status;
}

static bg_status check_games(const bg_game *game, void *state, const bg_game_check_options *options,
                             bg_error *error) {
    const size_t room = 2 * game->max_moves + SPARE_MOVES;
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
        for (size_t i = 0; status == BG_OK && i < (options->games ? options->games : DEFAULT_GAMES);
             i++)
            status = check_game(c);
    }
    bg_release(&options->allocator, lists);
    bg_release(&options->allocator, c);
    return status;
}

bg_status bg_game_check(const bg_game *game, void *state, const bg_game_check_options *options,
                        bg_error *error) {
    bg_game known_game;
    bg_pruning pruning;
    bg_game_check_options known;
    bg_status status = bg_read_game(game, &known_game, &pruning, error);
    if (status == BG_OK)
        status = bg_sized_read(&known, sizeof known, options, error);
    if (status != BG_OK)
        return status;
    if (!state || !bg_allocator_is_valid(&known.allocator))
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    return check_games(&known_game, state, &known, error);
}
