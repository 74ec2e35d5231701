/* A window that slides over the input of a PGN reader, and knows its place in it. */
#ifndef BG_CHESS_PGN_INPUT_H
#define BG_CHESS_PGN_INPUT_H

#include "records/charset.h"

#include <bitgames/pgn.h>

enum {
    BG_PADDING = 32,                          /* the NULs after the text */
    BG_RAW_PIECE = 2048,                      /* the bytes that are converted at once */
    BG_LOOKAHEAD = 2 * (BG_PGN_MAX_WORD + 1), /* what can be seen beyond the start of a token */
    BG_SHORT_REACH = 3 * BG_PGN_MAX_VALUE     /* how far bg_input_find() gets with no allocation */
};

typedef struct bg_input {
    const char *cursor;
    char *end; /* NULs follow, so that a scan needs no other bound */
    char *window;
    size_t capacity;
    uint64_t dropped; /* the bytes of text before the window */
    bg_allocator allocator;

    bg_pgn_source *source;
    void *context;
    bool source_ended, ended; /* the second once nothing waits to be converted either */
    bg_status failure;        /* what ended the input before its time */

    bool started; /* the encoding is known */
    bg_encoding encoding;
    bg_charset *charset; /* the caller's, unless a byte-order mark says otherwise */
    char raw[BG_RAW_PIECE];
    size_t raw_count;

    bg_place place; /* of `placed`, which is on the cursor's line and not after it */
    const char *placed;
} bg_input;

/* Even after a failure the input must be closed, which closes the charset too. */
bg_status bg_input_open(bg_input *input, const bg_allocator *allocator, bg_pgn_source *source,
                        void *context, bg_charset *charset);
void bg_input_close(bg_input *input);

static inline uint64_t bg_input_offset(const bg_input *input) {
    return input->dropped + (uint64_t)(input->cursor - input->window);
}

/* Reads until `wanted` bytes follow the cursor or the input ends. That may move the window.
 * False if it lacks the memory. */
bool bg_input_fill(bg_input *input, size_t wanted);

/* The lookahead at an offset from the cursor, which bg_input_find() has just given. */
static inline bg_span bg_input_view_at(const bg_input *input, size_t offset) {
    const char *start = input->cursor + offset;
    return (bg_span){start, input->end - start < BG_LOOKAHEAD ? input->end : start + BG_LOOKAHEAD};
}

/* The lookahead at the cursor. It is empty only at the end of the input. */
static inline bg_span bg_input_view(bg_input *input) {
    if (BG_UNLIKELY(input->end - input->cursor < BG_LOOKAHEAD))
        bg_input_fill(input, BG_LOOKAHEAD);
    return bg_input_view_at(input, 0);
}

/* Advances an offset from the cursor to the next of the `stops`. If it stops for another reason it
 * returns BG_END, BG_ERROR_LIMIT (beyond `reach`) or BG_ERROR_MEMORY. */
bg_status bg_input_find(bg_input *input, size_t *offset, const char *stops, size_t reach);

static inline void bg_input_start_line(bg_input *input, const char *start) {
    input->place = (bg_place){input->place.line + 1, 1};
    input->placed = start;
}

static inline bool bg_input_sees_ahead(const bg_input *input) {
    return input->end - input->cursor >= BG_LOOKAHEAD || input->ended;
}

/* Puts the cursor after a word that ends at `end`, and after one space or line end there. */
static inline void bg_input_pass_separator(bg_input *input, const char *end) {
    end += *end == ' ' || (end[0] == '\r' && end[1] == '\n');
    if (BG_UNLIKELY(*end == '\n'))
        bg_input_start_line(input, ++end);
    input->cursor = end;
}

/* Moves the cursor over text that may hold line ends. Within a line, just set the cursor. */
void bg_input_pass(bg_input *input, size_t count);

/* Moves the cursor to the next of the `stops`, which include the line ends, however far it is. */
void bg_input_pass_until(bg_input *input, const char *stops);

/* Passes spaces and the lines that start with '%'. Tells whether it passed a blank line. */
bool bg_input_pass_space(bg_input *input);

bg_place bg_input_place(bg_input *input);

#endif
