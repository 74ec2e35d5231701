#include "search/negamax/picker.h"

#include "base/moves.h"
#include "search/move_set.h"
#include "search/state.h"

#include <assert.h>
#include <string.h>

enum {
    TACTICAL_BONUS = 4 * LARGEST_ORDER, /* lifts a tactical move clear of all others */
    /* Only this many of a list come in order, since picking each one scans them all. */
    ORDERED_MOVES = 512
};

static const pick no_pick = {.move = BG_NO_MOVE};

static void put_in_front(frame *f, picker *p, size_t at) {
    bg_move move = f->moves[at];
    f->moves[at] = f->moves[p->noisy_end];
    f->moves[p->noisy_end++] = move;
}

static void put_noisy_in_front(worker *w, frame *f, picker *p) {
    bg_move *noisy = f->moves + p->end;
    const size_t count = w->game.noisy_moves(w->state, noisy);
    if (p->end > ORDERED_MOVES) {
        move_set set = set_of(w->set_room, count, noisy, count);
        for (size_t at = 0; at < p->end; at++)
            if (is_in_set(set, f->moves[at]))
                put_in_front(f, p, at);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        size_t at = bg_find_move(f->moves, p->noisy_end, p->end, noisy[i]);
        if (at < p->end)
            put_in_front(f, p, at);
    }
}

/* A long list takes as much time as many nodes, so the clock is read at the next one. */
static void note_length(worker *w, const picker *p) {
    if (BG_UNLIKELY(p->end > ORDERED_MOVES))
        w->next_poll = 0;
}

void bg_list_all(worker *w, frame *f, picker *p, bool plausible_only) {
    if (plausible_only)
        p->end = w->game.plausible_moves(w->state, f->moves);
    if (p->end == 0)
        p->end = w->game.moves(w->state, f->moves);
    assert(p->end <= w->game.max_moves);
    p->listed = true;
    note_length(w, p);
    if (w->game.noisy_moves && p->end)
        put_noisy_in_front(w, f, p);
}

static void swap_moves(frame *f, size_t a, size_t b) {
    bg_move move = f->moves[a];
    int32_t score = f->scores[a];
    f->moves[a] = f->moves[b];
    f->scores[a] = f->scores[b];
    f->moves[b] = move;
    f->scores[b] = score;
}

/* Each move beyond the ordered ones challenges one of them, which brings in most of the best. */
static void choose_ordered(worker *w, frame *f, picker *p, size_t begin, size_t end) {
    p->ordered_end = end - begin > ORDERED_MOVES ? begin + ORDERED_MOVES : end;
    for (size_t i = p->ordered_end; i < end; i++) {
        size_t rival = begin + i % ORDERED_MOVES;
        if (f->scores[i] > f->scores[rival])
            swap_moves(f, i, rival);
    }
    note_length(w, p);
}

static void ask_order(const worker *w, frame *f, size_t begin, size_t end, bool wanted) {
    if (wanted && w->game.order && begin < end)
        w->game.order(w->state, f->moves + begin, end - begin, f->scores + begin);
    else
        memset(f->scores + begin, 0, (end - begin) * sizeof *f->scores);
}

static int32_t bounded(int32_t order) {
    return bg_clamp(order, -LARGEST_ORDER, LARGEST_ORDER);
}

static void list_noisy(worker *w, frame *f, picker *p) {
    if (!p->listed)
        p->end = p->noisy_end = w->game.noisy_moves(w->state, f->moves);
    ask_order(w, f, 0, p->noisy_end, p->noisy_end > 1);
    for (size_t i = 0; i < p->noisy_end; i++)
        f->scores[i] = bounded(f->scores[i]) + noisy_history(w, f, f->moves[i]);
    choose_ordered(w, f, p, 0, p->noisy_end);
}

/* Returns whether it has rated the quiet moves. */
static bool ask_policy(const worker *w, frame *f, const picker *p) {
    const size_t count = p->end - p->noisy_end;
    int32_t *scores = f->scores + p->noisy_end;
    if (!p->asks_policy || count < 2 || !rate_by_policy(w, f->moves + p->noisy_end, count, scores))
        return false;
    for (size_t i = 0; i < count; i++)
        scores[i] *= w->parameters.policy_weight;
    return true;
}

static void list_quiet(worker *w, frame *f, picker *p) {
    if (!p->listed)
        p->end += w->game.quiet_moves(w->state, f->moves + p->noisy_end);
    int32_t tactical = INT32_MAX;
    if (!ask_policy(w, f, p)) {
        ask_order(w, f, p->noisy_end, p->end, uses(w, BG_TECHNIQUE_QUIET_ORDER));
        tactical = w->parameters.tactical_order ? w->parameters.tactical_order : tactical;
    }
    for (size_t i = p->noisy_end; i < p->end; i++) {
        int32_t order = bounded(f->scores[i]);
        f->scores[i] =
            order + quiet_history(w, f, f->moves[i]) + (order >= tactical) * TACTICAL_BONUS;
    }
    p->best_rating = -TACTICAL_BONUS;
    choose_ordered(w, f, p, p->noisy_end, p->end);
}

