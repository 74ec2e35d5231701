/* The Monte Carlo tree, which threads share without locks.
 *
 * Families are laid one after another, so each lies behind its parent's. Every field of a node
 * is true or harmless by itself, whatever another thread has done to the others. */
#ifndef BG_SEARCH_TREE_H
#define BG_SEARCH_TREE_H

#include "base/memory.h"
#include "search/score.h"

#include <stdatomic.h>

enum {
    WON = 1 << 15, /* the points for a playout; a lost one has none */
    DRAWN = WON / 2,
    HIGHEST_PRIOR = 255,
    RAVE_WON = 1 << 8, /* RAVE's coarser points, which lie below its count in one word */
    RAVE_ONE = 1 << 20,
    MOST_RAVE_PLAYOUTS = 1 << 11
};

/* A move, and what is known of it from the view of its player. */
typedef struct tree_node {
    _Atomic uint64_t points;
    _Atomic uint32_t visits;   /* those under way count as lost, which spreads threads out */
    _Atomic uint32_t children; /* the place of their family, or 0 */
    bg_move move;
    _Atomic uint32_t rave;   /* of the playouts that had this move at any later time */
    _Atomic uint32_t bounds; /* on its true score, packed; wins count their plies from before it */
    uint8_t prior;           /* from the game's `order` */
} tree_node;

/* The moves of one position. */
typedef struct family {
    uint64_t key;      /* the game's `hash` */
    tree_node *parent; /* set only while the tree is compacted */
    uint32_t count;
    _Alignas(sizeof(tree_node)) tree_node nodes[];
} family;

/* Places and sizes are in nodes. */
typedef struct tree {
    family *root;      /* apart from the rest, so that the smallest table serves */
    family *spare;     /* room for the next root */
    tree_node *memory; /* the transposition table's */
    uint32_t capacity;
    uint32_t visits_to_grow; /* what a node needs to have children; rises when memory runs out */
    atomic_bool is_full;
    char gap[BG_CACHE_LINE]; /* between what threads read, and what they all write */
    _Atomic uint32_t used, visits;
    char end_gap[BG_CACHE_LINE];
} tree;

#define PEEK(field) atomic_load_explicit(&(field), memory_order_relaxed)
#define POKE(field, value) atomic_store_explicit(&(field), value, memory_order_relaxed)
#define ADD(field, value) atomic_fetch_add_explicit(&(field), value, memory_order_relaxed)

static inline uint32_t family_size(size_t count) {
    return (uint32_t)(sizeof(family) / sizeof(tree_node) + count);
}

/* Places start at 1. */
static inline family *family_at(const tree *t, uint32_t place) {
    return (family *)(void *)&t->memory[place - 1];
}

static inline family *children_of(const tree *t, const tree_node *n) {
    uint32_t place = atomic_load_explicit(&n->children, memory_order_acquire);
    return place ? family_at(t, place) : NULL;
}

/* Zero stands for the widest bounds, which only a move that has never been played has. */
static inline uint32_t pack_bounds(bg_bounds b) {
    return (uint32_t)(b.lower + BG_SCORE_WIN) << 16 | (uint32_t)(BG_SCORE_WIN - b.upper);
}

static inline bg_bounds unpack_bounds(uint32_t packed) {
    return (bg_bounds){(int)(packed >> 16) - BG_SCORE_WIN, BG_SCORE_WIN - (int)(packed & 0xFFFF)};
}

static inline bg_bounds bounds_of(const tree_node *n) {
    return unpack_bounds(PEEK(n->bounds));
}

/* As in alpha-beta, only scores strictly between the two are of interest. */
typedef struct window {
    int alpha, beta;
} window;

static const window who_wins = {-1, 1};

static inline bool is_settled(bg_bounds b, window wanted) {
    return bg_max(b.lower, wanted.alpha) >= bg_min(b.upper, wanted.beta);
}

/* Whether it is known who wins. The margin or the distance may still be open. */
static inline bool is_decided(bg_bounds b) {
    return is_settled(b, who_wins);
}

/* What is certain of a decided score. */
static inline int proven_score(bg_bounds b) {
    return b.lower > 0 ? b.lower : b.upper;
}

/* The points that a final score earns. */
static inline uint32_t points_for(int score) {
    return score > 0 ? WON : score < 0 ? 0 : DRAWN;
}

#endif
