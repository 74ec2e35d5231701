/* Tunes the search parameters of any game. */
#include "common/progress.h"
#include "learn/games.h"
#include "learn/players.h"

#include <inttypes.h>

static const char help[] =
    "Usage: bg-tune GAME --minutes M [OPTION...]\n"
    "Tunes search parameters by play. The last line is a player for bg-match, and its\n"
    "parameters can be pasted into a vtable. Ctrl-C ends it early, with what it has "
    "found.\n" GAME_NAMES PLAYER_FORMS "\n"
    "  --minutes M      how long to tune\n"
    "  --player PLAYER  where to start from (default: default)\n"
    "  --only NAMES     the parameters to tune, joined by commas (default: all that matter)\n"
    "  --ms N           time a move (default 2)\n"
    "  --nodes N        nodes a move\n"
    "  --seed N         chooses the openings\n"
    "  --threads N      games at a time (default: all cores)\n";

static void show(const bg_progress *progress, void *context) {
    (void)context;
    cli_progress(progress->done, "%" PRIu64 " games", progress->games);
}

int main(int argc, char **argv) {
    int64_t milliseconds = 0, nodes = 0, seed = 0, threads = 0;
    const char *minutes = NULL, *start = "default", *names = NULL;
    const cli_option flags[] = {
        {"--minutes", .text = &minutes},
        {"--player", .text = &start},
        {"--only", .text = &names},
        {"--ms", .number = &milliseconds, .lowest = 1, .highest = INT32_MAX},
        {"--nodes", .number = &nodes, .lowest = 1, .highest = INT64_MAX},
        {"--seed", .number = &seed, .highest = INT64_MAX},
        {"--threads", .number = &threads, .lowest = 1, .highest = BG_MAX_THREADS},
        {0}};
    if (cli_parse("bg-tune", help, flags, argc, argv) != 1 || !minutes)
        cli_fail(CLI_BAD_USAGE, "expected a game and --minutes");
    bg_arena arena = open_arena(argv[0], threads, seed);
    arena.seconds = seconds_in(minutes);
    arena.progress = show;
    static entrant e;
    read_player(&e, start, milliseconds || nodes ? milliseconds : 2, nodes);

    bg_tuning found = BG_INIT(bg_tuning);
    bg_error error;
    cli_progress_start();
    bg_status status = bg_tune(&arena, &e.player, names, &found, &error);
    cli_progress_clear();
    cli_require(status, &error);
    printf("%" PRIu64 " games\n%s%s\n", found.games, e.others,
           found.parameters[0] ? found.parameters : "default");
    release_player(&e);
    return cli_finish(0);
}
