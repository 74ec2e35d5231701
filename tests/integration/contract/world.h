/* One handle of each kind, and good arguments for any call. */
#ifndef WORLD_H
#define WORLD_H

#include "calls.h"

enum {
    SPACE = 1 << 15 /* bytes behind each pointer to a buffer or struct */
};

typedef struct world {
    test_heap heap; /* serves every handle */
    bg_chess *position;
    bg_gomoku *board;
    bg_searcher *searcher;
    bg_epd *epd;
    bg_pgn *game;
    bg_pgn_reader *reader;
    bg_polyglot *book;
    const char *stream; /* what is left for the PGN source */

    const call *call;
    uint64_t arguments[MAX_PARAMETERS];
    union {
        unsigned char bytes[SPACE];
        size_t size;
        void *handle;
        uint64_t aligned;
    } space[MAX_PARAMETERS];
} world;

/* A fresh world, with arguments for which the call succeeds. Only one exists at a time. */
world *world_open(const call *subject);

uint64_t world_run(world *w);

/* A number that changes with any handle's contents. */
uint64_t world_fingerprint(const world *w);

/* Frees all handles, the call's new one too, and returns how many bytes leaked. */
size_t world_close(world *w);

/* Whether `word` is one of the `|`-separated words. */
bool is_among(const char *word, const char *words);

#endif
