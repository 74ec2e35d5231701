/* The board, as the rest of gomoku sees it. */
#ifndef BG_GOMOKU_BOARD_H
#define BG_GOMOKU_BOARD_H

#include "base/random.h"
#include "gomoku/rules/lines.h"

#include <bitgames/gomoku_opening.h>

#include <assert.h>

enum {
    NO_WINNER = -1,
    MAX_PLIES = INT32_MAX /* which only passes can reach */
};

/* A set of cells, as a word of column bits for each row. */
typedef struct cell_rows {
    uint32_t rows[BG_GOMOKU_MAX_SIZE];
} cell_rows;

enum {
    BAND_ROWS = 16,
    UPPER_BAND = BG_GOMOKU_MAX_SIZE - BAND_ROWS /* its first row */
};

/* Sixteen rows of every column, with walls to the left and right: a side's inverse bitboard. */
typedef struct band {
    uint16_t usable[MARGIN + ROW + MARGIN]; /* own or vacant */
} band;

/* The plies at which the choices of a swap opening were made, or 0. */
typedef struct swap_choices {
    int added_at, took_at;
    bool took_black;
} swap_choices;

/* The work on all cells at once, for one CPU path. */
typedef struct map_path {
    void (*threats)(const bg_gomoku *board, int color, bg_gomoku_threat_map *map);
    /* The few cells that renju might forbid, as a word of row bits for each column. */
    void (*suspects)(const bg_gomoku *board, uint32_t columns[ROW]);
} map_path;
BG_DECLARE_PATHS(const map_path, bg_gomoku_map);

struct bg_gomoku {
    uint64_t hash;
    int side; /* to move */
    int winner;
    int stone_count;
    int plies;
    bg_gomoku_rule rule;
    int size;
    bg_gomoku_opening opening;
    swap_choices choices;
    /* What a higher layer derives from the stones, in one block from `allocator`, or NULL. The
     * rules only free it, and mark it stale when they change a stone. Clones start without. */
    void *cache;
    bool cache_is_current;
    bool exact[COLORS]; /* whether a side needs exactly five */
    const line_table *tables[COLORS];
    const map_path *map;
    bg_allocator allocator;
    void *user_data;
    uint64_t lines[DIRECTIONS][LINES][COLORS]; /* as each side sees them */
    band lower[COLORS], upper[COLORS];         /* the same stones, for work on all cells at once */
    /* The history, which needs no allocation because passes are only the gaps in it. */
    struct placed_stone {
        int cell;
        int ply; /* from 1; 0 for a stone of the setup */
    } stones[BG_GOMOKU_MAX_MOVES];
};

/* Finds a side's row of five, and returns its length or 0. */
size_t bg_gomoku_find_five(const bg_gomoku *board, int color, bg_move cells[BG_GOMOKU_MAX_SIZE]);

/* These hand a list to a caller as the public conventions promise. */
size_t bg_gomoku_copy_list(const bg_move *list, size_t count, bg_move *out, size_t capacity);
size_t bg_gomoku_list_rows(const cell_rows *cells, bg_move *out, size_t capacity);

static inline bool is_rule(bg_gomoku_rule rule) {
    return (unsigned)rule <= BG_GOMOKU_RENJU;
}

static inline bool needs_exactly_five(bg_gomoku_rule rule, int color) {
    return rule == BG_GOMOKU_STANDARD || (rule == BG_GOMOKU_RENJU && color == BG_BLACK);
}

static inline bool is_on_board(const bg_gomoku *board, bg_move cell) {
    return cell % ROW < (bg_move)board->size && cell / ROW < (bg_move)board->size;
}

static inline bool is_on_outer_rings(int size, int cell) {
    int column = cell % ROW, row = cell / ROW;
    return bg_min(column, row) < 2 || bg_max(column, row) >= size - 2;
}

static inline int empty_cells(const bg_gomoku *board) {
    return board->size * board->size - board->stone_count;
}

static inline bool is_over(const bg_gomoku *board) {
    return board->winner != NO_WINNER || !empty_cells(board);
}

