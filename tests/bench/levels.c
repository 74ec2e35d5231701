/* Plays each level against the one below it. */
#include "common/cli.h"

#include <bitgames/bitgames.h>

#include <string.h>

static const char help[] =
    "Usage: levels [--games N] [--nodes N] chess|gomoku\n"
    "Prints each level's points against the level below. --nodes bounds every search.\n";

enum {
    LONGEST_GAME = 400
};

/* Returns the half points of the side that starts. */
static int play(const bg_game *game, void *state, bg_searcher *searchers[2],
                const bg_search_options options[2]) {
    for (int ply = 0; ply < LONGEST_GAME && game->outcome(state) != BG_OUTCOME_DRAW; ply++) {
        bg_search_result result = BG_INIT(bg_search_result);
        cli_require(bg_search(searchers[ply % 2], state, &options[ply % 2], &result, NULL), NULL);
        if (result.move == BG_NO_MOVE)
            return result.score == 0 ? 1 : 2 * (ply % 2);
        game->make(state, result.move);
    }
    return 1;
}

static int play_match(const bg_game *game, const void *start, int level, int64_t games,
                      int64_t nodes) {
    int half_points = 0;
    for (int round = 0; round < games; round++) {
        bg_searcher *searchers[2] = {NULL, NULL};
        bg_search_options options[2];
        for (int side = 0; side < 2; side++) {
            cli_require(bg_searcher_create(game, NULL, &searchers[side], NULL), NULL);
            options[side] = (bg_search_options){.size = sizeof *options,
                                                .nodes = (uint64_t)nodes,
                                                .level = level - (side != round % 2),
                                                .seed = (uint64_t)round};
        }
        void *state = game->clone(start);
        if (!state)
            cli_fail(CLI_BAD_INPUT, "out of memory");
        int starter = play(game, state, searchers, options);
        half_points += round % 2 ? 2 - starter : starter;
        game->destroy(state);
        bg_searcher_destroy(searchers[0]);
        bg_searcher_destroy(searchers[1]);
    }
    return half_points;
}

int main(int argc, char **argv) {
    int64_t games = 40, nodes = 100000;
    const cli_option options[] = {{"--games", .number = &games, .lowest = 1, .highest = 1000000},
                                  {"--nodes", .number = &nodes, .lowest = 1, .highest = INT64_MAX},
                                  {0}};
    if (cli_parse("levels", help, options, argc, argv) != 1)
        cli_fail(CLI_BAD_USAGE, "expected a game");
    bg_chess *position = NULL;
    bg_gomoku *board = NULL;
    bool chess = strcmp(argv[0], "chess") == 0;
    cli_require(chess ? bg_chess_create(NULL, &position) : bg_gomoku_create(NULL, &board), NULL);
    for (int level = 2; level <= BG_MAX_LEVEL; level++) {
        int half_points = chess ? play_match(bg_chess_game(), position, level, games, nodes)
                                : play_match(bg_gomoku_game(), board, level, games, nodes);
        printf("level %d\t%.1f of %d\n", level, half_points / 2.0, (int)games);
        fflush(stdout);
    }
    bg_chess_destroy(position);
    bg_gomoku_destroy(board);
    return cli_finish(0);
}
