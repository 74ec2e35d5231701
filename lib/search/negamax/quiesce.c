/* Quiescence: beyond the horizon, noisy moves are played out until the position is calm. */
#include "search/negamax/bounds.h"
#include "search/negamax/estimate.h"

/* Static exchange and delta pruning. */
static bool is_hopeless(const worker *w, const node *n, bg_move move) {
    if (!w->game.gains)
        return false;
    if (uses(w, BG_TECHNIQUE_EXCHANGE_PRUNING) && !w->game.gains(w->state, move, 0))
        return true;
    if (!uses(w, BG_TECHNIQUE_FUTILITY) || !w->parameters.delta || n->threatened)
        return false;
    return falls_short(w, n, move, w->parameters.delta);
}

/* So shallow a search tends to overrate a lead. */
static int damped(const worker *w, int score, int beta) {
    const int damping = w->parameters.quiescence_damping;
    if (!damping || score <= beta || is_decisive(score) || is_decisive(beta))
        return score;
    return score - (score - beta) * damping / 100;
}

static int search_noisy_moves(worker *w, node *n, int best, int plies_done) {
    frame *f = n->at;
    const int first_alpha = n->alpha;
    pick best_pick = {.move = BG_NO_MOVE};
    int tried = 0;
    picker p;
    /* An attack gets one more ply, for its tactical moves. */
    const bool attacks = plies_done == 0 && !n->threatened && is_endangered(w, false);
    if (n->threatened || attacks)
        start_picking(w, n, &p);
    else
        start_picking_noisy(w, &p, &n->known);
    p.skip_quiet = attacks;

    n->alpha = bg_max(n->alpha, best);
    for (pick next; (next = bg_next_move(w, f, &p)).move != BG_NO_MOVE;) {
        if (!is_loss(best) && is_hopeless(w, n, next.move))
            continue;
        if (tried >= w->parameters.quiescence_moves && !makes_threat(w, next.move))
            continue;
        play(w, f, next.move);
        int score = quiesce_child(w, f, n->alpha, n->beta, plies_done + 1);
        take_back(w, f);
        if (w->stopped)
            return 0;
        best = bg_max(best, score);
        if (score > n->alpha) {
            best_pick = next;
            if (score >= n->beta)
                break;
            n->alpha = score;
            extend_pv(f);
        }
        if (attacks)
            continue;
        /* One quiet escape will do, and so will the best few noisy moves and the threats. */
        p.skip_quiet = uses(w, BG_TECHNIQUE_LATE_MOVES) && !is_loss(best);
        tried += p.skip_quiet;
    }
    best = bg_clamp(damped(w, best, n->beta), n->bounds.lower, n->bounds.upper);
    if (!w->quiescence_plies)
        write_table(w, n, best, bound_of(best, first_alpha, n->beta), best_pick);
    return best;
}

int bg_quiesce(worker *w, frame *f, int alpha, int beta, int plies_done) {
    node n = open_node(w, f, alpha, beta, 0);
    int score;
    if (w->stopped)
        return 0;
    if (settles_at_once(w, &n, &score))
        return score;
    if (w->mode == BG_SEARCH_EXACT && plies_done == 0 && w->game.moves(w->state, f->moves) == 0)
        return score_without_moves(f->ply, is_threatened(w));
    w->guesses++;
    if (!uses(w, BG_TECHNIQUE_QUIESCENCE) || (plies_done && plies_done == w->quiescence_plies))
        return evaluate(w, f);

    n.threatened = is_threatened(w);
    evaluate_early(w, &n);
    read_table(w, &n);
    if (table_settles(w, &n))
        return n.known.score;
    if (guess_settles(w, &n, &score))
        return score;
    note_changes(w, f);
    evaluate_node(w, &n);
    int stand_pat = n.threatened ? score_without_moves(f->ply, true)
                                 : bg_clamp(n.estimate, n.bounds.lower, n.bounds.upper);
    if (stand_pat >= beta) {
        if (n.known.evaluation == NO_SCORE)
            write_table(w, &n, stand_pat, LOWER_BOUND, (pick){.move = BG_NO_MOVE});
        return damped(w, stand_pat, beta);
    }
    if (probe_settles(w, &n, &score))
        return score;
    if (!n.threatened && !w->game.noisy_moves)
        return stand_pat;
    return search_noisy_moves(w, &n, stand_pat, plies_done);
}
