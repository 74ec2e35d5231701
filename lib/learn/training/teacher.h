/* Positions that no game has reached, with a static evaluation's scores. */
#ifndef BG_LEARN_TEACHER_H
#define BG_LEARN_TEACHER_H

#include "learn/arena.h"
#include "search/evaluator.h"

enum {
    MOST_IMITATIONS = 16
};

typedef struct teacher {
    const venue *arena;
    evaluator evaluator;
    bg_move *list;
    uint64_t random;
} teacher;

/* `network` may be NULL. Returns false if memory is short. It is released either way. */
bool bg_equip_teacher(teacher *t, const venue *a, const bg_network *network);
void bg_release_teacher(teacher *t);

/* Strays from `state` by random moves, which it takes back, and shows up to `count` calm positions
 * on the way, each with the mover's chance. */
void bg_teach(teacher *t, void *state, size_t count,
              void (*show)(void *pupil, const void *state, double chance), void *pupil);

#endif
