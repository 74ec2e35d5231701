/* What a network sees of where the chances lie. Those that are close together feed one attack, and
 * it goes further where the opponent has few. */
#include "gomoku/engine/attack.h"

#include <string.h>

enum {
    HEAT_STEP = 4,
    FEATURES_A_LEAD = 2
};

static inline uint64_t four_cells(const uint16_t *first) {
    uint64_t four;
    memcpy(&four, first, sizeof four);
    return four;
}

/* Both colours' sums over seven by seven cells. The product adds up the columns. */
static inline unsigned heat_around(const heat_map *map, size_t cell) {
    static const uint16_t first_three[] = {UINT16_MAX, UINT16_MAX, UINT16_MAX, 0};
    uint64_t left = 0, right = 0;
    BG_UNROLL
    for (size_t row = 0; row <= 2 * HEAT_RADIUS; row++) {
        left += four_cells(&map->cells[cell + row * ROW]);
        right += four_cells(&map->cells[cell + row * ROW + 4]);
    }
    return (unsigned)((left + (right & four_cells(first_three))) * 0x0001000100010001U >> 48);
}

static int level_of(unsigned heat, int color) {
    return bg_min((uint8_t)(heat >> 8 * color) / HEAT_STEP, HEAT_LEVELS - 1);
}

uint32_t *bg_gomoku_add_heat(uint32_t *restrict list, const attack *a, const heat_map *map) {
    const int count = bg_min((int)a->lead_count, MOST_OF_A_GROUP / FEATURES_A_LEAD);
    for (int i = 0; i < count; i++) {
        const bg_move cell = a->leads[i];
        const int first = HEAT_LEVELS * (prospect_at(a, cell, a->color)->kind - FIRST_LEADING_KIND);
        const unsigned heat = heat_around(map, cell);
        *list++ = feature_of(a, OWN_HEAT_FEATURES, first + level_of(heat, a->color));
        *list++ = feature_of(a, RIVAL_HEAT_FEATURES, first + level_of(heat, !a->color));
    }
    return list;
}
