#include "learn/training/archive.h"

#include "base/bytes.h"
#include "base/file.h"

#include <string.h>

enum {
    VERSION = 1,
    WORD = 4, /* bytes of a length, a version or a checksum */
    HEADER_BYTES = 3 * WORD
};

static const uint8_t header[HEADER_BYTES] = {0x89, 'B', 'G', 'G', '\r', '\n', 0x1A, '\n', VERSION};

static bg_status fail_as(const archive *a, const char *fault, bg_error *error) {
    return bg_fail(error, BG_ERROR_SYNTAX, "'%.120s' %s", a->path, fault);
}

static bg_status check_header(const archive *a, size_t size, bg_error *error) {
    if (memcmp(a->buffer, header, size < 2 * WORD ? size : 2 * WORD) != 0)
        return fail_as(a, "is not a file of libbitgames self-play games", error);
    if (size == HEADER_BYTES && bg_load_number(a->buffer + 2 * WORD, WORD) > VERSION)
        return bg_fail(error, BG_ERROR_UNSUPPORTED,
                       "'%.120s' has a format that is newer than libbitgames %s", a->path,
                       bg_version());
    return BG_OK;
}

/* Writing needs a seek after reading, even to where the file stands. */
static bool write_back(archive *a, const uint8_t *bytes, size_t size) {
    bool written = fseek(a->file, -(long)a->cut_bytes, SEEK_CUR) == 0 &&
                   fwrite(bytes, 1, size, a->file) == size && fflush(a->file) == 0;
    a->cut_bytes = 0;
    return written;
}

bg_status bg_open_archive(archive *a, const char *path, bool to_extend,
                          const bg_allocator *allocator, bg_error *error) {
    *a = (archive){.path = path, .allocator = allocator};
    a->buffer = bg_allocate(allocator, LONGEST_RECORD + 3 * WORD, 1);
    if (!a->buffer)
        return bg_fail_plainly(error, BG_ERROR_MEMORY);
    if (to_extend)
        a->file = fopen(path, bg_file_may_exist(path) ? "r+b" : "w+b");
    else if (bg_open_file(path, &a->file, error) != BG_OK)
        return BG_ERROR_IO;
    if (!a->file)
        return bg_fail_to_write(path, error);
    const size_t size = fread(a->buffer, 1, HEADER_BYTES, a->file);
    bg_status status = check_header(a, size, error);
    if (status != BG_OK || !to_extend || size == HEADER_BYTES)
        return status;
    a->cut_bytes = size;
    bool started = write_back(a, header, HEADER_BYTES) && fseek(a->file, 0, SEEK_CUR) == 0;
    return started ? BG_OK : bg_fail_to_write(path, error);
}

void bg_close_archive(archive *a) {
    if (a->file)
        fclose(a->file);
    bg_release(a->allocator, a->buffer);
    *a = (archive){0};
}

/* Reads on until the buffer has `wanted` bytes. */
static bg_status read_up_to(archive *a, size_t *size, size_t wanted, bg_error *error) {
    *size += fread(a->buffer + *size, 1, wanted - *size, a->file);
    if (ferror(a->file))
        return bg_fail(error, BG_ERROR_IO, "cannot read '%.160s'", a->path);
    a->cut_bytes = *size < wanted ? *size : 0;
    return *size < wanted ? BG_END : BG_OK;
}

static uint32_t checksum_of(const uint8_t *bytes, size_t size) {
    return (uint32_t)bg_checksum(bytes, size);
}

/* Passes over padding, and the headers of files that have been joined. */
static bg_status read_length(archive *a, size_t *length, bg_error *error) {
    for (;;) {
        size_t size = 0;
        bg_status status = read_up_to(a, &size, WORD, error);
        if (status != BG_OK)
            return status;
        *length = (size_t)bg_load_number(a->buffer, WORD);
        if (memcmp(a->buffer, header, WORD) == 0) {
            status = read_up_to(a, &size, HEADER_BYTES, error);
            status = status == BG_OK ? check_header(a, size, error) : status;
        } else if (*length > 0) {
            return BG_OK;
        }
        if (status != BG_OK)
            return status;
    }
}

bg_status bg_read_record(archive *a, record *game, bg_error *error) {
    size_t length = 0, size = WORD;
    bg_status status = read_length(a, &length, error);
    if (status == BG_OK && length <= LONGEST_RECORD)
        status = read_up_to(a, &size, length + 2 * WORD, error);
    if (status != BG_OK)
        return status;
    const uint8_t *bytes = a->buffer + WORD;
    if (length > LONGEST_RECORD ||
        bg_load_number(bytes + length, WORD) != checksum_of(bytes, length))
        return bg_fail(error, BG_ERROR_SYNTAX, "'%.120s' is damaged at game %llu", a->path,
                       (unsigned long long)a->games + 1);
    a->games++;
    *game = (record){bytes, length};
    return BG_OK;
}

/* Seven bits a byte, the lowest first. The top bit says that more follow. */
static uint8_t *put_varint(uint8_t *at, uint32_t number) {
    for (; number >= 0x80; number >>= 7)
        *at++ = (uint8_t)(number | 0x80);
    *at++ = (uint8_t)number;
    return at;
}

/* Returns NULL if it does not end in time. */
static const uint8_t *take_varint(const uint8_t *at, const uint8_t *end, uint32_t *number) {
    *number = 0;
    for (int shift = 0; at < end && shift < 32; shift += 7) {
        *number |= (uint32_t)(*at & 0x7F) << shift;
        if (*at++ < 0x80)
            return at;
    }
    return NULL;
}

bg_status bg_add_record(archive *a, const played_game *game, record *written, bg_error *error) {
    /* C cannot shorten a file, so a record that a kill cut short becomes padding. */
    const size_t padding = (a->cut_bytes + WORD - 1) / WORD * WORD;
    if (padding && !write_back(a, memset(a->buffer, 0, padding), padding))
        return bg_fail_to_write(a->path, error);

    uint8_t *const bytes = a->buffer + WORD, *at = bytes;
    *at++ = (uint8_t)game->half_points;
    at = put_varint(at, (uint32_t)game->opening);
    for (size_t ply = 0; ply < game->plies; ply++, at += 2) {
        at = put_varint(at, game->moves[ply]);
        bg_store_number(at, 2, (uint16_t)game->logits[ply]);
    }
    *written = (record){bytes, (size_t)(at - bytes)};
    bg_store_number(a->buffer, WORD, written->size);
    bg_store_number(at, WORD, checksum_of(bytes, written->size));
    a->games++;
    return write_back(a, a->buffer, written->size + 2 * WORD) ? BG_OK
                                                              : bg_fail_to_write(a->path, error);
}

bool bg_decode_record(record encoded, played_game *game) {
    const uint8_t *const end = encoded.bytes + encoded.size;
    uint32_t opening = 0;
    const uint8_t *at = take_varint(encoded.bytes + 1, end, &opening);
    game->half_points = encoded.bytes[0];
    game->opening = opening;
    for (game->plies = 0; at && at < end && game->plies < LONGEST_GAME; at += 2) {
        at = take_varint(at, end, &game->moves[game->plies]);
        if (!at || end - at < 2)
            return false;
        game->logits[game->plies++] = (int16_t)bg_load_number(at, 2);
    }
    return at == end && game->half_points <= 2;
}
