/* Surveying both sides' chances. */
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

void bg_gomoku_prepare_attacks(void) {
    bg_gomoku_prepare_links();
    for (int i = MAKES_LIVE_TWO; i < COMBINATIONS; i++) {
        const int first = grade_of(shape_in(i, 0)), second = grade_of(shape_in(i, 1));
        const bool forces = i >= MAKES_THREE;
        bg_gomoku_prospects[i] = (prospect){.kind = (uint8_t)pair_of(first, second),
                                            .heat = (uint8_t)heat_of(i),
                                            .is_lead = forces || second,
                                            .forces = forces};
    }
}

size_t bg_gomoku_fresh_features(const void *state, uint32_t *features) {
    const bg_gomoku *board = state;
    analysis scratch;
    const threat_state *threats = &analysis_of(board, &scratch)->threats;
    bg_move cells[BG_GOMOKU_MAX_MOVES], leads[COLORS][BG_GOMOKU_MAX_MOVES];
    size_t lead_counts[COLORS] = {0};
    heat_map map = {{0}};
    const size_t count = cells_from(threats, BG_WHITE, MAKES_LIVE_TWO, MAKES_LIVE_TWO, cells);
    for (size_t i = 0; i < count; i++) {
        const bg_move cell = cells[i];
        int heat = 0;
        for (int color = 0; color < COLORS; color++) {
            const prospect *p = &bg_gomoku_prospects[threats->cells[cell].of[color]];
            heat |= p->heat << 8 * color;
            leads[color][lead_counts[color]] = cell;
            lead_counts[color] += p->is_lead;
        }
        map.cells[HEAT_ORIGIN + (size_t)cell] = (uint16_t)heat;
    }
    uint32_t *end = features;
    for (int color = 0; color < COLORS; color++) {
        const attack a = {board,        threats,           color, color != board->side,
                          leads[color], lead_counts[color]};
        end = bg_gomoku_add_links(end, &a);
        end = bg_gomoku_add_heat(end, &a, &map);
    }
    return (size_t)(end - features);
}
