/* What the rest of the searcher asks of negamax, which serves selective, exact and solving search.
 */
#ifndef BG_SEARCH_NEGAMAX_H
#define BG_SEARCH_NEGAMAX_H

#include "search/searcher.h"

/* Returns false if memory is short. The worker starts as zeros, and is released either way. */
bool bg_equip_negamax(worker *w, const bg_allocator *allocator);
void bg_release_negamax(worker *w, const bg_allocator *allocator);

/* Follows a change of the worker's parameters. */
void bg_fill_reductions(worker *w);
void bg_clear_histories(worker *w);

/* Describes the worker's state in the root's frame, for the searcher's options. */
void bg_prepare_negamax(worker *w);

/* In the picker's order, so that even a search with no time plays something sensible. */
void bg_list_root_moves(worker *w);

/* Both fill the searcher's lines from the main thread, and return whether they finished. */
bool bg_deepen(worker *w);
bool bg_solve(worker *w);

/* The next search of this position then starts with the same move. */
void bg_remember_root_move(worker *w, bg_move move);

#endif
