#include "learn/series.h"

#include "base/random.h"
#include "base/thread.h"

enum {
    /* Enough that one long game, which holds up the taking in, seldom leaves a thread idle. */
    PAIRS_A_THREAD = 6
};

typedef struct runner runner;

typedef struct table {
    runner *runner;
    referee referee;
    bg_thread thread;
} table;

/* The counts are of pairs, each of which has the slot of its count in the ring. */
struct runner {
    const series *plan;
    venue *arena;
    table *tables;
    game_pair *ring;
    size_t ring_size;
    uint64_t wanted, finished;
    _Atomic uint64_t prepared, claimed;
    atomic_bool is_called_off;
};

static bool has_threads(const runner *r) {
    return r->arena->is.threads > 1;
}

/* On the calling thread. */
static bool goes_on(runner *r) {
    if (!bg_keep_watch(r->arena) || (r->plan->deadline > 0 && bg_seconds() >= r->plan->deadline))
        r->is_called_off = true;
    return !r->is_called_off;
}

static bool is_called_off(void *context) {
    runner *r = context;
    return has_threads(r) ? r->is_called_off : !goes_on(r);
}

static void play_pair(const table *t, game_pair *pair) {
    const series *plan = t->runner->plan;
    const bool is_self_play = plan->players[0] == plan->players[1];
    uint64_t seed = bg_mix(bg_mix(plan->arena->is.seed) + pair->number);
    bg_status status = BG_OK;
    for (int i = 0; i < 2 && status == BG_OK; i++)
        status =
            bg_searcher_set_parameters(t->referee.searchers[i], pair->settings[i], &pair->error);
    for (int i = 0; i < 2 && status == BG_OK; i++) {
        status = bg_play_game(&t->referee, pair->state, i, seed, &pair->games[i], &pair->error);
        seed = is_self_play ? bg_mix(seed) : seed;
    }
    pair->status = status;
    pair->is_played = true;
}

static void work_at(void *argument) {
    const table *t = argument;
    runner *r = t->runner;
    while (!r->is_called_off) {
        uint64_t next = r->claimed;
        if (next == r->prepared)
            bg_pause();
        else if (atomic_compare_exchange_weak(&r->claimed, &next, next + 1))
            play_pair(t, &r->ring[next % r->ring_size]);
    }
}

static void drop_state(const runner *r, game_pair *pair) {
    if (pair->state && has_threads(r))
        r->arena->game.destroy(pair->state);
    pair->state = NULL;
}

static bg_status prepare_pair(runner *r, bg_error *error) {
    const venue *a = r->arena;
    game_pair *pair = &r->ring[r->prepared % r->ring_size];
    pair->number = r->plan->first_number + r->prepared;
    pair->is_played = false;
    const size_t opening = (size_t)((a->is.seed + pair->number) % a->is.opening_count);
    pair->games[0].opening = pair->games[1].opening = opening;
    pair->state = has_threads(r) ? a->game.clone(a->is.openings[opening]) : a->is.openings[opening];
    /* Each search reserves room for itself, which must then be there already. */
    if (!pair->state || !reserve_game(a, pair->state, (size_t)a->is.longest_game + BG_MAX_PLY))
        return bg_fail(error, BG_ERROR_MEMORY, "no memory for the moves of a game");
    if (r->plan->prepare)
        r->plan->prepare(r->plan->owner, pair);
    r->prepared++;
    return BG_OK;
}

static bg_status finish_pair(runner *r, game_pair *pair, bg_error *error) {
    drop_state(r, pair);
    r->finished++;
    if (pair->status == BG_STOPPED)
        return BG_END;
    if (pair->status != BG_OK)
        return bg_fail(error, pair->status, "%s", pair->error.message);
    r->arena->progress.games += 2;
    return r->plan->finish(r->plan->owner, pair, error);
}

static bg_status conduct(runner *r, bg_error *error) {
    bg_status status = BG_OK;
    while (status == BG_OK && r->finished < r->wanted && goes_on(r)) {
        game_pair *oldest = &r->ring[r->finished % r->ring_size];
        if (r->prepared < r->wanted && r->prepared < r->finished + r->ring_size)
            status = prepare_pair(r, error);
        else if (oldest->is_played)
            status = finish_pair(r, oldest, error);
        else if (has_threads(r))
            bg_pause();
        else
            play_pair(&r->tables[0], oldest);
    }
    return status == BG_END ? BG_OK : status;
}

