/* A tree's life and its shape. */
#include "records/tree.h"

#include "base/memory.h"

/* The parts of a node's number. */
#define INDEX_BITS 0x000FFFFFU
#define ONE_MORE_USE 0x00100000U
#define REMOVED_BIT 0x80000000U

_Static_assert(BG_TREE_MAX_NODES <= INDEX_BITS, "a number holds any index");

enum {
    FIRST_NODES = 128,
    FIRST_TEXT = 512
};

/* Gives a tree arrays of its own, as large as its capacities say. */
static bg_status allocate(bg_tree *tree) {
    tree->nodes = bg_allocate(&tree->allocator, tree->node_capacity, sizeof *tree->nodes);
    tree->tags = bg_allocate(&tree->allocator, tree->tag_capacity, sizeof *tree->tags);
    tree->text = bg_allocate(&tree->allocator, tree->text_capacity, 1);
    if (tree->nodes && tree->tags && tree->text)
        return BG_OK;
    bg_tree_close(tree);
    return BG_ERROR_MEMORY;
}

bg_status bg_tree_open(bg_tree *tree, const bg_allocator *allocator, size_t tag_capacity) {
    *tree = (bg_tree){.allocator = *allocator,
                      .node_capacity = FIRST_NODES,
                      .tag_capacity = tag_capacity,
                      .text_capacity = FIRST_TEXT};
    bg_status status = allocate(tree);
    if (status == BG_OK)
        bg_tree_clear(tree);
    return status;
}

bg_status bg_tree_copy(bg_tree *copy, const bg_tree *tree) {
    /* A reader's tree has room for the largest game that it has seen, and copies may be many. */
    *copy = *tree;
    copy->node_capacity = tree->node_count;
    copy->text_capacity = tree->text_length;
    bg_status status = allocate(copy);
    if (status == BG_OK) {
        memcpy(copy->nodes, tree->nodes, tree->node_count * sizeof *tree->nodes);
        memcpy(copy->tags, tree->tags, tree->tag_count * sizeof *tree->tags);
        memcpy(copy->text, tree->text, tree->text_length);
    }
    return status;
}

void bg_tree_close(bg_tree *tree) {
    bg_release(&tree->allocator, tree->nodes);
    bg_release(&tree->allocator, tree->tags);
    bg_release(&tree->allocator, tree->text);
}

void bg_tree_clear(bg_tree *tree) {
    tree->nodes[BG_ROOT] = (bg_tree_node){
        .move = BG_NO_MOVE, .previous = BG_NO_NODE, .next = BG_NO_NODE, .alternative = BG_NO_NODE};
    tree->node_count = 1;
    tree->removed = BG_NO_NODE;
    tree->removed_count = 0;
    tree->tag_count = 0;
    tree->text[0] = '\0';
    tree->text_length = 1;
    tree->text_in_use = 0;
    tree->newest = 0;
}

static void forget_strings(bg_tree *tree, bg_node node) {
    bg_tree_forget(tree, &tree->nodes[node].preface);
    bg_tree_forget(tree, &tree->nodes[node].text);
}

void bg_tree_clear_moves(bg_tree *tree) {
    while (tree->node_count > 1)
        forget_strings(tree, (bg_node)--tree->node_count);
    tree->nodes[BG_ROOT].next = BG_NO_NODE;
    tree->removed = BG_NO_NODE;
    tree->removed_count = 0;
}

bg_node bg_tree_node_of(const bg_tree *tree, uint32_t number) {
    bg_node node = number & INDEX_BITS;
    if (!tree || node >= tree->node_count || number & REMOVED_BIT)
        return BG_NO_NODE;
    return tree->nodes[node].number == number ? node : BG_NO_NODE;
}

uint32_t bg_tree_next(const bg_tree *tree, uint32_t number) {
    bg_node node = bg_tree_node_of(tree, number);
    return node == BG_NO_NODE ? node : bg_tree_number(tree, tree->nodes[node].next);
}

uint32_t bg_tree_alternative(const bg_tree *tree, uint32_t number) {
    bg_node node = bg_tree_node_of(tree, number);
    return node == BG_NO_NODE ? node : bg_tree_number(tree, tree->nodes[node].alternative);
}

uint32_t bg_tree_previous(const bg_tree *tree, uint32_t number) {
    bg_node node = bg_tree_node_of(tree, number);
    return node == BG_NO_NODE ? node : bg_tree_number(tree, tree->nodes[node].previous);
}

bg_node bg_tree_end(const bg_tree *tree) {
    bg_node node = BG_ROOT;
    while (tree->nodes[node].next != BG_NO_NODE)
        node = tree->nodes[node].next;
    return node;
}

uint32_t bg_tree_last(const bg_tree *tree) {
    return tree ? bg_tree_number(tree, bg_tree_end(tree)) : BG_NO_NODE;
}

