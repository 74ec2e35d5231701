#include "base/encoding.h"

#include "base/unicode.h"

static bool starts_with(bg_span bytes, const char *signature) {
    size_t length = strlen(signature);
    return bg_span_length(bytes) >= length && memcmp(bytes.start, signature, length) == 0;
}

bg_encoding bg_encoding_of(bg_span start) {
    /* gzip, zip, Zstandard, bzip2, xz and 7-Zip */
    static const char *const archives[] = {"\x1F\x8B", "PK\3\4",  "\x28\xB5\x2F\xFD",
                                           "BZh9",     "\3757zX", "7z\xBC\xAF"};
    for (size_t i = 0; i < BG_COUNT(archives); i++)
        if (starts_with(start, archives[i]))
            return BG_COMPRESSED;
    if (starts_with(start, "\xEF\xBB\xBF"))
        return BG_MARKED_UTF8;
    if (starts_with(start, "\xFF\xFE"))
        return BG_UTF16_LITTLE;
    return starts_with(start, "\xFE\xFF") ? BG_UTF16_BIG : BG_BYTES;
}

bool bg_is_utf8(bg_span text) {
    while (!bg_span_is_empty(text)) {
        const char *lead = text.start++;
        if ((uint8_t)*lead < 0x80)
            continue;
        text.start = lead;
        bg_read_character(&text.start, text.end);
        if (text.start == lead + 1)
            return false;
    }
    return true;
}

static uint32_t unit_at(const char *bytes, bg_encoding encoding) {
    int low = encoding == BG_UTF16_BIG;
    return (uint32_t)(uint8_t)bytes[low] | (uint32_t)(uint8_t)bytes[!low] << 8;
}

void bg_put_utf16(bg_text *text, bg_span *raw, bg_encoding encoding) {
    const uint32_t leading = 0xD800, trailing = 0xDC00, half = 0x400, replacement = 0xFFFD;
    for (; bg_span_length(*raw) >= 2; raw->start += 2) {
        uint32_t character = unit_at(raw->start, encoding);
        if (character - leading < half) {
            if (bg_span_length(*raw) < 4)
                return;
            uint32_t low = unit_at(raw->start + 2, encoding) - trailing;
            if (low < half) {
                character = 0x10000 + (character - leading) * half + low;
                raw->start += 2;
            }
        }
        bg_put_unicode(text, character - leading < 2 * half ? replacement : character);
    }
}

static bool needs_escape(char character) {
    return character == '"' || character == '\\';
}

void bg_put_tidied(bg_text *text, bg_span raw, bool escaped) {
    bg_text local = *text; /* stays in registers, since no stored character can alias it */
    while (!bg_span_is_empty(raw)) {
        if (*raw.start == '\\' && escaped && bg_span_length(raw) > 1 && needs_escape(raw.start[1]))
            raw.start++;
        if (*raw.start >= ' ' && *raw.start <= '~') {
            bg_put_char(&local, *raw.start++);
        } else {
            const char *after = raw.start;
            uint32_t character = bg_read_character(&after, raw.end);
            raw.start = after;
            *text = local;
            bg_put_unicode(text, bg_is_control(character) ? ' ' : character);
            local = *text;
        }
    }
    *text = local;
}

void bg_put_quoted(bg_text *text, const char *string) {
    bg_put_char(text, '"');
    for (; *string; string++) {
        if (needs_escape(*string))
            bg_put_char(text, '\\');
        bg_put_char(text, *string);
    }
    bg_put_char(text, '"');
}
