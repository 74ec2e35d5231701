/* Perft's upper plies: threads, the hash table, progress and stopping. */
#include <bitgames/chess_perft.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/sized.h"
#include "base/thread.h"
#include "chess/rules/perft.h"

#include <string.h>

enum {
    /* Subtrees of this depth take well under a millisecond, and are counted without interruption.
     * Shallower ones are counted faster than the table is read. */
    SMALLEST_SUBTREE = 3
};

/* Threads share entries without a lock: a torn one fails the check and reads as a miss. */
typedef struct entry {
    _Atomic uint64_t key_xor_count, count;
} entry;

/* A task is one first move with one reply. There are hundreds, so that threads end together. */
typedef struct perft {
    const bg_chess_path *path;
    bg_leaf_counter *const *count_leaves; /* by side to move */
    const bg_board *root;
    int depth;
    bg_chess_perft_options options;
    entry *table;
    size_t entries;
    bg_move moves[BG_CHESS_MAX_MOVES];
    size_t move_count;
    size_t first_task[BG_CHESS_MAX_MOVES + 1];
    atomic_size_t next_task, tasks_done;
    atomic_bool abandoned;
} perft;

typedef struct worker {
    perft *shared;
    bg_thread thread;
    bool calls_back;
    double next_report, next_poll;
    uint64_t counts[BG_CHESS_MAX_MOVES];
} worker;

static uint64_t saturating_sum(uint64_t a, uint64_t b) {
    return a + b < a ? UINT64_MAX : a + b;
}

/* `line` receives the board and the one after the move. */
static const bg_board *play(const perft *p, const bg_board *board, bg_move move, bg_board line[2]) {
    line[0] = *board;
    p->path->make[board->side](line, move);
    return &line[1];
}

static void call_back(worker *w) {
    perft *p = w->shared;
    const double now = bg_seconds();
    if (p->options.progress && now >= w->next_report) {
        w->next_report = now + 0.1;
        p->options.progress((double)p->tasks_done / (double)p->first_task[p->move_count],
                            p->options.context);
    }
    if (p->options.poll && now >= w->next_poll) {
        w->next_poll = now + 0.001;
        if (p->options.poll(p->options.context))
            p->abandoned = true;
    }
}

static bool keeps_going(worker *w) {
    perft *p = w->shared;
    if (w->calls_back && !p->abandoned)
        call_back(w);
    if (bg_signal_is_raised(p->options.stop))
        p->abandoned = true;
    return !p->abandoned;
}

static uint64_t count_subtree(worker *w, const bg_board *board, int depth);

static uint64_t count_through_children(worker *w, const bg_board *board, int depth) {
    const perft *p = w->shared;
    bg_move moves[BG_CHESS_MAX_MOVES];
    size_t move_count = p->path->moves[board->side](board, moves);
    uint64_t count = 0;
    bg_board line[2];
    for (size_t i = 0; i < move_count && keeps_going(w); i++)
        count = saturating_sum(count, count_subtree(w, play(p, board, moves[i], line), depth - 1));
    return count;
}

static uint64_t count_afresh(worker *w, const bg_board *board, int depth) {
    const perft *p = w->shared;
    if (depth < 2)
        return depth == 0 ? 1 : p->path->count_moves[board->side](board);
    if (depth <= SMALLEST_SUBTREE)
        return p->count_leaves[board->side](board, depth);
    return count_through_children(w, board, depth);
}

static uint64_t count_subtree(worker *w, const bg_board *board, int depth) {
    const perft *p = w->shared;
    if (!p->table || depth < SMALLEST_SUBTREE)
        return count_afresh(w, board, depth);

    /* Of each pair of entries, the first keeps the larger count and the second the newer. */
    uint64_t key = bg_mix(board->hash + (uint64_t)depth);
    entry *pair = &p->table[key % (p->entries / 2) * 2];
    for (int i = 0; i < 2; i++) {
        uint64_t stored = pair[i].count;
        if ((pair[i].key_xor_count ^ stored) == key)
            return stored;
    }
    uint64_t count = count_afresh(w, board, depth);
    entry *slot = count >= pair[0].count ? &pair[0] : &pair[1];
    atomic_store_explicit(&slot->count, count, memory_order_relaxed);
    atomic_store_explicit(&slot->key_xor_count, key ^ count, memory_order_relaxed);
    return count;
}

