#include "common/cli.h"

#include "common/progress.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

static const char *program_name = "bitgames";
static int output_error; /* the first that was seen: errno does not last until the program's end */
static bool input_failed;

bool cli_flush(void) {
    if (fflush(stdout) != 0 && !output_error)
        output_error = errno;
    return !ferror(stdout);
}

CLI_PRINTF(1, 0) static void report(const char *format, va_list arguments) {
    char message[1024];
    vsnprintf(message, sizeof message, format, arguments);
    for (unsigned char *c = (unsigned char *)message; *c; c++) {
        if (c[0] == 0xC2 && c[1] >= 0x80 && c[1] < 0xA0) /* a C1 control code in UTF-8 */
            c[0] = c[1] = '?';
        else if (*c < ' ' || *c == 0x7F)
            *c = '?';
    }
    cli_progress_clear();
    cli_flush();
    fprintf(stderr, "%s: %s\n", program_name, message);
}

void cli_warn(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(format, arguments);
    va_end(arguments);
}

void cli_fail(int status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(format, arguments);
    va_end(arguments);
    if (status == CLI_BAD_USAGE)
        fprintf(stderr, "Try '%s --help'.\n", program_name);
    exit(status);
}

void cli_require(bg_status status, const bg_error *error) {
    if (status != BG_OK)
        cli_fail(CLI_BAD_INPUT, "%s", error ? error->message : bg_status_text(status));
}

void *cli_allocate(size_t count, size_t size) {
    void *block = calloc(count ? count : 1, size);
    if (!block)
        cli_fail(CLI_BAD_INPUT, "%s", bg_status_text(BG_ERROR_MEMORY));
    return block;
}

bool cli_is_word(const char *text, size_t length, const char *word) {
    size_t same = 0;
    while (same < length && word[same] && tolower((unsigned char)text[same]) == word[same])
        same++;
    return same == length && !word[same];
}

bool cli_to_number(const char *text, int64_t lowest, int64_t highest, int64_t *number) {
    char *end = NULL;
    errno = 0;
    long long value = strtoll(text, &end, 10);
    if (errno || end == text || *end || value < lowest || value > highest)
        return false;
    *number = value;
    return true;
}

int64_t cli_number(const char *what, const char *text, int64_t lowest, int64_t highest) {
    int64_t number = 0;
    if (!cli_to_number(text, lowest, highest, &number))
        cli_fail(CLI_BAD_INPUT, "%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                 what, lowest, highest, text);
    return number;
}

static const cli_option *find_option(const cli_option *options, const char *argument) {
    size_t length = strcspn(argument, "=");
    for (; options && options->name; options++)
        if (strlen(options->name) == length && strncmp(options->name, argument, length) == 0)
            return options;
    cli_fail(CLI_BAD_USAGE, "unknown option '%s'", argument);
}

static void set_option(const cli_option *option, const char *value) {
    if (!value == !option->flag)
        cli_fail(CLI_BAD_USAGE, "%s %s value", option->name, value ? "takes no" : "needs a");
    if (option->flag)
        *option->flag = true;
    else if (option->text)
        *option->text = value;
    else
        *option->number = cli_number(option->name, value, option->lowest, option->highest);
}

int cli_parse(const char *program, const char *help, const cli_option *options, int argc,
              char **argv) {
    program_name = program;
    int operands = 0;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            fputs(help, stdout);
            exit(cli_finish(0));
        }
        if (strcmp(argv[i], "--version") == 0) {
            printf("%s %s (%s)\n", program, bg_version(), bg_cpu_path());
            exit(cli_finish(0));
        }
        /* A bare "--" is an operand: it is the null move of chess. */
        if (strncmp(argv[i], "--", 2) != 0 || !argv[i][2]) {
            argv[operands++] = argv[i];
            continue;
        }
        const cli_option *option = find_option(options, argv[i]);
        const char *equals = strchr(argv[i], '=');
        set_option(option, equals ? equals + 1 : option->flag ? NULL : argv[++i]);
    }
    return operands;
}

char *cli_read_line(FILE *stream) {
    static char *line;
    static size_t capacity;
    static bool after_return; /* looking ahead for an LF would block on a pipe */
    for (size_t length = 0;; length++) {
        if (length == capacity) {
            capacity = 2 * capacity + 256;
            char *grown = realloc(line, capacity);
            if (!grown)
                cli_fail(CLI_BAD_INPUT, "a line of input is too long for memory");
            line = grown;
        }
        int c = getc(stream);
        if (c == '\n' && after_return)
            c = getc(stream);
        after_return = c == '\r';
        if (c == EOF && ferror(stream)) {
            cli_warn("cannot read the input: %s", strerror(errno));
            input_failed = true;
            return NULL;
        }
        if (c == EOF && length == 0)
            return NULL;
        if (c == EOF || c == '\n' || c == '\r') {
            line[length] = '\0';
            return line;
        }
        line[length] = (char)(c ? c : '?'); /* a NUL would hide the rest of the line */
    }
}

size_t cli_byte_order_mark(const char *line) {
    return strncmp(line, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

bool cli_is_terminal(FILE *stream) {
    return isatty(fileno(stream)) != 0;
}

bool cli_wants_color(void) {
    const char *no_color = getenv("NO_COLOR");
    return cli_is_terminal(stdout) && !(no_color && *no_color);
}

int cli_finish(int status) {
    if (cli_flush())
        return input_failed ? CLI_BAD_INPUT : status;
    if (output_error)
        cli_warn("cannot write the output: %s", strerror(output_error));
    else
        cli_warn("cannot write the output");
    return CLI_BAD_INPUT;
}
