/* Little-endian numbers and checksums, for the binary files. */
#ifndef BG_BASE_BYTES_H
#define BG_BASE_BYTES_H

#include "base/random.h"

#include <stddef.h>

static inline uint64_t bg_load_number(const uint8_t *bytes, size_t width) {
    uint64_t number = 0;
    for (size_t i = 0; i < width; i++)
        number |= (uint64_t)bytes[i] << 8 * i;
    return number;
}

static inline void bg_store_number(uint8_t *bytes, size_t width, uint64_t number) {
    for (size_t i = 0; i < width; i++)
        bytes[i] = (uint8_t)(number >> 8 * i);
}

/* Stored files depend on this. It takes eight bytes at a step, so that it never delays start-up. */
static inline uint64_t bg_checksum(const uint8_t *bytes, size_t size) {
    uint64_t sum = size;
    for (; size >= 8; size -= 8, bytes += 8)
        sum = bg_mix(sum ^ bg_load_number(bytes, 8));
    return bg_mix(sum ^ bg_load_number(bytes, size));
}

#endif
