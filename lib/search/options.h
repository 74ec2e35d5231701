/* Turning a caller's options into what a search runs with. */
#ifndef BG_SEARCH_OPTIONS_H
#define BG_SEARCH_OPTIONS_H

#include "search/searcher.h"

/* Checks the options. Full strength becomes level 0. */
bg_status bg_read_search_options(const bg_search_options *theirs, bg_search_options *options,
                                 bg_error *error);

/* The techniques that the options and the game's callbacks allow. */
uint32_t bg_possible_techniques(const bg_game *game, const bg_search_options *options);

/* Those of them that the parameters switch on. */
uint32_t bg_usable_techniques(const bg_searcher *searcher, const bg_search_options *options);

/* Whether the game's `probe` may be asked. */
bool bg_may_probe(const bg_search_options *options);

#endif
