/* What a network sees of a gomoku board: the combination that each side would make on each cell.
 * Where the cells lie is left out, so the same features serve every size and symmetry. */
#include "gomoku/engine/features.h"

#include "gomoku/engine/cache.h"

/* Weaker combinations are many, and say little. */
static uint32_t *add_feature(uint32_t *list, int combination, bool is_own, uint32_t flag) {
    *list = (uint32_t)(is_own ? combination : COMBINATIONS + combination) | flag;
    return list + (combination >= MAKES_LIVE_TWO);
}

static uint32_t *add_change(uint32_t *list, combination_pair before, combination_pair after,
                            int viewer) {
    for (int color = 0; color < COLORS; color++) {
        if (before.of[color] != after.of[color]) {
            list = add_feature(list, before.of[color], color == viewer, BG_FEATURE_REMOVED);
            list = add_feature(list, after.of[color], color == viewer, 0);
        }
    }
    return list;
}

size_t bg_gomoku_features(const void *state, bool mover, uint32_t *features) {
    const bg_gomoku *board = state;
    const int viewer = board->side ^ !mover;
    analysis scratch;
    const threat_state *threats = &analysis_of(board, &scratch)->threats;
    bg_move cells[BG_GOMOKU_MAX_MOVES];
    uint32_t *end = features;
    for (size_t i = cells_from(threats, viewer, MAKES_LIVE_TWO, MAKES_LIVE_TWO, cells); i-- > 0;)
        for (int color = 0; color < COLORS; color++)
            end = add_feature(end, threats->cells[cells[i]].of[color], color == viewer, 0);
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

size_t bg_gomoku_feature_changes(const void *state, bg_move move, bool mover, uint32_t *changes) {
    const bg_gomoku *board = state;
    const engine_cache *cache = board->cache;
    const int viewer = board->side ^ !mover;
    if (move == BG_GOMOKU_NULL_MOVE)
        return 0;
    if (BG_UNLIKELY(!board->cache_is_current || !cache->log.move_count))
        return (size_t)(add_differences(changes, board, viewer) - changes);
    const threat_log *log = &cache->log;
    uint32_t *end = changes;
    for (int i = log->moves[log->move_count - 1].first_change; i < log->change_count; i++)
        end = add_change(end, log->changes[i].before, log->changes[i].after, viewer);
    return (size_t)(end - changes);
}
