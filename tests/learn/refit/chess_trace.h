/* How often the chess evaluation uses each of its weights. */
#ifndef CHESS_TRACE_H
#define CHESS_TRACE_H

#include "base/cpu.h"
#include "chess/engine/terms.h"

#include <bitgames/chess.h>

typedef struct chess_trace {
    int counts[WEIGHT_COUNT];
    float middlegame, endgame; /* the share of each half of a weight, for the side to move */
} chess_trace;

/* Returns false for a position that is not evaluated by weights. */
typedef bool chess_tracer(const bg_chess *position, chess_trace *trace);
BG_DECLARE_PATHS(chess_tracer, trace_chess);

#endif
