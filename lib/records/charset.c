#include "records/charset.h"

#include <assert.h>

#if BG_HAS_ICONV

#include <errno.h>
#include <iconv.h>

static bg_charset *open_converter(const char *name) {
    iconv_t converter = iconv_open("UTF-8", name);
    return (intptr_t)converter == -1 ? NULL : converter;
}

void bg_charset_close(bg_charset *charset) {
    if (charset)
        iconv_close(charset);
}

void bg_put_converted(bg_text *text, bg_span *raw, bg_charset *charset, bool last) {
    assert(charset && text->length <= text->capacity);
    char *in = NULL, *out = text->buffer + text->length;
    memcpy(&in, &raw->start, sizeof in); /* iconv only reads it, but lacks the const */
    size_t left = bg_span_length(*raw), room = text->capacity - text->length;
    while (iconv(charset, &in, &left, &out, &room) == (size_t)-1) {
        bool is_stray = errno == EILSEQ || (errno == EINVAL && last);
        if (!is_stray || !left || !room)
            break;
        iconv(charset, NULL, NULL, &out, &room); /* it may hold a letter back for an accent */
        if (room) {
            *out++ = *in++;
            left--;
            room--;
        }
    }
    if (last && !left)
        iconv(charset, NULL, NULL, &out, &room);
    raw->start = in;
    text->length = text->capacity - room;
}

#else

static bg_charset *open_converter(const char *name) {
    (void)name;
    return NULL;
}

void bg_charset_close(bg_charset *charset) {
    (void)charset;
}

void bg_put_converted(bg_text *text, bg_span *raw, bg_charset *charset, bool last) {
    (void)text, (void)raw, (void)charset, (void)last;
    assert(false && "no charset can have been opened");
}

#endif

static bool is_native(bg_span name) {
    static const char *const names[] = {"UTF-8",  "UTF8",    "ASCII",  "US-ASCII",    "ISO-8859-1",
                                        "Latin1", "Latin-1", "CP1252", "Windows-1252"};
    for (size_t i = 0; i < BG_COUNT(names); i++)
        if (bg_spells(name, names[i]))
            return true;
    return false;
}

/* Files under these names hold Windows' supersets, and strict Shift_JIS has no backslash. */
static bg_span as_files_mean_it(bg_span name) {
    if (bg_spells(name, "GB2312"))
        return bg_span_of("GBK");
    return bg_spells(name, "Shift_JIS") || bg_spells(name, "SJIS") ? bg_span_of("CP932") : name;
}

/* To iconv, an empty name means the locale's encoding, and a slash starts options. */
static bool copy_name(char *copy, size_t capacity, bg_span name) {
    size_t length = bg_span_length(name);
    if (length >= capacity)
        return false;
    memcpy(copy, name.start, length);
    copy[length] = '\0';
    return (bg_is_letter((uint8_t)*copy) || bg_is_digit((uint8_t)*copy)) && !strchr(copy, '/');
}

bg_status bg_charset_open(bg_span name, bg_charset **charset, bg_error *error) {
    *charset = NULL;
    name = bg_trimmed(name);
    if (is_native(name))
        return BG_OK;
    char copy[64];
    if (copy_name(copy, sizeof copy, as_files_mean_it(name)))
        *charset = open_converter(copy);
    if (*charset)
        return BG_OK;
    return bg_fail(error, BG_ERROR_UNSUPPORTED, "this platform cannot convert the encoding '%.*s'",
                   BG_QUOTE(name));
}
