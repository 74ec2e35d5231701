/* The limits of a solver's work. */
#ifndef BG_GOMOKU_EFFORT_H
#define BG_GOMOKU_EFFORT_H

#include <bitgames/base.h>

typedef struct effort {
    uint64_t nodes, node_limit;
    double deadline; /* 0 for none */
    const bg_signal *stop;
    bool is_spent;
} effort;

/* Counts one node, and returns whether the work may go on. */
static inline bool spend_node(effort *work) {
    const uint64_t nodes_between_checks = 1024;
    if (work->is_spent || work->nodes >= work->node_limit ||
        (work->nodes % nodes_between_checks == 0 &&
         (bg_signal_is_raised(work->stop) ||
          (work->deadline > 0 && bg_seconds() >= work->deadline))))
        work->is_spent = true;
    else
        work->nodes++;
    return !work->is_spent;
}

#endif
