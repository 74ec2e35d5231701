/* What a match's pairs say about the players. */
#ifndef BG_LEARN_STATISTICS_H
#define BG_LEARN_STATISTICS_H

#include "learn/series.h"

bg_status bg_read_match_options(const bg_match_options *theirs, bg_match_options *options,
                                bg_error *error);

/* Adds to the counts. */
void bg_count_pair(bg_match_result *result, const game_pair *pair);

/* Fills in all that follows from `pairs`. */
void bg_rate_pairs(bg_match_result *result, const bg_match_options *options);

#endif
