/* How strongly one search plays: its level, and its evaluation. */
#ifndef BG_SEARCH_STRENGTH_H
#define BG_SEARCH_STRENGTH_H

#include "search/searcher.h"

/* Expresses the options' rating as a level for this position, and the level through their other
 * fields. */
void bg_limit_strength(bg_searcher *searcher, const void *state);

/* Sets the `active_network`, once the level is known. */
void bg_choose_evaluation(bg_searcher *searcher, const void *state);

#endif
