/* One search from start to end: the root's moves, the threads and the result. */
#include "base/error.h"
#include "base/moves.h"
#include "base/sized.h"
#include "search/node.h"
#include "search/options.h"
#include "search/root.h"

static void prepare_worker(worker *w, void *state) {
    const bg_searcher *s = w->searcher;
    const bg_search_options *options = &s->options;
    w->state = state;
    w->table = s->table;
    w->mode = options->mode;
    w->techniques = bg_usable_techniques(s, options);
    w->quiescence_plies = options->quiescence_plies;
    w->game.bounds = w->mode == BG_SEARCH_EXACT ? NULL : s->game.bounds;
    w->game.probe = bg_may_probe(options) ? s->game.probe : NULL;
    w->salt =
        bg_mix((uint64_t)w->mode | (uint64_t)w->quiescence_plies << 8 |
               (uint64_t)options->level << 16 | (uint64_t)uses(w, BG_TECHNIQUE_QUIESCENCE) << 24);
    w->reach = w->root_depth = 0;
    w->stopped = w->hit_longest_line = false;
    w->nodes = 0;
    atomic_store(&w->reported_nodes, 0);
    w->next_poll = w->poll_interval = 1;
    w->node_limit = options->nodes ? options->nodes : UINT64_MAX;
    w->last_poll = s->budget.began;

    for (frame *f = w->frames; f < w->frames + BG_COUNT(w->frames); f++) {
        note_move(w, f, BG_NO_MOVE);
        forget_killers(f);
        f->evaluation = NO_SCORE;
    }
    frame *root = root_frame(w);
    arrive(w, root, 0);
    if (!is_threatened(w))
        root->evaluation = corrected(w, root, evaluate(w));
}

static bg_status check_root(const bg_searcher *s, void *state, bg_error *error) {
    bg_move *moves = s->workers[0]->move_lists;
    bg_outcome outcome = s->game.outcome(state);
    bool playable = outcome == BG_OUTCOME_ONGOING || outcome == BG_OUTCOME_DRAW;
    size_t count = playable ? s->game.moves(state, moves) : 0;
    if (count > s->game.max_moves)
        return bg_fail(error, BG_ERROR_GAME, "moves: %zu are more than max_moves", count);
    for (size_t i = 0; i < s->options.root_move_count; i++)
        if (!bg_has_move(moves, count, s->options.root_moves[i]))
            return bg_fail(error, BG_ERROR_ILLEGAL_MOVE,
                           "root move %zu is not among the game's moves", i);
    return BG_OK;
}

/* In the picker's order, so that even a search with no time plays something sensible. */
static void list_root_moves(worker *w) {
    const bg_search_options *options = &w->searcher->options;
    frame *f = root_frame(w);
    w->root_move_count = 0;
    bg_outcome outcome = w->game.outcome(w->state);
    if (outcome != BG_OUTCOME_ONGOING && outcome != BG_OUTCOME_DRAW)
        return;

    node n = open_node(w, f, -INFINITE_SCORE, INFINITE_SCORE, 0);
    read_table(w, &n);
    picker p = picker_for(&n.known);
    /* A move that the caller names is searched even if the game thinks it implausible. */
    bool needs_all = options->root_move_count || options->lines > 1;
    bg_list_all(w, f, &p, keeps_to_plausible_moves(w) && !needs_all);

    uint64_t random = bg_mix(options->seed) ^ f->key ^ (uint64_t)f->evaluation;
    for (pick next; (next = bg_next_move(w, f, &p)).move != BG_NO_MOVE;) {
        if (options->root_move_count &&
            !bg_has_move(options->root_moves, options->root_move_count, next.move))
            continue;
        uint64_t own_random = random ^ bg_mix(next.move);
        int bias = (int)bg_random_below(&own_random, (uint32_t)options->variety + 1);
        w->root_moves[w->root_move_count++] = (root_move){next.move, next.noisy, bias, 0};
    }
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
    int score = final_score(w, root_frame(w));
    s->lines[0] = (line){
        .score = score != NO_SCORE ? score : score_without_moves(root_frame(w), is_threatened(w))};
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
                         .length = 1,
                         .moves = {w->root_moves[0].move}};
    s->line_count = 1;
    s->summary.finished = false;
    s->summary.finished = w->mode == BG_SEARCH_SOLVE ? bg_solve(w) : bg_deepen(w);
    stop_helpers(s);

    /* The next search of this position then starts with the same move. */
    if (uses(w, BG_TECHNIQUE_TABLE) && !s->options.root_move_count) {
        record root = empty_record();
        root.move = s->lines[0].moves[0];
        table_write(&w->table, root_frame(w)->key, 0, root);
    }
    return BG_OK;
}

bg_status bg_search(bg_searcher *searcher, void *state, const bg_search_options *options,
                    bg_search_result *result, bg_error *error) {
    if (!searcher || !state)
        return bg_fail(error, BG_ERROR_ARGUMENT, "the searcher or the state is NULL");
    if (!bg_sized_is_valid(result))
        return bg_fail(error, BG_ERROR_ARGUMENT, "the result's size is not set: use BG_INIT");
    bg_status status = bg_read_search_options(searcher, options, &searcher->options, error);
    if (status == BG_OK)
        status = check_root(searcher, state, error);
    if (status != BG_OK)
        return status;
    searcher->budget = bg_plan_budget(&searcher->options);
    if (!reserve(&searcher->game, state))
        return bg_fail(error, BG_ERROR_MEMORY, "no memory for the moves of the search");

    worker *w = searcher->workers[0];
    searcher->active_threads = 1;
    bg_table_advance_age(&searcher->table);
    prepare_worker(w, state);
    list_root_moves(w);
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
