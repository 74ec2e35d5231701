/* bg-review: annotates the games of a file. */
#include "common/files.h"
#include "common/progress.h"
#include "review/session.h"

#include <ctype.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

static const char help[] =
    "Usage: bg-review [OPTION...] FILE\n"
    "Prints the games of a PGN, SGF or PSQ file with an evaluation of each move, marks\n"
    "on the bad ones, and the better lines. FILE may be - for standard input.\n"
    "\n"
    "  --ms N           time a position (default 100)\n"
    "  --nodes N        nodes a position; alone, it makes the review repeatable\n"
    "  --threads N      threads of each search (default 1)\n"
    "  --svg FILE       also draw the chances through each game\n"
    "  --encoding NAME  the file's encoding, such as windows-1251\n"
    "  --rule R         for gomoku: outer-open, freestyle, standard or renju\n"
    "\n"
    "A bad game is reported and left out, and the exit status is then 1.\n"
    "Ctrl-C ends the searches, and prints the rest of the games as they are.\n";

enum {
    LARGEST_FILE = 1 << 28
};

static bg_signal interrupted;

static void interrupt(int number) {
    bg_signal_raise(&interrupted); /* NOLINT(bugprone-signal-handler): it is documented as safe */
    signal(number, SIG_DFL);
}

static void show(const bg_progress *progress, void *context) {
    const session *s = context;
    cli_progress(progress->done, "game %" PRIu64 ", %.0f%%", s->game, 100 * progress->done);
}

static bool has_extension(const char *path, const char *extension) {
    const char *end = strrchr(path, '.');
    for (; end && *end && tolower((unsigned char)*end) == *extension; end++)
        extension++;
    return end && !*end && !*extension;
}

typedef enum format {
    PGN,
    SGF,
    PSQ
} format;

/* By the first visible characters, or by the name. */
static format format_of(const session *s) {
    char start[256];
    size_t length = 0;
    for (size_t i = 0; i < s->size && length + 1 < sizeof start; i++)
        if (s->data[i] > ' ' && s->data[i] <= '~')
            start[length++] = s->data[i];
    start[length] = '\0';
    if (strncmp(start, "(;", 2) == 0 || has_extension(s->path, ".sgf"))
        return SGF;
    const bool is_named_psq = length > 0 && has_extension(s->path, ".psq");
    return strncmp(start, "Piskvork", 8) == 0 || is_named_psq ? PSQ : PGN;
}

static void review(session *s) {
    const format kind = format_of(s);
#if HAS_CHESS
    if (kind == PGN) {
        review_chess(s);
        return;
    }
#endif
#if HAS_GOMOKU
    if (kind != PGN) {
        review_gomoku(s, kind == SGF);
        return;
    }
#endif
    cli_fail(CLI_BAD_INPUT, "this build has no %s", kind == PGN ? "chess" : "gomoku");
}

int main(int argc, char **argv) {
    session s = {.game = 1};
    int64_t milliseconds = 0, nodes = 0, threads = 1;
    const char *picture = NULL;
    const cli_option options[] = {
        {"--ms", .number = &milliseconds, .lowest = 1, .highest = INT32_MAX},
        {"--nodes", .number = &nodes, .lowest = 1, .highest = INT64_MAX},
        {"--threads", .number = &threads, .lowest = 1, .highest = BG_MAX_THREADS},
        {"--svg", .text = &picture},
        {"--encoding", .text = &s.encoding},
        {"--rule", .text = &s.rule},
        {0}};
    if (cli_parse("bg-review", help, options, argc, argv) != 1)
        cli_fail(CLI_BAD_USAGE, "name one file, or - for standard input");
    s.path = argv[0];
    if (picture && cli_is_same_file(picture, s.path))
        cli_fail(CLI_BAD_USAGE, "the picture would replace '%s'", s.path);
    s.data = cli_read_file(s.path, LARGEST_FILE, &s.size);
    if (!s.data)
        return CLI_BAD_INPUT;
    if (s.size > LARGEST_FILE)
        cli_fail(CLI_BAD_INPUT, "'%s' is larger than %d MiB", s.path, LARGEST_FILE >> 20);
    s.draws = picture;
    s.threads = (size_t)threads;
    s.options = (bg_review_options){.size = sizeof s.options,
                                    .nodes = (uint64_t)nodes,
                                    .milliseconds = (uint64_t)milliseconds,
                                    .stop = &interrupted,
                                    .progress = show,
                                    .context = &s};
    signal(SIGINT, interrupt);
    review(&s);
    if (s.game == 1)
        cli_warn("the input holds no games");
    if (bg_signal_is_raised(&interrupted))
        cli_warn("interrupted: some moves are not reviewed");
    s.has_failed |= picture && !save_graphs(&s, picture);
    bg_searcher_destroy(s.options.searcher);
    free(s.graphs);
    free(s.data);
    return cli_finish(s.has_failed ? CLI_BAD_INPUT : 0);
}
