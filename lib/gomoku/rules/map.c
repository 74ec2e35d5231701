/* The threats of a whole board. Compiled once for each CPU path. */
#include "gomoku/rules/board.h"

#include <string.h>

enum {
    BLOCK_CELLS = 4
};

/* The state of the cell at a position along a line. */
static inline size_t state_in(uint64_t line, ptrdiff_t position, bool exact) {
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
void BG_ON_PATH(bg_gomoku_map)(const bg_gomoku *restrict board, int color,
                               bg_gomoku_threat_map *restrict map) {
    const uint8_t *threat = board->tables[color]->threat;
    const ptrdiff_t size = board->size;
    uint8_t *out = (uint8_t *)map->threats;
    for (ptrdiff_t row = 0; row < size; row++, out += ROW * DIRECTIONS) {
        if (board->exact[color]) {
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
    for (int i = board->stone_count; i-- > 0;)
        memset(map->threats[board->stones[i].cell], BG_GOMOKU_NO_THREAT, DIRECTIONS);
}
