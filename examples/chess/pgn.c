/* bg-pgn: checks the games of a PGN file, and rewrites or lists them. */
#include "common/cli.h"

#include <bitgames/bitgames.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

static const char help[] =
    "Usage: bg-pgn [--list] FILE\n"
    "Checks every move of a PGN file and rewrites its games in export form.\n"
    "FILE may be - for standard input.\n"
    "\n"
    "  --list   print a line a game instead, with tabs between its number,\n"
    "           plies or \"error\", final FEN or \"-\", and result\n"
    "\n"
    "A bad game is reported with its line and left out, and the exit status is then 1.\n";

static bool read_stream(void *stream, void *buffer, size_t capacity, size_t *count) {
    *count = fread(buffer, 1, capacity, stream);
    return *count || !ferror((FILE *)stream);
}

static bg_pgn_reader *open_input(const char *path) {
    bg_pgn_reader *reader = NULL;
    bg_error error;
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
#endif
    cli_require(strcmp(path, "-") == 0
                    ? bg_pgn_open_stream(read_stream, stdin, NULL, &reader, &error)
                    : bg_pgn_open_file(path, NULL, &reader, &error),
                &error);
    return reader;
}

/* `position` is NULL for a bad game. */
static void list_game(uint64_t number, const bg_pgn *game, const bg_chess *position) {
    static const char *const results[] = {"*", "1-0", "0-1", "1/2-1/2"};
    const char *result = results[bg_pgn_result(game)];
    char fen[BG_CHESS_FEN_CAPACITY];
    if (bg_chess_write_fen(position, fen, sizeof fen) == BG_OK)
        printf("%" PRIu64 "\t%zu\t%s\t%s\n", number, bg_chess_plies(position), fen, result);
    else
        printf("%" PRIu64 "\terror\t-\t%s\n", number, result);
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

static void report(const char *path, uint64_t number, const bg_error *error) {
    char column[32] = "";
    if (error->column)
        snprintf(column, sizeof column, ", column %" PRIu64, error->column);
    cli_warn("%s: game %" PRIu64 ", line %" PRIu64 "%s: %s",
             strcmp(path, "-") == 0 ? "standard input" : path, number, error->line, column,
             error->message);
}

int main(int argc, char **argv) {
    bool list = false;
    const cli_option options[] = {{"--list", .flag = &list}, {0}};
    if (cli_parse("bg-pgn", help, options, argc, argv) != 1)
        cli_fail(CLI_BAD_USAGE, "name one file, or - for standard input");

    bg_pgn_reader *reader = open_input(argv[0]);
    const bg_pgn *game = NULL;
    bg_error error;
    uint64_t games = 0, bad_games = 0;
    for (bg_status status;
         !ferror(stdout) && (status = bg_pgn_read(reader, &game, &error)) != BG_END;) {
        games++;
        if (status != BG_OK) {
            report(argv[0], games, &error);
            bad_games++;
        }
        if (list)
            list_game(games, game, status == BG_OK ? bg_pgn_reader_position(reader) : NULL);
        else if (status == BG_OK)
            rewrite_game(game);
    }
    bg_pgn_reader_destroy(reader);
    if (games == 0)
        cli_warn("the input holds no games");
    if (bad_games)
        cli_warn("%" PRIu64 " of %" PRIu64 " games could not be %s", bad_games, games,
                 list ? "read" : "rewritten");
    return cli_finish(bad_games ? CLI_BAD_INPUT : 0);
}
