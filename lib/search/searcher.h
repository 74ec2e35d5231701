/* The searcher's state: what threads share, and what each has to itself. */
#ifndef BG_SEARCH_SEARCHER_H
#define BG_SEARCH_SEARCHER_H

#include "base/memory.h"
#include "base/standby.h"
#include "search/evaluator.h"
#include "search/monte_carlo/sampler.h"
#include "search/monte_carlo/tree.h"
#include "search/negamax/stack.h"
#include "search/negamax/table.h"

typedef struct line {
    int score;
    bg_bounds bounds;
    int depth;
    bool is_sampled; /* by Monte Carlo search, which alone sets the next two */
    uint32_t visits;
    double chance;
    size_t length;
    bg_move moves[BG_MAX_PLY];
} line;

typedef struct root_move {
    bg_move move;
    bool noisy;
    int bias; /* added to its score, for playing levels and variety */
    uint64_t nodes;
} root_move;

/* When one search must end. Times are in seconds. */
typedef struct budget {
    double began;
    double clock_began; /* later than `began` after pondering */
    double target;      /* worth spending on an ordinary move; 0 for no target */
    double deadline;    /* 0 for none */
    double next_host_poll;
    uint64_t node_target; /* no depth starts beyond it; 0 for none */
    bool pondering;
} budget;

typedef struct worker {
    /* For every kind of search. The first two are copies, to spare a pointer hop at each use. */
    bg_game game;
    parameters parameters;
    void *state;
    bg_search_mode mode;
    int reach;
    int root_depth;
    bool stopped;
    uint64_t nodes, next_poll, node_limit;
    uint64_t poll_interval;
    double last_poll;
    bg_searcher *searcher;
    size_t index; /* among the searcher's workers */
    root_move *root_moves;
    size_t root_move_count;
    bg_move *set_room; /* for a move_set */
    evaluator evaluator;

    /* For negamax. */
    bg_table table;
    uint64_t salt; /* keeps apart the records of searches whose scores differ in meaning */
    uint32_t techniques;
    int quiescence_plies;
    uint64_t guesses; /* scores that the rules did not give; with none, no depth can add anything */
    uint64_t path_results; /* scores that hold only on the path that led to them */
    bool hit_longest_line;
    bool is_eager; /* to evaluate, before it reads the table */
    bool is_lazy;  /* the game's `evaluate` may stand in for the network */
    bg_move *move_lists;
    int32_t *score_lists;
    line best; /* of the root search in progress; empty until a move exceeds alpha */
    int16_t reductions[REDUCTION_STEPS][REDUCTION_STEPS]; /* by depth and by moves tried */
    frame frames[CONTINUATIONS + BG_MAX_PLY + 2];
    bg_move pvs[BG_MAX_PLY + 1][BG_MAX_PLY];
    int16_t no_continuation[HISTORY_INDEXES]; /* stays zero */
    histories history;

    /* For Monte Carlo search, which also borrows the lists above. */
    sampler sampler;

    bg_standby standby;
    _Atomic uint64_t reported_nodes; /* read by the main thread, so kept far from hot fields */
} worker;

struct bg_searcher {
    bg_game game;
    parameters parameters, initial_parameters;
    const bg_network *network;
    bool network_is_optional; /* it is the game's own, and some searches do without it */
    bg_allocator allocator;
    /* These two take turns in one block of memory. To the table, what a tree leaves there looks
     * like the records of other positions. */
    bg_table table;
    tree tree;
    uint64_t searches; /* since the last reset */
    size_t threads;
    worker *workers[BG_MAX_THREADS]; /* the first runs on the caller's thread */

    /* The search in progress, or the last one. */
    bg_search_options options;
    const bg_network *active_network; /* NULL if the game's `evaluate` serves */
    budget budget;
    size_t active_threads, running_threads; /* those with a state, and those at work on it */
    atomic_bool helpers_stop;
    bg_search_result summary; /* the fields that all lines share, and the caller's size */
    size_t line_count;
    line lines[BG_MAX_LINES], unfinished_lines[BG_MAX_LINES];
};

static inline bool uses(const worker *w, bg_technique technique) {
    return (w->techniques & (uint32_t)technique) != 0;
}

static inline frame *root_frame(worker *w) {
    return &w->frames[CONTINUATIONS];
}

static inline bool is_main(const worker *w) {
    return w->index == 0;
}

/* The score at which the odds of winning are e to one. */
static inline double score_scale(const bg_searcher *s) {
    return s->active_network ? s->active_network->shape.scale : odds_scale_of(&s->parameters);
}

/* Gives the searcher and all its threads these values. */
void bg_adopt_parameters(bg_searcher *searcher, const parameters *values);

#endif
