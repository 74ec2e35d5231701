/* The Gomocup protocol: commands in, replies out. */
#ifndef BRAIN_H
#define BRAIN_H

#include <bitgames/bitgames.h>

#include <stdio.h>

typedef struct brain brain;

typedef struct brain_options {
    FILE *replies;
    bool outer_open;     /* the first stone goes on the outer two rings */
    uint64_t seed;       /* varies the first moves; 0 for the best ones only */
    uint64_t most_nodes; /* if set, caps every search, and threads and memory stay small */
} brain_options;

/* NULL if memory is short. */
brain *brain_create(const brain_options *options);

/* Lets a search that nothing has stopped run to its end. */
void brain_destroy(brain *self);

/* Carries out one line of input. Returns false after END.
 * A search goes on after the call. INFO, STOP and END are read meanwhile, and commands that need
 * the position or have a reply wait. */
bool brain_obey(brain *self, const char *line);

#endif
