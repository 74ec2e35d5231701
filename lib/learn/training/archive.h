/* Files of self-play games, which docs/learning.md describes. */
#ifndef BG_LEARN_ARCHIVE_H
#define BG_LEARN_ARCHIVE_H

#include "learn/referee.h"

#include <stdio.h>

enum {
    LONGEST_RECORD = 1 + 5 + (5 + 2) * LONGEST_GAME
};

/* One game, encoded. */
typedef struct record {
    const uint8_t *bytes;
    size_t size;
} record;

typedef struct archive {
    FILE *file;
    const char *path;
    const bg_allocator *allocator;
    uint8_t *buffer;  /* holds the last record that was read or written */
    uint64_t games;   /* read or written so far */
    size_t cut_bytes; /* of an unfinished record at the end */
} archive;

/* With `to_extend`, a missing file is created. The archive is closed whether or not this fails. */
bg_status bg_open_archive(archive *a, const char *path, bool to_extend,
                          const bg_allocator *allocator, bg_error *error);
void bg_close_archive(archive *a);

/* Returns BG_END after the last whole game. */
bg_status bg_read_record(archive *a, record *game, bg_error *error);

/* Only after all the records have been read. */
bg_status bg_add_record(archive *a, const played_game *game, record *written, bg_error *error);

/* `game` has room for LONGEST_GAME plies. Returns false if the bytes are no game. */
bool bg_decode_record(record encoded, played_game *game);

#endif
