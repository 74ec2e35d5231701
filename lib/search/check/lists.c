/* The callbacks that list, accept and order moves. */
#include "search/check/checker.h"

#include <stdlib.h>

static int compare_moves(const void *a, const void *b) {
    bg_move first = *(const bg_move *)a, second = *(const bg_move *)b;
    return (first > second) - (first < second);
}

static bool is_listed(const checker *c, bg_move move) {
    return bsearch(&move, c->moves, c->count, sizeof move, compare_moves) != NULL;
}

/* Sorts the list. */
static bg_status check_list(const checker *c, const char *callback, bg_move *moves, size_t count) {
    if (count > c->game.max_moves)
        return bg_blame(c, callback, "lists more than max_moves");
    qsort(moves, count, sizeof *moves, compare_moves);
    for (size_t i = 0; i < count; i++) {
        if (moves[i] == BG_NO_MOVE)
            return bg_blame(c, callback, "lists BG_NO_MOVE");
        if (i > 0 && moves[i] == moves[i - 1])
            return bg_blame(c, callback, "lists a move twice");
        if (moves != c->moves && !is_listed(c, moves[i]))
            return bg_blame(c, callback, "lists a move that is not among the moves");
    }
    return BG_OK;
}

static bg_status check_subsets(checker *c) {
    const bg_game *game = &c->game;
    bg_status status = BG_OK;
    if (game->plausible_moves)
        status =
            check_list(c, "plausible_moves", c->subset, game->plausible_moves(c->state, c->subset));
    if (status != BG_OK || !game->noisy_moves)
        return status;
    size_t staged = game->noisy_moves(c->state, c->subset);
    status = check_list(c, "noisy_moves", c->subset, staged);
    if (status != BG_OK || !game->quiet_moves)
        return status;
    staged += game->quiet_moves(c->state, c->subset + staged);
    if (staged != c->count)
        return bg_blame(c, "quiet_moves", "and noisy_moves do not add up to the moves");
    return check_list(c, "quiet_moves", c->subset, staged);
}

/* Besides the legal moves it tries the game's earlier ones, as killers are, and arbitrary bits. */
static bg_status check_legality(checker *c) {
    for (size_t i = 0; i < c->count; i++)
        if (!c->game.is_legal(c->state, c->moves[i]))
            return bg_blame(c, "is_legal", "refuses one of the moves");
    for (size_t i = 0; i < c->plies + 32; i++) {
        bg_move move = i < c->plies ? c->line[i] : (bg_move)bg_random(&c->random) >> (i - c->plies);
        if (!is_listed(c, move) && c->game.is_legal(c->state, move))
            return bg_blame(c, "is_legal", "accepts a move that is not among the moves");
    }
    return BG_OK;
}

static bg_status check_order(checker *c) {
    for (size_t i = 0; i < c->count; i++)
        c->scores[i] = INT32_MAX;
    c->game.order(c->state, c->moves, c->count, c->scores);
    for (size_t i = 0; i < c->count; i++)
        if (c->scores[i] < -LARGEST_ORDER || c->scores[i] > LARGEST_ORDER)
            return bg_blame(c, "order", "leaves a score unset or beyond a million");
    return BG_OK;
}

bg_status bg_check_lists(checker *c) {
    c->count = c->game.moves(c->state, c->moves);
    bg_status status = check_list(c, "moves", c->moves, c->count);
    if (status == BG_OK)
        status = check_subsets(c);
    if (status == BG_OK && c->count && c->game.is_legal)
        status = check_legality(c);
    if (status == BG_OK && c->count && c->game.order)
        status = check_order(c);
    return status;
}
