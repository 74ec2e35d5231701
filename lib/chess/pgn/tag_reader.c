/* Reading a game's tags. */
#include "chess/pgn/reader.h"

#include "chess/notation/marks.h"
#include "chess/pgn/lookahead.h"

static bool ends_line(bg_span text) {
    bg_skip_blanks(&text);
    return bg_span_is_empty(text) || *text.start == '\n' || *text.start == '\r';
}

static bg_span without_end_blanks(bg_span text) {
    while (text.end > text.start && (text.end[-1] == ' ' || text.end[-1] == '\t'))
        text.end--;
    return text;
}

/* Takes the closing quote off a value, if it has one. It may be curly if the opening one was. */
static bool close_value(bg_span *value, bool curly) {
    bg_span text = without_end_blanks(*value);
    for (size_t bytes = 1; bytes <= (curly ? 3U : 1U) && bytes <= bg_span_length(text); bytes++) {
        bg_span last = {text.end - bytes, text.end};
        if ((curly ? bg_next(&last) : (uint8_t)*last.start++) == '"' && bg_span_is_empty(last)) {
            value->end = text.end - bytes;
            return true;
        }
    }
    return false;
}

static bool ends_in_escape(bg_span value) {
    bool odd = false;
    for (; value.end > value.start && value.end[-1] == '\\'; value.end--)
        odd = !odd;
    return odd;
}

/* Finds the end of the value that starts at offset `*end`, and leaves `*end` after the tag. Writers
 * forget to escape quotes, so only a quote before a bracket ends a value. A tag that fills its line
 * may also lack its last quote or its bracket. */
static bg_status find_value(bg_input *input, size_t *end, bg_span *value) {
    bg_span opening = bg_input_view_at(input, *end);
    bool curly = *opening.start != '"', quoted = bg_take(&opening, "\"");
    size_t start = *end = (size_t)(opening.start - input->cursor);
    for (;;) {
        bg_status status = bg_input_find(input, end, "]\r\n", BG_SHORT_REACH);
        if (status != BG_OK && status != BG_END)
            return status;
        *value = (bg_span){input->cursor + start, input->cursor + *end};
        bool bracketed = *value->end == ']', closed = quoted && close_value(value, curly);
        if (!bracketed)
            return closed ? BG_OK : BG_ERROR_SYNTAX;
        ++*end;
        if (!quoted)
            *value = without_end_blanks(*value);
        if (!quoted || (closed && !ends_in_escape(*value)) ||
            ends_line(bg_input_view_at(input, *end)))
            return BG_OK;
    }
}

/* `is_quoted` tells a tag that is given again from one like [White Elo 1510]. */
static void store_tag(bg_pgn_reader *reader, size_t index, bg_span name, bg_span value,
                      bool is_quoted) {
    const bg_tree *tree = &reader->game->tree;
    if (index < tree->tag_count) {
        const bg_span old = bg_tree_span(tree, tree->tags[index].value);
        if (bg_span_length(old) != bg_span_length(value) ||
            memcmp(old.start, value.start, bg_span_length(old)) != 0)
            bg_reader_warn(reader, BG_ERROR_SYNTAX,
                           "the tag %.*s is both '%.*s' and '%.*s': the %s holds", BG_QUOTE(name),
                           BG_QUOTE(old), BG_QUOTE(value), is_quoted ? "second" : "first");
        if (!is_quoted)
            return;
    }
    bg_status status = bg_pgn_store_tag(reader->game, index, name, value, true);
    bg_reader_check(reader, status);
    /* A stray byte grows in UTF-8, so most values need no look. */
    if (status == BG_OK && bg_tree_length(tree, tree->tags[index].value) != bg_span_length(value))
        bg_reader_check_encoding(reader, value);
}

