/* The smallest complete game: five callbacks, and the searcher plays it perfectly. */
#include "common/cli.h"

#include <bitgames/search.h>

static const char help[] =
    "Usage: bg-tictactoe [CELL...]\n"
    "Plays the given cells, X first, and lets the searcher finish the game for both sides.\n"
    "Cells are numbered 1 to 9 in reading order.\n";

/* Bit n of a mask is cell n + 1. A move is a bit's number. */
typedef struct tictactoe {
    unsigned marks[2]; /* X's, then O's */
    unsigned turn;
} tictactoe;

static size_t list_moves(const void *state, bg_move *moves) {
    const tictactoe *game = state;
    size_t count = 0;
    for (bg_move cell = 0; cell < 9; cell++)
        if (!((game->marks[0] | game->marks[1]) >> cell & 1))
            moves[count++] = cell;
    return count;
}

static void make(void *state, bg_move cell) {
    tictactoe *game = state;
    game->marks[game->turn] ^= 1U << cell;
    game->turn = !game->turn;
}

static void undo(void *state, bg_move cell) {
    tictactoe *game = state;
    game->turn = !game->turn;
    game->marks[game->turn] ^= 1U << cell;
}

static bg_outcome outcome(const void *state) {
    static const unsigned lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
    const tictactoe *game = state;
    for (int i = 0; i < 8; i++)
        if ((game->marks[!game->turn] & lines[i]) == lines[i])
            return BG_OUTCOME_LOSS; /* the opponent has just completed a line */
    return (game->marks[0] | game->marks[1]) == 0777 ? BG_OUTCOME_DRAW : BG_OUTCOME_ONGOING;
}

static int evaluate(const void *state) {
    (void)state;
    return 0; /* the search reaches the end of the game, so it needs no guess */
}

static const bg_game rules = {.size = sizeof rules,
                              .moves = list_moves,
                              .make = make,
                              .undo = undo,
                              .outcome = outcome,
                              .evaluate = evaluate};

static void play_cells(tictactoe *game, const char *cells) {
    for (; *cells; cells++) {
        bg_move cell = (bg_move)(*cells - '1');
        if (*cells == ' ' || *cells == ',')
            continue;
        if (cell >= 9)
            cli_fail(CLI_BAD_INPUT, "'%s' is not a cell from 1 to 9", cells);
        if (outcome(game) != BG_OUTCOME_ONGOING)
            cli_fail(CLI_BAD_INPUT, "the game is over before cell %c", *cells);
        if ((game->marks[0] | game->marks[1]) >> cell & 1)
            cli_fail(CLI_BAD_INPUT, "cell %c is taken", *cells);
        make(game, cell);
    }
}

static void print_game(const tictactoe *game) {
    for (int cell = 0; cell < 9; cell++)
        printf("%c%c", ".XO"[(game->marks[0] >> cell & 1) + 2 * (game->marks[1] >> cell & 1)],
               cell % 3 == 2 ? '\n' : ' ');
    printf("result: %s\n", outcome(game) == BG_OUTCOME_DRAW ? "draw"
                           : game->turn                     ? "X wins"
                                                            : "O wins");
}

int main(int argc, char **argv) {
    tictactoe game = {0};
    int operands = cli_parse("bg-tictactoe", help, NULL, argc, argv);
    for (int i = 0; i < operands; i++)
        play_cells(&game, argv[i]);

    bg_searcher *searcher = NULL;
    bg_error error;
    cli_require(bg_searcher_create(&rules, NULL, &searcher, &error), &error);
    bg_search_options options = BG_INIT(bg_search_options);
    options.mode = BG_SEARCH_SOLVE;
    while (outcome(&game) == BG_OUTCOME_ONGOING) {
        bg_search_result result = BG_INIT(bg_search_result);
        cli_require(bg_search(searcher, &game, &options, &result, &error), &error);
        printf("%c plays %u\n", "XO"[game.turn], (unsigned)result.move + 1);
        make(&game, result.move);
    }
    bg_searcher_destroy(searcher);
    print_game(&game);
    return cli_finish(0);
}
