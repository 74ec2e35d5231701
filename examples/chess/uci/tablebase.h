/* Syzygy endgame tables through Fathom, whose state is global. Without Fathom none ever opens. */
#ifndef TABLEBASE_H
#define TABLEBASE_H

#include <bitgames/bitgames.h>

/* Whether this program was built with Fathom. */
extern const bool tablebase_is_supported;

/* Returns NULL, or why the tables stay as they were. An empty path closes them. */
const char *tablebase_open(const char *path);
bool tablebase_is_open(void);

/* What the tables say of a move at the root, under the fifty-move rule. */
typedef struct table_move {
    bg_move move;
    int merit; /* the search may choose among the moves of the highest merit */
    bool has_score;
    int score; /* 0, or BG_SCORE_KNOWN_WIN less the plies to a capture, pawn move or mate */
} table_move;

/* Ranks `moves`, where none means all, and returns their number: 0 if the tables lack the position,
 * which it leaves as it was. With `keep_all_wins`, every move that wins has the same merit.
 * Called before each search, and by one thread only. */
size_t tablebase_rank_moves(bg_chess *position, const bg_move *moves, size_t count,
                            bool keep_all_wins, table_move ranked[BG_CHESS_MAX_MOVES]);

/* The vtable's `probe`. Safe on several threads. */
void tablebase_probe(void *position, int depth, bg_bounds *bounds);

/* Since the last tablebase_rank_moves(). */
uint64_t tablebase_hits(void);

#endif
