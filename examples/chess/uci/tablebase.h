/* Syzygy endgame tables through Fathom, whose state is global. Without Fathom none ever opens. */
#ifndef TABLEBASE_H
#define TABLEBASE_H

#include <bitgames/bitgames.h>

/* Returns NULL, or why the tables stay as they were. An empty path closes them. */
const char *tablebase_open(const char *path);
void tablebase_close(void);
bool tablebase_is_open(void);

/* The vtable's `probe`. Safe on several threads. */
void tablebase_probe(void *position, int depth, bg_bounds *bounds);

/* Narrows `moves`, where none means all, to those that keep the result and make most progress.
 * Returns their new number. Called once before each search, and by one thread only. */
size_t tablebase_choose_moves(const bg_chess *position, bg_move *moves, size_t count);

/* Since the last tablebase_choose_moves(). */
uint64_t tablebase_hits(void);

#endif