static inline uint64_t line_at(const bg_gomoku *board, int color, int cell, int direction) {
    return board->lines[direction][line_of(cell, direction)][color];
}

static inline uint64_t window_at(const bg_gomoku *board, int color, int cell, int direction) {
    return line_at(board, color, cell, direction) >> shift_of(cell, direction);
}

static inline size_t state_at(const bg_gomoku *board, int color, int cell, int direction) {
    return state_of(window_at(board, color, cell, direction), board->exact[color]);
}

static inline unsigned content_of(const bg_gomoku *board, int color, int cell) {
    return content_at(window_at(board, color, cell, BG_GOMOKU_HORIZONTAL), 0);
}

static inline bool is_vacant(const bg_gomoku *board, int cell) {
    return content_of(board, BG_WHITE, cell) == VACANT;
}

/* Puts a stone into the line words and bands or takes it out, and changes nothing else. */
static inline void toggle_stone(bg_gomoku *board, int color, int cell) {
    assert(is_on_board(board, (bg_move)cell) && content_of(board, color, cell) != OPPOSING);
    static const uint64_t flips[COLORS][COLORS] = {{VACANT ^ OWN, VACANT ^ OPPOSING},
                                                   {VACANT ^ OPPOSING, VACANT ^ OWN}};
    const uint64_t white = flips[color][BG_WHITE] << 2 * MARGIN,
                   black = flips[color][BG_BLACK] << 2 * MARGIN;
    BG_UNROLL
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        uint64_t *line = board->lines[direction][line_of(cell, direction)];
        line[BG_WHITE] ^= white << shift_of(cell, direction);
        line[BG_BLACK] ^= black << shift_of(cell, direction);
    }
    const int column = MARGIN + (cell & (ROW - 1));
    const uint32_t row = 1U << (cell >> 5);
    board->lower[!color].usable[column] ^= (uint16_t)row;
    if (BG_UNLIKELY(board->size > BAND_ROWS))
        board->upper[!color].usable[column] ^= (uint16_t)(row >> UPPER_BAND);
}

static inline uint64_t stone_key(int color, int cell) {
    return bg_mix(0x9E3779B97F4A7C15U * (uint64_t)(2 * cell + color + 1));
}

static inline uint64_t hash_after_stone(const bg_gomoku *board, int cell) {
    return ~board->hash ^ stone_key(board->side, cell);
}

static inline void add_stone(bg_gomoku *board, int color, int cell) {
    assert(is_on_board(board, (bg_move)cell) && is_vacant(board, cell));
    toggle_stone(board, color, cell);
    board->stones[board->stone_count++] = (struct placed_stone){cell, board->plies};
    board->hash ^= stone_key(color, cell);
}

static inline void switch_sides(bg_gomoku *board) {
    board->side ^= 1;
    board->hash = ~board->hash;
}

static inline bool last_move_is_stone(const bg_gomoku *board) {
    assert(board->plies > 0);
    return board->stone_count && board->stones[board->stone_count - 1].ply == board->plies;
}

static inline void make_pass(bg_gomoku *board) {
    assert(!is_over(board));
    board->plies++;
    switch_sides(board);
}

static inline void undo_pass(bg_gomoku *board) {
    assert(!last_move_is_stone(board));
    board->plies--;
    switch_sides(board);
}

/* Leaves the winner and the cache to the caller. */
static inline void make_stone(bg_gomoku *board, int cell) {
    const int color = board->side;
    make_pass(board);
    add_stone(board, color, cell);
}

/* Leaves the cache to the caller. */
static inline void undo_stone(bg_gomoku *board) {
    assert(last_move_is_stone(board));
    const int color = !board->side, cell = board->stones[--board->stone_count].cell;
    board->hash ^= stone_key(color, cell);
    board->winner = NO_WINNER;
    undo_pass(board);
    if (board->plies < board->choices.added_at)
        board->choices.added_at = 0;
    if (board->plies < board->choices.took_at)
        board->choices.took_at = 0;
    toggle_stone(board, color, cell);
}

#endif
