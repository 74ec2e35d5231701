#include "chess/uci/uci.h"
#include "common/cli.h"

#include <bitgames/game.h>

#include <string.h>

static const char help[] =
    "Usage: bg-uci [bench [DEPTH] | COMMAND...]\n"
    "A chess engine that speaks UCI on standard input and output.\n"
    "bench searches a fixed set of positions and ends with 'N nodes M nps'.\n"
    "Other arguments are obeyed in place of the input, one command each, such as\n"
    "'genfens 10 seed 1 book None'.\n";

static void write_line(const char *line, void *context) {
    (void)context;
    printf("%s\n", line); /* one call, so that two threads cannot mix their lines */
    cli_flush();
}

int main(int argc, char **argv) {
    int operands = cli_parse("bg-uci", help, NULL, argc, argv);
    char bench[32];
    if (operands == 2 && strcmp(argv[0], "bench") == 0 && !uci_is_command(argv[1])) {
        snprintf(bench, sizeof bench, "bench %d",
                 (int)cli_number("the depth", argv[1], 1, BG_MAX_PLY));
        argv[0] = bench;
        operands = 1;
    }
    for (int i = 0; i < operands; i++)
        if (!uci_is_command(argv[i]))
            cli_fail(CLI_BAD_USAGE, "unexpected argument '%s'", argv[i]);

    uci *engine = uci_create(write_line, NULL);
    if (!engine)
        cli_fail(CLI_BAD_INPUT, "the engine cannot start");
    for (int i = 0; i < operands && uci_command(engine, argv[i]); i++)
        uci_settle(engine);
    if (operands == 0)
        for (char *line; (line = cli_read_line(stdin)) && uci_command(engine, line);)
            continue;
    uci_settle(engine);
    bool failed = operands > 0 && uci_has_refused(engine);
    uci_destroy(engine);
    return cli_finish(failed ? CLI_BAD_INPUT : 0);
}
