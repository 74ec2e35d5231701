/* Reading a comment, and noticing one that never ends. */
#include "chess/pgn/reader.h"

#include "chess/pgn/lookahead.h"

/* Passes a stretch that is too long to hold. What follows is still part of the comment. */
static void give_up_on(bg_pgn_reader *reader, size_t *length, bg_status cause) {
    if (cause == BG_ERROR_MEMORY)
        bg_reader_check(reader, cause);
    else if (!reader->main_line_only)
        bg_reader_fail(reader, cause, "%s", BG_PGN_TOO_LONG_A_COMMENT);
    bg_input_pass(&reader->input, *length);
    *length = 0;
}

/* Finds the brace that closes a comment. A comment may quote tags, but if another opens after them
 * and before any closes, then this one was left open and the tags are the next game's. */
static bool find_closing_brace(bg_pgn_reader *reader, size_t *length) {
    bg_input *input = &reader->input;
    for (size_t tags = 0;;) {
        bg_status status = bg_input_find(input, length, "{}\r\n", BG_PGN_MAX_COMMENT + 1);
        char found = input->cursor[*length];
        if (status == BG_OK && found == '}')
            return true;
        if (status == BG_END || (tags && (status != BG_OK || found == '{'))) {
            *length = tags ? tags : *length;
            return false;
        }
        if (status != BG_OK) {
            give_up_on(reader, length, status);
            continue;
        }
        ++*length;
        if (!tags && found != '{' && bg_starts_tag(bg_input_view_at(input, *length)))
            tags = *length;
    }
}

static void find_line_end(bg_pgn_reader *reader, size_t *length) {
    for (;;) {
        bg_status status = bg_input_find(&reader->input, length, "\r\n", BG_PGN_MAX_COMMENT + 1);
        if (status == BG_OK || status == BG_END)
            return;
        give_up_on(reader, length, status);
    }
}

void bg_reader_read_comment(bg_pgn_reader *reader, bg_string *comment) {
    assert(*reader->input.cursor == '{' || *reader->input.cursor == ';');
    bg_input *input = &reader->input;
    bool braced = *input->cursor == '{', closed = false;
    size_t length = 1;
    if (braced)
        closed = find_closing_brace(reader, &length);
    else
        find_line_end(reader, &length);

    if (braced && !closed) {
        bg_reader_fail(reader, BG_ERROR_SYNTAX, "this comment has no closing brace");
    } else if (comment && !reader->skipping && !reader->main_line_only) {
        bg_span text = {input->cursor + 1, input->cursor + length};
        bg_reader_check_encoding(reader, text);
        bg_reader_check(reader, bg_pgn_extend_comment(reader->game, comment, text));
    }
    bg_input_pass(input, length + closed);
}
