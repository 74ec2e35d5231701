#include "learn/training/replay.h"

#include "base/moves.h"

bool bg_equip_replayer(replayer *r, const venue *a) {
    r->arena = a;
    r->list = bg_allocate(&a->is.allocator, a->game.max_moves, sizeof *r->list);
    return equip_game(&r->game, &a->is.allocator, LONGEST_GAME) && r->list;
}

void bg_release_replayer(replayer *r, const bg_allocator *allocator) {
    bg_release(allocator, r->list);
    release_game(&r->game, allocator);
}

static bool can_play(const replayer *r, const void *state, bg_move move) {
    const bg_game *game = &r->arena->game;
    if (game->outcome(state) != BG_OUTCOME_ONGOING)
        return false;
    return game->is_legal ? game->is_legal(state, move)
                          : bg_has_move(r->list, game->moves(state, r->list), move);
}

static bg_status fail_as_foreign(bg_error *error) {
    return bg_fail(
        error, BG_ERROR_ILLEGAL_MOVE,
        "a stored game cannot be replayed: it is of another game, or from other openings");
}

bg_status bg_replay(replayer *r, record encoded, visitor *visit, void *owner, bg_error *error) {
    const venue *a = r->arena;
    const played_game *game = &r->game;
    if (!bg_decode_record(encoded, &r->game))
        return bg_fail(error, BG_ERROR_SYNTAX, "a stored game is malformed");
    if (game->plies > (size_t)a->is.longest_game)
        return bg_fail(error, BG_ERROR_LIMIT, "a stored game has %zu plies, more than longest_game",
                       game->plies);
    if (game->opening >= a->is.opening_count)
        return fail_as_foreign(error);
    void *state = a->is.openings[game->opening];
    if (!reserve_game(a, state, game->plies + BG_MAX_PLY))
        return bg_fail_plainly(error, BG_ERROR_MEMORY);
    size_t played = 0;
    for (bool side = false; played < game->plies && can_play(r, state, game->moves[played]);
         played++) {
        if (visit)
            visit(owner, state, played, side);
        side ^= play_move(&a->game, state, game->moves[played]);
    }
    for (size_t ply = played; ply-- > 0;)
        a->game.undo(state, game->moves[ply]);
    return played == game->plies ? BG_OK : fail_as_foreign(error);
}

bg_status bg_resume_archive(archive *file, const char *path, venue *a, corpus *kept,
                            bg_error *error) {
    const uint64_t telling_games = 16; /* if these replay, the rules are the same */
    replayer r;
    bg_status status = bg_open_archive(file, path, true, &a->is.allocator, error);
    if (!bg_equip_replayer(&r, a) && status == BG_OK)
        status = bg_fail_plainly(error, BG_ERROR_MEMORY);
    for (record game; status == BG_OK && bg_keep_watch(a);) {
        status = bg_read_record(file, &game, error);
        if (status == BG_OK && file->games <= telling_games)
            status = bg_replay(&r, game, NULL, NULL, error);
        if (status == BG_OK && kept)
            bg_add_to_corpus(kept, game);
    }
    bg_release_replayer(&r, &a->is.allocator);
    return status == BG_END ? BG_OK : status;
}
