#include "gomoku/records/source.h"

#include "base/memory.h"
#include "records/charset.h"

static void finish(bg_text *text) {
    const char end_of_file_in_dos = 0x1A;
    if (text->length && text->buffer[text->length - 1] == end_of_file_in_dos)
        text->length--;
    for (size_t i = 0; i < text->length; i++)
        if (!text->buffer[i])
            text->buffer[i] = '\1';
    text->buffer[text->length] = '\0';
}

static bg_status decode(bg_source *source, const bg_allocator *allocator, bg_span data,
                        bg_encoding encoding, bg_charset *charset, bg_error *error) {
    bool converts = charset && encoding == BG_BYTES;
    size_t growth = converts ? BG_CHARSET_GROWTH : bg_is_utf16(encoding) ? 2 : 1;
    size_t capacity = growth * bg_span_length(data);
    bg_text text = bg_text_over(bg_allocate(allocator, capacity + 1, 1), capacity);
    if (!text.buffer)
        return bg_fail_plainly(error, BG_ERROR_MEMORY);
    if (converts)
        bg_put_converted(&text, &data, charset, true);
    else if (bg_is_utf16(encoding))
        bg_put_utf16(&text, &data, encoding);
    while (!bg_span_is_empty(data))
        bg_put_char(&text, *data.start++);
    if (text.length > capacity) {
        bg_release(allocator, text.buffer);
        return bg_fail(error, BG_ERROR_LIMIT, "the record grows too long when it is converted");
    }
    finish(&text);
    source->text = text.buffer;
    return BG_OK;
}

bg_status bg_source_open(bg_source *source, const bg_allocator *allocator, const void *data,
                         size_t size, const char *encoding, bg_error *error) {
    if (size > BG_GOMOKU_MAX_RECORD)
        return bg_fail(error, BG_ERROR_LIMIT, "the record is longer than %d bytes",
                       BG_GOMOKU_MAX_RECORD);
    const char *start = data ? data : "";
    bg_span bytes = {start, start + size};
    bg_encoding marked = bg_encoding_of(bytes);
    if (marked == BG_COMPRESSED)
        return bg_fail(error, BG_ERROR_UNSUPPORTED, "the record is compressed: unpack it first");
    source->encoding_is_known = encoding || marked != BG_BYTES;
    bg_charset *charset = NULL;
    bg_status status = encoding ? bg_charset_open(bg_span_of(encoding), &charset, error) : BG_OK;
    if (status == BG_OK)
        status = decode(source, allocator, bytes, marked, charset, error);
    bg_charset_close(charset);
    return status;
}
