/* Fixed work for each of the library's hot calls, whose instructions instructions.sh counts. */
#include "common/cli.h"
#include "games/breakthrough.h"
#include "games/connect4.h"

#include <bitgames/bitgames.h>

#include <inttypes.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

enum {
    GAMES = 100,
    PLIES = 80,
    BOARDS = 50,
    STONES = 40
};

static bg_chess *position;
static char pgn[GAMES * 1024];
static bg_gomoku *boards[BOARDS];
static bg_searcher *searcher;

static size_t random_below(size_t bound) {
    static uint64_t seed = 1;
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(seed >> 33) % bound;
}

static void set_up_kiwipete(void) {
    cli_require(bg_chess_create(NULL, &position), NULL);
    cli_require(bg_chess_set_fen(position,
                                 "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
                                 NULL),
                NULL);
}

static uint64_t count_lines(bool plain) {
    const bg_chess_perft_options options = {.size = sizeof options, .plain = plain};
    uint64_t leaves = 0;
    cli_require(bg_chess_perft(position, 4, &options, &leaves, NULL), NULL);
    return leaves;
}

static uint64_t perft(void) {
    return count_lines(false);
}

static uint64_t plain_perft(void) {
    return count_lines(true);
}

static uint64_t visit(int depth) {
    bg_move moves[BG_CHESS_MAX_MOVES];
    uint64_t positions = 1;
    for (size_t left = bg_chess_moves(position, moves, COUNT(moves)); depth > 0 && left-- > 0;) {
        bg_chess_play_unchecked(position, moves[left]);
        positions += visit(depth - 1);
        bg_chess_undo_unchecked(position);
    }
    return positions;
}

static uint64_t list_and_play(void) {
    return visit(3);
}

static void write_games(void) {
    bg_pgn *game = NULL;
    cli_require(bg_chess_create(NULL, &position), NULL);
    cli_require(bg_pgn_create(NULL, &game), NULL);
    for (size_t i = 0, used = 0, length = 0; i < GAMES; i++, used += length) {
        bg_move moves[BG_CHESS_MAX_MOVES];
        bg_chess_reset(position);
        for (size_t count; bg_chess_plies(position) < PLIES &&
                           (count = bg_chess_moves(position, moves, COUNT(moves)));)
            bg_chess_play(position, moves[random_below(count)]);
        cli_require(bg_pgn_set_history(game, position), NULL);
        cli_require(bg_pgn_write(game, pgn + used, sizeof pgn - used, &length), NULL);
    }
    bg_pgn_destroy(game);
}

static uint64_t read_pgn(void) {
    bg_pgn_reader *reader = NULL;
    const bg_pgn *game = NULL;
    uint64_t moves = 0;
    cli_require(bg_pgn_open_memory(pgn, strlen(pgn), NULL, &reader, NULL), NULL);
    while (bg_pgn_read(reader, &game, NULL) == BG_OK)
        moves += bg_chess_plies(bg_pgn_reader_position(reader));
    bg_pgn_reader_destroy(reader);
    return moves;
}

static bg_move random_cell(void) {
    const int cell = (int)random_below(225);
    return bg_gomoku_cell(cell % 15, cell / 15);
}

static void scatter_stones(void) {
    const bg_gomoku_options options = {
        .size = sizeof options, .rule = BG_GOMOKU_FREESTYLE, .board_size = 15};
    for (size_t i = 0; i < BOARDS; i++) {
        cli_require(bg_gomoku_create(&options, &boards[i]), NULL);
        while (bg_gomoku_plies(boards[i]) < STONES)
            if (bg_gomoku_play(boards[i], random_cell()) == BG_OK &&
                bg_gomoku_result(boards[i]) != BG_ONGOING)
                bg_gomoku_undo(boards[i]);
    }
}

static uint64_t play_stones(void) {
    uint64_t moves = 0;
    for (size_t i = 0; i < BOARDS; i++)
        for (int cell = 0; cell < 225; cell++)
            if (bg_gomoku_play(boards[i], bg_gomoku_cell(cell % 15, cell / 15)) == BG_OK)
                moves += bg_gomoku_undo(boards[i]) == BG_OK;
    return moves;
}

static uint64_t map_threats(void) {
    static bg_gomoku_threat_map map;
    for (size_t i = 0; i < BOARDS; i++)
        cli_require(bg_gomoku_map_threats(boards[i], BG_BLACK, &map), NULL);
    return BOARDS;
}

static void seat_connect4(void) {
    cli_require(bg_searcher_create(&connect4_rules, NULL, &searcher, NULL), NULL);
}

static void seat_breakthrough(void) {
    cli_require(bg_searcher_create(&breakthrough_rules, NULL, &searcher, NULL), NULL);
}

static uint64_t search(void *state, bg_search_mode mode) {
    const bg_search_options options = {.size = sizeof options, .mode = mode, .nodes = 50000};
    bg_search_result result = BG_INIT(bg_search_result);
    cli_require(bg_search(searcher, state, &options, &result, NULL), NULL);
    return result.nodes;
}

static uint64_t solve(void) {
    connect4 game;
    connect4_start(&game);
    return search(&game, BG_SEARCH_SOLVE);
}

static uint64_t negamax(void) {
    breakthrough game = breakthrough_start;
    return search(&game, BG_SEARCH_SELECTIVE);
}

static uint64_t monte_carlo(void) {
    breakthrough game = breakthrough_start;
    return search(&game, BG_SEARCH_MONTE_CARLO);
}

typedef struct work {
    const char *name;
    void (*prepare)(void);
    uint64_t (*run)(void); /* returns how many leaves, positions, moves, maps or nodes it did */
} work;

static const work works[] = {
    {"perft", set_up_kiwipete, perft},
    {"plain-perft", set_up_kiwipete, plain_perft},
    {"chess-moves", set_up_kiwipete, list_and_play},
    {"pgn", write_games, read_pgn},
    {"gomoku-moves", scatter_stones, play_stones},
    {"threat-map", scatter_stones, map_threats},
    {"solve", seat_connect4, solve},
    {"negamax", seat_breakthrough, negamax},
    {"monte-carlo", seat_breakthrough, monte_carlo},
};

static uint64_t measured(const work *w) {
    return w->run();
}

int main(int argc, char **argv) {
    /* Callgrind counts only inside this function, so it must not be inlined. */
    uint64_t (*volatile measure)(const work *w) = measured;
    if (cli_parse("hot-calls", "Usage: hot-calls WORK\n", NULL, argc, argv) != 1)
        cli_fail(CLI_BAD_USAGE, "name one piece of work");
    for (const work *w = works; w < works + COUNT(works); w++) {
        if (strcmp(w->name, argv[0]) == 0) {
            w->prepare();
            printf("%" PRIu64 " %s\n", measure(w), bg_cpu_path());
            return cli_finish(0);
        }
    }
    cli_fail(CLI_BAD_USAGE, "there is no work '%s'", argv[0]);
}
