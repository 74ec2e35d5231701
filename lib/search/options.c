#include "search/options.h"

#include "base/error.h"
#include "base/sized.h"

enum {
    FIRST_PROBING_LEVEL = 6
};

static bg_status check_ranges(const bg_search_options *o, bg_error *error) {
    const struct {
        const char *name;
        int64_t value, highest;
    } ranges[] = {
        {"mode", o->mode, BG_SEARCH_MONTE_CARLO},
        {"depth", o->depth, BG_MAX_PLY},
        {"moves_to_go", o->moves_to_go, INT32_MAX},
        {"mate", o->mate, BG_SCORE_WIN - BG_SCORE_SLOWEST_WIN},
        {"lines", (int64_t)o->lines, BG_MAX_LINES},
        {"level", o->level, BG_MAX_LEVEL},
        {"elo", o->elo, INT32_MAX},
        {"variety", o->variety, BG_MAX_EVALUATION},
        {"quiescence_plies", o->quiescence_plies, BG_MAX_PLY},
    };
    for (size_t i = 0; i < BG_COUNT(ranges); i++)
        if (ranges[i].value < 0 || ranges[i].value > ranges[i].highest)
            return bg_fail(error, BG_ERROR_ARGUMENT, "%s must be from 0 to %d", ranges[i].name,
                           (int)ranges[i].highest);
    if (o->root_move_count && !o->root_moves)
        return bg_fail(error, BG_ERROR_ARGUMENT, "root_move_count is set, but root_moves is NULL");
    return BG_OK;
}

bg_status bg_read_search_options(const bg_search_options *theirs, bg_search_options *options,
                                 bg_error *error) {
    bg_status status = bg_sized_read(options, sizeof *options, theirs, error);
    if (status == BG_OK)
        status = check_ranges(options, error);
    if (status != BG_OK)
        return status;
    if (options->mode == BG_SEARCH_SOLVE || options->level == BG_MAX_LEVEL)
        options->level = 0;
    if (options->mode == BG_SEARCH_SOLVE)
        options->elo = 0;
    return BG_OK;
}

static uint32_t unless(bool available, uint32_t techniques) {
    return available ? 0 : techniques;
}

uint32_t bg_possible_techniques(const bg_game *game, const bg_search_options *options) {
    const uint32_t all = 2U * BG_TECHNIQUE_DANGER - 1, exact = BG_TECHNIQUE_NULL_MOVE - 1U;
    uint32_t lacking = (uint32_t)options->without;
    lacking |= unless(options->mode == BG_SEARCH_SELECTIVE, all & ~exact);
    /* Monte Carlo search shares only the order of moves, as its prior. */
    lacking |= unless(options->mode != BG_SEARCH_MONTE_CARLO, all ^ BG_TECHNIQUE_QUIET_ORDER);
    /* A solve has no depths by which to weigh cut-offs. */
    lacking |=
        unless(options->mode != BG_SEARCH_SOLVE, BG_TECHNIQUE_HISTORY | BG_TECHNIQUE_CONTINUATION);
    lacking |= unless(game->hash, BG_TECHNIQUE_TABLE | BG_TECHNIQUE_SINGULAR);
    lacking |= unless(game->gains, BG_TECHNIQUE_EXCHANGE_ORDER | BG_TECHNIQUE_EXCHANGE_PRUNING);
    lacking |= unless(game->make_null, BG_TECHNIQUE_NULL_MOVE);
    lacking |= unless(game->noisy_moves, BG_TECHNIQUE_PROBCUT);
    lacking |= unless(game->aspects, BG_TECHNIQUE_CORRECTION);
    lacking |= unless(game->endangered, BG_TECHNIQUE_DANGER);
    return all & ~lacking;
}

uint32_t bg_usable_techniques(const bg_searcher *searcher, const bg_search_options *options) {
    const parameters *p = &searcher->parameters;
    uint32_t off = unless(p->aspiration, BG_TECHNIQUE_ASPIRATION);
    off |= unless(p->null_move, BG_TECHNIQUE_NULL_MOVE);
    off |= unless(p->reductions, BG_TECHNIQUE_REDUCTIONS);
    off |= unless(p->late_moves, BG_TECHNIQUE_LATE_MOVES);
    off |= unless(p->razoring, BG_TECHNIQUE_RAZORING);
    off |= unless(p->exchange, BG_TECHNIQUE_EXCHANGE_PRUNING);
    off |= unless(p->probcut, BG_TECHNIQUE_PROBCUT);
    off |= unless(p->singular, BG_TECHNIQUE_SINGULAR);
    off |= unless(p->correction, BG_TECHNIQUE_CORRECTION);
    return bg_possible_techniques(&searcher->game, options) & ~off;
}

bool bg_may_probe(const bg_search_options *options) {
    return options->mode != BG_SEARCH_EXACT &&
           (!options->level || options->level >= FIRST_PROBING_LEVEL);
}
