/* Making a game of a board's history. */
#include "gomoku/records/sgf/replay.h"

/* A result that the board does not show, such as a resignation, outlasts the moves. */
static bg_status result_to_record(const bg_sgf *game, const bg_gomoku *board, bg_result *result) {
    bg_gomoku *old_end = NULL;
    bg_node last = bg_tree_end(&game->tree);
    if (bg_sgf_create_board(game, &old_end) != BG_OK)
        return BG_ERROR_MEMORY;
    bg_status status = bg_sgf_replay(game, &last, old_end, NULL);
    *result = bg_gomoku_result(board);
    if (*result == BG_ONGOING && bg_gomoku_result(old_end) != bg_sgf_result(game))
        *result = bg_sgf_result(game);
    bg_gomoku_destroy(old_end);
    return status == BG_ERROR_MEMORY ? status : BG_OK; /* a faulty line is being replaced anyway */
}

static bg_status put_stones(bg_sgf *game, const char *name, const bg_gomoku_setup *start,
                            bg_gomoku_stone stone) {
    bg_move cells[BG_GOMOKU_MAX_MOVES];
    size_t count = 0;
    for (bg_move cell = 0; cell < BG_GOMOKU_CELLS; cell++)
        if (start->stones[cell] == stone)
            cells[count++] = cell;
    return bg_sgf_put_cells(game, BG_ROOT, name, cells, count);
}

static bg_status put_start(bg_sgf *game, const bg_gomoku_setup *start) {
    const char *player = start->side_to_move == BG_WHITE ? "W" : "B";
    bg_status status = bg_sgf_put(game, BG_ROOT, "AE", NULL);
    if (status == BG_OK)
        status = put_stones(game, "AB", start, BG_GOMOKU_BLACK_STONE);
    if (status == BG_OK)
        status = put_stones(game, "AW", start, BG_GOMOKU_WHITE_STONE);
    if (status == BG_OK)
        status = bg_sgf_put(game, BG_ROOT, "PL", bg_is_set_up(start) ? player : NULL);
    return status;
}

static bg_status put_history(bg_sgf *game, const bg_gomoku *board, bg_result result) {
    const bg_gomoku_setup start = bg_start_of(board);
    bg_tree_clear_moves(&game->tree);
    game->terms = bg_terms_of(board);
    bg_status status = bg_sgf_put_heading(game);
    if (status == BG_OK)
        status = bg_sgf_put_result(game, result);
    if (status == BG_OK)
        status = put_start(game, &start);
    bg_node node = BG_ROOT;
    bg_color color = start.side_to_move;
    for (size_t ply = 0; ply < bg_gomoku_plies(board) && status == BG_OK; ply++) {
        bg_sgf_point point = bg_sgf_point_of(game, bg_gomoku_move_at(board, ply));
        status = bg_tree_append(&game->tree, &node, bg_sgf_pack(color, point));
        color = bg_opponent(color);
    }
    return status;
}

bg_status bg_sgf_set_history(bg_sgf *game, const bg_gomoku *board) {
    if (!game || !board)
        return BG_ERROR_ARGUMENT;
    if (bg_gomoku_plies(board) > BG_GOMOKU_MAX_PLIES)
        return BG_ERROR_LIMIT;
    bg_sgf *draft = NULL;
    bg_result result = BG_ONGOING;
    bg_status status = result_to_record(game, board, &result);
    if (status == BG_OK)
        status = bg_sgf_clone(game, &draft);
    if (status == BG_OK)
        status = put_history(draft, board, result);
    if (status == BG_OK) {
        bg_sgf old = *game;
        *game = *draft;
        *draft = old;
    }
    bg_sgf_destroy(draft);
    return status;
}
