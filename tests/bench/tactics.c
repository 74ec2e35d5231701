/* Counts the positions of an EPD file in which the engine finds a best move. */
#include "common/cli.h"

#include <bitgames/bitgames.h>

static const char help[] =
    "Usage: tactics MILLISECONDS < EPD\n"
    "Lists the positions where the engine plays no `bm` move, then the score.\n";

static bool finds_best_move(bg_searcher *searcher, bg_chess *position, const bg_epd *epd,
                            int64_t milliseconds) {
    bg_search_options options = {.size = sizeof options, .milliseconds = (uint64_t)milliseconds};
    bg_search_result result = BG_INIT(bg_search_result);
    bg_move best[BG_CHESS_MAX_MOVES];
    size_t count = 0;
    bg_error error;
    cli_require(bg_epd_moves(epd, "bm", position, best, BG_CHESS_MAX_MOVES, &count, &error),
                &error);
    cli_require(bg_searcher_reset(searcher), NULL);
    cli_require(bg_search(searcher, position, &options, &result, &error), &error);
    while (count > 0 && best[count - 1] != result.move)
        count--;
    return count > 0;
}

int main(int argc, char **argv) {
    if (cli_parse("tactics", help, NULL, argc, argv) != 1)
        cli_fail(CLI_BAD_USAGE, "expected a time");
    int64_t milliseconds = cli_number("the time", argv[0], 1, INT32_MAX);
    bg_chess *position = NULL;
    bg_epd *epd = NULL;
    bg_searcher *searcher = NULL;
    bg_error error;
    cli_require(bg_chess_create(NULL, &position), NULL);
    cli_require(bg_epd_create(NULL, &epd), NULL);
    cli_require(bg_searcher_create(bg_chess_game(), NULL, &searcher, &error), &error);

    int solved = 0, total = 0;
    for (const char *line; (line = cli_read_line(stdin));) {
        if (!*line)
            continue;
        cli_require(bg_epd_parse(epd, position, line, &error), &error);
        total++;
        if (finds_best_move(searcher, position, epd, milliseconds))
            solved++;
        else
            puts(line);
    }
    printf("%d of %d\n", solved, total);
    bg_searcher_destroy(searcher);
    bg_epd_destroy(epd);
    bg_chess_destroy(position);
    return cli_finish(0);
}
