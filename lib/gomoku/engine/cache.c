/* The moves that keep the engine's cache current. */
#include "gomoku/engine/cache.h"

#include "base/memory.h"
#include "gomoku/engine/engine.h"

const analysis *bg_gomoku_analyse(const bg_gomoku *board, analysis *result) {
    refresh_threats(&result->threats, board);
    bg_gomoku_refresh_accumulator(&result->accumulator, &result->threats);
    return result;
}

combination_pair bg_gomoku_find_best(const bg_gomoku *board) {
    threat_state threats;
    refresh_threats(&threats, board);
    return threats.best;
}

engine_cache *bg_gomoku_refresh_cache(bg_gomoku *board) {
    if (!board->cache)
        board->cache = bg_allocate(&board->allocator, 1, sizeof(engine_cache));
    engine_cache *cache = board->cache;
    if (cache) {
        bg_gomoku_analyse(board, &cache->now);
        clear_log(&cache->log);
        board->cache_is_current = true;
    }
    return cache;
}

void bg_gomoku_make(void *state, bg_move move) {
    bg_gomoku *board = state;
    engine_cache *cache = current_cache(board);
    if (!cache || move == BG_GOMOKU_NULL_MOVE) {
        bg_gomoku_play_unchecked(board, move);
        return;
    }
    change_list changes = make_tracked(&cache->now.threats, &cache->log, board, (int)move);
    cache->before[cache->log.move_count - 1] = cache->now.accumulator;
    bg_gomoku_update_accumulator(&cache->now.accumulator, changes);
}

void bg_gomoku_unmake(void *state, bg_move move) {
    bg_gomoku *board = state;
    engine_cache *cache = board->cache;
    assert(move == bg_gomoku_last_move(board));
    if (!board->cache_is_current || !cache->log.move_count || move == BG_GOMOKU_NULL_MOVE) {
        bg_gomoku_undo_unchecked(board);
        return;
    }
    undo_tracked(&cache->now.threats, &cache->log, board);
    cache->now.accumulator = cache->before[cache->log.move_count];
}
