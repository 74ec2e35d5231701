/* Memory from a handle's allocator. */
#ifndef BG_BASE_MEMORY_H
#define BG_BASE_MEMORY_H

#include <bitgames/base.h>

enum {
    BG_CACHE_LINE = 64
};

/* An allocator has both functions or neither. */
bool bg_allocator_is_valid(const bg_allocator *allocator);

/* Uninitialised room for `count` items, aligned to a cache line; NULL on failure or overflow. */
void *bg_allocate(const bg_allocator *allocator, size_t count, size_t item_size);

/* The same, filled with zeros. */
void *bg_allocate_zeros(const bg_allocator *allocator, size_t count, size_t item_size);

/* Moves the first `used` items of `block`, which may be NULL, to room for `count` items.
 * On failure it returns NULL and `block` stays valid. */
void *bg_reallocate(const bg_allocator *allocator, void *block, size_t used, size_t count,
                    size_t item_size);

/* Accepts NULL, and an allocator that lives inside the block. */
void bg_release(const bg_allocator *allocator, void *block);

#endif
