#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

/* Stands just before each aligned block. */
typedef struct header {
    void *start;
    size_t size;
} header;

static char *align_up(char *address, size_t alignment) {
    return address + (-(uintptr_t)address & (alignment - 1));
}

/* Hash tables are read at random, and with small pages most reads miss the TLB too. */
static void ask_for_huge_pages(char *start, size_t size) {
#ifdef MADV_HUGEPAGE
    const size_t huge_page = 2 << 20;
    if (size >= 2 * huge_page) {
        char *first = align_up(start, huge_page);
        madvise(first, (size - (size_t)(first - start)) & ~(huge_page - 1), MADV_HUGEPAGE);
    }
#else
    (void)start;
    (void)size;
#endif
}

bool bg_allocator_is_valid(const bg_allocator *allocator) {
    return !allocator->allocate == !allocator->release;
}

void *bg_allocate(const bg_allocator *allocator, size_t count, size_t item_size) {
    const size_t overhead = sizeof(header) + BG_CACHE_LINE - 1;
    if (item_size && count > (PTRDIFF_MAX - overhead) / item_size)
        return NULL;
    size_t size = count * item_size + overhead;
    char *start =
        allocator->allocate ? allocator->allocate(allocator->context, size) : malloc(size);
    if (!start)
        return NULL;
    if (!allocator->allocate)
        ask_for_huge_pages(start, size);
    void *block = align_up(start + sizeof(header), BG_CACHE_LINE);
    ((header *)block)[-1] = (header){start, size};
    return block;
}

void *bg_allocate_zeros(const bg_allocator *allocator, size_t count, size_t item_size) {
    void *block = bg_allocate(allocator, count, item_size);
    return block ? memset(block, 0, count * item_size) : NULL;
}

void *bg_reallocate(const bg_allocator *allocator, void *block, size_t used, size_t count,
                    size_t item_size) {
    void *moved = bg_allocate(allocator, count, item_size);
    if (moved && block) {
        memcpy(moved, block, used * item_size);
        bg_release(allocator, block);
    }
    return moved;
}

void bg_release(const bg_allocator *allocator, void *block) {
    if (!block)
        return;
    header origin = ((header *)block)[-1];
    if (allocator->release)
        allocator->release(allocator->context, origin.start, origin.size);
    else
        free(origin.start);
}
