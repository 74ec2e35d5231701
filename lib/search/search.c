/* One search from start to end: the root's moves, the threads and the result. */
#include "base/error.h"
#include "base/sized.h"
#include "search/budget.h"
#include "search/move_set.h"
#include "search/negamax/negamax.h"
#include "search/options.h"
#include "search/root.h"
#include "search/state.h"

static void prepare_worker(worker *w, void *state) {
    const bg_searcher *s = w->searcher;
    const bg_search_options *options = &s->options;
    w->state = state;
    w->mode = options->mode;
    w->game.bounds = w->mode == BG_SEARCH_EXACT ? NULL : s->game.bounds;
    w->game.probe = bg_may_probe(options) ? s->game.probe : NULL;
    w->reach = 0;
    w->stopped = false;
    w->nodes = 0;
    atomic_store(&w->reported_nodes, 0);
    w->next_poll = w->poll_interval = 1;
    w->node_limit = options->nodes ? options->nodes : UINT64_MAX;
    w->last_poll = s->budget.began;
    w->root_move_count = 0;
    bg_prepare_negamax(w);
}

/* A draw may need a claim, so its moves are searched too. */
static bool is_playable(const bg_game *game, const void *state) {
    bg_outcome outcome = game->outcome(state);
    return outcome == BG_OUTCOME_ONGOING || outcome == BG_OUTCOME_DRAW;
}

static bg_status check_root(const bg_searcher *s, const void *state, bg_error *error) {
    const bg_search_options *options = &s->options;
    bool needs_evaluation =
        options->mode == BG_SEARCH_SELECTIVE || options->mode == BG_SEARCH_EXACT;
    if (needs_evaluation && !s->game.evaluate && !s->network)
        return bg_fail(error, BG_ERROR_GAME,
                       "evaluate: the callback is missing, and this mode needs it or a network");
    const worker *w = s->workers[0];
    size_t count = is_playable(&s->game, state) ? s->game.moves(state, w->move_lists) : 0;
    if (count > s->game.max_moves)
        return bg_fail(error, BG_ERROR_GAME, "moves: %zu are more than max_moves", count);
    if (!options->root_move_count)
        return BG_OK;
    move_set legal = set_of(w->set_room, count, w->move_lists, count);
    for (size_t i = 0; i < options->root_move_count; i++)
        if (!is_in_set(legal, options->root_moves[i]))
            return bg_fail(error, BG_ERROR_ILLEGAL_MOVE,
                           "root move %zu is not among the game's moves", i);
    return BG_OK;
}

static void run_helper(void *helper) {
    bg_deepen(helper);
}

static void stop_helpers(bg_searcher *s) {
    s->helpers_stop = true;
    for (size_t i = 1; i < s->active_threads; i++) {
        worker *w = s->workers[i];
        bg_thread_join(&w->thread);
        s->game.destroy(w->state);
        w->reported_nodes = w->nodes;
    }
}

static bool reserve(const bg_game *game, void *state) {
    return !game->reserve || game->reserve(state, BG_MAX_PLY);
}

static bg_status start_helper(bg_searcher *s, worker *w, bg_error *error) {
    const worker *leader = s->workers[0];
    void *state = s->game.clone(leader->state);
    bg_status status = BG_OK;
    if (!state || !reserve(&s->game, state)) {
        status = bg_fail(error, BG_ERROR_MEMORY, "no memory for a thread's copy of the position");
    } else {
        prepare_worker(w, state);
        w->root_move_count = leader->root_move_count;
        memcpy(w->root_moves, leader->root_moves, w->root_move_count * sizeof(root_move));
        if (!bg_thread_start(&w->thread, run_helper, w))
            status = bg_fail(error, BG_ERROR_THREAD, "only %zu of %zu threads started",
                             s->active_threads, s->threads);
    }
    if (status != BG_OK && state)
        s->game.destroy(state);
    return status;
}

static bg_status start_helpers(bg_searcher *s, bg_error *error) {
    bool wanted = s->options.mode != BG_SEARCH_SOLVE && !s->options.level;
    s->helpers_stop = false;
    for (; wanted && s->active_threads < s->threads; s->active_threads++) {
        bg_status status = start_helper(s, s->workers[s->active_threads], error);
        if (status != BG_OK) {
            stop_helpers(s);
            return status;
        }
    }
    return BG_OK;
}

static void describe_finished_game(worker *w) {
    bg_searcher *s = w->searcher;
    int score = final_score(w, 0);
    if (score == NO_SCORE)
        score = score_without_moves(0, is_threatened(w));
    s->lines[0] = (line){.score = score, .bounds = {score, score}};
    s->line_count = 0;
    s->summary.finished = true;
}

static bg_status find_lines(worker *w, bg_error *error) {
    bg_searcher *s = w->searcher;
    bg_status status = start_helpers(s, error);
    if (status != BG_OK)
        return status;
    int evaluation = root_frame(w)->evaluation;
    s->lines[0] = (line){.score = evaluation == NO_SCORE ? 0 : evaluation,
                         .bounds = widest_bounds(),
                         .length = 1,
                         .moves = {w->root_moves[0].move}};
    s->line_count = 1;
    s->summary.finished = false;
    s->summary.finished = w->mode == BG_SEARCH_SOLVE ? bg_solve(w) : bg_deepen(w);
    stop_helpers(s);
    if (!s->options.root_move_count)
        bg_remember_root_move(w, s->lines[0].moves[0]);
    return BG_OK;
}

bg_status bg_search(bg_searcher *searcher, void *state, const bg_search_options *options,
                    bg_search_result *result, bg_error *error) {
    if (!searcher || !state)
        return bg_fail(error, BG_ERROR_ARGUMENT, "the searcher or the state is NULL");
    if (!bg_sized_is_valid(result))
        return bg_fail(error, BG_ERROR_ARGUMENT, "the result's size is not set: use BG_INIT");
    bg_status status = bg_read_search_options(searcher, options, &searcher->options, error);
    if (status != BG_OK)
        return status;
    searcher->budget = bg_plan_budget(&searcher->options, &searcher->parameters);
    status = check_root(searcher, state, error);
    if (status != BG_OK)
        return status;
    if (!reserve(&searcher->game, state))
        return bg_fail(error, BG_ERROR_MEMORY, "no memory for the moves of the search");

    worker *w = searcher->workers[0];
    searcher->active_threads = 1;
    searcher->searches++;
    searcher->summary.size = result->size;
    bg_table_advance_age(&searcher->table);
    prepare_worker(w, state);
    if (is_playable(&searcher->game, state))
        bg_list_root_moves(w);
    if (w->root_move_count == 0)
        describe_finished_game(w);
    else
        status = find_lines(w, error);
    if (status == BG_OK) {
        bg_summarise(searcher);
        bg_describe_line(searcher, 0, result);
    }
    return status;
}
