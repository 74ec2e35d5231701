/* Negamax with alpha-beta: a node, its loop over moves, and the depth that each move gets. */
#include "search/negamax/bounds.h"
#include "search/negamax/estimate.h"
#include "search/negamax/feedback.h"

enum {
    ONE_PLY = 256, /* reductions add up in fractions of a ply */
    MANY_CUTOFFS = 2
};

static int base_reduction(const worker *w, int depth, int tried) {
    const int last = REDUCTION_STEPS - 1;
    return w->reductions[bg_min(depth, last)][bg_min(tried + 1, last)];
}

/* The late-move reduction in plies, for a move that has just been played. */
static int reduction(const worker *w, const node *n, pick chosen, int tried) {
    const parameters *p = &w->parameters;
    const int unreduced = n->at->ply == 0 ? 2 : 1;
    if (!uses(w, BG_TECHNIQUE_REDUCTIONS) || n->depth < p->reduction_depth || tried < unreduced)
        return 0;
    int history =
        chosen.noisy ? noisy_history(w, n->at, chosen.move) : quiet_history(w, n->at, chosen.move);
    int leniency = p->leniency_history * history / 8192;
    leniency += p->leniency_pv * n->on_pv + p->leniency_was_pv * n->known.was_pv;
    leniency += p->leniency_root * (n->at->ply == 0);
    leniency += p->leniency_refutation * chosen.refutation + p->leniency_tactical * chosen.tactical;
    const bool threatens = is_threatened(w);
    leniency += p->leniency_threat * threatens + p->leniency_noisy * chosen.noisy;
    leniency -= p->reduction_cut_node * n->expects_cutoff;
    leniency -= p->reduction_not_improving * !n->improving;
    leniency -= p->reduction_noisy_hash_move * (n->known.noisy && !chosen.noisy);
    leniency -= p->reduction_cutoffs * (n->at[1].cutoffs > MANY_CUTOFFS);
    leniency -= p->reduction_lag * bg_min(chosen.lag, UINT16_MAX) / 8192;
    leniency -= p->reduction_counter_threat * (n->threatened && threatens);
    return (base_reduction(w, n->depth, tried) - leniency * p->reductions / 100) / ONE_PLY;
}

/* Extensions must end somewhere, however wildly the evaluation swings. */
static bool may_extend(const worker *w, const frame *f) {
    return f->ply < 2 * w->root_depth;
}

/* A reduced search that beats alpha by far earns one more ply. */
static int depth_after_scouting(const worker *w, const frame *f, int depth, int lead) {
    const int margin = w->parameters.deeper_search;
    const bool earns = margin && lead > margin + margin * depth / 16 && may_extend(w, f);
    return bg_min(depth + earns, BG_MAX_PLY);
}

int bg_search_move(worker *w, const node *n, pick chosen, int tried, int extension) {
    frame *f = n->at;
    const int alpha = n->alpha;
    int depth = bg_min(n->depth - 1 + extension, BG_MAX_PLY);
    play(w, f, chosen.move);
    f->is_quiet = !chosen.noisy;
    f[1].extra_plies += extension > 1;

    /* Each search that beats alpha earns the move a dearer one. */
    int score = INFINITE_SCORE;
    const int least = n->on_pv ? 1 : w->parameters.reduction_floor;
    const int reduced =
        depth > least ? bg_max(depth - reduction(w, n, chosen, tried), least) : depth;
    if (reduced < depth) {
        f->reduction = depth - reduced;
        score = search_child(w, f, alpha, alpha + 1, reduced, true);
        f->reduction = 0;
        depth = depth_after_scouting(w, f, depth, score - alpha);
    }
    bool scouts = !n->on_pv || (tried > 0 && uses(w, BG_TECHNIQUE_PVS));
    if (score > alpha && scouts)
        score = search_child(w, f, alpha, alpha + 1, depth, !n->expects_cutoff);
    if (score > alpha && n->on_pv && (!scouts || score < n->beta || f->ply == 0))
        score = search_child(w, f, alpha, n->beta, depth, false);

    take_back(w, f);
    return score;
}

static bool is_late_move(const worker *w, const node *n, int tried) {
    const parameters *p = &w->parameters;
    int limit = p->late_moves + p->late_moves_growth * n->depth * n->depth / 256;
    return uses(w, BG_TECHNIQUE_LATE_MOVES) && tried >= (n->improving ? limit : limit / 2);
}

