/* The results of games that were not played out, for which PGN has no standard spelling. */
#ifndef BG_CHESS_PGN_RESULTS_H
#define BG_CHESS_PGN_RESULTS_H

#include "base/span.h"

/* What else a forfeit's spelling means among moves. */
typedef enum bg_other_meaning {
    BG_MEANS_NOTHING_ELSE,
    BG_MEANS_EVALUATION,
    BG_MEANS_CASTLING,
    BG_MEANS_NULL_MOVE
} bg_other_meaning;

typedef struct bg_forfeit {
    const char *spelling;
    bg_result result; /* BG_ONGOING if both sides lost */
    bg_other_meaning other_meaning;
} bg_forfeit;

/* Moves past a forfeit such as "+/-" or "0-0", or gives NULL. */
const bg_forfeit *bg_take_forfeit(bg_span *text);

/* The forfeit that a tag's value is, or NULL. The value may be NULL. */
const bg_forfeit *bg_forfeit_in(const char *value);

/* Reads a tag's value that is an ordinary result. */
bool bg_read_result(const char *value, bg_result *result);

#endif
