/* Legal moves. */
#include "gomoku/rules/opening.h"
#include "gomoku/rules/renju.h"

static uint32_t whole_row(const bg_gomoku *board) {
    return (1U << board->size) - 1;
}

static uint32_t vacant_in_row(const bg_gomoku *board, int row) {
    uint64_t line = board->lines[BG_GOMOKU_HORIZONTAL][row][BG_WHITE] >> 2 * MARGIN;
    uint64_t bits = vacant_in(line);
    bits = (bits | bits >> 1) & 0x3333333333333333U;
    bits = (bits | bits >> 2) & 0x0F0F0F0F0F0F0F0FU;
    bits = (bits | bits >> 4) & 0x00FF00FF00FF00FFU;
    bits = (bits | bits >> 8) & 0x0000FFFF0000FFFFU;
    return (uint32_t)(bits | bits >> 16);
}

static cell_rows legal_cells(const bg_gomoku *board) {
    cell_rows legal = {{0}};
    if (!board || is_over(board))
        return legal;
    for (int row = 0; row < board->size; row++)
        legal.rows[row] = vacant_in_row(board, row);
    for (int row = 0; row < board->size && may_be_restricted(board); row++)
        for (int column = 0; column < board->size; column++)
            if (bg_gomoku_opening_objection(board, row * ROW + column))
                legal.rows[row] &= ~(1U << column);
    if (has_fouls(board, board->side)) {
        const cell_rows forbidden = bg_gomoku_forbidden_rows(board);
        for (int row = 0; row < board->size; row++)
            legal.rows[row] &= ~forbidden.rows[row];
    }
    return legal;
}

size_t bg_gomoku_moves(const bg_gomoku *board, bg_move *moves, size_t capacity) {
    const cell_rows legal = legal_cells(board);
    const size_t count = bg_gomoku_list_rows(&legal, moves, capacity);
    if (count || !board || is_over(board))
        return count;
    const bg_move pass = BG_GOMOKU_NULL_MOVE;
    return bg_gomoku_copy_list(&pass, 1, moves, capacity);
}

size_t bg_gomoku_nearby_moves(const bg_gomoku *board, int distance, bg_move *moves,
                              size_t capacity) {
    if (!board || distance < 0)
        return 0;
    distance = bg_min(distance, board->size);
    cell_rows near = {{0}}, legal = legal_cells(board);
    for (int row = 0; row < board->size; row++) {
        uint32_t spread = whole_row(board) & ~vacant_in_row(board, row);
        for (int i = 0; i < distance; i++)
            spread |= spread << 1 | spread >> 1;
        int last = bg_min(row + distance, board->size - 1);
        for (int other = bg_max(row - distance, 0); other <= last; other++)
            near.rows[other] |= spread & legal.rows[other];
    }
    return bg_gomoku_list_rows(&near, moves, capacity);
}

size_t bg_gomoku_count_moves(const bg_gomoku *board) {
    if (!board || is_over(board))
        return 0;
    const bool is_restricted = may_be_restricted(board) || has_fouls(board, board->side);
    return is_restricted ? bg_gomoku_moves(board, NULL, 0) : (size_t)empty_cells(board);
}

static bool must_pass(const bg_gomoku *board) {
    bg_move first = BG_NO_MOVE;
    bg_gomoku_moves(board, &first, 1);
    return first == BG_GOMOKU_NULL_MOVE;
}

bool bg_gomoku_is_legal(const bg_gomoku *board, bg_move move) {
    if (!board || board->winner != NO_WINNER)
        return false;
    if (!is_on_board(board, move))
        return move == BG_GOMOKU_NULL_MOVE && must_pass(board);
    if (BG_UNLIKELY(may_be_restricted(board)) && bg_gomoku_opening_objection(board, (int)move))
        return false;
    return is_vacant(board, (int)move) && !is_foul(board, board->side, (int)move);
}
