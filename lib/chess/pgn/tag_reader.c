/* Reading a game's tags. */
#include "chess/pgn/reader.h"

#include "chess/notation/marks.h"

/* Spaces of any kind, but no line ends. */
static inline void skip_blanks(bg_span *text) {
    while (bg_peek(*text) == ' ' && *text->start != '\n' && *text->start != '\r')
        bg_next(text);
}

/* From the opening bracket up to the value. */
static inline bg_span take_name(bg_span *text) {
    text->start++;
    skip_blanks(text);
    bg_span name = {text->start, text->start};
    while (name.end < text->end && bg_pgn_is_name_letter(*name.end))
        name.end++;
    text->start = name.end;
    skip_blanks(text);
    return name;
}

bool bg_starts_tag(bg_span text) {
    return !bg_span_is_empty(text) && *text.start == '[' && !bg_span_is_empty(take_name(&text)) &&
           bg_peek(text) == '"';
}

static bool ends_line(bg_span text) {
    skip_blanks(&text);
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

static void read_tag(bg_pgn_reader *reader, bg_span name, size_t index, bg_span rest) {
    bg_input *input = &reader->input;
    size_t name_at = (size_t)(name.start - input->cursor), length = bg_span_length(name);
    size_t end = (size_t)(rest.start - input->cursor);
    bg_span value = {NULL, NULL};
    bg_status status = length ? find_value(input, &end, &value) : BG_ERROR_SYNTAX;
    name = (bg_span){input->cursor + name_at, input->cursor + name_at + length};

    if (length > BG_PGN_MAX_WORD)
        bg_reader_fail(reader, BG_ERROR_LIMIT, "a tag's name is longer than %d bytes",
                       BG_PGN_MAX_WORD);
    else if (status == BG_ERROR_SYNTAX)
        bg_reader_fail(reader, status, "the tag '%.*s' is not of the form [Name \"value\"]",
                       BG_QUOTE(name));
    else if (status != BG_OK)
        bg_reader_check_text(reader, status);
    else if (++reader->tags_read > BG_PGN_MAX_TAGS)
        bg_reader_fail(reader, BG_ERROR_LIMIT, "the game has more than %d tags", BG_PGN_MAX_TAGS);
    else
        bg_reader_check_text(
            reader, bg_pgn_store_tag(reader->game, index, name, value, BG_PGN_ESCAPED_VALUE));
    input->cursor += end;
    if (status != BG_OK)
        bg_input_pass_until(input, "\r\n");
}

/* A damaged line between two tags must not split the game in two. */
static bool interrupts_tags(const bg_pgn_reader *reader, bg_span view) {
    bg_span rest = view, line = bg_take_line(&rest);
    bg_span word = bg_without_move_number(bg_take_until(&line, " "));
    bg_result result = BG_ONGOING;
    return bg_starts_tag(rest) && !bg_take(&rest, "[Event ") && word.start == view.start &&
           !bg_take_result(&view, &result) && !bg_looks_like_move(reader->board, word);
}

static void read_tag_section(bg_pgn_reader *reader) {
    bg_input *input = &reader->input;
    bg_pgn *game = reader->game;
    reader->tags_read = 0;
    for (bool spaced = false;;) {
        bool after_blank = bg_input_pass_space(input);
        bg_span view = bg_input_view(input);
        if (*view.start == '[') {
            bg_span name = take_name(&view);
            size_t index = bg_pgn_find_tag(game, name);
            /* With no moves between them, only a tag that comes again shows the next game. */
            if (index < game->tag_count &&
                (after_blank ? !spaced || index == 0 : index == 0 && game->tag_count > 1) &&
                bg_peek(view) == '"')
                return;
            spaced |= after_blank;
            read_tag(reader, name, index, view);
        } else if (*view.start == '{' || *view.start == ';') {
            bg_reader_read_comment(reader, &game->nodes[BG_PGN_ROOT].comment);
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

static bool names_standard_chess(const char *variant) {
    static const char *const names[] = {"",       "?",         "standard",      "chess",
                                        "normal", "classical", "from position", "fromposition"};
    for (size_t i = 0; variant && i < BG_COUNT(names); i++)
        if (bg_spells(bg_trimmed(bg_span_of(variant)), names[i]))
            return true;
    return !variant;
}

static bg_status set_fen_in_mode(bg_chess *board, const char *fen, bool chess960, bg_error *error) {
    board->chess960 = chess960;
    return bg_chess_set_fen(board, fen, error);
}

/* Many files of Chess960 lack the Variant tag. Their castling rights give them away, if these name
 * files or belong to a start position; later in a game they are more likely stale. */
static bool implies_chess960(bg_chess *board, const char *fen) {
    const bg_bitboard home_ranks = UINT64_C(0xFFFF00000000FFFF);
    if (set_fen_in_mode(board, fen, true, NULL) != BG_OK)
        return false;
    bg_bitboard rights = bg_chess_castling_rooks(board);
    return set_fen_in_mode(board, fen, false, NULL) != BG_OK ||
           (bg_chess_castling_rooks(board) != rights && occupancy(board->board) == home_ranks);
}

static void set_up(bg_pgn_reader *reader) {
    const char *fen = bg_pgn_tag(reader->game, "FEN"),
               *variant = bg_pgn_tag(reader->game, "Variant");
    bg_place place = {reader->line, 0};
    if (!fen && !variant)
        return;
    reader->board_is_standard = false;
    bool chess960 = bg_pgn_names_chess960(variant);
    if (!chess960 && !names_standard_chess(variant)) {
        bg_describe(bg_reader_first_fault(reader), BG_ERROR_UNSUPPORTED, place,
                    "the variant '%.40s' is neither chess nor Chess960", variant);
        return;
    }
    bg_error error;
    reader->board->chess960 = chess960;
    if (fen && *fen && strcmp(fen, "?") != 0 &&
        set_fen_in_mode(reader->board, fen, chess960 || implies_chess960(reader->board, fen),
                        &error) != BG_OK)
        bg_describe(bg_reader_first_fault(reader), error.status, place, "the FEN tag is wrong: %s",
                    error.message);
    else
        bg_reader_check_text(reader, bg_pgn_set_start(reader->game, reader->board));
}

void bg_reader_read_tags(bg_pgn_reader *reader) {
    if (reader->board_is_standard)
        reader->board->board = reader->board->first; /* far quicker than setting it up again */
    else
        bg_pgn_rewind(reader->game, reader->board);
    reader->board_is_standard = true;
    if (reader->tagged) {
        read_tag_section(reader);
        set_up(reader);
    }
}
