/* Plays Monte Carlo search against the plain UCT, or against itself. */
#include "common/cli.h"
#include "ruler.h"

#include <bitgames/search.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char help[] =
    "Usage: monte-carlo [--games N] [--ms N | --playouts N] [--seed N] [--speed] GAME FIRST "
    "SECOND\n"
    "Plays pairs of games from random openings, and prints FIRST's score, the log-likelihood\n"
    "ratio of 20 Elo to 0, and each side's playouts a second. --speed searches only the start.\n"
    "GAME is breakthrough, connect4, plain-connect4, hex or reversi. A player is one of\n"
    "  uct[:EXPLORATION]       the ruler, with its constant in percent\n"
    "  rules[:PARAMETERS]      Monte Carlo search with the four required callbacks\n"
    "  threads[:PARAMETERS]    the same on two threads\n"
    "  full[:PARAMETERS]       Monte Carlo search with all that the game has\n"
    "  blind[:PARAMETERS]      selective search with the four, and an evaluation of 0\n"
    "  selective[:PARAMETERS]  selective search with all that the game has\n";

enum {
    OPENING_PLIES = 2,
    MOST_MOVES = 256
};

static const ruler *const rulers[] = {&breakthrough_ruler, &connect4_ruler, &plain_connect4_ruler,
                                      &hex_ruler,          &reversi_ruler,  NULL};
static const ruler *chosen;
static int64_t ms = 20, playouts; /* a move; the second replaces the first */

typedef struct player {
    bg_searcher *searcher; /* NULL for the ruler */
    bg_search_mode mode;
    int64_t exploration;
    uint64_t playouts;
    double seconds;
} player;

static void *clone(const void *state) {
    return memcpy(cli_allocate(1, chosen->state_bytes), state, chosen->state_bytes);
}

static int no_opinion(const void *state) {
    (void)state;
    return 0;
}

static bg_game rules_only(const bg_game *game) {
    return (bg_game){.size = sizeof *game,
                     .moves = game->moves,
                     .make = game->make,
                     .undo = game->undo,
                     .outcome = game->outcome,
                     .max_moves = game->max_moves,
                     .clone = clone,
                     .destroy = free};
}

static const struct kind {
    const char *name;
    bg_search_mode mode;
    bool has_all;
    size_t threads;
} kinds[] = {
    {"rules", BG_SEARCH_MONTE_CARLO, false, 1},  {"threads", BG_SEARCH_MONTE_CARLO, false, 2},
    {"full", BG_SEARCH_MONTE_CARLO, true, 1},    {"blind", BG_SEARCH_SELECTIVE, false, 1},
    {"selective", BG_SEARCH_SELECTIVE, true, 1}, {0}};

static player read_player(char *text) {
    const char *name = strsep(&text, ":");
    if (strcmp(name, "uct") == 0)
        return (player){.exploration = text ? cli_number("the exploration", text, 0, 1000)
                                            : chosen->exploration};
    const struct kind *kind = kinds;
    while (kind->name && strcmp(kind->name, name) != 0)
        kind++;
    if (!kind->name)
        cli_fail(CLI_BAD_USAGE, "there is no player '%s'", name);
    player p = {.mode = kind->mode};
    bg_game game = kind->has_all ? *chosen->game : rules_only(chosen->game);
    if (p.mode == BG_SEARCH_SELECTIVE && !game.evaluate)
        game.evaluate = no_opinion;
    const bg_searcher_options options = {sizeof options, .threads = kind->threads};
    bg_error error;
    cli_require(bg_searcher_create(&game, &options, &p.searcher, &error), &error);
    cli_require(bg_searcher_set_parameters(p.searcher, text ? text : "", &error), &error);
    return p;
}

static uint64_t next_random(uint64_t *seed) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (*seed ^ *seed >> 29) * 0xBF58476D1CE4E5B9U >> 32;
}

