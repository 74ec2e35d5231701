/* Trains a network for any game: in one go, or with the playing and the fitting apart. */
#include "common/progress.h"
#include "learn/curve.h"
#include "learn/games.h"
#include "learn/players.h"

#include <bitgames/training.h>

#include <inttypes.h>
#include <string.h>

static const char help[] =
    "Usage: bg-train GAME --minutes M --out FILE.bgn [OPTION...]\n"
    "       bg-train GAME --play GAMES [--minutes M] [--games N] [OPTION...]\n"
    "       bg-train GAME GAMES... --out FILE.bgn [--epochs N] [OPTION...]\n"
    "The first form trains a network from nothing by self-play, or resumes. The second only adds\n"
    "games to a file, and the third only fits a new network to such files.\n" GAME_NAMES
        PLAYER_FORMS "\n"
    "  --minutes M      limit on time\n"
    "  --games N        limit on games\n"
    "  --svg FILE       where the learning curve goes (default: FILE.bgn.svg)\n"
    "  --player PLAYER  who plays (default: default)\n"
    "  --nodes N        nodes a move (default 500)\n"
    "  --hidden N       a new network's units a side: 32, 64 (default), 96 and so on\n"
    "  --head N         units of a second layer: 4, 8 and so on, up to 64 (default: none)\n"
    "  --correct        learn a correction to the hand-written evaluation\n"
    "  --from FILE      a new network starts as a copy of this one\n"
    "  --policy         fit the order of moves of that copy, and not its evaluation\n"
    "  --imitate N      also learn the teacher's scores of N positions near each one of a game\n"
    "  --teacher FILE   a network (default: the hand-written evaluation)\n"
    "  --rate R         the learning rate at the start (default 0.003)\n"
    "  --decay D        how hard weights are pulled towards zero (default 0.01)\n"
    "  --lambda L       how much a target takes from the rest of the game (default 0.85)\n"
    "  --epochs N       how often a fit goes through the games (default 10)\n"
    "  --memory N       MiB for games (default 256)\n"
    "  --seed N         give each process that plays its own\n"
    "  --threads N      default: all cores\n";

typedef struct display {
    curve curve;
    bg_progress last;
    const char *svg;
    double next_save;
} display;

static void show(const bg_progress *progress, void *context) {
    display *d = context;
    d->last = *progress;
    cli_progress(progress->done,
                 "%" PRIu64 " games, %" PRIu64 " positions fitted, loss %.4f, elo %+.0f",
                 progress->games, progress->positions, progress->loss, progress->elo);
    if (extend_curve(&d->curve, progress) && progress->seconds >= d->next_save) {
        d->next_save = progress->seconds + 30;
        save_curve(&d->curve, d->svg);
    }
}

static bg_status fit(const bg_arena *arena, char **files, int count, bool policy,
                     const bg_training_options *options, const char *out, bg_error *error) {
    bg_network *network = NULL;
    const char *const *paths = (const char *const *)files;
    bg_status status = policy ? bg_fit_policy(arena, paths, (size_t)count, options, options->start,
                                              &network, error)
                              : bg_fit(arena, paths, (size_t)count, options, &network, error);
    if (status == BG_OK)
        status = bg_network_save(network, out, error);
    bg_network_destroy(network);
    return status;
}

static bool names_a_network(const char *path) {
    return strlen(path) > 4 && strcmp(path + strlen(path) - 4, ".bgn") == 0;
}

int main(int argc, char **argv) {
    int64_t games = 0, nodes = 500, hidden = 0, epochs = 0, memory = 0, seed = 0, threads = 0;
    const char *minutes = NULL, *out = NULL, *play = NULL, *who = "default";
    int64_t head = 0, imitations = 0;
    const char *from = NULL, *taught_by = NULL, *rate = NULL, *decay = NULL, *lambda = NULL;
    bool corrects = false, policy = false;
    static display d;
    const cli_option flags[] = {
        {"--minutes", .text = &minutes},
        {"--games", .number = &games, .lowest = 1, .highest = INT64_MAX},
        {"--out", .text = &out},
        {"--play", .text = &play},
        {"--svg", .text = &d.svg},
        {"--player", .text = &who},
        {"--nodes", .number = &nodes, .lowest = 1, .highest = INT64_MAX},
        {"--hidden", .number = &hidden, .lowest = 32, .highest = 1024},
        {"--head", .number = &head, .highest = 64},
        {"--correct", .flag = &corrects},
        {"--from", .text = &from},
        {"--policy", .flag = &policy},
        {"--imitate", .number = &imitations, .highest = 16},
        {"--teacher", .text = &taught_by},
        {"--rate", .text = &rate},
        {"--decay", .text = &decay},
        {"--lambda", .text = &lambda},
        {"--epochs", .number = &epochs, .lowest = 1, .highest = INT32_MAX},
        {"--memory", .number = &memory, .lowest = 1, .highest = SIZE_MAX >> 21},
        {"--seed", .number = &seed, .highest = INT64_MAX},
        {"--threads", .number = &threads, .lowest = 1, .highest = BG_MAX_THREADS},
        {0}};
    const int files = cli_parse("bg-train", help, flags, argc, argv) - 1;
    if (files < 0 || !out == !play || (play && files))
        cli_fail(CLI_BAD_USAGE, "expected a game, and either --out or --play");
    if (out && !names_a_network(out))
        cli_fail(CLI_BAD_USAGE, "a network's file ends in .bgn, and '%s' does not", out);
    if (policy && !(files && from))
        cli_fail(CLI_BAD_USAGE, "--policy needs files of games and --from");
    if (out && !files && !minutes && !games)
        cli_fail(CLI_BAD_USAGE, "training needs --minutes or --games");

    bg_arena arena = open_arena(argv[0], threads, seed);
    arena.seconds = seconds_in(minutes);
    arena.games = (uint64_t)games;
    arena.progress = show;
    arena.context = &d;
    bg_network *start = from ? load_network(from) : NULL;
    bg_network *teacher = taught_by ? load_network(taught_by) : NULL;
    const bg_training_options options = {.size = sizeof options,
                                         .hidden = (size_t)hidden,
                                         .memory_bytes = (size_t)memory << 20,
                                         .epochs = (size_t)epochs,
                                         .lambda = positive_number("--lambda", lambda, 1),
                                         .learning_rate = positive_number("--rate", rate, 1),
                                         .decay = positive_number("--decay", decay, 1),
                                         .corrects = corrects,
                                         .start = start,
                                         .imitations = (size_t)imitations,
                                         .teacher = teacher,
                                         .head = (size_t)head};
    static entrant e;
    read_player(&e, who, 0, nodes);
    e.player.table_bytes = 1 << 20;
    static char beside_network[FILENAME_MAX];
    snprintf(beside_network, sizeof beside_network, "%s.svg", out ? out : play);
    d.svg = d.svg ? d.svg : beside_network;

    bg_error error;
    cli_progress_start();
    bg_status status = play    ? bg_self_play(&arena, &e.player, play, &error)
                       : files ? fit(&arena, argv + 1, files, policy, &options, out, &error)
                               : bg_train(&arena, &e.player, out, &options, &error);
    cli_progress_clear();
    cli_require(status, &error);
    release_player(&e);
    bg_network_destroy(start);
    bg_network_destroy(teacher);
    printf("%" PRIu64 " games played, %" PRIu64
           " positions fitted, loss %.5f, elo %+.0f in %.1f s\n",
           d.last.games, d.last.positions, d.last.loss, d.last.elo, d.last.seconds);
    return cli_finish(play || save_curve(&d.curve, d.svg) ? 0 : CLI_BAD_INPUT);
}
