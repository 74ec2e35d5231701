#include "base/span.h"

int bg_quoted_length(bg_span span) {
    const char *cut = span.start;
    while (cut < span.end && cut - span.start < 40)
        bg_read_character(&cut, span.end);
    return (int)(cut - span.start);
}

bool bg_take_loosely(bg_span *span, const char *prefix) {
    bg_span rest = *span;
    while (*prefix) {
        bg_span wanted = {prefix, prefix + ((uint8_t)*prefix < 0x80 ? 1 : strlen(prefix))};
        if (bg_lower(bg_next(&rest)) != bg_lower(bg_next(&wanted)))
            return false;
        prefix = wanted.start;
    }
    *span = rest;
    return true;
}

bool bg_spells(bg_span span, const char *word) {
    return bg_take_loosely(&span, word) && bg_span_is_empty(span);
}

static bool is_among(uint32_t character, const char *set) {
    return character > 0 && character < 0x80 && strchr(set, (int)character);
}

void bg_skip(bg_span *span, const char *set) {
    for (bg_span rest = *span; is_among(bg_next(&rest), set);)
        *span = rest;
}

bg_span bg_take_until(bg_span *span, const char *set) {
    const char *start = span->start;
    for (bg_span rest = *span; !bg_span_is_empty(rest) && !is_among(bg_next(&rest), set);)
        *span = rest;
    return (bg_span){start, span->start};
}

bg_span bg_take_line(bg_span *span) {
    bg_span line = {span->start, span->start};
    while (line.end < span->end && *line.end != '\n' && *line.end != '\r')
        line.end++;
    span->start = line.end;
    span->start += span->start < span->end && *span->start == '\r';
    span->start += span->start < span->end && *span->start == '\n';
    return line;
}

bool bg_take_number(bg_span *span, uint32_t *number) {
    if (!bg_is_digit(bg_peek(*span)))
        return false;
    uint64_t value = 0;
    while (bg_is_digit(bg_peek(*span))) {
        value = 10 * value + (bg_next(span) - '0');
        value = value < UINT32_MAX ? value : UINT32_MAX;
    }
    *number = (uint32_t)value;
    return true;
}

bg_span bg_trimmed(bg_span span) {
    bg_skip(&span, " ");
    bg_span trimmed = {span.start, span.start};
    while (!bg_span_is_empty(span))
        if (bg_next(&span) != ' ')
            trimmed.end = span.start;
    return trimmed;
}
