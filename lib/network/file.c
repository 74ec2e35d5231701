/* The .bgn file, which docs/learning.md describes. */
#include "base/file.h"

#include "base/bytes.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/sized.h"
#include "network/network.h"

#include <stdlib.h>
#include <string.h>

static const char magic[8] = "\x89"
                             "BGN\r\n\x1A\n";

enum {
    VERSION = 1,
    /* Where the header's fields start. */
    AT_VERSION = sizeof magic,
    AT_FEATURES = AT_VERSION + 4,
    AT_HIDDEN = AT_FEATURES + 4,
    AT_HEAD = AT_HIDDEN + 2,
    AT_SCALE = AT_HEAD + 2,
    AT_CORRECTS = AT_SCALE + 4,
    AT_MOVE_FEATURES = AT_CORRECTS + 2,
    AT_OUTPUT_BIAS = AT_MOVE_FEATURES + 2,
    AT_FEATURE_SET = AT_OUTPUT_BIAS + 4,
    HEADER_BYTES = AT_FEATURE_SET + FEATURE_SET_CAPACITY,
    CHECKSUM_BYTES = 8
};

static size_t file_size(const network_shape *shape) {
    return HEADER_BYTES + 2 * (weight_count(shape) + policy_weight_count(shape)) + CHECKSUM_BYTES;
}

static uint32_t field(const uint8_t *header, size_t at) {
    return (uint32_t)bg_load_number(header + at, 4);
}

static size_t short_field(const uint8_t *header, size_t at) {
    return (size_t)bg_load_number(header + at, 2);
}

static bg_status fail_as(const char *fault, bg_error *error) {
    return bg_fail(error, BG_ERROR_SYNTAX, "the network file %s", fault);
}

static bg_status read_header(const uint8_t *bytes, size_t size, network_shape *shape,
                             bg_error *error) {
    if (memcmp(bytes, magic, size < sizeof magic ? size : sizeof magic) != 0)
        return bg_fail(error, BG_ERROR_SYNTAX, "this is not a libbitgames network file");
    if (size < HEADER_BYTES)
        return fail_as(size ? "is cut short" : "is empty", error);
    if (field(bytes, AT_VERSION) > VERSION)
        return bg_fail(error, BG_ERROR_UNSUPPORTED,
                       "the network file has format %lu, which is newer than libbitgames %s",
                       (unsigned long)field(bytes, AT_VERSION), bg_version());
    *shape = (network_shape){.features = field(bytes, AT_FEATURES),
                             .hidden = short_field(bytes, AT_HIDDEN),
                             .head = short_field(bytes, AT_HEAD),
                             .move_features = short_field(bytes, AT_MOVE_FEATURES),
                             .scale = (int32_t)field(bytes, AT_SCALE),
                             .corrects = short_field(bytes, AT_CORRECTS)};
    memcpy(shape->feature_set, bytes + AT_FEATURE_SET, FEATURE_SET_CAPACITY);
    if (field(bytes, AT_VERSION) == 0 || short_field(bytes, AT_CORRECTS) > 1 ||
        !bg_is_network_shape(shape))
        return fail_as("has a damaged header", error);
    return BG_OK;
}

static void load_weights(int16_t *weights, const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++)
        weights[i] = (int16_t)bg_load_number(bytes + 2 * i, 2);
}

/* Returns whether they are within the limits that inference relies on. */
static bool read_weights(bg_network *network, const uint8_t *bytes) {
    network->output_bias = (int32_t)field(bytes, AT_OUTPUT_BIAS);
    const size_t count = weight_count(&network->shape);
    load_weights(network->weights, bytes + HEADER_BYTES, count);
    load_weights(network->weights + first_policy_weight(&network->shape),
                 bytes + HEADER_BYTES + 2 * count, policy_weight_count(&network->shape));
    const size_t head = first_head_weight(&network->shape);
    for (size_t i = first_output_weight(&network->shape); i < count; i++)
        if (abs(network->weights[i]) > (i < head ? LARGEST_OUTPUT_WEIGHT : LARGEST_HEAD_WEIGHT))
            return false;
    return true;
}

static bg_status read_network(const uint8_t *bytes, size_t size, const bg_allocator *allocator,
                              bg_network **network, bg_error *error) {
    network_shape shape;
    bg_status status = read_header(bytes, size, &shape, error);
    if (status != BG_OK)
        return status;
    if (size != file_size(&shape))
        return fail_as(size < file_size(&shape) ? "is cut short" : "goes on past its end", error);
    size -= CHECKSUM_BYTES;
    if (bg_load_number(bytes + size, CHECKSUM_BYTES) != bg_checksum(bytes, size))
        return fail_as("is damaged: its checksum is wrong", error);

    bg_network *loaded = bg_allocate_network(allocator, &shape);
    if (!loaded)
        return bg_fail_plainly(error, BG_ERROR_MEMORY);
    if (!read_weights(loaded, bytes)) {
        bg_network_destroy(loaded);
        return fail_as("has a weight out of range", error);
    }
    *network = loaded;
    return BG_OK;
}

