#include "review/session.h"

#include "common/files.h"
#include "common/progress.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    GRAPH_WIDTH = 800,
    GRAPH_HEIGHT = 300,
    WRAPPING = 256 /* bytes, at most, around a graph or around them all */
};

static void report(const session *s, const char *kind, const bg_error *error) {
    char line[32] = "";
    if (error->line)
        snprintf(line, sizeof line, ", line %" PRIu64, error->line);
    cli_progress_clear();
    cli_warn("%s: game %" PRIu64 "%s: %s%s", strcmp(s->path, "-") ? s->path : "standard input",
             s->game, line, kind, error->message);
}

void warn_of(void *context, const bg_error *warning) {
    report(context, "warning: ", warning);
}

void fail_game(session *s, const bg_error *error) {
    report(s, "", error);
    s->has_failed = true;
}

const bg_review_options *begin_game(session *s, const bg_game *rules) {
    const bg_searcher_options options = {.size = sizeof options, .threads = s->threads};
    bg_error error;
    if (!s->options.searcher)
        cli_require(bg_searcher_create(rules, &options, &s->options.searcher, &error), &error);
    bg_searcher_reset(s->options.searcher);
    cli_progress_start();
    return &s->options;
}

static void summarise(const session *s, const findings *found, bg_color side) {
    bg_review_summary summary = BG_INIT(bg_review_summary);
    bg_review_get_summary(found->review, (int)side, &summary);
    if (accuracy_of(found, side) >= 0)
        cli_warn("game %" PRIu64 ", %s: accuracy %d%%, inaccuracies %" PRIu64 ", mistakes %" PRIu64
                 ", blunders %" PRIu64,
                 s->game, side == BG_WHITE ? "White" : "Black", accuracy_of(found, side),
                 (uint64_t)summary.inaccuracies, (uint64_t)summary.mistakes,
                 (uint64_t)summary.blunders);
}

static void keep_graph(session *s, const findings *found) {
    size_t length = 0;
    bg_review_write_svg(found->review, &found->graph, NULL, 0, &length);
    char *graph = cli_allocate(length + 1, 1);
    cli_require(bg_review_write_svg(found->review, &found->graph, graph, length + 1, NULL), NULL);
    s->graphs = realloc(s->graphs, s->graph_length + length + WRAPPING);
    if (!s->graphs)
        cli_fail(CLI_BAD_INPUT, "out of memory");
    s->graph_length += (size_t)snprintf(s->graphs + s->graph_length, length + WRAPPING,
                                        "<g transform=\"translate(0 %" PRIu64 ")\">\n%s</g>\n",
                                        (uint64_t)s->graph_count++ * GRAPH_HEIGHT, graph);
    free(graph);
}

bg_status conclude_game(session *s, const findings *found, game_writer *write, const void *game) {
    size_t length = 0;
    write(game, NULL, 0, &length);
    char *text = cli_allocate(length + 1, 1);
    const bg_status status = write(game, text, length + 1, NULL);
    cli_progress_clear();
    fputs(text, stdout);
    free(text);
    cli_flush();
    if (status != BG_OK)
        return status;
    summarise(s, found, BG_WHITE);
    summarise(s, found, BG_BLACK);
    if (s->draws && bg_review_plies(found->review) > 0)
        keep_graph(s, found);
    return BG_OK;
}

bool save_graphs(const session *s, const char *path) {
    if (s->graph_count == 0) {
        cli_warn("there are no moves to draw in '%s'", path);
        return false;
    }
    const uint64_t height = (uint64_t)s->graph_count * GRAPH_HEIGHT;
    char *picture = cli_allocate(s->graph_length + WRAPPING, 1);
    snprintf(picture, s->graph_length + WRAPPING,
             "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%" PRIu64
             "\" viewBox=\"0 0 %d %" PRIu64 "\">\n%s</svg>\n",
             GRAPH_WIDTH, height, GRAPH_WIDTH, height, s->graphs);
    const bool is_saved = cli_save_file(path, picture);
    free(picture);
    return is_saved;
}
