/* A small network file, built from the manual's description of the format alone. */
#ifndef NETWORK_SAMPLE_H
#define NETWORK_SAMPLE_H

#include "network/seal.h"
#include "support/test.h"

typedef struct sample_shape {
    const char *feature_set;
    size_t features, hidden;
    int scale;
    bool corrects;
    int weight_range; /* the first layer's weights lie within plus or minus this */
    size_t head, move_features;
} sample_shape;

enum {
    SAMPLE_HEADER = 96,
    SAMPLE_BIAS = -3000,
    TEST_NETWORK_BYTES = SAMPLE_HEADER + 2 * (2 + 3) * 32 + 8
};

/* Returns the file's size. */
static inline size_t write_sample_network(uint8_t *file, sample_shape shape) {
    const uint64_t fields[] = {1,
                               shape.features,
                               shape.hidden | shape.head << 16,
                               (uint64_t)shape.scale,
                               shape.corrects | shape.move_features << 16,
                               (uint64_t)SAMPLE_BIAS};
    put_number(file, 8, 0x0A1A0A0D4E474289);
    for (size_t i = 0; i < COUNT(fields); i++)
        put_number(file + 8 + 4 * i, 4, fields[i]);
    strncpy((char *)file + 32, shape.feature_set, 64);
    const size_t outputs = (shape.features + 1) * shape.hidden, head = outputs + 2 * shape.hidden;
    const size_t policy = head + (2 * shape.hidden + 2) * shape.head;
    const size_t weights = policy + 32 * shape.move_features;
    uint64_t random = 7;
    for (size_t i = 0; i < weights; i++) {
        const bool is_first_layer = i < outputs || i >= policy;
        const size_t range = is_first_layer ? (size_t)shape.weight_range : i < head ? 127 : 2047;
        put_number(file + SAMPLE_HEADER + 2 * i, 2,
                   test_random_below(&random, 2 * range + 1) - range);
    }
    seal(file, SAMPLE_HEADER + 2 * weights + 8);
    return SAMPLE_HEADER + 2 * weights + 8;
}

/* A fresh copy each time, with room for one byte more. */
static inline uint8_t *test_network_file(void) {
    static uint8_t file[TEST_NETWORK_BYTES + 1];
    write_sample_network(file, (sample_shape){"sample", 2, 32, 100, false, 100, 0, 0});
    return file;
}

#endif
