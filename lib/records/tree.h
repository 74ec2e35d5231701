/* The tree of a recorded game, and its strings. It knows no game's rules and no format.
 *
 * Nodes lie in one array and refer to one another by index. Callers of the library know a node by
 * its number, which is its index and how often that has been used before. So the room of a removed
 * node serves again, while its number stays void. */
#ifndef BG_RECORDS_TREE_H
#define BG_RECORDS_TREE_H

#include "base/span.h"
#include "base/text.h"

#include <assert.h>

typedef uint32_t bg_node;

#define BG_ROOT 0U
#define BG_NO_NODE 0xFFFFFFFFU

enum {
    BG_TREE_MAX_NODES = 1000000, /* besides the root */
    BG_TREE_MAX_NAGS = 12,
    BG_TREE_STRIDE = 16
};

/* Where a string starts in the tree's `text`, after its length. 0 is the empty string. */
typedef uint32_t bg_string;

typedef struct bg_tree_node {
    bg_move move;
    bg_node previous, next, alternative;
    bg_node earlier; /* the alternative before this one; for the first, the last */
    uint32_t number;
    bg_string preface, text; /* what stands before and after the move */
    union {
        uint8_t nags[BG_TREE_MAX_NAGS]; /* in PGN; filled up with zeros */
        uint32_t origin;                /* in SGF: the node's offset in what was read */
    };
} bg_tree_node;

/* A string of the whole game, and its name. */
typedef struct bg_tag {
    bg_string name, value;
    uint32_t key; /* spares most comparisons of names */
} bg_tag;

typedef struct bg_tree {
    bg_allocator allocator;
    bg_tree_node *nodes;
    size_t node_count, node_capacity; /* removed ones included */
    bg_node removed;                  /* a list, linked by `earlier` */
    size_t removed_count;
    bg_tag *tags;
    size_t tag_count, tag_capacity;
    char *text;
    size_t text_length, text_capacity;
    size_t text_in_use; /* the lengths of the strings that nodes and tags refer to */
    bg_string newest;   /* the last in `text`, which can grow in place */
} bg_tree;

/* After a failure of these two, the tree needs no closing. */
bg_status bg_tree_open(bg_tree *tree, const bg_allocator *allocator, size_t tag_capacity);
bg_status bg_tree_copy(bg_tree *copy, const bg_tree *tree);
void bg_tree_close(bg_tree *tree);

/* Leaves a bare root, and no tags. */
void bg_tree_clear(bg_tree *tree);

/* Leaves the root with its strings, and the tags. */
void bg_tree_clear_moves(bg_tree *tree);

/* By number. These take any number and a NULL tree, as the public calls do. */

bg_node bg_tree_node_of(const bg_tree *tree, uint32_t number);
uint32_t bg_tree_next(const bg_tree *tree, uint32_t number);
uint32_t bg_tree_alternative(const bg_tree *tree, uint32_t number);
uint32_t bg_tree_previous(const bg_tree *tree, uint32_t number);
uint32_t bg_tree_last(const bg_tree *tree);
bg_status bg_tree_promote(bg_tree *tree, uint32_t number);
bg_status bg_tree_demote(bg_tree *tree, uint32_t number);
bg_status bg_tree_remove(bg_tree *tree, uint32_t number);

/* By index. */

static inline uint32_t bg_tree_number(const bg_tree *tree, bg_node node) {
    return node == BG_NO_NODE ? BG_NO_NODE : tree->nodes[node].number;
}

static inline bool bg_tree_is_main(const bg_tree *tree, bg_node node) {
    assert(node != BG_ROOT);
    return tree->nodes[tree->nodes[node].previous].next == node;
}

/* The end of the main line. */
bg_node bg_tree_end(const bg_tree *tree);

/* How many nodes lead from the root to this one, without the root. */
size_t bg_tree_depth(const bg_tree *tree, bg_node node);

/* What comes after a node and all that follows it, in a walk of what follows `top` that takes each
 * line before its alternatives; BG_NO_NODE at the end. */
bg_node bg_tree_after(const bg_tree *tree, bg_node node, bg_node top);

/* Makes sure that the next `count` nodes can be added. */
bg_status bg_tree_reserve(bg_tree *tree, size_t count);

/* Adds a node as the last one after `*node`, and makes `*node` the new node. */
bg_status bg_tree_append(bg_tree *tree, bg_node *node, bg_move move);

