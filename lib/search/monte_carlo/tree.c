/* The tree's memory: placing families, finding the next root, and making room. */
#include "search/monte_carlo/monte_carlo.h"
#include "search/monte_carlo/parts.h"

#include <string.h>

enum {
    WORTH_SEEKING = 1024 /* a deep subtree needs one in this many of the visits */
};

bool bg_equip_tree(bg_searcher *s, void *memory, size_t bytes) {
    tree *t = &s->tree;
    const size_t nodes = bytes / sizeof(tree_node);
    t->memory = memory;
    t->capacity = nodes < INT32_MAX ? (uint32_t)nodes : INT32_MAX;
    t->root = bg_allocate(&s->allocator, family_size(s->game.max_moves), sizeof(tree_node));
    t->spare = bg_allocate(&s->allocator, family_size(s->game.max_moves), sizeof(tree_node));
    return t->root && t->spare;
}

void bg_release_tree(bg_searcher *s) {
    bg_release(&s->allocator, s->tree.root);
    bg_release(&s->allocator, s->tree.spare);
}

void bg_copy_tree(tree *to, const tree *from) {
    memcpy(to->root, from->root, family_size(from->root->count) * sizeof(tree_node));
    memcpy(to->memory, from->memory, from->used * sizeof(tree_node));
    to->visits_to_grow = from->visits_to_grow;
    to->used = from->used;
    to->visits = from->visits;
}

void bg_forget_tree(tree *t) {
    t->root->count = 0;
    POKE(t->used, 0);
}

size_t bg_tree_permille(const tree *t) {
    return (size_t)(UINT64_C(1000) * PEEK(t->used) / t->capacity);
}

uint32_t bg_place_family(tree *t, size_t count) {
    const uint32_t size = family_size(count);
    uint32_t used = PEEK(t->used);
    do {
        if (size > t->capacity - used) {
            POKE(t->is_full, true);
            return 0;
        }
    } while (!atomic_compare_exchange_weak(&t->used, &used, used + size));
    return used + 1;
}

typedef struct quest {
    uint64_t key;
    uint32_t found_visits;
    const family *found;
} quest;

/* A position can be in the tree many times, and the most visited is the most useful. */
static void seek(worker *w, const family *f, int plies, quest *q) {
    const tree *t = &w->searcher->tree;
    const uint32_t least = plies > 2 ? PEEK(t->visits) / WORTH_SEEKING : 0;
    count_list(w, f->count);
    for (const tree_node *n = f->nodes; n < f->nodes + f->count && !w->stopped; n++) {
        const family *children = children_of(t, n);
        const uint32_t visits = PEEK(n->visits);
        if (!children || visits <= q->found_visits || visits < least)
            continue;
        if (children->key == q->key)
            *q = (quest){q->key, visits, children};
        else
            seek(w, children, plies + 1, q);
    }
}

const family *bg_find_root(worker *w) {
    const family *root = w->searcher->tree.root;
    if (!w->game.hash || root->count == 0)
        return NULL;
    quest q = {.key = w->game.hash(w->state)};
    if (root->key == q.key)
        return root;
    seek(w, root, 1, &q);
    return q.found;
}

/* Cuts the nodes off from their children, and tells those that are to stay where to come back. */
static void claim_children(const tree *t, family *f, compaction kind) {
    for (tree_node *n = f->nodes; n < f->nodes + f->count; n++) {
        family *children = children_of(t, n);
        if (children && PEEK(n->visits) >= t->visits_to_grow)
            children->parent = n;
        POKE(n->children, 0);
        if (kind == FORGETTING_PROOFS)
            POKE(n->bounds, 0);
        if (kind == HALVING_VISITS) {
            POKE(n->visits, (PEEK(n->visits) + 1) / 2);
            POKE(n->points, PEEK(n->points) / 2);
        }
    }
}

/* One pass slides the claimed families down. It can stop anywhere, and only loses the rest. */
void bg_compact(worker *w, compaction kind) {
    tree *t = &w->searcher->tree;
    claim_children(t, t->root, kind);
    uint32_t to = 1;
    for (uint32_t from = 1, size; from <= PEEK(t->used) && !w->stopped; from += size) {
        const family *f = family_at(t, from);
        size = family_size(f->count);
        if (f->parent) {
            family *moved = memmove(family_at(t, to), f, size * sizeof(tree_node));
            POKE(moved->parent->children, to);
            moved->parent = NULL;
            claim_children(t, moved, kind);
            to += size;
        }
        count_list(w, size);
    }
    POKE(t->used, to - 1);
    POKE(t->is_full, false);
    POKE(t->visits, 0);
    for (uint32_t i = 0; i < t->root->count; i++)
        POKE(t->visits, PEEK(t->visits) + PEEK(t->root->nodes[i].visits));
}
