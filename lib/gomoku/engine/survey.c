/* Compiled once for each CPU path. */
#include "gomoku/engine/survey.h"

#include "gomoku/engine/cache.h"

typedef struct survey {
    const bg_gomoku *board;
    const threat_state *threats;
    heat_map *heat;
    support_map *support;
    bg_move leads[COLORS][MOST_CELLS];
    size_t lead_counts[COLORS];
} survey;

static inline prospect prospect_at(const survey *s, bg_move cell, int color) {
    return bg_gomoku_prospects[s->threats->cells[cell].of[color]];
}

/* Also finds the side's leads, and fills in the maps. Cells that make less than a live two are
 * many, and say little. Returns the new end of the list. */
BG_INLINE uint32_t *add_cells(uint32_t *restrict list, survey *restrict s, int color) {
    const bool waits = color != s->board->side;
    bg_move cells[BG_GOMOKU_MAX_MOVES];
    const size_t listed = own_cells_from(s->threats, color, MAKES_LIVE_TWO, cells);
    size_t lead_count = 0;
    for (size_t i = 0; i < listed && i < MOST_CELLS; i++) {
        const bg_move cell = cells[i];
        const prospect p = prospect_at(s, cell, color);
        *list++ = feature_of(CELL_FEATURES, p.triple, waits);
        warm(s->heat, cell, color, p.heat);
        offer_support(s->support, cell, color, shapes_at(s->threats, cell, color));
        s->leads[color][lead_count] = cell;
        lead_count += p.is_lead;
    }
    s->lead_counts[color] = lead_count < MOST_LEADS ? lead_count : MOST_LEADS;
    *list++ =
        feature_of(BEST_FEATURES, bg_gomoku_prospects[s->threats->best.of[color]].triple, waits);
    return list;
}

/* A group for each. */
BG_INLINE uint32_t *add_leads(uint32_t *restrict list, const survey *restrict s, int color) {
    const bool waits = color != s->board->side;
    for (size_t i = 0; i < s->lead_counts[color]; i++) {
        const bg_move cell = s->leads[color][i];
        const unsigned heat = heat_around(s->heat, cell);
        *list++ =
            BG_FEATURE_GROUP + feature_of(LEAD_FEATURES, prospect_at(s, cell, color).triple, waits);
        *list++ = feature_of(RIVAL_FEATURES, prospect_at(s, cell, !color).triple, waits);
        *list++ = feature_of(OWN_HEAT_FEATURES, heat_level(heat, color), waits);
        *list++ = feature_of(RIVAL_HEAT_FEATURES, heat_level(heat, !color), waits);
        BG_UNROLL
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const size_t shape = shapes_at(s->threats, cell, color) >> 4 * direction & 15;
            /* This overlooks the overlines that the zone's outer neighbours would make. */
            const size_t state = mask_bits(window_at(s->board, color, (int)cell, direction));
            const size_t zone = s->board->tables[color]->zone[state];
            const size_t support = support_in(s->support, zone, (size_t)color, cell, direction);
            *list++ = feature_of(LINE_FEATURES, SUPPORTS * shape + support, waits);
            *list++ = feature_of(SPAN_FEATURES, with_slant(span_of(state), direction), waits);
        }
    }
    return list;
}

static size_t list_features(const bg_gomoku *board, uint32_t *features) {
    analysis scratch;
    heat_map heat = {{0}};
    support_map support = {{0}};
    survey s;
    s.board = board;
    s.threats = &analysis_of(board, &scratch)->threats;
    s.heat = &heat;
    s.support = &support;
    uint32_t *end = add_cells(features, &s, BG_WHITE);
    end = add_cells(end, &s, BG_BLACK);
    end = add_leads(end, &s, BG_WHITE);
    end = add_leads(end, &s, BG_BLACK);
    return (size_t)(end - features);
}

const survey_path BG_ON_PATH(bg_gomoku_survey) = {list_features};
