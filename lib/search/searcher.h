/* The searcher's state: what threads share, and what each has to itself. */
#ifndef BG_SEARCH_SEARCHER_H
#define BG_SEARCH_SEARCHER_H

#include "base/memory.h"
#include "base/thread.h"
#include "search/table.h"

#include <bitgames/search.h>

enum {
    KILLERS = 2,
    LARGEST_ORDER = 1000000,
    MOVE_SLOTS = 1 << 13, /* of a table indexed by a hash of the whole move */
    HISTORY_INDEXES = 1 << 10,
    CONTINUATIONS = 2, /* how many earlier moves a move's history depends on */
    ASPECTS = 4,
    ASPECT_SLOTS = 1 << 13,
    REDUCTION_STEPS = 64
};

/* What a thread has learnt about moves and evaluations. It lasts from search to search. */
typedef struct memory {
    int16_t quiet[2][MOVE_SLOTS];
    int16_t noisy[2][MOVE_SLOTS];
    int16_t correction[2][ASPECTS][ASPECT_SLOTS];
    bg_move counter[2][HISTORY_INDEXES];
    int16_t continuation[CONTINUATIONS][HISTORY_INDEXES][HISTORY_INDEXES];
} memory;

typedef struct line {
    int score;
    int depth;
    size_t length;
    bg_move moves[BG_MAX_PLY];
} line;

/* One ply of the line being searched. */
typedef struct frame {
    int ply;
    int side;
    uint64_t key;
    int repeatable_plies;                 /* back to the root or the last null move */
    int evaluation;                       /* corrected; NO_SCORE under threat */
    int extra_plies;                      /* granted by double extensions on the way here */
    bg_move move;                         /* being searched; BG_NO_MOVE for a null move */
    int16_t *continuation[CONTINUATIONS]; /* `move`'s rows, for the plies that follow */
    int16_t *corrections[ASPECTS];
    bg_move killers[KILLERS];
    bg_move *moves; /* room for two lists */
    int32_t *scores;
    size_t pv_length;
    bg_move *pv;
} frame;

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
    bool pondering;
} budget;

typedef struct worker {
    bg_game game; /* a copy, to spare a pointer hop at each callback */
    bg_pruning pruning;
    void *state;
    bg_table table;
    uint64_t salt; /* keeps apart the records of searches whose scores differ in meaning */
    uint32_t techniques;
    bg_search_mode mode;
    int quiescence_plies;
    int root_depth;
    int reach;
    bool stopped;
    uint64_t nodes, next_poll, node_limit;
    uint64_t poll_interval;
    double last_poll;
    uint64_t guesses; /* scores that the rules did not give; with none, no depth can add anything */
    uint64_t unreliable_results; /* of a solve: repetitions, and lines cut off at BG_MAX_PLY */
    bool hit_longest_line;

    bg_searcher *searcher;
    bg_thread thread;
    root_move *root_moves;
    size_t root_move_count;
    bg_move *move_lists;
    int32_t *score_lists;
    line best; /* of the root search in progress; empty until a move exceeds alpha */

    /* In 1/256 plies, by depth and by moves tried. */
    int16_t reductions[REDUCTION_STEPS][REDUCTION_STEPS];
    frame frames[CONTINUATIONS + BG_MAX_PLY + 2];
    bg_move pvs[BG_MAX_PLY + 1][BG_MAX_PLY];
    int16_t no_continuation[HISTORY_INDEXES]; /* stays zero */
    memory memory;
    _Atomic uint64_t reported_nodes; /* read by the main thread, so kept far from hot fields */
} worker;

struct bg_searcher {
    bg_game game;
    bg_pruning pruning;
    bg_allocator allocator;
    bg_table table;
    size_t threads;
    worker *workers[BG_MAX_THREADS]; /* the first runs on the caller's thread */

    /* The search in progress, or the last one. */
    bg_search_options options;
    budget budget;
    size_t active_threads;
    atomic_bool helpers_stop;
    bg_search_result summary; /* the fields that all lines share */
    size_t line_count;
    line lines[BG_MAX_LINES], unfinished_lines[BG_MAX_LINES];
};

BG_INLINE bool uses(const worker *w, bg_technique technique) {
    return (w->techniques & (uint32_t)technique) != 0;
}

BG_INLINE frame *root_frame(worker *w) {
    return &w->frames[CONTINUATIONS];
}

BG_INLINE bool is_main(const worker *w) {
    return w == w->searcher->workers[0];
}

/* Reads a caller's vtable and its pruning, with their defaults filled in. */
bg_status bg_read_game(const bg_game *theirs, bg_game *game, bg_pruning *pruning, bg_error *error);

#endif
