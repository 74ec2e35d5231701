/* What takes the place of tablebase.c when Fathom is not installed. */
#include "chess/uci/tablebase.h"

const char *tablebase_open(const char *path) {
    return *path ? "this program was built without the Fathom library" : NULL;
}

void tablebase_close(void) {}

bool tablebase_is_open(void) {
    return false;
}

void tablebase_probe(void *position, int depth, bg_bounds *bounds) {
    (void)position;
    (void)depth;
    (void)bounds;
}

size_t tablebase_choose_moves(const bg_chess *position, bg_move *moves, size_t count) {
    (void)position;
    (void)moves;
    return count;
}

uint64_t tablebase_hits(void) {
    return 0;
}