/* `rest` is the lookahead from the value on. The name is a copy, since the window may move. */
static void read_tag(bg_pgn_reader *reader, bg_span name, size_t index, bg_span rest) {
    bg_input *input = &reader->input;
    const bool is_quoted = bg_peek(rest) == '"';
    size_t end = (size_t)(rest.start - input->cursor);
    bg_span value = {NULL, NULL};
    bg_status status = bg_span_is_empty(name) ? BG_ERROR_SYNTAX : find_value(input, &end, &value);

    if (bg_span_length(name) > BG_PGN_MAX_WORD)
        bg_reader_fail(reader, BG_ERROR_LIMIT, "a tag's name is longer than %d bytes",
                       BG_PGN_MAX_WORD);
    else if (status == BG_ERROR_SYNTAX)
        bg_reader_fail(reader, status, "the tag '%.*s' is not of the form [Name \"value\"]",
                       BG_QUOTE(name));
    else if (status != BG_OK)
        bg_reader_fail(reader, status, "%s",
                       status == BG_ERROR_LIMIT ? BG_PGN_TOO_LONG_A_VALUE : bg_status_text(status));
    else if (++reader->tags_read > BG_PGN_TAG_CAPACITY)
        bg_reader_fail(reader, BG_ERROR_LIMIT, "%s", BG_PGN_TOO_MANY_TAGS);
    else
        store_tag(reader, index, name, value, is_quoted);
    input->cursor += end;
    if (status != BG_OK)
        bg_input_pass_until(input, "\r\n");
}

/* Copies a tag's name, and moves `view` to its value. An odd name loses its spaces, and has '_'
 * for what else a name cannot hold. */
static bg_span take_name(bg_pgn_reader *reader, bg_span *view, char copy[BG_LOOKAHEAD]) {
    bg_span after_odd = *view, odd = {NULL, NULL};
    const bg_span name = bg_take_tag_name(view);
    if (bg_peek(*view) != '"')
        odd = bg_take_odd_tag_name(&after_odd);
    if (bg_span_is_empty(odd)) {
        memcpy(copy, name.start, bg_span_length(name));
        return (bg_span){copy, copy + bg_span_length(name)};
    }
    char *end = copy;
    for (bg_span rest = odd; !bg_span_is_empty(rest);) {
        const uint32_t letter = bg_next(&rest);
        if (letter != ' ')
            *end++ = (char)(letter < 0x80 && bg_pgn_is_name_letter((char)letter) ? letter : '_');
    }
    bg_reader_warn(reader, BG_ERROR_SYNTAX, "the tag '%.*s' is read as %.*s", BG_QUOTE(odd),
                   BG_QUOTE(((bg_span){copy, end})));
    *view = after_odd;
    return (bg_span){copy, end};
}

/* A damaged line between two tags must not split the game in two. */
static bool interrupts_tags(const bg_pgn_reader *reader, bg_span view) {
    bg_span rest = view, line = bg_take_line(&rest);
    bg_span word = bg_without_move_number(bg_take_until(&line, " "));
    bg_result result = BG_ONGOING;
    return bg_starts_tag(rest) && !bg_take(&rest, "[Event ") && word.start == view.start &&
           !bg_take_result(&view, &result) && !bg_looks_like_move(reader->board, word);
}

/* With no moves between them, only a tag that comes again shows the next game. `spaced` says that
 * this game's own tags have had blank lines between them. */
static bool starts_next_game(const bg_tree *tree, size_t index, bool after_blank, bool spaced) {
    if (index == tree->tag_count)
        return false;
    return after_blank ? !spaced || index == 0 : index == 0 && tree->tag_count > 1;
}

void bg_reader_read_tags(bg_pgn_reader *reader) {
    bg_input *input = &reader->input;
    bg_tree *tree = &reader->game->tree;
    reader->tags_read = 0;
    for (bool spaced = false;;) {
        bool after_blank = bg_input_pass_space(input);
        bg_span view = bg_input_view(input);
        if (bg_reader_read_plain_tags(reader)) {
            spaced |= after_blank;
        } else if (*view.start == '[') {
            char copy[BG_LOOKAHEAD];
            bg_span name = take_name(reader, &view, copy);
            size_t index = bg_pgn_find_tag(reader->game, name);
            if (starts_next_game(tree, index, after_blank, spaced) && bg_peek(view) == '"')
                return;
            spaced |= after_blank;
            read_tag(reader, name, index, view);
        } else if (*view.start == '{' || *view.start == ';') {
            bg_reader_read_comment(reader, &tree->nodes[BG_ROOT].text);
        } else if (!after_blank && interrupts_tags(reader, view)) {
            bg_span line = bg_take_line(&view);
            bg_reader_fail(reader, BG_ERROR_SYNTAX, "'%.*s' stands among the tags, but is no tag",
                           BG_QUOTE(line));
            input->cursor = line.end;
        } else {
            return;
        }
    }
}