static bool lags_too_far(const worker *w, const node *n, pick chosen) {
    const parameters *p = &w->parameters;
    return uses(w, BG_TECHNIQUE_LATE_MOVES) && p->lag_pruning &&
           chosen.lag > p->lag_pruning + p->lag_pruning_growth * n->depth;
}

static bool is_futile(const worker *w, const node *n, int depth) {
    const parameters *p = &w->parameters;
    return uses(w, BG_TECHNIQUE_FUTILITY) && p->futility && depth <= p->futility_depth &&
           !n->threatened && n->at->evaluation + p->futility * (depth + 1) <= n->alpha;
}

static bool is_futile_noisy(const worker *w, const node *n, bg_move move) {
    const parameters *p = &w->parameters;
    return p->noisy_futility && uses(w, BG_TECHNIQUE_FUTILITY) && w->game.gains &&
           n->depth <= p->futility_depth && !n->threatened &&
           falls_short(w, n, move, p->noisy_futility * n->depth);
}

static bool has_bad_history(const worker *w, const node *n, int history) {
    const parameters *p = &w->parameters;
    return uses(w, BG_TECHNIQUE_LATE_MOVES) && n->depth <= p->history_pruning_depth &&
           history < -p->history_pruning * n->depth;
}

static bool loses_static_exchange(const worker *w, const node *n, pick chosen, int depth) {
    if (!uses(w, BG_TECHNIQUE_EXCHANGE_PRUNING) || depth > w->parameters.exchange_depth)
        return false;
    int affordable = w->parameters.exchange * depth / (chosen.noisy ? 1 : 2);
    if (w->game.gains(w->state, chosen.move, -affordable))
        return false;
    /* A sacrifice that makes a threat is how most combinations start. */
    return n->depth <= 1 || !makes_threat(w, chosen.move);
}

/* Whether to skip a move unsearched. It may also tell the picker to skip the quiet moves. */
static bool prunes_move(const worker *w, const node *n, picker *p, pick chosen, int tried) {
    p->skip_quiet |= is_late_move(w, n, tried);
    if (chosen.tactical || (chosen.refutation && w->parameters.tactical_order))
        return false;
    if (chosen.noisy) /* one that has been picked as winning needs no second look at its loss */
        return is_futile_noisy(w, n, chosen.move) ||
               (p->stage != WINNING_NOISY && loses_static_exchange(w, n, chosen, n->depth));
    p->skip_quiet |= lags_too_far(w, n, chosen);
    if (p->skip_quiet)
        return true;

    /* A quiet move is judged at the depth that it would get. */
    int history = quiet_history(w, n->at, chosen.move);
    int depth = n->depth - base_reduction(w, n->depth, tried) / ONE_PLY;
    depth = bg_max(0, depth + w->parameters.pruning_history * history / (1 << 20));
    p->skip_quiet |= is_futile(w, n, depth);
    return p->skip_quiet || has_bad_history(w, n, history) ||
           loses_static_exchange(w, n, chosen, depth);
}

static int search_moves(worker *w, node *n, int hash_move_extension) {
    frame *f = n->at;
    const int first_alpha = n->alpha;
    int best = -INFINITE_SCORE, tried = 0;
    pick best_pick = {.move = BG_NO_MOVE};
    failures failed;
    failed.count = 0;
    picker p;
    start_picking(w, n, &p);
    bool forced = n->threatened && p.end == 1 && uses(w, BG_TECHNIQUE_FORCED);

    for (pick next; (next = bg_next_move(w, f, &p)).move != BG_NO_MOVE;) {
        if (next.move == n->excluded)
            continue;
        /* A loss is reported only when every move has been searched. */
        if (!is_loss(best) && w->mode == BG_SEARCH_SELECTIVE &&
            prunes_move(w, n, &p, next, tried)) {
            tried++;
            w->guesses++;
            continue;
        }
        int extension = next.move == n->known.move ? hash_move_extension : 0;
        int score = bg_search_move(w, n, next, tried++, forced ? 1 : extension);
        if (w->stopped)
            return 0;
        best = bg_max(best, score);
        if (score > n->alpha) {
            best_pick = next;
            if (score >= n->beta) {
                learn_from_cutoff(w, n, next, score, &failed);
                break;
            }
            n->alpha = score;
            extend_pv(f);
            if (uses(w, BG_TECHNIQUE_REDUCTIONS) && n->depth > 2 && !is_decisive(score))
                n->depth -= w->parameters.reduction_after_gain;
        } else if (failed.count < REMEMBERED_FAILURES) {
            failed.moves[failed.count++] = next;
        }
    }

    w->guesses += p.skip_quiet || n->excluded != BG_NO_MOVE;
    if (n->excluded != BG_NO_MOVE)
        return tried ? best : n->alpha;
    best = tried ? bg_clamp(best, n->bounds.lower, n->bounds.upper)
                 : score_without_moves(f->ply, n->threatened);
    record_result(w, n, best, bound_of(best, first_alpha, n->beta), best_pick);
    return best;
}

