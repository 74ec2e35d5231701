#include "play/prompt.h"

#include "common/cli.h"

#if HAS_LIBEDIT
#include <editline/readline.h>
#include <locale.h>
#include <stdlib.h>

static char *edit_line(const char *prompt) {
    static char *line;
    setlocale(LC_CTYPE, ""); /* or else libedit drops all but ASCII */
    free(line);
    line = readline(prompt);
    if (line && *line)
        add_history(line);
    return line;
}
#endif

static char *read_line(const char *prompt) {
    cli_flush();
    if (!cli_is_terminal(stdin))
        return cli_read_line(stdin);
#if HAS_LIBEDIT
    if (cli_is_terminal(stdout))
        return edit_line(prompt);
#endif
    fputs(prompt, stdout);
    cli_flush();
    return cli_read_line(stdin);
}

char *prompt_read(const char *prompt) {
    char *line = read_line(prompt);
    if (!line && cli_is_terminal(stdin))
        putchar('\n');
    return line;
}
