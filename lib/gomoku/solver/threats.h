/* Every threat of both sides on every cell, kept current move by move for a search.
 *
 * The board knows nothing of this. Whoever searches holds a threat_state beside it, and a
 * threat_log to undo by, and moves through make_tracked() and undo_tracked(). */
#ifndef BG_GOMOKU_THREAT_STATE_H
#define BG_GOMOKU_THREAT_STATE_H

#include "gomoku/rules/renju.h"
#include "gomoku/solver/combinations.h"

enum {
    SCANNED_CELLS = (BG_GOMOKU_MAX_SIZE + 3) / 4 * 4 * ROW, /* scans read four rows at a time */
    LOG_MOVES = 128,
    LOG_CHANGES = 32 * LOG_MOVES
};

typedef struct threat_path threat_path;

typedef struct threat_state {
    /* 0 unless the cell is empty and, for Black in renju, not forbidden. */
    _Alignas(64) combination_pair cells[SCANNED_CELLS];
    /* Of an empty cell: four bits a direction, White's in the low half and Black's in the high. */
    uint32_t shapes[BG_GOMOKU_CELLS];
    combination_pair best; /* the strongest on any cell */
    cell_rows suspects;    /* in renju, Black's doubles, which every move judges anew */
    int size;
    const threat_path *path;
} threat_state;

/* What a move did to one cell. */
typedef struct cell_change {
    int cell;
    uint32_t shapes_before;
    combination_pair before, after;
} cell_change;

typedef struct change_list {
    const cell_change *first, *end;
} change_list;

/* When it is full it starts again, and the moves that it forgot are undone by a refresh. */
typedef struct threat_log {
    int move_count, change_count;
    struct logged_move {
        int first_change;
        combination_pair best_before;
        cell_rows suspects_before; /* only in renju */
    } moves[LOG_MOVES];
    cell_change changes[LOG_CHANGES];
} threat_log;

/* The operations that are compiled for each CPU path. */
struct threat_path {
    void (*refresh)(threat_state *threats, const bg_gomoku *board);
    change_list (*make)(threat_state *threats, threat_log *log, bg_gomoku *board, int cell);
    /* Lists the cells where either side has at least its `lowest`, which is above 0. */
    size_t (*list_cells)(const threat_state *threats, combination_pair lowest, bg_move *cells);
};

BG_DECLARE_PATHS(const threat_path, bg_gomoku_threat_path);

static inline void clear_log(threat_log *log) {
    log->move_count = log->change_count = 0;
}

/* Derives the state from the stones alone. */
static inline void refresh_threats(threat_state *threats, const bg_gomoku *board) {
    bg_gomoku_prepare_combinations();
    threats->path = BG_CHOOSE_PATH(bg_gomoku_threat_path);
    threats->path->refresh(threats, board);
}

/* Places a stone. The changes, among which a cell may come twice, last until the next move. */
static inline change_list make_tracked(threat_state *threats, threat_log *log, bg_gomoku *board,
                                       int cell) {
    return threats->path->make(threats, log, board, cell);
}

/* Takes back a stone. */
static inline void undo_tracked(threat_state *threats, threat_log *log, bg_gomoku *board) {
    undo_stone(board);
    if (!log->move_count) {
        refresh_threats(threats, board);
        return;
    }
    const struct logged_move *move = &log->moves[--log->move_count];
    const cell_change *first = &log->changes[move->first_change];
    for (const cell_change *change = &log->changes[log->change_count]; change != first;) {
        change--;
        threats->shapes[change->cell] = change->shapes_before;
        threats->cells[change->cell] = change->before;
    }
    log->change_count = move->first_change;
    threats->best = move->best_before;
    if (board->rule == BG_GOMOKU_RENJU)
        threats->suspects = move->suspects_before;
}

/* What Black would make on a cell if nothing were forbidden. */
static inline int unjudged_combination(const threat_state *threats, int cell) {
    return bg_gomoku_combinations.of_shapes[threats->shapes[cell] >> 16];
}

/* As is_foul(), for any cell, and without judging it again. */
static inline bool is_forbidden(const threat_state *threats, int color, int cell) {
    return color == BG_BLACK && !threats->cells[cell].of[BG_BLACK] && threats->shapes[cell] >> 16;
}

/* Lists the cells where a side has at least `own`, or the other side at least `opposing`. */
static inline size_t cells_from(const threat_state *threats, int color, int own, int opposing,
                                bg_move *cells) {
    assert(own > 0 && opposing > 0);
    if (threats->best.of[color] < own && threats->best.of[!color] < opposing)
        return 0;
    const int white = color == BG_WHITE ? own : opposing;
    const int black = color == BG_BLACK ? own : opposing;
    const combination_pair lowest = {{(uint16_t)white, (uint16_t)black}};
    return threats->path->list_cells(threats, lowest, cells);
}

static inline size_t own_cells_from(const threat_state *threats, int color, int lowest,
                                    bg_move *cells) {
    return cells_from(threats, color, lowest, COMBINATIONS, cells);
}

#endif
