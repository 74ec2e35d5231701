/* Keeping the threat state current. Compiled once for each CPU path. */
#include "gomoku/solver/scan.h"
#include "gomoku/solver/threats.h"

#include <string.h>

enum {
    FIRST_DIRECTION = 0x000F000F,              /* its bits in a cell's shapes */
    MOST_CHANGES = 2 * MARGIN * DIRECTIONS + 1 /* cells that one stone can change, its own too */
};

/* From the centre of a window to each of its cells. A lookup is faster than the product. */
#define ALONG(step)                                                                                \
    {                                                                                              \
        -5 * (step), -4 * (step), -3 * (step), -2 * (step), -(step), 0, step, 2 * (step),          \
            3 * (step), 4 * (step), 5 * (step)                                                     \
    }
static const ptrdiff_t window_offsets[DIRECTIONS][2 * MARGIN + 1] = {
    ALONG(1), ALONG(ROW), ALONG(1 + ROW), ALONG(1 - ROW)};

static inline uint32_t lanes_of(int direction) {
    return (uint32_t)FIRST_DIRECTION << 4 * direction;
}

/* Both sides' shapes along one line, from White's window, in that direction's lanes. */
static inline uint32_t shapes_of(const line_table *table, uint64_t window, int direction,
                                 bool exact) {
    uint32_t both = table->shapes[state_of(window, exact)];
    if (exact)
        both = (both & 0x0F) | (table->shapes[state_of(swap_sides(window), true)] & 0x0FU) << 4;
#ifdef BG_HAS_PEXT
    return _pdep_u32(both, lanes_of(direction));
#else
    return ((both | both << 12) & FIRST_DIRECTION) << 4 * direction;
#endif
}

static inline combination_pair combinations_of(uint32_t shapes) {
    const uint16_t *of_shapes = bg_gomoku_combinations.of_shapes;
    return (combination_pair){{of_shapes[shapes & 0xFFFF], of_shapes[shapes >> 16]}};
}

static inline void set_shapes(threat_state *threats, ptrdiff_t cell, uint32_t shapes,
                              cell_change *change) {
    const combination_pair after = combinations_of(shapes);
    *change = (cell_change){(int)cell, threats->shapes[cell], threats->cells[cell], after};
    threats->shapes[cell] = shapes;
    threats->cells[cell] = after;
}

/* Updates the empty cells on the lines of a new stone. Returns the end of the changes. */
BG_INLINE cell_change *update_lines(threat_state *threats, const bg_gomoku *board, int cell,
                                    cell_change *change, bool exact) {
    const line_table *table = board->table;
    const uint64_t reach = exact ? WHOLE_WINDOW : M_MASK;
    BG_UNROLL
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const uint64_t padded = line_at(board, BG_WHITE, cell, direction) << 2 * MARGIN;
        /* From two margins before the stone, so that it holds the windows of all the neighbours. */
        const uint64_t line = padded >> shift_of(cell, direction), window = line >> 2 * MARGIN;
        for (uint64_t vacant = vacant_in(window) & reach; vacant;) {
            size_t shift = (size_t)bg_pop_lowest_bit(&vacant);
            ptrdiff_t other = cell + window_offsets[direction][shift / 2];
            uint32_t kept = threats->shapes[other] & ~lanes_of(direction);
            uint32_t fresh = shapes_of(table, line >> shift, direction, exact);
            set_shapes(threats, other, kept | fresh, change++);
        }
    }
    return change;
}

static change_list make(threat_state *threats, threat_log *log, bg_gomoku *board, int cell) {
    const int color = board->side;
    if (log->change_count > LOG_CHANGES - MOST_CHANGES)
        clear_log(log);
    log->moves[log->move_count++] = (struct logged_move){log->change_count, threats->best};
    make_stone(board, cell);
    if (threats->cells[cell].of[color] >= MAKES_FIVE)
        board->winner = color;

    cell_change *first = &log->changes[log->change_count];
    set_shapes(threats, cell, 0, first);
    cell_change *end = is_exact(board) ? update_lines(threats, board, cell, first + 1, true)
                                       : update_lines(threats, board, cell, first + 1, false);
    log->change_count = (int)(end - log->changes);
    threats->best = highest_in(threats->cells, threats->size);
    return (change_list){first, end};
}

static void refresh(threat_state *threats, const bg_gomoku *board) {
    const bool exact = is_exact(board);
    memset(threats->cells, 0, sizeof threats->cells);
    memset(threats->shapes, 0, sizeof threats->shapes);
    for (int row = 0; row < board->size; row++) {
        const uint64_t line = board->lines[BG_WHITE][BG_GOMOKU_HORIZONTAL][row];
        for (uint64_t vacant = vacant_in(line) >> 2 * MARGIN; vacant;) {
            const int cell = row * ROW + bg_pop_lowest_bit(&vacant) / 2;
            uint32_t shapes = 0;
            BG_UNROLL
            for (int direction = 0; direction < DIRECTIONS; direction++)
                shapes |= shapes_of(board->table, window_at(board, BG_WHITE, cell, direction),
                                    direction, exact);
            threats->shapes[cell] = shapes;
            threats->cells[cell] = combinations_of(shapes);
        }
    }
    threats->size = board->size;
    threats->best = highest_in(threats->cells, threats->size);
}

static size_t list_cells(const threat_state *threats, combination_pair lowest, bg_move *cells) {
    bg_move *end = cells;
    for (int column = 0; column < threats->size; column += TILE_WIDTH) {
        for (int tile = column; tile < threats->size * ROW; tile += TILE_HEIGHT * ROW) {
            for (uint64_t bits = tile_at_least(&threats->cells[tile], lowest); bits;) {
                /* The board's rows are twice as long as the tile's. */
                const int bit = bg_pop_lowest_bit(&bits), row_start = bit & ~(TILE_WIDTH - 1);
                *end++ = (bg_move)(tile + bit + row_start);
            }
        }
    }
    return (size_t)(end - cells);
}

const threat_path BG_ON_PATH(bg_gomoku_threat_path) = {refresh, make, list_cells};
