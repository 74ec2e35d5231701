#include "search/budget.h"

#include "base/math.h"
#include "search/helpers.h"

enum {
    LONGEST_POLL_INTERVAL = 128,
    LONGEST_PLAYOUT_INTERVAL = 2048 /* the plies of a playout cost far less than nodes */
};

/* Polls aim to be this far apart, however slow or fast the game's callbacks are. */
static const double poll_seconds = 0.0002;

/* A move from the first depth is far better than one from none, and nearly always this quick. */
static const double first_depth_grace = 0.001;

static const double host_poll_seconds = 0.001;

budget bg_plan_budget(const bg_search_options *options, const parameters *p) {
    const double instant = 1e-6, overhead = (double)options->overhead_ms / 1000;
    budget b = {.began = bg_seconds(), .pondering = options->ponder_hit != NULL};
    b.clock_began = b.began;
    b.next_host_poll = b.began + host_poll_seconds;
    if (p->node_target < 100)
        b.node_target = options->nodes / 100 * (uint64_t)p->node_target;
    if (options->milliseconds)
        b.deadline = bg_fmax((double)options->milliseconds / 1000 - overhead, instant);
    if (options->clock_ms) {
        double usable = bg_fmax((double)options->clock_ms / 1000 - overhead, instant);
        double income = (double)options->increment_ms / 1000 - overhead;
        int moves =
            options->moves_to_go ? bg_min(options->moves_to_go, p->clock_moves) : p->clock_moves;
        double share = bg_fmax(usable + income * (moves - 1), usable / 4) / moves;
        double most = bg_fmin(share * p->clock_limit / 100, (moves == 1 ? 0.85 : 0.6) * usable);
        b.deadline = b.deadline > 0 ? bg_fmin(b.deadline, most) : most;
        b.target = bg_fmin(share * p->clock_target / 100, b.deadline);
    }
    return b;
}

uint64_t bg_total_nodes(const bg_searcher *searcher) {
    uint64_t total = searcher->workers[0]->nodes;
    for (size_t i = 1; i < searcher->active_threads; i++)
        total += load_word(&searcher->workers[i]->reported_nodes);
    return total;
}

static bool host_says_stop(bg_searcher *s, double now) {
    if (!s->options.poll || now < s->budget.next_host_poll)
        return false;
    s->budget.next_host_poll = now + host_poll_seconds;
    return s->options.poll(s->options.context);
}

static bool limit_is_reached(const worker *w, double now) {
    bg_searcher *s = w->searcher;
    budget *b = &s->budget;
    if (b->pondering && bg_signal_is_raised(s->options.ponder_hit)) {
        b->pondering = false;
        b->clock_began = now;
    }
    if (bg_total_nodes(s) >= w->node_limit)
        return true;
    if (w->root_depth <= 1 && now - b->began < first_depth_grace)
        return false;
    return bg_signal_is_raised(s->options.stop) || host_says_stop(s, now) ||
           (!b->pondering && b->deadline > 0 && now - b->clock_began >= b->deadline);
}

void bg_poll(worker *w) {
    double now = bg_seconds(), gap = now - w->last_poll;
    w->last_poll = now;
    const uint64_t longest =
        w->mode == BG_SEARCH_MONTE_CARLO ? LONGEST_PLAYOUT_INTERVAL : LONGEST_POLL_INTERVAL;
    if (gap > poll_seconds)
        w->poll_interval = 1 + (uint64_t)((double)w->poll_interval * poll_seconds / gap / 2);
    else if (w->poll_interval < longest)
        w->poll_interval += 1 + w->poll_interval / 4;
    w->next_poll = w->nodes + w->poll_interval;
    if (w->next_poll > w->node_limit)
        w->next_poll = w->node_limit;

    atomic_store_explicit(&w->reported_nodes, w->nodes, memory_order_relaxed);
    bg_searcher *s = w->searcher;
    w->stopped |= is_main(w) ? limit_is_reached(w, now) : atomic_load(&s->helpers_stop);
    if (is_main(w) && w->stopped)
        s->helpers_stop = true;
    else if (is_main(w) && w->mode != BG_SEARCH_MONTE_CARLO) /* a tree must choose its moment */
        bg_start_helpers(s);
}

bool bg_has_thought_enough(const bg_searcher *searcher, confidence c) {
    const budget *b = &searcher->budget;
    const parameters *p = &searcher->parameters;
    if (b->node_target && bg_total_nodes(searcher) >= b->node_target)
        return true;
    if (b->pondering || b->target <= 0)
        return false;
    double for_stability = 1.3 - bg_min(c.stable_depths, 8) * p->clock_stability / 100.0;
    double for_rivals = 2.0 - c.node_share * p->clock_rivals / 100;
    double for_trouble = 1 + bg_fclamp(c.score_fall, -0.1, p->clock_trouble / 100.0);
    return c.has_no_choice ||
           bg_seconds() - b->clock_began >= b->target * for_stability * for_rivals * for_trouble;
}
