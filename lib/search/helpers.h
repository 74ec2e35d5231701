/* Threads: setting each one up for a search, and running those that help the caller's. */
#ifndef BG_SEARCH_HELPERS_H
#define BG_SEARCH_HELPERS_H

#include "search/searcher.h"

/* For the searcher's options. */
void bg_prepare_worker(worker *w, void *state);

/* How many the search can use, the main one included. */
size_t bg_threads_wanted(const bg_searcher *s);

/* Gives each helper that the search can use a thread and a copy of the root. */
bg_status bg_hire_helpers(bg_searcher *s, bg_error *error);

/* Sets to work those that are not. It does nothing while the search is very young. */
void bg_start_helpers(bg_searcher *s);

/* Returns when none is at work any more. They may then be started again. */
void bg_pause_helpers(bg_searcher *s);

/* The same, at the end of the search, even if hiring failed. Their threads stay for the next. */
void bg_release_helpers(bg_searcher *s);

#endif
