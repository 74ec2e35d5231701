/* A reader's life, and its public calls. */
#include "chess/pgn/reader.h"

#include "base/cpu.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/sized.h"
#include "base/thread.h"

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
    if (status == BG_OK)
        status = bg_check_threads(&known.threads, error);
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
        bg_pgn_create_board(opened->game, &opened->board) != BG_OK ||
        (known.threads > 1 && !bg_read_ahead_open(opened, known.threads))) {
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
    bg_read_ahead_close(reader);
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

bg_status bg_pgn_read_tags(bg_pgn_reader *reader, const bg_pgn **game, bg_error *error) {
    if (!reader || !game)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    bg_read_ahead_give_back(reader);
    *game = reader->game;
    return bg_reader_find_game(reader) ? bg_reader_begin_game(reader, error)
                                       : bg_reader_reach_end(reader, error);
}

bg_status bg_pgn_read_moves(bg_pgn_reader *reader, bg_error *error) {
    if (!reader || !reader->before_moves || reader->fault.status != BG_OK)
        return bg_fail(error, BG_ERROR_ARGUMENT, "no game's tags have just been read");
    return bg_reader_end_game(reader, error);
}

bg_status bg_pgn_read(bg_pgn_reader *reader, const bg_pgn **game, bg_error *error) {
    if (!reader || !game)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    bg_read_ahead_give_back(reader);
    *game = reader->game;
    if (!bg_reader_find_game(reader))
        return bg_reader_reach_end(reader, error);
    if (reader->ahead && bg_read_ahead_borrow(reader)) {
        *game = reader->game;
        return BG_OK;
    }
    const bg_status status = bg_reader_begin_game(reader, error);
    return status == BG_OK ? bg_reader_end_game(reader, error) : status;
}
