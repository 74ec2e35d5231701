/* Making a review. It runs from the last move to the first, so that each position is searched with
 * the knowledge of what came of it. */
#include "base/math.h"
#include "base/moves.h"
#include "base/sized.h"
#include "learn/arena.h"
#include "learn/review/review.h"

#include <stdlib.h>
#include <string.h>

enum {
    USUAL_MILLISECONDS = 100
};

/* The least loss of each kind. */
static const double inaccuracy = 0.07, mistake = 0.14, blunder = 0.21;

typedef struct judge {
    bg_review_options options;
    bg_game game;
    void *state;
    bg_review *review;
    size_t played; /* how many of the review's moves stand on `state` */
    bg_move *list;
    bg_progress progress;
    double began;
    bool is_stopped;
} judge;

static bg_evaluation reversed(bg_evaluation e) {
    e.score = -e.score;
    e.mate = -e.mate;
    e.chance = 1 - e.chance;
    return e;
}

/* Turns side 0's view into that of `side`, and back. */
static bg_evaluation seen_by(int side, bg_evaluation e) {
    return side ? reversed(e) : e;
}

/* What the position after a move makes of the one before it. */
static bg_evaluation a_ply_earlier(bg_evaluation e) {
    if (abs(e.score) > BG_SCORE_SLOWEST_WIN) {
        const int sign = e.score > 0 ? 1 : -1;
        e.score -= sign;
        e.mate += sign;
    }
    e.is_over = false;
    return e;
}

/* 1 for a forced win, -1 for a forced loss, and otherwise 0. */
static int certainty_of(bg_evaluation e) {
    return (e.score > BG_MAX_EVALUATION) - (e.score < -BG_MAX_EVALUATION);
}

/* Hindsight sees a ply further than a search, but an estimate does not undo a proof. */
static bool overrules(bg_evaluation hindsight, bg_evaluation found) {
    return certainty_of(hindsight) || !certainty_of(found);
}

static bg_verdict verdict_on(bg_evaluation best, bg_evaluation played) {
    const double loss = best.chance - played.chance;
    if (loss >= blunder)
        return BG_VERDICT_BLUNDER;
    if (loss >= mistake)
        return BG_VERDICT_MISTAKE;
    /* Missing a forced win, or allowing one, deserves a word however one-sided the game is. */
    bool slips = certainty_of(played) < certainty_of(best);
    return loss >= inaccuracy || slips ? BG_VERDICT_INACCURACY : BG_VERDICT_GOOD;
}

static int side_to_move(const judge *j) {
    return j->game.side_to_move ? j->game.side_to_move(j->state) : (int)(j->played % 2);
}

static bool must_stop(void *context) {
    judge *j = context;
    j->is_stopped = j->is_stopped || bg_signal_is_raised(j->options.stop) ||
                    (j->options.poll && j->options.poll(j->options.context));
    return j->is_stopped;
}

/* Searches the first `count` moves of the list, or all moves for 0. */
static bg_status search(judge *j, size_t count, bg_search_result *found, bg_error *error) {
    const bg_search_options options = {.size = sizeof options,
                                       .mode = j->options.mode,
                                       .depth = j->options.depth,
                                       .nodes = j->options.nodes,
                                       .milliseconds = j->options.milliseconds,
                                       .root_moves = j->list,
                                       .root_move_count = count,
                                       .poll = must_stop,
                                       .context = j};
    *found = (bg_search_result)BG_INIT(bg_search_result);
    if (must_stop(j))
        return BG_STOPPED;
    bg_status status = bg_search(j->options.searcher, j->state, &options, found, error);
    return status == BG_OK && j->is_stopped ? BG_STOPPED : status;
}

/* For the side to move. */
static bg_evaluation evaluation_of(const bg_search_result *found) {
    return (bg_evaluation){.score = found->score,
                           .mate = found->mate,
                           .depth = found->depth,
                           .is_over = found->move == BG_NO_MOVE,
                           .chance = found->chance,
                           .draw_chance = found->draw_chance};
}

