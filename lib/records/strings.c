/* The strings of a tree, which lie end to end in one array: each a length, bytes and a NUL. */
#include "records/tree.h"

#include "base/memory.h"

enum {
    LENGTH_BYTES = sizeof(uint32_t),
    OVERHEAD = LENGTH_BYTES + 1
};

static void keep(bg_tree *tree, const bg_tree *old, bg_string *string) {
    if (!*string)
        return;
    bg_span kept = bg_tree_span(old, *string);
    *string = (bg_string)(tree->text_length + LENGTH_BYTES);
    memcpy(tree->text + *string, kept.start, bg_span_length(kept));
    bg_tree_finish(tree, *string, bg_span_length(kept));
}

/* Moves to a new array with room for `more`, leaving replaced strings behind. The caller frees the
 * old one. The room grows with the nodes too, which keeps the cost of visiting them in check. */
static bg_status move_text(bg_tree *tree, size_t more) {
    const bg_tree old = *tree;
    size_t most_strings = 2 * (tree->node_count + tree->tag_count);
    size_t capacity = 2 * (tree->text_in_use + more + most_strings * OVERHEAD);
    char *text = bg_allocate(&tree->allocator, capacity, 1);
    if (!text)
        return BG_ERROR_MEMORY;
    text[0] = '\0';
    tree->text = text;
    tree->text_length = 1;
    tree->text_capacity = capacity;
    for (size_t i = 0; i < tree->tag_count; i++) {
        keep(tree, &old, &tree->tags[i].name);
        keep(tree, &old, &tree->tags[i].value);
    }
    for (size_t i = 0; i < tree->node_count; i++) {
        keep(tree, &old, &tree->nodes[i].preface);
        keep(tree, &old, &tree->nodes[i].text);
    }
    return BG_OK;
}

/* Where the bytes of another string go. */
static bg_text free_room(const bg_tree *tree) {
    size_t start = tree->text_length + LENGTH_BYTES;
    return start < tree->text_capacity
               ? bg_text_over(tree->text + start, tree->text_capacity - start)
               : bg_text_over(NULL, 0);
}

bg_status bg_tree_store(bg_tree *tree, bg_string *string, bg_composer *compose, const void *source,
                        size_t limit) {
    bg_text text = free_room(tree);
    compose(&text, source);
    const size_t length = text.length;
    if (length > limit)
        return BG_ERROR_LIMIT;
    if (length && length >= text.capacity) {
        char *old = tree->text;
        bg_status status = move_text(tree, length);
        if (status != BG_OK)
            return status;
        text = free_room(tree);
        compose(&text, source);
        assert(text.length == length && length < text.capacity);
        bg_release(&tree->allocator, old);
    }
    bg_tree_forget(tree, string);
    if (length) {
        *string = (bg_string)(tree->text_length + LENGTH_BYTES);
        bg_tree_finish(tree, *string, length);
        tree->text_in_use += length;
    }
    return BG_OK;
}

bool bg_tree_extend(bg_tree *tree, bg_string string, bg_composer *compose, const void *source,
                    size_t limit) {
    if (!string || string != tree->newest)
        return false;
    const size_t before = bg_tree_length(tree, string);
    bg_text text = {tree->text + string, tree->text_capacity - string, before};
    compose(&text, source);
    bool fits = text.length < text.capacity && text.length <= limit;
    size_t length = fits ? text.length : before;
    bg_tree_finish(tree, string, length);
    tree->text_in_use += length - before;
    return fits;
}
