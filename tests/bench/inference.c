/* Measures a move, its update of the accumulators and the evaluation, as a search does them. */
#include "common/cli.h"
#include "network/sample.h"
#include "search/evaluator.h"

static const char help[] =
    "Usage: inference [--hidden N]\n"
    "Plays, evaluates and takes back every move of random chess games, under a network with N\n"
    "(default 256) units a side. Prints millions of moves a second.\n";

enum {
    GAMES = 2000,
    PLIES = 80
};

static bg_network *random_network(const bg_game *game, size_t hidden) {
    static uint8_t file[2 << 20];
    const sample_shape shape = {
        game->feature_set, game->feature_count, hidden, 200, false, 30, 0, 0};
    bg_network *network = NULL;
    bg_error error;
    cli_require(
        bg_network_load_memory(file, write_sample_network(file, shape), NULL, &network, &error),
        &error);
    return network;
}

static void play(evaluator *e, const bg_game *game, bg_chess *position, bg_move move, int ply) {
    game->make(position, move);
    reach_ply(e, move, ply);
    bg_evaluate_line(e, game, position, ply, ply % 2);
}

static size_t play_game(evaluator *e, const bg_game *game, bg_chess *position, uint64_t *random) {
    cli_require(bg_chess_reset(position), NULL);
    cli_require(bg_chess_reserve(position, PLIES), NULL);
    bg_evaluate_afresh(e, game, position, 0);
    bg_move moves[BG_CHESS_MAX_MOVES];
    size_t played = 0, count;
    for (int ply = 1; ply <= PLIES && (count = game->moves(position, moves)) > 0; ply++) {
        for (size_t i = 0; i < count; i++) {
            play(e, game, position, moves[i], ply);
            game->undo(position, moves[i]);
        }
        play(e, game, position, moves[test_random_below(random, count)], ply);
        played += count + 1;
    }
    return played;
}

int main(int argc, char **argv) {
    int64_t hidden = 256;
    const cli_option flags[] = {{"--hidden", .number = &hidden, .lowest = 32, .highest = 1024},
                                {0}};
    if (cli_parse("inference", help, flags, argc, argv) != 0)
        cli_fail(CLI_BAD_USAGE, "expected no arguments");
    const bg_game *game = bg_chess_game();
    const bg_allocator usual = {0};
    bg_network *network = random_network(game, (size_t)hidden);
    bg_chess *position = NULL;
    static evaluator e;
    cli_require(bg_chess_create(NULL, &position), NULL);
    cli_require(bg_equip_evaluator(&e, network, &usual) ? BG_OK : BG_ERROR_MEMORY, NULL);

    uint64_t random = 0;
    size_t played = 0;
    const double began = bg_seconds();
    for (int i = 0; i < GAMES; i++)
        played += play_game(&e, game, position, &random);
    printf("%.2f\n", (double)played / (bg_seconds() - began) / 1e6);

    bg_release_evaluator(&e, &usual);
    bg_chess_destroy(position);
    bg_network_destroy(network);
    return cli_finish(0);
}
