/* Shows a gomoku position, and finds its best move or its forced win. */
#include "common/cli.h"
#include "common/files.h"

#include <bitgames/bitgames.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char help[] =
    "Usage: bg-gomoku [OPTION...] [MOVES... | FILE | -]\n"
    "Shows the position after a move string such as b2h8i9, or at the end of a record:\n"
    "a move string, PSQ, SGF or Gomocup openings, from a file or standard input.\n"
    "\n"
    "  --rule R         outer-open (the default), freestyle or standard\n"
    "  --size N         from 5 to 22; 15 by default\n"
    "  --game N         which game of a record that holds several, from 1\n"
    "  --ms N           search this long and print the best move, or bound the solver\n"
    "  --solve vcf|vct  print a win by fours, or by fours and threes (10 s without --ms)\n"
    "  --svg FILE       also draw the position as a picture\n";

enum {
    DEFAULT_SOLVER_MS = 10000
};

static void read_record(bg_gomoku *board, const char *path,
                        const bg_gomoku_record_options *options) {
    size_t size = 0;
    char *data = cli_read_file(path, BG_GOMOKU_MAX_RECORD, &size);
    if (!data)
        exit(CLI_BAD_INPUT);
    bg_error error;
    bg_status status = bg_gomoku_read_record(board, data, size, options, NULL, &error);
    free(data);
    cli_require(status, &error);
}

/* A name that is plainly no move string counts even if the file is missing. */
static bool names_file(const char *argument) {
    FILE *file = fopen(argument, "rb");
    if (file) {
        fclose(file);
        return true;
    }
    const char *dot = strrchr(argument, '.');
    return !strcmp(argument, "-") || strchr(argument, '/') ||
           (dot && dot[1] && !strpbrk(dot, "0123456789 "));
}

static void play_moves(bg_gomoku *board, int count, char **arguments) {
    for (int i = 0; i < count; i++) {
        bg_error error;
        cli_require(bg_gomoku_play_text(board, arguments[i], &error), &error);
    }
}

static void show(const bg_gomoku *board) {
    bg_gomoku_diagram_options options = BG_INIT(bg_gomoku_diagram_options);
    options.threats = true;
    options.color = cli_wants_color();
    static char diagram[16384];
    cli_require(bg_gomoku_write_diagram(board, &options, diagram, sizeof diagram, NULL), NULL);
    printf("%sstatus: %s\n", diagram, bg_result_text(bg_gomoku_result(board)));
}

static void draw(const bg_gomoku *board, const char *path) {
    bg_svg_options options = BG_INIT(bg_svg_options);
    options.move_numbers = options.threats = true;
    static char picture[256 << 10];
    cli_require(bg_gomoku_write_svg(board, &options, picture, sizeof picture, NULL), NULL);
    if (!cli_save_file(path, picture))
        exit(CLI_BAD_INPUT);
}

static void print_moves(const bg_gomoku *board, const char *label, const bg_move *moves,
                        size_t count) {
    printf("%s: ", label);
    for (size_t i = 0; i < count; i++) {
        char name[BG_GOMOKU_MOVE_CAPACITY];
        cli_require(bg_gomoku_write_move(board, moves[i], name, sizeof name), NULL);
        fputs(name, stdout);
    }
    puts(count ? "" : "none");
}

static void solve(const bg_gomoku *board, bg_gomoku_attack attack, int64_t milliseconds) {
    bg_gomoku_solver_options options = BG_INIT(bg_gomoku_solver_options);
    options.attack = attack;
    options.milliseconds = milliseconds ? (uint64_t)milliseconds : DEFAULT_SOLVER_MS;
    bg_gomoku_solution solution = BG_INIT(bg_gomoku_solution);
    const double start = bg_seconds();
    cli_require(bg_gomoku_solve(board, &options, &solution, NULL), NULL);
    if (solution.verdict == BG_GOMOKU_UNKNOWN)
        puts("win: unknown");
    else
        print_moves(board, "win", solution.line, solution.length);
    if (cli_is_terminal(stderr))
        fprintf(stderr, "%" PRIu64 " nodes in %.3f s\n", solution.nodes, bg_seconds() - start);
}

static void search(bg_gomoku *board, int64_t milliseconds) {
    bg_searcher *searcher = NULL;
    bg_error error;
    cli_require(bg_searcher_create(bg_gomoku_game(), NULL, &searcher, &error), &error);
    bg_search_options options = BG_INIT(bg_search_options);
    options.milliseconds = (uint64_t)milliseconds;
    bg_search_result result = BG_INIT(bg_search_result);
    cli_require(bg_search(searcher, board, &options, &result, &error), &error);
    print_moves(board, "best", &result.move, bg_gomoku_result(board) == BG_ONGOING);
    if (cli_is_terminal(stderr))
        fprintf(stderr, "depth %d, %s %d, %" PRIu64 " nodes\n", result.depth,
                result.mate ? "mate" : "score", result.mate ? result.mate : result.score,
                result.nodes);
    bg_searcher_destroy(searcher);
}

static bg_gomoku *create_board(const char *rule, const char *size) {
    bg_gomoku_options options = BG_INIT(bg_gomoku_options);
    bg_error error;
    if (rule)
        cli_require(bg_gomoku_parse_rule(rule, &options.rule, &error), &error);
    if (size)
        options.board_size =
            (int)cli_number("--size", size, BG_GOMOKU_MIN_SIZE, BG_GOMOKU_MAX_SIZE);
    bg_gomoku *board = NULL;
    cli_require(bg_gomoku_create(&options, &board), NULL);
    return board;
}

int main(int argc, char **argv) {
    const char *rule = NULL, *size = NULL, *attack = NULL, *picture = NULL;
    int64_t milliseconds = 0, game = 1;
    const cli_option options[] = {
        {"--rule", .text = &rule},
        {"--size", .text = &size},
        {"--game", .number = &game, .lowest = 1, .highest = INT32_MAX},
        {"--ms", .number = &milliseconds, .lowest = 1, .highest = INT32_MAX},
        {"--solve", .text = &attack},
        {"--svg", .text = &picture},
        {0}};
    int count = cli_parse("bg-gomoku", help, options, argc, argv);
    if (attack && strcmp(attack, "vcf") != 0 && strcmp(attack, "vct") != 0)
        cli_fail(CLI_BAD_USAGE, "--solve takes vcf or vct, not '%s'", attack);

    bg_gomoku *board = create_board(rule, size);
    bg_gomoku_record_options record_options = BG_INIT(bg_gomoku_record_options);
    record_options.index = (size_t)game - 1;
    record_options.keep_rule = rule != NULL;
    if (count == 1 && names_file(argv[0]))
        read_record(board, argv[0], &record_options);
    else
        play_moves(board, count, argv);
    if (picture)
        draw(board, picture);
    show(board);
    if (attack)
        solve(board, strcmp(attack, "vcf") ? BG_GOMOKU_VCT : BG_GOMOKU_VCF, milliseconds);
    else if (milliseconds)
        search(board, milliseconds);
    bg_gomoku_destroy(board);
    return cli_finish(0);
}
