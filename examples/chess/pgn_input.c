#include "chess/pgn_input.h"

#include "common/cli.h"

#include <inttypes.h>
#include <string.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

static bool read_stream(void *stream, void *buffer, size_t capacity, size_t *count) {
    *count = fread(buffer, 1, capacity, stream);
    return *count || !ferror((FILE *)stream);
}

bg_pgn_reader *pgn_open_input(const char *path, const bg_pgn_reader_options *options) {
    bg_pgn_reader *reader = NULL;
    bg_error error;
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
#endif
    cli_require(strcmp(path, "-") == 0
                    ? bg_pgn_open_stream(read_stream, stdin, options, &reader, &error)
                    : bg_pgn_open_file(path, options, &reader, &error),
                &error);
    return reader;
}

static void report(const char *path, uint64_t game_number, const char *kind,
                   const bg_error *error) {
    char column[32] = "";
    if (error->column)
        snprintf(column, sizeof column, ", column %" PRIu64, error->column);
    cli_warn("%s: game %" PRIu64 ", line %" PRIu64 "%s: %s%s",
             strcmp(path, "-") == 0 ? "standard input" : path, game_number, error->line, column,
             kind, error->message);
}

void pgn_report(const char *path, uint64_t game_number, const bg_error *error) {
    report(path, game_number, "", error);
}

void pgn_report_warning(const char *path, uint64_t game_number, const bg_error *warning) {
    report(path, game_number, "warning: ", warning);
}
