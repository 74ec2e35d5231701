/* The limits of a solver's work. */
#ifndef BG_GOMOKU_LIMITS_H
#define BG_GOMOKU_LIMITS_H

#include <bitgames/base.h>

typedef struct solver_limits {
    uint64_t nodes, node_limit;
    double deadline; /* 0 for none */
    const bg_signal *stop;
    unsigned polls;
    bool reached;
} solver_limits;

/* Looks at the clock and the stop signal, and returns whether the work may go on. */
static inline bool has_time(solver_limits *limits) {
    const bool is_late = limits->deadline > 0 && bg_seconds() >= limits->deadline;
    limits->reached |= is_late || bg_signal_is_raised(limits->stop);
    return !limits->reached;
}

/* The same for steps of up to some microseconds, of which only every few look. */
static inline bool poll_time(solver_limits *limits) {
    const unsigned polls_between_looks = 16;
    return limits->polls++ % polls_between_looks ? !limits->reached : has_time(limits);
}

/* Counts one node if the work may go on, and returns whether it may. */
static inline bool count_node(solver_limits *limits) {
    limits->reached |= limits->nodes >= limits->node_limit;
    if (!poll_time(limits))
        return false;
    limits->nodes++;
    return true;
}

#endif
