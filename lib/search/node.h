/* What every kind of node does: stepping along the line, and settling without a search. */
#ifndef BG_SEARCH_NODE_H
#define BG_SEARCH_NODE_H

#include "base/random.h"
#include "search/budget.h"
#include "search/picker.h"

#include <string.h>

typedef struct node {
    frame *at;
    int alpha, beta, depth;
    bool on_pv;
    bool expects_cutoff;
    bool threatened;
    bool improving;   /* the evaluation has risen since this side's last turn */
    int evaluation;   /* as the game gave it */
    int estimate;     /* corrected, and sharpened by the table */
    bg_bounds bounds; /* on the score, from the ply and the game's knowledge */
    record known;
    bg_move excluded; /* left out, to see whether it is singular */
    uint64_t guesses_before;
} node;

/* Both return the score for the side to move at `f`: exact inside the window, otherwise a bound.
 * Once the worker has stopped, the value means nothing. */
int bg_negamax(worker *w, frame *f, int alpha, int beta, int depth, bool expects_cutoff);
int bg_quiesce(worker *w, frame *f, int alpha, int beta, int plies_done);

/* Plays a node's move, searches it with the depth and windows that it merits, and takes it back. */
int bg_search_move(worker *w, const node *n, pick chosen, int tried, int extension);

/* Whether a shortcut shows, or makes it likely, that the node falls outside its null window. */
bool bg_prune_node(worker *w, node *n, int *score);

/* Describes the state, which has just changed, in `f`. */
BG_INLINE void arrive(worker *w, frame *f, int alternating_side) {
    f->side = w->game.side_to_move ? w->game.side_to_move(w->state) != 0 : alternating_side;
    f->pv_length = 0;
    if (w->game.hash) {
        f->key = bg_mix(w->game.hash(w->state) ^ w->salt);
        BG_PREFETCH(bucket_of(&w->table, f->key));
    }
}

BG_INLINE void note_move(worker *w, frame *f, bg_move move) {
    bool continues = move != BG_NO_MOVE && uses(w, BG_TECHNIQUE_CONTINUATION);
    f->move = move;
    for (int i = 0; i < CONTINUATIONS; i++)
        f->continuation[i] =
            continues ? w->memory.continuation[i][history_index(w, move)] : w->no_continuation;
}

/* Follows the game's `make`, or its `make_null` with BG_NO_MOVE. */
BG_INLINE void step_forward(worker *w, frame *f, bg_move move) {
    arrive(w, f + 1, !f->side);
    note_move(w, f, move);
    f[1].repeatable_plies = move == BG_NO_MOVE ? 0 : f->repeatable_plies + 1;
    f[1].extra_plies = f->extra_plies;
    w->reach = bg_max(w->reach, f->ply + 1);
    if (BG_UNLIKELY(++w->nodes >= w->next_poll))
        bg_poll(w);
}

BG_INLINE void play(worker *w, frame *f, bg_move move) {
    if (w->game.hash_after)
        BG_PREFETCH(bucket_of(&w->table, bg_mix(w->game.hash_after(w->state, move) ^ w->salt)));
    w->game.make(w->state, move);
    step_forward(w, f, move);
}

BG_INLINE void take_back(worker *w, const frame *f) {
    w->game.undo(w->state, f->move);
}

/* Whether the move played at `f` gave its player another turn. Scores then keep their sign. */
BG_INLINE bool moves_again(const frame *f) {
    return f[1].side == f->side;
}

/* Searches the position after the move played at `f`, with window and score from `f`'s view. */
BG_INLINE int search_child(worker *w, frame *f, int alpha, int beta, int depth,
                           bool expects_cutoff) {
    return moves_again(f) ? bg_negamax(w, f + 1, alpha, beta, depth, !expects_cutoff)
                          : -bg_negamax(w, f + 1, -beta, -alpha, depth, expects_cutoff);
}

