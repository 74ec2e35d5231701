/* Telling from its properties what game an SGF holds, and on what terms. */
#ifndef BG_GOMOKU_RECORDS_SGF_HEADING_H
#define BG_GOMOKU_RECORDS_SGF_HEADING_H

#include "gomoku/records/sgf/game.h"

/* Changes the game's terms to what it states, but for a rule that is fixed already. A failure has
 * no place, and gives the name of the property at fault. */
bg_status bg_sgf_read_heading(bg_sgf *game, const char **culprit, bg_error *error);

#endif
