/* The handle's life. */
#include "search/searcher.h"

#include "base/error.h"
#include "base/sized.h"

#include <string.h>

enum {
    DEFAULT_TABLE_BYTES = 16 << 20,
    PLIES = BG_MAX_PLY + 1
};

/* 256 times the binary logarithm, in integers so that every platform searches the same tree. */
static int log2_scaled(int number) {
    int whole = bg_highest_bit((uint64_t)number);
    int fraction = (number << 8 >> whole) - 256;
    return 256 * whole + fraction + fraction * (256 - fraction) * 88 / (256 * 256);
}

static void fill_reductions(worker *w) {
    for (int depth = 1; depth < REDUCTION_STEPS; depth++) {
        for (int tried = 1; tried < REDUCTION_STEPS; tried++) {
            int for_chess = 200 + log2_scaled(depth) * log2_scaled(tried) / 1250;
            w->reductions[depth][tried] = (int16_t)(for_chess * w->pruning.reductions / 100);
        }
    }
}

static void destroy_worker(const bg_allocator *allocator, worker *w) {
    if (w) {
        bg_release(allocator, w->root_moves);
        bg_release(allocator, w->move_lists);
        bg_release(allocator, w->score_lists);
        bg_release(allocator, w);
    }
}

static worker *create_worker(bg_searcher *s) {
    const size_t room = s->game.max_moves;
    worker *w = bg_allocate(&s->allocator, 1, sizeof *w);
    if (!w)
        return NULL;
    memset(w, 0, sizeof *w);
    w->searcher = s;
    w->game = s->game;
    w->pruning = s->pruning;
    w->root_moves = bg_allocate(&s->allocator, room, sizeof(root_move));
    w->move_lists = bg_allocate(&s->allocator, PLIES * 2 * room, sizeof(bg_move));
    w->score_lists = bg_allocate(&s->allocator, PLIES * room, sizeof(int32_t));
    if (!w->root_moves || !w->move_lists || !w->score_lists) {
        destroy_worker(&s->allocator, w);
        return NULL;
    }
    for (size_t ply = 0; ply < PLIES; ply++)
        root_frame(w)[ply] = (frame){.ply = (int)ply,
                                     .moves = w->move_lists + ply * 2 * room,
                                     .scores = w->score_lists + ply * room,
                                     .pv = w->pvs[ply]};
    fill_reductions(w);
    return w;
}

/* The table and the workers' memories are left for the caller to fill. */
static bg_searcher *allocate(const bg_allocator *allocator, const bg_game *game,
                             const bg_pruning *pruning, uint32_t buckets, size_t threads) {
    bg_searcher *s = bg_allocate(allocator, 1, sizeof *s);
    if (!s)
        return NULL;
    memset(s, 0, offsetof(bg_searcher, lines));
    s->game = *game;
    s->pruning = *pruning;
    s->allocator = *allocator;
    s->table.count = buckets;
    s->table.buckets = buckets ? bg_allocate(allocator, buckets, sizeof(bucket)) : NULL;
    bool complete = s->table.buckets || !buckets;
    for (; complete && s->threads < threads; s->threads++) {
        s->workers[s->threads] = create_worker(s);
        complete = s->workers[s->threads] != NULL;
    }
    if (complete)
        return s;
    bg_searcher_destroy(s);
    return NULL;
}

static bg_status read_options(const bg_searcher_options *theirs, const bg_game *game,
                              bg_searcher_options *options, bg_error *error) {
    bg_status status = bg_sized_read(options, sizeof *options, theirs, error);
    if (status == BG_OK)
        status = bg_check_threads(&options->threads, error);
    if (status != BG_OK)
        return status;
    if (!bg_allocator_is_valid(&options->allocator))
        return bg_fail(error, BG_ERROR_ARGUMENT, "the allocator has only one of its functions");
    if (options->threads > 1 && !(game->clone && game->hash))
        return bg_fail(error, BG_ERROR_UNSUPPORTED, "threads need the game's clone and hash");
    if (!options->table_bytes)
        options->table_bytes = DEFAULT_TABLE_BYTES;
    return BG_OK;
}

bg_status bg_searcher_create(const bg_game *game, const bg_searcher_options *options,
                             bg_searcher **searcher, bg_error *error) {
    bg_game known_game;
    bg_pruning pruning;
    bg_searcher_options known;
    if (!searcher)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    bg_status status = bg_read_game(game, &known_game, &pruning, error);
    if (status == BG_OK)
        status = read_options(options, &known_game, &known, error);
    if (status != BG_OK)
        return status;

    uint64_t buckets = known_game.hash ? (known.table_bytes - 1) / sizeof(bucket) + 1 : 0;
    bg_searcher *s = buckets > UINT32_MAX ? NULL
                                          : allocate(&known.allocator, &known_game, &pruning,
                                                     (uint32_t)buckets, known.threads);
    if (!s)
        return bg_fail(error, BG_ERROR_MEMORY,
                       "no memory for a table of %zu bytes and %zu thread%s", known.table_bytes,
                       known.threads, known.threads > 1 ? "s" : "");
    *searcher = s;
    return bg_searcher_reset(s);
}

bg_status bg_searcher_clone(const bg_searcher *searcher, bg_searcher **clone) {
    if (!searcher || !clone)
        return BG_ERROR_ARGUMENT;
    bg_searcher *s = allocate(&searcher->allocator, &searcher->game, &searcher->pruning,
                              searcher->table.count, searcher->threads);
    if (!s)
        return BG_ERROR_MEMORY;
    if (s->table.buckets)
        memcpy(s->table.buckets, searcher->table.buckets, s->table.count * sizeof(bucket));
    s->table.age = searcher->table.age;
    for (size_t i = 0; i < s->threads; i++)
        s->workers[i]->memory = searcher->workers[i]->memory;
    s->summary = searcher->summary;
    s->line_count = searcher->line_count;
    memcpy(s->lines, searcher->lines, s->line_count * sizeof(line));
    *clone = s;
    return BG_OK;
}

void bg_searcher_destroy(bg_searcher *searcher) {
    if (!searcher)
        return;
    for (size_t i = 0; i < searcher->threads; i++)
        destroy_worker(&searcher->allocator, searcher->workers[i]);
    bg_release(&searcher->allocator, searcher->table.buckets);
    bg_release(&searcher->allocator, searcher);
}

bg_status bg_searcher_reset(bg_searcher *searcher) {
    if (!searcher)
        return BG_ERROR_ARGUMENT;
    bg_table_clear(&searcher->table);
    for (size_t i = 0; i < searcher->threads; i++) {
        memory *m = &searcher->workers[i]->memory;
        memset(m, 0, sizeof *m);
        memset(m->counter, 0xFF, sizeof m->counter); /* BG_NO_MOVE */
    }
    searcher->line_count = 0;
    return BG_OK;
}
