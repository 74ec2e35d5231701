/* The command-line manners that all the programs share. */
#ifndef CLI_H
#define CLI_H

#include <bitgames/base.h>

#include <stdio.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define CLI_PRINTF(pattern, first) __attribute__((format(gnu_printf, pattern, first)))
#elif defined(__GNUC__) || defined(__clang__)
#define CLI_PRINTF(pattern, first) __attribute__((format(printf, pattern, first)))
#else
#define CLI_PRINTF(pattern, first)
#endif

enum {
    CLI_BAD_INPUT = 1,
    CLI_BAD_USAGE = 2
};

/* An option such as "--fen", and where its value goes: exactly one of the three targets is set. */
typedef struct cli_option {
    const char *name;
    bool *flag;
    const char **text;
    int64_t *number;
    int64_t lowest, highest;
} cli_option;

/* Reads the options, which end with an entry that has no name, in any order and as "--name value"
 * or "--name=value". It answers --help and --version itself. The other arguments move to the front
 * of argv; their count is returned. */
int cli_parse(const char *program, const char *help, const cli_option *options, int argc,
              char **argv);

/* Whether so many bytes of `text` are a word that is given in lower case, in either case. */
bool cli_is_word(const char *text, size_t length, const char *word);

/* Whether all of `text` is a whole number within the range. */
bool cli_to_number(const char *text, int64_t lowest, int64_t highest, int64_t *number);

/* Such a number, or the end of the program with a message about `what`. */
int64_t cli_number(const char *what, const char *text, int64_t lowest, int64_t highest);

/* Writes "program: message" to standard error, with control codes made harmless. */
CLI_PRINTF(1, 2) void cli_warn(const char *format, ...);

/* The same, and ends the program with CLI_BAD_INPUT or CLI_BAD_USAGE. */
CLI_PRINTF(2, 3) _Noreturn void cli_fail(int status, const char *format, ...);

/* Ends the program unless the status is BG_OK. `error` may be NULL. */
void cli_require(bg_status status, const bg_error *error);

/* Zeroed memory for free(), or the end of the program. `count` may be 0. */
void *cli_allocate(size_t count, size_t size);

/* Reads a line of any length, without its LF, CR LF or CR. The text lasts until the next call.
 * Returns NULL at the end of the input, or after reporting that it cannot be read. */
char *cli_read_line(FILE *stream);

/* The length of the byte-order mark that a line starts with, or 0. */
size_t cli_byte_order_mark(const char *line);

bool cli_is_terminal(FILE *stream);

/* Whether standard output is a terminal whose user has not set NO_COLOR. */
bool cli_wants_color(void);

/* Flushes standard output, and keeps the cause of a failure for cli_finish(). False after any. */
bool cli_flush(void);

/* What main returns: `status`, unless a line could not be read or the output not be written. */
int cli_finish(int status);

#endif
