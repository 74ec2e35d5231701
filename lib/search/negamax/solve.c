/* Solving: null-window searches to the end of the game, which close in on its true value. */
#include "search/negamax/bounds.h"
#include "search/negamax/negamax.h"
#include "search/root.h"

enum {
    MOST_PREFETCHES = 8
};

static int prove(worker *w, frame *f, int beta);

/* Returns a bound on the move's score: a lower one if it is at least `beta`, else an upper one. */
static int prove_move(worker *w, frame *f, bg_move move, int beta) {
    w->game.make(w->state, move);
    step_forward(w, f, move);
    note_changes(w, f + 1);
    int score = moves_again(f) ? prove(w, f + 1, beta) : -prove(w, f + 1, 1 - beta);
    take_back(w, f);
    return score;
}

/* A solver's nodes are quick, so it would spend half its time waiting for the table. The memory for
 * a short list's moves can arrive while they are put in order. */
static void prefetch_moves(const worker *w, const frame *f, size_t count) {
    for (size_t i = 0; w->game.hash_after && count <= MOST_PREFETCHES && i < count; i++)
        prefetch_after(w, f->moves[i]);
}

/* Sets `cutoff` to a move that reaches beta, if there is one. */
static int prove_moves(worker *w, const node *n, pick *cutoff) {
    picker p = picker_for(&n->known);
    if (!can_list_in_stages(w))
        bg_list_all(w, n->at, &p, false);
    prefetch_moves(w, n->at, p.end);
    int best = -INFINITE_SCORE;
    for (pick next; !w->stopped && (next = bg_next_move(w, n->at, &p)).move != BG_NO_MOVE;) {
        best = bg_max(best, prove_move(w, n->at, next.move, n->beta));
        if (best >= n->beta) {
            *cutoff = next;
            if (!next.noisy)
                remember_refutation(w, n->at, next.move);
            break;
        }
    }
    return best > -INFINITE_SCORE ? best : score_without_moves(n->at->ply, is_threatened(w));
}

static int prove(worker *w, frame *f, int beta) {
    node n = open_node(w, f, beta - 1, beta, BG_MAX_PLY - f->ply);
    int score;
    if (settles_at_once(w, &n, &score))
        return score;
    read_table(w, &n);
    if (falls_outside(&n.known, n.alpha, n.beta))
        return n.known.score;
    if (probe_settles(w, &n, &score))
        return score;

    uint64_t nodes_before = w->nodes;
    pick cutoff = {.move = BG_NO_MOVE};
    score = bg_clamp(prove_moves(w, &n, &cutoff), n.bounds.lower, n.bounds.upper);
    /* A result that rests on the path would be wrong on another. */
    if (!w->stopped && !rests_on_path(w, &n)) {
        /* Every result is final, so the table ranks them by the work that they took. */
        n.depth = bg_max(bg_highest_bit((w->nodes - nodes_before) | 1), n.known.depth);
        write_table(w, &n, score, bound_of(score, n.alpha, n.beta), cutoff);
    }
    return score;
}

/* Tests the moves from `rank` on, and brings one that reaches `beta` to `rank`. */
static int prove_root(worker *w, size_t rank, int beta) {
    int best = -INFINITE_SCORE;
    for (size_t i = rank; i < w->root_move_count && best < beta; i++) {
        best = bg_max(best, prove_move(w, root_frame(w), w->root_moves[i].move, beta));
        if (w->stopped)
            break;
        if (best >= beta)
            promote_root_move(w, i, rank);
    }
    return best;
}

/* A test for a quick win or loss is cheap, because it ends every line at that length. So those
 * come first, ever longer, and then the range that is left is halved. */
static int next_test(bg_bounds range, int *plies) {
    for (; *plies < BG_MAX_PLY; *plies += 2 + *plies / 4) {
        int win = BG_SCORE_WIN - *plies, escape = 1 - win;
        if (range.lower < win && win <= range.upper)
            return win;
        if (range.lower < escape && escape <= range.upper)
            return escape;
        if (range.lower >= win || range.upper < escape)
            break;
    }
    if (range.lower < 0 && range.upper >= 0)
        return 0;
    return range.lower == 0 ? 1 : range.lower + (range.upper - range.lower + 1) / 2;
}

typedef enum finding {
    UNKNOWN,
    NO_QUICK_WIN, /* none within the options' `mate` */
    TRUE_VALUE
} finding;

static finding solve_line(worker *w, size_t rank, line *result) {
    bg_bounds range = {-INFINITE_SCORE, BG_SCORE_WIN};
    const int mate = w->searcher->options.mate;
    int plies = 2;
    bool too_slow = false;
    while (range.lower < range.upper && !too_slow) {
        int beta = next_test(range, &plies);
        if (mate && range.lower < BG_SCORE_WIN - mate) /* only wins that quick are of interest */
            beta = bg_max(range.upper - 1, BG_SCORE_WIN - mate);
        int score = prove_root(w, rank, beta);
        if (w->stopped || w->hit_longest_line)
            break;
        if (score >= beta)
            range.lower = score;
        else
            range.upper = score;
        too_slow = mate && range.upper < BG_SCORE_WIN - mate;
    }
    result->score = too_slow ? 0 : bg_clamp(0, range.lower, range.upper);
    result->bounds = too_slow ? (bg_bounds){0, 0} : range;
    result->bounds.lower = bg_max(result->bounds.lower, -BG_SCORE_WIN);
    result->depth = w->reach;
    result->is_sampled = false;
    result->length = 1;
    result->moves[0] = w->root_moves[rank].move;
    if (too_slow)
        return NO_QUICK_WIN;
    return range.lower >= range.upper ? TRUE_VALUE : UNKNOWN;
}

/* Null windows leave no principal variation, so each of its moves takes another test. */
static void trace_line(worker *w, frame *f, int score, line *result) {
    bg_move move = result->moves[f->ply];
    play(w, f, move);
    note_changes(w, f + 1);
    score = moves_again(f) ? score : -score;
    if (f[1].ply < BG_MAX_PLY && final_score(w, f[1].ply) == NO_SCORE && !repeats(w, f + 1)) {
        node n = open_node(w, f + 1, score - 1, score, 0);
        pick cutoff = {.move = BG_NO_MOVE};
        read_table(w, &n);
        prove_moves(w, &n, &cutoff);
        if (!w->stopped && cutoff.move != BG_NO_MOVE) {
            result->moves[result->length++] = cutoff.move;
            trace_line(w, f + 1, score, result);
        }
    }
    w->game.undo(w->state, move);
}

bool bg_solve(worker *w) {
    bg_searcher *s = w->searcher;
    size_t solved = 0;
    finding found = TRUE_VALUE;
    while (solved < lines_wanted(w) &&
           (found = solve_line(w, solved, &s->lines[solved])) == TRUE_VALUE)
        s->line_count = ++solved;
    if (found == UNKNOWN)
        return false;
    /* The values stand, so the variations get only a small share of the work. */
    uint64_t allowance = w->nodes + w->nodes / 32 + 500 * s->line_count;
    w->node_limit = allowance < w->node_limit ? allowance : w->node_limit;
    bg_poll(w);
    for (size_t rank = 0; rank < solved && !w->stopped; rank++)
        trace_line(w, root_frame(w), s->lines[rank].score, &s->lines[rank]);
    bg_report_lines(s);
    return true;
}
