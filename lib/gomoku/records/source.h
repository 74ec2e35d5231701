/* A record's bytes as text. */
#ifndef BG_GOMOKU_RECORDS_SOURCE_H
#define BG_GOMOKU_RECORDS_SOURCE_H

#include "base/encoding.h"

#include <bitgames/gomoku_records.h>

typedef struct bg_source {
    char *text;             /* with no NUL inside to cut it short; the caller releases it */
    bool encoding_is_known; /* from the caller or a byte-order mark */
} bg_source;

/* `encoding` may be NULL. */
bg_status bg_source_open(bg_source *source, const bg_allocator *allocator, const void *data,
                         size_t size, const char *encoding, bg_error *error);

#endif
