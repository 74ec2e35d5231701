/* What a policy sees of a move: what each side would make on its cell, how far the last two moves
 * are, and along each line its span and what an attack could build on. Compiled once for
 * each CPU path. */
#include "gomoku/engine/cache.h"
#include "gomoku/engine/engine.h"
#include "gomoku/engine/survey.h"

enum {
    ADVANTAGE_STEP = 50,
    STONES_A_LENGTH = 4
};

static inline size_t triple_in(const combination_pair *cell, int color) {
    return bg_gomoku_prospects[cell->of[color]].triple;
}

/* Returns the level of the side's heat over the whole board. The steps between levels grow. */
static size_t map_support(support_map *map, const threat_state *threats, int color, bool waits) {
    bg_move cells[BG_GOMOKU_MAX_MOVES];
    const size_t count = own_cells_from(threats, color, MAKES_LIVE_TWO, cells);
    size_t heat = 0, level = 0;
    for (size_t i = 0; i < count; i++) {
        heat += bg_gomoku_prospects[threats->cells[cells[i]].of[color]].heat;
        offer_support(map, cells[i], waits, shapes_at(threats, cells[i], color));
    }
    for (size_t i = 0; i < TOTAL_HEATS - 1; i++)
        level += heat > i + i * i / 2;
    return level;
}

/* Also fills in the map. Returns the new end of the list. */
static uint32_t *add_shared(uint32_t *list, const bg_gomoku *board, const threat_state *threats,
                            support_map *map) {
    const int advantage = bg_gomoku_evaluate(board) + ADVANTAGE_STEP * ADVANTAGES / 2;
    *list++ = feature_of(MOVER_FEATURES, board->rule, board->side);
    *list++ =
        LENGTH_FEATURES + (uint32_t)bg_min(board->stone_count / STONES_A_LENGTH, GAME_LENGTHS - 1);
    *list++ =
        ADVANTAGE_FEATURES + (uint32_t)bg_clamp(advantage / ADVANTAGE_STEP, 0, ADVANTAGES - 1);
    for (int waits = 0; waits < COLORS; waits++) {
        const int color = board->side ^ waits;
        *list++ = feature_of(TOTAL_HEAT_FEATURES, map_support(map, threats, color, waits), waits);
        *list++ = feature_of(STRONGEST_FEATURES, (size_t)class_of(threats->best.of[color]), waits);
    }
    return list;
}

static void describe_targets(uint32_t *restrict group, const bg_gomoku *board,
                             const threat_state *threats, const bg_move *moves, size_t count) {
    const uint8_t *distances = &bg_gomoku_lookups.distances[BG_GOMOKU_NULL_MOVE];
    const uint8_t *from_last = distances - recent_move(board, 0);
    const uint8_t *from_own_last = distances - recent_move(board, 1);
    for (const bg_move *cell = moves; cell < moves + count; cell++, group += FEATURES_A_MOVE) {
        const combination_pair *makes = &threats->cells[*cell];
        group[0] =
            BG_FEATURE_GROUP + feature_of(TARGET_FEATURES, triple_in(makes, board->side), false);
        group[1] = feature_of(TARGET_FEATURES, triple_in(makes, !board->side), true);
        group[2] = feature_of(DISTANCE_FEATURES, from_own_last[*cell], false);
        group[3] = feature_of(DISTANCE_FEATURES, from_last[*cell], true);
    }
}

BG_INLINE void describe_lines(uint32_t *restrict group, const bg_gomoku *board,
                              const support_map *map, const bg_move *moves, size_t count,
                              int direction) {
    const int side = board->side;
    for (const bg_move *cell = moves; cell < moves + count; cell++, group += FEATURES_A_MOVE) {
        const line_view *view =
            &bg_gomoku_lookups.views[mask_bits(window_at(board, side, (int)*cell, direction))];
        const size_t support = support_in(map, view->zone, view->shape % COLORS, *cell, direction);
        group[4 + direction] =
            (uint32_t)(SUPPORT_FEATURES + SUPPORTS * (size_t)view->shape + support);
        group[8 + direction] = (uint32_t)(VIEW_FEATURES + with_slant(view->span, direction));
    }
}

/* One pass for each kind of feature leaves the loops enough registers. */
static size_t list_choices(const bg_gomoku *board, const bg_move *moves, size_t count,
                           uint32_t *features) {
    analysis scratch;
    const threat_state *threats = &analysis_of(board, &scratch)->threats;
    support_map map = {{0}};
    uint32_t *groups = add_shared(features, board, threats, &map);
    describe_targets(groups, board, threats, moves, count);
    BG_UNROLL
    for (int direction = 0; direction < DIRECTIONS; direction++)
        describe_lines(groups, board, &map, moves, count, direction);
    return (size_t)(groups - features) + FEATURES_A_MOVE * count;
}

const choice_path BG_ON_PATH(bg_gomoku_choice_path) = {list_choices};
