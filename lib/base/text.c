#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>

void bg_put(bg_text *text, const char *string) {
    bg_text copy = *text; /* which no character can alias, so it stays in registers */
    while (*string)
        bg_put_char(&copy, *string++);
    text->length = copy.length;
}

void bg_put_number(bg_text *text, uint64_t number) {
    if (number >= 10)
        bg_put_number(text, number / 10);
    bg_put_char(text, (char)('0' + number % 10));
}

void bg_put_unicode(bg_text *text, uint32_t character) {
    static const uint8_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    int tail = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    bg_put_char(text, (char)(leads[tail] | character >> 6 * tail));
    while (tail-- > 0)
        bg_put_char(text, (char)(0x80 | (character >> 6 * tail & 0x3F)));
}

void bg_put_format(bg_text *text, const char *format, ...) {
    size_t room = text->length < text->capacity ? text->capacity - text->length : 0;
    va_list arguments;
    va_start(arguments, format);
    int written = vsnprintf(room ? text->buffer + text->length : NULL, room, format, arguments);
    va_end(arguments);
    text->length += written > 0 ? (size_t)written : 0;
}

bg_status bg_text_finish(bg_text *text, size_t *length) {
    bool fits = text->length < text->capacity;
    if (text->capacity)
        text->buffer[fits ? text->length : 0] = '\0';
    if (length)
        *length = text->length;
    return fits ? BG_OK : BG_ERROR_BUFFER;
}
