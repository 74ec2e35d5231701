#include "search/vtable.h"

#include "base/error.h"
#include "base/sized.h"

#include <string.h>

enum {
    DEFAULT_MAX_MOVES = 256,
    LARGEST_MAX_MOVES = 1 << 16,
    MOST_SYMMETRIES = 63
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
        {"destroy", "clone", game->clone && !game->destroy},
        {"undo_null", "make_null", game->make_null && !game->undo_null},
        {"noisy_moves", "quiet_moves", game->quiet_moves && !game->noisy_moves},
        {"hash", "repetition_draws", game->repetition_draws && !game->hash},
        {"features", "feature_changes", game->feature_changes && !game->features},
        {"features", "fresh_features", game->fresh_features && !game->features},
        {"features", "move_features", game->move_features && !game->features},
        {"symmetric_feature", "symmetry_count", game->symmetry_count && !game->symmetric_feature},
    };
    for (size_t i = 0; i < BG_COUNT(needs); i++)
        if (needs[i].is_missing)
            return bg_fail(error, BG_ERROR_GAME, "%s: the callback is missing, and %s needs it",
                           needs[i].name, needs[i].needed_by);
    return BG_OK;
}

static bg_status check_data(const bg_game *game, bg_error *error) {
    if (game->max_moves > LARGEST_MAX_MOVES)
        return bg_fail(error, BG_ERROR_GAME, "max_moves: above %d", LARGEST_MAX_MOVES);
    if (game->history_mask >= HISTORY_INDEXES)
        return bg_fail(error, BG_ERROR_GAME, "history_mask: reaches beyond the low ten bits");
    if (!game->features)
        return BG_OK;
    size_t name_length = game->feature_set ? strlen(game->feature_set) : 0;
    if (name_length == 0 || name_length >= FEATURE_SET_CAPACITY)
        return bg_fail(error, BG_ERROR_GAME, "feature_set: features need a name of 1 to %d bytes",
                       FEATURE_SET_CAPACITY - 1);
    if (game->feature_count == 0 || game->feature_count > MOST_FEATURES)
        return bg_fail(error, BG_ERROR_GAME, "feature_count: must be from 1 to %d", MOST_FEATURES);
    if (game->fresh_features && game->feature_count % 2)
        return bg_fail(error, BG_ERROR_GAME, "feature_count: must be even with fresh_features");
    const bool counts_move_features =
        game->move_feature_count > 0 && game->move_feature_count <= MOST_MOVE_FEATURES;
    if (game->move_features && !counts_move_features)
        return bg_fail(error, BG_ERROR_GAME, "move_feature_count: must be from 1 to %d",
                       MOST_MOVE_FEATURES);
    if (game->symmetry_count > MOST_SYMMETRIES)
        return bg_fail(error, BG_ERROR_GAME, "symmetry_count: above %d", MOST_SYMMETRIES);
    return BG_OK;
}

bg_status bg_read_game(const bg_game *theirs, bg_game *game, parameters *values, bg_error *error) {
    if (!theirs)
        return bg_fail(error, BG_ERROR_ARGUMENT, "the game is NULL");
    bg_status status = bg_sized_read(game, sizeof *game, theirs, error);
    if (status == BG_OK)
        status = check_callbacks(game, error);
    if (status == BG_OK)
        status = check_data(game, error);
    if (status == BG_OK)
        status = bg_read_game_parameters(game, values, error);
    game->pruning = NULL;
    game->parameters = NULL;
    game->max_moves = game->max_moves ? game->max_moves : DEFAULT_MAX_MOVES;
    return status;
}

bg_status bg_check_network(const bg_game *game, const bg_network *network, bg_error *error) {
    const network_shape *shape = &network->shape;
    if (!game->features)
        return bg_fail(error, BG_ERROR_GAME,
                       "features: the callback is missing, and a network needs it");
    if (strcmp(shape->feature_set, game->feature_set) != 0 ||
        shape->features != game->feature_count)
        return bg_fail(error, BG_ERROR_GAME,
                       "the network is for the %zu features of '%s', not the %zu of '%s'",
                       shape->features, shape->feature_set, game->feature_count, game->feature_set);
    if (uses_policy(game, network) && shape->move_features != game->move_feature_count)
        return bg_fail(error, BG_ERROR_GAME,
                       "the network's policy is for %zu features of moves, not %zu",
                       shape->move_features, game->move_feature_count);
    if (shape->corrects && !game->evaluate)
        return bg_fail(error, BG_ERROR_GAME,
                       "evaluate: the callback is missing, and this network corrects it");
    return BG_OK;
}
