/* Keeping the threat state current. Compiled once for each CPU path. */
#include "gomoku/solver/scan.h"
#include "gomoku/solver/threats.h"

#include <string.h>

enum {
    FIRST_DIRECTION = 0x000F000F, /* its bits in a cell's shapes */
    /* By one move: its own cell, those on its lines, and in renju any other. */
    MOST_CHANGES = 1 + 2 * MARGIN * DIRECTIONS + BG_GOMOKU_MAX_MOVES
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

static inline uint32_t exact_shape(const line_table *table, uint64_t window) {
    return table->shapes[state_of(window, true)] & 0x0FU;
}

/* White's shape in the low four bits and Black's in the high, from White's window. */
BG_INLINE uint32_t shape_pair(const line_table *const tables[COLORS], uint64_t window,
                              bg_gomoku_rule rule) {
    if (!needs_exactly_five(rule, BG_BLACK))
        return tables[BG_WHITE]->shapes[mask_bits(window)];
    const uint32_t black = exact_shape(tables[BG_BLACK], swap_sides(window));
    if (rule == BG_GOMOKU_STANDARD)
        return exact_shape(tables[BG_WHITE], window) | black << 4;
    /* An overline passes for a live four, which makes its cell a suspect. */
    const uint32_t freestyle = tables[BG_WHITE]->shapes[mask_bits(window)];
    const bool is_overline = freestyle >> 4 == SHAPE_L5 && black != SHAPE_L5;
    return (freestyle & 0x0F) | (is_overline ? SHAPE_L4 : black) << 4;
}

/* The same in a direction's lanes of a cell's shapes. */
BG_INLINE uint32_t shapes_of(const line_table *const tables[COLORS], uint64_t window, int direction,
                             bg_gomoku_rule rule) {
    const uint32_t both = shape_pair(tables, window, rule);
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
                                    cell_change *change, bg_gomoku_rule rule) {
    const line_table *const tables[COLORS] = {board->tables[BG_WHITE], board->tables[BG_BLACK]};
    const uint64_t reach = needs_exactly_five(rule, BG_BLACK) ? WHOLE_WINDOW : M_MASK;
    BG_UNROLL
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const uint64_t padded = line_at(board, BG_WHITE, cell, direction) << 2 * MARGIN;
        /* From two margins before the stone, so that it holds the windows of all the neighbours. */
        const uint64_t line = padded >> shift_of(cell, direction), window = line >> 2 * MARGIN;
        for (uint64_t vacant = vacant_in(window) & reach; vacant;) {
            size_t shift = (size_t)bg_pop_lowest_bit(&vacant);
            ptrdiff_t other = cell + window_offsets[direction][shift / 2];
            uint32_t kept = threats->shapes[other] & ~lanes_of(direction);
            uint32_t fresh = shapes_of(tables, line >> shift, direction, rule);
            const bool differs = (kept | fresh) != threats->shapes[other];
            set_shapes(threats, other, kept | fresh, change);
            change += differs || rule == BG_GOMOKU_RENJU; /* there a cell loses its judgement too */
        }
    }
    return change;
}

static inline void suspect_if_double(threat_state *threats, int cell) {
    if (is_double(threats->cells[cell].of[BG_BLACK]))
        threats->suspects.rows[cell / ROW] |= 1U << cell % ROW;
}

/* Whether a three is real can depend on any stone of the board, so each move judges all suspects.
 * Adds to the changes unless `change` is NULL, and returns their end. */
static cell_change *judge_suspects(threat_state *threats, const bg_gomoku *board,
                                   cell_change *change) {
    for (int row = 0; row < board->size; row++) {
        for (uint64_t columns = threats->suspects.rows[row]; columns;) {
            const int column = bg_pop_lowest_bit(&columns), cell = row * ROW + column;
            const int unjudged = unjudged_combination(threats, cell);
            if (!is_double(unjudged)) {
                threats->suspects.rows[row] &= ~(1U << column);
                continue;
            }
            const combination_pair before = threats->cells[cell];
            const int judged = is_foul(board, BG_BLACK, cell) ? 0 : unjudged;
            threats->cells[cell].of[BG_BLACK] = (uint16_t)judged;
            if (change && judged != before.of[BG_BLACK])
                *change++ =
                    (cell_change){cell, threats->shapes[cell], before, threats->cells[cell]};
        }
    }
    return change;
}