static void keep_line(bg_review_move *m, size_t from, const bg_move *moves, size_t count) {
    m->line_length = from + count < BG_REVIEW_MAX_LINE ? from + count : BG_REVIEW_MAX_LINE;
    memcpy(m->line + from, moves, (m->line_length - from) * sizeof *moves);
}

/* Finds how the game stands at its end, which has no move to judge but may have a best line. */
static bg_status judge_end(judge *j, bg_review_move *end, bg_error *error) {
    /* A search would look past a draw that needs a claim, but here it was claimed. */
    if (j->game.outcome(j->state) == BG_OUTCOME_DRAW) {
        end->before = (bg_evaluation){.is_over = true, .chance = 0.5, .draw_chance = 1};
        return BG_OK;
    }
    bg_search_result found;
    bg_status status = search(j, 0, &found, error);
    end->before = seen_by(side_to_move(j), evaluation_of(&found));
    keep_line(end, 0, found.pv, found.pv_length);
    return status;
}

/* Lists the moves worth a search but one, and returns their number. */
static size_t list_rivals(const judge *j, bg_move move) {
    size_t count = list_plausible(&j->game, j->state, j->list);
    const size_t index = bg_find_move(j->list, 0, count, move);
    if (index < count)
        j->list[index] = j->list[--count];
    return count;
}

static bool is_listed(const judge *j, bg_move move) {
    return bg_has_move(j->list, j->game.moves(j->state, j->list), move);
}

static bg_status judge_move(judge *j, bg_review_move *m, const bg_review_move *next,
                            bg_error *error) {
    const bg_evaluation played = a_ply_earlier(seen_by(m->side, next->before));
    bg_search_result found;
    bg_status status = search(j, 0, &found, error);
    /* A search may choose the very move that hindsight refutes. Then another may be best. */
    const bool is_refuted = found.move == m->move && overrules(played, evaluation_of(&found)) &&
                            verdict_on(evaluation_of(&found), played) != BG_VERDICT_GOOD;
    const size_t rivals = status == BG_OK && is_refuted ? list_rivals(j, m->move) : 0;
    if (rivals)
        status = search(j, rivals, &found, error);
    if (status != BG_OK)
        return status;

    bg_evaluation best = evaluation_of(&found);
    const bool is_forced = is_refuted && !rivals;
    const bool is_better = played.score >= best.score && overrules(played, best);
    /* What the game does not list, such as a pass, is no advice even where it turned out well. */
    if (is_forced || (is_better && is_listed(j, m->move))) {
        best = played;
        m->verdict = BG_VERDICT_BEST;
        m->line[0] = m->move;
        keep_line(m, 1, next->line, next->line_length);
    } else {
        m->verdict = found.move == m->move ? BG_VERDICT_BEST : verdict_on(best, played);
        keep_line(m, 0, found.pv, found.pv_length);
    }
    m->loss = m->verdict == BG_VERDICT_BEST ? 0 : bg_fmax(best.chance - played.chance, 0);
    m->before = seen_by(m->side, best);
    m->after = next->before;
    return BG_OK;
}

/* Returns false if the move is not legal. */
static bool play(judge *j, bg_move move) {
    const bg_game *game = &j->game;
    const bg_outcome outcome = game->outcome(j->state);
    if (outcome != BG_OUTCOME_ONGOING && outcome != BG_OUTCOME_DRAW)
        return false;
    if (game->make_checked)
        return game->make_checked(j->state, move);
    if (!is_listed(j, move))
        return false;
    game->make(j->state, move);
    return true;
}

