/* Perft for any game. */
#include "base/error.h"
#include "base/memory.h"
#include "base/sized.h"
#include "search/vtable.h"

enum {
    LISTS_A_POLL = 16 /* besides those of the last ply */
};

typedef struct counter {
    bg_game game;
    bg_game_perft_options options;
    void *state;
    int depth;
    bg_status status;
    size_t lists;
    double next_poll;
} counter;

static bool is_stopped(counter *c) {
    if (bg_signal_is_raised(c->options.stop))
        return true;
    if (!c->options.poll || c->lists++ % LISTS_A_POLL || bg_seconds() < c->next_poll)
        return false;
    c->next_poll = bg_seconds() + 0.001;
    return c->options.poll(c->options.context);
}

/* `moves` has room for a list at each ply that is left. */
static uint64_t count_lines(counter *c, bg_move *moves, int depth) {
    if (depth == 0)
        return 1;
    const size_t count = is_playable(&c->game, c->state) ? c->game.moves(c->state, moves) : 0;
    const bool divides = depth == c->depth && c->options.divide;
    if (count > c->game.max_moves)
        c->status = BG_ERROR_GAME;
    else if (depth == 1 && !divides)
        return count;
    else if (is_stopped(c))
        c->status = BG_STOPPED;
    uint64_t total = 0;
    for (size_t i = 0; i < count && c->status == BG_OK; i++) {
        c->game.make(c->state, moves[i]);
        const uint64_t lines = count_lines(c, moves + count, depth - 1);
        c->game.undo(c->state, moves[i]);
        if (divides && c->status == BG_OK)
            c->options.divide(moves[i], lines, c->options.context);
        total += lines;
    }
    return total;
}

bg_status bg_game_perft(const bg_game *game, void *state, int depth,
                        const bg_game_perft_options *options, uint64_t *count, bg_error *error) {
    counter c = {.state = state, .depth = depth};
    parameters unused;
    bg_status status = bg_read_game(game, &c.game, &unused, error);
    if (status == BG_OK)
        status = bg_sized_read(&c.options, sizeof c.options, options, error);
    if (status != BG_OK)
        return status;
    if (!state || !count || depth < 0 || !bg_allocator_is_valid(&c.options.allocator))
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    if (depth > BG_MAX_PLY)
        return bg_fail(error, BG_ERROR_LIMIT, "the depth is above %d", BG_MAX_PLY);

    /* The spare list catches most overruns of `max_moves`, which can then be reported. */
    const size_t room = ((size_t)depth + 1) * c.game.max_moves;
    bg_move *lists = bg_allocate(&c.options.allocator, room, sizeof *lists);
    if (!lists || !reserve_plies(&c.game, state))
        c.status = BG_ERROR_MEMORY;
    const uint64_t total = c.status == BG_OK ? count_lines(&c, lists, depth) : 0;
    bg_release(&c.options.allocator, lists);
    if (c.status == BG_ERROR_GAME)
        return bg_fail(error, BG_ERROR_GAME, "moves: a list is longer than max_moves");
    if (c.status != BG_OK)
        return bg_fail_plainly(error, c.status);
    *count = total;
    return BG_OK;
}
