/* Measures what each optional callback adds to Breakthrough, at equal time. */
#include "common/cli.h"
#include "games/breakthrough.h"

#include <bitgames/match.h>

static const char help[] =
    "Usage: ladder [--games N] [--ms N] [--parameters TEXT]\n"
    "Starts from the rules and the evaluation, and adds one callback after another: each time the\n"
    "one that wins most against the rung before. TEXT, from bg-tune, is tried as one more.\n";

static const char *margins;

static void add_hash(bg_game *game) {
    game->hash = breakthrough_rules.hash;
}

static void add_order(bg_game *game) {
    game->order = breakthrough_rules.order;
}

static void add_bounds(bg_game *game) {
    game->bounds = breakthrough_rules.bounds;
}

static void add_quiescence(bg_game *game) {
    game->noisy_moves = breakthrough_rules.noisy_moves;
    game->threatened = breakthrough_rules.threatened;
}

static void add_margins(bg_game *game) {
    game->parameters = margins;
}

typedef struct rung {
    const char *name;
    void (*add)(bg_game *game);
} rung;

static bg_match_result gain_of(const rung *step, const bg_arena *arena,
                               const bg_search_options *search) {
    bg_game more = *arena->game;
    step->add(&more);
    const bg_player with = {.size = sizeof with, .search = search, .game = &more};
    const bg_player without = {.size = sizeof without, .search = search};
    bg_match_result result = BG_INIT(bg_match_result);
    bg_error error;
    cli_require(bg_match(arena, &with, &without, NULL, &result, &error), &error);
    return result;
}

int main(int argc, char **argv) {
    int64_t games = 400, milliseconds = 2;
    const cli_option flags[] = {{"--games", .number = &games, .lowest = 2, .highest = INT32_MAX},
                                {"--ms", .number = &milliseconds, .lowest = 1, .highest = 60000},
                                {"--parameters", .text = &margins},
                                {0}};
    if (cli_parse("ladder", help, flags, argc, argv) != 0)
        cli_fail(CLI_BAD_USAGE, "expected no arguments");
    const bg_game *all = &breakthrough_rules;
    bg_game game = {.size = sizeof game,
                    .moves = all->moves,
                    .make = all->make,
                    .undo = all->undo,
                    .outcome = all->outcome,
                    .evaluate = all->evaluate};
    breakthrough start = breakthrough_start;
    const bg_arena arena = {
        .size = sizeof arena, .game = &game, .start = &start, .games = (uint64_t)games};
    const bg_search_options search = {.size = sizeof search,
                                      .milliseconds = (uint64_t)milliseconds};

    rung rungs[] = {{"hash", add_hash},
                    {"order", add_order},
                    {"bounds", add_bounds},
                    {"quiescence", add_quiescence},
                    {"parameters", add_margins}};
    for (size_t left = sizeof rungs / sizeof *rungs - !margins; left > 0; left--) {
        rung *best = rungs;
        double most = -1e9;
        for (rung *step = rungs; step < rungs + left; step++) {
            const bg_match_result r = gain_of(step, &arena, &search);
            printf("  %s\t%+.0f (%+.0f to %+.0f)\n", step->name, r.elo, r.elo_low, r.elo_high);
            best = r.elo > most ? step : best;
            most = r.elo > most ? r.elo : most;
        }
        printf("added %s\n", best->name);
        best->add(&game);
        *best = rungs[left - 1];
    }
    return cli_finish(0);
}