static bg_status play_all(judge *j, const bg_move *moves, bg_error *error) {
    for (; j->played < j->review->count; j->played++) {
        bg_review_move *m = &j->review->moves[j->played];
        m->move = moves[j->played];
        m->side = side_to_move(j);
        if (!play(j, m->move))
            return bg_fail(error, BG_ERROR_ILLEGAL_MOVE, "the move at index %zu is %s", j->played,
                           j->game.make_checked ? "illegal" : "not among the game's moves");
    }
    return BG_OK;
}

/* Returns the move that it took back. */
static bg_review_move *take_back(judge *j) {
    bg_review_move *m = &j->review->moves[--j->played];
    j->game.undo(j->state, m->move);
    return m;
}

static void report_position(judge *j) {
    j->progress.positions++;
    j->progress.done = (double)j->progress.positions / (double)(j->review->count + 1);
    j->progress.seconds = bg_seconds() - j->began;
    if (j->options.progress)
        j->options.progress(&j->progress, j->options.context);
}

/* A final margin is weighed like any score while moves are judged, but then it is a result. */
static void settle(bg_evaluation *e) {
    if (e->is_over) {
        e->chance = 0.5 + 0.5 * ((e->score > 0) - (e->score < 0));
        e->draw_chance = e->score == 0;
    }
}

static bg_status judge_all(judge *j, bg_error *error) {
    bg_review_move end = {0};
    const bg_review_move *next = &end;
    bg_status status = judge_end(j, &end, error);
    while (status == BG_OK) {
        report_position(j);
        if (j->played == 0)
            break;
        bg_review_move *m = take_back(j);
        status = judge_move(j, m, next, error);
        settle(&m->after);
        next = m;
    }
    return status == BG_STOPPED ? BG_OK : status;
}

static bg_status conduct(judge *j, const bg_move *moves, size_t count, bg_error *error) {
    const bg_allocator *allocator = &j->options.allocator;
    j->review = bg_allocate_review(allocator, count);
    j->list = bg_allocate(allocator, max_moves_of(&j->game), sizeof *j->list);
    if (!j->review || !j->list ||
        (j->game.reserve && !j->game.reserve(j->state, count + BG_MAX_PLY)))
        return bg_fail_plainly(error, BG_ERROR_MEMORY);
    bg_status status = play_all(j, moves, error);
    if (status == BG_OK)
        status = judge_all(j, error);
    while (j->played > 0)
        take_back(j);
    return status;
}

static bg_status read_options(const bg_review_options *theirs, bg_review_options *options,
                              bg_error *error) {
    bg_status status = bg_sized_read(options, sizeof *options, theirs, error);
    if (status == BG_OK && !options->depth && !options->nodes && !options->milliseconds)
        options->milliseconds = USUAL_MILLISECONDS;
    return status;
}

bg_status bg_review_create(const bg_game *game, void *state, const bg_move *moves, size_t count,
                           const bg_review_options *options, bg_review **review, bg_error *error) {
    if (!state || (count && !moves) || !review)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    judge j = {.state = state, .began = bg_seconds()};
    bg_status status = read_options(options, &j.options, error);
    /* Even where the caller has a searcher, making one is what checks the vtable and allocator. */
    const bg_searcher_options plain = {.size = sizeof plain,
                                       .allocator = j.options.allocator,
                                       .table_bytes = j.options.searcher ? 1 : 0};
    bg_searcher *own = NULL;
    if (status == BG_OK)
        status = bg_searcher_create(game, &plain, &own, error);
    if (status != BG_OK)
        return status;
    bg_sized_read(&j.game, sizeof j.game, game, NULL);
    if (!j.options.searcher) {
        j.options.searcher = own;
        if (j.options.mode == BG_SEARCH_SELECTIVE && !j.game.evaluate)
            j.options.mode = BG_SEARCH_MONTE_CARLO;
    }
    status = conduct(&j, moves, count, error);
    bg_searcher_destroy(own);
    bg_release(&j.options.allocator, j.list);
    if (status == BG_OK)
        *review = j.review;
    else
        bg_review_destroy(j.review);
    return status;
}
