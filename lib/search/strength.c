#include "search/strength.h"

#include "base/random.h"

enum {
    FINISHING_NODES = 20000
};

/* A lower level looks less far, and misjudges each move by up to `error` percent of a unit.
 * Full strength depends on the time, so ratings have a last level of their own in its place. */
static const struct level {
    int depth, error;
} levels[BG_MAX_LEVEL + 1] = {
    [1] = {1, 600}, [2] = {1, 300}, [3] = {2, 200}, [4] = {3, 130}, [5] = {4, 80},
    [6] = {5, 50},  [7] = {6, 25},  [8] = {8, 12},  [9] = {10, 6},  [10] = {14, 0},
};

/* A rating between those of two levels plays each move at one of them, the nearer more often. */
static int level_for_rating(const bg_searcher *s, const void *state) {
    const parameters *p = &s->parameters;
    const int ratings[BG_MAX_LEVEL] = {p->elo_1, p->elo_2, p->elo_3, p->elo_4, p->elo_5,
                                       p->elo_6, p->elo_7, p->elo_8, p->elo_9, p->elo_10};
    const int elo = s->options.elo;
    int reached = 0;
    while (reached < BG_MAX_LEVEL && ratings[reached] <= elo)
        reached++;
    if (reached == 0 || reached == BG_MAX_LEVEL)
        return bg_max(reached, 1);
    uint64_t random = bg_mix(s->options.seed) + (s->game.hash ? s->game.hash(state) : s->searches);
    const int below = ratings[reached - 1], gap = ratings[reached] - below;
    return reached + ((int)bg_random_below(&random, (uint32_t)gap) < elo - below);
}

/* The less there is left to play with, the smaller the lead that wins. */
static bool has_won_ending(const bg_searcher *s, const void *state) {
    if (!s->parameters.winning_lead || !s->game.evaluate)
        return false;
    const int left = 100 - phase_of(&s->game, state);
    return s->game.evaluate(state) > s->parameters.winning_lead * left / 100;
}

static void play_at_level(bg_search_options *options, int unit) {
    const struct level level = levels[options->level];
    options->depth = options->depth ? bg_min(options->depth, level.depth) : level.depth;
    options->variety = as_evaluation(bg_max(options->variety, level.error * unit / 100));
    if (options->level == 1)
        options->without |= BG_TECHNIQUE_QUIESCENCE;
}

/* A level's errors dwarf the small steps that lead to a mate, and its depth is too short for a race
 * of pawns. So a brief search without either limit takes over. */
static void finish_off(bg_search_options *options) {
    options->level = BG_MAX_LEVEL;
    if (!options->nodes || options->nodes > FINISHING_NODES)
        options->nodes = FINISHING_NODES;
}

void bg_limit_strength(bg_searcher *searcher, const void *state) {
    bg_search_options *options = &searcher->options;
    if (options->elo)
        options->level = level_for_rating(searcher, state);
    if (!options->level)
        return;
    if (options->level < BG_MAX_LEVEL && has_won_ending(searcher, state))
        finish_off(options);
    else
        play_at_level(options, searcher->parameters.unit);
}

/* Exact search promises minimax of `evaluate`, and the levels are rated with it. A network has seen
 * few endings played out to the mate. */
static bool wants_network(const bg_searcher *s, const void *state) {
    const bg_search_mode mode = s->options.mode;
    const bool plays = mode == BG_SEARCH_SELECTIVE || mode == BG_SEARCH_MONTE_CARLO;
    return s->parameters.built_in_network && plays && !s->options.level &&
           !has_won_ending(s, state);
}

void bg_choose_evaluation(bg_searcher *searcher, const void *state) {
    const bool does_without = searcher->network_is_optional && !wants_network(searcher, state);
    searcher->active_network = does_without ? NULL : searcher->network;
}
