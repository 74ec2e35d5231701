/* Measures one row of the gomoku benchmark. The last line is the figure; higher is faster. */
#include "common/cli.h"

#include <bitgames/bitgames.h>

#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

static const char help[] =
    "Usage: gomoku_bench ROW\n"
    "Prints millions a second of:\n"
    "  lookup     empty cells classed in four directions, on boards of 40 random stones\n"
    "  move       moves made and undone\n"
    "  engine     the same through the vtable, which keeps threats and the evaluation current\n"
    "  forbidden  lists of forbidden cells, over the engine's games of renju\n";

static bg_gomoku *new_board(bg_gomoku_rule rule, int size) {
    bg_gomoku_options options = BG_INIT(bg_gomoku_options);
    options.rule = rule;
    options.board_size = size;
    bg_gomoku *board = NULL;
    cli_require(bg_gomoku_create(&options, &board), NULL);
    return board;
}

/* A generator that a peer's harness can repeat in one line. */
static int random_below(uint64_t *seed, int bound) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (int)(*seed >> 33) % bound;
}

static void scatter_stones(bg_gomoku *board, size_t stones, uint64_t *seed) {
    const int size = bg_gomoku_size(board);
    while (bg_gomoku_plies(board) < stones) {
        int cell = random_below(seed, size * size);
        bg_gomoku_play(board, bg_gomoku_cell(cell % size, cell / size));
        if (bg_gomoku_result(board) != BG_ONGOING)
            bg_gomoku_undo(board);
    }
}

static size_t count_strong_threats(const bg_gomoku_threat_map *map) {
    size_t count = 0;
    for (int direction = 0; direction < 4; direction++)
        for (int cell = 0; cell < BG_GOMOKU_CELLS; cell++)
            count += map->threats[cell][direction] >= BG_GOMOKU_D4;
    return count;
}

static double lookups_a_second(void) {
    enum {
        BOARDS = 256,
        STONES = 40,
        ROUNDS = 5000
    };
    static bg_gomoku_threat_map map;
    bg_gomoku *boards[BOARDS];
    uint64_t seed = 1;
    size_t strong = 0;
    for (int i = 0; i < BOARDS; i++) {
        boards[i] = new_board(BG_GOMOKU_FREESTYLE, 15);
        scatter_stones(boards[i], STONES, &seed);
        bg_gomoku_map_threats(boards[i], BG_BLACK, &map);
        strong += count_strong_threats(&map);
    }
    printf("%zu fours and fives\n", strong);
    double start = bg_seconds();
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < BOARDS; i++)
            bg_gomoku_map_threats(boards[i], BG_BLACK, &map);
    double seconds = bg_seconds() - start;
    for (int i = 0; i < BOARDS; i++)
        bg_gomoku_destroy(boards[i]);
    return (double)ROUNDS * BOARDS * (15 * 15 - STONES) / seconds;
}

static const struct opening {
    bg_gomoku_rule rule;
    int size;
    const char *moves;
} openings[] = {
    {BG_GOMOKU_FREESTYLE, 15, "h8i9g9i7i8"},
    {BG_GOMOKU_FREESTYLE, 15, "b7e8d6e6e7f7d5d7"},
    {BG_GOMOKU_FREESTYLE, 15, "n5k6l8k8k7j7l9l6j6i5m6j8i9j9j10k10i8l11m12h9"},
    {BG_GOMOKU_FREESTYLE, 20, "c3e4f6d6e7g5f3"},
    {BG_GOMOKU_FREESTYLE, 20, "j10k11l10k10k9l8i11j12i13l12m13k12k13m12n12j9"},
    {BG_GOMOKU_STANDARD, 15, "h8g9j9i9i8"},
    {BG_GOMOKU_STANDARD, 15, "c4e5f4d4f6f5g5e7e3d2"},
};

