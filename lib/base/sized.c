#include "base/sized.h"

#include "base/error.h"

#include <string.h>

static size_t size_of(const void *sized) {
    return *(const size_t *)sized;
}

/* Copies all but the size field. */
static void copy_fields(void *target, size_t target_size, const void *source, size_t source_size) {
    const size_t first = sizeof(size_t);
    size_t shared = source_size < target_size ? source_size : target_size;
    memcpy((char *)target + first, (const char *)source + first, shared - first);
    memset((char *)target + shared, 0, target_size - shared);
}

bool bg_sized_is_valid(const void *theirs) {
    const size_t largest = 1 << 16;
    return theirs && size_of(theirs) >= sizeof(size_t) && size_of(theirs) <= largest &&
           size_of(theirs) % _Alignof(size_t) == 0;
}

bg_status bg_sized_read(void *ours, size_t our_size, const void *theirs, bg_error *error) {
    memset(ours, 0, our_size);
    *(size_t *)ours = our_size;
    if (!theirs)
        return BG_OK;
    if (!bg_sized_is_valid(theirs))
        return bg_fail(error, BG_ERROR_ARGUMENT, "a struct's size is not set: use BG_INIT");
    for (size_t i = our_size; i < size_of(theirs); i++)
        if (((const char *)theirs)[i])
            return bg_fail(error, BG_ERROR_UNSUPPORTED,
                           "a struct sets a field that libbitgames %s does not know", bg_version());
    copy_fields(ours, our_size, theirs, size_of(theirs));
    return BG_OK;
}

void bg_sized_write(void *theirs, const void *ours, size_t our_size) {
    copy_fields(theirs, size_of(theirs), ours, our_size);
}