size_t bg_tree_depth(const bg_tree *tree, bg_node node) {
    size_t depth = 0;
    for (; node != BG_ROOT; node = tree->nodes[node].previous)
        depth++;
    return depth;
}

bg_node bg_tree_after(const bg_tree *tree, bg_node node, bg_node top) {
    for (; node != top; node = tree->nodes[node].previous)
        if (tree->nodes[node].alternative != BG_NO_NODE)
            return tree->nodes[node].alternative;
    return BG_NO_NODE;
}

bg_status bg_tree_reserve(bg_tree *tree, size_t count) {
    const size_t most = BG_TREE_MAX_NODES + 1, in_use = tree->node_count - tree->removed_count;
    if (count <= tree->node_capacity - in_use)
        return BG_OK;
    if (count > most - in_use)
        return BG_ERROR_LIMIT;
    size_t capacity = 2 * (in_use + count) < most ? 2 * (in_use + count) : most;
    bg_tree_node *nodes =
        bg_reallocate(&tree->allocator, tree->nodes, tree->node_count, capacity, sizeof *nodes);
    if (!nodes)
        return BG_ERROR_MEMORY;
    tree->nodes = nodes;
    tree->node_capacity = capacity;
    return BG_OK;
}

static void append_in_removed(bg_tree *tree, bg_node *node, bg_move move) {
    bg_node added = tree->removed;
    uint32_t number = (tree->nodes[added].number + ONE_MORE_USE) & ~REMOVED_BIT;
    tree->removed = tree->nodes[added].earlier;
    tree->removed_count--;
    bg_tree_link(tree, *node, added, number, move);
    *node = added;
}

bg_status bg_tree_append(bg_tree *tree, bg_node *node, bg_move move) {
    assert(*node < tree->node_count && !(tree->nodes[*node].number & REMOVED_BIT));
    bg_status status = bg_tree_reserve(tree, 1);
    if (status != BG_OK)
        return status;
    if (bg_tree_has_room(tree))
        bg_tree_append_unchecked(tree, node, move);
    else
        append_in_removed(tree, node, move);
    return BG_OK;
}

/* The link that leads to a node: its previous node's, or its earlier alternative's. */
static bg_node *link_to(bg_tree *tree, bg_node node) {
    bg_tree_node *nodes = tree->nodes;
    return bg_tree_is_main(tree, node) ? &nodes[nodes[node].previous].next
                                       : &nodes[nodes[node].earlier].alternative;
}

/* Takes a node out of the list of its alternatives. */
static void unlink_node(bg_tree *tree, bg_node node) {
    bg_tree_node *nodes = tree->nodes;
    bg_node first = nodes[nodes[node].previous].next, later = nodes[node].alternative;
    *link_to(tree, node) = later;
    nodes[later == BG_NO_NODE ? first : later].earlier = nodes[node].earlier;
}

static void move_before(bg_tree *tree, bg_node node, bg_node later) {
    bg_tree_node *nodes = tree->nodes;
    unlink_node(tree, node);
    *link_to(tree, later) = node;
    nodes[node].alternative = later;
    nodes[node].earlier = nodes[later].earlier;
    nodes[later].earlier = node;
}

static bool is_movable(bg_node node) {
    return node != BG_NO_NODE && node != BG_ROOT;
}

bg_status bg_tree_promote(bg_tree *tree, uint32_t number) {
    bg_node node = bg_tree_node_of(tree, number);
    if (!is_movable(node))
        return BG_ERROR_ARGUMENT;
    if (!bg_tree_is_main(tree, node))
        move_before(tree, node, tree->nodes[tree->nodes[node].previous].next);
    return BG_OK;
}

bg_status bg_tree_demote(bg_tree *tree, uint32_t number) {
    bg_node node = bg_tree_node_of(tree, number);
    if (!is_movable(node))
        return BG_ERROR_ARGUMENT;
    if (tree->nodes[node].alternative != BG_NO_NODE)
        move_before(tree, tree->nodes[node].alternative, node);
    return BG_OK;
}

static void remove_leaf(bg_tree *tree, bg_node node) {
    unlink_node(tree, node);
    forget_strings(tree, node);
    tree->nodes[node].number |= REMOVED_BIT;
    tree->nodes[node].earlier = tree->removed;
    tree->removed = node;
    tree->removed_count++;
}

bg_status bg_tree_remove(bg_tree *tree, uint32_t number) {
    const bg_node top = bg_tree_node_of(tree, number);
    if (!is_movable(top))
        return BG_ERROR_ARGUMENT;
    for (bg_node node = top; tree->removed != top; node = tree->nodes[node].previous) {
        while (tree->nodes[node].next != BG_NO_NODE)
            node = tree->nodes[node].next;
        remove_leaf(tree, node);
    }
    return BG_OK;
}
