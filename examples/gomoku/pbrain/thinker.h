/* The part of the brain that searches, on a thread of its own where there is one. */
#ifndef BRAIN_THINKER_H
#define BRAIN_THINKER_H

#include "brain.h"
#include "budget.h"
#include "common/cli.h"
#include "stones.h"

typedef struct request {
    stones position; /* with the own side to move */
    limits given;
    bg_gomoku_rule rule;
    size_t lines; /* to report at every depth; 0 for a report only at the end */
    bool is_swap2;
    double began;
} request;

typedef struct thinker {
    brain_options options;
    bg_gomoku *board;
    bg_searcher *searcher;
    bg_searcher_options searcher_options;
    uint64_t proposals; /* so far */
    bg_signal stop;
} thinker;

/* Writes one line of output. */
CLI_PRINTF(2, 3) void reply(const thinker *self, const char *format, ...);

/* Makes the searcher fit the limits. Its table stays if it can. */
bg_status thinker_prepare(thinker *self, const limits *given);

/* Replies to a request, and adds the reply's stones to its position. Returns why not, or NULL. */
const char *thinker_answer(thinker *self, request *asked);

#endif
