#include "network/built_in.h"

#include "base/memory.h"
#include "network/network.h"

#include <assert.h>

_Static_assert(sizeof(bg_network) + 3 * BG_CACHE_LINE <= NETWORK_OVERHEAD, "the room is too small");

static void *take_room(void *room, size_t size) {
    (void)size;
    return room;
}

static void keep_room(void *room, void *block, size_t size) {
    (void)room;
    (void)block;
    (void)size;
}

const bg_network *bg_unpack_network(const packed_network *packed) {
    const bg_network_options options = {sizeof options, {take_room, keep_room, packed->room}};
    bg_network *network = NULL;
    if (bg_network_load_memory(packed->file, packed->size, &options, &network, NULL) == BG_OK)
        network->allocator = (bg_allocator){0}; /* for its clones */
    assert(network);
    return network;
}
