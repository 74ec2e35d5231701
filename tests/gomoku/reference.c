#include "reference.h"

#include <stdlib.h>

const int column_steps[4] = {1, 0, 1, 1}, row_steps[4] = {0, 1, 1, -1};

bg_move cell_along(bg_move cell, int direction, int steps, int size) {
    int column = bg_gomoku_column(cell) + steps * column_steps[direction];
    int row = bg_gomoku_row(cell) + steps * row_steps[direction];
    return column < size && row < size ? bg_gomoku_cell(column, row) : BG_NO_MOVE;
}

static bool has_five(const char *line, bool exact) {
    for (int first = 1; first <= CENTRE; first++)
        if (!memcmp(line + first, "xxxxx", 5) &&
            !(exact && (line[first - 1] == 'x' || line[first + 5] == 'x')))
            return true;
    return false;
}

static int index_of_bit(int bit) {
    return bit < 4 ? bit + 1 : bit + 2;
}

/* Whether `stones` more own stones can make a five; if `live`, with a choice for the last one. */
static bool can_finish(char *line, int stones, bool live, bool exact) {
    if (!stones)
        return has_five(line, exact);
    int ways = 0, needed = live && stones == 1 ? 2 : 1;
    for (int i = 1; i < LINE_LENGTH - 1 && ways < needed; i++) {
        if (line[i] != '.')
            continue;
        line[i] = 'x';
        ways += can_finish(line, stones - 1, live, exact);
        line[i] = '.';
    }
    return ways == needed;
}

static bool can_finish_after(char *line, int bit, char stone, int stones, bool live, bool exact) {
    line[index_of_bit(bit)] = stone;
    bool can = can_finish(line, stones, live, exact);
    line[index_of_bit(bit)] = '.';
    return can;
}

bg_gomoku_line_state slow_line_state(const char cells[LINE_LENGTH], bool exact) {
    static const uint8_t threats[5][2] = {{BG_GOMOKU_L5, BG_GOMOKU_L5},
                                          {BG_GOMOKU_D4, BG_GOMOKU_L4},
                                          {BG_GOMOKU_D3, BG_GOMOKU_L3},
                                          {BG_GOMOKU_D2, BG_GOMOKU_L2},
                                          {BG_GOMOKU_D1, BG_GOMOKU_L1}};
    char line[LINE_LENGTH];
    memcpy(line, cells, LINE_LENGTH);
    line[CENTRE] = 'x';
    int missing = 0;
    while (missing < 5 && !can_finish(line, missing, false, exact))
        missing++;
    if (missing == 5)
        return (bg_gomoku_line_state){BG_GOMOKU_NO_THREAT, 0, 0};
    bg_gomoku_line_state state = {threats[missing][can_finish(line, missing, true, exact)], 0, 0};
    for (int bit = 0; bit < 8 && missing; bit++) {
        if (line[index_of_bit(bit)] != '.')
            continue;
        if (can_finish_after(line, bit, 'x', missing - 1, false, exact))
            state.zone |= (uint8_t)(1 << bit);
        if (state.threat >= BG_GOMOKU_L3 &&
            !can_finish_after(line, bit, 'o', missing, missing == 2, exact))
            state.defence |= (uint8_t)(1 << bit);
    }
    return state;
}

bool slow_is_exact(bg_gomoku_rule rule, bg_gomoku_stone stone) {
    return rule == BG_GOMOKU_STANDARD ||
           (rule == BG_GOMOKU_RENJU && stone == BG_GOMOKU_BLACK_STONE);
}

/* The unbroken row that a stone on a cell is part of, and the cells just beyond it. */
typedef struct run {
    int length;
    bg_move ends[2];
} run;

static run run_through(const bg_gomoku_setup *grid, bg_move cell, int direction,
                       bg_gomoku_stone stone) {
    run found = {1, {BG_NO_MOVE, BG_NO_MOVE}};
    for (int end = 0; end < 2; end++) {
        const int sign = end ? 1 : -1;
        bg_move next = cell_along(cell, direction, sign, grid->board_size);
        for (; next != BG_NO_MOVE && grid->stones[next] == stone; found.length++)
            next = cell_along(next, direction, sign, grid->board_size);
        found.ends[end] = next;
    }
    return found;
}

bool slow_wins(const bg_gomoku_setup *grid, bg_move cell, bg_gomoku_stone stone) {
    for (int direction = 0; direction < 4; direction++) {
        const int length = run_through(grid, cell, direction, stone).length;
        if (length == 5 || (length > 5 && !slow_is_exact(grid->rule, stone)))
            return true;
    }
    return false;
}

static run black_run(const bg_gomoku_setup *grid, bg_move cell, int direction) {
    return run_through(grid, cell, direction, BG_GOMOKU_BLACK_STONE);
}

static bool is_empty(const bg_gomoku_setup *grid, bg_move cell) {
    return cell != BG_NO_MOVE && !grid->stones[cell];
}

/* The cells that make exactly five through a black stone that is on the grid. */
static int count_fives(const bg_gomoku_setup *grid, bg_move cell, int direction) {
    const run row = black_run(grid, cell, direction);
    int fives = 0;
    for (int end = 0; end < 2; end++)
        fives +=
            is_empty(grid, row.ends[end]) && black_run(grid, row.ends[end], direction).length == 5;
    return fives;
}