/* Swaps the best of the remaining moves to the front, and returns its index. Most nodes take only
 * a few, so this beats sorting. */
static size_t take_best(frame *f, picker *p) {
    size_t front = p->next++, best = front;
    int32_t best_score = f->scores[front];
    for (size_t i = front + 1; i < p->ordered_end; i++) {
        best = f->scores[i] > best_score ? i : best;
        best_score = bg_max(f->scores[i], best_score);
    }
    swap_moves(f, front, best);
    return front;
}

static bool came_early(const picker *p, bg_move move) {
    return bg_has_move(p->early, p->early_count, move);
}

/* Keys collide, so a move from the table is checked like any other guess. */
static bool accept_hash_move(const worker *w, const frame *f, picker *p) {
    bg_move move = p->hash_move.move;
    if (move == BG_NO_MOVE)
        return false;
    if (p->listed) {
        size_t at = bg_find_move(f->moves, 0, p->end, move);
        if (at == p->end)
            return false;
        p->hash_move.noisy = at < p->noisy_end;
    } else if (!w->game.is_legal(w->state, move)) {
        return false;
    }
    p->early[p->early_count++] = move;
    return true;
}

/* A noisy move that is rated highly counts as winning although it loses a little. */
static int affordable_loss(const worker *w, int32_t rating) {
    return bg_clamp(rating, -UINT16_MAX, UINT16_MAX) * w->parameters.exchange_slack / 8192;
}

static bg_move next_winning_noisy(const worker *w, frame *f, picker *p) {
    bool postpones = !p->noisy_only && uses(w, BG_TECHNIQUE_EXCHANGE_ORDER);
    while (p->next < p->noisy_end) {
        size_t at = take_best(f, p);
        bg_move move = f->moves[at];
        if (came_early(p, move))
            continue;
        if (!postpones || w->game.gains(w->state, move, -affordable_loss(w, f->scores[at])))
            return move;
        f->moves[at] = f->moves[p->losing_end];
        f->moves[p->losing_end++] = move;
    }
    return BG_NO_MOVE;
}

static bool is_quiet_here(const worker *w, const frame *f, const picker *p, bg_move move) {
    if (p->listed)
        return bg_find_move(f->moves, p->noisy_end, p->end, move) < p->end;
    return !bg_has_move(f->moves, p->noisy_end, move) && w->game.is_legal(w->state, move);
}

static bg_move next_refutation(const worker *w, const frame *f, picker *p) {
    while (p->refutations_tried < w->parameters.refutations && !p->skip_quiet) {
        int turn = p->refutations_tried++;
        bg_move move = turn < KILLERS ? f->killers[turn] : counter_move(w, f);
        if (move != BG_NO_MOVE && !came_early(p, move) && is_quiet_here(w, f, p, move))
            return p->early[p->early_count++] = move;
    }
    return BG_NO_MOVE;
}

static pick next_quiet(const worker *w, frame *f, picker *p) {
    while (p->next < p->end && (!p->skip_quiet || w->parameters.tactical_order)) {
        size_t at = take_best(f, p);
        bool tactical = f->scores[at] > TACTICAL_BONUS / 2;
        if (p->skip_quiet && !tactical)
            break;
        p->best_rating = tactical ? p->best_rating : bg_max(p->best_rating, f->scores[at]);
        const int lag = bg_clamp(p->best_rating - f->scores[at], 0, LONGEST_LAG);
        if (!came_early(p, f->moves[at]))
            return (pick){f->moves[at], .tactical = tactical, .lag = (unsigned)lag & LONGEST_LAG};
    }
    return no_pick;
}

pick bg_next_move(worker *w, frame *f, picker *p) {
    for (;; p->stage++) {
        pick next = no_pick;
        switch (p->stage) {
        case HASH_MOVE:
            if (p->early_count == 0 && accept_hash_move(w, f, p))
                next = p->hash_move;
            break;
        case LIST_NOISY: list_noisy(w, f, p); break;
        case WINNING_NOISY:
            next = (pick){next_winning_noisy(w, f, p), .noisy = true};
            if (p->noisy_only)
                return next;
            break;
        case REFUTATIONS: next = (pick){next_refutation(w, f, p), .refutation = true}; break;
        case LIST_QUIET:
            if (!p->skip_quiet || w->parameters.tactical_order)
                list_quiet(w, f, p);
            break;
        case QUIET:
            next = next_quiet(w, f, p);
            if (next.move == BG_NO_MOVE)
                p->next = 0;
            break;
        case LOSING_NOISY:
            if (p->next < p->losing_end)
                next = (pick){f->moves[p->next++], .noisy = true};
            break;
        case EXHAUSTED: return no_pick;
        }
        if (next.move != BG_NO_MOVE)
            return next;
    }
}
