/* A match between two players. */
#include "base/sized.h"
#include "learn/statistics.h"

enum {
    USUAL_GAMES = 100
};

typedef struct match {
    venue arena;
    entrant players[2];
    bg_match_options options;
    bg_match_result tally, *result;
} match;

static void publish(match *m) {
    bg_rate_pairs(&m->tally, &m->options);
    bg_sized_write(m->result, &m->tally, sizeof m->tally);
}

static bg_status take_in(void *owner, const game_pair *pair, bg_error *error) {
    match *m = owner;
    (void)error;
    bg_count_pair(&m->tally, pair);
    publish(m);
    for (int i = 0; i < 2 && m->options.game_over; i++) {
        const bg_match_game game = {.opening = pair->games[i].opening,
                                    .moves = pair->games[i].moves,
                                    .move_count = pair->games[i].plies,
                                    .first_starts = i == 0,
                                    .score = half_points_in(pair, i) / 2.0};
        m->options.game_over(&game, m->arena.is.context);
    }
    return m->tally.sprt == BG_SPRT_OPEN ? BG_OK : BG_END;
}

bg_status bg_match(const bg_arena *arena, const bg_player *first, const bg_player *second,
                   const bg_match_options *options, bg_match_result *result, bg_error *error) {
    if (!bg_sized_is_valid(result))
        return bg_fail(error, BG_ERROR_ARGUMENT, "the result's size is not set: use BG_INIT");
    match m = {.result = result};
    bg_status status = bg_read_match_options(options, &m.options, error);
    if (status == BG_OK)
        status = bg_open_arena(arena, &m.arena, error);
    for (int i = 0; i < 2 && status == BG_OK; i++)
        status = bg_read_player(&m.arena, i == 0 ? first : second, NULL, &m.players[i], error);
    if (status != BG_OK)
        return status;
    if (!has_limit(&m.arena) && m.options.sprt_low == m.options.sprt_high)
        m.arena.is.games = USUAL_GAMES;
    const series plan = {.arena = &m.arena,
                         .players = {&m.players[0], &m.players[1]},
                         .finish = take_in,
                         .owner = &m};
    status = bg_play_series(&plan, error);
    if (status == BG_OK)
        publish(&m);
    return bg_close_arena(&m.arena, status);
}
