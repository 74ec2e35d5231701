/* The words of a `go` command. */
#ifndef UCI_REQUEST_H
#define UCI_REQUEST_H

#include "chess/uci/engine.h"

typedef struct request {
    bg_search_options options; /* only the limits and the mode */
    bg_move moves[BG_CHESS_MAX_MOVES];
    size_t move_count; /* 0 for all moves */
    bool infinite, ponders;
    bool is_perft;
    int perft_depth;
} request;

/* Never fails, because an interface hangs unless its `go` is answered. What it cannot read it
 * reports and leaves out. */
request uci_read_request(uci *engine, char *arguments);

#endif
