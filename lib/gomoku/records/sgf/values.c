#include "gomoku/records/sgf/values.h"

#include <assert.h>

/* The first byte of a value. */
enum {
    NO_COLON_ESCAPED = 1,
    FIRST_COLON_BARE, /* and each higher code has one more escaped colon before the bare one */
    LAST_CODE = ' ' - 1
};

enum {
    LONGEST_RUN = 64, /* the bytes that are converted at once */
    RUN_CAPACITY = 4 * BG_CHARSET_GROWTH * LONGEST_RUN
};

static bool starts_value(bg_span entries) {
    return !bg_span_is_empty(entries) && (uint8_t)*entries.start <= LAST_CODE;
}

static const char *take_entry(bg_span *entries) {
    const char *entry = entries->start;
    entries->start += strlen(entry) + 1;
    assert(entries->start <= entries->end);
    return entry;
}

bg_sgf_entry bg_sgf_take_property(bg_span *properties) {
    bg_sgf_entry property = {bg_span_is_empty(*properties) ? NULL : take_entry(properties), {0}};
    property.values.start = properties->start;
    while (starts_value(*properties))
        take_entry(properties);
    property.values.end = properties->start;
    return property;
}

bg_sgf_entry bg_sgf_find_property(bg_span properties, const char *name) {
    bg_sgf_entry property;
    do
        property = bg_sgf_take_property(&properties);
    while (property.name && strcmp(property.name, name) != 0);
    return property;
}

const char *bg_sgf_take_value(bg_span *values) {
    return bg_span_is_empty(*values) ? NULL : take_entry(values) + 1;
}

/* Moves past LF, CR, or both in either order. */
static bool take_line_end(bg_span *raw) {
    char first = *raw->start;
    if (first != '\n' && first != '\r')
        return false;
    raw->start++;
    if (!bg_span_is_empty(*raw) && *raw->start == (first == '\n' ? '\r' : '\n'))
        raw->start++;
    return true;
}

static void copy_character(bg_text *text, bg_span *raw) {
    if (take_line_end(raw)) {
        bg_put_char(text, '\n');
    } else {
        uint32_t character = bg_read_character(&raw->start, raw->end);
        bg_put_unicode(text, bg_is_control(character) ? ' ' : character);
    }
}

void bg_sgf_put_value(bg_text *entries, const char *value, bool composed) {
    bg_put_char(entries, composed ? FIRST_COLON_BARE : NO_COLON_ESCAPED);
    for (bg_span rest = bg_span_of(value); !bg_span_is_empty(rest);)
        copy_character(entries, &rest);
    bg_put_char(entries, '\0');
}

static bool is_ascii(char byte) {
    return (uint8_t)byte < 0x80;
}

/* Converts some characters from a byte beyond ASCII. The last may end in a byte that looks like
 * ASCII, even like ']' or '\', and only the charset can tell. */
static void convert_run(bg_text *converted, bg_span *raw, bg_charset *charset) {
    bg_span run = {raw->start, raw->start};
    while (run.end < raw->end && !is_ascii(*run.end) && bg_span_length(run) < LONGEST_RUN)
        run.end++;
    for (int more = 0;; more++, run.end++) {
        bg_put_converted(converted, &run, charset, false);
        bool is_cut = converted->length && run.end < raw->end && !is_ascii(*run.end);
        if (bg_span_is_empty(run) || is_cut || run.end == raw->end || more == BG_LONGEST_CHARACTER)
            break;
    }
    if (run.start > raw->start)
        run.end = run.start;
    bg_put_converted(converted, &run, charset, true);
    raw->start = run.start;
}

static void decode_non_ascii(bg_text *entries, bg_span *raw, bg_sgf_decoder *decoder) {
    char buffer[RUN_CAPACITY];
    bg_span text = {raw->start, raw->start};
    if (decoder->charset) {
        bg_text converted = bg_text_over(buffer, sizeof buffer);
        convert_run(&converted, raw, decoder->charset);
        text = (bg_span){buffer, buffer + converted.length};
    } else {
        bg_read_character(&raw->start, raw->end);
        text.end = raw->start;
    }
    decoder->met_non_ascii = true;
    decoder->met_stray_byte |= !bg_is_utf8(text);
    bg_put_tidied(entries, text, false);
}

/* Returns whether there was one. */
static bool take_escape(bg_span *raw) {
    const bool escaped = *raw->start == '\\' && bg_span_length(*raw) > 1;
    raw->start += escaped;
    return escaped;
}

/* One character, or a run of them beyond ASCII. */
static void decode_piece(bg_text *entries, bg_span *raw, bg_sgf_decoder *decoder, bool escaped) {
    if (!is_ascii(*raw->start))
        decode_non_ascii(entries, raw, decoder);
    else if (!escaped || !take_line_end(raw)) /* an escaped line end is only layout */
        copy_character(entries, raw);
}

/* Returns the code for the value's colons. */
static char decode(bg_text *entries, bg_span *raw, bg_sgf_decoder *decoder) {
    int code = FIRST_COLON_BARE;
    bool met_bare_colon = false, met_escaped_colon = false;
    while (!bg_span_is_empty(*raw) && *raw->start != ']') {
        const bool escaped = take_escape(raw);
        if (*raw->start == ':') {
            met_bare_colon |= !escaped;
            met_escaped_colon |= escaped;
            code += !met_bare_colon && code < LAST_CODE;
        }
        decode_piece(entries, raw, decoder, escaped);
    }
    return (char)(met_escaped_colon ? code : NO_COLON_ESCAPED);
}

void bg_sgf_decode_value(bg_text *entries, bg_span *raw, bg_sgf_decoder *decoder, bool joined) {
    const size_t start = entries->length;
    entries->length -= joined;
    bg_put_char(entries, joined ? '\n' : NO_COLON_ESCAPED);
    char code = decode(entries, raw, decoder);
    bg_put_char(entries, '\0');
    if (!joined && start < entries->capacity)
        entries->buffer[start] = code;
}

static bg_span what_fits(bg_text text) {
    const size_t length = text.length < text.capacity ? text.length : text.capacity;
    return (bg_span){text.buffer, text.buffer + length};
}

bg_span bg_sgf_decode_word(bg_text word, bg_span raw, bg_sgf_decoder decoder) {
    char buffer[RUN_CAPACITY];
    for (uint32_t last = ' '; !bg_span_is_empty(raw);) {
        bg_text piece = bg_text_over(buffer, sizeof buffer);
        const bool escaped = take_escape(&raw);
        decode_piece(&piece, &raw, &decoder, escaped);
        for (bg_span rest = what_fits(piece); !bg_span_is_empty(rest);) {
            const uint32_t character = bg_next(&rest);
            if (character != ' ' || last != ' ')
                bg_put_unicode(&word, character);
            last = character;
        }
    }
    return bg_trimmed(what_fits(word));
}

static void encode_value(bg_text *text, const char *value) {
    const char code = value[-1];
    bg_put_char(text, '[');
    for (int colons = 0; *value; value++) {
        bool escapes = *value == ']' || *value == '\\';
        if (*value == ':')
            escapes = code != NO_COLON_ESCAPED && colons++ != code - FIRST_COLON_BARE;
        if (escapes)
            bg_put_char(text, '\\');
        bg_put_char(text, *value);
    }
    bg_put_char(text, ']');
}

void bg_sgf_encode_property(bg_text *text, bg_sgf_entry property) {
    bg_put(text, property.name);
    for (const char *value; (value = bg_sgf_take_value(&property.values));)
        encode_value(text, value);
}
