/* Measures what each search technique saves, by adding them one at a time to plain alpha-beta. */
#include "common/cli.h"

#include <bitgames/bitgames.h>

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char help[] =
    "Usage: bg-ablation [--rows N] FILE DEPTH\n"
    "Searches each position of an EPD or FEN file to DEPTH, once for each row, and prints the\n"
    "row's name, nodes and milliseconds. Each row adds one technique to those above it. Row\n"
    "alpha-beta has captures first and three plies of quiescence, and nothing else.\n"
    "The rows that cannot change a score must agree on all of them.\n"
    "\n"
    "  --rows N   stop after N rows\n";

enum {
    CAPPED_QUIESCENCE_PLIES = 3
};

typedef struct row {
    const char *name;
    uint32_t adds;
} row;

static const row rows[] = {
    {"alpha-beta", BG_TECHNIQUE_QUIESCENCE},
    {"killers", BG_TECHNIQUE_KILLERS},
    {"exchange-order", BG_TECHNIQUE_EXCHANGE_ORDER},
    {"quiet-order", BG_TECHNIQUE_QUIET_ORDER},
    {"history", BG_TECHNIQUE_HISTORY},
    {"counter-moves", BG_TECHNIQUE_COUNTER_MOVES},
    {"continuation", BG_TECHNIQUE_CONTINUATION},
    {"table", BG_TECHNIQUE_TABLE},
    {"deepening", BG_TECHNIQUE_DEEPENING},
    {"pvs", BG_TECHNIQUE_PVS},
    {"aspiration", BG_TECHNIQUE_ASPIRATION},
    {"mate-distance", BG_TECHNIQUE_MATE_DISTANCE},
    {"null-move", BG_TECHNIQUE_NULL_MOVE},
    {"reductions", BG_TECHNIQUE_REDUCTIONS},
    {"late-moves", BG_TECHNIQUE_LATE_MOVES},
    {"futility", BG_TECHNIQUE_FUTILITY},
    {"razoring", BG_TECHNIQUE_RAZORING},
    {"exchange-pruning", BG_TECHNIQUE_EXCHANGE_PRUNING},
    {"probcut", BG_TECHNIQUE_PROBCUT},
    {"forced", BG_TECHNIQUE_FORCED},
    {"singular", BG_TECHNIQUE_SINGULAR},
    {"correction", BG_TECHNIQUE_CORRECTION},
    {"danger", BG_TECHNIQUE_DANGER},
    {"full", 0}, /* lifts the cap on quiescence */
};

typedef struct subject {
    bg_chess *position;
    size_t line;
    int minimax_score;
} subject;

static size_t read_subjects(const char *path, subject **subjects) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file)
        cli_fail(CLI_BAD_INPUT, "cannot open %s: %s", path, strerror(errno));
    size_t count = 0, line = 1;
    for (const char *text; (text = cli_read_line(file)); line++) {
        if (strchr("#", text[strspn(text, " \t")])) /* a comment, or the end of a blank line */
            continue;
        subject *grown = realloc(*subjects, (count + 1) * sizeof *grown);
        if (!grown)
            cli_fail(CLI_BAD_INPUT, "out of memory");
        *subjects = grown;
        subject *s = &grown[count++];
        s->line = line;
        bg_error error;
        cli_require(bg_chess_create(NULL, &s->position), NULL);
        if (bg_chess_set_fen(s->position, text, &error) != BG_OK)
            cli_fail(CLI_BAD_INPUT, "%s:%zu: %s", path, line, error.message);
    }
    if (ferror(file) || count == 0)
        cli_fail(CLI_BAD_INPUT, "%s: %s", path, ferror(file) ? strerror(errno) : "no positions");
    fclose(file);
    return count;
}

static void run_row(bg_searcher *searcher, const row *r, const bg_search_options *options,
                    subject *subjects, size_t count) {
    uint64_t nodes = 0;
    double seconds = 0;
    for (subject *s = subjects; s < subjects + count; s++) {
        bg_search_result result = BG_INIT(bg_search_result);
        bg_error error;
        cli_require(bg_searcher_reset(searcher), NULL);
        double start = bg_seconds();
        cli_require(bg_search(searcher, s->position, options, &result, &error), &error);
        seconds += bg_seconds() - start;
        nodes += result.nodes;
        if (r == rows)
            s->minimax_score = result.score;
        if (options->mode == BG_SEARCH_EXACT && result.score != s->minimax_score)
            cli_fail(CLI_BAD_INPUT, "line %zu scores %d in row %s, but %d in row %s", s->line,
                     result.score, r->name, s->minimax_score, rows[0].name);
    }
    printf("%s\t%" PRIu64 "\t%.0f\n", r->name, nodes, 1000 * seconds);
    cli_flush();
}

int main(int argc, char **argv) {
    const int64_t all_rows = sizeof rows / sizeof *rows;
    int64_t row_count = all_rows;
    const cli_option flags[] = {{"--rows", .number = &row_count, .lowest = 1, .highest = all_rows},
                                {0}};
    if (cli_parse("bg-ablation", help, flags, argc, argv) != 2)
        cli_fail(CLI_BAD_USAGE, "expected a file and a depth");
    bg_search_options options = BG_INIT(bg_search_options);
    options.depth = (int)cli_number("the depth", argv[1], 1, BG_MAX_PLY);
    subject *subjects = NULL;
    size_t count = read_subjects(argv[0], &subjects);

    bg_searcher *searcher = NULL;
    bg_error error;
    cli_require(bg_searcher_create(bg_chess_game(), NULL, &searcher, &error), &error);
    uint32_t techniques = 0;
    for (const row *r = rows; r < rows + row_count; r++) {
        techniques |= r->adds;
        options.without = ~techniques;
        options.mode = techniques < BG_TECHNIQUE_NULL_MOVE ? BG_SEARCH_EXACT : BG_SEARCH_SELECTIVE;
        options.quiescence_plies = r->adds ? CAPPED_QUIESCENCE_PLIES : 0;
        run_row(searcher, r, &options, subjects, count);
    }
    bg_searcher_destroy(searcher);
    while (count > 0)
        bg_chess_destroy(subjects[--count].position);
    free(subjects);
    return cli_finish(0);
}
