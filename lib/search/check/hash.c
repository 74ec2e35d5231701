/* Positions that share a hash must look alike, and go on alike. */
#include "search/check/checker.h"

enum {
    FUTURE_PLIES = 32
};

/* The same move from the same list, in whatever order it comes. */
static bg_move pick_by(uint64_t digest, const bg_move *moves, size_t count) {
    bg_move chosen = moves[0];
    for (size_t i = 1; i < count; i++)
        if (bg_mix(digest ^ moves[i]) < bg_mix(digest ^ chosen))
            chosen = moves[i];
    return chosen;
}

/* Returns 0 if the line ends in a draw that may be due to the past. */
static uint64_t digest_future(checker *c, uint64_t digest, int plies) {
    const bg_game *game = &c->game;
    bg_outcome outcome = game->outcome(c->state);
    if (outcome == BG_OUTCOME_DRAW && past_matters(game))
        return 0;
    int margin = outcome == BG_OUTCOME_SCORED && game->evaluate ? game->evaluate(c->state) : 0;
    size_t count = outcome == BG_OUTCOME_ONGOING ? game->moves(c->state, c->subset) : 0;
    digest = bg_mix(digest + outcome + 8 * (uint64_t)margin + ((uint64_t)count << 32));
    if (plies == 0 || count == 0 || count > game->max_moves)
        return digest;
    bg_move move = pick_by(digest, c->subset, count);
    game->make(c->state, move);
    digest = digest_future(c, digest + move, plies - 1);
    game->undo(c->state, move);
    return digest;
}

bg_status bg_check_hash(checker *c, view v) {
    sighting *earlier = &c->seen[bg_mix(v.hash) % SEEN_POSITIONS];
    if (!earlier->view.moves || earlier->view.hash != v.hash) {
        *earlier = (sighting){.view = v};
        return BG_OK;
    }
    if (earlier->view.moves != v.moves || earlier->view.side != v.side)
        return bg_blame(c, "hash", "is the same for positions with different moves or sides");
    /* Most positions never come again, so futures are compared only from a second sighting on. */
    if (c->plies + FUTURE_PLIES > BG_MAX_PLY)
        return BG_OK;
    uint64_t future = digest_future(c, v.hash, FUTURE_PLIES);
    if (future && earlier->future && future != earlier->future)
        return bg_blame(c, "hash",
                        "is the same for positions from which one line ends differently");
    earlier->future = future;
    return BG_OK;
}
