#include "search/reference.h"

enum {
    MOST_MOVES = 512
};

int minimax_after(const bg_game *game, void *state, bg_move move, int depth, int ply,
                  bool quiesces) {
    int side = game->side_to_move ? game->side_to_move(state) : 0;
    game->make(state, move);
    bool again = game->side_to_move && game->side_to_move(state) == side;
    int score = minimax(game, state, depth - 1, ply + 1, quiesces);
    game->undo(state, move);
    return again ? score : -score;
}

int minimax(const bg_game *game, void *state, int depth, int ply, bool quiesces) {
    switch (game->outcome(state)) {
    case BG_OUTCOME_WIN: return BG_SCORE_WIN - ply;
    case BG_OUTCOME_LOSS: return ply - BG_SCORE_WIN;
    case BG_OUTCOME_DRAW: return 0;
    case BG_OUTCOME_SCORED: return game->evaluate(state);
    case BG_OUTCOME_ONGOING: break;
    }
    bg_move moves[MOST_MOVES];
    size_t count = game->moves(state, moves);
    bool threatened = game->threatened && game->threatened(state);
    if (count == 0 && (depth >= 0 || threatened))
        return threatened ? ply - BG_SCORE_WIN : 0;

    int best = -BG_SCORE_WIN;
    if (depth <= 0 && !(quiesces && threatened)) {
        best = game->evaluate(state);
        count = quiesces && game->noisy_moves ? game->noisy_moves(state, moves) : 0;
    }
    for (size_t i = 0; i < count; i++) {
        int score = minimax_after(game, state, moves[i], depth, ply, quiesces);
        best = score > best ? score : best;
    }
    return best;
}

bg_searcher *searcher_for(const bg_game *game, size_t table_bytes, size_t threads) {
    bg_searcher_options options = BG_INIT(bg_searcher_options);
    options.table_bytes = table_bytes;
    options.threads = threads;
    bg_searcher *searcher = NULL;
    assert_ok(bg_searcher_create(game, &options, &searcher, NULL));
    return searcher;
}

static void check_line(const bg_game *game, void *state, const bg_move *line, size_t length) {
    if (length == 0)
        return;
    bg_move moves[MOST_MOVES];
    size_t count = game->moves(state, moves), at = 0;
    while (at < count && moves[at] != line[0])
        at++;
    assert_true(at < count);
    game->make(state, line[0]);
    check_line(game, state, line + 1, length - 1);
    game->undo(state, line[0]);
}

bg_search_result checked_search(bg_searcher *searcher, const bg_game *game, void *state,
                                const bg_search_options *options) {
    bg_search_result result = BG_INIT(bg_search_result);
    uint64_t hash = game->hash ? game->hash(state) : 0;
    assert_ok(bg_search(searcher, state, options, &result, NULL));
    assert_int_equal(game->hash ? game->hash(state) : 0, hash);
    assert_int_equal(result.move, result.pv_length ? result.pv[0] : BG_NO_MOVE);
    check_line(game, state, result.pv, result.pv_length);
    return result;
}

void assert_minimax(bg_searcher *searcher, const bg_game *game, void *state,
                    bg_search_options options) {
    bool quiesces = !(options.without & BG_TECHNIQUE_QUIESCENCE);
    int depth = options.mode == BG_SEARCH_EXACT ? options.depth : BG_MAX_PLY;
    bg_search_result result = checked_search(searcher, game, state, &options);
    assert_true(result.finished);
    assert_int_equal(result.score, minimax(game, state, depth, 0, quiesces));
    if (result.move != BG_NO_MOVE)
        assert_int_equal(result.score, minimax_after(game, state, result.move, depth, 0, quiesces));
}

size_t assert_bounds_are_true(const bg_searcher *searcher, const bg_game *game, void *state) {
    size_t exact = 0;
    for (size_t rank = 0; rank < bg_searcher_line_count(searcher); rank++) {
        bg_search_result line = BG_INIT(bg_search_result);
        assert_ok(bg_searcher_line(searcher, rank, &line));
        const int truth = minimax_after(game, state, line.move, BG_MAX_PLY, 0, false);
        assert_true(line.bounds.lower <= truth && truth <= line.bounds.upper);
        assert_true(line.bounds.lower <= line.score && line.score <= line.bounds.upper);
        exact += line.bounds.lower == line.bounds.upper;
    }
    return exact;
}
