#include "gomoku/engine/support.h"

/* So far apart that a zone's sum still tells how many there are of each. */
enum {
    LESSER = 1,
    THREE = 12,
    FOUR = 48
};

support_table bg_gomoku_support;

static uint32_t worth_across(int shape, int direction) {
    const uint32_t other_directions = 0x01010101U - (1U << 8 * direction);
    const uint32_t worth = shape >= SHAPE_D4   ? FOUR
                           : shape >= SHAPE_L3 ? THREE
                           : shape >= SHAPE_L2 ? LESSER
                                               : 0;
    return worth * other_directions;
}

/* A short diagonal shares its part of the plane with the one that would continue it. */
static int place_of(int cell, int direction) {
    const int line = line_of(cell, direction) % BG_GOMOKU_MAX_SIZE;
    return RADIUS + PLANE * direction + BG_GOMOKU_MAX_SIZE * line + shift_of(cell, direction) / 2;
}

static int own_level(int sum) {
    const int fours = bg_min(sum / FOUR, 1), threes = bg_min(sum % FOUR / THREE, 2);
    return 3 * (3 * fours + threes) + bg_min((sum % THREE + 1) / 2, 2);
}

void bg_gomoku_prepare_support(void) {
    support_table *t = &bg_gomoku_support;
    for (int cell = 0; cell < BG_GOMOKU_CELLS; cell++)
        for (int direction = 0; direction < DIRECTIONS; direction++)
            t->places[cell][direction] = (uint16_t)place_of(cell, direction);
    for (int byte = 0; byte < 256; byte++) {
        for (int i = 0; i < NEIGHBOURS; i++)
            t->masks[byte][i] = byte >> i & 1 ? UINT16_MAX : 0;
        for (int pair = 0; pair < 2; pair++)
            t->across[pair][byte] =
                worth_across(byte & 15, 2 * pair) + worth_across(byte >> 4, 2 * pair + 1);
        t->levels[0][byte] = (uint8_t)(RIVAL_SUPPORTS * own_level(byte));
        t->levels[1][byte] = (uint8_t)((byte >= LESSER) + (byte >= THREE) + (byte >= FOUR));
    }
}
