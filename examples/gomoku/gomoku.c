/* Shows a gomoku position, and finds its best move or its forced win. */
#include "common/cli.h"
#include "common/files.h"
#include "gomoku/hint.h"

#include <bitgames/bitgames.h>
#include <bitgames/gomoku_opening.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char help[] =
    "Usage: bg-gomoku [OPTION...] [MOVES... | FILE | -]\n"
    "Shows the position after a move string such as b2h8i9, or at the end of a record:\n"
    "a move string, PSQ, SGF or Gomocup openings, from a file or standard input.\n"
    "\n"
    "  --rule R         outer-open (the default), freestyle, standard or renju\n"
    "  --opening O      free (the default), swap, swap2, pro or long-pro\n"
    "  --size N         from 5 to 22; 15 by default\n"
    "  --game N         which game of a record that holds several, from 1\n"
    "  --encoding NAME  the record's encoding, if it is not UTF-8 and does not say\n"
    "  --ms N           search this long for the best move, or bound the solver\n"
    "  --solve vcf|vct  print a win by fours, or by fours and threes (10 s without --ms)\n"
    "  --svg FILE       also draw the position, or the win that --solve finds\n";

enum {
    DEFAULT_SOLVER_MS = 10000
};

static void print_warning(void *path, const bg_error *warning) {
    cli_warn("%s: %s", (const char *)path, warning->message);
}

static bg_gomoku_record read_record(bg_gomoku *board, char *path,
                                    bg_gomoku_record_options options) {
    size_t size = 0;
    char *data = cli_read_file(path, BG_GOMOKU_MAX_RECORD, &size);
    if (!data)
        exit(CLI_BAD_INPUT);
    options.warn = print_warning;
    options.context = path;
    bg_gomoku_record record = BG_INIT(bg_gomoku_record);
    bg_error error;
    bg_status status = bg_gomoku_read_record(board, data, size, &options, &record, &error);
    free(data);
    cli_require(hint_at_rule(status, &error), &error);
    return record;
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
        cli_require(hint_at_rule(bg_gomoku_play_text(board, arguments[i], &error), &error), &error);
    }
}

static void print_move(const bg_gomoku *board, bg_move move) {
    char name[BG_GOMOKU_MOVE_CAPACITY];
    cli_require(bg_gomoku_write_move(board, move, name, sizeof name), NULL);
    fputs(name, stdout);
}

/* In the order of their names. */
static void print_forbidden(const bg_gomoku *board) {
    fputs("forbidden:", stdout);
    for (int column = 0; column < bg_gomoku_size(board); column++) {
        for (int row = 0; row < bg_gomoku_size(board); row++) {
            const bg_move cell = bg_gomoku_cell(column, row);
            if (!bg_gomoku_stone_at(board, cell) && bg_gomoku_foul_at(board, cell)) {
                putchar(' ');
                print_move(board, cell);
            }
        }
    }
    puts(bg_gomoku_forbidden_cells(board, NULL, 0) ? "" : " -");
}

static void show(const bg_gomoku *board, const bg_gomoku_record *record) {
    bg_gomoku_diagram_options options = BG_INIT(bg_gomoku_diagram_options);
    options.threats = true;
    options.color = cli_wants_color();
    static char diagram[16384];
    cli_require(bg_gomoku_write_diagram(board, &options, diagram, sizeof diagram, NULL), NULL);
    printf("%sstatus: %s\n", diagram, bg_result_text(bg_gomoku_result(board)));
    if (bg_gomoku_get_rule(board) == BG_GOMOKU_RENJU)
        print_forbidden(board);
    const bg_gomoku_foul foul = bg_gomoku_foul_at(board, bg_gomoku_last_move(board));
    if (foul)
        printf("foul: %s\n", bg_gomoku_foul_text(foul));
    if (*record->black)
        printf("black: %s\n", record->black);
    if (*record->white)
        printf("white: %s\n", record->white);
    if (record->result != BG_ONGOING)
        printf("result: %s\n", bg_result_text(record->result));
}

static void draw(const bg_gomoku *board, const char *title, const char *path) {
    bg_svg_options options = BG_INIT(bg_svg_options);
    options.move_numbers = options.threats = true;
    options.title = title;
    static char picture[256 << 10];
    cli_require(bg_gomoku_write_svg(board, &options, picture, sizeof picture, NULL), NULL);
    if (!cli_save_file(path, picture))
        exit(CLI_BAD_INPUT);
}

/* The position's stones are plain and those of the win are numbered from 1. As the game is then
 * over, the picture has no threat marks. */
