/* A network that is part of the library. bg_embed_network() in CMake defines one. */
#ifndef BG_NETWORK_BUILT_IN_H
#define BG_NETWORK_BUILT_IN_H

#include "base/compiler.h"

#include <bitgames/network.h>

enum {
    NETWORK_OVERHEAD = 512 /* the most by which a loaded network is larger than its file */
};

typedef struct packed_network {
    const uint8_t *file;
    size_t size;
    void *room; /* static, so that unpacking cannot fail and leaves nothing to free */
} packed_network;

/* To be called once. */
const bg_network *bg_unpack_network(const packed_network *packed);

#endif