/* `first` is the change of the new stone's own cell. */
static cell_change *update_renju(threat_state *threats, const bg_gomoku *board,
                                 cell_change *first) {
    cell_change *end = update_lines(threats, board, first->cell, first + 1, BG_GOMOKU_RENJU);
    for (const cell_change *change = first; change != end; change++)
        suspect_if_double(threats, change->cell);
    return judge_suspects(threats, board, end);
}

static change_list make(threat_state *threats, threat_log *log, bg_gomoku *board, int cell) {
    const int color = board->side;
    assert(!is_forbidden(threats, color, cell));
    if (log->move_count == LOG_MOVES || log->change_count > LOG_CHANGES - MOST_CHANGES)
        clear_log(log);
    struct logged_move *move = &log->moves[log->move_count++];
    move->first_change = log->change_count;
    move->best_before = threats->best;
    make_stone(board, cell);
    if (threats->cells[cell].of[color] >= MAKES_FIVE)
        board->winner = color;

    cell_change *first = &log->changes[log->change_count];
    set_shapes(threats, cell, 0, first);
    cell_change *end = NULL;
    switch (board->rule) {
    case BG_GOMOKU_RENJU:
        move->suspects_before = threats->suspects;
        end = update_renju(threats, board, first);
        break;
    case BG_GOMOKU_STANDARD:
        end = update_lines(threats, board, cell, first + 1, BG_GOMOKU_STANDARD);
        break;
    default: end = update_lines(threats, board, cell, first + 1, BG_GOMOKU_FREESTYLE);
    }
    log->change_count = (int)(end - log->changes);
    threats->best = highest_in(threats->cells, threats->size);
    return (change_list){first, end};
}

static void refresh(threat_state *threats, const bg_gomoku *board) {
    const bg_gomoku_rule rule = board->rule;
    threats->suspects = (cell_rows){{0}};
    memset(threats->cells, 0, sizeof threats->cells);
    memset(threats->shapes, 0, sizeof threats->shapes);
    for (int row = 0; row < board->size; row++) {
        const uint64_t line = board->lines[BG_GOMOKU_HORIZONTAL][row][BG_WHITE];
        for (uint64_t vacant = vacant_in(line) >> 2 * MARGIN; vacant;) {
            const int cell = row * ROW + bg_pop_lowest_bit(&vacant) / 2;
            uint32_t shapes = 0;
            BG_UNROLL
            for (int direction = 0; direction < DIRECTIONS; direction++)
                shapes |= shapes_of(board->tables, window_at(board, BG_WHITE, cell, direction),
                                    direction, rule);
            threats->shapes[cell] = shapes;
            threats->cells[cell] = combinations_of(shapes);
            if (rule == BG_GOMOKU_RENJU)
                suspect_if_double(threats, cell);
        }
    }
    judge_suspects(threats, board, NULL);
    threats->size = board->size;
    threats->best = highest_in(threats->cells, threats->size);
}

static size_t list_cells(const threat_state *threats, combination_pair lowest, bg_move *cells) {
    bg_move *end = cells;
    for (int column = 0; column < threats->size; column += TILE_WIDTH)
        for (int tile = column; tile < threats->size * ROW; tile += TILE_HEIGHT * ROW)
            end = list_tile(end, tile, tile_at_least(&threats->cells[tile], lowest));
    return (size_t)(end - cells);
}

const threat_path BG_ON_PATH(bg_gomoku_threat_path) = {refresh, make, list_cells};
