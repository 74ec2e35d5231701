/* What the manager's INFO lines allow, and the search that follows from it. */
#ifndef BRAIN_BUDGET_H
#define BRAIN_BUDGET_H

#include <bitgames/search.h>

enum {
    NOT_GIVEN = -1
};

typedef struct limits {
    int64_t timeout_turn, timeout_match, time_left;      /* in ms, or NOT_GIVEN */
    int64_t max_memory, max_depth, max_node, thread_num; /* 0 for no limit */
    int64_t time_increment, hash_size;                   /* Yixin-Board's, in ms and KiB; or 0 */
} limits;

bg_searcher_options searcher_within(const limits *given);

/* `spent_ms` of the turn have gone already. */
bg_search_options search_within(const limits *given, uint64_t spent_ms);

#endif
