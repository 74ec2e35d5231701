/* Solves a position of Kalah, or finds the best move that the time allows. */
#include "common/cli.h"
#include "games/kalah.h"

#include <bitgames/search.h>

static const char help[] =
    "Usage: bg-kalah [OPTION...] [PIT...]\n"
    "Sows the given pits, then prints the best move and the final margin with perfect play.\n"
    "Each player numbers their pits from 1 in the direction of sowing. A last seed in the store\n"
    "earns another turn; one in an empty pit of one's own captures the seeds opposite, if any.\n"
    "\n"
    "  --pits N    pits a side (default 4)\n"
    "  --seeds N   seeds a pit (default 3)\n"
    "  --ms N      time to solve (default 2000); failing that, as long again to estimate\n";

static void sow(kalah *game, const char *text) {
    const kalah_board *board = &game->boards[game->plies];
    int64_t pit = cli_number("a move", text, 1, game->pits) - 1;
    if (kalah_rules.outcome(game) != BG_OUTCOME_ONGOING)
        cli_fail(CLI_BAD_INPUT, "the game is over before move %zu", game->plies + 1);
    if (board->seeds[board->turn][pit] == 0)
        cli_fail(CLI_BAD_INPUT, "move %zu: pit %s is empty", game->plies + 1, text);
    kalah_rules.make(game, (bg_move)pit);
}

static void print_board(const kalah *game) {
    const kalah_board *board = &game->boards[game->plies];
    printf("[%2d]", board->seeds[1][game->pits]);
    for (int pit = game->pits - 1; pit >= 0; pit--)
        printf(" %2d", board->seeds[1][pit]);
    printf("       north\n    ");
    for (int pit = 0; pit < game->pits; pit++)
        printf(" %2d", board->seeds[0][pit]);
    printf(" [%2d]  south\nturn: %s\n", board->seeds[0][game->pits],
           board->turn ? "north" : "south");
}

int main(int argc, char **argv) {
    int64_t pits = 4, seeds = 3, milliseconds = 2000;
    const cli_option flags[] = {
        {"--pits", .number = &pits, .lowest = 1, .highest = KALAH_MAX_PITS},
        {"--seeds", .number = &seeds, .lowest = 1, .highest = KALAH_MAX_SEEDS},
        {"--ms", .number = &milliseconds, .lowest = 1, .highest = INT32_MAX},
        {0}};
    int operands = cli_parse("bg-kalah", help, flags, argc, argv);
    static kalah game;
    kalah_start(&game, (int)pits, (int)seeds);
    for (int i = 0; i < operands; i++)
        sow(&game, argv[i]);
    print_board(&game);

    bg_searcher *searcher = NULL;
    bg_error error;
    cli_require(bg_searcher_create(&kalah_rules, NULL, &searcher, &error), &error);
    bg_search_options options = BG_INIT(bg_search_options);
    bg_search_result result = BG_INIT(bg_search_result);
    options.milliseconds = (uint64_t)milliseconds;
    options.mode = BG_SEARCH_SOLVE;
    cli_require(bg_search(searcher, &game, &options, &result, &error), &error);
    bool solved = result.finished;
    options.mode = BG_SEARCH_SELECTIVE;
    if (!solved)
        cli_require(bg_search(searcher, &game, &options, &result, &error), &error);
    bg_searcher_destroy(searcher);

    if (result.move != BG_NO_MOVE)
        printf("best: %u\n", (unsigned)result.move + 1);
    printf("%s: %+d\n", solved ? "margin" : "estimate", result.score);
    return cli_finish(0);
}
