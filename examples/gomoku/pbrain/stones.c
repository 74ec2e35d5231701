#include "stones.h"

#include <string.h>

static bg_move cell_at(const stones *position, int64_t x, int64_t y) {
    bool is_on_board = x >= 0 && x < position->size && y >= 0 && y < position->size;
    return is_on_board ? bg_gomoku_cell((int)x, (int)y) : BG_NO_MOVE;
}

static size_t index_of(const stones *position, bg_move cell) {
    size_t index = 0;
    while (index < position->count && position->placed[index].cell != cell)
        index++;
    return index;
}

const char *stones_add(stones *position, int64_t x, int64_t y, bool is_own) {
    bg_move cell = cell_at(position, x, y);
    if (cell == BG_NO_MOVE)
        return "the square is off the board";
    if (index_of(position, cell) < position->count)
        return "the square is occupied";
    position->placed[position->count++] = (struct stone){cell, is_own};
    return NULL;
}

const char *stones_remove(stones *position, int64_t x, int64_t y) {
    size_t index = index_of(position, cell_at(position, x, y));
    if (index == position->count)
        return "there is no stone on that square";
    memmove(&position->placed[index], &position->placed[index + 1],
            (--position->count - index) * sizeof *position->placed);
    return NULL;
}

static bool is_own_side_black(const stones *position) {
    size_t own = 0;
    bool came_in_turn = position->count > 0;
    for (size_t i = 0; i < position->count; i++) {
        own += position->placed[i].is_own;
        came_in_turn &= i == 0 || position->placed[i].is_own != position->placed[i - 1].is_own;
    }
    return came_in_turn ? position->placed[0].is_own : 2 * own >= position->count;
}

/* Sets up the stones before `first_played`, and plays the rest. */
static bg_status lay(const stones *position, size_t first_played, bg_gomoku_rule rule,
                     bg_gomoku *board) {
    const bg_color own = is_own_side_black(position) ? BG_BLACK : BG_WHITE;
    bg_gomoku_setup setup = BG_INIT(bg_gomoku_setup);
    setup.rule = rule;
    setup.board_size = position->size;
    setup.side_to_move = (position->count - first_played) % 2 ? bg_opponent(own) : own;
    for (size_t i = 0; i < first_played; i++)
        setup.stones[position->placed[i].cell] =
            (uint8_t)bg_gomoku_stone_of(position->placed[i].is_own ? own : bg_opponent(own));
    bg_status status = bg_gomoku_set_setup(board, &setup, NULL);
    for (size_t i = first_played; i < position->count && status == BG_OK; i++)
        status = bg_gomoku_play(board, position->placed[i].cell);
    return status;
}

bg_status stones_lay(const stones *position, bg_gomoku_rule rule, bg_gomoku *board) {
    /* The engine orders moves by the last two, so as many stones as came in turn are played. */
    size_t first_played = position->count;
    bool own_turn = true;
    for (; first_played > 0 && position->placed[first_played - 1].is_own != own_turn;
         first_played--)
        own_turn = !own_turn;
    const bg_status status = lay(position, first_played, rule, board);
    /* Judging the moves is for the manager, and in an analysis they may be in any order. */
    return status == BG_ERROR_ILLEGAL_MOVE ? lay(position, position->count, rule, board) : status;
}
