/* The handle's life. */
#include "network/network.h"

#include "base/memory.h"

#include <assert.h>
#include <string.h>

bool bg_is_network_shape(const network_shape *shape) {
    return shape->feature_set[FEATURE_SET_CAPACITY - 1] == '\0' && shape->features > 0 &&
           shape->features <= MOST_FEATURES && shape->hidden > 0 && shape->hidden <= MOST_HIDDEN &&
           shape->hidden % HIDDEN_STEP == 0 && shape->head <= LARGEST_HEAD &&
           shape->head % HEAD_STEP == 0 && shape->scale > 0 && shape->scale <= LARGEST_SCALE;
}

static size_t bytes_for(const network_shape *shape) {
    const size_t weights = first_policy_weight(shape) + policy_weight_count(shape);
    return sizeof(bg_network) + weights * sizeof(int16_t);
}

bg_network *bg_allocate_network(const bg_allocator *allocator, const network_shape *shape) {
    assert(bg_is_network_shape(shape));
    bg_network *network = bg_allocate(allocator, 1, bytes_for(shape));
    if (network) {
        network->shape = *shape;
        network->path = BG_CHOOSE_PATH(bg_inference);
        network->allocator = *allocator;
    }
    return network;
}

bg_status bg_network_clone(const bg_network *network, bg_network **clone) {
    if (!network || !clone)
        return BG_ERROR_ARGUMENT;
    bg_network *copy = bg_allocate_network(&network->allocator, &network->shape);
    if (!copy)
        return BG_ERROR_MEMORY;
    *clone = memcpy(copy, network, bytes_for(&network->shape));
    return BG_OK;
}

void bg_network_destroy(bg_network *network) {
    if (network)
        bg_release(&network->allocator, network);
}
