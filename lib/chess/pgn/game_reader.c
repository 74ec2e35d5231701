/* Finding where games start, and reading one after another. */
#include "chess/pgn/reader.h"

#include "chess/pgn/lookahead.h"

static void start_game(bg_pgn_reader *reader) {
    bg_pgn_clear(reader->game);
    reader->line = reader->input.place.line;
    reader->fault.status = BG_OK;
    reader->skipping = false;
}

/* Moves with no tags are a game only from move 1: anything else is the stray end of another. */
static void check_first_move(bg_pgn_reader *reader, bg_span view) {
    uint32_t number = 0;
    bool numbered = bg_take_number(&view, &number);
    bool follows_game = reader->has_games && reader->input.place.line == reader->last_line;
    if (numbered ? number != 1 : follows_game)
        bg_reader_fail(reader, BG_ERROR_SYNTAX,
                       "these moves belong to no game: they have no tags, and no move number 1");
}

/* A damaged tag starts a game too, if it is the usual first one or a good one follows. */
static bool starts_tags(bg_span view) {
    if (*view.start != '[')
        return false;
    if (bg_starts_tag(view) || bg_take(&view, "[Event "))
        return true;
    bool is_odd_tag = !bg_span_is_empty(bg_take_odd_tag_name(&view));
    bg_take_line(&view);
    return is_odd_tag && bg_starts_tag(view);
}

/* Passes titles and other text between games. False at the end of the input. */
static bool find_game(bg_pgn_reader *reader) {
    bg_input *input = &reader->input;
    start_game(reader);
    for (;;) {
        bg_input_pass_space(input);
        bg_span view = bg_input_view(input);
        if (bg_span_is_empty(view))
            return false;
        reader->tagged = starts_tags(view);
        if (reader->tagged) {
            start_game(reader);
            return true;
        }
        if (*view.start == '{' || *view.start == ';') {
            bg_reader_read_comment(reader, &reader->game->tree.nodes[BG_ROOT].text);
        } else if (bg_starts_moves(reader->board, view)) {
            reader->line = input->place.line;
            check_first_move(reader, view);
            return true;
        } else {
            start_game(reader);
            reader->has_other_text = true;
            do {
                input->cursor++;
                bg_input_pass_until(input, "[\r\n");
            } while (*input->cursor == '[' && !bg_starts_tag(bg_input_view(input)));
        }
    }
}

/* A failure of the input overrides the faults that its sudden end caused. */
static void check_input(bg_pgn_reader *reader) {
    bg_input *input = &reader->input;
    if (input->failure == BG_OK || input->cursor < input->end)
        return;
    reader->fault.status = BG_OK;
    bg_reader_fail(reader, input->failure, "%s",
                   input->failure == BG_ERROR_IO ? "the input cannot be read"
                                                 : "the input is compressed: unpack it first");
    input->failure = BG_OK;
}

static bg_status report(const bg_pgn_reader *reader, bg_error *error) {
    if (error && reader->fault.status != BG_OK)
        *error = reader->fault;
    return reader->fault.status;
}

bg_status bg_reader_reach_end(bg_pgn_reader *reader, bg_error *error) {
    if (reader->has_other_text && !reader->has_games)
        bg_describe(bg_reader_first_fault(reader), BG_ERROR_SYNTAX, (bg_place){1, 0},
                    "the text holds no game: it has neither tags nor moves");
    reader->has_other_text = false;
    check_input(reader);
    bg_pgn_rewind(reader->game, reader->board);
    if (reader->fault.status != BG_OK)
        return report(reader, error);
    return bg_fail(error, BG_END, "the input holds no %sgame", reader->has_games ? "further " : "");
}

static void finish_game(bg_pgn_reader *reader) {
    bg_reader_read_moves(reader);
    reader->before_moves = false;
}

bool bg_reader_find_game(bg_pgn_reader *reader) {
    if (reader->before_moves) {
        reader->skipping = true;
        finish_game(reader);
    }
    const bool found = find_game(reader);
    reader->has_games |= found;
    return found;
}

bg_status bg_reader_begin_game(bg_pgn_reader *reader, bg_error *error) {
    reader->before_moves = true;
    if (reader->tagged)
        bg_reader_read_tags(reader);
    bg_reader_set_up(reader);
    check_input(reader);
    return report(reader, error);
}

bg_status bg_reader_end_game(bg_pgn_reader *reader, bg_error *error) {
    finish_game(reader);
    if (!reader->has_result)
        check_input(reader);
    return report(reader, error);
}
