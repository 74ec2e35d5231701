/* Reading a stretch of text from its front, whatever the locale. */
#ifndef BG_BASE_SPAN_H
#define BG_BASE_SPAN_H

#include "base/error.h"
#include "base/unicode.h"

#include <string.h>

typedef struct bg_span {
    const char *start, *end;
} bg_span;

/* The arguments of "%.*s" that quote the start of a span in a message. */
#define BG_QUOTE(span) bg_quoted_length(span), (span).start

static inline bg_span bg_span_of(const char *string) {
    return (bg_span){string, string + strlen(string)};
}

static inline size_t bg_span_length(bg_span span) {
    return (size_t)(span.end - span.start);
}

static inline bool bg_span_is_empty(bg_span span) {
    return span.start == span.end;
}

static inline bool bg_is_digit(uint32_t character) {
    return character - '0' < 10;
}

static inline bool bg_is_letter(uint32_t character) {
    return (character | 0x20) - 'a' < 26;
}

static inline uint32_t bg_lower(uint32_t character) {
    return character - 'A' < 26 ? character | 0x20 : character;
}

/* Says where the failure that `error` already describes was found. */
static inline void bg_set_place(bg_error *error, bg_place place) {
    if (error) {
        error->line = place.line;
        error->column = place.column;
    }
}

int bg_quoted_length(bg_span span);

/* Moves past the first character and returns it as bg_plain_character() gives it; 0 at the end. */
static inline uint32_t bg_next(bg_span *span) {
    if (bg_span_is_empty(*span))
        return 0;
    if (*span->start >= ' ' && *span->start <= '~')
        return (uint32_t)*span->start++;
    const char *after = span->start; /* a copy, so that the span can stay in registers */
    uint32_t character = bg_read_character(&after, span->end);
    span->start = after;
    return bg_plain_character(character);
}

static inline uint32_t bg_peek(bg_span span) {
    return bg_next(&span);
}

bool bg_take_loosely(bg_span *span, const char *prefix);

/* Moves past `prefix`, which is not empty, if the span starts with it in any case and typography.
 * Most tries end at a first character that is plain ASCII. */
static inline bool bg_take(bg_span *span, const char *prefix) {
    uint32_t first = bg_span_is_empty(*span) ? 0 : (uint8_t)*span->start;
    bool differs = first >= ' ' && first < 0x80 && bg_lower(first) != bg_lower((uint8_t)*prefix);
    return !differs && bg_take_loosely(span, prefix);
}

/* Whether the span is `word`, in any case and typography. */
bool bg_spells(bg_span span, const char *word);

/* Moves past the characters of an ASCII set, in which ' ' stands for every kind of space. */
void bg_skip(bg_span *span, const char *set);

/* Moves up to the first character of such a set, and returns what it passed. */
bg_span bg_take_until(bg_span *span, const char *set);

/* Moves past a line and its LF, CR LF or CR, and returns the line without them. */
bg_span bg_take_line(bg_span *span);

/* Moves past digits, if there are any. A value beyond UINT32_MAX becomes UINT32_MAX. */
bool bg_take_number(bg_span *span, uint32_t *number);

/* Without the spaces at either end. */
bg_span bg_trimmed(bg_span span);

#endif