BG_INLINE int quiesce_child(worker *w, frame *f, int alpha, int beta, int plies_done) {
    return moves_again(f) ? bg_quiesce(w, f + 1, alpha, beta, plies_done)
                          : -bg_quiesce(w, f + 1, -beta, -alpha, plies_done);
}

/* Makes the move last played at `f`, and what followed it, the principal variation. */
BG_INLINE void extend_pv(frame *f) {
    f->pv[0] = f->move;
    memcpy(f->pv + 1, f[1].pv, f[1].pv_length * sizeof *f->pv);
    f->pv_length = f[1].pv_length + 1;
}

BG_INLINE int evaluate(const worker *w) {
    return as_evaluation(w->game.evaluate(w->state));
}

BG_INLINE bool is_threatened(const worker *w) {
    return w->game.threatened && w->game.threatened(w->state);
}

BG_INLINE bool makes_threat(const worker *w, bg_move move) {
    w->game.make(w->state, move);
    bool threatens = is_threatened(w);
    w->game.undo(w->state, move);
    return threatens;
}

BG_INLINE bool is_endangered(const worker *w, bool mover) {
    return uses(w, BG_TECHNIQUE_DANGER) && w->game.endangered(w->state, mover);
}

BG_INLINE int score_without_moves(const frame *f, bool threatened) {
    return threatened ? f->ply - BG_SCORE_WIN : 0;
}

/* The score of a finished game, or NO_SCORE. */
BG_INLINE int final_score(const worker *w, const frame *f) {
    bg_outcome outcome = w->game.outcome(w->state);
    if (BG_LIKELY(outcome == BG_OUTCOME_ONGOING))
        return NO_SCORE;
    if (outcome == BG_OUTCOME_WIN || outcome == BG_OUTCOME_LOSS)
        return (outcome == BG_OUTCOME_WIN ? 1 : -1) * (BG_SCORE_WIN - f->ply);
    return outcome == BG_OUTCOME_SCORED ? evaluate(w) : 0;
}

BG_INLINE bool repeats(const worker *w, const frame *f) {
    for (int back = 1; w->game.repetition_draws && back <= f->repeatable_plies; back++)
        if (f[-back].key == f->key)
            return true;
    return false;
}

BG_INLINE bg_bounds widest_bounds(void) {
    return (bg_bounds){-BG_SCORE_WIN, BG_SCORE_WIN};
}

/* Adds what the game has said, and returns whether the bounds now settle the node. */
BG_INLINE bool narrow_bounds(const worker *w, node *n, bg_bounds said, int *score) {
    bg_bounds *b = &n->bounds;
    int ply = n->at->ply;
    if (said.lower > -BG_SCORE_WIN)
        b->lower = bg_max(b->lower, postponed(bg_min(said.lower, BG_SCORE_WIN), ply));
    if (said.upper < BG_SCORE_WIN)
        b->upper = bg_min(b->upper, postponed(bg_max(said.upper, -BG_SCORE_WIN), ply));
    /* In play a certain win is enough; only a solve needs the quickest. */
    bool plays = w->mode == BG_SEARCH_SELECTIVE;
    bool high = b->lower >= n->beta || b->lower >= b->upper || (plays && is_win(b->lower));
    *score = high ? b->lower : b->upper;
    return high || b->upper <= n->alpha || (plays && is_loss(b->upper));
}

/* Whether the rules, or what is cheap to know, give the node's score. */
BG_INLINE bool settles_at_once(worker *w, node *n, int *score) {
    const frame *f = n->at;
    *score = final_score(w, f);
    if (*score != NO_SCORE)
        return true;
    if (repeats(w, f)) {
        w->unreliable_results++;
        *score = 0;
        return true;
    }

    n->bounds = uses(w, BG_TECHNIQUE_MATE_DISTANCE)
                    ? (bg_bounds){f->ply - BG_SCORE_WIN, BG_SCORE_WIN - f->ply - 1}
                    : widest_bounds();
    bg_bounds said = widest_bounds();
    if (w->game.bounds)
        w->game.bounds(w->state, &said);
    if (narrow_bounds(w, n, said, score))
        return true;
    if (BG_LIKELY(f->ply < BG_MAX_PLY))
        return false;
    w->unreliable_results++;
    w->hit_longest_line = true;
    w->guesses++;
    *score = evaluate(w);
    return true;
}

