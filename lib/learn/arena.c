#include "learn/arena.h"

#include "base/bits.h"
#include "base/math.h"
#include "base/sized.h"
#include "base/thread.h"

enum {
    USUAL_RANDOM_PLIES = 6,
    USUAL_LONGEST_GAME = 500,
    USUAL_TABLE_BYTES = 4 << 20
};

static const double poll_seconds = 0.001, report_seconds = 0.1;

static const char *fault_of(const bg_arena *is) {
    if (!bg_allocator_is_valid(&is->allocator))
        return "allocator has only one of its functions";
    if (is->opening_count ? !is->openings : !is->start)
        return "start, or its openings, must be set";
    for (size_t i = 0; i < is->opening_count; i++)
        if (!is->openings[i])
            return "openings include NULL";
    if (is->longest_game < 0 || is->longest_game > LONGEST_GAME)
        return "longest_game must be from 0 to 10000";
    if (is->random_plies < -1 || is->random_plies > LONGEST_GAME)
        return "random_plies must be from -1 to 10000";
    if (!(is->opening_chance >= 0 && is->opening_chance < 0.5))
        return "opening_chance must be from 0 to below 0.5";
    if (!(is->resign_chance >= 0 && is->resign_chance < 0.5))
        return "resign_chance must be from 0 to below 0.5";
    return is->seconds >= 0 ? NULL : "seconds must be 0 or more";
}

static int parameter_of(const bg_searcher *searcher, const char *name) {
    bg_parameter parameter = BG_INIT(bg_parameter);
    bg_searcher_parameter(searcher, name, NULL, &parameter);
    return parameter.value;
}

/* A searcher checks the vtable, and knows its parameters. */
static bg_status read_game(venue *a, bg_error *error) {
    const entrant plain = {.is = {.game = a->is.game, .table_bytes = 1}};
    bg_searcher *searcher = NULL;
    bg_status status = bg_create_searcher_for(a, &plain, &searcher, error);
    if (status != BG_OK)
        return status;
    a->odds_scale = parameter_of(searcher, "unit") * parameter_of(searcher, "odds_scale") / 100;
    a->odds_scale = bg_max(a->odds_scale, 1);
    bg_searcher_destroy(searcher);
    status = bg_sized_read(&a->game, sizeof a->game, a->is.game, error);
    a->game.max_moves = max_moves_of(&a->game);
    return status;
}

bg_status bg_open_arena(const bg_arena *theirs, venue *a, bg_error *error) {
    *a = (venue){.began = bg_seconds()};
    a->next_report = a->began + report_seconds;
    bg_arena *is = &a->is;
    bg_status status = bg_sized_read(is, sizeof *is, theirs, error);
    if (status == BG_OK)
        status = bg_check_threads(&is->threads, error);
    if (status != BG_OK)
        return status;
    if (fault_of(is))
        return bg_fail(error, BG_ERROR_ARGUMENT, "the arena's %s", fault_of(is));
    if (!is->opening_count) {
        is->openings = &is->start;
        is->opening_count = 1;
        is->random_plies = is->random_plies ? is->random_plies : USUAL_RANDOM_PLIES;
    }
    is->random_plies = bg_max(is->random_plies, 0);
    is->longest_game = is->longest_game ? is->longest_game : USUAL_LONGEST_GAME;
    return read_game(a, error);
}

static bool ends_by_itself(const bg_search_options *o) {
    bool is_weakened = o->elo || (o->level > 0 && o->level < BG_MAX_LEVEL);
    return o->depth || o->nodes || o->milliseconds || o->clock_ms || is_weakened ||
           o->mode == BG_SEARCH_SOLVE;
}

bg_status bg_read_player(const venue *a, const bg_player *theirs, const bg_search_options *usual,
                         entrant *p, bg_error *error) {
    bg_status status = bg_sized_read(&p->is, sizeof p->is, theirs, error);
    if (status == BG_OK)
        status =
            bg_sized_read(&p->search, sizeof p->search, p->is.search ? p->is.search : usual, error);
    if (status != BG_OK)
        return status;
    if (!ends_by_itself(&p->search))
        return bg_fail(error, BG_ERROR_ARGUMENT, "a player needs a search with a limit");
    p->search.stop = p->search.ponder_hit = NULL;
    p->search.progress = NULL;
    p->search.root_move_count = 0;
    p->is.game = p->is.game ? p->is.game : a->is.game;
    p->is.table_bytes = p->is.table_bytes ? p->is.table_bytes : USUAL_TABLE_BYTES;
    return BG_OK;
}

bg_status bg_create_searcher_for(const venue *a, const entrant *p, bg_searcher **searcher,
                                 bg_error *error) {
    const bg_searcher_options options = {.size = sizeof options,
                                         .allocator = a->is.allocator,
                                         .table_bytes = p->is.table_bytes,
                                         .network = p->is.network};
    bg_status status = bg_searcher_create(p->is.game, &options, searcher, error);
    if (status == BG_OK && p->is.parameters)
        status = bg_searcher_set_parameters(*searcher, p->is.parameters, error);
    return status;
}

bg_status bg_check_player(const venue *a, const entrant *p, bg_error *error) {
    bg_searcher *searcher = NULL;
    const bg_status status = bg_create_searcher_for(a, p, &searcher, error);
    bg_searcher_destroy(searcher);
    return status;
}

double bg_share_spent(const venue *a) {
    double of_games = a->is.games ? (double)a->progress.games / (double)a->is.games : 0;
    double of_time = a->is.seconds > 0 ? (bg_seconds() - a->began) / a->is.seconds : 0;
    return bg_fmin(bg_fmax(of_games, of_time), 1);
}

bool bg_keep_watch(venue *a) {
    const double now = bg_seconds();
    a->progress.seconds = now - a->began;
    if (a->is.progress && now >= a->next_report) {
        a->next_report = now + report_seconds;
        a->progress.done = bg_fmax(a->progress.done, bg_share_spent(a));
        a->is.progress(&a->progress, a->is.context);
    }
    if (a->is.poll && now >= a->next_poll && !a->is_over) {
        a->next_poll = now + poll_seconds;
        a->is_over = a->is.poll(a->is.context);
    }
    a->is_over |= bg_signal_is_raised(a->is.stop);
    a->is_over |= a->is.seconds > 0 && a->progress.seconds >= a->is.seconds;
    return !a->is_over;
}

bg_status bg_close_arena(venue *a, bg_status status) {
    a->progress.seconds = bg_seconds() - a->began;
    a->progress.done = 1;
    if (status == BG_OK && a->is.progress)
        a->is.progress(&a->progress, a->is.context);
    return status;
}

bg_status bg_check_arena_network(const venue *a, const bg_network *network, bg_error *error) {
    const entrant judge = {.is = {.game = a->is.game, .network = network, .table_bytes = 1}};
    return network ? bg_check_player(a, &judge, error) : BG_OK;
}
