/* Negamax with alpha-beta: a node, its loop over moves, and the depth that each move gets. */
#include "search/node.h"

enum {
    ONE_PLY = 256, /* reductions add up in fractions of a ply */
    DEEPEST_MOVE_PRUNING = 8,
    SHALLOWEST_SINGULAR = 6,
    MOST_EXTRA_PLIES = 6,
    REMEMBERED_FAILURES = 32
};

static int base_reduction(const worker *w, int depth, int tried) {
    return w
        ->reductions[bg_min(depth, REDUCTION_STEPS - 1)][bg_min(tried + 1, REDUCTION_STEPS - 1)];
}

/* In plies, for a move that has just been played. */
static int reduction(const worker *w, const node *n, pick chosen, int tried) {
    if (!uses(w, BG_TECHNIQUE_REDUCTIONS) || n->depth < 2 || tried < 1 + (n->at->ply == 0))
        return 0;
    int leniency = ONE_PLY * (n->on_pv + chosen.refutation + chosen.tactical + is_threatened(w));
    leniency += ONE_PLY / 2 * n->known.was_pv;
    leniency -= ONE_PLY * 3 / 2 * n->expects_cutoff + ONE_PLY * 3 / 4 * !n->improving;
    if (chosen.noisy)
        leniency += ONE_PLY * 3 / 2 + noisy_history(w, n->at, chosen.move) / 32;
    else
        leniency += quiet_history(w, n->at, chosen.move) / 32 - ONE_PLY * 3 / 4 * n->known.noisy;
    return (base_reduction(w, n->depth, tried) - leniency * w->pruning.reductions / 100) / ONE_PLY;
}

int bg_search_move(worker *w, const node *n, pick chosen, int tried, int extension) {
    frame *f = n->at;
    const int alpha = n->alpha, depth = bg_min(n->depth - 1 + extension, BG_MAX_PLY);
    play(w, f, chosen.move);
    f[1].extra_plies += extension > 1;

    /* Each search that beats alpha earns the move a dearer one. */
    int score = INFINITE_SCORE;
    int reduced = bg_clamp(depth - reduction(w, n, chosen, tried), bg_min(depth, 1), depth);
    if (reduced < depth)
        score = search_child(w, f, alpha, alpha + 1, reduced, true);
    bool scouts = !n->on_pv || (tried > 0 && uses(w, BG_TECHNIQUE_PVS));
    if (score > alpha && scouts)
        score = search_child(w, f, alpha, alpha + 1, depth, !n->expects_cutoff);
    if (score > alpha && n->on_pv && (!scouts || score < n->beta || f->ply == 0))
        score = search_child(w, f, alpha, n->beta, depth, false);

    take_back(w, f);
    return score;
}

/* Whether to skip a move unsearched. It may also tell the picker to skip the quiet moves. */
static bool is_unpromising(const worker *w, const node *n, picker *p, pick chosen, int tried) {
    const bg_pruning *margins = &w->pruning;
    if (uses(w, BG_TECHNIQUE_LATE_MOVES) &&
        tried >= (margins->late_moves + n->depth * n->depth) >> !n->improving)
        p->skip_quiet = true;
    if (chosen.tactical || (chosen.refutation && margins->tactical_order))
        return false;

    int depth = n->depth;
    if (!chosen.noisy) {
        int history = quiet_history(w, n->at, chosen.move);
        depth = bg_max(0, depth - base_reduction(w, depth, tried) / ONE_PLY + history / 8192);
        if (uses(w, BG_TECHNIQUE_FUTILITY) && margins->futility && depth <= DEEPEST_MOVE_PRUNING &&
            !n->threatened && n->at->evaluation + margins->futility * (depth + 1) <= n->alpha)
            p->skip_quiet = true;
        if (p->skip_quiet)
            return true;
        if (uses(w, BG_TECHNIQUE_LATE_MOVES) && n->depth <= 4 && history < -3000 * n->depth)
            return true;
    }
    /* A noisy move that has been picked as winning needs no second look, and a sacrifice that
     * makes a threat is how most combinations start. */
    return uses(w, BG_TECHNIQUE_EXCHANGE_PRUNING) && depth <= DEEPEST_MOVE_PRUNING &&
           p->stage != WINNING_NOISY &&
           !w->game.gains(w->state, chosen.move, -(margins->exchange * depth >> !chosen.noisy)) &&
           !(n->depth > 1 && makes_threat(w, chosen.move));
}

typedef struct failures {
    pick moves[REMEMBERED_FAILURES];
    int count;
} failures;

static void learn_from_cutoff(worker *w, const node *n, pick best, const failures *failed) {
    if (!best.noisy)
        remember_refutation(w, n->at, best.move);
    int bonus = history_bonus(n->depth);
    reward_move(w, n->at, best.move, best.noisy, bonus);
    for (int i = 0; i < failed->count; i++)
        if (failed->moves[i].noisy || !best.noisy)
            reward_move(w, n->at, failed->moves[i].move, failed->moves[i].noisy, -bonus);
}

