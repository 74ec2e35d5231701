#include "learn/calibrate/rival.h"

#include "common/cli.h"

#include <bitgames/chess_notation.h>

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Sends what has been written, and returns the rest of the next line that starts with `opening`. */
static char *await(const rival *r, const char *opening, const char *unless) {
    fflush(r->input);
    for (char *line; (line = cli_read_line(r->output));) {
        if (strncmp(line, opening, strlen(opening)) == 0)
            return line + strlen(opening);
        if (unless && strcmp(line, unless) == 0)
            break;
    }
    cli_fail(CLI_BAD_INPUT, "the rival never said '%s'", opening);
}

rival start_rival(const char *program) {
    int to[2], from[2];
    rival r = {.process = pipe(to) == 0 && pipe(from) == 0 ? fork() : -1};
    if (r.process < 0)
        cli_fail(CLI_BAD_INPUT, "cannot start '%s'", program);
    if (r.process == 0) {
        dup2(to[0], STDIN_FILENO);
        dup2(from[1], STDOUT_FILENO);
        close(to[1]);
        close(from[0]);
        execlp(program, program, (char *)NULL);
        perror(program);
        _exit(1);
    }
    close(to[0]);
    close(from[1]);
    signal(SIGPIPE, SIG_IGN);
    r.input = fdopen(to[1], "w");
    r.output = fdopen(from[0], "r");
    if (!r.input || !r.output)
        cli_fail(CLI_BAD_INPUT, "out of memory");
    fputs("uci\n", r.input);
    await(&r, "option name UCI_Elo", "uciok");
    await(&r, "uciok", NULL);
    fputs("setoption name UCI_LimitStrength value true\n", r.input);
    return r;
}

void begin_game(const rival *r, int rating) {
    fprintf(r->input, "setoption name UCI_Elo value %d\nucinewgame\nisready\n", rating);
    await(r, "readyok", NULL);
}

bg_move ask_rival(const rival *r, const bg_chess *position, uint64_t nodes) {
    const size_t capacity = (bg_chess_plies(position) + 1) * BG_CHESS_MOVE_CAPACITY;
    char *history = cli_allocate(capacity, 1);
    cli_require(bg_chess_write_history(position, BG_CHESS_UCI, history, capacity, NULL), NULL);
    fprintf(r->input, "position startpos moves %s\ngo nodes %" PRIu64 "\n", history, nodes);
    free(history);
    char *answer = await(r, "bestmove ", NULL);
    answer[strcspn(answer, " ")] = '\0';
    bg_move move = BG_NO_MOVE;
    bg_error error;
    cli_require(bg_chess_parse_move(position, answer, &move, &error), &error);
    return move;
}

void dismiss_rival(const rival *r) {
    fputs("quit\n", r->input);
    fclose(r->input);
    fclose(r->output);
    waitpid(r->process, NULL, 0);
}