static double moves_a_second(bool through_vtable) {
    const bg_game *game = bg_gomoku_game();
    const size_t moves_each = through_vtable ? 300000 : 3000000;
    double seconds = 0, made = 0;
    for (const struct opening *opening = openings; opening < openings + COUNT(openings);
         opening++) {
        bg_gomoku *board = new_board(opening->rule, opening->size);
        cli_require(bg_gomoku_play_text(board, opening->moves, NULL), NULL);
        bg_move moves[BG_GOMOKU_MAX_MOVES];
        const size_t plies = bg_gomoku_plies(board);
        for (size_t ply = 0; ply < plies; ply++)
            moves[ply] = bg_gomoku_move_at(board, ply);
        double start = bg_seconds();
        for (size_t done = 0; done < moves_each; done += plies) {
            if (through_vtable) {
                for (size_t ply = plies; ply--;)
                    game->undo(board, moves[ply]);
                for (size_t ply = 0; ply < plies; ply++)
                    game->make(board, moves[ply]);
            } else {
                for (size_t ply = 0; ply < plies; ply++)
                    bg_gomoku_undo_unchecked(board);
                for (size_t ply = 0; ply < plies; ply++)
                    bg_gomoku_play_unchecked(board, moves[ply]);
            }
            made += (double)plies;
        }
        seconds += bg_seconds() - start;
        bg_gomoku_destroy(board);
    }
    return made / seconds;
}

static double plain_moves_a_second(void) {
    return moves_a_second(false);
}

static double engine_moves_a_second(void) {
    return moves_a_second(true);
}

/* Each position is timed once a round, so that branch prediction cannot learn it. */
static double forbidden_lists_a_second(void) {
    enum {
        POSITIONS = 2000,
        ROUNDS = 200
    };
    static bg_gomoku *boards[POSITIONS];
    bg_gomoku *board = new_board(BG_GOMOKU_RENJU, 15);
    bg_searcher *searcher = NULL;
    cli_require(bg_searcher_create(bg_gomoku_game(), NULL, &searcher, NULL), NULL);
    bg_search_options options = BG_INIT(bg_search_options);
    options.nodes = 1000;
    uint64_t seed = 1;
    for (int i = 0; i < POSITIONS; i++) {
        if (bg_gomoku_result(board) != BG_ONGOING)
            bg_gomoku_reset(board);
        scatter_stones(board, 4, &seed);
        bg_search_result result = BG_INIT(bg_search_result);
        cli_require(bg_search(searcher, board, &options, &result, NULL), NULL);
        cli_require(bg_gomoku_play(board, result.move), NULL);
        cli_require(bg_gomoku_clone(board, &boards[i]), NULL);
    }
    bg_searcher_destroy(searcher);
    bg_gomoku_destroy(board);

    size_t forbidden = 0;
    const double start = bg_seconds();
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < POSITIONS; i++)
            forbidden += bg_gomoku_forbidden_cells(boards[i], NULL, 0);
    const double seconds = bg_seconds() - start;
    printf("%zu forbidden cells\n", forbidden / ROUNDS);
    for (int i = 0; i < POSITIONS; i++)
        bg_gomoku_destroy(boards[i]);
    return ROUNDS * POSITIONS / seconds;
}

int main(int argc, char **argv) {
    static const struct row {
        const char *name;
        double (*measure)(void);
    } rows[] = {{"lookup", lookups_a_second},
                {"move", plain_moves_a_second},
                {"engine", engine_moves_a_second},
                {"forbidden", forbidden_lists_a_second}};
    const cli_option no_options[] = {{0}};
    int count = cli_parse("gomoku_bench", help, no_options, argc, argv);
    for (size_t i = 0; count == 1 && i < COUNT(rows); i++) {
        if (!strcmp(argv[0], rows[i].name)) {
            printf("%.3f\n", rows[i].measure() / 1e6);
            return cli_finish(0);
        }
    }
    cli_fail(CLI_BAD_USAGE, "name one row; --help lists them");
}
