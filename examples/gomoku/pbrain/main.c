/* A gomoku engine for Piskvork and other Gomocup managers. */
#include "brain.h"
#include "common/cli.h"

#include <inttypes.h>
#include <string.h>

static const char help[] =
    "Usage: pbrain-bitgames [--rule outer-open] [--seed N]\n"
    "       pbrain-bitgames bench\n"
    "Plays gomoku and renju by the Gomocup protocol, with Yixin-Board's additions.\n"
    "\n"
    "  --rule outer-open  the first stone goes on the outer two rings; INFO rule sets the rest\n"
    "  --seed N           vary the first moves among the good ones, and fix swap2's proposals\n"
    "  bench              search fixed positions; the node count is the same on every machine\n";

static const struct bench_position {
    bg_gomoku_rule rule;
    int size;
    const char *moves;
} bench_positions[] = {
    {BG_GOMOKU_OUTER_OPEN, 15, "b7e8"},       {BG_GOMOKU_OUTER_OPEN, 15, "b7e8d6e6e7f7"},
    {BG_GOMOKU_OUTER_OPEN, 15, "n5k6l8k8k7"}, {BG_GOMOKU_OUTER_OPEN, 15, "f2f4g4h5"},
    {BG_GOMOKU_FREESTYLE, 20, "c3e4f6d6e7"},  {BG_GOMOKU_STANDARD, 15, "c4e5f4d4f6f5"},
};

static bg_search_result search_for_bench(const struct bench_position *position) {
    bg_gomoku_options board_options = BG_INIT(bg_gomoku_options);
    board_options.rule = position->rule;
    board_options.board_size = position->size;
    bg_search_options options = BG_INIT(bg_search_options);
    options.depth = 14;
    bg_search_result result = BG_INIT(bg_search_result);
    bg_gomoku *board = NULL;
    bg_searcher *searcher = NULL;
    cli_require(bg_gomoku_create(&board_options, &board), NULL);
    cli_require(bg_gomoku_play_text(board, position->moves, NULL), NULL);
    cli_require(bg_searcher_create(bg_gomoku_game(), NULL, &searcher, NULL), NULL);
    cli_require(bg_search(searcher, board, &options, &result, NULL), NULL);
    bg_searcher_destroy(searcher);
    bg_gomoku_destroy(board);
    return result;
}

static void bench(void) {
    uint64_t nodes = 0, milliseconds = 1;
    for (size_t i = 0; i < sizeof bench_positions / sizeof *bench_positions; i++) {
        bg_search_result result = search_for_bench(&bench_positions[i]);
        printf("%s: score %d, %" PRIu64 " nodes\n", bench_positions[i].moves, result.score,
               result.nodes);
        nodes += result.nodes;
        milliseconds += result.milliseconds;
    }
    printf("%" PRIu64 " nodes %" PRIu64 " nps\n", nodes, nodes * 1000 / milliseconds);
}

static void converse(const brain_options *options) {
    brain *engine = brain_create(options);
    if (!engine)
        cli_fail(CLI_BAD_INPUT, "out of memory");
    const char *line = cli_read_line(stdin);
    while (line && brain_obey(engine, line))
        line = cli_read_line(stdin);
    brain_destroy(engine);
}

int main(int argc, char **argv) {
    const char *rule = NULL;
    int64_t seed = 0;
    const cli_option options[] = {
        {"--rule", .text = &rule}, {"--seed", .number = &seed, .highest = INT64_MAX}, {0}};
    int count = cli_parse("pbrain-bitgames", help, options, argc, argv);
    if (rule && strcmp(rule, "outer-open") != 0)
        cli_fail(CLI_BAD_USAGE, "--rule takes only outer-open; INFO rule sets the other rules");
    if (count > 1 || (count == 1 && strcmp(argv[0], "bench") != 0))
        cli_fail(CLI_BAD_USAGE, "unexpected argument '%s'", argv[count - 1]);
    if (count)
        bench();
    else
        converse(&(brain_options){
            .replies = stdout, .outer_open = rule != NULL, .seed = (uint64_t)seed});
    return cli_finish(0);
}
