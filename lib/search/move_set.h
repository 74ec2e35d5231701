/* A hash set of moves, which keeps the work on very long lists linear. */
#ifndef BG_SEARCH_MOVE_SET_H
#define BG_SEARCH_MOVE_SET_H

#include <bitgames/base.h>

#include <string.h>

typedef struct move_set {
    bg_move *slots; /* room for twice the moves, and one more */
    size_t size;
} move_set;

/* The slot that holds a move, or the free one where it belongs. */
static inline bg_move *slot_of(move_set set, bg_move move) {
    size_t at = (size_t)((uint64_t)(move * 0x9E3779B1U) * set.size >> 32);
    while (set.slots[at] != move && set.slots[at] != BG_NO_MOVE)
        at = at + 1 < set.size ? at + 1 : 0;
    return &set.slots[at];
}

/* At most `distinct` of the moves differ. */
static inline move_set set_of(bg_move *room, size_t distinct, const bg_move *moves, size_t count) {
    move_set set = {room, 2 * distinct + 1};
    memset(room, 0xFF, set.size * sizeof *room); /* BG_NO_MOVE */
    for (size_t i = 0; i < count; i++)
        *slot_of(set, moves[i]) = moves[i];
    return set;
}

static inline bool is_in_set(move_set set, bg_move move) {
    return *slot_of(set, move) != BG_NO_MOVE;
}

#endif
