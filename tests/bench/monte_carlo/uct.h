/* The ruler: plain UCT with UCB1 and uniformly random playouts, compiled into its game.
 * Whoever includes this has defined STATE, RULES (a constant vtable) and MOST_MOVES. */
#include "ruler.h"

#include <math.h>

enum {
    NODES = 1 << 21,
    LONGEST_GAME = 256,
    PLAYOUTS_A_POLL = 32
};

typedef struct node {
    float points; /* for the player of `move` */
    uint32_t visits, children;
    uint16_t count, move;
} node;

typedef struct uct {
    node *nodes;
    uint32_t used;
    float exploration;
    uint64_t random;
} uct;

static inline size_t random_below(uct *u, size_t limit) {
    u->random = u->random * 6364136223846793005U + 1442695040888963407U;
    return (size_t)((u->random >> 32) * limit >> 32);
}

/* The children are shuffled, so that the first unvisited one is a random one. */
static inline void expand(uct *u, node *n, const STATE *state) {
    bg_move moves[MOST_MOVES];
    const size_t count = RULES.moves(state, moves);
    node *children = &u->nodes[u->used];
    for (size_t i = 0; i < count; i++) {
        size_t place = random_below(u, i + 1);
        children[i] = children[place];
        children[place] = (node){.move = (uint16_t)moves[i]};
    }
    n->children = u->used;
    n->count = (uint16_t)count;
    u->used += n->count;
}

static inline node *select_child(const uct *u, const node *parent) {
    const float bonus = u->exploration * sqrtf(logf((float)parent->visits));
    node *first = &u->nodes[parent->children], *best = first;
    float best_value = -1;
    for (node *n = first; n < first + parent->count; n++) {
        if (n->visits == 0)
            return n;
        float value = (n->points + bonus * sqrtf((float)n->visits)) / (float)n->visits;
        if (value > best_value) {
            best = n;
            best_value = value;
        }
    }
    return best;
}

/* A small state is quicker to copy than to undo. */
static inline void restore(STATE *state, const STATE *root, const bg_move *line, size_t plies) {
    if (sizeof *state <= 256)
        *state = *root;
    else
        while (plies)
            RULES.undo(state, line[--plies]);
}

static inline void simulate(uct *u, STATE *state, const STATE *root) {
    node *path[LONGEST_GAME], *n = path[0] = u->nodes;
    bg_move line[LONGEST_GAME], moves[MOST_MOVES];
    size_t plies = 0;
    bg_outcome result = BG_OUTCOME_ONGOING;
    while (result == BG_OUTCOME_ONGOING && n->visits &&
           (n->count || u->used < NODES - MOST_MOVES)) {
        if (!n->count)
            expand(u, n, state);
        n = path[plies + 1] = select_child(u, n);
        RULES.make(state, line[plies++] = n->move);
        result = RULES.outcome(state);
    }
    const size_t leaf = plies;
    for (; result == BG_OUTCOME_ONGOING; result = RULES.outcome(state)) {
        const size_t count = RULES.moves(state, moves);
        RULES.make(state, line[plies++] = moves[random_below(u, count)]);
    }
    const float last_mover = result == BG_OUTCOME_DRAW ? 0.5F : (float)(result == BG_OUTCOME_LOSS);
    for (size_t ply = 0; ply <= leaf; ply++) {
        path[ply]->visits++;
        path[ply]->points += (plies - ply) % 2 ? 1 - last_mover : last_mover;
    }
    restore(state, root, line, plies);
}

__attribute__((flatten)) static bg_move think(const void *root, ruler_options options,
                                              uint64_t *playouts) {
    static node nodes[NODES];
    const double end = bg_seconds() + options.seconds;
    uct u = {nodes, 1, options.exploration, options.seed};
    STATE state = *(const STATE *)root;
    nodes[0] = (node){0};
    do {
        for (int i = 0; i < PLAYOUTS_A_POLL; i++)
            simulate(&u, &state, root);
    } while (options.playouts ? nodes[0].visits < options.playouts : bg_seconds() < end);
    const node *first = &nodes[nodes[0].children], *best = first;
    for (const node *n = first; n < first + nodes[0].count; n++)
        best = n->visits > best->visits ? n : best;
    *playouts += nodes[0].visits;
    return best->move;
}
