/* Iterative deepening: the root's moves, aspiration windows and several best lines. */
#include "search/negamax/negamax.h"
#include "search/negamax/node.h"
#include "search/root.h"

#include <stdlib.h>

/* A bias never hides or invents a forced result. */
static int biased(int score, int bias) {
    return is_decisive(score) ? score : as_evaluation(score + bias);
}

static void keep_best_line(worker *w, int score, int depth) {
    frame *f = root_frame(w);
    extend_pv(f);
    w->best.score = score;
    w->best.bounds = (bg_bounds){score, score};
    w->best.depth = depth;
    w->best.length = f->pv_length;
    memcpy(w->best.moves, f->pv, f->pv_length * sizeof *f->pv);
}

/* Searches the moves from `rank` on and brings the best to `rank`. The window and the returned
 * score include the moves' biases. */
static int search_root(worker *w, size_t rank, int alpha, int beta, int depth) {
    node n = open_node(w, root_frame(w), alpha, beta, depth);
    n.on_pv = n.improving = true;
    n.expects_cutoff = false;
    n.threatened = is_threatened(w);
    n.known = empty_record();
    int best = -INFINITE_SCORE;
    for (size_t i = rank; i < w->root_move_count && best < beta; i++) {
        root_move *m = &w->root_moves[i];
        n.alpha = biased(bg_max(alpha, best), -m->bias);
        n.beta = bg_max(biased(beta, -m->bias), n.alpha + 1);
        uint64_t nodes_before = w->nodes;
        int score = bg_search_move(w, &n, (pick){m->move, .noisy = m->noisy}, (int)(i - rank), 0);
        m->nodes += w->nodes - nodes_before;
        if (w->stopped)
            break;
        if (score <= n.alpha) {
            best = bg_max(best, bg_min(biased(score, m->bias), alpha));
        } else {
            best = biased(score, m->bias);
            keep_best_line(w, score, w->root_depth);
            promote_root_move(w, i, rank);
        }
    }
    return best;
}

static int widened(const worker *w, int margin) {
    return bg_min(margin + 1 + margin * w->parameters.aspiration_growth / 100, 2 * INFINITE_SCORE);
}

/* Widens a window around the expected score until the true one falls inside. */
static void search_line(worker *w, size_t rank, int expected) {
    int margin = w->parameters.aspiration, alpha = -INFINITE_SCORE, beta = INFINITE_SCORE;
    if (uses(w, BG_TECHNIQUE_ASPIRATION) && w->root_depth >= w->parameters.aspiration_depth &&
        !is_decisive(expected)) {
        alpha = bg_max(expected - margin, -INFINITE_SCORE);
        beta = bg_min(expected + margin, INFINITE_SCORE);
    }
    w->best.length = 0;
    for (int depth = w->root_depth;; margin = widened(w, margin)) {
        int score = search_root(w, rank, alpha, beta, depth);
        if (w->stopped || (score > alpha && score < beta))
            return;
        if (score <= alpha) {
            alpha = is_loss(score) ? -INFINITE_SCORE : bg_max(score - margin, -INFINITE_SCORE);
            depth = w->root_depth;
        } else {
            beta = is_win(score) ? INFINITE_SCORE : bg_min(score + margin, INFINITE_SCORE);
            /* The move is good whatever its exact score, so that is worth less effort. */
            if (uses(w, BG_TECHNIQUE_REDUCTIONS) && depth > w->root_depth - 2 && !is_win(score))
                depth = bg_max(depth - 1, 1);
        }
    }
}

static int biased_score(const worker *w, const line *lines, size_t rank) {
    return biased(lines[rank].score, w->root_moves[rank].bias);
}

/* A later line can outscore an earlier one, because each search adds to what is known. */
static void insert_line(worker *w, line *lines, size_t rank) {
    int score = biased(w->best.score, w->root_moves[rank].bias);
    size_t place = rank;
    while (place > 0 && biased_score(w, lines, place - 1) < score)
        place--;
    memmove(&lines[place + 1], &lines[place], (rank - place) * sizeof *lines);
    lines[place] = w->best;
    promote_root_move(w, rank, place);
}

/* Returns whether the depth was completed. */
static bool search_depth(worker *w) {
    bg_searcher *s = w->searcher;
    size_t wanted = lines_wanted(w);
    for (size_t rank = 0; rank < wanted; rank++) {
        bool has_past = rank < s->line_count && s->lines[rank].depth > 0;
        search_line(w, rank, has_past ? biased_score(w, s->lines, rank) : NO_SCORE);
        if (w->stopped) {
            /* A move that has beaten the last depth's choice is the better one to play. */
            bool newly_lost = is_loss(w->best.score) && !is_loss(s->lines[0].score);
            if (wanted == 1 && w->best.length && w->mode == BG_SEARCH_SELECTIVE && !newly_lost) {
                s->lines[0] = w->best;
                s->lines[0].bounds.upper = BG_SCORE_WIN;
            }
            return false;
        }
        insert_line(w, s->unfinished_lines, rank);
    }
    memcpy(s->lines, s->unfinished_lines, wanted * sizeof(line));
    s->line_count = wanted;
    return true;
}

/* Reductions can hide a quicker win, so a selective search looks on for a while. */
static bool result_is_proven(const worker *w) {
    const bg_searcher *s = w->searcher;
    int mate = mate_plies(s->lines[0].score);
    if (mate > 0 && mate <= s->options.mate)
        return true;
    for (size_t rank = 0; rank < s->line_count; rank++) {
        int plies = abs(mate_plies(s->lines[rank].score));
        if (plies == 0 || w->root_depth < (w->mode == BG_SEARCH_EXACT ? plies : 2 * plies + 2))
            return false;
    }
    return true;
}

/* Helpers only fill the shared table. Every other one runs a ply ahead, so that they diverge. */
static void help(worker *w, int last_depth) {
    int expected = NO_SCORE;
    for (int depth = 2 + (int)(w->index % 2); !w->stopped; depth++) {
        w->root_depth = bg_min(depth, last_depth);
        search_line(w, 0, expected);
        expected = w->best.score;
        if (depth >= last_depth)
            return;
    }
}

bool bg_deepen(worker *w) {
    bg_searcher *s = w->searcher;
    const int last_depth = depth_limit(w);
    if (!is_main(w)) {
        help(w, last_depth);
        return false;
    }
    confidence c = {.has_no_choice = w->root_move_count == 1};
    int first_depth = uses(w, BG_TECHNIQUE_DEEPENING) ? 1 : last_depth;
    for (w->root_depth = first_depth; w->root_depth <= last_depth; w->root_depth++) {
        bg_move last_move = s->lines[0].moves[0];
        int last_score = s->lines[0].score;
        uint64_t guesses_before = w->guesses;
        if (!search_depth(w))
            return false;
        bg_report_lines(s);
        if (w->root_depth == last_depth || w->guesses == guesses_before || result_is_proven(w))
            break;
        c.stable_depths = s->lines[0].moves[0] == last_move ? c.stable_depths + 1 : 0;
        c.node_share = (double)w->root_moves[0].nodes / (double)w->nodes;
        c.score_fall = (double)(last_score - s->lines[0].score) / w->parameters.unit;
        bg_poll(w);
        if (w->stopped || bg_has_thought_enough(s, c))
            return false;
    }
    return true;
}
