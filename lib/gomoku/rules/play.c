/* Playing and undoing moves, and the history that they leave. */
#include "gomoku/rules/opening.h"
#include "gomoku/rules/renju.h"

/* Whether any line through a cell holds a winning row. */
static bool has_five_through(const bg_gomoku *board, int color, int cell) {
    uint64_t fives = 0;
    BG_UNROLL
    for (int direction = 0; direction < DIRECTIONS; direction++)
        fives |= starts_of_five(line_at(board, color, cell, direction), false);
    if (BG_LIKELY(!fives) || !board->exact[color])
        return fives != 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (starts_of_five(line_at(board, color, cell, direction), true))
            return true;
    return false;
}

bg_status bg_gomoku_play_unchecked(bg_gomoku *board, bg_move move) {
    assert(bg_gomoku_is_legal(board, move));
    if (BG_UNLIKELY(move == BG_GOMOKU_NULL_MOVE))
        return bg_gomoku_play_null(board);
    const int color = board->side;
    make_stone(board, (int)move);
    board->cache_is_current = false;
    if (has_five_through(board, color, (int)move))
        board->winner = color;
    return BG_OK;
}

bg_status bg_gomoku_play(bg_gomoku *board, bg_move move) {
    if (!board)
        return BG_ERROR_ARGUMENT;
    return bg_gomoku_is_legal(board, move) ? bg_gomoku_play_unchecked(board, move)
                                           : BG_ERROR_ILLEGAL_MOVE;
}

bg_status bg_gomoku_reserve(bg_gomoku *board, size_t plies) {
    if (!board)
        return BG_ERROR_ARGUMENT;
    /* A stone always finds room, however many passes came before. */
    const int room = bg_max(MAX_PLIES - BG_GOMOKU_MAX_MOVES - board->plies, 0);
    return plies <= (size_t)room ? BG_OK : BG_ERROR_MEMORY;
}

bg_status bg_gomoku_play_null(bg_gomoku *board) {
    bg_status status = bg_gomoku_reserve(board, 1);
    if (status != BG_OK)
        return status;
    if (is_over(board) || bg_gomoku_pass_objection(board))
        return BG_ERROR_ILLEGAL_MOVE;
    make_pass(board);
    return BG_OK;
}

bg_status bg_gomoku_play_recorded(bg_gomoku *board, bg_move move) {
    if (move == BG_GOMOKU_NULL_MOVE)
        return bg_gomoku_play_null(board);
    if (!board || !loses_by_foul(board, move))
        return bg_gomoku_play(board, move);
    make_stone(board, (int)move);
    board->cache_is_current = false;
    board->winner = BG_WHITE;
    return BG_OK;
}

void bg_gomoku_undo_unchecked(bg_gomoku *board) {
    if (last_move_is_stone(board)) {
        undo_stone(board);
        board->cache_is_current = false;
    } else {
        undo_pass(board);
    }
}

bg_status bg_gomoku_undo(bg_gomoku *board) {
    if (!board)
        return BG_ERROR_ARGUMENT;
    if (!board->plies)
        return BG_ERROR_NO_HISTORY;
    bg_gomoku_undo_unchecked(board);
    return BG_OK;
}

size_t bg_gomoku_plies(const bg_gomoku *board) {
    return board ? (size_t)board->plies : 0;
}

bg_move bg_gomoku_move_at(const bg_gomoku *board, size_t index) {
    if (index >= bg_gomoku_plies(board))
        return BG_NO_MOVE;
    const int ply = (int)index + 1;
    /* Each later ply placed at most one stone, so the stone of this one is no earlier than that. */
    int at = bg_max(board->stone_count - 1 - (board->plies - ply), 0);
    while (at < board->stone_count && board->stones[at].ply < ply)
        at++;
    const bool is_stone = at < board->stone_count && board->stones[at].ply == ply;
    return is_stone ? (bg_move)board->stones[at].cell : BG_GOMOKU_NULL_MOVE;
}

bg_move bg_gomoku_last_move(const bg_gomoku *board) {
    return bg_gomoku_move_at(board, bg_gomoku_plies(board) - 1);
}
