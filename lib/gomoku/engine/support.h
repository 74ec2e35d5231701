/* What an attack can build on. A stone helps the cells of its threats' zones along its lines, and
 * that matters most where those already make something across. So does what the opponent would make
 * there by a block. */
#ifndef BG_GOMOKU_SUPPORT_H
#define BG_GOMOKU_SUPPORT_H

#include "gomoku/engine/heat.h"
#include "gomoku/rules/board.h"

enum {
    OWN_SUPPORTS = 2 * 3 * 3, /* by the fours, threes and lesser shapes across the zone */
    RIVAL_SUPPORTS = 4,       /* by the strongest of those */
    SUPPORTS = OWN_SUPPORTS * RIVAL_SUPPORTS,
    PLANE = BG_GOMOKU_MAX_SIZE * BG_GOMOKU_MAX_SIZE
};

/* For each direction, the worth of what each cell makes across it, in a byte for each colour. The
 * cells of a line lie side by side. */
typedef struct support_map {
    uint16_t cells[RADIUS + DIRECTIONS * PLANE + RADIUS];
} support_map;

typedef struct support_table {
    uint16_t places[BG_GOMOKU_CELLS][DIRECTIONS]; /* in a map */
    /* What the shapes of two directions are worth across each direction, in a byte each. */
    uint32_t across[2][256];
    uint16_t masks[256][NEIGHBOURS]; /* by a zone */
    uint8_t levels[2][256];          /* by the own sum, and by the opponent's */
} support_table;

BG_HIDDEN extern support_table bg_gomoku_support;

void bg_gomoku_prepare_support(void);

/* `shapes` has four bits for each direction. */
static inline void offer_support(support_map *map, size_t cell, int color, uint16_t shapes) {
    const support_table *t = &bg_gomoku_support;
    const uint32_t across = t->across[0][shapes & 0xFF] + t->across[1][shapes >> 8];
    BG_UNROLL
    for (int direction = 0; direction < DIRECTIONS; direction++)
        map->cells[t->places[cell][direction]] |=
            (uint16_t)((across >> 8 * direction & 0xFF) << 8 * color);
}

/* Below SUPPORTS. */
BG_INLINE size_t support_in(const support_map *map, size_t zone, size_t color, size_t cell,
                            int direction) {
    const support_table *t = &bg_gomoku_support;
    const uint16_t *centre = &map->cells[t->places[cell][direction]];
    const uint64_t before = four_cells(centre - RADIUS) & four_cells(t->masks[zone]);
    const uint64_t after = four_cells(centre + 1) & four_cells(t->masks[zone] + RADIUS);
    const size_t sums = sum_of_four(before + after);
    return (size_t)t->levels[color][sums & 0xFF] + t->levels[color ^ 1][sums >> 8];
}

#endif
