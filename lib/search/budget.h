/* Limits on time and nodes, and the management of a clock. */
#ifndef BG_SEARCH_BUDGET_H
#define BG_SEARCH_BUDGET_H

#include "search/searcher.h"

budget bg_plan_budget(const bg_search_options *options, const parameters *p);

/* Called when `nodes` reaches `next_poll`. Sets `stopped` if a limit has been reached, and wakes
 * the helpers when it is time. */
void bg_poll(worker *w);

/* Of all threads. Only the main thread may ask. */
uint64_t bg_total_nodes(const bg_searcher *searcher);

/* How sure the search is of its move, after a completed depth. */
typedef struct confidence {
    int stable_depths; /* in a row with the same best move */
    double node_share; /* of all nodes, spent on that move */
    double score_fall; /* since the last depth, in units */
    bool has_no_choice;
} confidence;

/* Whether time or nodes are better saved than spent on another depth. */
bool bg_has_thought_enough(const bg_searcher *searcher, confidence c);

#endif
