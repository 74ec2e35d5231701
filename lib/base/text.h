/* Writing text into a caller's buffer. Writes past the capacity are counted, not stored. */
#ifndef BG_BASE_TEXT_H
#define BG_BASE_TEXT_H

#include "base/compiler.h"

#include <bitgames/base.h>

enum {
    BG_LONGEST_CHARACTER = 4
};

typedef struct bg_text {
    char *buffer;
    size_t capacity;
    size_t length;
} bg_text;

static inline bg_text bg_text_over(char *buffer, size_t capacity) {
    return (bg_text){buffer, buffer ? capacity : 0, 0};
}

static inline void bg_put_char(bg_text *text, char character) {
    if (text->length < text->capacity)
        text->buffer[text->length] = character;
    text->length++;
}

void bg_put(bg_text *text, const char *string);
void bg_put_number(bg_text *text, uint64_t number);
void bg_put_unicode(bg_text *text, uint32_t character);

/* Not for floating point, whose form depends on the host program's locale. */
BG_PRINTF(2, 3) void bg_put_format(bg_text *text, const char *format, ...);

/* Ends the text as the public conventions promise. `length` may be NULL. */
bg_status bg_text_finish(bg_text *text, size_t *length);

#endif