static bool is_straight_four(const bg_gomoku_setup *grid, bg_move cell, int direction) {
    return black_run(grid, cell, direction).length == 4 && count_fives(grid, cell, direction) == 2;
}

bool slow_is_real_three(bg_gomoku_setup *grid, bg_move cell, int direction) {
    const run row = black_run(grid, cell, direction);
    bool is_real = false;
    grid->stones[cell] = BG_GOMOKU_BLACK_STONE;
    for (int end = 0; end < 2 && !is_real; end++) {
        const bg_move next = row.ends[end];
        if (!is_empty(grid, next))
            continue;
        grid->stones[next] = BG_GOMOKU_BLACK_STONE;
        const bool is_straight = is_straight_four(grid, cell, direction);
        grid->stones[next] = BG_GOMOKU_EMPTY;
        is_real = is_straight && !slow_wins(grid, next, BG_GOMOKU_BLACK_STONE) &&
                  slow_foul(grid, next) == BG_GOMOKU_NO_FOUL;
    }
    grid->stones[cell] = BG_GOMOKU_EMPTY;
    return is_real;
}

bg_gomoku_foul slow_foul(bg_gomoku_setup *grid, bg_move cell) {
    if (grid->rule != BG_GOMOKU_RENJU || slow_wins(grid, cell, BG_GOMOKU_BLACK_STONE))
        return BG_GOMOKU_NO_FOUL;
    int overlines = 0, fours = 0, threes = 0;
    grid->stones[cell] = BG_GOMOKU_BLACK_STONE;
    for (int direction = 0; direction < 4; direction++) {
        overlines += black_run(grid, cell, direction).length > 5;
        fours += is_straight_four(grid, cell, direction) ? 1 : count_fives(grid, cell, direction);
    }
    grid->stones[cell] = BG_GOMOKU_EMPTY;
    if (overlines || fours > 1)
        return overlines ? BG_GOMOKU_OVERLINE : BG_GOMOKU_DOUBLE_FOUR;
    for (int direction = 0; direction < 4; direction++)
        threes += slow_is_real_three(grid, cell, direction);
    return threes > 1 ? BG_GOMOKU_DOUBLE_THREE : BG_GOMOKU_NO_FOUL;
}

bool slow_may_play(bg_gomoku_setup *grid, bg_move cell, bg_gomoku_stone stone) {
    return bg_gomoku_column(cell) < grid->board_size && !grid->stones[cell] &&
           (stone == BG_GOMOKU_WHITE_STONE || slow_foul(grid, cell) == BG_GOMOKU_NO_FOUL);
}

bg_gomoku *board_after(bg_gomoku_rule rule, int size, const char *moves) {
    bg_gomoku_options options = BG_INIT(bg_gomoku_options);
    options.rule = rule;
    options.board_size = size;
    bg_gomoku *board = NULL;
    assert_ok(bg_gomoku_create(&options, &board));
    assert_ok(bg_gomoku_play_text(board, moves, NULL));
    return board;
}

bg_move cell_named(const char *name) {
    return bg_gomoku_cell(name[0] - 'a', (int)strtol(name + 1, NULL, 10) - 1);
}

static void lay_stones(bg_gomoku_setup *setup, const char *names, bg_gomoku_stone stone) {
    for (; *names; names++)
        if (*names >= 'a')
            setup->stones[cell_named(names)] = (uint8_t)stone;
}

bg_gomoku *board_with(bg_gomoku_rule rule, const char *black, const char *white, bg_color to_move) {
    bg_gomoku *board = board_after(rule, 15, "");
    bg_gomoku_setup setup = setup_of(board);
    lay_stones(&setup, black, BG_GOMOKU_BLACK_STONE);
    lay_stones(&setup, white, BG_GOMOKU_WHITE_STONE);
    setup.side_to_move = to_move;
    assert_ok(bg_gomoku_set_setup(board, &setup, NULL));
    return board;
}

bg_gomoku_setup setup_of(const bg_gomoku *board) {
    bg_gomoku_setup setup = BG_INIT(bg_gomoku_setup);
    assert_ok(bg_gomoku_get_setup(board, &setup));
    return setup;
}

const char *names_of(const bg_move *cells, size_t count) {
    static char text[3 * BG_GOMOKU_MAX_MOVES + 1];
    size_t length = 0;
    text[0] = '\0';
    for (size_t i = 0; i < count; i++)
        length += (size_t)snprintf(text + length, sizeof text - length, "%c%d",
                                   'a' + bg_gomoku_column(cells[i]), bg_gomoku_row(cells[i]) + 1);
    return text;
}

bg_move random_move(const bg_gomoku *board, uint64_t *seed) {
    bg_move moves[BG_GOMOKU_MAX_MOVES];
    size_t count =
        test_random_below(seed, 16) ? bg_gomoku_nearby_moves(board, 1, moves, COUNT(moves)) : 0;
    if (!count)
        count = bg_gomoku_moves(board, moves, COUNT(moves));
    return moves[test_random_below(seed, count)];
}

void free_block(void *context, void *block, size_t size) {
    (void)context;
    (void)size;
    free(block);
}
