/* Breakthrough on 8 by 8. Pawns step straight or diagonally forward and capture diagonally. The
 * first to reach the far rank, or to take the last pawn, wins. */
#ifndef BREAKTHROUGH_H
#define BREAKTHROUGH_H

#include <bitgames/game.h>

enum {
    BREAKTHROUGH_MAX_MOVES = 48
};

/* Each side sees the board from its own end, and so moves towards higher squares. */
typedef struct breakthrough {
    uint64_t own, other; /* `own` belongs to the side to move */
} breakthrough;

static const breakthrough breakthrough_start = {0xFFFF, 0xFFFF};

/* With every optional callback that helps, but no margins: bg-tune finds those. */
extern const bg_game breakthrough_rules;

#endif
