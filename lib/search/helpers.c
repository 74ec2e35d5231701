#include "search/helpers.h"

#include "base/error.h"
#include "search/monte_carlo/monte_carlo.h"
#include "search/negamax/negamax.h"
#include "search/options.h"

#include <string.h>

/* A shorter search would lose more by waking its helpers than they could give it. */
static const double seconds_alone = 0.0001;

void bg_prepare_worker(worker *w, void *state) {
    const bg_searcher *s = w->searcher;
    const bg_search_options *options = &s->options;
    w->state = state;
    w->mode = options->mode;
    w->game.bounds = w->mode == BG_SEARCH_EXACT ? NULL : s->game.bounds;
    w->game.probe = bg_may_probe(options) ? s->game.probe : NULL;
    w->evaluator.network = s->active_network;
    w->game.feature_changes = s->active_network ? s->game.feature_changes : NULL;
    w->game.move_features = uses_policy(&s->game, s->active_network) ? s->game.move_features : NULL;
    w->reach = w->root_depth = 0;
    w->stopped = false;
    w->nodes = 0;
    atomic_store(&w->reported_nodes, 0);
    w->next_poll = w->poll_interval = 1;
    w->node_limit = options->nodes ? options->nodes : UINT64_MAX;
    w->last_poll = s->budget.began;
    w->root_move_count = 0;
    bg_prepare_negamax(w);
    bg_prepare_sampler(w);
}

/* Negamax's threads share their work only through the table, which a first depth hardly reads. */
size_t bg_threads_wanted(const bg_searcher *s) {
    const bool can_share = s->options.mode == BG_SEARCH_MONTE_CARLO ||
                           (s->options.mode != BG_SEARCH_SOLVE && s->game.hash);
    return can_share && !s->options.level && s->options.depth != 1 ? s->threads : 1;
}

static bool copy_root(const worker *leader, worker *w) {
    void *state = w->game.clone(leader->state);
    if (!state)
        return false;
    if (!reserve_plies(&w->game, state)) {
        w->game.destroy(state);
        return false;
    }
    bg_prepare_worker(w, state);
    w->root_move_count = leader->root_move_count;
    memcpy(w->root_moves, leader->root_moves, w->root_move_count * sizeof(root_move));
    return true;
}

static void help(void *helper) {
    worker *w = helper;
    w->stopped = false;
    if (w->mode == BG_SEARCH_MONTE_CARLO)
        bg_help_sample(w);
    else
        bg_deepen(w);
    w->reported_nodes = w->nodes;
}

bg_status bg_hire_helpers(bg_searcher *s, bg_error *error) {
    for (; s->active_threads < bg_threads_wanted(s); s->active_threads++) {
        worker *w = s->workers[s->active_threads];
        if (!bg_standby_engage(&w->standby))
            return bg_fail(error, BG_ERROR_THREAD, "only %zu of %zu threads started",
                           s->active_threads, s->threads);
        if (!copy_root(s->workers[0], w))
            return bg_fail(error, BG_ERROR_MEMORY, "no memory for a thread's copy of the position");
    }
    return BG_OK;
}

void bg_start_helpers(bg_searcher *s) {
    if (s->workers[0]->last_poll - s->budget.began < seconds_alone)
        return;
    while (s->running_threads < s->active_threads) {
        worker *w = s->workers[s->running_threads++];
        s->helpers_stop = false;
        bg_standby_offer(&w->standby, help, w);
    }
}

void bg_pause_helpers(bg_searcher *s) {
    s->helpers_stop = true;
    while (s->running_threads > 1)
        bg_standby_recall(&s->workers[--s->running_threads]->standby);
}

void bg_release_helpers(bg_searcher *s) {
    bg_pause_helpers(s);
    for (size_t i = 1; i < s->active_threads; i++)
        s->game.destroy(s->workers[i]->state);
}