static void work(void *argument) {
    worker *w = argument;
    perft *p = w->shared;
    size_t first = 0;
    for (size_t task = p->next_task++; task < p->first_task[p->move_count] && keeps_going(w);
         task = p->next_task++) {
        while (task >= p->first_task[first + 1])
            first++;
        bg_board line[2];
        const bg_board *board = play(p, p->root, p->moves[first], line);
        if (p->depth > 1) {
            bg_move replies[BG_CHESS_MAX_MOVES];
            p->path->moves[board->side](board, replies);
            board = play(p, board, replies[task - p->first_task[first]], line);
        }
        uint64_t count = count_subtree(w, board, bg_max(0, p->depth - 2));
        w->counts[first] = saturating_sum(w->counts[first], count);
        p->tasks_done++;
    }
}

static void plan_tasks(perft *p) {
    p->move_count = p->path->moves[p->root->side](p->root, p->moves);
    for (size_t i = 0; i < p->move_count; i++) {
        bg_board line[2];
        const bg_board *board = play(p, p->root, p->moves[i], line);
        p->first_task[i + 1] =
            p->first_task[i] + (p->depth > 1 ? p->path->count_moves[board->side](board) : 1);
    }
}

static bg_status run_workers(perft *p, worker *workers, bg_error *error) {
    size_t threads = p->options.threads, started = 1;
    for (size_t i = 0; i < threads; i++)
        workers[i] = (worker){.shared = p,
                              .calls_back = i == 0 && (p->options.progress || p->options.poll),
                              .next_report = bg_seconds() + 0.1};
    while (started < threads && bg_thread_start(&workers[started].thread, work, &workers[started]))
        started++;
    if (started < threads)
        p->abandoned = true;
    work(&workers[0]);
    while (workers[0].calls_back && p->tasks_done < p->first_task[p->move_count] &&
           keeps_going(&workers[0]))
        bg_pause();
    for (size_t i = 1; i < started; i++) {
        bg_thread_join(&workers[i].thread);
        for (size_t m = 0; m < p->move_count; m++)
            workers[0].counts[m] = saturating_sum(workers[0].counts[m], workers[i].counts[m]);
    }
    if (started < threads)
        return bg_fail(error, BG_ERROR_THREAD, "only %zu of %zu threads started", started, threads);
    return p->abandoned ? bg_fail_plainly(error, BG_STOPPED) : BG_OK;
}

static bg_status report(const perft *p, const uint64_t *counts, uint64_t *count, bg_error *error) {
    uint64_t total = 0;
    for (size_t i = 0; i < p->move_count; i++)
        total = saturating_sum(total, counts[i]);
    if (total == UINT64_MAX)
        return bg_fail(error, BG_ERROR_LIMIT, "the count does not fit in 64 bits");
    for (size_t i = 0; i < p->move_count && p->options.divide; i++)
        p->options.divide(p->moves[i], counts[i], p->options.context);
    *count = total;
    return BG_OK;
}

static bg_status run(perft *p, const bg_allocator *allocator, uint64_t *count, bg_error *error) {
    p->entries = p->options.table_bytes / sizeof(entry);
    p->table = p->entries >= 2 ? bg_allocate(allocator, p->entries, sizeof(entry)) : NULL;
    worker *workers = bg_allocate(allocator, p->options.threads, sizeof *workers);
    bg_status status = BG_OK;
    if (!workers || (p->entries >= 2 && !p->table)) {
        status =
            bg_fail(error, BG_ERROR_MEMORY, "no memory for %zu threads and a table of %zu bytes",
                    p->options.threads, p->options.table_bytes);
    } else {
        if (p->table)
            memset(p->table, 0, p->entries * sizeof(entry));
        plan_tasks(p);
        status = run_workers(p, workers, error);
        if (status == BG_OK)
            status = report(p, workers[0].counts, count, error);
    }
    bg_release(allocator, workers);
    bg_release(allocator, p->table);
    return status;
}

bg_status bg_chess_perft(const bg_chess *position, int depth, const bg_chess_perft_options *options,
                         uint64_t *count, bg_error *error) {
    if (!position || !count || depth < 0)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    if (depth > BG_CHESS_MAX_PERFT_DEPTH)
        return bg_fail(error, BG_ERROR_LIMIT, "depth %d is beyond the limit of %d", depth,
                       BG_CHESS_MAX_PERFT_DEPTH);
    perft p = {.path = position->path, .root = position->board, .depth = depth};
    bg_status status = bg_sized_read(&p.options, sizeof p.options, options, error);
    if (status == BG_OK)
        status = bg_check_threads(&p.options.threads, error);
    if (status != BG_OK)
        return status;
    const bg_perft_path *counters = BG_CHOOSE_PATH(bg_perft_path);
    p.count_leaves = p.options.plain ? counters->plain : counters->paired;
    if (depth > 0)
        return run(&p, &position->allocator, count, error);
    *count = 1;
    return BG_OK;
}
