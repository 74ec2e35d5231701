#include "budget.h"

enum {
    MIB = 1 << 20,
    PROGRAM_BYTES = 4 * MIB,
    THREAD_BYTES = 8 * MIB,
    MOST_TABLE_KIB = SIZE_MAX > UINT32_MAX ? 1 << 30 : 1 << 20,
    DEFAULT_TURN_MS = 5000,
    UNLIMITED_TIME = INT32_MAX
};

static int64_t clamp(int64_t value, int64_t lowest, int64_t highest) {
    return value < lowest ? lowest : value > highest ? highest : value;
}

static bool has_clock(const limits *given) {
    return given->timeout_match != 0 && given->time_left != NOT_GIVEN &&
           given->time_left < UNLIMITED_TIME;
}

bg_searcher_options searcher_within(const limits *given) {
    /* A table is cleared in the first turn's time, and a short search cannot fill a large one. */
    bool is_quick =
        given->timeout_turn < 2000 || (has_clock(given) && given->timeout_match < 30000);
    int64_t table = is_quick ? 16 * MIB : 128 * MIB;
    if (given->hash_size)
        table = clamp(given->hash_size, 64, MOST_TABLE_KIB) * 1024;
    int64_t threads = clamp(given->thread_num, 1, BG_MAX_THREADS);
    if (given->max_memory) {
        int64_t spare = given->max_memory - PROGRAM_BYTES;
        threads = clamp(spare / (2 * THREAD_BYTES), 1, threads);
        table = clamp(spare - threads * THREAD_BYTES, MIB / 16, table);
    }
    bg_searcher_options options = BG_INIT(bg_searcher_options);
    options.table_bytes = (size_t)table;
    options.threads = (size_t)threads;
    return options;
}

bg_search_options search_within(const limits *given, uint64_t spent_ms) {
    bg_search_options options = BG_INIT(bg_search_options);
    options.depth = (int)clamp(given->max_depth, 0, BG_MAX_PLY);
    options.nodes = (uint64_t)given->max_node;
    if (has_clock(given))
        options.clock_ms = (uint64_t)clamp(given->time_left, 1, UNLIMITED_TIME);
    options.increment_ms = (uint64_t)clamp(given->time_increment, 0, UNLIMITED_TIME);
    if (given->timeout_turn != NOT_GIVEN)
        options.milliseconds = (uint64_t)clamp(given->timeout_turn, 1, UNLIMITED_TIME);
    else if (!options.depth && !options.nodes && !options.clock_ms)
        options.milliseconds = DEFAULT_TURN_MS;
    /* Pipes and the scheduler take their share, and a late move loses the game. */
    options.overhead_ms = spent_ms + (uint64_t)clamp(given->timeout_turn / 25, 5, 50);
    return options;
}
