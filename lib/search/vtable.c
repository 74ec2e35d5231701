/* Taking in a caller's vtable. */
#include "base/error.h"
#include "base/sized.h"
#include "search/searcher.h"

enum {
    DEFAULT_MAX_MOVES = 256,
    LARGEST_MAX_MOVES = 1 << 16,
    LARGEST_REDUCTIONS = 400
};

static bg_status check_callbacks(const bg_game *game, bg_error *error) {
    const struct {
        const char *name, *needed_by;
        bool is_missing;
    } needs[] = {
        {"moves", "every game", !game->moves},
        {"make", "every game", !game->make},
        {"undo", "every game", !game->undo},
        {"outcome", "every game", !game->outcome},
        {"evaluate", "every game", !game->evaluate},
        {"destroy", "clone", game->clone && !game->destroy},
        {"undo_null", "make_null", game->make_null && !game->undo_null},
        {"noisy_moves", "quiet_moves", game->quiet_moves && !game->noisy_moves},
        {"hash", "repetition_draws", game->repetition_draws && !game->hash},
    };
    for (size_t i = 0; i < BG_COUNT(needs); i++)
        if (needs[i].is_missing)
            return bg_fail(error, BG_ERROR_GAME, "%s: the callback is missing, and %s needs it",
                           needs[i].name, needs[i].needed_by);
    return BG_OK;
}

static bg_status check_data(const bg_game *game, const bg_pruning *p, bg_error *error) {
    if (game->max_moves > LARGEST_MAX_MOVES)
        return bg_fail(error, BG_ERROR_GAME, "max_moves: above %d", LARGEST_MAX_MOVES);
    if (game->history_mask >= HISTORY_INDEXES)
        return bg_fail(error, BG_ERROR_GAME, "history_mask: reaches beyond the low ten bits");
    const int margins[] = {p->unit,      p->aspiration, p->reverse_futility, p->futility,
                           p->razoring,  p->null_move,  p->singular,         p->probcut,
                           p->exchange,  p->delta,      p->late_moves,       p->reductions,
                           p->correction};
    for (size_t i = 0; i < BG_COUNT(margins); i++)
        if (margins[i] < 0 || margins[i] > BG_MAX_EVALUATION)
            return bg_fail(error, BG_ERROR_GAME, "pruning: %d is not between 0 and %d", margins[i],
                           BG_MAX_EVALUATION);
    if (p->reductions > LARGEST_REDUCTIONS)
        return bg_fail(error, BG_ERROR_GAME, "pruning: reductions are above %d percent",
                       LARGEST_REDUCTIONS);
    return BG_OK;
}

bg_status bg_read_game(const bg_game *theirs, bg_game *game, bg_pruning *pruning, bg_error *error) {
    static const bg_pruning cautious = {.size = sizeof cautious, .reductions = 50};
    if (!theirs)
        return bg_fail(error, BG_ERROR_ARGUMENT, "the game is NULL");
    bg_status status = bg_sized_read(game, sizeof *game, theirs, error);
    if (status == BG_OK)
        status = bg_sized_read(pruning, sizeof *pruning, game->pruning ? game->pruning : &cautious,
                               error);
    if (status == BG_OK)
        status = check_callbacks(game, error);
    if (status == BG_OK)
        status = check_data(game, pruning, error);
    if (status != BG_OK)
        return status;
    game->pruning = NULL;
    game->max_moves = game->max_moves ? game->max_moves : DEFAULT_MAX_MOVES;
    pruning->unit = pruning->unit ? pruning->unit : 100;
    return BG_OK;
}
