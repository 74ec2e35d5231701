/* One Monte Carlo search: its depths, its end and its threads. */
#include "search/monte_carlo/monte_carlo.h"

#include "base/random.h"
#include "search/helpers.h"
#include "search/monte_carlo/parts.h"
#include "search/root.h"

enum {
    PLAYOUTS_AT_DEPTH_0 = 16, /* each depth doubles them */
    LAST_DEPTH = 59,
    LARGEST_BATCH = 256,
    MOST_VISITS = INT32_MAX,
    LEAST_POLISH = 2000 /* playouts that look for a quicker win */
};

void bg_prepare_sampler(worker *w) {
    const bg_searcher *s = w->searcher;
    w->sampler.random = bg_mix(s->options.seed) ^ bg_mix(s->searches * BG_MAX_THREADS + w->index);
    w->sampler.line[0].side = side_to_move(w, 0);
    w->sampler.until_poll = 1;
    /* Larger batches keep threads in subtrees of their own, and so out of each other's caches. */
    const int batch_visits = w->parameters.batch_visits / (bg_threads_wanted(s) > 1 ? 4 : 1);
    w->sampler.batch_visits = (uint32_t)bg_max(batch_visits, 1);
}

/* The questions that a search answers in turn. */
typedef enum question {
    WHO_WINS,
    BY_WHAT_MARGIN,
    HOW_SOON,
    NOTHING_LEFT
} question;

/* Spends up to `most` playouts on the first question that is open. */
static void sample_root(worker *w, question *open, uint64_t most) {
    static const int betas[] = {1, BG_MAX_EVALUATION + 1, INFINITE_SCORE};
    tree *t = &w->searcher->tree;
    const window wanted = {bg_max(bg_score_to_beat(w), -betas[*open]), betas[*open]};
    tally found = {0};
    if (wanted.alpha < wanted.beta)
        found = bg_descend(w, w->sampler.line, t->root, PEEK(t->visits), wanted,
                           most < LARGEST_BATCH ? (uint32_t)most : LARGEST_BATCH);
    ADD(t->visits, found.playouts);
    if (found.playouts == 0 && !w->stopped)
        ++*open;
}

void bg_help_sample(worker *w) {
    const tree *t = &w->searcher->tree;
    for (question open = WHO_WINS; open != NOTHING_LEFT && !w->stopped && !PEEK(t->is_full);)
        sample_root(w, &open, LARGEST_BATCH);
}

/* A full tree drops its least visited families, and grows more slowly from then on. */
static void tend(worker *w) {
    tree *t = &w->searcher->tree;
    if (!PEEK(t->is_full) && PEEK(t->visits) < MOST_VISITS)
        return;
    bg_pause_helpers(w->searcher);
    if (PEEK(t->visits) >= MOST_VISITS)
        bg_compact(w, HALVING_VISITS);
    else
        do {
            t->visits_to_grow =
                t->visits_to_grow < MOST_VISITS ? 2 * t->visits_to_grow : UINT32_MAX;
            bg_compact(w, KEEPING_ALL);
        } while (PEEK(t->used) > t->capacity / 4 * 3);
}

/* How far the main thread has come. */
typedef struct course {
    question open;
    uint64_t polish_end; /* in playouts; 0 until the result is proven */
} course;

/* The first win that is proven may not be the quickest, so the search looks on for a while: for a
 * quarter more playouts or, if the caller wants a quicker mate, without end. */
static bool is_answered(const worker *w, course *c, uint64_t playouts) {
    const bg_searcher *s = w->searcher;
    const int mate = s->options.mate ? mate_plies(bg_best_bounds(s->tree.root).lower) : 0;
    if (mate > 0)
        return mate <= s->options.mate || c->open == NOTHING_LEFT;
    if (c->open == HOW_SOON && !c->polish_end)
        c->polish_end = playouts + playouts / 4 + LEAST_POLISH;
    return c->open == NOTHING_LEFT || (c->open == HOW_SOON && playouts >= c->polish_end);
}

/* Returns whether the depth was completed, or the search answered. */
static bool sample_depth(worker *w, course *c) {
    bg_searcher *s = w->searcher;
    const uint64_t goal = (uint64_t)PLAYOUTS_AT_DEPTH_0 << w->root_depth;
    const uint64_t limit = goal < w->node_limit ? goal : w->node_limit;
    uint64_t done;
    while (!is_answered(w, c, done = bg_total_nodes(s))) {
        if (w->stopped || done >= limit)
            return done >= goal;
        tend(w);
        bg_start_helpers(s);
        sample_root(w, &c->open, limit - done);
    }
    c->open = NOTHING_LEFT;
    return true;
}

bool bg_sample(worker *w) {
    bg_searcher *s = w->searcher;
    const int last_depth = bg_min(depth_limit(w), LAST_DEPTH);
    const line *best = &s->lines[0];
    confidence sure = {.has_no_choice = w->root_move_count == 1};
    course c = {WHO_WINS, 0};
    bg_plant(w);
    for (w->root_depth = 1; sample_depth(w, &c); w->root_depth++) {
        const bg_move last_move = best->moves[0];
        const int last_score = best->score;
        const bool is_last = c.open == NOTHING_LEFT || w->root_depth == last_depth;
        if (is_last)
            bg_pause_helpers(s);
        bg_collect_lines(w, w->root_depth);
        bg_report_lines(s);
        if (is_last)
            return true;
        sure.stable_depths = best->moves[0] == last_move ? sure.stable_depths + 1 : 0;
        sure.node_share = (double)best->visits / (PEEK(s->tree.visits) + 1.0);
        sure.score_fall = (double)(last_score - best->score) / w->parameters.unit;
        bg_poll(w);
        w->stopped |= bg_has_thought_enough(s, sure);
    }
    bg_pause_helpers(s);
    bg_collect_lines(w, w->root_depth - 1);
    return c.open == HOW_SOON;
}
