/* The board, as the rest of gomoku sees it. */
#ifndef BG_GOMOKU_BOARD_H
#define BG_GOMOKU_BOARD_H

#include "base/random.h"
#include "gomoku/rules/combinations.h"

enum {

    NO_WINNER = -1,
    MOST_CHANGES = 2 * MARGIN * DIRECTIONS + 1 /* cells that one stone can change, its own too */
};

/* What the stones add up to. Undo restores it whole. */
typedef struct board_summary {
    uint64_t hash;
    int64_t worth[COLORS]; /* of all the empty cells */
    combination_pair best; /* the strongest combination on any cell */
    int16_t stones[COLORS];
    int winner;
    int side; /* to move */
} board_summary;

/* A cell as it was before a move. */
typedef struct cell_change {
    uint32_t shapes;
    combination_pair combinations;
    int cell;
} cell_change;

typedef struct history_entry {
    board_summary before;
    bg_move move;
    int change_count;
    cell_change changes[MOST_CHANGES];
} history_entry;

/* The operations that are compiled for each CPU path. */
typedef struct board_path {
    /* The history has room, and the move is legal. */
    void (*place)(bg_gomoku *board, int cell);
    /* Derives all threat state from the lines. */
    void (*refresh)(bg_gomoku *board);
    void (*map_threats)(const bg_gomoku *board, int color, bg_gomoku_threat_map *map);
    /* Lists the cells where either side has at least its `lowest`, which is above 0. */
    size_t (*list_cells)(const bg_gomoku *board, combination_pair lowest, bg_move *cells);
} board_path;

BG_DECLARE_PATHS(const board_path, bg_gomoku_path);

enum {
    /* Scans read four rows at a time. */
    SCANNED_CELLS = (BG_GOMOKU_MAX_SIZE + 3) / 4 * 4 * ROW
};

struct bg_gomoku {
    _Alignas(32) combination_pair cells[SCANNED_CELLS]; /* 0 unless the cell is empty */
    /* Of an empty cell: four bits a direction, White's in the low half and Black's in the high. */
    uint32_t shapes[BG_GOMOKU_CELLS];
    uint64_t lines[COLORS][DIRECTIONS][LINES]; /* as each side sees them */
    uint16_t stones[BG_GOMOKU_MAX_MOVES];      /* their cells, in the order of placing */
    board_summary now;
    const line_table *table;
    const board_path *path;
    bg_gomoku_rule rule;
    int size;
    history_entry *history;
    size_t plies, history_capacity;
    bg_allocator allocator;
    void *user_data;
};

/* Finds a side's row of five, and returns its length or 0. */
size_t bg_gomoku_find_five(const bg_gomoku *board, int color, bg_move cells[BG_GOMOKU_MAX_SIZE]);

/* Hands a list to a caller as the public conventions promise. */
size_t bg_gomoku_copy_list(const bg_move *list, size_t count, bg_move *out, size_t capacity);

BG_INLINE bool is_rule(bg_gomoku_rule rule) {
    return (unsigned)rule <= BG_GOMOKU_STANDARD;
}

BG_INLINE bool is_exact(const bg_gomoku *board) {
    return board->rule == BG_GOMOKU_STANDARD;
}

BG_INLINE bool is_on_board(const bg_gomoku *board, bg_move cell) {
    return cell % ROW < (bg_move)board->size && cell / ROW < (bg_move)board->size;
}

BG_INLINE bool is_on_outer_rings(int size, int cell) {
    int column = cell % ROW, row = cell / ROW;
    return bg_min(column, row) < 2 || bg_max(column, row) >= size - 2;
}

BG_INLINE bool must_open_outside(const bg_gomoku *board) {
    return !board->now.stones[BG_BLACK] && board->rule == BG_GOMOKU_OUTER_OPEN;
}

BG_INLINE int stone_count(const bg_gomoku *board) {
    return board->now.stones[BG_WHITE] + board->now.stones[BG_BLACK];
}

BG_INLINE int empty_cells(const bg_gomoku *board) {
    return board->size * board->size - stone_count(board);
}

BG_INLINE bool is_over(const bg_gomoku *board) {
    return board->now.winner != NO_WINNER || !empty_cells(board);
}

BG_INLINE uint64_t window_at(const bg_gomoku *board, int color, int cell, int direction) {
    return board->lines[color][direction][line_of(cell, direction)] >> shift_of(cell, direction);
}

BG_INLINE unsigned state_at(const bg_gomoku *board, int color, int cell, int direction) {
    return state_of(window_at(board, color, cell, direction), is_exact(board));
}

BG_INLINE unsigned content_of(const bg_gomoku *board, int color, int cell) {
    return content_at(window_at(board, color, cell, BG_GOMOKU_HORIZONTAL), 0);
}

BG_INLINE bool is_vacant(const bg_gomoku *board, int cell) {
    return content_of(board, BG_WHITE, cell) == VACANT;
}

/* Puts a stone into the line words or takes it out, and changes nothing else. */
BG_INLINE void toggle_stone(bg_gomoku *board, int color, int cell) {
    BG_UNROLL
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int line = line_of(cell, direction), shift = shift_of(cell, direction) + 2 * MARGIN;
        board->lines[color][direction][line] ^= (uint64_t)(VACANT ^ OWN) << shift;
        board->lines[!color][direction][line] ^= (uint64_t)(VACANT ^ OPPOSING) << shift;
    }
}

BG_INLINE uint64_t stone_key(int color, int cell) {
    return bg_mix(0x9E3779B97F4A7C15U * (uint64_t)(2 * cell + color + 1));
}

/* Leaves the threat state to the caller. */
BG_INLINE void add_stone(bg_gomoku *board, int color, int cell) {
    toggle_stone(board, color, cell);
    board->stones[stone_count(board)] = (uint16_t)cell;
    board->now.stones[color]++;
    board->now.hash ^= stone_key(color, cell);
}

BG_INLINE void hand_over_turn(bg_gomoku *board) {
    board->now.side ^= 1;
    board->now.hash = ~board->now.hash;
}

/* Records the position in the history, which has room, and hands the turn over. */
BG_INLINE history_entry *begin_move(bg_gomoku *board, bg_move move) {
    history_entry *entry = &board->history[board->plies++];
    entry->before = board->now;
    entry->move = move;
    entry->change_count = 0;
    hand_over_turn(board);
    return entry;
}

/* Lists the cells where a side has at least `own`, or the other side at least `opposing`. */
BG_INLINE size_t cells_from(const bg_gomoku *board, int color, int own, int opposing,
                            bg_move *cells) {
    if (board->now.best.of[color] < own && board->now.best.of[!color] < opposing)
        return 0;
    combination_pair lowest = {
        {(uint16_t)(color ? opposing : own), (uint16_t)(color ? own : opposing)}};
    return board->path->list_cells(board, lowest, cells);
}

BG_INLINE size_t own_cells_from(const bg_gomoku *board, int color, int lowest, bg_move *cells) {
    return cells_from(board, color, lowest, COMBINATIONS, cells);
}

#endif
