/* Learning from the search: which moves cause cut-offs, and where the evaluation errs. */
#ifndef BG_SEARCH_HISTORY_H
#define BG_SEARCH_HISTORY_H

#include "search/searcher.h"

enum {
    HISTORY_LIMIT = 1 << 14,
    CORRECTION_LIMIT = 1 << 10
};

static inline uint32_t move_slot(bg_move move) {
    return move * 0x9E3779B1U / (UINT32_MAX / MOVE_SLOTS + 1);
}

static inline uint32_t history_index(const worker *w, bg_move move) {
    return w->game.history_mask ? move & w->game.history_mask
                                : move_slot(move) / (MOVE_SLOTS / HISTORY_INDEXES);
}

/* History gravity: the nearer a value is to the limit, the less it moves towards it, so old lessons
 * fade. */
static inline void update_history(int16_t *value, int bonus, int limit) {
    *value = (int16_t)(*value + bonus - *value * (bonus < 0 ? -bonus : bonus) / limit);
}

static inline int history_bonus(const parameters *p, int depth) {
    return bg_clamp(p->history_bonus * depth - p->history_bonus_offset, 0, p->history_bonus_limit);
}

static inline int quiet_history(const worker *w, const frame *f, bg_move move) {
    int sum = uses(w, BG_TECHNIQUE_HISTORY) ? w->history.quiet[f->side][move_slot(move)] : 0;
    for (int back = 1; back <= CONTINUATIONS; back++)
        sum += f[-back].continuation[back - 1][history_index(w, move)];
    return sum;
}

static inline int noisy_history(const worker *w, const frame *f, bg_move move) {
    return uses(w, BG_TECHNIQUE_HISTORY) ? w->history.noisy[f->side][move_slot(move)] : 0;
}

static inline void reward_move(worker *w, const frame *f, bg_move move, bool noisy, int bonus) {
    int16_t *butterfly = noisy ? w->history.noisy[f->side] : w->history.quiet[f->side];
    update_history(&butterfly[move_slot(move)], bonus, HISTORY_LIMIT);
    if (noisy || !uses(w, BG_TECHNIQUE_CONTINUATION))
        return;
    for (int back = 1; back <= CONTINUATIONS; back++)
        if (f[-back].move != BG_NO_MOVE)
            update_history(&f[-back].continuation[back - 1][history_index(w, move)], bonus,
                           HISTORY_LIMIT);
}

static inline bool can_counter(const worker *w, const frame *f) {
    return f[-1].move != BG_NO_MOVE && uses(w, BG_TECHNIQUE_COUNTER_MOVES);
}

/* What last refuted the move that led here, or BG_NO_MOVE. */
static inline bg_move counter_move(const worker *w, const frame *f) {
    return can_counter(w, f) ? w->history.counter[f->side][history_index(w, f[-1].move)]
                             : BG_NO_MOVE;
}

/* Makes a quiet move that caused a cut-off the ply's first killer and the counter-move. */
static inline void remember_refutation(worker *w, frame *f, bg_move move) {
    if (uses(w, BG_TECHNIQUE_KILLERS) && f->killers[0] != move) {
        f->killers[1] = f->killers[0];
        f->killers[0] = move;
    }
    if (can_counter(w, f))
        w->history.counter[f->side][history_index(w, f[-1].move)] = move;
}

static inline void forget_killers(frame *f) {
    for (int i = 0; i < KILLERS; i++)
        f->killers[i] = BG_NO_MOVE;
}

static inline void fade_history(worker *w) {
    const int kept = 256 * (100 - w->parameters.history_fading) / 100;
    for (int side = 0; side < 2 && kept < 256; side++)
        for (size_t i = 0; i < MOVE_SLOTS; i++)
            w->history.quiet[side][i] = (int16_t)(w->history.quiet[side][i] * kept / 256);
}

static inline int find_correction(worker *w, frame *f, int kind, uint64_t key) {
    const uint64_t slot = (key ^ key >> 32) * 0x9E3779B97F4A7C15U / (UINT64_MAX / ASPECT_SLOTS + 1);
    f->corrections[kind] = &w->history.correction[f->side][kind][slot];
    return *f->corrections[kind];
}

/* Correction history: what the evaluation has lacked in positions with the same aspects, or after
 * the same moves. */
static inline int correction_of(worker *w, frame *f) {
    if (!uses(w, BG_TECHNIQUE_CORRECTION))
        return 0;
    uint64_t keys[ASPECTS] = {0};
    w->game.aspects(w->state, keys);
    int sum = 0;
    for (int i = 0; i < ASPECTS; i++)
        sum += find_correction(w, f, i, keys[i]);
    if (w->parameters.correction_by_moves) {
        const uint32_t last = history_index(w, f[-1].move), earlier = history_index(w, f[-2].move);
        sum += find_correction(w, f, ASPECTS, last * HISTORY_INDEXES + earlier);
    }
    return sum * w->parameters.correction / (ASPECTS * CORRECTION_LIMIT);
}

static inline void learn_correction(const worker *w, const frame *f, int score, int depth) {
    int error =
        (score - f->evaluation) * depth * w->parameters.correction_rate / w->parameters.unit;
    int bonus = bg_clamp(error, -CORRECTION_LIMIT / 4, CORRECTION_LIMIT / 4);
    for (int i = 0; i < ASPECTS + w->parameters.correction_by_moves; i++)
        update_history(f->corrections[i], bonus, CORRECTION_LIMIT);
}

#endif
