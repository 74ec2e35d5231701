/* The limits of a solver's work. */
#ifndef BG_GOMOKU_LIMITS_H
#define BG_GOMOKU_LIMITS_H

#include <bitgames/base.h>

typedef struct solver_limits {
    uint64_t nodes, node_limit;
    double deadline; /* 0 for none */
    const bg_signal *stop;
    bool (*host_poll)(void *context); /* or NULL */
    void *context;
    double next_host_poll;
    unsigned polls;
    bool host_stopped, reached;
} solver_limits;

static inline bool host_says_stop(solver_limits *limits, double now) {
    const double seconds_between_polls = 0.001;
    if (limits->host_poll && !limits->host_stopped && now >= limits->next_host_poll) {
        limits->next_host_poll = now + seconds_between_polls;
        limits->host_stopped = limits->host_poll(limits->context);
    }
    return limits->host_stopped;
}

/* Looks at the clock, the stop signal and the host, and returns whether the work may go on. */
static inline bool has_time(solver_limits *limits) {
    const double now = limits->deadline > 0 || limits->host_poll ? bg_seconds() : 0;
    const bool is_late = limits->deadline > 0 && now >= limits->deadline;
    limits->reached |= is_late || bg_signal_is_raised(limits->stop) || host_says_stop(limits, now);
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
