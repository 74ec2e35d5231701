/* What a network sees of a gomoku board: the three strongest shapes that each side would make on
 * each cell, how those chances work together, the rule and colour that it plays, and how full the
 * board is. Where the cells lie is left out, so the same features serve every size and symmetry.
 *
 * A move changes so many cells that listing them afresh costs less than following the changes. */
#include "gomoku/engine/attack.h"
#include "gomoku/engine/cache.h"

prospect bg_gomoku_prospects[COMBINATIONS];

static int grade_of(int shape) {
    return (shape >= SHAPE_L2) + (shape >= SHAPE_D3) + (shape >= SHAPE_L3) + (shape >= SHAPE_D4);
}

/* It grows with the square, as shapes that cross are worth more than the same ones apart. */
static int heat_of(int combination) {
    static const uint8_t worths[SHAPES] = {
        [SHAPE_L1] = 1,      [SHAPE_D2] = 1,        [SHAPE_D2_WIDE] = 1, [SHAPE_L2] = 4,
        [SHAPE_L2_WIDE] = 5, [SHAPE_L2_WIDEST] = 6, [SHAPE_D3] = 4,      [SHAPE_D3_WIDE] = 5,
        [SHAPE_L3] = 8,      [SHAPE_L3_WIDE] = 9,   [SHAPE_D4] = 8,      [SHAPE_L4] = 14,
        [SHAPE_L5] = 14};
    int worth = 0;
    for (int nth = 0; nth < DIRECTIONS; nth++)
        worth += worths[shape_in(combination, nth)];
    return bg_min((worth * worth + 20) / 50, HOTTEST);
}

/* Combinations below a live two offer nothing: they are many, and say little. */
void bg_gomoku_prepare_features(void) {
    bg_gomoku_prepare_combinations();
    bg_gomoku_prepare_links();
    for (int i = MAKES_LIVE_TWO; i < COMBINATIONS; i++) {
        const int first = grade_of(shape_in(i, 0)), second = grade_of(shape_in(i, 1));
        const bool forces = i >= MAKES_THREE;
        bg_gomoku_prospects[i] = (prospect){.triple = (uint16_t)triple_of(i),
                                            .kind = (uint8_t)pair_of(first, second),
                                            .heat = (uint8_t)heat_of(i),
                                            .is_lead = forces || second,
                                            .forces = forces};
    }
}

size_t bg_gomoku_features(const void *state, bool mover, uint32_t *features) {
    const bg_gomoku *board = state;
    const int viewer = board->side ^ !mover;
    const int stage = STAGES * board->stone_count / (board->size * board->size + 1);
    features[0] = RULE_FEATURES + COLORS * board->rule + (uint32_t)viewer;
    features[1] = (uint32_t)(STAGE_FEATURES + COLORS * stage + viewer);
    return 2;
}

/* Adds the features of a side's cells, finds its leads, and warms the map. */
BG_INLINE uint32_t *survey(uint32_t *restrict list, attack *restrict a, heat_map *restrict map,
                           int color) {
    bg_move cells[BG_GOMOKU_MAX_MOVES];
    const size_t listed = own_cells_from(a->threats, color, MAKES_LIVE_TWO, cells);
    const size_t count = listed < MOST_CELLS ? listed : MOST_CELLS;
    size_t lead_count = 0;
    for (size_t i = 0; i < count; i++) {
        const bg_move cell = cells[i];
        const prospect *p = prospect_at(a, cell, color);
        list[i] = feature_of(a, CELL_FEATURES, p->triple);
        map->cells[HEAT_ORIGIN + (size_t)cell] |= (uint16_t)(p->heat << 8 * color);
        a->leads[lead_count] = cell;
        lead_count += p->is_lead;
    }
    a->lead_count = lead_count;
    return list + count;
}

size_t bg_gomoku_fresh_features(const void *state, uint32_t *features) {
    const bg_gomoku *board = state;
    analysis scratch;
    const threat_state *threats = &analysis_of(board, &scratch)->threats;
    bg_move leads[COLORS][MOST_CELLS];
    attack attacks[COLORS];
    heat_map map = {{0}};
    uint32_t *end = features;
    BG_UNROLL
    for (int color = 0; color < COLORS; color++) {
        attacks[color] = (attack){board, threats, color, color != board->side, leads[color], 0};
        end = survey(end, &attacks[color], &map, color);
    }
    for (int color = 0; color < COLORS; color++) {
        end = bg_gomoku_add_links(end, &attacks[color]);
        end = bg_gomoku_add_heat(end, &attacks[color], &map);
    }
    return (size_t)(end - features);
}
