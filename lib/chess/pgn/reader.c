/* A reader's life, and finding where games start. */
#include "chess/pgn/reader.h"

#include "base/cpu.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/sized.h"
#include "chess/pgn/lookahead.h"

static bool read_file(void *context, void *buffer, size_t capacity, size_t *count) {
    *count = fread(buffer, 1, capacity, context);
    return *count || !ferror((FILE *)context);
}

static bool read_memory(void *context, void *buffer, size_t capacity, size_t *count) {
    bg_span *rest = context;
    *count = bg_span_length(*rest) < capacity ? bg_span_length(*rest) : capacity;
    memcpy(buffer, rest->start, *count);
    rest->start += *count;
    return true;
}

bg_status bg_pgn_open_stream(bg_pgn_source *source, void *context,
                             const bg_pgn_reader_options *options, bg_pgn_reader **reader,
                             bg_error *error) {
    bg_pgn_reader_options known;
    bg_status status = bg_sized_read(&known, sizeof known, options, error);
    if (status != BG_OK)
        return status;
    if (!source || !reader || !bg_allocator_is_valid(&known.allocator))
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    bg_charset *charset = NULL;
    status = known.encoding ? bg_charset_open(bg_span_of(known.encoding), &charset, error) : BG_OK;
    if (status != BG_OK)
        return status;
    bg_pgn_reader *opened = bg_allocate(&known.allocator, 1, sizeof *opened);
    if (!opened) {
        bg_charset_close(charset);
        return bg_fail_plainly(error, BG_ERROR_MEMORY);
    }
    *opened = (bg_pgn_reader){.read_plain_moves = BG_CHOOSE_PATH(bg_read_plain_moves),
                              .listener = {known.warn, known.context},
                              .main_line_only = known.main_line_only,
                              .cuts_at_bad_move = known.cut_at_bad_move};
    bg_pgn_options game_options = {.size = sizeof game_options, .allocator = known.allocator};
    if (bg_input_open(&opened->input, &known.allocator, source, context, charset) != BG_OK ||
        bg_pgn_create(&game_options, &opened->game) != BG_OK ||
        bg_pgn_create_board(opened->game, &opened->board) != BG_OK) {
        bg_pgn_reader_destroy(opened);
        return bg_fail_plainly(error, BG_ERROR_MEMORY);
    }
    *reader = opened;
    return BG_OK;
}

bg_status bg_pgn_open_memory(const void *data, size_t size, const bg_pgn_reader_options *options,
                             bg_pgn_reader **reader, bg_error *error) {
    if (!data && size)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    bg_status status = bg_pgn_open_stream(read_memory, NULL, options, reader, error);
    if (status == BG_OK) {
        const char *start = data ? data : "";
        (*reader)->memory = (bg_span){start, start + size};
        (*reader)->input.context = &(*reader)->memory;
    }
    return status;
}

bg_status bg_pgn_open_file(const char *path, const bg_pgn_reader_options *options,
                           bg_pgn_reader **reader, bg_error *error) {
    FILE *file = NULL;
    bg_status status = path && reader ? bg_open_file(path, &file, error)
                                      : bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    if (status != BG_OK)
        return status;
    status = bg_pgn_open_stream(read_file, file, options, reader, error);
    if (status == BG_OK)
        (*reader)->file = file;
    else
        fclose(file);
    return status;
}

void bg_pgn_reader_destroy(bg_pgn_reader *reader) {
    if (!reader)
        return;
    if (reader->file)
        fclose(reader->file);
    bg_chess_destroy(reader->board);
    bg_pgn_destroy(reader->game);
    bg_input_close(&reader->input);
    bg_release(&reader->input.allocator, reader);
}

const bg_chess *bg_pgn_reader_position(const bg_pgn_reader *reader) {
    return reader && reader->game->start != BG_PGN_DIAGRAM ? reader->board : NULL;
}

uint64_t bg_pgn_reader_line(const bg_pgn_reader *reader) {
    return reader ? reader->line : 0;
}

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

static bg_status reach_end(bg_pgn_reader *reader, bg_error *error) {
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

bg_status bg_pgn_read_tags(bg_pgn_reader *reader, const bg_pgn **game, bg_error *error) {
    if (!reader || !game)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    if (reader->before_moves) {
        reader->skipping = true;
        finish_game(reader);
    }
    *game = reader->game;
    if (!find_game(reader))
        return reach_end(reader, error);
    reader->has_games = reader->before_moves = true;
    if (reader->tagged)
        bg_reader_read_tags(reader);
    bg_reader_set_up(reader);
    check_input(reader);
    return report(reader, error);
}

bg_status bg_pgn_read_moves(bg_pgn_reader *reader, bg_error *error) {
    if (!reader || !reader->before_moves || reader->fault.status != BG_OK)
        return bg_fail(error, BG_ERROR_ARGUMENT, "no game's tags have just been read");
    finish_game(reader);
    if (!reader->has_result)
        check_input(reader);
    return report(reader, error);
}

bg_status bg_pgn_read(bg_pgn_reader *reader, const bg_pgn **game, bg_error *error) {
    bg_status status = bg_pgn_read_tags(reader, game, error);
    return status == BG_OK ? bg_pgn_read_moves(reader, error) : status;
}
