/* How the bytes of a file stand for text. */
#ifndef BG_BASE_ENCODING_H
#define BG_BASE_ENCODING_H

#include "base/span.h"
#include "base/text.h"

typedef enum bg_encoding {
    BG_BYTES,       /* UTF-8, Latin-1 or a mixture, which bg_read_character() sorts out */
    BG_MARKED_UTF8, /* read in the same way, but a byte-order mark vouches for it */
    BG_UTF16_LITTLE,
    BG_UTF16_BIG,
    BG_COMPRESSED
} bg_encoding;

enum {
    BG_ENCODING_CLUE = 4 /* the bytes at the start of a file that tell its encoding */
};

bg_encoding bg_encoding_of(bg_span start);

static inline bool bg_is_utf16(bg_encoding encoding) {
    return encoding == BG_UTF16_LITTLE || encoding == BG_UTF16_BIG;
}

/* Whether bg_read_character() takes no byte of a text for Windows-1252. */
bool bg_is_utf8(bg_span text);

/* Converts to UTF-8, which takes at most 3 bytes for 2. An incomplete character stays in `raw`. */
void bg_put_utf16(bg_text *text, bg_span *raw, bg_encoding encoding);

/* Converts to UTF-8 with spaces for control codes. With `escaped`, it undoes bg_put_quoted()'s
 * backslashes and keeps any others. */
void bg_put_tidied(bg_text *text, bg_span raw, bool escaped);

/* Within double quotes, and with a backslash before each quote and backslash. */
void bg_put_quoted(bg_text *text, const char *string);

#endif
