/* Keeping the threat state current. Compiled once for each CPU path. */
#include "gomoku/rules/board.h"
#include "gomoku/rules/scan.h"

enum {
    BOTH_SHAPES = 0x000F000F /* one direction's bits in a cell's shapes */
};

/* Both sides' shapes along one line, from White's window, placed as for the first direction. */
BG_INLINE uint32_t shapes_of(const line_table *table, uint64_t window, bool exact) {
    if (exact)
        return (table->shapes[state_of(window, true)] & 15U) |
               (table->shapes[state_of(swap_sides(window), true)] & 15U) << 16;
    return table->shapes[mask_bits(window)] * 0x1001U & BOTH_SHAPES;
}

BG_INLINE void set_shapes(bg_gomoku *board, int cell, uint32_t shapes, int64_t worth[COLORS]) {
    const combination_table *table = &bg_gomoku_combinations;
    board->shapes[cell] = shapes;
    BG_UNROLL
    for (int color = 0; color < COLORS; color++) {
        uint16_t combination = table->of_shapes[shapes >> 16 * color & 0xFFFF];
        worth[color] += table->worth[combination] - table->worth[board->combinations[color][cell]];
        board->combinations[color][cell] = combination;
    }
}

BG_INLINE cell_change cell_as_it_is(const bg_gomoku *board, int cell) {
    return (cell_change){board->shapes[cell],
                         {board->combinations[BG_WHITE][cell], board->combinations[BG_BLACK][cell]},
                         cell};
}

BG_INLINE void find_best(bg_gomoku *board) {
    for (int color = 0; color < COLORS; color++)
        board->now.best[color] = highest_in(board->combinations[color], board->size);
}

BG_INLINE void place_by_rule(bg_gomoku *board, int cell, bool exact) {
    const line_table *table = board->table;
    const int color = board->now.side, reach = exact ? MARGIN : RADIUS;
    history_entry *entry = begin_move(board, (bg_move)cell);
    if (board->combinations[color][cell] >= MAKES_FIVE)
        board->now.winner = color;
    board->now.hash ^= stone_key(color, cell);
    board->now.stones[color]++;
    toggle_stone(board, color, cell);

    int64_t worth[COLORS] = {board->now.worth[0], board->now.worth[1]};
    cell_change *change = entry->changes;
    *change++ = cell_as_it_is(board, cell);
    set_shapes(board, cell, 0, worth);
    BG_UNROLL
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        uint64_t line = board->lines[BG_WHITE][direction][line_of(cell, direction)];
        int shift = shift_of(cell, direction);
        BG_UNROLL
        for (int steps = -reach; steps <= reach; steps++) {
            if (!steps || content_at(line >> shift, steps) != VACANT)
                continue;
            int other = cell + steps * step_of(direction);
            uint32_t kept = board->shapes[other] & ~((uint32_t)BOTH_SHAPES << 4 * direction);
            uint32_t fresh = shapes_of(table, line >> (shift + 2 * steps), exact);
            *change++ = cell_as_it_is(board, other);
            set_shapes(board, other, kept | fresh << 4 * direction, worth);
        }
    }
    entry->change_count = (int)(change - entry->changes);
    board->now.worth[0] = worth[0];
    board->now.worth[1] = worth[1];
    find_best(board);
}

static void place(bg_gomoku *board, int cell) {
    if (is_exact(board))
        place_by_rule(board, cell, true);
    else
        place_by_rule(board, cell, false);
}

static void refresh(bg_gomoku *board) {
    for (int cell = 0; cell < board->size * ROW; cell++) {
        if (cell % ROW >= board->size || !is_vacant(board, cell))
            continue;
        uint32_t shapes = 0;
        for (int direction = 0; direction < DIRECTIONS; direction++)
            shapes |= shapes_of(board->table, window_at(board, BG_WHITE, cell, direction),
                                is_exact(board))
                      << 4 * direction;
        set_shapes(board, cell, shapes, board->now.worth);
    }
    find_best(board);
}

static void map_threats(const bg_gomoku *board, int color, bg_gomoku_threat_map *map) {
    for (int row = 0; row < board->size; row++)
        for (int cell = row * ROW; cell < row * ROW + board->size; cell++)
            for (int direction = 0; direction < DIRECTIONS; direction++)
                map->threats[direction][cell] =
                    is_vacant(board, cell)
                        ? board->table->threat[state_at(board, color, cell, direction)]
                        : 0;
}

static size_t list_cells_from(const bg_gomoku *board, int color, int lowest, bg_move *cells) {
    return list_at_least(board->combinations[color], board->size, lowest, cells);
}

const board_path BG_ON_PATH(bg_gomoku_path) = {place, refresh, map_threats, list_cells_from};
