/* The steps of a Monte Carlo search. `at` is where the state stands in the worker's line. */
#ifndef BG_SEARCH_PARTS_H
#define BG_SEARCH_PARTS_H

#include "search/monte_carlo/line.h"

#include <string.h>

/* For positive numbers, these have the numbers' own order. */
static inline uint32_t bits_of(float x) {
    uint32_t bits;
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

/* Within 4%, by halving the exponent. */
static inline float rough_sqrt(float x) {
    const uint32_t bits = bits_of(x) / 2 + 0x1FBD1DF5;
    memcpy(&x, &bits, sizeof x);
    return x;
}

typedef struct tally {
    uint32_t playouts;
    uint32_t points; /* for side 0 */
} tally;

/* Spends up to `most` playouts on one of a position's moves. It spends none if all are settled, or
 * the worker stops. */
tally bg_descend(worker *w, step *at, family *f, uint32_t visits, window wanted, uint32_t most);

/* The unsettled move that most deserves the next playouts, or NULL. */
tree_node *bg_select(const worker *w, family *f, uint32_t visits, window wanted);

/* Gives the last playout's result to each of the moves that it had. */
void bg_update_rave(worker *w, const step *at, family *f);

/* Judges a leaf by a playout, an evaluation or both, unless the worker stops. */
tally bg_play_out(worker *w, step *leaf);

/* Counts a playout whose line ends with these points for the side to move, and learns from it. */
tally bg_end_playout(worker *w, const step *end, uint32_t points);

/* Asks the game what it knows of the move at `at`, which has just been made. */
void bg_judge(worker *w, const step *at, tree_node *n);

/* Narrows the bounds of the move at `at` to those of the position that follows it. */
void bg_narrow(tree_node *n, const step *at, bg_bounds after);

/* The window for the position that follows the move at `at`. */
window bg_window_after(const tree_node *n, const step *at, window wanted);

/* What the moves of a position prove of its score. */
bg_bounds bg_best_bounds(const family *f);

/* Starts a family's nodes from the moves in the worker's list. */
void bg_fill_family(worker *w, step *at, family *f, size_t count);

/* Gives children to `n`, the move that led to `at`. NULL if there is no room or no move. */
family *bg_expand(worker *w, step *at, tree_node *n);

/* Returns the place of a new family, or 0 after marking the tree as full. */
uint32_t bg_place_family(tree *t, size_t count);

/* The family of the worker's position in the last search's tree, or NULL. */
const family *bg_find_root(worker *w);

typedef enum compaction {
    KEEPING_ALL,
    FORGETTING_PROOFS,
    HALVING_VISITS
} compaction;

/* Drops the families that the root does not reach, and those whose parents have too few visits.
 * No other thread may run. */
void bg_compact(worker *w, compaction kind);

/* Gives the tree the worker's root moves, in their order, with what the last tree knew of them. */
void bg_plant(worker *w);

/* The score that a root move must beat to earn a line. */
int bg_score_to_beat(const worker *w);

/* Fills the searcher's lines from the tree. */
void bg_collect_lines(worker *w, int depth);

#endif