static inline void bg_tree_link(bg_tree *tree, bg_node previous, bg_node node, uint32_t number,
                                bg_move move) {
    bg_tree_node *nodes = tree->nodes;
    bg_node first = nodes[previous].next;
    nodes[node] = (bg_tree_node){.move = move,
                                 .previous = previous,
                                 .next = BG_NO_NODE,
                                 .alternative = BG_NO_NODE,
                                 .earlier = node,
                                 .number = number};
    if (BG_LIKELY(first == BG_NO_NODE)) {
        nodes[previous].next = node;
    } else {
        nodes[node].earlier = nodes[first].earlier;
        nodes[nodes[first].earlier].alternative = node;
        nodes[first].earlier = node;
    }
}

static inline bool bg_tree_has_room(const bg_tree *tree) {
    return tree->node_count < tree->node_capacity;
}

/* bg_tree_append() where there is room. */
static inline void bg_tree_append_unchecked(bg_tree *tree, bg_node *node, bg_move move) {
    assert(bg_tree_has_room(tree));
    bg_node added = (bg_node)tree->node_count++;
    bg_tree_link(tree, *node, added, added, move);
    *node = added;
}

/* Makes the node after `at`, whose index is `last`, follow it. The caller counts it. */
static inline void bg_tree_continue(bg_tree_node *at, bg_node last, bg_move move) {
    const bg_node node = at->next = last + 1;
    at[1] = (bg_tree_node){.move = move,
                           .previous = last,
                           .next = BG_NO_NODE,
                           .alternative = BG_NO_NODE,
                           .earlier = node,
                           .number = node};
}

/* Strings. A NUL follows each, and they may hold more. */

static inline const char *bg_tree_text(const bg_tree *tree, bg_string string) {
    return tree->text + string;
}

static inline size_t bg_tree_length(const bg_tree *tree, bg_string string) {
    uint32_t length = 0;
    if (string)
        memcpy(&length, tree->text + string - sizeof length, sizeof length);
    return length;
}

static inline bg_span bg_tree_span(const bg_tree *tree, bg_string string) {
    return (bg_span){tree->text + string, tree->text + string + bg_tree_length(tree, string)};
}

/* Completes the last string of the array, whose bytes are there. */
static inline void bg_tree_finish(bg_tree *tree, bg_string string, size_t length) {
    const uint32_t stored = (uint32_t)length;
    memcpy(tree->text + string - sizeof stored, &stored, sizeof stored);
    tree->text[string + length] = '\0';
    tree->text_length = string + length + 1;
    tree->newest = string;
}

/* Whether bg_tree_store_padded() can take so many strings with so many bytes in all. */
static inline bool bg_tree_has_text_room(const bg_tree *tree, size_t strings, size_t bytes) {
    return tree->text_length + bytes + strings * (sizeof(uint32_t) + BG_TREE_STRIDE) <=
           tree->text_capacity;
}

/* Stores a new string quickly. BG_TREE_STRIDE bytes after its end must be readable. */
static inline bg_string bg_tree_store_padded(bg_tree *tree, bg_span text) {
    const size_t length = bg_span_length(text);
    if (length == 0)
        return 0;
    const bg_string string = (bg_string)(tree->text_length + sizeof(uint32_t));
    for (size_t done = 0; done < length; done += BG_TREE_STRIDE)
        memcpy(tree->text + string + done, text.start + done, BG_TREE_STRIDE);
    bg_tree_finish(tree, string, length);
    tree->text_in_use += length;
    return string;
}

/* Writes a string. It may be called twice, and may read the tree's strings through pointers that
 * were taken before the storing began. */
typedef void bg_composer(bg_text *text, const void *source);

/* Replaces a string of a node or tag by a composed one, or fails with BG_ERROR_LIMIT if that is
 * longer than `limit`. Storing may move all strings, and frees those that nothing refers to. */
bg_status bg_tree_store(bg_tree *tree, bg_string *string, bg_composer *compose, const void *source,
                        size_t limit);

/* Lets `compose` write on at the end of a string. False, with nothing changed, unless that is the
 * newest one, and there is room, and it stays within `limit`. */
bool bg_tree_extend(bg_tree *tree, bg_string string, bg_composer *compose, const void *source,
                    size_t limit);

/* Makes a string empty. */
static inline void bg_tree_forget(bg_tree *tree, bg_string *string) {
    tree->text_in_use -= bg_tree_length(tree, *string);
    *string = 0;
}

#endif