static bg_status conduct_on_threads(runner *r, bg_error *error) {
    const size_t threads = r->arena->is.threads;
    size_t started = 0;
    while (started < threads &&
           bg_thread_start(&r->tables[started].thread, work_at, &r->tables[started]))
        started++;
    bg_status status = BG_OK;
    if (started == threads)
        status = conduct(r, error);
    else
        status =
            bg_fail(error, BG_ERROR_THREAD, "only %zu of %zu threads started", started, threads);
    r->is_called_off = true;
    for (size_t i = 0; i < started; i++)
        bg_thread_join(&r->tables[i].thread);
    return status;
}

static bg_status set_table(runner *r, table *t, bg_error *error) {
    const entrant *const *players = r->plan->players;
    referee *ref = &t->referee;
    t->runner = r;
    *ref = (referee){
        .arena = r->arena,
        .players = {players[0], players[1]},
        .list = bg_allocate(&r->arena->is.allocator, r->arena->game.max_moves, sizeof(bg_move)),
        .is_training = r->plan->is_training,
        .is_called_off = is_called_off,
        .context = r};
    if (!ref->list)
        return bg_fail_plainly(error, BG_ERROR_MEMORY);
    bg_status status = bg_create_searcher_for(r->arena, players[0], &ref->searchers[0], error);
    ref->searchers[1] = ref->searchers[0];
    if (status == BG_OK && players[1] != players[0])
        status = bg_create_searcher_for(r->arena, players[1], &ref->searchers[1], error);
    return status;
}

static bg_status equip(runner *r, bg_error *error) {
    const bg_arena *is = &r->arena->is;
    r->tables = bg_allocate_zeros(&is->allocator, is->threads, sizeof *r->tables);
    r->ring = bg_allocate_zeros(&is->allocator, r->ring_size, sizeof *r->ring);
    bool complete = r->tables && r->ring;
    for (size_t i = 0; complete && i < 2 * r->ring_size; i++)
        complete =
            equip_game(&r->ring[i / 2].games[i % 2], &is->allocator, (size_t)is->longest_game);
    bg_status status = complete ? BG_OK : bg_fail_plainly(error, BG_ERROR_MEMORY);
    for (size_t i = 0; status == BG_OK && i < is->threads; i++)
        status = set_table(r, &r->tables[i], error);
    return status;
}

static void release(runner *r) {
    const bg_allocator *allocator = &r->arena->is.allocator;
    for (size_t i = 0; r->tables && i < r->arena->is.threads; i++) {
        referee *ref = &r->tables[i].referee;
        if (ref->searchers[1] != ref->searchers[0])
            bg_searcher_destroy(ref->searchers[1]);
        bg_searcher_destroy(ref->searchers[0]);
        bg_release(allocator, ref->list);
    }
    for (size_t i = 0; r->ring && i < r->ring_size; i++) {
        drop_state(r, &r->ring[i]);
        release_game(&r->ring[i].games[0], allocator);
        release_game(&r->ring[i].games[1], allocator);
    }
    bg_release(allocator, r->tables);
    bg_release(allocator, r->ring);
}

static uint64_t pairs_wanted(const series *plan) {
    const uint64_t limit = plan->arena->is.games, played = plan->arena->progress.games;
    uint64_t pairs = limit ? limit / 2 + limit % 2 - played / 2 : UINT64_MAX;
    return plan->most_pairs && plan->most_pairs < pairs ? plan->most_pairs : pairs;
}

bg_status bg_play_series(const series *plan, bg_error *error) {
    runner r = {.plan = plan, .arena = plan->arena, .wanted = pairs_wanted(plan)};
    if (has_threads(&r) && !r.arena->game.clone)
        return bg_fail(error, BG_ERROR_UNSUPPORTED, "threads need the game's clone");
    r.ring_size = has_threads(&r) ? PAIRS_A_THREAD * r.arena->is.threads : 1;
    bg_status status = equip(&r, error);
    if (status == BG_OK)
        status = has_threads(&r) ? conduct_on_threads(&r, error) : conduct(&r, error);
    release(&r);
    return status;
}
