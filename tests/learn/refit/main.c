/* Refits a built-in game's hand-written weights. */
#include "common/cli.h"
#include "learn/games.h"
#include "learn/refit/refit.h"

#include <stdlib.h>
#include <string.h>

static const char help[] =
    "Usage: refit chess|gomoku GAMES... [--epochs N] > weights.c\n"
    "Fits the weights to files from 'bg-train --play', and writes lib/GAME/engine/weights.c.\n";

int main(int argc, char **argv) {
    int64_t epochs = 0;
    const cli_option flags[] = {{"--epochs", .number = &epochs, .lowest = 1, .highest = INT32_MAX},
                                {0}};
    const int files = cli_parse("refit", help, flags, argc, argv) - 1;
    if (files < 1 || (strcmp(argv[0], "chess") != 0 && strcmp(argv[0], "gomoku") != 0))
        cli_fail(CLI_BAD_USAGE, "expected chess or gomoku, and files of games");
    const handwork *work = strcmp(argv[0], "chess") == 0 ? &chess_handwork : &gomoku_handwork;
    const bg_arena arena = open_arena(argv[0], 1, 0);
    const bg_training_options options = {.size = sizeof options, .epochs = (size_t)epochs};
    bg_weights weights = {.size = sizeof weights,
                          .values = cli_allocate(work->count, sizeof(double)),
                          .count = work->count};
    work->read(weights.values);
    for (int part = 0; part < (work->order ? 2 : 1); part++) {
        weights.orders_moves = part == 1;
        weights.terms = weights.orders_moves ? work->order : work->evaluation;
        bg_error error;
        cli_require(bg_fit_weights(&arena, (const char *const *)argv + 1, (size_t)files, &options,
                                   &weights, &error),
                    &error);
    }
    work->write(stdout, weights.values);
    free(weights.values);
    return cli_finish(0);
}
