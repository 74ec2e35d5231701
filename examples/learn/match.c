/* Plays a match between two players of any game. */
#include "common/progress.h"
#include "learn/games.h"
#include "learn/players.h"

#include <inttypes.h>
#include <stdlib.h>

static const char help[] =
    "Usage: bg-match GAME FIRST SECOND [OPTION...]\n"
    "Plays pairs of games from random openings, and prints the score and Elo of FIRST.\n" GAME_NAMES
        PLAYER_FORMS "\n"
    "  --games N         how many, rounded up to pairs (default 200; with --sprt, no limit)\n"
    "  --ms N            time a move (default 10)\n"
    "  --nodes N         nodes a move; alone, it makes the match repeatable\n"
    "  --sprt LOW,HIGH   stop when it is clear which of these two Elo leads is nearer the truth\n"
    "  --seed N          chooses the openings\n"
    "  --threads N       games at a time (default: all cores)\n";

static void read_sprt(const char *text, bg_match_options *options) {
    char *comma = NULL, *end = NULL;
    options->sprt_low = strtod(text, &comma);
    if (comma > text && *comma == ',')
        options->sprt_high = strtod(comma + 1, &end);
    if (!end || end == comma + 1 || *end || !(options->sprt_low < options->sprt_high))
        cli_fail(CLI_BAD_INPUT, "--sprt takes two rising numbers such as 0,10, not '%s'", text);
}

static void show(const bg_progress *progress, void *context) {
    const bg_match_result *result = context;
    cli_progress(progress->done, "%" PRIu64 " games, elo %+.0f, llr %.2f", progress->games,
                 result->elo, result->llr);
}

/* Without this, a lead of -0.3 would print as -0. */
static int whole(double elo) {
    return (int)(elo < 0 ? elo - 0.5 : elo + 0.5);
}

static void report(const bg_match_result *r, bool has_sprt) {
    static const char *const verdicts[] = {"open", "passed", "failed"};
    printf("pairs %" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", r->pairs[0],
           r->pairs[1], r->pairs[2], r->pairs[3], r->pairs[4]);
    printf("score %.3f (+%" PRIu64 " =%" PRIu64 " -%" PRIu64 ") elo %+d (%+d to %+d)", r->score,
           r->wins, r->draws, r->losses, whole(r->elo), whole(r->elo_low), whole(r->elo_high));
    if (has_sprt)
        printf(" sprt %s, llr %.2f", verdicts[r->sprt], r->llr);
    putchar('\n');
}

int main(int argc, char **argv) {
    int64_t games = 0, milliseconds = 0, nodes = 0, seed = 0, threads = 0;
    const char *sprt = NULL;
    const cli_option flags[] = {
        {"--games", .number = &games, .lowest = 1, .highest = INT64_MAX},
        {"--ms", .number = &milliseconds, .lowest = 1, .highest = INT32_MAX},
        {"--nodes", .number = &nodes, .lowest = 1, .highest = INT64_MAX},
        {"--sprt", .text = &sprt},
        {"--seed", .number = &seed, .highest = INT64_MAX},
        {"--threads", .number = &threads, .lowest = 1, .highest = BG_MAX_THREADS},
        {0}};
    if (cli_parse("bg-match", help, flags, argc, argv) != 3)
        cli_fail(CLI_BAD_USAGE, "expected a game and two players");
    bg_match_options options = BG_INIT(bg_match_options);
    if (sprt)
        read_sprt(sprt, &options);
    bg_match_result result = BG_INIT(bg_match_result);
    bg_arena arena = open_arena(argv[0], threads, seed);
    arena.games = (uint64_t)(games || sprt ? games : 200);
    arena.progress = show;
    arena.context = &result;
    static entrant players[2];
    for (int i = 0; i < 2; i++)
        read_player(&players[i], argv[1 + i], milliseconds || nodes ? milliseconds : 10, nodes);

    bg_error error;
    cli_progress_start();
    bg_status status =
        bg_match(&arena, &players[0].player, &players[1].player, &options, &result, &error);
    cli_progress_clear();
    cli_require(status, &error);
    report(&result, sprt);
    release_player(&players[0]);
    release_player(&players[1]);
    return cli_finish(0);
}
