/* The public questions about threats. */
#include "gomoku/rules/renju.h"

static bool is_color(bg_color color) {
    return color == BG_WHITE || color == BG_BLACK;
}

static bool can_take_stone(const bg_gomoku *board, bg_color color, bg_move cell) {
    return board && is_color(color) && is_on_board(board, cell) && is_vacant(board, (int)cell);
}

static bg_gomoku_line_state read_state(const line_table *table, size_t state) {
    return (bg_gomoku_line_state){table->threat[state], table->zone[state], table->defence[state]};
}

static bg_gomoku_line_state line_state(const bg_gomoku *board, bg_color color, bg_move cell,
                                       bg_gomoku_direction direction) {
    if (!can_take_stone(board, color, cell) || (unsigned)direction >= DIRECTIONS)
        return (bg_gomoku_line_state){0};
    return read_state(board->tables[color], state_at(board, (int)color, (int)cell, (int)direction));
}

static size_t list_mask(uint64_t mask, bg_move cell, bg_gomoku_direction direction, bg_move *cells,
                        size_t capacity) {
    bg_move list[NEIGHBOURS];
    size_t count = 0;
    while (mask)
        list[count++] = (bg_move)neighbour_of((int)cell, (int)direction, bg_pop_lowest_bit(&mask));
    return bg_gomoku_copy_list(list, count, cells, capacity);
}

bg_gomoku_threat bg_gomoku_threat_at(const bg_gomoku *board, bg_color color, bg_move cell,
                                     bg_gomoku_direction direction) {
    return (bg_gomoku_threat)line_state(board, color, cell, direction).threat;
}

size_t bg_gomoku_threat_zone(const bg_gomoku *board, bg_color color, bg_move cell,
                             bg_gomoku_direction direction, bg_move *cells, size_t capacity) {
    return list_mask(line_state(board, color, cell, direction).zone, cell, direction, cells,
                     capacity);
}

size_t bg_gomoku_threat_defence(const bg_gomoku *board, bg_color color, bg_move cell,
                                bg_gomoku_direction direction, bg_move *cells, size_t capacity) {
    return list_mask(line_state(board, color, cell, direction).defence, cell, direction, cells,
                     capacity);
}

uint64_t bg_gomoku_feature(const bg_gomoku *board, bg_color color, bg_move cell) {
    if (!can_take_stone(board, color, cell))
        return 0;
    uint64_t feature = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        feature |= (uint64_t)mask_bits(window_at(board, (int)color, (int)cell, direction))
                   << 16 * direction;
    return feature;
}

bg_gomoku_line_state bg_gomoku_look_up(bg_gomoku_rule rule, uint16_t line) {
    if (!is_rule(rule))
        return (bg_gomoku_line_state){0};
    return read_state(bg_gomoku_line_table(needs_exactly_five(rule, BG_BLACK)), line);
}

static bool is_of_kind(const uint8_t threats[DIRECTIONS], bg_gomoku_threat_kind kind) {
    int fives = 0, live_fours = 0, dead_fours = 0, threes = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        fives += threats[direction] == BG_GOMOKU_L5;
        live_fours += threats[direction] == BG_GOMOKU_L4;
        dead_fours += threats[direction] == BG_GOMOKU_D4;
        threes += threats[direction] == BG_GOMOKU_L3;
    }
    switch (kind) {
    case BG_GOMOKU_MAKES_FIVE: return fives;
    case BG_GOMOKU_MAKES_FOUR: return live_fours || dead_fours;
    case BG_GOMOKU_MAKES_THREE: return threes;
    case BG_GOMOKU_MAKES_DOUBLE: return live_fours || dead_fours + threes > 1;
    default: return false;
    }
}

/* Whether a black cell is still of its kind, once forbidden cells and false threes are left out. */
static bool holds_in_renju(const bg_gomoku *board, int cell, uint8_t threats[DIRECTIONS],
                           bg_gomoku_threat_kind kind) {
    if (is_foul(board, BG_BLACK, cell))
        return false;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (threats[direction] == BG_GOMOKU_L3 && !bg_gomoku_is_real_three(board, cell, direction))
            threats[direction] = BG_GOMOKU_D3;
    return is_of_kind(threats, kind);
}

size_t bg_gomoku_threat_cells(const bg_gomoku *board, bg_color color, bg_gomoku_threat_kind kind,
                              bg_move *cells, size_t capacity) {
    if (!board || !is_color(color))
        return 0;
    bg_move list[BG_GOMOKU_MAX_MOVES];
    size_t count = 0;
    bg_gomoku_threat_map map;
    board->map->threats(board, (int)color, &map);
    for (int row = 0; row < board->size * ROW; row += ROW)
        for (int cell = row; cell < row + board->size; cell++)
            if (is_of_kind(map.threats[cell], kind) &&
                (!has_fouls(board, (int)color) ||
                 holds_in_renju(board, cell, map.threats[cell], kind)))
                list[count++] = (bg_move)cell;
    return bg_gomoku_copy_list(list, count, cells, capacity);
}

bg_status bg_gomoku_map_threats(const bg_gomoku *board, bg_color color, bg_gomoku_threat_map *map) {
    if (!board || !is_color(color) || !map)
        return BG_ERROR_ARGUMENT;
    board->map->threats(board, (int)color, map);
    return BG_OK;
}
