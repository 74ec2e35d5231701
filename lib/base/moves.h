/* Looking for a move in a list. */
#ifndef BG_BASE_MOVES_H
#define BG_BASE_MOVES_H

#include "base/compiler.h"

#include <bitgames/base.h>

/* Returns `end` if the move is absent. */
BG_INLINE size_t bg_find_move(const bg_move *moves, size_t begin, size_t end, bg_move move) {
    while (begin < end && moves[begin] != move)
        begin++;
    return begin;
}

BG_INLINE bool bg_has_move(const bg_move *moves, size_t count, bg_move move) {
    return bg_find_move(moves, 0, count, move) < count;
}

#endif
