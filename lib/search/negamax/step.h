/* Stepping along the line being searched. */
#ifndef BG_SEARCH_STEP_H
#define BG_SEARCH_STEP_H

#include "base/random.h"
#include "search/budget.h"
#include "search/negamax/history.h"
#include "search/state.h"

#include <assert.h>
#include <string.h>

/* Describes the state, which has just changed, in `f`. */
static inline void arrive(worker *w, frame *f, int alternating_side) {
    f->side = side_to_move(w, alternating_side);
    f->pv_length = 0;
    if (w->game.hash) {
        f->key = bg_mix(w->game.hash(w->state) ^ w->salt);
        BG_PREFETCH(bucket_of(&w->table, f->key));
    }
}

static inline void note_move(worker *w, frame *f, bg_move move) {
    bool continues = move != BG_NO_MOVE && uses(w, BG_TECHNIQUE_CONTINUATION);
    f->move = move;
    f->is_quiet = false;
    f->reduction = 0;
    for (int i = 0; i < CONTINUATIONS; i++)
        f->continuation[i] =
            continues ? w->history.continuation[i][history_index(w, move)] : w->no_continuation;
}

/* Follows the game's `make`, or its `make_null` with BG_NO_MOVE. */
static inline void step_forward(worker *w, frame *f, bg_move move) {
    assert(f->ply < BG_MAX_PLY);
    arrive(w, f + 1, !f->side);
    if (w->evaluator.network)
        reach_ply(&w->evaluator, move, f[1].ply);
    note_move(w, f, move);
    f[1].repeatable_plies = move == BG_NO_MOVE ? 0 : f->repeatable_plies + 1;
    f[1].extra_plies = f->extra_plies;
    w->reach = bg_max(w->reach, f->ply + 1);
    if (BG_UNLIKELY(++w->nodes >= w->next_poll))
        bg_poll(w);
}

/* For a node that goes on. The game can tell what a move changed only until it plays another. */
static inline void note_changes(worker *w, const frame *f) {
    if (w->game.feature_changes)
        bg_note_changes(&w->evaluator, &w->game, w->state, f->ply, f->side);
}

static inline void prefetch_after(const worker *w, bg_move move) {
    BG_PREFETCH(bucket_of(&w->table, bg_mix(w->game.hash_after(w->state, move) ^ w->salt)));
}

static inline void play(worker *w, frame *f, bg_move move) {
    if (w->game.hash_after)
        prefetch_after(w, move);
    w->game.make(w->state, move);
    step_forward(w, f, move);
}

static inline void take_back(worker *w, const frame *f) {
    w->game.undo(w->state, f->move);
}

/* Whether the move played at `f` gave its player another turn. Scores then keep their sign. */
static inline bool moves_again(const frame *f) {
    return f[1].side == f->side;
}

/* Makes the move last played at `f`, and what followed it, the principal variation. */
static inline void extend_pv(frame *f) {
    f->pv[0] = f->move;
    memcpy(f->pv + 1, f[1].pv, f[1].pv_length * sizeof *f->pv);
    f->pv_length = f[1].pv_length + 1;
}

static inline int evaluate(worker *w, const frame *f) {
    return w->evaluator.network
               ? bg_evaluate_line(&w->evaluator, &w->game, w->state, f->ply, f->side)
               : hand_evaluation(w);
}

static inline bool makes_threat(const worker *w, bg_move move) {
    w->game.make(w->state, move);
    bool threatens = is_threatened(w);
    w->game.undo(w->state, move);
    return threatens;
}

static inline bool is_endangered(const worker *w, bool mover) {
    return uses(w, BG_TECHNIQUE_DANGER) && w->game.endangered(w->state, mover);
}

static inline bool repeats(const worker *w, const frame *f) {
    for (int back = 1; w->game.repetition_draws && back <= f->repeatable_plies; back++)
        if (f[-back].key == f->key)
            return true;
    return false;
}

#endif
