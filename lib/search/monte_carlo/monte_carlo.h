/* What the rest of the searcher asks of Monte Carlo tree search. */
#ifndef BG_SEARCH_MONTE_CARLO_H
#define BG_SEARCH_MONTE_CARLO_H

#include "search/searcher.h"

/* The tree starts as zeros, and is released either way. Returns false if memory is short. */
bool bg_equip_tree(bg_searcher *s, void *memory, size_t bytes);
void bg_release_tree(bg_searcher *s);

void bg_copy_tree(tree *to, const tree *from);
void bg_forget_tree(tree *t);
size_t bg_tree_permille(const tree *t);

void bg_clear_move_records(worker *w);

/* For the worker's state and the searcher's options. */
void bg_prepare_sampler(worker *w);

/* Fills the searcher's lines from the main thread, and returns whether it finished. */
bool bg_sample(worker *w);

/* What the other threads do, until they are stopped or the tree is full. */
void bg_help_sample(worker *w);

#endif
