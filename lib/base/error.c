#include "base/error.h"

#include "base/text.h"
#include "base/unicode.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bg_place bg_place_in(const char *text, const char *at) {
    bg_place place = {1, 1};
    while (text < at) {
        uint32_t character = bg_read_character(&text, at);
        bool ends_line = character == '\n' || (character == '\r' && *text != '\n');
        place =
            ends_line ? (bg_place){place.line + 1, 1} : (bg_place){place.line, place.column + 1};
    }
    return place;
}

void bg_describe(bg_error *error, bg_status status, bg_place place, const char *format, ...) {
    if (!error)
        return;
    char raw[2 * sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);

    *error = (bg_error){.status = status, .line = place.line, .column = place.column};
    bg_text message = bg_text_over(error->message, sizeof error->message);
    const char *cursor = raw, *end = raw + strlen(raw);
    while (cursor < end && message.length + BG_LONGEST_CHARACTER < message.capacity) {
        uint32_t character = bg_read_character(&cursor, end);
        bg_put_unicode(&message, bg_is_control(character) ? '?' : character);
    }
}
