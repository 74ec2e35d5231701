#include "support/test.h"

#include <stdlib.h>

void test_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part))
        fail_msg("%s:%d: \"%s\" does not contain \"%s\"", file, line, text, part);
}

uint64_t test_random(uint64_t *seed) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    uint64_t bits = (*seed ^ *seed >> 32) * 0xD6E8FEB86659FD93U;
    return bits ^ bits >> 32;
}

size_t test_random_below(uint64_t *seed, size_t bound) {
    return bound ? (size_t)(test_random(seed) % bound) : 0;
}

static void *allocate(void *context, size_t size) {
    test_heap *heap = context;
    void *block = ++heap->requests == heap->fail_at ? NULL : malloc(size);
    if (block)
        heap->live_bytes += size;
    return block;
}

static void release(void *context, void *block, size_t size) {
    test_heap *heap = context;
    assert_in_range(size, 1, heap->live_bytes);
    heap->live_bytes -= size;
    free(block);
}

bg_allocator test_allocator(test_heap *heap) {
    return (bg_allocator){allocate, release, heap};
}

FILE *test_open_check_data(const char *name) {
    const char *folder = getenv("BITGAMES_CHECK_DATA");
    char path[1024];
    snprintf(path, sizeof path, "%s/%s", folder ? folder : ".", name);
    FILE *file = fopen(path, "rb");
    if (!file)
        fail_msg("cannot open %s", path);
    return file;
}
