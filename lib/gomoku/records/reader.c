/* Reading a record of any format into a board. */
#include "gomoku/records/sgf/reader.h"
#include "base/memory.h"
#include "base/sized.h"
#include "gomoku/records/draft.h"
#include "gomoku/rules/board.h"

/* Turns the lines that start with '#' into spaces, so that places stay as they are. */
static void blank_remarks(char *text) {
    for (bg_span rest = bg_span_of(text); !bg_span_is_empty(rest);) {
        bg_span line = bg_take_line(&rest);
        if (bg_peek(bg_trimmed(line)) == '#')
            memset(text + (line.start - text), ' ', bg_span_length(line));
    }
}

static bg_status check_index(const bg_draft *draft) {
    if (draft->options.index < draft->record.count)
        return BG_OK;
    return bg_fail(draft->error, BG_END, "the record holds only %zu game%s", draft->record.count,
                   draft->record.count == 1 ? "" : "s");
}

static void copy_player(char *name, const bg_sgf *game, const char *property) {
    const char *value = bg_sgf_information(game, property, NULL);
    bg_copy_name(name, bg_span_of(value ? value : ""));
}

/* A fault in another game is that game's affair. */
static bg_status read_collection(bg_draft *draft, bg_sgf_reader *reader, bg_gomoku *board) {
    size_t *count = &draft->record.count;
    while (*count < draft->options.index && bg_sgf_pass(reader))
        ++*count;
    const bg_sgf *game = NULL;
    bg_status status = bg_sgf_read(reader, &game, draft->error);
    if (status != BG_OK)
        return status == BG_END ? check_index(draft) : status;
    copy_player(draft->record.black, game, "PB");
    copy_player(draft->record.white, game, "PW");
    draft->record.result = bg_sgf_result(game);
    status = bg_sgf_position(game, bg_sgf_last(game), board);
    for (++*count; bg_sgf_pass(reader);)
        ++*count;
    return status == BG_OK ? BG_OK : bg_fail_plainly(draft->error, status);
}

static bg_status read_sgf(bg_draft *draft, bg_source source, bg_gomoku *board) {
    const bg_sgf_reader_options options = {.allocator = board->allocator,
                                           .board = board,
                                           .warn = draft->options.warn,
                                           .context = draft->options.context,
                                           .keep_rule = draft->options.keep_rule};
    bg_sgf_reader *reader = NULL;
    if (bg_sgf_open_source(source, &options, &reader) != BG_OK)
        return bg_fail_plainly(draft->error, BG_ERROR_MEMORY);
    reader->history_only = true;
    draft->record.format = BG_GOMOKU_SGF;
    bg_status status = read_collection(draft, reader, board);
    bg_sgf_close(reader);
    return status;
}

static bg_status read_draft(bg_draft *draft, char *text, bg_gomoku *trial) {
    const bg_span all = bg_span_of(text);
    const char *start = bg_find_psq(all);
    if (start) {
        draft->record.format = BG_GOMOKU_PSQ;
        return bg_read_psq(draft, (bg_span){start, all.end});
    }
    blank_remarks(text);
    start = bg_find_rec(all);
    if (start) {
        draft->record.format = BG_GOMOKU_REC;
        return bg_read_rec(draft, (bg_span){start, all.end});
    }
    start = bg_find_offsets(all);
    if (start) {
        draft->record.format = BG_GOMOKU_OFFSETS;
        return bg_read_offsets(draft, (bg_span){start, all.end});
    }
    return bg_read_move_strings(draft, text, trial);
}

static void warn_of_doubts(const bg_draft *draft, const bg_gomoku *board, bg_source source) {
    const bg_result stated = draft->record.result, shown = bg_gomoku_result(board);
    if (stated != BG_ONGOING && shown != BG_ONGOING && stated != shown)
        bg_warn(&draft->listener, BG_ERROR_SYNTAX, (bg_place){0, 0},
                "the record says '%s', but the board says '%s'", bg_result_text(stated),
                bg_result_text(shown));
    if (draft->record.format == BG_GOMOKU_MOVE_STRING && draft->plies == 0)
        bg_warn(&draft->listener, BG_END, (bg_place){0, 0},
                "the record holds no game, and is read as the empty board");
    if (*draft->record.black && !source.encoding_is_known && !bg_is_utf8(bg_span_of(source.text)))
        bg_warn(&draft->listener, BG_ERROR_SYNTAX, (bg_place){0, 0}, BG_STRAY_BYTES);
}

static bg_status read_list_of_moves(bg_draft *draft, bg_source source, bg_gomoku *board) {
    bg_gomoku *trial = NULL;
    if (bg_gomoku_clone(board, &trial) != BG_OK)
        return bg_fail_plainly(draft->error, BG_ERROR_MEMORY);
    bg_status status = read_draft(draft, source.text, trial);
    if (status == BG_OK)
        status = check_index(draft);
    if (status == BG_OK)
        status = bg_draft_play(draft, board, trial);
    if (status == BG_OK)
        warn_of_doubts(draft, board, source);
    bg_gomoku_destroy(trial);
    return status;
}

static bool is_sgf(bg_span text) {
    const char *sgf = bg_find_sgf(text);
    return sgf && !bg_find_psq((bg_span){text.start, sgf});
}

bg_status bg_gomoku_read_record(bg_gomoku *board, const void *data, size_t size,
                                const bg_gomoku_record_options *options, bg_gomoku_record *record,
                                bg_error *error) {
    if (!board || (!data && size) || (record && !bg_sized_is_valid(record)))
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    bg_draft draft = {.error = error, .terms = bg_terms_of(board)};
    bg_source source;
    bg_status status = bg_sized_read(&draft.options, sizeof draft.options, options, error);
    if (status == BG_OK)
        status =
            bg_source_open(&source, &board->allocator, data, size, draft.options.encoding, error);
    if (status != BG_OK)
        return status;
    draft.text = source.text;
    draft.listener = (bg_listener){draft.options.warn, draft.options.context};
    draft.terms.rule_is_fixed = draft.options.keep_rule;
    status = is_sgf(bg_span_of(source.text)) ? read_sgf(&draft, source, board)
                                             : read_list_of_moves(&draft, source, board);
    bg_release(&board->allocator, source.text);
    if (status == BG_OK && record) {
        if (bg_gomoku_result(board) != BG_ONGOING)
            draft.record.result = bg_gomoku_result(board);
        bg_sized_write(record, &draft.record, sizeof draft.record);
    }
    return status;
}
