/* What the searches share at the root: its moves, and the lines that they report. */
#ifndef BG_SEARCH_ROOT_H
#define BG_SEARCH_ROOT_H

#include "search/searcher.h"

#include <string.h>

/* Notes in the summary how likely a draw is if the root turns out to be even. */
void bg_weigh_draws(bg_searcher *searcher, const void *state);

/* Brings the counts that all lines share up to date. */
void bg_summarise(bg_searcher *searcher);
void bg_describe_line(const bg_searcher *searcher, size_t rank, bg_search_result *result);

/* Passes the lines to the progress callback. */
void bg_report_lines(bg_searcher *searcher);

/* Moves a root move up to `rank`, keeping the order of the others. */
static inline void promote_root_move(worker *w, size_t index, size_t rank) {
    root_move promoted = w->root_moves[index];
    memmove(&w->root_moves[rank + 1], &w->root_moves[rank], (index - rank) * sizeof promoted);
    w->root_moves[rank] = promoted;
}

static inline int depth_limit(const worker *w) {
    return w->searcher->options.depth ? w->searcher->options.depth : BG_MAX_PLY;
}

static inline size_t lines_wanted(const worker *w) {
    size_t asked = is_main(w) && w->searcher->options.lines ? w->searcher->options.lines : 1;
    return asked < w->root_move_count ? asked : w->root_move_count;
}

#endif