static bg_move choose_move(player *p, void *state, uint64_t seed) {
    const double began = bg_seconds();
    bg_search_result result = BG_INIT(bg_search_result);
    if (p->searcher) {
        bg_search_options options = {sizeof options, p->mode, .nodes = (uint64_t)playouts,
                                     .milliseconds = playouts ? 0 : (uint64_t)ms, .seed = seed};
        bg_error error;
        cli_require(bg_search(p->searcher, state, &options, &result, &error), &error);
    } else {
        ruler_options options = {(double)ms / 1000, (uint64_t)playouts, (float)p->exploration / 100,
                                 seed};
        result.move = chosen->think(state, options, &result.nodes);
    }
    p->playouts += result.nodes;
    p->seconds += bg_seconds() - began;
    return result.move;
}

/* Returns the half points of the first player. */
static int play(player players[2], size_t side, void *state, uint64_t seed) {
    const bg_game *game = chosen->game;
    bg_move moves[MOST_MOVES];
    chosen->start(state);
    for (int ply = 0; ply < OPENING_PLIES; ply++) {
        const size_t count = game->moves(state, moves);
        game->make(state, moves[next_random(&seed) % count]);
    }
    for (int i = 0; i < 2; i++)
        if (players[i].searcher)
            cli_require(bg_searcher_reset(players[i].searcher), NULL);
    for (; game->outcome(state) == BG_OUTCOME_ONGOING; side = !side)
        game->make(state, choose_move(&players[side], state, next_random(&seed)));
    if (game->outcome(state) == BG_OUTCOME_DRAW)
        return 1;
    return (game->outcome(state) == BG_OUTCOME_WIN) == (side == 0) ? 2 : 0;
}

/* `results` counts games by their half points. A ratio of 2.94 passes an SPRT at 5%. */
static void print_score(const int results[3]) {
    const double games = results[0] + results[1] + results[2],
                 gain = 1 / (1 + pow(10, -20 / 400.0)) - 0.5;
    const double score = (results[2] + results[1] / 2.0) / games;
    const double variance = (results[2] + results[1] / 4.0) / games - score * score;
    printf("score %.3f (+%d =%d -%d) llr %.2f, ", score, results[2], results[1], results[0],
           games * gain * (score - 0.5 - gain / 2) / variance);
}

int main(int argc, char **argv) {
    int64_t games = 200, seed = 0;
    bool speed = false;
    const cli_option options[] = {
        {"--games", .number = &games, .lowest = 1, .highest = 1000000},
        {"--ms", .number = &ms, .lowest = 1, .highest = 1000000},
        {"--playouts", .number = &playouts, .lowest = 1, .highest = INT32_MAX},
        {"--seed", .number = &seed, .lowest = 0, .highest = INT32_MAX},
        {"--speed", .flag = &speed},
        {0}};
    if (cli_parse("monte-carlo", help, options, argc, argv) != 3)
        cli_fail(CLI_BAD_USAGE, "expected a game and two players");
    for (size_t i = 0; (chosen = rulers[i]) && strcmp(chosen->name, argv[0]) != 0;)
        i++;
    if (!chosen)
        cli_fail(CLI_BAD_USAGE, "there is no game '%s'", argv[0]);

    player players[2] = {read_player(argv[1]), read_player(argv[2])};
    void *state = cli_allocate(1, chosen->state_bytes);
    chosen->start(state);
    int results[3] = {0};
    for (size_t round = 0; round < (size_t)games; round++) {
        const uint64_t opening = ((uint64_t)seed << 32) + round / 2;
        if (speed)
            choose_move(&players[round % 2], state, opening);
        else
            results[play(players, round % 2, state, opening)]++;
    }
    if (!speed)
        print_score(results);
    const double first = (double)players[0].playouts / players[0].seconds;
    const double second = (double)players[1].playouts / players[1].seconds;
    printf("playouts a second %.0f and %.0f, ratio %.2f\n", first, second, first / second);
    free(state);
    bg_searcher_destroy(players[0].searcher);
    bg_searcher_destroy(players[1].searcher);
    return cli_finish(0);
}
