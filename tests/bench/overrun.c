/* Measures how far searches of a very wide game overrun their time, and what a second thread costs
 * the shortest ones. */
#include "common/cli.h"
#include "games/breakthrough.h"

#include <bitgames/search.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char help[] =
    "Usage: overrun wide|threads\n"
    "  wide     the longest overrun of 10 ms in each mode, for 20,000 and 65,536 moves\n"
    "  threads  the time of a shallow search of Breakthrough on one thread and on two\n";

enum {
    LIMIT_MS = 10,
    TRIALS = 4,
    REPEATS = 3,
    SHALLOW_SEARCHES = 2000,
    ROUNDS = 7
};

/* The sides name numbers for ever. */
typedef struct naming {
    uint64_t key;
} naming;

static const uint64_t spread = 0x9E3779B97F4A7C15U, gather = 0xF1DE83E19937733DU; /* inverses */
static bg_move width;

static size_t list_all(const void *state, bg_move *moves) {
    (void)state;
    for (bg_move move = 0, count = width; move < count; move++)
        moves[move] = move;
    return width;
}

static size_t list_noisy(const void *state, bg_move *moves) {
    return ((const naming *)state)->key >> 58 ? 0 : list_all(state, moves) / 2;
}

static void make(void *state, bg_move move) {
    naming *n = state;
    n->key = (n->key + move + 1) * spread;
}

static void undo(void *state, bg_move move) {
    naming *n = state;
    n->key = n->key * gather - move - 1;
}

static bg_outcome outcome(const void *state) {
    (void)state;
    return BG_OUTCOME_ONGOING;
}

static uint64_t hash(const void *state) {
    return ((const naming *)state)->key;
}

static int evaluate(const void *state) {
    return (int)(hash(state) >> 54) - 512;
}

static void order(const void *state, const bg_move *moves, size_t count, int32_t *scores) {
    for (size_t i = 0; i < count; i++)
        scores[i] = (int32_t)((moves[i] * 0x9E3779B1U + (uint32_t)hash(state)) >> 16);
}

static void *clone(const void *state) {
    return memcpy(cli_allocate(1, sizeof(naming)), state, sizeof(naming));
}

static bg_searcher *searcher_for(const bg_game *game, size_t threads) {
    const bg_searcher_options options = {sizeof options, .threads = threads};
    bg_searcher *searcher = NULL;
    bg_error error;
    cli_require(bg_searcher_create(game, &options, &searcher, &error), &error);
    return searcher;
}

static double time_search(bg_searcher *searcher, void *state, const bg_search_options *options) {
    bg_search_result result = BG_INIT(bg_search_result);
    const double began = bg_seconds();
    cli_require(bg_search(searcher, state, options, &result, NULL), NULL);
    return bg_seconds() - began;
}

/* Of a new searcher and a used one. Each search counts with the quickest of its repeats, which
 * leaves out the time that the system gave to other programs. */
static double longest_search(const bg_game *game, const bg_search_options *options,
                             size_t threads) {
    double quickest[TRIALS], longest = 0;
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        bg_searcher *searcher = searcher_for(game, threads);
        for (uint64_t trial = 0; trial < TRIALS; trial++) {
            const double seconds = time_search(searcher, &(naming){trial / 2}, options);
            quickest[trial] = repeat ? fmin(quickest[trial], seconds) : seconds;
        }
        bg_searcher_destroy(searcher);
    }
    for (size_t trial = 0; trial < TRIALS; trial++)
        longest = fmax(longest, quickest[trial]);
    return longest;
}

/* In milliseconds, with one line and with the most. */
static double longest_overrun(const bg_game *game, bg_search_mode mode, size_t threads) {
    bg_search_options options = {sizeof options, mode, .milliseconds = LIMIT_MS};
    const double plain = longest_search(game, &options, threads);
    options.lines = BG_MAX_LINES;
    options.variety = 50;
    return 1000 * fmax(plain, longest_search(game, &options, threads)) - LIMIT_MS;
}

static void measure_wide_games(void) {
    static const bg_move widths[] = {20000, 65536};
    puts("moves  callbacks  threads  selective  exact  solve  monte-carlo");
    for (size_t row = 0; row < 8; row++) {
        const bool has_all = row / 2 % 2;
        const size_t threads = 1 + row % 2;
        width = widths[row / 4];
        const bg_game game = {sizeof game,
                              list_all,
                              make,
                              undo,
                              outcome,
                              evaluate,
                              width,
                              .hash = has_all ? hash : NULL,
                              .clone = clone,
                              .destroy = free,
                              .noisy_moves = has_all ? list_noisy : NULL,
                              .order = has_all ? order : NULL};
        printf("%5u  %-9s  %7zu", (unsigned)width, has_all ? "all" : "five", threads);
        for (bg_search_mode mode = BG_SEARCH_SELECTIVE; mode <= BG_SEARCH_MONTE_CARLO; mode++)
            printf("  %7.2f", longest_overrun(&game, mode, threads));
        puts("");
    }
}

/* The quickest of alternating rounds. */
static void measure_threads(void) {
    bg_searcher *searchers[2] = {searcher_for(&breakthrough_rules, 1),
                                 searcher_for(&breakthrough_rules, 2)};
    breakthrough start = breakthrough_start;
    for (int depth = 1; depth <= 3; depth++) {
        const bg_search_options options = {sizeof options, .depth = depth};
        double quickest[2] = {1, 1};
        for (int round = 0; round < 2 * ROUNDS; round++) {
            double mean = 0;
            for (int i = 0; i < SHALLOW_SEARCHES; i++)
                mean += time_search(searchers[round % 2], &start, &options) / SHALLOW_SEARCHES;
            quickest[round % 2] = fmin(mean, quickest[round % 2]);
        }
        printf("depth %d: %.2f and %.2f microseconds\n", depth, 1e6 * quickest[0],
               1e6 * quickest[1]);
    }
    bg_searcher_destroy(searchers[0]);
    bg_searcher_destroy(searchers[1]);
}

int main(int argc, char **argv) {
    const bool has_word = cli_parse("overrun", help, NULL, argc, argv) == 1;
    if (has_word && strcmp(argv[0], "wide") == 0)
        measure_wide_games();
    else if (has_word && strcmp(argv[0], "threads") == 0)
        measure_threads();
    else
        cli_fail(CLI_BAD_USAGE, "expected 'wide' or 'threads'");
    return cli_finish(0);
}
