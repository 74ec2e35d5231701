#include "chess/pgn/input.h"

#include "base/memory.h"
#include "base/unicode.h"

#include <assert.h>

enum {
    FIRST_WINDOW = 1 << 17,
    SPARE = BG_CHARSET_GROWTH * BG_RAW_PIECE /* room in the window for a converted piece */
};

bg_status bg_input_open(bg_input *input, const bg_allocator *allocator, bg_pgn_source *source,
                        void *context, bg_charset *charset) {
    char *window = bg_allocate(allocator, FIRST_WINDOW + BG_PADDING, 1);
    *input = (bg_input){.cursor = window,
                        .end = window,
                        .window = window,
                        .capacity = FIRST_WINDOW,
                        .allocator = *allocator,
                        .source = source,
                        .context = context,
                        .charset = charset,
                        .place = {1, 1},
                        .placed = window};
    return window ? BG_OK : BG_ERROR_MEMORY;
}

void bg_input_close(bg_input *input) {
    bg_charset_close(input->charset);
    bg_release(&input->allocator, input->window);
}

bg_place bg_input_place(bg_input *input) {
    const uint32_t byte_order_mark = 0xFEFF;
    while (input->placed < input->cursor)
        input->place.column += bg_read_character(&input->placed, input->cursor) != byte_order_mark;
    return input->place;
}

static size_t read_bytes(bg_input *input, char *buffer, size_t capacity) {
    size_t count = 0;
    if (!input->source(input->context, buffer, capacity, &count) || count > capacity) {
        input->failure = BG_ERROR_IO;
        count = 0;
    }
    input->source_ended = count == 0;
    return count;
}

static void recognise_encoding(bg_input *input, bg_span start) {
    input->started = true;
    input->encoding = bg_encoding_of(start);
    if (input->encoding != BG_BYTES) {
        bg_charset_close(input->charset);
        input->charset = NULL;
    }
}

/* The first bytes come this way too, because they may turn out to be UTF-16. */
static void read_and_convert(bg_input *input) {
    size_t count = input->raw_count;
    while (!input->source_ended && count < sizeof input->raw &&
           (count == input->raw_count || count < BG_ENCODING_CLUE))
        count += read_bytes(input, input->raw + count, sizeof input->raw - count);
    bg_span rest = {input->raw, input->raw + count};
    if (!input->started)
        recognise_encoding(input, rest);

    bg_text text = bg_text_over(input->end, SPARE);
    if (input->encoding == BG_COMPRESSED) {
        input->failure = BG_ERROR_UNSUPPORTED;
        input->source_ended = true;
    } else if (bg_is_utf16(input->encoding)) {
        bg_put_utf16(&text, &rest, input->encoding);
    } else if (input->charset) {
        bg_put_converted(&text, &rest, input->charset, input->source_ended);
    } else {
        memcpy(text.buffer, rest.start, text.length = count);
        rest.start = rest.end;
    }
    input->end += text.length;
    input->raw_count = bg_span_length(rest);
    memmove(input->raw, rest.start, input->raw_count);
    input->ended = input->source_ended && (!input->charset || !input->raw_count);
}

static void read_directly(bg_input *input) {
    size_t room = input->capacity - (size_t)(input->end - input->window);
    input->end += read_bytes(input, input->end, room);
    input->ended = input->source_ended;
}

/* Puts the unread text at the start of a window of at least twice the `needed` size, so that each
 * byte moves only a few times. */
static bool slide(bg_input *input, size_t needed) {
    size_t capacity = input->capacity, kept = (size_t)(input->end - input->cursor);
    while (capacity < 2 * needed)
        capacity *= 2;
    char *window = capacity == input->capacity
                       ? input->window
                       : bg_allocate(&input->allocator, capacity + BG_PADDING, 1);
    if (!window)
        return false;
    bg_input_place(input);
    input->dropped = bg_input_offset(input);
    memmove(window, input->cursor, kept);
    if (window != input->window)
        bg_release(&input->allocator, input->window);
    input->cursor = input->placed = input->window = window;
    input->end = window + kept;
    input->capacity = capacity;
    return true;
}

bool bg_input_fill(bg_input *input, size_t wanted) {
    size_t needed = wanted + SPARE;
    bool has_room = needed <= input->capacity - (size_t)(input->cursor - input->window);
    if (input->ended)
        return true;
    if (!has_room && !slide(input, needed))
        return false;
    while ((size_t)(input->end - input->cursor) < wanted && !input->ended) {
        if (input->started && !input->charset && !bg_is_utf16(input->encoding))
            read_directly(input);
        else
            read_and_convert(input);
    }
    memset(input->end, 0, BG_PADDING);
    return true;
}

bg_status bg_input_find(bg_input *input, size_t *offset, const char *stops, size_t reach) {
    for (;;) {
        *offset += strcspn(input->cursor + *offset, stops);
        const char *at = input->cursor + *offset;
        if (*offset > reach)
            return BG_ERROR_LIMIT;
        if (input->end - at < BG_LOOKAHEAD && !input->ended) {
            if (!bg_input_fill(input, *offset + BG_LOOKAHEAD))
                return BG_ERROR_MEMORY;
        } else if (at == input->end) {
            return BG_END;
        } else if (*at) {
            return BG_OK;
        } else {
            ++*offset;
        }
    }
}

void bg_input_pass(bg_input *input, size_t count) {
    assert(count <= (size_t)(input->end - input->cursor));
    const char *at = input->cursor;
    for (input->cursor += count; at < input->cursor; at++)
        if (*at == '\n' || (*at == '\r' && at[1] != '\n'))
            bg_input_start_line(input, at + 1);
}

void bg_input_pass_until(bg_input *input, const char *stops) {
    for (bg_status status = BG_ERROR_LIMIT; status == BG_ERROR_LIMIT;) {
        size_t offset = 0;
        status = bg_input_find(input, &offset, stops, BG_SHORT_REACH);
        input->cursor += offset;
    }
}

bool bg_input_pass_space(bg_input *input) {
    const char end_of_file_in_dos = 0x1A;
    bool at_line_start = input->cursor == input->placed && input->place.column == 1;
    for (int line_ends = at_line_start;;) {
        bg_span view = bg_input_view(input);
        char next = *view.start;
        if (next == '\n' || next == '\r') {
            input->cursor += next == '\r' && view.start[1] == '\n' ? 2 : 1;
            bg_input_start_line(input, input->cursor);
            line_ends += line_ends < 2;
        } else if (next == '%' && bg_input_place(input).column == 1) {
            bg_input_pass_until(input, "\r\n");
            line_ends -= line_ends == 1;
        } else if ((next > ' ' && next <= '~') ||
                   (bg_next(&view) != ' ' && next != end_of_file_in_dos)) {
            return line_ends == 2;
        } else {
            input->cursor = view.start;
        }
    }
}
