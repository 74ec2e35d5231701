/* Ranking the root's moves, and tracing their lines. */
#include "base/math.h"
#include "search/monte_carlo/parts.h"
#include "search/root.h"

#include <assert.h>

static double share_for(int score) {
    return (double)points_for(score) / WON;
}

static double mean_of(const tree_node *n) {
    const uint32_t visits = PEEK(n->visits);
    return visits ? (double)PEEK(n->points) / WON / visits : 0.5;
}

/* The share of the point that a move's playouts have won, as far as its bounds allow. */
static double chance_of(const tree_node *n) {
    const bg_bounds b = bounds_of(n);
    return bg_fclamp(mean_of(n), share_for(b.lower), share_for(b.upper));
}

/* Proven wins come first and proven losses last. Between them, a chance counts for less the fewer
 * playouts it rests on. */
static double merit_of(const tree_node *n) {
    const bg_bounds b = bounds_of(n);
    const uint32_t visits = PEEK(n->visits);
    const double tie_break = 1e-9 * (b.lower + b.upper);
    if (b.lower > 0 || b.upper < 0)
        return (b.lower > 0 ? 1 + b.lower : b.upper - 1) + tie_break;
    const double doubted = visits ? chance_of(n) - 1 / (double)rough_sqrt((float)visits + 1) : -1;
    return b.lower < 0 ? doubted : bg_fmax(doubted, 0.5) + tie_break;
}

/* Only a proof gives a certain result, so the odds get half a playout on either side. */
static int score_for(const worker *w, const tree_node *n, double chance) {
    const bg_bounds b = bounds_of(n);
    if (is_decided(b))
        return proven_score(b);
    const double margin = 0.5 / (PEEK(n->visits) + 1.0);
    const double score = bg_logit(bg_fclamp(chance, margin, 1 - margin)) * score_scale(w->searcher);
    return bg_clamp(bg_round(bg_fclamp(score, -LARGEST_ESTIMATE, LARGEST_ESTIMATE)), b.lower,
                    b.upper);
}

/* The best few of a family's moves. Of equals, the first stays ahead. */
typedef struct ranking {
    size_t count, room;
    const tree_node *nodes[BG_MAX_LINES];
    double merits[BG_MAX_LINES];
} ranking;

static void start_ranking(ranking *r, size_t room) {
    assert(room > 0 && room <= BG_MAX_LINES);
    r->count = 0;
    r->room = room;
}

static void enter(ranking *r, const tree_node *n, double merit) {
    if (r->count == r->room && merit <= r->merits[r->room - 1])
        return;
    size_t rank = r->count < r->room ? r->count++ : r->room - 1;
    for (; rank > 0 && r->merits[rank - 1] < merit; rank--) {
        r->nodes[rank] = r->nodes[rank - 1];
        r->merits[rank] = r->merits[rank - 1];
    }
    r->nodes[rank] = n;
    r->merits[rank] = merit;
}

int bg_score_to_beat(const worker *w) {
    const family *root = w->searcher->tree.root;
    ranking r;
    start_ranking(&r, lines_wanted(w->searcher->workers[0]));
    for (const tree_node *n = root->nodes; n < root->nodes + root->count; n++)
        enter(&r, n, bounds_of(n).lower);
    return r.count ? (int)r.merits[r.count - 1] : -BG_SCORE_WIN;
}

static const tree_node *best_of(const family *f) {
    const tree_node *best = f->nodes;
    double best_merit = merit_of(best);
    for (const tree_node *n = best + 1; n < f->nodes + f->count; n++) {
        const double merit = merit_of(n);
        if (merit > best_merit) {
            best = n;
            best_merit = merit;
        }
    }
    return best;
}

static const tree_node *best_reply(const tree *t, const tree_node *n) {
    const family *f = children_of(t, n);
    const tree_node *reply = f ? best_of(f) : NULL;
    return reply && PEEK(reply->visits) ? reply : NULL;
}

static void trace_line(const worker *w, const tree_node *n, int depth, line *result) {
    const bg_bounds b = bounds_of(n);
    result->chance = chance_of(n);
    result->score = score_for(w, n, result->chance);
    result->bounds = (bg_bounds){bg_min(b.lower, result->score), bg_max(b.upper, result->score)};
    result->depth = depth;
    result->is_sampled = true;
    result->visits = PEEK(n->visits);
    result->length = 0;
    for (; n && result->length < BG_MAX_PLY; n = best_reply(&w->searcher->tree, n))
        result->moves[result->length++] = n->move;
}

/* The move that a level or variety prefers. A bias never hides or invents a proven result. */
static const tree_node *biased_choice(const worker *w, const family *root) {
    const tree_node *choice = best_of(root);
    if (bounds_of(choice).lower > 0)
        return choice;
    const int best_score = score_for(w, choice, chance_of(choice));
    int highest = best_score + w->root_moves[choice - root->nodes].bias;
    for (uint32_t i = 0; i < root->count; i++) {
        const tree_node *n = &root->nodes[i];
        if (!PEEK(n->visits) || bounds_of(n).upper < 0)
            continue;
        const int biased = bg_min(score_for(w, n, merit_of(n)), best_score) + w->root_moves[i].bias;
        if (biased > highest) {
            choice = n;
            highest = biased;
        }
    }
    return choice;
}

void bg_collect_lines(worker *w, int depth) {
    bg_searcher *s = w->searcher;
    const family *root = s->tree.root;
    const tree_node *choice = s->options.variety ? biased_choice(w, root) : NULL;
    ranking r;
    start_ranking(&r, lines_wanted(w));
    for (const tree_node *n = root->nodes; n < root->nodes + root->count; n++)
        enter(&r, n, n == choice ? INFINITE_SCORE + 1 : merit_of(n));
    for (size_t rank = 0; rank < r.count; rank++)
        trace_line(w, r.nodes[rank], depth, &s->lines[rank]);
    s->line_count = r.count;
}