static bg_status read_options(const bg_network_options *theirs, bool has_arguments,
                              bg_network_options *options, bg_error *error) {
    bg_status status = bg_sized_read(options, sizeof *options, theirs, error);
    if (status == BG_OK && !(has_arguments && bg_allocator_is_valid(&options->allocator)))
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    return status;
}

bg_status bg_network_load_memory(const void *data, size_t size, const bg_network_options *options,
                                 bg_network **network, bg_error *error) {
    bg_network_options known;
    bg_status status = read_options(options, data && network, &known, error);
    return status == BG_OK ? read_network(data, size, &known.allocator, network, error) : status;
}

/* The header comes first, so that a large file of another kind is refused at once. */
static bg_status read_file(FILE *file, const bg_allocator *allocator, bg_network **network,
                           bg_error *error) {
    uint8_t header[HEADER_BYTES];
    network_shape shape;
    bg_status status = read_header(header, fread(header, 1, sizeof header, file), &shape, error);
    if (status != BG_OK)
        return status;
    const size_t room = file_size(&shape) + 1;
    uint8_t *bytes = bg_allocate(allocator, room, 1);
    if (!bytes)
        return bg_fail_plainly(error, BG_ERROR_MEMORY);
    memcpy(bytes, header, sizeof header);
    size_t size = sizeof header + fread(bytes + sizeof header, 1, room - sizeof header, file);
    status = ferror(file) ? bg_fail_plainly(error, BG_ERROR_IO)
                          : read_network(bytes, size, allocator, network, error);
    bg_release(allocator, bytes);
    return status;
}

bg_status bg_network_load_file(const char *path, const bg_network_options *options,
                               bg_network **network, bg_error *error) {
    bg_network_options known;
    FILE *file = NULL;
    bg_status status = read_options(options, path && network, &known, error);
    if (status == BG_OK)
        status = bg_open_file(path, &file, error);
    if (status != BG_OK)
        return status;
    status = read_file(file, &known.allocator, network, error);
    fclose(file);
    return status;
}

static void store_weights(uint8_t *bytes, const int16_t *weights, size_t count) {
    for (size_t i = 0; i < count; i++)
        bg_store_number(bytes + 2 * i, 2, (uint16_t)weights[i]);
}

static void write_network(const bg_network *network, uint8_t *bytes) {
    const network_shape *shape = &network->shape;
    memcpy(bytes, magic, sizeof magic);
    bg_store_number(bytes + AT_VERSION, 4, VERSION);
    bg_store_number(bytes + AT_FEATURES, 4, shape->features);
    bg_store_number(bytes + AT_HIDDEN, 2, shape->hidden);
    bg_store_number(bytes + AT_HEAD, 2, shape->head);
    bg_store_number(bytes + AT_SCALE, 4, (uint32_t)shape->scale);
    bg_store_number(bytes + AT_CORRECTS, 2, shape->corrects);
    bg_store_number(bytes + AT_MOVE_FEATURES, 2, shape->move_features);
    bg_store_number(bytes + AT_OUTPUT_BIAS, 4, (uint32_t)network->output_bias);
    memcpy(bytes + AT_FEATURE_SET, shape->feature_set, FEATURE_SET_CAPACITY);
    store_weights(bytes + HEADER_BYTES, network->weights, weight_count(shape));
    store_weights(bytes + HEADER_BYTES + 2 * weight_count(shape),
                  network->weights + first_policy_weight(shape), policy_weight_count(shape));
    const size_t checked = file_size(shape) - CHECKSUM_BYTES;
    bg_store_number(bytes + checked, CHECKSUM_BYTES, bg_checksum(bytes, checked));
}

bg_status bg_network_save(const bg_network *network, const char *path, bg_error *error) {
    if (!network || !path)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    const size_t size = file_size(&network->shape);
    uint8_t *bytes = bg_allocate(&network->allocator, size, 1);
    if (!bytes)
        return bg_fail_plainly(error, BG_ERROR_MEMORY);
    write_network(network, bytes);
    bg_status status = bg_save_file(&network->allocator, path, bytes, size, error);
    bg_release(&network->allocator, bytes);
    return status;
}
