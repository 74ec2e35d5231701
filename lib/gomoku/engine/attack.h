/* One side's chances, as a network sees them. */
#ifndef BG_GOMOKU_ATTACK_H
#define BG_GOMOKU_ATTACK_H

#include "gomoku/engine/features.h"

enum {
    HEAT_RADIUS = 3,
    HOTTEST = 5,                           /* so that the heat within that radius fits a byte */
    HEAT_ORIGIN = HEAT_RADIUS * (ROW + 1), /* where cell 0 lies in a map */
    /* A side's share of the list. Only stones strewn all over give more, which are left out. */
    MOST_CELLS = 160,
    MOST_OF_A_GROUP = (BG_MAX_ACTIVE_FEATURES / COLORS - MOST_CELLS) / 2
};

/* How much each cell promises, in a byte for each colour, with a cold margin all round. */
typedef struct heat_map {
    uint16_t cells[(BG_GOMOKU_MAX_SIZE + 2 * HEAT_RADIUS) * ROW];
} heat_map;

/* What a combination offers. A lead forces, or builds along two lines. */
typedef struct prospect {
    _Alignas(8) uint16_t triple; /* a size of 8 is the quickest to index by */
    uint8_t kind, heat;
    bool is_lead;
    bool forces;
} prospect;

BG_HIDDEN extern prospect bg_gomoku_prospects[COMBINATIONS];

typedef struct attack {
    const bg_gomoku *board;
    const threat_state *threats;
    int color;
    bool waits; /* for its turn */
    bg_move *leads;
    size_t lead_count;
} attack;

static inline const prospect *prospect_at(const attack *a, bg_move cell, int color) {
    return &bg_gomoku_prospects[a->threats->cells[cell].of[color]];
}

static inline uint32_t feature_of(const attack *a, int group, int index) {
    return (uint32_t)(group + COLORS * index + a->waits);
}

void bg_gomoku_prepare_links(void);

/* Both return the new end of the list. */
uint32_t *bg_gomoku_add_links(uint32_t *list, const attack *a);
uint32_t *bg_gomoku_add_heat(uint32_t *list, const attack *a, const heat_map *map);

#endif
