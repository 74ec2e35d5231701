/* Handing lines to the caller. */
#include "base/math.h"
#include "base/sized.h"
#include "search/budget.h"
#include "search/draws.h"
#include "search/monte_carlo/monte_carlo.h"
#include "search/root.h"

void bg_weigh_draws(bg_searcher *searcher, const void *state) {
    const parameters *p = &searcher->parameters;
    const bg_game *game = &searcher->game;
    searcher->summary.draw_chance =
        game->outcome(state) == BG_OUTCOME_DRAW
            ? 1
            : even_draw_chance(p->draw_rate, p->late_draw_rate, phase_of(game, state));
}

static double draw_chance_of(const bg_searcher *searcher, const bg_search_result *result) {
    const bg_search_options *options = &searcher->options;
    /* A solve that looks only for a win scores all else as 0. */
    const bool is_solved = options->mode == BG_SEARCH_SOLVE && result->finished && !options->mate;
    if (is_solved || (options->mode == BG_SEARCH_MONTE_CARLO && is_decided(result->bounds)))
        return result->score == 0;
    return draw_chance_at(result->chance, searcher->summary.draw_chance);
}

static size_t permille_of(const bg_searcher *searcher) {
    if (searcher->options.mode == BG_SEARCH_MONTE_CARLO)
        return bg_tree_permille(&searcher->tree);
    return searcher->game.hash ? bg_table_permille(&searcher->table) : 0;
}

void bg_summarise(bg_searcher *searcher) {
    searcher->summary.reach = searcher->workers[0]->reach;
    searcher->summary.nodes = bg_total_nodes(searcher);
    searcher->summary.milliseconds = (uint64_t)((bg_seconds() - searcher->budget.began) * 1000);
    searcher->summary.table_permille = permille_of(searcher);
}

static double chance_of(const bg_searcher *searcher, const line *found) {
    if (found->is_sampled)
        return found->chance;
    if (is_decisive(found->score))
        return found->score > 0;
    return bg_sigmoid(found->score / score_scale(searcher));
}

void bg_describe_line(const bg_searcher *searcher, size_t rank, bg_search_result *result) {
    const line *found = &searcher->lines[rank];
    bg_search_result known = searcher->summary;
    known.move = found->length ? found->moves[0] : BG_NO_MOVE;
    known.score = found->score;
    known.mate = mate_plies(found->score);
    known.bounds = found->bounds;
    known.chance = chance_of(searcher, found);
    known.visits = found->is_sampled ? found->visits : 0;
    known.draw_chance = draw_chance_of(searcher, &known);
    known.depth = found->depth;
    known.rank = rank;
    known.pv_length = found->length;
    memcpy(known.pv, found->moves, found->length * sizeof *known.pv);
    bg_sized_write(result, &known, sizeof known);
}

void bg_report_lines(bg_searcher *searcher) {
    if (!searcher->options.progress)
        return;
    bg_summarise(searcher);
    for (size_t rank = 0; rank < searcher->line_count; rank++) {
        bg_search_result result = BG_INIT(bg_search_result);
        bg_describe_line(searcher, rank, &result);
        /* The caller may copy it, size and all, and use the copy in a later call. */
        result.size = searcher->summary.size < result.size ? searcher->summary.size : result.size;
        searcher->options.progress(&result, searcher->options.context);
    }
}

size_t bg_searcher_line_count(const bg_searcher *searcher) {
    return searcher ? searcher->line_count : 0;
}

bg_status bg_searcher_line(const bg_searcher *searcher, size_t rank, bg_search_result *result) {
    if (rank >= bg_searcher_line_count(searcher) || !bg_sized_is_valid(result))
        return BG_ERROR_ARGUMENT;
    bg_describe_line(searcher, rank, result);
    return BG_OK;
}
