/* The engine's part in a swap opening: proposing stones, and choosing a side.
 *
 * The `milliseconds`, `clock_ms` or `nodes` of `limits` bound a whole call, and its `stop` or
 * `poll` ends one early. With no limit a call takes a second. */
#ifndef GOMOKU_OPENING_H
#define GOMOKU_OPENING_H

#include <bitgames/gomoku_opening.h>
#include <bitgames/search.h>

/* Plays all the stones of a BG_GOMOKU_TASK_PLACE, so that neither side is ahead. Each seed gives
 * other stones. A failure plays none. */
bg_status opening_place(bg_searcher *searcher, bg_gomoku *board, const bg_search_options *limits);

/* Finds the choice that the task asks for, without making it. */
bg_status opening_choose(bg_searcher *searcher, bg_gomoku *board, const bg_search_options *limits,
                         bg_gomoku_choice *choice);

/* The time that such a call takes, or 0 if only nodes or depth limit it. */
uint64_t opening_milliseconds(const bg_search_options *limits);

#endif
