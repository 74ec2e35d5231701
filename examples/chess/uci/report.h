/* The `info` lines of a search. */
#ifndef UCI_REPORT_H
#define UCI_REPORT_H

#include "chess/uci/engine.h"
#include "chess/uci/tablebase.h"

typedef struct move_text {
    char text[BG_CHESS_MOVE_CAPACITY];
} move_text;

move_text uci_move_text(const uci *engine, bg_move move);

/* `table` has what the endgame tables say of the line's move, or is NULL. */
void uci_report(const uci *engine, const bg_search_result *line, const table_move *table);

#endif
