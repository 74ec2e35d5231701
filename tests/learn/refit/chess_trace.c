/* The library's own evaluation with its counts switched on, compiled once for each CPU path. */
#include "learn/refit/chess_trace.h"

#include "chess/engine/evaluate.h"
#include "chess/rules/position.h"

bool BG_ON_PATH(trace_chess)(const bg_chess *position, chess_trace *trace) {
    const bg_board *board = position->board;
    if (hunts_bare_king(board, BG_WHITE) || hunts_bare_king(board, BG_BLACK))
        return false;
    *trace = (chess_trace){0};
    blend b = blend_for(board, sum_terms(board, trace->counts));
    float share = (side_of(board) == BG_WHITE ? 1.0F : -1.0F) / (FULL_PHASE * FULL_SCALE);
    trace->middlegame = share * (float)b.middlegame;
    trace->endgame = share * (float)b.endgame;
    return true;
}
