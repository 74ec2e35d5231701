/* SPSA: every parameter is nudged at random, two opposite nudges play a pair of games, and all the
 * parameters move a little towards the winner. */
#include "base/math.h"
#include "base/random.h"
#include "base/sized.h"
#include "base/text.h"
#include "learn/series.h"

#include <assert.h>
#include <string.h>

enum {
    MOST_PARAMETERS = 128
};

/* Nudges are this many steps wide: a larger one shows through the noise of games sooner. */
static const double nudge_steps = 1.5;

/* The result is the mean of the values from this share of the work on, which evens out their walk.
 */
static const double settling_share = 0.6;

typedef struct knob {
    const char *name;
    bg_parameter is;
    bool is_tuned;
    double value, mean;
} knob;

typedef struct tuner {
    venue arena;
    entrant players[2];
    knob knobs[MOST_PARAMETERS];
    size_t count;
    double settled_pairs;
} tuner;

static uint64_t seed_of(const tuner *t, const game_pair *pair) {
    return ~bg_mix(t->arena.is.seed) ^ bg_mix(pair->number);
}

static double nudge_of(const knob *k, uint64_t *random) {
    return k->is_tuned ? (bg_random(random) & 1 ? nudge_steps : -nudge_steps) * k->is.step : 0;
}

/* Zero switches a technique off, which is no small step from 1, so tuning stays above it. */
static double within_range(const knob *k, double value) {
    const int lowest = k->is_tuned && k->is.lowest == 0 ? 1 : k->is.lowest;
    return bg_fclamp(value, lowest, k->is.highest);
}

static void put_setting(bg_text *text, const knob *k, double value) {
    if (k->is_tuned || k->is.value != k->is.initial)
        bg_put_format(text, "%s%s=%d", text->length ? "," : "", k->name,
                      bg_round(within_range(k, value)));
}

static void nudge_players(void *owner, game_pair *pair) {
    const tuner *t = owner;
    for (int seat = 0; seat < 2; seat++) {
        uint64_t random = seed_of(t, pair);
        bg_text text = bg_text_over(pair->settings[seat], SETTINGS_CAPACITY);
        for (const knob *k = t->knobs; k < t->knobs + t->count; k++)
            put_setting(&text, k, k->value + (seat ? -1 : 1) * nudge_of(k, &random));
        bg_text_finish(&text, NULL);
    }
}

static bg_status follow_winner(void *owner, const game_pair *pair, bg_error *error) {
    tuner *t = owner;
    (void)error;
    /* At this rate, luck alone moves a parameter by about one nudge over the whole run. */
    const double spent = bg_fmax(bg_share_spent(&t->arena), 1e-9);
    const double rate = 1 / bg_sqrt(100 + (double)t->arena.progress.games / 2 / spent);
    const int lead = half_points_in(pair, 0) + half_points_in(pair, 1) - 2;
    t->settled_pairs = spent < settling_share ? 1 : t->settled_pairs + 1;
    uint64_t random = seed_of(t, pair);
    for (knob *k = t->knobs; k < t->knobs + t->count; k++) {
        k->value = within_range(k, k->value + rate * lead * nudge_of(k, &random));
        k->mean += (k->value - k->mean) / t->settled_pairs;
    }
    return BG_OK;
}

static bg_status choose_knobs(tuner *t, const char *names, bg_error *error) {
    for (knob *k = t->knobs; k < t->knobs + t->count; k++)
        k->is_tuned = !names && k->is.step;
    for (const char *at = names; at && *(at += strspn(at, ", "));) {
        const size_t length = strcspn(at, ", ");
        knob *k = t->knobs, *const end = k + t->count;
        while (k < end && (strncmp(k->name, at, length) != 0 || k->name[length]))
            k++;
        if (k == end)
            return bg_fail(error, BG_ERROR_ARGUMENT, "there is no parameter '%.*s'",
                           length < 40 ? (int)length : 40, at);
        if (!k->is.step)
            return bg_fail(error, BG_ERROR_ARGUMENT, "%s cannot be tuned for this player", k->name);
        k->is_tuned = true;
        at += length;
    }
    return BG_OK;
}

static bg_status list_knobs(tuner *t, const char *names, bg_error *error) {
    bg_searcher *searcher = NULL;
    bg_status status = bg_create_searcher_for(&t->arena, &t->players[0], &searcher, error);
    for (const char *name; status == BG_OK && (name = bg_parameter_name(t->count)); t->count++) {
        assert(t->count < MOST_PARAMETERS);
        knob *k = &t->knobs[t->count];
        *k = (knob){.name = name, .is = BG_INIT(bg_parameter)};
        if (bg_searcher_parameter(searcher, name, &t->players[0].search, &k->is) != BG_OK)
            status =
                bg_fail(error, BG_ERROR_ARGUMENT, "the player's search has an option out of range");
    }
    bg_searcher_destroy(searcher);
    if (status == BG_OK)
        status = choose_knobs(t, names, error);
    for (knob *k = t->knobs; k < t->knobs + t->count; k++)
        k->value = k->mean = k->is_tuned && k->is.value == 0 ? k->is.typical : k->is.value;
    return status;
}

bg_status bg_tune(const bg_arena *arena, const bg_player *player, const char *names,
                  bg_tuning *result, bg_error *error) {
    if (!bg_sized_is_valid(result))
        return bg_fail(error, BG_ERROR_ARGUMENT, "the result's size is not set: use BG_INIT");
    tuner t = {0};
    bg_status status = bg_open_arena(arena, &t.arena, error);
    if (status == BG_OK && !has_limit(&t.arena))
        status = bg_fail(error, BG_ERROR_ARGUMENT, "tuning needs a limit on games or seconds");
    if (status == BG_OK)
        status = bg_read_player(&t.arena, player, NULL, &t.players[0], error);
    if (status == BG_OK)
        status = list_knobs(&t, names, error);
    if (status != BG_OK)
        return status;
    t.players[1] = t.players[0];
    const series plan = {.arena = &t.arena,
                         .players = {&t.players[0], &t.players[1]},
                         .prepare = nudge_players,
                         .finish = follow_winner,
                         .owner = &t};
    status = bg_play_series(&plan, error);
    if (status != BG_OK)
        return status;
    bg_tuning found = {.games = t.arena.progress.games};
    bg_text text = bg_text_over(found.parameters, sizeof found.parameters);
    for (const knob *k = t.knobs; k < t.knobs + t.count; k++)
        put_setting(&text, k, k->mean);
    bg_sized_write(result, &found, sizeof found);
    return bg_close_arena(&t.arena, BG_OK);
}
