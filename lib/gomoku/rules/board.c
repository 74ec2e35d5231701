/* The handle and the plain facts about it. */
#include "gomoku/rules/board.h"

#include "base/memory.h"

#include <string.h>

bg_status bg_gomoku_clone(const bg_gomoku *board, bg_gomoku **clone) {
    if (!board || !clone)
        return BG_ERROR_ARGUMENT;
    bg_gomoku *copy = bg_allocate(&board->allocator, 1, sizeof *copy);
    if (!copy)
        return BG_ERROR_MEMORY;
    *copy = *board;
    copy->cache = NULL;
    copy->cache_is_current = false;
    *clone = copy;
    return BG_OK;
}

void bg_gomoku_destroy(bg_gomoku *board) {
    if (!board)
        return;
    bg_release(&board->allocator, board->cache);
    bg_release(&board->allocator, board);
}

void bg_gomoku_set_user_data(bg_gomoku *board, void *data) {
    if (board)
        board->user_data = data;
}

void *bg_gomoku_user_data(const bg_gomoku *board) {
    return board ? board->user_data : NULL;
}

bg_color bg_gomoku_side_to_move(const bg_gomoku *board) {
    return board ? (bg_color)board->side : BG_WHITE;
}

bg_gomoku_rule bg_gomoku_get_rule(const bg_gomoku *board) {
    return board ? board->rule : BG_GOMOKU_OUTER_OPEN;
}

int bg_gomoku_size(const bg_gomoku *board) {
    return board ? board->size : 0;
}

bg_gomoku_stone bg_gomoku_stone_at(const bg_gomoku *board, bg_move cell) {
    if (!board || !is_on_board(board, cell) || is_vacant(board, (int)cell))
        return BG_GOMOKU_EMPTY;
    return content_of(board, BG_WHITE, (int)cell) == OWN ? BG_GOMOKU_WHITE_STONE
                                                         : BG_GOMOKU_BLACK_STONE;
}

uint64_t bg_gomoku_hash(const bg_gomoku *board) {
    return board ? board->hash : 0;
}

bg_result bg_gomoku_result(const bg_gomoku *board) {
    if (!board || !is_over(board))
        return BG_ONGOING;
    if (board->winner == NO_WINNER)
        return BG_DRAW;
    return board->winner == BG_BLACK ? BG_BLACK_WINS : BG_WHITE_WINS;
}

/* The length of the run of a side's stones that starts on a cell, or 0 if none starts there. */
static int run_from(const bg_gomoku *board, int color, int cell, int direction) {
    uint64_t window = window_at(board, color, cell, direction);
    if (content_at(window, -1) == OWN)
        return 0;
    int run = 0;
    while (content_at(window, run) == OWN)
        run++;
    return run;
}

size_t bg_gomoku_find_five(const bg_gomoku *board, int color, bg_move cells[BG_GOMOKU_MAX_SIZE]) {
    for (int cell = 0; cell < board->size * ROW; cell++) {
        for (int direction = 0; direction < DIRECTIONS && cell % ROW < board->size; direction++) {
            int run = run_from(board, color, cell, direction);
            if (run < 5 || (run > 5 && board->exact[color]))
                continue;
            for (int i = 0; i < run; i++)
                cells[i] = (bg_move)(cell + i * step_of(direction));
            return (size_t)run;
        }
    }
    return 0;
}

size_t bg_gomoku_winning_line(const bg_gomoku *board, bg_move *cells, size_t capacity) {
    if (!board || board->winner == NO_WINNER)
        return 0;
    bg_move line[BG_GOMOKU_MAX_SIZE];
    return bg_gomoku_copy_list(line, bg_gomoku_find_five(board, board->winner, line), cells,
                               capacity);
}

size_t bg_gomoku_copy_list(const bg_move *list, size_t count, bg_move *out, size_t capacity) {
    if (out)
        memcpy(out, list, (count < capacity ? count : capacity) * sizeof *list);
    return count;
}

size_t bg_gomoku_list_rows(const cell_rows *cells, bg_move *out, size_t capacity) {
    size_t count = 0;
    for (int row = 0; row < BG_GOMOKU_MAX_SIZE; row++) {
        for (uint64_t bits = cells->rows[row]; bits; count++) {
            int cell = row * ROW + bg_pop_lowest_bit(&bits);
            if (out && count < capacity)
                out[count] = (bg_move)cell;
        }
    }
    return count;
}
