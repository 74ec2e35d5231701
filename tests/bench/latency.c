/* Measures short waits, in milliseconds. */
#include "common/cli.h"

#include <bitgames/bitgames.h>

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char help[] =
    "Usage: latency chess|gomoku first|stop|deadline\n"
    "  first     the time that the first handle takes, shared tables included\n"
    "  stop      the longest of 100 waits for a search that another thread stops\n"
    "  deadline  the longest of 100 overruns of a time limit\n";

enum {
    TRIALS = 100
};

typedef struct alarm_clock {
    unsigned milliseconds;
    bg_signal stop;
    double rang;
} alarm_clock;

static void *ring(void *argument) {
    alarm_clock *a = argument;
    usleep(1000 * a->milliseconds);
    a->rang = bg_seconds();
    bg_signal_raise(&a->stop);
    return NULL;
}

static double wait_for(bg_searcher *searcher, void *state, bool by_signal, unsigned milliseconds) {
    alarm_clock a = {milliseconds, .rang = bg_seconds() + milliseconds / 1000.0};
    bg_search_options options = {
        .size = sizeof options, .stop = &a.stop, .milliseconds = by_signal ? 0 : milliseconds};
    bg_search_result result = BG_INIT(bg_search_result);
    pthread_t thread;
    if (by_signal && pthread_create(&thread, NULL, ring, &a) != 0)
        cli_fail(CLI_BAD_INPUT, "cannot start a thread");
    cli_require(bg_search(searcher, state, &options, &result, NULL), NULL);
    double ended = bg_seconds();
    if (by_signal)
        pthread_join(thread, NULL);
    return ended - a.rang;
}

static double longest_wait(const bg_game *game, void *state, bool by_signal) {
    bg_searcher *searcher = NULL;
    cli_require(bg_searcher_create(game, NULL, &searcher, NULL), NULL);
    double longest = 0;
    for (unsigned trial = 0; trial < TRIALS; trial++) {
        double wait = wait_for(searcher, state, by_signal, 1 + trial % 25);
        longest = wait > longest ? wait : longest;
    }
    bg_searcher_destroy(searcher);
    return longest;
}

int main(int argc, char **argv) {
    if (cli_parse("latency", help, NULL, argc, argv) != 2)
        cli_fail(CLI_BAD_USAGE, "expected a game and a measure");
    bg_chess *position = NULL;
    bg_gomoku *board = NULL;
    double start = bg_seconds();
    bool chess = strcmp(argv[0], "chess") == 0;
    cli_require(chess ? bg_chess_create(NULL, &position) : bg_gomoku_create(NULL, &board), NULL);
    double seconds = bg_seconds() - start;

    if (strcmp(argv[1], "first") != 0) {
        cli_require(chess ? bg_chess_play_text(position, "e4 c5 Nf3 d6 d4", NULL)
                          : bg_gomoku_play_text(board, "b8e8f9g8f7", NULL),
                    NULL);
        seconds = longest_wait(chess ? bg_chess_game() : bg_gomoku_game(),
                               chess ? (void *)position : board, strcmp(argv[1], "stop") == 0);
    }
    printf("%.2f\n", 1000 * seconds);
    bg_chess_destroy(position);
    bg_gomoku_destroy(board);
    return cli_finish(0);
}