BG_INLINE void read_table(const worker *w, node *n) {
    n->known = uses(w, BG_TECHNIQUE_TABLE) ? table_read(&w->table, n->at->key, n->at->ply)
                                           : empty_record();
}

/* Without a better move, the record keeps the one that it had. */
BG_INLINE void write_table(const worker *w, const node *n, int score, bound kind, pick best) {
    if (!uses(w, BG_TECHNIQUE_TABLE))
        return;
    bool has_move = best.move != BG_NO_MOVE;
    table_write(&w->table, n->at->key, n->at->ply,
                (record){.move = has_move ? best.move : n->known.move,
                         .score = score,
                         .evaluation = n->evaluation,
                         .depth = n->depth,
                         .bound = kind,
                         .noisy = has_move ? best.noisy : n->known.noisy,
                         .was_pv = n->on_pv || n->known.was_pv,
                         .complete = w->guesses == n->guesses_before});
}

/* Whether the game's costly knowledge gives the node's score. */
BG_INLINE bool probe_settles(worker *w, node *n, int *score) {
    if (!w->game.probe)
        return false;
    bg_bounds said = widest_bounds();
    w->game.probe(w->state, n->depth, &said);
    if (!narrow_bounds(w, n, said, score))
        return false;
    bound kind = (bound)((*score == n->bounds.lower ? LOWER_BOUND : NO_BOUND) |
                         (*score == n->bounds.upper ? UPPER_BOUND : NO_BOUND));
    write_table(w, n, *score, kind, (pick){.move = BG_NO_MOVE});
    return true;
}

/* Fills in the node's evaluation and estimate, unless it is threatened. */
BG_INLINE void assess(worker *w, node *n) {
    frame *f = n->at;
    n->evaluation = n->estimate = f->evaluation = NO_SCORE;
    if (n->threatened)
        return;
    n->evaluation = n->known.evaluation != NO_SCORE ? n->known.evaluation : evaluate(w);
    n->estimate = f->evaluation = corrected(w, f, n->evaluation);
    if (w->mode == BG_SEARCH_SELECTIVE && !is_decisive(n->known.score) &&
        falls_outside(&n->known, n->estimate, n->estimate))
        n->estimate = n->known.score;
}

/* Whether the table gives the node's score. */
BG_INLINE bool table_settles(worker *w, const node *n) {
    /* Minimax's value differs with the depth, and with the path if repetitions count. */
    bool applies = w->mode == BG_SEARCH_SELECTIVE
                       ? !n->on_pv && n->known.depth >= n->depth
                       : n->known.depth == n->depth && !w->game.repetition_draws;
    if (!applies || !falls_outside(&n->known, n->alpha, n->beta))
        return false;
    w->guesses += !n->known.complete;
    return true;
}

BG_INLINE bound bound_of(int score, int alpha, int beta) {
    return score >= beta ? LOWER_BOUND : score > alpha ? EXACT_BOUND : UPPER_BOUND;
}

BG_INLINE node open_node(const worker *w, frame *f, int alpha, int beta, int depth) {
    node n; /* the rest is filled in as the node gets further: most end early */
    n.at = f;
    n.alpha = alpha;
    n.beta = beta;
    n.depth = depth;
    n.on_pv = beta - alpha > 1;
    n.evaluation = NO_SCORE;
    n.excluded = BG_NO_MOVE;
    n.guesses_before = w->guesses;
    f->pv_length = 0;
    return n;
}

#endif
