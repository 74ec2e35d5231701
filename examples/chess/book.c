/* bg-book: makes a Polyglot book from games and other books. */
#include "chess/pgn_input.h"
#include "common/cli.h"
#include "common/files.h"
#include "common/progress.h"

#include <bitgames/bitgames.h>

#include <inttypes.h>
#include <string.h>

static const char help[] =
    "Usage: bg-book FILE... --out FILE [OPTION...]\n"
    "Makes a Polyglot book from the main lines of PGN files. FILE may be - for standard input.\n"
    "A FILE that ends in .bin is a book, which is merged in: its weights are added.\n"
    "\n"
    "  --plies N       take the first N plies of each game (20)\n"
    "  --min-games N   leave out moves that fewer games played (1)\n"
    "  --win N, --draw N, --loss N\n"
    "                  a move's points for each such result of its player (2, 1, 0); they add\n"
    "                  up to its weight, so --draw 0 keeps only the moves of winners\n"
    "  --only SIDE     keep only the moves of white or of black\n"
    "  --memory N      the most MiB for counting (1024), enough for a million games of 50 plies\n"
    "  --encoding NAME the games' encoding, such as Shift_JIS\n"
    "  --threads N     read on N threads (1)\n"
    "\n"
    "A bad game is reported with its line and left out, and the exit status is then 1.\n";

typedef struct totals {
    uint64_t games, bad_games;
} totals;

static bool is_book(const char *path) {
    const char *extension = strrchr(path, '.');
    return extension && (strcmp(extension, ".bin") == 0 || strcmp(extension, ".BIN") == 0);
}

static void add_games(bg_polyglot_builder *builder, const char *path,
                      const bg_pgn_reader_options *reading, totals *seen) {
    bg_pgn_reader *reader = pgn_open_input(path, reading);
    const bg_pgn *game = NULL;
    bg_error error;
    uint64_t number = 0;
    for (bg_status status; (status = bg_pgn_read(reader, &game, &error)) != BG_END;) {
        number++;
        if (status == BG_ERROR_IO || status == BG_ERROR_MEMORY)
            cli_fail(CLI_BAD_INPUT, "%s: %s", path, error.message);
        if (status != BG_OK) {
            cli_progress_clear();
            pgn_report(path, number, &error);
            seen->bad_games++;
        } else if (bg_pgn_next(game, BG_PGN_ROOT) != BG_PGN_NO_NODE) {
            status = bg_polyglot_builder_add(builder, bg_pgn_reader_position(reader),
                                             bg_pgn_result(game));
            if (status == BG_ERROR_LIMIT)
                cli_fail(CLI_BAD_INPUT,
                         "%s: the memory is full at game %" PRIu64
                         ": raise --memory or lower --plies",
                         path, number);
            cli_require(status, NULL);
        }
        if (number % 1024 == 0)
            cli_progress(0, "%" PRIu64 " games", seen->games + number);
    }
    cli_progress_clear();
    if (number == 0)
        cli_warn("%s holds no games", path);
    seen->games += number;
    bg_pgn_reader_destroy(reader);
}

/* Takes over `book`, and returns the merged one. */
static bg_polyglot *add_book(bg_polyglot *book, const char *path) {
    bg_polyglot *other = NULL, *merged = NULL;
    bg_error error;
    if (bg_polyglot_load_file(path, NULL, &other, &error) != BG_OK)
        cli_fail(CLI_BAD_INPUT, "%s: %s", path, error.message);
    cli_require(bg_polyglot_merge(book, other, &merged), NULL);
    bg_polyglot_destroy(other);
    bg_polyglot_destroy(book);
    return merged;
}

static bg_polyglot *make_book(const bg_polyglot_builder_options *options,
                              const bg_pgn_reader_options *reading, char **paths, int count,
                              totals *seen) {
    bg_polyglot_builder *builder = NULL;
    bg_polyglot *book = NULL;
    cli_require(bg_polyglot_builder_create(options, &builder), NULL);
    cli_progress_start();
    for (int i = 0; i < count; i++)
        if (!is_book(paths[i]))
            add_games(builder, paths[i], reading, seen);
    cli_require(bg_polyglot_build(builder, &book), NULL);
    bg_polyglot_builder_destroy(builder);
    for (int i = 0; i < count; i++)
        if (is_book(paths[i]))
            book = add_book(book, paths[i]);
    return book;
}

int main(int argc, char **argv) {
    const char *out = NULL, *only = NULL;
    int64_t plies = 20, min_games = 1, win = 2, draw = 1, loss = 0, memory = 1024, threads = 1;
    bg_pgn_reader_options reading = {.size = sizeof reading, .main_line_only = true};
    const cli_option options[] = {{"--out", .text = &out},
                                  {"--plies", .number = &plies, 1, BG_POLYGLOT_MAX_PLIES},
                                  {"--min-games", .number = &min_games, 1, UINT16_MAX},
                                  {"--win", .number = &win, 0, 100},
                                  {"--draw", .number = &draw, 0, 100},
                                  {"--loss", .number = &loss, 0, 100},
                                  {"--only", .text = &only},
                                  {"--memory", .number = &memory, 1, (int64_t)(SIZE_MAX >> 20)},
                                  {"--encoding", .text = &reading.encoding},
                                  {"--threads", .number = &threads, 1, BG_MAX_THREADS},
                                  {0}};
    const int count = cli_parse("bg-book", help, options, argc, argv);
    if (count == 0 || !out)
        cli_fail(CLI_BAD_USAGE, "name at least one file, and the book with --out");
    if (only && strcmp(only, "white") != 0 && strcmp(only, "black") != 0)
        cli_fail(CLI_BAD_USAGE, "--only takes white or black, not '%s'", only);
    if (win + draw + loss == 0)
        cli_fail(CLI_BAD_USAGE, "one of --win, --draw and --loss must be above 0");
    for (int i = 0; i < count; i++)
        if (cli_is_same_file(argv[i], out))
            cli_fail(CLI_BAD_USAGE, "--out would replace the input '%s'", argv[i]);

    bg_polyglot_builder_options chosen = BG_INIT(bg_polyglot_builder_options);
    chosen.memory_bytes = (size_t)memory << 20;
    chosen.plies = (uint32_t)plies;
    chosen.min_games = (uint32_t)min_games;
    chosen.win_points = (uint32_t)win;
    chosen.draw_points = (uint32_t)draw;
    chosen.loss_points = (uint32_t)loss;
    chosen.without_white = only && strcmp(only, "black") == 0;
    chosen.without_black = only && strcmp(only, "white") == 0;
    reading.threads = (size_t)threads;
    totals seen = {0};
    bg_polyglot *book = make_book(&chosen, &reading, argv, count, &seen);

    const size_t size = bg_polyglot_size(book);
    if (seen.bad_games)
        cli_warn("%" PRIu64 " of %" PRIu64 " games were left out", seen.bad_games, seen.games);
    if (size == 0)
        cli_warn("no move is left for the book, so '%s' is not written", out);
    const bool saved = size > 0 && cli_save_bytes(out, bg_polyglot_data(book), size);
    if (saved)
        printf("games: %" PRIu64 "\nmoves: %zu\n", seen.games - seen.bad_games,
               size / BG_POLYGLOT_ENTRY_SIZE);
    bg_polyglot_destroy(book);
    return cli_finish(saved && !seen.bad_games ? 0 : CLI_BAD_INPUT);
}
