/* One handle of each kind, and good arguments for any call. Each topic supplies its own. */
#ifndef WORLD_H
#define WORLD_H

#include "calls.h"

enum {
    MAX_HANDLES = 32,
    SPACE = 1 << 15 /* bytes behind each pointer to a buffer or struct */
};

typedef struct world {
    test_heap heap; /* serves every handle */
    struct {
        const char *type;
        void *pointer;
    } handles[MAX_HANDLES];
    size_t handle_count;

    const call *call;
    uint64_t arguments[MAX_PARAMETERS];
    union {
        unsigned char bytes[SPACE];
        size_t size;
        void *handle;
        uint64_t aligned;
    } space[MAX_PARAMETERS];
} world;

/* How a parameter departs from what its type and name suggest. */
typedef enum trait {
    MAY_BE_NULL,
    HAS_NO_RANGE,     /* every value is valid */
    HAS_NO_DEFAULTS,  /* a struct that is refused if it has only its `size` */
    MOVES_ON_FAILURE, /* a handle on which a failed call cannot be repeated */
    UNTRIED           /* the row's comment says why, and what tests it instead */
} trait;

/* Each table of a topic ends with a row of zeros, and its first row that fits counts. A row fits
 * the calls whose names contain `function`, and there the `|`-separated names or types. */
typedef struct trait_row {
    const char *function, *parameters;
    trait trait;
} trait_row;

typedef struct text_row {
    const char *function, *parameters, *text;
} text_row;

typedef struct topic {
    const char *headers; /* whose calls are this topic's, separated by `|` */
    const trait_row *traits;
    const text_row *texts; /* good input; a parameter `size` after one gets its length */

    /* Creates handles for world_add(). It runs for every call, so keep it cheap. */
    void (*open)(world *w);

    /* Returns a good argument: `usual`, or a better one. The usual pointer is a handle, a text or
     * `space`, which is zero but for a struct's size and allocator, and may be filled in here. */
    uint64_t (*argument)(world *w, const parameter *p, void *space, uint64_t usual);

    /* A number that changes with the contents of the topic's handles. */
    uint64_t (*fingerprint)(const world *w);
} topic;

extern const topic chess_topic, gomoku_topic, records_topic, search_topic, learn_topic,
    review_topic;

/* Hands over a handle, which world_close() frees. `type` is like "bg_chess". */
void world_add(world *w, const char *type, void *handle);

/* The first handle of that type. Topics open in the order above. */
void *world_handle(const world *w, const char *type);

bool has_trait(const call *c, const parameter *p, trait wanted);

uint64_t mix_text(uint64_t print, const char *text);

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
