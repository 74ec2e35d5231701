/* The numbers and the checksum of the binary files, from the manual alone. */
#ifndef NETWORK_SEAL_H
#define NETWORK_SEAL_H

#include <stddef.h>
#include <stdint.h>

static inline void put_number(uint8_t *at, size_t width, uint64_t number) {
    for (size_t i = 0; i < width; i++)
        at[i] = (uint8_t)(number >> 8 * i);
}

/* Writes the checksum of the other bytes into the last eight. */
static inline void seal(uint8_t *file, size_t size) {
    uint64_t sum = size -= 8;
    for (size_t word = 0; word <= size / 8; word++) {
        for (size_t i = 8 * word; i < 8 * word + 8 && i < size; i++)
            sum ^= (uint64_t)file[i] << 8 * (i % 8);
        sum = (sum ^ sum >> 30) * 0xBF58476D1CE4E5B9U;
        sum = (sum ^ sum >> 27) * 0x94D049BB133111EBU;
        sum ^= sum >> 31;
    }
    put_number(file + size, 8, sum);
}

#endif
