#include "chess/uci/uci.h"
#include "common/cli.h"

#include <bitgames/game.h>

#include <string.h>

static const char help[] =
    "Usage: bg-uci [bench [DEPTH]]\n"
    "A chess engine that speaks UCI on standard input and output.\n"
    "bench searches a fixed set of positions and ends with 'N nodes M nps'.\n";

static void write_line(const char *line, void *context) {
    (void)context;
    printf("%s\n", line); /* one call, so that two threads cannot mix their lines */
    fflush(stdout);
}

int main(int argc, char **argv) {
    int operands = cli_parse("bg-uci", help, NULL, argc, argv);
    if (operands > 2 || (operands > 0 && strcmp(argv[0], "bench") != 0))
        cli_fail(CLI_BAD_USAGE, "unexpected argument '%s'", argv[operands > 2 ? 2 : 0]);
    char bench[32] = "bench";
    if (operands == 2)
        snprintf(bench, sizeof bench, "bench %d",
                 (int)cli_number("the depth", argv[1], 1, BG_MAX_PLY));

    uci *engine = uci_create(write_line, NULL);
    if (!engine)
        cli_fail(CLI_BAD_INPUT, "out of memory");
    if (operands > 0)
        uci_command(engine, bench);
    else
        for (char *line; (line = cli_read_line(stdin)) && uci_command(engine, line);)
            continue;
    uci_settle(engine);
    uci_destroy(engine);
    return cli_finish(0);
}
