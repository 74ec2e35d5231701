/* Public structs that begin with their own size, and so may be older or newer than this build. */
#ifndef BG_BASE_SIZED_H
#define BG_BASE_SIZED_H

#include <bitgames/base.h>

/* Whether a caller's struct is present and has a believable size. */
bool bg_sized_is_valid(const void *theirs);

/* Copies a caller's struct into ours. Fields that it lacks, or all if it is NULL, become zero.
 * A newer struct is refused only if it sets a field that this build does not know. */
bg_status bg_sized_read(void *ours, size_t our_size, const void *theirs, bg_error *error);

/* Fills a caller's valid struct from ours, keeping its size and zeroing fields that we lack. */
void bg_sized_write(void *theirs, const void *ours, size_t our_size);

#endif
