/* Playouts, and what they teach about moves. */
#include "base/math.h"
#include "base/moves.h"
#include "base/random.h"
#include "search/monte_carlo/monte_carlo.h"
#include "search/monte_carlo/parts.h"

#include <assert.h>

void bg_clear_move_records(worker *w) {
    for (int side = 0; side < 2; side++)
        for (size_t i = 0; i < BG_COUNT(w->sampler.records[side]); i++)
            w->sampler.records[side][i] = (move_record){.mean = DRAWN};
}

/* The move-average sampling technique (MAST), with a short memory. */
static void learn(worker *w, const step *end, uint32_t points) {
    sampler *s = &w->sampler;
    const uint16_t playout = ++s->playout;
    const uint32_t rate = (uint32_t)w->parameters.learning_rate * 65536 / 100;
    const uint32_t gains[2] = {rate * points, rate * (WON - points)};
    s->last_points = points;
    for (const step *at = s->line; at < end; at++) {
        move_record *r = &s->records[at->side][at->record];
        *r = (move_record){(uint16_t)(((65536 - rate) * r->mean + gains[at->side]) / 65536),
                           playout};
    }
}

tally bg_end_playout(worker *w, const step *end, uint32_t points) {
    points = points_of_side(end->side, points);
    w->nodes++;
    w->reach = bg_max(w->reach, ply_of(w, end));
    if (w->parameters.rave || w->parameters.playout_greed)
        learn(w, end, points);
    return (tally){1, points};
}

static inline size_t list_moves(worker *w, bg_move *moves) {
    size_t count = w->game.plausible_moves ? w->game.plausible_moves(w->state, moves) : 0;
    if (count == 0)
        count = w->game.moves(w->state, moves);
    assert(count <= w->game.max_moves);
    count_list(w, count);
    return count;
}

/* The move with the best average, or now and then a random one. */
static bg_move choose(worker *w, int side, size_t count, uint64_t random) {
    sampler *s = &w->sampler;
    const bg_move *moves = w->move_lists;
    if ((int)((random & 0xFFFF) * 100 >> 16) >= w->parameters.playout_greed)
        return moves[(random >> 32) * count >> 32];
    uint32_t best = 0; /* an average above its move's index */
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t rival = (uint32_t)record_of(s, side, moves[i])->mean << 16 | i;
        best = rival > best ? rival : best;
    }
    return moves[best & 0xFFFF];
}

/* NO_SCORE unless the rules or the game's `bounds` tell who wins. */
static inline int known_score(const worker *w) {
    const int score = final_score(w, 0);
    if (score != NO_SCORE || !w->game.bounds)
        return score;
    bg_bounds b = widest_bounds();
    w->game.bounds(w->state, &b);
    return is_decided(b) ? proven_score(b) : NO_SCORE;
}

/* Plays until the result is known or, with NO_SCORE, to the horizon. Returns the line's end. */
static step *play_on(worker *w, step *at, const step *horizon, int *score) {
    const step *const last = w->sampler.line + BG_MAX_PLY;
    /* An evaluation is blind to a threat. */
    while ((at < horizon || (at < last && is_threatened(w))) && !w->stopped) {
        const uint64_t random = bg_random(&w->sampler.random); /* ready when the list is */
        const size_t count = list_moves(w, w->move_lists);
        if (count == 0) {
            *score = score_without_moves(0, is_threatened(w));
            return at;
        }
        step_on(w, at, choose(w, at->side, count, random));
        at++;
        if ((*score = known_score(w)) != NO_SCORE)
            return at;
    }
    *score = NO_SCORE;
    return at;
}

static bool is_lost(int score) {
    return score < 0;
}

static bool wins_at_once(worker *w, step *at, bg_move move) {
    try_move(w, at, move);
    const bool wins = !moves_again(at) && is_lost(known_score(w));
    w->game.undo(w->state, move);
    count_list(w, 0);
    return wins;
}

/* Whether `move` leaves the game open, with no reply that wins. The likeliest is the killer. */
static bool parries(worker *w, step *at, bg_move move, bg_move killer) {
    bg_move *replies = w->move_lists + w->game.max_moves;
    try_move(w, at, move);
    const size_t count = known_score(w) == NO_SCORE ? list_moves(w, replies) : 0;
    bool holds =
        count > 0 && !(bg_has_move(replies, count, killer) && wins_at_once(w, at + 1, killer));
    for (size_t i = 0; i < count && holds && !w->stopped; i++)
        holds = !wins_at_once(w, at + 1, replies[i]);
    w->game.undo(w->state, move);
    return holds;
}

/* Looks for a better move than the one at `at`, first where the killer is to go. */
static bg_move find_escape(worker *w, step *at, bg_move killer) {
    const bg_move *moves = w->move_lists;
    const size_t count = list_moves(w, w->move_lists), most = (size_t)w->parameters.escapes;
    size_t first = bg_find_move(moves, 0, count, killer);
    if (first == count)
        first = bg_random_below(&w->sampler.random, (uint32_t)count);
    for (size_t i = 0; i < count && i < most && !w->stopped; i++) {
        const bg_move move = moves[(first + i) % count];
        if (move != at->move && parries(w, at, move, killer))
            return move;
    }
    return BG_NO_MOVE;
}

/* Takes back a winning move and the blunder before it, and replaces that if it can. */
static bool escapes(worker *w, step *blunder) {
    const bg_move killer = blunder[1].move;
    step_back(w, blunder + 1);
    step_back(w, blunder);
    const bg_move escape = find_escape(w, blunder, killer);
    step_on(w, blunder, escape == BG_NO_MOVE ? blunder->move : escape);
    if (escape == BG_NO_MOVE)
        step_on(w, blunder + 1, killer);
    return escape != BG_NO_MOVE;
}

static uint32_t estimate(worker *w, const step *at) {
    const int score = w->evaluator.network
                          ? bg_evaluate_afresh(&w->evaluator, &w->game, w->state, at->side)
                          : hand_evaluation(w);
    return (uint32_t)bg_round(WON * bg_sigmoid(score / score_scale(w->searcher)));
}

/* Looking for wins in one move at every ply would cost more than the playout. Instead the loser
 * may think again, which costs nothing until the end. */
tally bg_play_out(worker *w, step *leaf) {
    const step *horizon = leaf + bg_min(playout_plies(w), BG_MAX_PLY - ply_of(w, leaf));
    int score;
    step *start = leaf, *end = play_on(w, start, horizon, &score);
    while (w->parameters.escapes && is_lost(score) && end - start >= 2 && !moves_again(end - 1) &&
           !moves_again(end - 2)) {
        if (!escapes(w, end - 2))
            break;
        start = end - 1;
        end = play_on(w, start, horizon, &score);
    }
    tally result = {0};
    if (!w->stopped)
        result = bg_end_playout(w, end, score == NO_SCORE ? estimate(w, end) : points_for(score));
    while (end > leaf)
        step_back(w, --end);
    return result;
}
