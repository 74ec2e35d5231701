/* One search from start to end: the root's moves, the mode and the result. */
#include "base/error.h"
#include "base/sized.h"
#include "search/budget.h"
#include "search/helpers.h"
#include "search/monte_carlo/monte_carlo.h"
#include "search/move_set.h"
#include "search/negamax/negamax.h"
#include "search/options.h"
#include "search/root.h"
#include "search/state.h"
#include "search/strength.h"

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

static void describe_finished_game(worker *w) {
    bg_searcher *s = w->searcher;
    int score = final_score(w, 0);
    if (score == NO_SCORE)
        score = score_without_moves(0, is_threatened(w));
    s->lines[0] = (line){.score = score, .bounds = {score, score}};
    s->line_count = 0;
    s->summary.finished = true;
    s->summary.draw_chance = score == 0;
}

/* Returns whether the search finished. */
static bool run_mode(worker *w) {
    if (w->mode == BG_SEARCH_MONTE_CARLO)
        return bg_sample(w);
    bg_forget_tree(&w->searcher->tree);
    return w->mode == BG_SEARCH_SOLVE ? bg_solve(w) : bg_deepen(w);
}

static void find_lines(worker *w) {
    bg_searcher *s = w->searcher;
    int evaluation = root_frame(w)->evaluation;
    s->lines[0] = (line){.score = evaluation == NO_SCORE ? 0 : evaluation,
                         .bounds = widest_bounds(),
                         .length = 1,
                         .moves = {w->root_moves[0].move}};
    s->line_count = 1;
    s->summary.finished = false;
    s->summary.finished = run_mode(w);
    if (!s->options.root_move_count)
        bg_remember_root_move(w, s->lines[0].moves[0]);
}

bg_status bg_search(bg_searcher *searcher, void *state, const bg_search_options *options,
                    bg_search_result *result, bg_error *error) {
    if (!searcher || !state)
        return bg_fail(error, BG_ERROR_ARGUMENT, "the searcher or the state is NULL");
    if (!bg_sized_is_valid(result))
        return bg_fail(error, BG_ERROR_ARGUMENT, "the result's size is not set: use BG_INIT");
    bg_status status = bg_read_search_options(options, &searcher->options, error);
    if (status != BG_OK)
        return status;
    searcher->budget = bg_plan_budget(&searcher->options, &searcher->parameters);
    status = check_root(searcher, state, error);
    if (status != BG_OK)
        return status;
    if (!reserve_plies(&searcher->game, state))
        return bg_fail(error, BG_ERROR_MEMORY, "no memory for the moves of the search");

    bg_limit_strength(searcher, state);
    bg_choose_evaluation(searcher, state);
    bg_weigh_draws(searcher, state);
    worker *w = searcher->workers[0];
    searcher->active_threads = searcher->running_threads = 1;
    searcher->searches++;
    searcher->summary.size = result->size;
    bg_table_advance_age(&searcher->table);
    bg_prepare_worker(w, state);
    if (is_playable(&searcher->game, state))
        bg_list_root_moves(w);
    if (w->root_move_count == 0)
        describe_finished_game(w);
    else if ((status = bg_hire_helpers(searcher, error)) == BG_OK)
        find_lines(w);
    bg_release_helpers(searcher);
    if (status == BG_OK) {
        bg_summarise(searcher);
        bg_describe_line(searcher, 0, result);
    }
    return status;
}
