/* Keeping the threat state current. Compiled once for each CPU path. */
#include "gomoku/rules/board.h"
#include "gomoku/rules/scan.h"

#include <string.h>

enum {
    BLOCK_CELLS = 4,
    FIRST_DIRECTION = 0x000F000F /* its bits in a cell's shapes */
};

BG_INLINE uint32_t lanes_of(int direction) {
    return (uint32_t)FIRST_DIRECTION << 4 * direction;
}

/* Both sides' shapes along one line, from White's window, in that direction's lanes. */
BG_INLINE uint32_t shapes_of(const line_table *table, uint64_t window, int direction, bool exact) {
    uint32_t both = table->shapes[mask_bits(window)];
    if (exact && has_stone_beyond_mask(window))
        both = (table->shapes[state_of(window, true)] & 15U) |
               (table->shapes[state_of(swap_sides(window), true)] & 15U) << 4;
#ifdef BG_HAS_PEXT
    return _pdep_u32(both, lanes_of(direction));
#else
    return (both * 0x1001U & FIRST_DIRECTION) << 4 * direction;
#endif
}

BG_INLINE void set_shapes(bg_gomoku *board, ptrdiff_t cell, uint32_t shapes,
                          int64_t worth[COLORS]) {
    const combination_table *table = &bg_gomoku_combinations;
    board->shapes[cell] = shapes;
    for (int color = 0; color < COLORS; color++) {
        uint16_t combination = table->of_shapes[shapes >> 16 * color & 0xFFFF];
        worth[color] += table->worth[combination] - table->worth[board->cells[cell].of[color]];
        board->cells[cell].of[color] = combination;
    }
}

BG_INLINE void place_by_rule(bg_gomoku *board, int cell, bool exact) {
    const line_table *table = board->table;
    const int color = board->now.side;
    history_entry *entry = begin_move(board, (bg_move)cell);
    if (board->cells[cell].of[color] >= MAKES_FIVE)
        board->now.winner = color;
    add_stone(board, color, cell);

    int64_t worth[COLORS] = {board->now.worth[0], board->now.worth[1]};
    cell_change *change = entry->changes;
    *change++ = (cell_change){board->shapes[cell], board->cells[cell], cell};
    set_shapes(board, cell, 0, worth);
    BG_UNROLL
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        /* From two margins before the stone, so that it holds the windows of all the neighbours. */
        uint64_t line = board->lines[BG_WHITE][direction][line_of(cell, direction)] << 2 * MARGIN >>
                        shift_of(cell, direction);
        uint64_t window = line >> 2 * MARGIN, reach = exact ? 0x155555 : 0x55554;
        for (uint64_t vacant = window & window >> 1 & reach; vacant;) {
            size_t shift = (size_t)bg_pop_lowest_bit(&vacant);
            ptrdiff_t other = cell + ((ptrdiff_t)(shift / 2) - MARGIN) * step_of(direction);
            uint32_t old = board->shapes[other];
            uint32_t fresh = shapes_of(table, line >> shift, direction, exact);
            *change++ = (cell_change){old, board->cells[other], (int)other};
            set_shapes(board, other, (old & ~lanes_of(direction)) | fresh, worth);
        }
    }
    entry->change_count = (int)(change - entry->changes);
    memcpy(board->now.worth, worth, sizeof worth);
    board->now.best = highest_in(board->cells, board->size);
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
                                direction, is_exact(board));
        set_shapes(board, cell, shapes, board->now.worth);
    }
    board->now.best = highest_in(board->cells, board->size);
}

/* The state of the cell at a position along a line. */
BG_INLINE size_t state_in(uint64_t line, ptrdiff_t position, bool exact) {
#ifdef BG_HAS_PEXT
    /* Shifting the mask, not the line, lets several lookups share the shift. */
    if (!exact)
        return _pext_u64(line, (uint64_t)M_MASK << 2 * position);
#endif
    return state_of(line >> 2 * position, exact);
}

/* The threats of four cells. Storing them byte by byte would take longer than the lookups. */
#ifdef BG_HAS_AVX2
typedef uint8_t threat_block __attribute__((vector_size(BLOCK_CELLS * DIRECTIONS)));
#else
typedef uint8_t threat_block[BLOCK_CELLS * DIRECTIONS];
#endif

BG_INLINE void map_block(const uint8_t *threat, const uint64_t lines[DIRECTIONS][LINES],
                         ptrdiff_t size, ptrdiff_t first, ptrdiff_t row, uint8_t *restrict out,
                         bool exact) {
    threat_block block = {0};
    BG_UNROLL
    for (ptrdiff_t i = 0; i < BLOCK_CELLS; i++) {
        const ptrdiff_t column = first + i, rising = column - row + BG_GOMOKU_MAX_SIZE - 1;
        if (column >= size || column >= BG_GOMOKU_MAX_SIZE)
            break;
        block[4 * i] = threat[state_in(lines[BG_GOMOKU_HORIZONTAL][row], column, exact)];
        block[4 * i + 1] = threat[state_in(lines[BG_GOMOKU_VERTICAL][column], row, exact)];
        block[4 * i + 2] = threat[state_in(lines[BG_GOMOKU_RISING][rising], column, exact)];
        block[4 * i + 3] = threat[state_in(lines[BG_GOMOKU_FALLING][column + row], column, exact)];
    }
    memcpy(out, &block, sizeof block);
}

/* Looking up occupied cells too and then wiping them is faster than telling them apart. */
static void map_threats(const bg_gomoku *restrict board, int color,
                        bg_gomoku_threat_map *restrict map) {
    const uint8_t *threat = board->table->threat;
    const ptrdiff_t size = board->size;
    uint8_t *out = (uint8_t *)map->threats;
    for (ptrdiff_t row = 0; row < size; row++, out += ROW * DIRECTIONS) {
        if (is_exact(board)) {
            for (ptrdiff_t first = 0; first < size; first += BLOCK_CELLS)
                map_block(threat, board->lines[color], size, first, row, out + first * DIRECTIONS,
                          true);
            continue;
        }
        BG_UNROLL
        for (ptrdiff_t first = 0; first < BG_GOMOKU_MAX_SIZE; first += BLOCK_CELLS) {
            if (first >= size)
                break;
            map_block(threat, board->lines[color], size, first, row, out + first * DIRECTIONS,
                      false);
        }
    }
    for (int i = stone_count(board); i-- > 0;)
        memset(map->threats[board->stones[i]], BG_GOMOKU_NO_THREAT, DIRECTIONS);
}

static size_t list_cells(const bg_gomoku *board, combination_pair lowest, bg_move *cells) {
    bg_move *end = cells;
    for (int column = 0; column < board->size; column += TILE_WIDTH) {
        for (int tile = column; tile < board->size * ROW; tile += TILE_HEIGHT * ROW) {
            for (uint64_t bits = tile_at_least(&board->cells[tile], lowest); bits;) {
                int bit = bg_pop_lowest_bit(&bits);
                *end++ = (bg_move)(tile + bit + (bit & -TILE_WIDTH));
            }
        }
    }
    return (size_t)(end - cells);
}

const board_path BG_ON_PATH(bg_gomoku_path) = {place, refresh, map_threats, list_cells};