static void record_result(worker *w, const node *n, int score, bound kind, pick best) {
    write_table(w, n, score, kind, best);
    /* Only a quiet line, and a bound on the far side of the evaluation, show it to be wrong. */
    if (uses(w, BG_TECHNIQUE_CORRECTION) && !n->threatened && !best.noisy && !is_decisive(score) &&
        kind & (score > n->at->evaluation ? LOWER_BOUND : UPPER_BOUND))
        learn_correction(w, n->at, score, n->depth);
}

static int search_moves(worker *w, node *n, int hash_move_extension) {
    frame *f = n->at;
    const int first_alpha = n->alpha;
    int best = -INFINITE_SCORE, tried = 0;
    pick best_pick = {.move = BG_NO_MOVE};
    failures failed;
    failed.count = 0;
    picker p;
    start_picking(w, f, &p, &n->known, n->threatened);
    bool forced = n->threatened && p.end == 1 && uses(w, BG_TECHNIQUE_FORCED);

    for (pick next; (next = bg_next_move(w, f, &p)).move != BG_NO_MOVE;) {
        if (next.move == n->excluded)
            continue;
        /* A loss is reported only when every move has been searched. */
        if (!is_loss(best) && w->mode == BG_SEARCH_SELECTIVE &&
            is_unpromising(w, n, &p, next, tried)) {
            tried++;
            w->guesses++;
            continue;
        }
        int extension = forced ? 1 : next.move == n->known.move ? hash_move_extension : 0;
        int score = bg_search_move(w, n, next, tried++, extension);
        if (w->stopped)
            return 0;
        best = bg_max(best, score);
        if (score > n->alpha) {
            best_pick = next;
            if (score >= n->beta) {
                learn_from_cutoff(w, n, next, &failed);
                break;
            }
            n->alpha = score;
            extend_pv(f);
        } else if (failed.count < REMEMBERED_FAILURES) {
            failed.moves[failed.count++] = next;
        }
    }

    w->guesses += p.skip_quiet || n->excluded != BG_NO_MOVE;
    if (n->excluded != BG_NO_MOVE)
        return tried ? best : n->alpha;
    best = tried ? bg_clamp(best, n->bounds.lower, n->bounds.upper)
                 : score_without_moves(f, n->threatened);
    record_result(w, n, best, bound_of(best, first_alpha, n->beta), best_pick);
    return best;
}

static bool may_be_singular(const worker *w, const node *n) {
    const record *known = &n->known;
    return uses(w, BG_TECHNIQUE_SINGULAR) && n->depth >= SHALLOWEST_SINGULAR &&
           n->at->ply < 2 * w->root_depth && known->move != BG_NO_MOVE &&
           known->bound & LOWER_BOUND && known->depth >= n->depth - 3 && !is_decisive(known->score);
}

/* Searches the other moves shallowly, to see whether the hash move alone holds its score. */
static int search_with_singular_test(worker *w, node *n) {
    const int bar = as_evaluation(n->known.score - w->pruning.singular * n->depth / 16);
    node others = *n;
    others.alpha = bar - 1;
    others.beta = bar;
    others.depth = (n->depth - 1) / 2;
    others.on_pv = false;
    others.excluded = n->known.move;
    int score = search_moves(w, &others, 0);
    if (w->stopped)
        return 0;

    if (score < bar) {
        bool by_far =
            !n->on_pv && score < bar - w->pruning.singular && n->at->extra_plies < MOST_EXTRA_PLIES;
        return search_moves(w, n, 1 + by_far);
    }
    if (bar >= n->beta) /* two moves hold beta, so one very likely does at full depth */
        return bar;
    return search_moves(w, n, n->known.score >= n->beta || n->expects_cutoff ? -1 : 0);
}

static bool is_improving(const frame *f) {
    const frame *last_turn = f[-1].side == f->side ? f - 1 : f - 2;
    return f->evaluation != NO_SCORE &&
           (last_turn->evaluation == NO_SCORE || f->evaluation > last_turn->evaluation);
}

int bg_negamax(worker *w, frame *f, int alpha, int beta, int depth, bool expects_cutoff) {
    if (depth <= 0)
        return bg_quiesce(w, f, alpha, beta, 0);
    node n = open_node(w, f, alpha, beta, depth);
    int score;
    if (w->stopped)
        return 0;
    if (settles_at_once(w, &n, &score))
        return score;
    read_table(w, &n);
    if (table_settles(w, &n))
        return n.known.score;
    if (probe_settles(w, &n, &score))
        return score;

    n.expects_cutoff = expects_cutoff && !n.on_pv;
    n.threatened = is_threatened(w);
    n.improving = false;
    if (w->mode == BG_SEARCH_EXACT)
        return search_moves(w, &n, 0);

    assess(w, &n);
    n.improving = is_improving(f);
    forget_killers(f + 1);
    if (!n.on_pv && !n.threatened && bg_prune_node(w, &n, &score)) {
        w->guesses++;
        return score;
    }
    /* With no hash move the ordering is poor, and a shallower search will supply one. */
    if (uses(w, BG_TECHNIQUE_REDUCTIONS) && uses(w, BG_TECHNIQUE_TABLE) && n.depth >= 4 &&
        n.known.move == BG_NO_MOVE && (n.on_pv || n.expects_cutoff))
        n.depth--;
    return may_be_singular(w, &n) ? search_with_singular_test(w, &n) : search_moves(w, &n, 0);
}
