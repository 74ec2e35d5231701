/* The handle's life. */
#include "search/searcher.h"

#include "base/error.h"
#include "base/sized.h"
#include "search/monte_carlo/monte_carlo.h"
#include "search/negamax/negamax.h"

#include <string.h>

enum {
    DEFAULT_TABLE_BYTES = 16 << 20
};

static void destroy_worker(const bg_allocator *allocator, worker *w) {
    if (w) {
        bg_standby_dismiss(&w->standby);
        bg_release_negamax(w, allocator);
        bg_release_evaluator(&w->evaluator, allocator);
        bg_release(allocator, w->root_moves);
        bg_release(allocator, w->set_room);
        bg_release(allocator, w);
    }
}

static worker *create_worker(bg_searcher *s) {
    const bg_allocator *allocator = &s->allocator;
    worker *w = bg_allocate(allocator, 1, sizeof *w);
    if (!w)
        return NULL;
    memset(w, 0, sizeof *w);
    w->searcher = s;
    w->index = s->threads;
    w->game = s->game;
    w->root_moves = bg_allocate(allocator, s->game.max_moves, sizeof(root_move));
    w->set_room = bg_allocate(allocator, 2 * s->game.max_moves + 1, sizeof(bg_move));
    if (w->root_moves && w->set_room && bg_equip_negamax(w, allocator) &&
        (!s->network || bg_equip_evaluator(&w->evaluator, s->network, allocator)))
        return w;
    destroy_worker(allocator, w);
    return NULL;
}

void bg_adopt_parameters(bg_searcher *searcher, const parameters *values) {
    searcher->parameters = *values;
    for (size_t i = 0; i < searcher->threads; i++) {
        searcher->workers[i]->parameters = *values;
        bg_fill_reductions(searcher->workers[i]);
    }
}

/* The parameters, the table and the histories are left for the caller to fill. */
static bg_searcher *allocate(const bg_searcher_options *options, const bg_game *game,
                             uint32_t buckets) {
    bg_searcher *s = bg_allocate(&options->allocator, 1, sizeof *s);
    if (!s)
        return NULL;
    memset(s, 0, offsetof(bg_searcher, lines));
    s->game = *game;
    s->network = options->network;
    s->allocator = options->allocator;
    s->table.count = buckets;
    s->table.buckets = bg_allocate(&s->allocator, buckets, sizeof(bucket));
    bool complete =
        s->table.buckets && bg_equip_tree(s, s->table.buckets, buckets * sizeof(bucket));
    for (; complete && s->threads < options->threads; s->threads++) {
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
    if (options->threads > 1 && !game->clone)
        return bg_fail(error, BG_ERROR_UNSUPPORTED, "threads need the game's clone");
    if (!options->table_bytes)
        options->table_bytes = DEFAULT_TABLE_BYTES;
    return BG_OK;
}

/* Only where `evaluate` counts in the network's units can a search take either. */
static void fit_units_to_network(bg_searcher *s, parameters *values) {
    const bool is_coarse = odds_scale_of(values) < FINE_SCALE;
    s->network_is_optional &= s->game.evaluate && !is_coarse;
    if (is_coarse)
        values->unit = as_evaluation(bg_max(100 * s->network->shape.scale / values->odds_scale, 1));
}

bg_status bg_searcher_create(const bg_game *game, const bg_searcher_options *options,
                             bg_searcher **searcher, bg_error *error) {
    bg_game known_game;
    parameters values;
    bg_searcher_options known;
    if (!searcher)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    bg_status status = bg_read_game(game, &known_game, &values, error);
    if (status == BG_OK)
        status = read_options(options, &known_game, &known, error);
    if (status != BG_OK)
        return status;
    const bool takes_built_in = !known.network && known_game.built_in_network;
    if (takes_built_in)
        known.network = known_game.built_in_network(&known_game);
    if (known.network && (status = bg_check_network(&known_game, known.network, error)) != BG_OK)
        return status;

    uint64_t buckets = (known.table_bytes - 1) / sizeof(bucket) + 1;
    bg_searcher *s = buckets > UINT32_MAX ? NULL : allocate(&known, &known_game, (uint32_t)buckets);
    if (!s)
        return bg_fail(error, BG_ERROR_MEMORY,
                       "no memory for a table of %zu bytes and %zu thread%s", known.table_bytes,
                       known.threads, known.threads > 1 ? "s" : "");
    s->network_is_optional = takes_built_in;
    if (s->network)
        fit_units_to_network(s, &values);
    s->initial_parameters = values;
    bg_adopt_parameters(s, &values);
    *searcher = s;
    return bg_searcher_reset(s);
}

bg_status bg_searcher_clone(const bg_searcher *searcher, bg_searcher **clone) {
    if (!searcher || !clone)
        return BG_ERROR_ARGUMENT;
    bg_searcher_options options = {.allocator = searcher->allocator,
                                   .threads = searcher->threads,
                                   .network = searcher->network};
    bg_searcher *s = allocate(&options, &searcher->game, searcher->table.count);
    if (!s)
        return BG_ERROR_MEMORY;
    s->initial_parameters = searcher->initial_parameters;
    bg_adopt_parameters(s, &searcher->parameters);
    s->network_is_optional = searcher->network_is_optional;
    s->searches = searcher->searches;
    if (s->game.hash)
        memcpy(s->table.buckets, searcher->table.buckets, s->table.count * sizeof(bucket));
    s->table.age = searcher->table.age;
    bg_copy_tree(&s->tree, &searcher->tree);
    for (size_t i = 0; i < s->threads; i++) {
        s->workers[i]->history = searcher->workers[i]->history;
        s->workers[i]->sampler = searcher->workers[i]->sampler;
    }
    s->options = searcher->options;
    s->active_network = searcher->active_network;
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
    bg_release_tree(searcher);
    bg_release(&searcher->allocator, searcher->table.buckets);
    bg_release(&searcher->allocator, searcher);
}

bg_status bg_searcher_reset(bg_searcher *searcher) {
    if (!searcher)
        return BG_ERROR_ARGUMENT;
    if (searcher->game.hash)
        bg_table_clear(&searcher->table);
    bg_forget_tree(&searcher->tree);
    for (size_t i = 0; i < searcher->threads; i++) {
        bg_clear_histories(searcher->workers[i]);
        bg_clear_move_records(searcher->workers[i]);
    }
    searcher->searches = 0;
    searcher->line_count = 0;
    return BG_OK;
}
