/* What the engine knows of a position beyond its stones.
 *
 * The vtable's `reserve`, `make` and `probe` keep it in the board's cache. A board that the public
 * calls have changed since has none that is current, and as a const callback must not write to the
 * board, it then derives its own on the stack: the same answer, a microsecond later. */
#ifndef BG_GOMOKU_CACHE_H
#define BG_GOMOKU_CACHE_H

#include "gomoku/solver/threats.h"

/* The evaluation's sums over the empty cells. */
typedef struct accumulator {
    int64_t sums[COLORS]; /* of packed scores: see evaluate.c */
} accumulator;

typedef struct analysis {
    threat_state threats;
    accumulator accumulator;
} analysis;

typedef struct engine_cache {
    analysis now;
    threat_log log;
    accumulator before[LOG_MOVES]; /* each move of the log */
} engine_cache;

/* Derives an analysis from the stones alone, and returns it. */
const analysis *bg_gomoku_analyse(const bg_gomoku *board, analysis *result);

/* Derives each side's strongest combination from the stones alone. */
combination_pair bg_gomoku_find_best(const bg_gomoku *board);

/* Allocates the board's cache if it has none, and makes it current. NULL if memory is short. */
engine_cache *bg_gomoku_refresh_cache(bg_gomoku *board);

void bg_gomoku_refresh_accumulator(accumulator *sums, const threat_state *threats);
void bg_gomoku_update_accumulator(accumulator *sums, change_list changes);

static inline engine_cache *current_cache(bg_gomoku *board) {
    return BG_LIKELY(board->cache_is_current) ? board->cache : bg_gomoku_refresh_cache(board);
}

/* `scratch` needs no initialisation, and is seldom touched. */
static inline const analysis *analysis_of(const bg_gomoku *board, analysis *scratch) {
    const engine_cache *cache = board->cache;
    return BG_LIKELY(board->cache_is_current) ? &cache->now : bg_gomoku_analyse(board, scratch);
}

/* The strongest combination of each side. */
static inline combination_pair best_of(const bg_gomoku *board) {
    const engine_cache *cache = board->cache;
    return BG_LIKELY(board->cache_is_current) ? cache->now.threats.best
                                              : bg_gomoku_find_best(board);
}

#endif
