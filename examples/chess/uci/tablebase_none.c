/* What takes the place of tablebase.c when Fathom is not installed. */
#include "chess/uci/tablebase.h"

const bool tablebase_is_supported = false;

const char *tablebase_open(const char *path) {
    return *path ? "this program was built without the Fathom library" : NULL;
}

bool tablebase_is_open(void) {
    return false;
}

void tablebase_probe(void *position, int depth, bg_bounds *bounds) {
    (void)position;
    (void)depth;
    (void)bounds;
}

size_t tablebase_rank_moves(bg_chess *position, const bg_move *moves, size_t count,
                            bool keep_all_wins, table_move ranked[BG_CHESS_MAX_MOVES]) {
    (void)position;
    (void)moves;
    (void)count;
    (void)keep_all_wins;
    (void)ranked;
    return 0;
}

uint64_t tablebase_hits(void) {
    return 0;
}
