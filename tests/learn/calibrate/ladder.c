/* Rating each level by a match against the one below. */
#include "common/cli.h"
#include "learn/calibrate/calibrate.h"

#include <math.h>

/* Of a level over the one below it. */
static bg_match_result play_rung(const bg_arena *arena, const bg_player *player, int level) {
    bg_search_options searches[] = {*player->search, *player->search};
    bg_player players[] = {*player, *player};
    for (int i = 0; i < 2; i++) {
        searches[i].level = level - i;
        /* As a level, the last would have no limit. */
        searches[i].elo = level - i == LEVELS ? INT32_MAX : 0;
        players[i].search = &searches[i];
    }
    bg_match_result result = BG_INIT(bg_match_result);
    bg_error error;
    cli_require(bg_match(arena, &players[0], &players[1], NULL, &result, &error), &error);
    return result;
}

void fit_ladder(bg_arena arena, const bg_player *player, setting *fitted) {
    arena.random_plies = 2; /* levels vary their games unasked */
    bg_searcher *searcher = create_searcher(arena.game, player);
    fitted[0] = (setting){"elo_1", parameter_of(searcher, "elo_1")};
    bg_searcher_destroy(searcher);
    puts("level\tgames\tscore\tlead");
    for (int level = 2; level <= LEVELS; level++) {
        const bg_match_result r = play_rung(&arena, player, level);
        const double games = (double)(r.wins + r.draws + r.losses);
        if (games == 0)
            cli_fail(CLI_BAD_INPUT, "level %d finished no pair of games", level);
        /* One more draw keeps a clean sweep finite. */
        const double score = (r.score * games + 0.5) / (games + 1);
        const int lead = (int)fmax(1, round(400 * log10(score / (1 - score))));
        printf("%d\t%.0f\t%.3f\t%d\n", level, games, r.score, lead);
        fflush(stdout);
        snprintf(fitted[level - 1].name, sizeof fitted->name, "elo_%d", level);
        fitted[level - 1].value = fitted[level - 2].value + lead;
    }
}
