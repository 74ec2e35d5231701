#include "chess/pgn/input.h"

#include "base/memory.h"
#include "base/unicode.h"

enum {
    FIRST_WINDOW = 1 << 17,
    PADDING = 16,
    UTF16_PIECE = 4096 /* raw bytes converted at once; the window keeps twice that to spare */
};

bg_status bg_input_open(bg_input *input, const bg_allocator *allocator, bg_pgn_source *source,
                        void *context) {
    char *window = bg_allocate(allocator, FIRST_WINDOW + PADDING, 1);
    *input = (bg_input){.cursor = window,
                        .end = window,
                        .window = window,
                        .capacity = FIRST_WINDOW,
                        .allocator = *allocator,
                        .source = source,
                        .context = context,
                        .place = {1, 1},
                        .placed = window};
    return window ? BG_OK : BG_ERROR_MEMORY;
}

void bg_input_close(bg_input *input) {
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
    input->ended = count == 0;
    return count;
}

/* The first bytes come this way too, because they may turn out to be UTF-16. */
static void read_and_convert(bg_input *input) {
    char raw[UTF16_PIECE];
    size_t count = input->unconverted_count;
    memcpy(raw, input->unconverted, count);
    do
        count += read_bytes(input, raw + count, sizeof raw - count);
    while (count < BG_ENCODING_CLUE && !input->ended);

    bg_span rest = {raw, raw + count};
    if (!input->started)
        input->encoding = bg_encoding_of(rest);
    input->started = true;
    if (input->encoding == BG_COMPRESSED) {
        input->failure = BG_ERROR_UNSUPPORTED;
        input->ended = true;
    } else if (input->encoding == BG_BYTES) {
        memcpy(input->end, raw, count);
        input->end += count;
    } else {
        bg_text text = bg_text_over(input->end, 2 * UTF16_PIECE);
        bg_put_utf16(&text, &rest, input->encoding);
        input->end += text.length;
        input->unconverted_count = bg_span_length(rest);
        memcpy(input->unconverted, rest.start, input->unconverted_count);
    }
}

/* Puts the unread text at the start of a window of at least twice the `needed` size, so that each
 * byte moves only a few times. */
static bool slide(bg_input *input, size_t needed) {
    size_t capacity = input->capacity, kept = (size_t)(input->end - input->cursor);
    while (capacity < 2 * needed)
        capacity *= 2;
    char *window = capacity == input->capacity
                       ? input->window
                       : bg_allocate(&input->allocator, capacity + PADDING, 1);
    if (!window)
        return false;
    bg_input_place(input);
    memmove(window, input->cursor, kept);
    if (window != input->window)
        bg_release(&input->allocator, input->window);
    input->cursor = input->placed = input->window = window;
    input->end = window + kept;
    input->capacity = capacity;
    return true;
}

bool bg_input_fill(bg_input *input, size_t wanted) {
    size_t needed = wanted + 2 * UTF16_PIECE;
    bool has_room = needed <= input->capacity - (size_t)(input->cursor - input->window);
    if (input->ended)
        return true;
    if (!has_room && !slide(input, needed))
        return false;
    while ((size_t)(input->end - input->cursor) < wanted && !input->ended) {
        if (input->started && input->encoding == BG_BYTES)
            input->end += read_bytes(input, input->end,
                                     input->capacity - (size_t)(input->end - input->window));
        else
            read_and_convert(input);
    }
    memset(input->end, 0, PADDING);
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