static void draw_win(bg_gomoku *board, const bg_gomoku_solution *win, const char *path) {
    bg_gomoku_setup setup = BG_INIT(bg_gomoku_setup);
    cli_require(bg_gomoku_get_setup(board, &setup), NULL);
    cli_require(bg_gomoku_set_setup(board, &setup, NULL), NULL);
    for (size_t i = 0; i < win->length; i++)
        cli_require(bg_gomoku_play(board, win->line[i]), NULL);
    draw(board, setup.side_to_move == BG_BLACK ? "Black to play and win" : "White to play and win",
         path);
}

static void print_moves(const bg_gomoku *board, const char *label, const bg_move *moves,
                        size_t count) {
    printf("%s: ", label);
    for (size_t i = 0; i < count; i++)
        print_move(board, moves[i]);
    puts(count ? "" : "none");
}

static void solve(bg_gomoku *board, bg_gomoku_attack attack, int64_t milliseconds,
                  const char *picture) {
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
    if (picture && solution.length)
        draw_win(board, &solution, picture);
}

static void print_score(const bg_search_result *result) {
    if (result->mate)
        printf("score: %s in %d\n", result->mate > 0 ? "win" : "loss", abs(result->mate));
    else if (!result->depth)
        puts("score: unknown");
    else
        printf("score: %+d\n", result->score);
}

static void search(bg_gomoku *board, int64_t milliseconds) {
    bg_searcher *searcher = NULL;
    bg_error error;
    cli_require(bg_searcher_create(bg_gomoku_game(), NULL, &searcher, &error), &error);
    bg_search_options options = BG_INIT(bg_search_options);
    options.milliseconds = (uint64_t)milliseconds;
    bg_search_result result = BG_INIT(bg_search_result);
    cli_require(bg_search(searcher, board, &options, &result, &error), &error);
    const bool has_move = bg_gomoku_result(board) == BG_ONGOING;
    print_moves(board, "best", &result.move, has_move);
    if (has_move) {
        print_score(&result);
        print_moves(board, "line", result.pv, result.pv_length);
    }
    if (cli_is_terminal(stderr))
        fprintf(stderr, "depth %d, %" PRIu64 " nodes\n", result.depth, result.nodes);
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

static void set_opening(bg_gomoku *board, const char *name) {
    bg_gomoku_opening opening = BG_GOMOKU_FREE_OPENING;
    bg_error error;
    cli_require(bg_gomoku_parse_opening(name, &opening, &error), &error);
    cli_require(bg_gomoku_set_opening(board, opening, &error), &error);
}

int main(int argc, char **argv) {
    const char *rule = NULL, *size = NULL, *attack = NULL, *picture = NULL, *opening = NULL;
    bg_gomoku_record_options record_options = BG_INIT(bg_gomoku_record_options);
    int64_t milliseconds = 0, game = 1;
    const cli_option options[] = {
        {"--rule", .text = &rule},
        {"--opening", .text = &opening},
        {"--encoding", .text = &record_options.encoding},
        {"--size", .text = &size},
        {"--game", .number = &game, .lowest = 1, .highest = INT32_MAX},
        {"--ms", .number = &milliseconds, .lowest = 1, .highest = INT32_MAX},
        {"--solve", .text = &attack},
        {"--svg", .text = &picture},
        {0}};
    int count = cli_parse("bg-gomoku", help, options, argc, argv);
    if (attack && strcmp(attack, "vcf") != 0 && strcmp(attack, "vct") != 0)
        cli_fail(CLI_BAD_USAGE, "--solve takes vcf or vct, not '%s'", attack);
    const bool reads_file = count == 1 && names_file(argv[0]);
    if (reads_file && picture && cli_is_same_file(argv[0], picture))
        cli_fail(CLI_BAD_USAGE, "--svg %s would overwrite the record", picture);

    bg_gomoku *board = create_board(rule, size);
    record_options.index = (size_t)game - 1;
    record_options.keep_rule = rule != NULL;
    bg_gomoku_record record = BG_INIT(bg_gomoku_record);
    if (reads_file)
        record = read_record(board, argv[0], record_options);
    else
        play_moves(board, count, argv);
    if (opening)
        set_opening(board, opening);
    /* Before any search, so that a bad path shows at once. */
    if (picture)
        draw(board, NULL, picture);
    show(board, &record);
    if (attack)
        solve(board, strcmp(attack, "vcf") ? BG_GOMOKU_VCT : BG_GOMOKU_VCF, milliseconds, picture);
    else if (milliseconds)
        search(board, milliseconds);
    bg_gomoku_destroy(board);
    return cli_finish(0);
}
