#include "common/cli.h"
#include "tuning/tuner.h"

#include <stdlib.h>
#include <string.h>

static const char help[] =
    "Usage: tune-GAME play [--games N] [--nodes N] [--seed N] >> GAMES\n"
    "       tune-GAME fit [--epochs N] < GAMES > WEIGHTS.c\n"
    "Plays the engine against itself, or fits its evaluation to such games.\n";

void *allocate(size_t count, size_t size) {
    void *block = calloc(count, size);
    if (!block)
        cli_fail(CLI_BAD_INPUT, "out of memory");
    return block;
}

int main(int argc, char **argv) {
    int64_t games = 1000, nodes = 4000, seed = 1, epochs = 40;
    const cli_option options[] = {{"--games", .number = &games, .lowest = 1, .highest = INT32_MAX},
                                  {"--nodes", .number = &nodes, .lowest = 1, .highest = INT32_MAX},
                                  {"--seed", .number = &seed, .highest = INT64_MAX},
                                  {"--epochs", .number = &epochs, .highest = INT32_MAX},
                                  {0}};
    const char *command = cli_parse("tune", help, options, argc, argv) == 1 ? argv[0] : "";
    if (strcmp(command, "play") == 0) {
        play_games(stdout, (size_t)games, (uint64_t)nodes, (uint64_t)seed);
    } else if (strcmp(command, "fit") == 0) {
        double *weights = allocate(tuned_game.weight_count, sizeof *weights);
        tuned_game.current_weights(weights);
        fit_weights(stdin, (int)epochs, weights);
        tuned_game.write_weights(stdout, weights);
        free(weights);
    } else {
        cli_fail(CLI_BAD_USAGE, "expected play or fit");
    }
    return cli_finish(0);
}