static bool may_be_singular(const worker *w, const node *n) {
    const record *known = &n->known;
    return uses(w, BG_TECHNIQUE_SINGULAR) && may_extend(w, n->at) && known->move != BG_NO_MOVE &&
           known->bound & LOWER_BOUND;
}

/* Too near the horizon for a test. A move that has held beta from a poor position is likely the
 * only one that does. */
static bool looks_singular(const worker *w, const node *n) {
    const parameters *p = &w->parameters;
    return p->singular_deficit && n->depth < p->singular_depth && may_be_singular(w, n) &&
           n->known.bound == LOWER_BOUND && !n->threatened &&
           n->at->evaluation <= n->alpha - p->singular_deficit;
}

static bool deserves_singular_test(const worker *w, const node *n) {
    const parameters *p = &w->parameters;
    return n->depth >= p->singular_depth && may_be_singular(w, n) &&
           n->known.depth >= n->depth - p->singular_table_slack && !is_decisive(n->known.score);
}

/* The plies that the hash move gains when all others trail the bar by `gap`. */
static int singular_extension(const worker *w, const node *n, int gap) {
    const parameters *p = &w->parameters;
    if (n->on_pv || gap <= p->singular || n->at->extra_plies >= p->double_extensions)
        return 1;
    return !n->known.noisy && gap > p->unit ? 3 : 2;
}

/* Searches the other moves shallowly, to see whether the hash move alone holds its score. */
static int search_with_singular_test(worker *w, node *n) {
    const int bar = as_evaluation(n->known.score - w->parameters.singular * n->depth / 16);
    node others = *n;
    others.alpha = bar - 1;
    others.beta = bar;
    others.depth = (n->depth - 1) / 2;
    others.on_pv = false;
    others.excluded = n->known.move;
    int score = search_moves(w, &others, 0);
    if (w->stopped)
        return 0;

    if (score < bar)
        return search_moves(w, n, singular_extension(w, n, bar - score));
    /* Two moves hold beta, so one very likely does at full depth. */
    if (score >= n->beta && !is_decisive(score))
        return score;
    bool is_dispensable = n->known.score >= n->beta || n->expects_cutoff;
    return search_moves(w, n, is_dispensable ? -1 : 0);
}

static bool is_improving(const frame *f) {
    const frame *last_turn = f[-1].side == f->side ? f - 1 : f - 2;
    return f->evaluation != NO_SCORE &&
           (last_turn->evaluation == NO_SCORE || f->evaluation > last_turn->evaluation);
}

/* With no hash move the ordering is poor, and a shallower search will supply one. */
static bool needs_internal_reduction(const worker *w, const node *n) {
    return uses(w, BG_TECHNIQUE_REDUCTIONS) && uses(w, BG_TECHNIQUE_TABLE) &&
           n->depth >= w->parameters.internal_reduction_depth && n->known.move == BG_NO_MOVE &&
           (n->on_pv || n->expects_cutoff);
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
    n.threatened = is_threatened(w);
    evaluate_early(w, &n);
    read_table(w, &n);
    if (table_settles(w, &n))
        return n.known.score;
    if (guess_settles(w, &n, &score))
        return score;
    note_changes(w, f);
    if (probe_settles(w, &n, &score))
        return score;

    n.expects_cutoff = expects_cutoff && !n.on_pv;
    n.improving = false;
    if (w->mode == BG_SEARCH_EXACT)
        return search_moves(w, &n, 0);

    evaluate_node(w, &n);
    n.improving = is_improving(f);
    judge_last_move(w, &n);
    forget_killers(f + 1);
    f[2].cutoffs = 0;
    if (!n.on_pv && !n.threatened && bg_prune_node(w, &n, &score)) {
        w->guesses++;
        return score;
    }
    n.improving |= !n.threatened && f->evaluation >= n.beta;
    n.depth -= needs_internal_reduction(w, &n);
    return deserves_singular_test(w, &n) ? search_with_singular_test(w, &n)
                                         : search_moves(w, &n, looks_singular(w, &n));
}
