#include "gomoku/rules/renju.h"

/* The black stones that the recursion has tried, latest first. The board itself may be shared. */
typedef struct trial {
    int cell;
    const struct trial *earlier;
} trial;

/* Black's window around the latest stone, with all the tried ones in it. */
static uint64_t window_with(const bg_gomoku *board, const trial *stone, int direction) {
    const int line_index = line_of(stone->cell, direction);
    uint64_t line = board->lines[direction][line_index][BG_BLACK];
    for (const trial *tried = stone; tried; tried = tried->earlier)
        if (line_of(tried->cell, direction) == line_index)
            line &= ~((uint64_t)(VACANT ^ OWN) << (shift_of(tried->cell, direction) + 2 * MARGIN));
    return line >> shift_of(stone->cell, direction) & WHOLE_WINDOW;
}

/* Whether two of the cells that complete a five have just four between them. */
static bool is_straight_four(unsigned fives) {
    return (fives & fives >> RADIUS) != 0;
}

/* What a stone makes before any three is tested. */
typedef struct tally {
    bool five, overline;
    int fours, threes;
} tally;

static tally count_lines(const bg_gomoku *board, const trial *stone) {
    const line_table *table = board->tables[BG_BLACK];
    tally made = {0};
    BG_UNROLL
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const uint64_t window = window_with(board, stone, direction);
        const size_t state = state_of(window, true);
        const unsigned fives = table->fives[state];
        made.five |= table->threat[state] == BG_GOMOKU_L5;
        made.overline |= starts_of_five(window, false) != 0;
        made.fours += has_several(fives) && !is_straight_four(fives) ? 2 : fives != 0;
        made.threes += table->threat[state] == BG_GOMOKU_L3;
    }
    return made;
}

static bg_gomoku_foul foul_of(const bg_gomoku *board, const trial *stone, tally made);

static bool is_real_three(const bg_gomoku *board, const trial *stone, int direction) {
    const line_table *table = board->tables[BG_BLACK];
    const size_t state = state_of(window_with(board, stone, direction), true);
    if (table->threat[state] != BG_GOMOKU_L3)
        return false;
    for (uint64_t zone = table->zone[state]; zone;) {
        const int bit = bg_pop_lowest_bit(&zone);
        if (!is_straight_four(table->fives[with_neighbour(state, bit, OWN)]))
            continue;
        const trial next = {neighbour_of(stone->cell, direction, bit), stone};
        const tally made = count_lines(board, &next);
        if (!made.five && foul_of(board, &next, made) == BG_GOMOKU_NO_FOUL)
            return true;
    }
    return false;
}

static bg_gomoku_foul foul_of(const bg_gomoku *board, const trial *stone, tally made) {
    if (made.five)
        return BG_GOMOKU_NO_FOUL;
    if (made.overline)
        return BG_GOMOKU_OVERLINE;
    if (made.fours > 1)
        return BG_GOMOKU_DOUBLE_FOUR;
    if (made.threes < 2)
        return BG_GOMOKU_NO_FOUL;
    int real_threes = 0;
    for (int direction = 0; direction < DIRECTIONS && real_threes < 2; direction++)
        real_threes += is_real_three(board, stone, direction);
    return real_threes > 1 ? BG_GOMOKU_DOUBLE_THREE : BG_GOMOKU_NO_FOUL;
}

static trial first_trial(const bg_gomoku *board, int cell) {
    assert(board->rule == BG_GOMOKU_RENJU && is_on_board(board, (bg_move)cell));
    assert(content_of(board, BG_BLACK, cell) != OPPOSING);
    (void)board;
    return (trial){cell, NULL};
}

bg_gomoku_foul bg_gomoku_judge(const bg_gomoku *board, int cell) {
    const trial stone = first_trial(board, cell);
    return foul_of(board, &stone, count_lines(board, &stone));
}

bool bg_gomoku_is_real_three(const bg_gomoku *board, int cell, int direction) {
    const trial stone = first_trial(board, cell);
    return is_real_three(board, &stone, direction);
}

bool bg_gomoku_has_two_threes(const bg_gomoku *board, int cell) {
    const trial stone = first_trial(board, cell);
    return count_lines(board, &stone).threes > 1;
}

bg_move bg_gomoku_vain_reply(const bg_gomoku *board, bg_move cell) {
    bg_move reply = cell;
    if (is_foul(board, board->side, (int)cell) && !bg_gomoku_nearby_moves(board, 1, &reply, 1))
        bg_gomoku_moves(board, &reply, 1);
    return reply;
}

cell_rows bg_gomoku_forbidden_rows(const bg_gomoku *board) {
    cell_rows forbidden = {{0}};
    if (board->rule != BG_GOMOKU_RENJU)
        return forbidden;
    uint32_t suspects[ROW];
    board->map->suspects(board, suspects);
    for (int column = 0; column < board->size; column++) {
        for (uint64_t rows = suspects[column]; rows;) {
            const int row = bg_pop_lowest_bit(&rows);
            if (is_foul(board, BG_BLACK, row * ROW + column))
                forbidden.rows[row] |= 1U << column;
        }
    }
    return forbidden;
}

size_t bg_gomoku_forbidden_cells(const bg_gomoku *board, bg_move *cells, size_t capacity) {
    if (!board)
        return 0;
    const cell_rows forbidden = bg_gomoku_forbidden_rows(board);
    return bg_gomoku_list_rows(&forbidden, cells, capacity);
}

bg_gomoku_foul bg_gomoku_foul_at(const bg_gomoku *board, bg_move cell) {
    if (!board || board->rule != BG_GOMOKU_RENJU || !is_on_board(board, cell))
        return BG_GOMOKU_NO_FOUL;
    const bool lost_the_game =
        board->winner == BG_WHITE && board->side == BG_WHITE && cell == bg_gomoku_last_move(board);
    return is_vacant(board, (int)cell) || lost_the_game ? bg_gomoku_judge(board, (int)cell)
                                                        : BG_GOMOKU_NO_FOUL;
}

const char *bg_gomoku_foul_text(bg_gomoku_foul foul) {
    static const char *const names[] = {"no foul", "overline", "double four", "double three"};
    return (size_t)foul < BG_COUNT(names) ? names[foul] : "unknown foul";
}
