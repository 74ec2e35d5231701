/** @file
 * Neural networks that evaluate positions. */
#ifndef BG_NETWORK_H
#define BG_NETWORK_H

#include <bitgames/base.h>

BG_BEGIN_API

/** @defgroup network Networks
 * A trained evaluation of one game's features, which bg_train() or bg_fit() makes and
 * bg_searcher_options::network takes. It is efficiently updatable (NNUE), computes in integers, and
 * gives the same scores on every platform. The conventions of @ref base apply.
 * @{ */

/** A network. It never changes, so one serves any number of searchers and threads. */
typedef struct bg_network bg_network;

/** Options of the calls that load a network. */
typedef struct bg_network_options {
    size_t size;            /**< Set by #BG_INIT. */
    bg_allocator allocator; /**< Memory for the weights. */
} bg_network_options;

/** Reads a `.bgn` file. Fails with #BG_ERROR_IO, #BG_ERROR_MEMORY, #BG_ERROR_SYNTAX if it is cut
 * short, damaged or no network, or #BG_ERROR_UNSUPPORTED if a later version wrote it. */
BG_API bg_status bg_network_load_file(const char *path, const bg_network_options *options,
                                      bg_network **network, bg_error *error);

/** The same for a file's bytes. */
BG_API bg_status bg_network_load_memory(const void *data, size_t size,
                                        const bg_network_options *options, bg_network **network,
                                        bg_error *error);

/** Writes a `.bgn` file. An older one of that name stays whole until the new one is complete.
 * Fails with #BG_ERROR_IO or #BG_ERROR_MEMORY. */
BG_API bg_status bg_network_save(const bg_network *network, const char *path, bg_error *error);

/** Copies a network. Fails with #BG_ERROR_MEMORY. */
BG_API bg_status bg_network_clone(const bg_network *network, bg_network **clone);

/** Frees a network. */
BG_API void bg_network_destroy(bg_network *network);

/** @} */

BG_END_API

#endif
