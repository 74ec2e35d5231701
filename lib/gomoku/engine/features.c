/* What a network sees of a gomoku board: the three strongest shapes that each side would make on
 * each cell, the rule and colour that it plays, and how full the board is. Where the cells lie is
 * left out, so the same features serve every size and symmetry. */
#include "gomoku/engine/features.h"

#include "gomoku/engine/cache.h"

/* The viewer's own feature; the opponent's is the next. 0 for a combination below a live two, as
 * those are many and say little. */
static uint16_t cell_features[COMBINATIONS];

void bg_gomoku_prepare_features(void) {
    bg_gomoku_prepare_combinations();
    bg_gomoku_prepare_attacks();
    for (int combination = MAKES_LIVE_TWO; combination < COMBINATIONS; combination++)
        cell_features[combination] = (uint16_t)(2 * triple_of(combination));
}

static inline uint32_t *add_change(uint32_t *list, combination_pair before, combination_pair after,
                                   int viewer) {
    for (int color = 0; color < COLORS; color++) {
        const uint32_t old = cell_features[before.of[color]], new = cell_features[after.of[color]];
        const uint32_t first = CELL_FEATURES + (color != viewer);
        list = add_if((old != new) & (old != 0), list, first + BG_FEATURE_REMOVED + old);
        list = add_if((old != new) & (new != 0), list, first + new);
    }
    return list;
}

static uint32_t stage_feature(const bg_gomoku *board, int stones, int viewer) {
    const int stage = STAGES * stones / (board->size * board->size + 1);
    return (uint32_t)(STAGE_FEATURES + COLORS * stage + viewer);
}

size_t bg_gomoku_features(const void *state, bool mover, uint32_t *features) {
    const bg_gomoku *board = state;
    const int viewer = board->side ^ !mover;
    analysis scratch;
    const threat_state *threats = &analysis_of(board, &scratch)->threats;
    bg_move cells[BG_GOMOKU_MAX_MOVES];
    const combination_pair nothing = {{0}};
    uint32_t *end = features;
    for (size_t i = cells_from(threats, viewer, MAKES_LIVE_TWO, MAKES_LIVE_TWO, cells); i-- > 0;)
        end = add_change(end, nothing, threats->cells[cells[i]], viewer);
    *end++ = RULE_FEATURES + COLORS * board->rule + (uint32_t)viewer;
    *end++ = stage_feature(board, board->stone_count, viewer);
    return (size_t)(end - features);
}

/* For a move that the cache has not logged, such as one that a public call played. */
static BG_NOINLINE uint32_t *add_differences(uint32_t *list, const bg_gomoku *board, int viewer) {
    bg_gomoku earlier = *board;
    undo_stone(&earlier);
    threat_state before, after;
    refresh_threats(&before, &earlier);
    refresh_threats(&after, board);
    for (int cell = 0; cell < board->size * ROW; cell++)
        list = add_change(list, before.cells[cell], after.cells[cell], viewer);
    return list;
}

static uint32_t *add_logged_changes(uint32_t *list, const threat_log *log, int viewer) {
    const cell_change *change = &log->changes[log->moves[log->move_count - 1].first_change];
    for (const cell_change *end = &log->changes[log->change_count]; change < end; change++)
        list = add_change(list, change->before, change->after, viewer);
    return list;
}

size_t bg_gomoku_feature_changes(const void *state, bg_move move, bool mover, uint32_t *changes) {
    const bg_gomoku *board = state;
    const engine_cache *cache = board->cache;
    const int viewer = board->side ^ !mover;
    if (move == BG_GOMOKU_NULL_MOVE)
        return 0;
    uint32_t *end = BG_LIKELY(board->cache_is_current && cache->log.move_count)
                        ? add_logged_changes(changes, &cache->log, viewer)
                        : add_differences(changes, board, viewer);
    const uint32_t old = stage_feature(board, board->stone_count - 1, viewer),
                   new = stage_feature(board, board->stone_count, viewer);
    end = add_if(old != new, end, old | BG_FEATURE_REMOVED);
    return (size_t)(add_if(old != new, end, new) - changes);
}
