/* Making a board, empty or from stones. */
#include "base/error.h"
#include "base/memory.h"
#include "base/sized.h"
#include "gomoku/rules/opening.h"

#include <string.h>

enum {
    DEFAULT_SIZE = 15
};

static void clear_bands(band bands[COLORS], int size, int first_row) {
    band empty = {{0}};
    for (int column = 0; column < size; column++)
        empty.usable[MARGIN + column] = (uint16_t)(((1U << size) - 1) >> first_row);
    bands[BG_WHITE] = bands[BG_BLACK] = empty;
}

/* Empties the board and its history. */
static void clear(bg_gomoku *board, bg_gomoku_rule rule, int size, bg_gomoku_opening opening) {
    memset(board->lines, 0, sizeof board->lines);
    board->rule = rule;
    board->size = size;
    board->opening = opening;
    board->choices = (swap_choices){0};
    for (int color = 0; color < COLORS; color++) {
        board->exact[color] = needs_exactly_five(rule, color);
        board->tables[color] = bg_gomoku_line_table(board->exact[color]);
    }
    board->hash = bg_mix((uint64_t)rule << 8 | (uint64_t)size) ^ opening_key(opening);
    board->side = BG_BLACK;
    board->winner = NO_WINNER;
    board->stone_count = board->plies = 0;
    board->cache_is_current = false;
    for (int cell = 0; cell < size * ROW; cell++)
        for (int direction = 0; direction < DIRECTIONS && cell % ROW < size; direction++)
            for (int color = 0; color < COLORS; color++)
                board->lines[direction][line_of(cell, direction)][color] |=
                    (uint64_t)VACANT << (shift_of(cell, direction) + 2 * MARGIN);
    clear_bands(board->lower, size, 0);
    clear_bands(board->upper, size, UPPER_BAND);
}

/* Also gives a size of zero its default. */
static bg_status check_game(bg_gomoku_rule rule, int *size, bg_error *error) {
    if (!*size)
        *size = DEFAULT_SIZE;
    if (*size < BG_GOMOKU_MIN_SIZE || *size > BG_GOMOKU_MAX_SIZE)
        return bg_fail(error, BG_ERROR_ARGUMENT, "the board size is %d, not from %d to %d", *size,
                       BG_GOMOKU_MIN_SIZE, BG_GOMOKU_MAX_SIZE);
    if (!is_rule(rule))
        return bg_fail(error, BG_ERROR_UNSUPPORTED, "there is no rule number %d", (int)rule);
    return BG_OK;
}

bg_status bg_gomoku_create(const bg_gomoku_options *options, bg_gomoku **board) {
    bg_gomoku_options chosen;
    bg_status status = bg_sized_read(&chosen, sizeof chosen, options, NULL);
    if (status == BG_OK)
        status = check_game(chosen.rule, &chosen.board_size, NULL);
    if (status != BG_OK)
        return status;
    if (!board || !bg_allocator_is_valid(&chosen.allocator))
        return BG_ERROR_ARGUMENT;
    bg_gomoku *created = bg_allocate(&chosen.allocator, 1, sizeof *created);
    if (!created)
        return BG_ERROR_MEMORY;
    *created = (bg_gomoku){.map = BG_CHOOSE_PATH(bg_gomoku_map),
                           .rule = chosen.rule,
                           .size = chosen.board_size,
                           .allocator = chosen.allocator};
    *board = created;
    return bg_gomoku_reset(created);
}

bg_status bg_gomoku_reset(bg_gomoku *board) {
    if (!board)
        return BG_ERROR_ARGUMENT;
    clear(board, board->rule, board->size, board->opening);
    return BG_OK;
}

static bg_status add_stones(bg_gomoku *board, const uint8_t *stones, bg_error *error) {
    bool opened_outside = false;
    for (int cell = 0; cell < BG_GOMOKU_CELLS; cell++) {
        if (stones[cell] == BG_GOMOKU_EMPTY)
            continue;
        if (stones[cell] > BG_GOMOKU_BLACK_STONE)
            return bg_fail(error, BG_ERROR_ARGUMENT, "cell %d holds %d, which is no stone", cell,
                           stones[cell]);
        if (!is_on_board(board, (bg_move)cell))
            return bg_fail(error, BG_ERROR_POSITION,
                           "the stone in column %d, row %d is off the %dx%d board", cell % ROW + 1,
                           cell / ROW + 1, board->size, board->size);
        int color = stones[cell] == BG_GOMOKU_BLACK_STONE;
        opened_outside |= color == BG_BLACK && is_on_outer_rings(board->size, cell);
        add_stone(board, color, cell);
    }
    if (board->rule != BG_GOMOKU_OUTER_OPEN)
        return BG_OK;
    if (!board->stone_count && board->side == BG_WHITE)
        return bg_fail(error, BG_ERROR_POSITION,
                       "White is to move on an empty board, but Black begins outer-open");
    if (board->stone_count && !opened_outside)
        return bg_fail(error, BG_ERROR_POSITION,
                       "Black has no stone on the outer two rings, where outer-open begins");
    return BG_OK;
}

static bg_status find_winner(bg_gomoku *board, bg_error *error) {
    for (int color = 0; color < COLORS; color++) {
        bg_move line[BG_GOMOKU_MAX_SIZE];
        if (!bg_gomoku_find_five(board, color, line))
            continue;
        if (board->winner != NO_WINNER)
            return bg_fail(error, BG_ERROR_POSITION, "both sides have five in a row");
        board->winner = color;
    }
    return BG_OK;
}

bg_status bg_gomoku_set_setup(bg_gomoku *board, const bg_gomoku_setup *setup, bg_error *error) {
    if (!board || !setup)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    bg_gomoku_setup chosen;
    bg_status status = bg_sized_read(&chosen, sizeof chosen, setup, error);
    if (status == BG_OK)
        status = check_game(chosen.rule, &chosen.board_size, error);
    if (status != BG_OK)
        return status;
    if (chosen.side_to_move != BG_WHITE && chosen.side_to_move != BG_BLACK)
        return bg_fail(error, BG_ERROR_ARGUMENT, "the side to move is neither White nor Black");

    bg_gomoku draft = *board;
    clear(&draft, chosen.rule, chosen.board_size, BG_GOMOKU_FREE_OPENING);
    if (chosen.side_to_move == BG_WHITE)
        switch_sides(&draft);
    status = add_stones(&draft, chosen.stones, error);
    if (status == BG_OK)
        status = find_winner(&draft, error);
    if (status == BG_OK)
        *board = draft;
    return status;
}

bg_status bg_gomoku_get_setup(const bg_gomoku *board, bg_gomoku_setup *setup) {
    if (!board || !bg_sized_is_valid(setup))
        return BG_ERROR_ARGUMENT;
    bg_gomoku_setup ours;
    memset(&ours, 0, sizeof ours);
    for (bg_move cell = 0; cell < BG_GOMOKU_CELLS; cell++)
        ours.stones[cell] = (uint8_t)bg_gomoku_stone_at(board, cell);
    ours.rule = board->rule;
    ours.board_size = board->size;
    ours.side_to_move = (bg_color)board->side;
    bg_sized_write(setup, &ours, sizeof ours);
    return BG_OK;
}
