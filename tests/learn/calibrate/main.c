/* calibrate: fits a game's curve of chances, or the ratings of its levels. */
#include "common/files.h"
#include "common/progress.h"
#include "learn/calibrate/calibrate.h"
#include "learn/games.h"

#include <stdlib.h>
#include <string.h>

static const char help[] =
    "Usage: calibrate curve|elo GAME [OPTION...]\n"
    "Fits the curve from scores to chances on games against itself, or the rating of each\n"
    "level on matches against the one below. The last line has the fitted parameters.\n" GAME_NAMES
    "\n"
    "  --games N        of the curve, or at most of each level (default 600)\n"
    "  --seconds N      of each level, at most (default 30)\n"
    "  --nodes N        a move: for the curve (default 3000), or the rival's fewest (default "
    "6000)\n"
    "  --rival PROGRAM  for chess, a UCI engine whose UCI_Elo from 1350 to 2400 sets the scale;\n"
    "                   without one, level 1 keeps its rating\n"
    "  --rival-games N  (default 350)\n"
    "  --player TEXT    our player, as bg-match takes it\n"
    "  --write FILE     also put the values in place of the first NAME=VALUE of each in a file\n"
    "  --seed N\n"
    "  --threads N      (default 1)\n";

enum {
    CURVE_NODES = 3000,
    RIVAL_NODES = 6000,
    LARGEST_FILE = 1 << 20
};

/* Where the value stands, or NULL. One name may be the end of another. */
static char *find_value(char *text, const char *name) {
    const size_t length = strlen(name);
    for (char *at = text; (at = strstr(at, name)); at++)
        if (at[length] == '=' && (at == text || at[-1] != '_'))
            return at + length + 1;
    return NULL;
}

static void rewrite(const char *path, const setting *fitted) {
    size_t size = 0;
    char *bytes = cli_read_file(path, LARGEST_FILE, &size);
    if (!bytes || size > LARGEST_FILE)
        cli_fail(CLI_BAD_INPUT, "cannot rewrite '%s'", path);
    char *text = cli_allocate(size + 16 * MOST_SETTINGS, 1);
    memcpy(text, bytes, size);
    free(bytes);
    for (; *fitted->name; fitted++) {
        char *value = find_value(text, fitted->name), digits[16];
        if (!value)
            cli_fail(CLI_BAD_INPUT, "'%s' has no %s to replace", path, fitted->name);
        const char *rest = value + strspn(value, "-0123456789");
        const size_t length = (size_t)snprintf(digits, sizeof digits, "%d", fitted->value);
        memmove(value + length, rest, strlen(rest) + 1);
        memcpy(value, digits, length); /* NOLINT(bugprone-not-null-terminated-result) */
    }
    if (!cli_save_file(path, text))
        exit(CLI_BAD_INPUT);
    free(text);
}

int main(int argc, char **argv) {
    int64_t games = 600, seconds = 30, nodes = 0, rival_games = 350, seed = 0, threads = 1;
    const char *program = NULL, *settings = "default", *path = NULL;
    const cli_option options[] = {
        {"--games", .number = &games, .lowest = 1, .highest = INT32_MAX},
        {"--seconds", .number = &seconds, .lowest = 1, .highest = INT32_MAX},
        {"--nodes", .number = &nodes, .lowest = 1, .highest = INT32_MAX},
        {"--rival", .text = &program},
        {"--rival-games", .number = &rival_games, .lowest = 1, .highest = 100000},
        {"--player", .text = &settings},
        {"--write", .text = &path},
        {"--seed", .number = &seed, .highest = INT64_MAX},
        {"--threads", .number = &threads, .lowest = 1, .highest = BG_MAX_THREADS},
        {0}};
    const int words = cli_parse("calibrate", help, options, argc, argv);
    const bool is_curve = words == 2 && strcmp(argv[0], "curve") == 0;
    if (!is_curve && (words != 2 || strcmp(argv[0], "elo") != 0))
        cli_fail(CLI_BAD_USAGE, "expected curve or elo, and a game");
    if (program && (is_curve || strcmp(argv[1], "chess") != 0))
        cli_fail(CLI_BAD_USAGE, "a rival is for the ratings of chess");
    nodes = nodes ? nodes : is_curve ? CURVE_NODES : RIVAL_NODES;
    bg_arena arena = open_arena(argv[1], threads, seed);
    arena.games = (uint64_t)games;
    arena.seconds = is_curve ? 0 : (double)seconds;
    static entrant ours;
    read_player(&ours, settings, 0, is_curve ? nodes : 0);
    rival_terms terms = {.games = (int)rival_games, .nodes = (uint64_t)nodes};
    if (program)
        terms.engine = start_rival(program);

    setting fitted[MOST_SETTINGS + 1] = {0};
    cli_progress_start();
    (is_curve ? fit_curve : fit_ladder)(arena, &ours.player, fitted);
    if (program) {
        anchor_ladder(&terms, &ours.player, (uint64_t)seed, fitted);
        dismiss_rival(&terms.engine);
    }
    for (const setting *s = fitted; *s->name; s++)
        printf("%s=%d%c", s->name, s->value, *s[1].name ? ',' : '\n');
    if (path)
        rewrite(path, fitted);
    release_player(&ours);
    return cli_finish(0);
}
