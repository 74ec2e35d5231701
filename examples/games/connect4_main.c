/* Solves Connect Four positions with the generic searcher. */
#include "common/cli.h"
#include "games/connect4.h"

#include <bitgames/search.h>

#include <stdlib.h>
#include <string.h>

static const char help[] =
    "Usage: bg-connect4 < POSITIONS\n"
    "Reads one position a line, as the columns played (1 to 7), and prints it with its exact\n"
    "score for the side to move: 0 for a draw, else +/-(22 - the winner's stones at the end).\n"
    "Anything after the first word of a line is ignored.\n";

static bool set_up(connect4 *game, const char *moves, size_t line) {
    connect4_start(game);
    for (; *moves; moves++) {
        int column = *moves - '1';
        const char *fault = NULL;
        if (column < 0 || column >= CONNECT4_COLUMNS)
            fault = "is not a column from 1 to 7";
        else if (connect4_rules.outcome(game) != BG_OUTCOME_ONGOING)
            fault = "comes after the end of the game";
        else if (!connect4_has_room(game, column))
            fault = "is in a full column";
        if (fault) {
            cli_warn("line %zu: move %d %s", line, game->plies + 1, fault);
            return false;
        }
        connect4_rules.make(game, (bg_move)column);
    }
    return true;
}

static int solve(bg_searcher *searcher, connect4 *game) {
    bg_search_options options = BG_INIT(bg_search_options);
    options.mode = BG_SEARCH_SOLVE;
    /* What refutes one move rarely refutes its siblings here, since columns fill differently. */
    options.without = BG_TECHNIQUE_KILLERS | BG_TECHNIQUE_COUNTER_MOVES;
    bg_search_result result = BG_INIT(bg_search_result);
    bg_error error;
    cli_require(bg_search(searcher, game, &options, &result, &error), &error);
    int winners_stones = (game->plies + abs(result.mate) + 1) / 2;
    return ((result.score > 0) - (result.score < 0)) * (CONNECT4_CELLS / 2 + 1 - winners_stones);
}

static char *first_word(char *line) {
    line += cli_byte_order_mark(line);
    line += strspn(line, " \t");
    line[strcspn(line, " \t")] = '\0';
    return line;
}

int main(int argc, char **argv) {
    if (cli_parse("bg-connect4", help, NULL, argc, argv) != 0)
        cli_fail(CLI_BAD_USAGE, "positions are read from standard input");
    bg_searcher_options options = BG_INIT(bg_searcher_options);
    options.table_bytes = 64 << 20;
    bg_searcher *searcher = NULL;
    bg_error error;
    cli_require(bg_searcher_create(&connect4_rules, &options, &searcher, &error), &error);

    int status = 0;
    size_t line = 1;
    for (char *text; (text = cli_read_line(stdin)); line++) {
        connect4 game;
        const char *moves = first_word(text);
        if (!set_up(&game, moves, line))
            status = CLI_BAD_INPUT;
        else if (*moves)
            printf("%s %d\n", moves, solve(searcher, &game));
        cli_flush();
    }
    bg_searcher_destroy(searcher);
    return cli_finish(status);
}
