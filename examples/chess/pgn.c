/* bg-pgn: checks the games of a PGN file, and rewrites or lists them. */
#include "chess/pgn_input.h"
#include "common/cli.h"

#include <bitgames/bitgames.h>

#include <inttypes.h>
#include <stdlib.h>

static const char help[] =
    "Usage: bg-pgn [--list] [--keep] [--encoding NAME] [--threads N] FILE\n"
    "Checks every move of a PGN file and rewrites its games in export form.\n"
    "FILE may be - for standard input.\n"
    "\n"
    "  --list           print a line a game instead, with tabs between its number,\n"
    "                   plies or \"error\", final FEN or \"-\", and result\n"
    "  --keep           keep a game or variation up to its first bad move\n"
    "  --encoding NAME  the file's encoding, such as windows-1251; without it,\n"
    "                   UTF-8, Latin-1 and UTF-16 are read\n"
    "  --threads N      read on N threads, with the same output (default 1)\n"
    "\n"
    "A bad game is reported with its line and left out, and the exit status is then 1.\n"
    "Doubts about a good game are warnings, which leave the status 0.\n";

/* A diagram has no position, but its tag has the FEN. */
static void list_game(uint64_t number, const bg_pgn *game, const bg_chess *position, bool is_good) {
    static const char *const results[] = {"*", "1-0", "0-1", "1/2-1/2"};
    const char *result = results[bg_pgn_result(game)];
    char fen[BG_CHESS_FEN_CAPACITY];
    if (!is_good)
        printf("%" PRIu64 "\terror\t-\t%s\n", number, result);
    else if (bg_chess_write_fen(position, fen, sizeof fen) == BG_OK)
        printf("%" PRIu64 "\t%zu\t%s\t%s\n", number, bg_chess_plies(position), fen, result);
    else
        printf("%" PRIu64 "\t0\t%s\t%s\n", number, bg_pgn_tag(game, "FEN"), result);
}

static void rewrite_game(const bg_pgn *game) {
    static char *text;
    static size_t capacity;
    size_t length = 0;
    bg_status status = bg_pgn_write(game, text, capacity, &length);
    if (status == BG_ERROR_BUFFER) {
        free(text);
        text = malloc(capacity = 2 * length);
        status = text ? bg_pgn_write(game, text, capacity, &length) : BG_ERROR_MEMORY;
    }
    cli_require(status, NULL);
    fwrite(text, 1, length, stdout);
}

/* Where the reader is. */
typedef struct progress {
    const char *path;
    uint64_t game;
} progress;

static void report_warning(void *context, const bg_error *warning) {
    const progress *at = context;
    pgn_report_warning(at->path, at->game, warning);
}

int main(int argc, char **argv) {
    bool list = false;
    int64_t threads = 1;
    progress at = {.game = 1};
    bg_pgn_reader_options reading = {
        .size = sizeof reading, .warn = report_warning, .context = &at};
    const cli_option options[] = {{"--list", .flag = &list},
                                  {"--keep", .flag = &reading.cut_at_bad_move},
                                  {"--encoding", .text = &reading.encoding},
                                  {"--threads", .number = &threads, 1, BG_MAX_THREADS},
                                  {0}};
    if (cli_parse("bg-pgn", help, options, argc, argv) != 1)
        cli_fail(CLI_BAD_USAGE, "name one file, or - for standard input");
    at.path = argv[0];
    reading.threads = (size_t)threads;

    bg_pgn_reader *reader = pgn_open_input(at.path, &reading);
    const bg_pgn *game = NULL;
    bg_error error;
    uint64_t bad_games = 0;
    for (bg_status status;
         !ferror(stdout) && (status = bg_pgn_read(reader, &game, &error)) != BG_END; at.game++) {
        if (status != BG_OK) {
            pgn_report(at.path, at.game, &error);
            bad_games++;
        }
        if (list)
            list_game(at.game, game, bg_pgn_reader_position(reader), status == BG_OK);
        else if (status == BG_OK)
            rewrite_game(game);
    }
    bg_pgn_reader_destroy(reader);
    const uint64_t games = at.game - 1;
    if (games == 0)
        cli_warn("the input holds no games");
    if (bad_games)
        cli_warn("%" PRIu64 " of %" PRIu64 " games could not be %s", bad_games, games,
                 list ? "read" : "rewritten");
    return cli_finish(bad_games ? CLI_BAD_INPUT : 0);
}
