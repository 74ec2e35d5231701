/* Counts the lines of play from a chess position. */
#include "common/cli.h"

#include <bitgames/bitgames.h>

#include <inttypes.h>

static const char help[] =
    "Usage: bg-perft [OPTION...] DEPTH\n"
    "Counts the sequences of DEPTH legal moves. The last line of output is the count.\n"
    "\n"
    "  --fen FEN     start here instead of the start position\n"
    "  --chess960    castle by the rules of Chess960\n"
    "  --divide      also print the count after each first move\n"
    "  --plain       do not count the last two plies together: time the move generator\n"
    "  --threads N   count on N threads (default 1)\n"
    "  --hash MB     remember the counts of positions that recur (default 0)\n";

static void show_progress(double done, void *position) {
    (void)position;
    fprintf(stderr, "%5.1f%%\r", 100 * done);
}

static void print_share(bg_move move, uint64_t count, void *position) {
    char text[BG_CHESS_MOVE_CAPACITY];
    cli_require(bg_chess_write_move(position, move, BG_CHESS_UCI, text, sizeof text), NULL);
    printf("%s: %" PRIu64 "\n", text, count);
}

int main(int argc, char **argv) {
    bg_chess_options rules = BG_INIT(bg_chess_options);
    const char *fen = NULL;
    bool divide = false, plain = false;
    int64_t threads = 1, megabytes = 0;
    const cli_option flags[] = {
        {"--fen", .text = &fen},
        {"--chess960", .flag = &rules.chess960},
        {"--divide", .flag = &divide},
        {"--plain", .flag = &plain},
        {"--threads", .number = &threads, .lowest = 1, .highest = BG_MAX_THREADS},
        {"--hash", .number = &megabytes, .highest = SIZE_MAX >> 20},
        {0}};
    if (cli_parse("bg-perft", help, flags, argc, argv) != 1)
        cli_fail(CLI_BAD_USAGE, "expected one depth");
    int depth = (int)cli_number("the depth", argv[0], 0, BG_CHESS_MAX_PERFT_DEPTH);

    bg_chess *position = NULL;
    bg_error error;
    cli_require(bg_chess_create(&rules, &position), NULL);
    if (fen)
        cli_require(bg_chess_set_fen(position, fen, &error), &error);

    bg_chess_perft_options options = BG_INIT(bg_chess_perft_options);
    options.threads = (size_t)threads;
    options.table_bytes = (size_t)megabytes << 20;
    options.progress = cli_is_terminal(stderr) ? show_progress : NULL;
    options.divide = divide ? print_share : NULL;
    options.context = position;
    options.plain = plain;

    uint64_t count = 0;
    double start = bg_seconds();
    cli_require(bg_chess_perft(position, depth, &options, &count, &error), &error);
    double seconds = bg_seconds() - start;
    cli_flush();
    fprintf(stderr, "%.3f s, %.0f million leaves a second, %s path\n", seconds,
            (double)count / (seconds + 1e-9) / 1e6, bg_cpu_path());
    printf("%" PRIu64 "\n", count);
    bg_chess_destroy(position);
    return cli_finish(0);
}
