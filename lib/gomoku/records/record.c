#include "gomoku/records/record.h"

#include "base/memory.h"
#include "base/sized.h"
#include "gomoku/rules/board.h"

bg_move bg_draft_cell(const bg_draft *draft, int64_t x, int64_t y) {
    int size = draft->setup.board_size;
    if (x < 0 || x >= size || y < 0 || y >= size)
        return BG_NO_MOVE;
    return bg_gomoku_cell((int)x, size - 1 - (int)y);
}

bg_status bg_draft_add(bg_draft *draft, bg_move move, bg_span source) {
    if (move == BG_NO_MOVE)
        return bg_draft_fail(draft, BG_ERROR_ILLEGAL_MOVE, source.start,
                             "illegal move '%.*s': it is off the board of size %d",
                             BG_QUOTE(source), draft->setup.board_size);
    if (draft->plies == BG_GOMOKU_MAX_PLIES)
        return bg_draft_fail(draft, BG_ERROR_LIMIT, source.start,
                             "the record has more than %d moves", BG_GOMOKU_MAX_PLIES);
    draft->sources[draft->plies] = source.start;
    draft->moves[draft->plies++] = move;
    return BG_OK;
}

bg_status bg_draft_set_size(bg_draft *draft, uint32_t width, uint32_t height, const char *at) {
    if (width != height || width < BG_GOMOKU_MIN_SIZE || width > BG_GOMOKU_MAX_SIZE)
        return bg_draft_fail(draft, BG_ERROR_UNSUPPORTED, at,
                             "the board is %lux%lu, but must be a square of size %d to %d",
                             (unsigned long)width, (unsigned long)height, BG_GOMOKU_MIN_SIZE,
                             BG_GOMOKU_MAX_SIZE);
    draft->setup.board_size = (int)width;
    return BG_OK;
}

bg_status bg_draft_set_rule(bg_draft *draft, bg_span name) {
    static const char *const names[][2] = {[BG_GOMOKU_OUTER_OPEN] = {"outer", "outer"},
                                           [BG_GOMOKU_FREESTYLE] = {"free", "0"},
                                           [BG_GOMOKU_STANDARD] = {"standard", "1"}};
    if (draft->options.keep_rule)
        return BG_OK;
    bg_span rest = name = bg_trimmed(name);
    for (size_t rule = 0; rule < BG_COUNT(names); rule++) {
        if (bg_take(&rest, names[rule][0]) || bg_spells(name, names[rule][1])) {
            draft->setup.rule = (bg_gomoku_rule)rule;
            draft->rule_is_fixed = true;
            return BG_OK;
        }
    }
    if (bg_is_digit(bg_peek(name)) || bg_take(&rest, "renju") || bg_take(&rest, "caro"))
        return bg_draft_fail(draft, BG_ERROR_UNSUPPORTED, name.start,
                             "the rule '%.*s' is not outer-open, freestyle (0) or standard (1)",
                             BG_QUOTE(name));
    return BG_OK;
}

void bg_copy_name(char name[BG_GOMOKU_NAME_CAPACITY], bg_span text, bool escaped) {
    bg_text copy = bg_text_over(name, BG_GOMOKU_NAME_CAPACITY);
    size_t kept = 0;
    while (!bg_span_is_empty(text)) {
        text.start += escaped && *text.start == '\\' && bg_span_length(text) > 1;
        uint32_t character = bg_read_character(&text.start, text.end);
        bool blank = bg_is_control(character) || bg_plain_character(character) == ' ';
        if (copy.length || !blank)
            bg_put_unicode(&copy, blank ? ' ' : character);
        if (!blank && copy.length < copy.capacity)
            kept = copy.length;
    }
    name[kept] = '\0';
}

size_t bg_take_numbers(bg_span *line, int64_t *numbers, size_t capacity) {
    size_t count = 0;
    for (bg_span rest = *line; count < capacity; count++) {
        bg_skip(&rest, " ");
        bool negative = bg_take(&rest, "-");
        uint32_t number = 0;
        if (!negative)
            bg_take(&rest, "+");
        if (!bg_take_number(&rest, &number))
            break;
        numbers[count] = negative ? -(int64_t)number : number;
        if (bg_peek(rest) == '-' || bg_peek(rest) == '+')
            break;
        bg_skip(&rest, " ");
        if (!bg_take(&rest, ","))
            bg_take(&rest, ";");
        *line = rest;
    }
    bg_skip(line, " ,;");
    return count;
}

static bg_status play_any(bg_gomoku *board, bg_move move) {
    return move == BG_GOMOKU_NULL_MOVE ? bg_gomoku_play_null(board) : bg_gomoku_play(board, move);
}

/* The board has room for the moves. */
static bg_status play_draft(const bg_draft *draft, bg_gomoku *board) {
    bg_status status = bg_gomoku_set_setup(board, &draft->setup, draft->error);
    for (size_t ply = 0; ply < draft->plies && status == BG_OK; ply++) {
        bg_move move = draft->moves[ply];
        status = play_any(board, move);
        if (status != BG_OK) { /* the reader of moves knows how to say why */
            char name[BG_GOMOKU_MOVE_CAPACITY];
            bg_gomoku_write_move(board, move, name, sizeof name);
            bg_gomoku_parse_move(board, name, &move, draft->error);
            bg_set_place(draft->error, bg_place_in(draft->text, draft->sources[ply]));
        }
    }
    return status;
}

static bg_status read_move_string(bg_draft *draft, bg_gomoku *trial) {
    bg_gomoku_reset(trial);
    bg_status status = bg_gomoku_play_text(trial, draft->text, draft->error);
    for (size_t ply = 0; ply < bg_gomoku_plies(trial) && status == BG_OK; ply++)
        status =
            bg_draft_add(draft, bg_gomoku_move_at(trial, ply), (bg_span){draft->text, draft->text});
    draft->record.count = 1;
    return status;
}

/* Turns the lines that start with '#' into spaces, so that places stay as they are. */
static void blank_remarks(char *text) {
    for (bg_span rest = bg_span_of(text); !bg_span_is_empty(rest);) {
        bg_span line = bg_take_line(&rest);
        if (bg_peek(bg_trimmed(line)) == '#')
            memset(text + (line.start - text), ' ', bg_span_length(line));
    }
}

static bg_status read_draft(bg_draft *draft, char *text, bg_gomoku *trial) {
    bg_span all = bg_span_of(text);
    const char *psq = bg_find_psq(all), *sgf = bg_find_sgf(all);
    if (sgf && (!psq || sgf < psq)) {
        draft->record.format = BG_GOMOKU_SGF;
        return bg_read_sgf(draft, (bg_span){sgf, all.end});
    }
    if (psq) {
        draft->record.format = BG_GOMOKU_PSQ;
        return bg_read_psq(draft, (bg_span){psq, all.end});
    }
    blank_remarks(text);
    const char *offsets = bg_find_offsets(all);
    if (!offsets)
        return read_move_string(draft, trial);
    draft->record.format = BG_GOMOKU_OFFSETS;
    return bg_read_offsets(draft, (bg_span){offsets, all.end});
}

/* Tries the game on a spare board, so that the caller's changes only once nothing can fail. */
static bg_status read_text(bg_draft *draft, char *text, bg_gomoku *board, bg_gomoku *trial) {
    bg_status status = read_draft(draft, text, trial);
    if (status != BG_OK)
        return status;
    if (draft->options.index >= draft->record.count)
        return bg_fail(draft->error, BG_END, "the record holds only %zu games",
                       draft->record.count);
    if (bg_gomoku_reserve(trial, draft->plies) != BG_OK ||
        bg_gomoku_reserve(board, draft->plies) != BG_OK)
        return bg_fail_plainly(draft->error, BG_ERROR_MEMORY);
    if (draft->setup.rule == BG_GOMOKU_OUTER_OPEN && !draft->rule_is_fixed) {
        bg_error *error = draft->error;
        draft->error = NULL;
        if (play_draft(draft, trial) != BG_OK)
            draft->setup.rule = BG_GOMOKU_FREESTYLE;
        draft->error = error;
    }
    status = play_draft(draft, trial);
    return status == BG_OK ? play_draft(draft, board) : status;
}

/* The data as a string: UTF-8 or Latin-1, with no NUL inside to cut it short. */
static char *decode(const bg_allocator *allocator, bg_span data, bg_encoding encoding) {
    size_t capacity = 2 * bg_span_length(data) + 1;
    bg_text text = bg_text_over(bg_allocate(allocator, capacity, 1), capacity);
    if (!text.buffer)
        return NULL;
    if (encoding != BG_BYTES)
        bg_put_utf16(&text, &data, encoding);
    while (!bg_span_is_empty(data))
        bg_put_char(&text, *data.start++);
    text.length -=
        text.length > 0 && text.buffer[text.length - 1] == '\x1A'; /* as DOS ends files */
    for (size_t i = 0; i < text.length; i++)
        if (!text.buffer[i])
            text.buffer[i] = '\1';
    bg_text_finish(&text, NULL);
    return text.buffer;
}

bg_status bg_gomoku_read_record(bg_gomoku *board, const void *data, size_t size,
                                const bg_gomoku_record_options *options, bg_gomoku_record *record,
                                bg_error *error) {
    if (!board || (!data && size) || (record && !bg_sized_is_valid(record)))
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    bg_draft draft = {.error = error,
                      .setup = {.size = sizeof draft.setup,
                                .rule = bg_gomoku_get_rule(board),
                                .board_size = bg_gomoku_size(board),
                                .side_to_move = BG_BLACK}};
    bg_status status = bg_sized_read(&draft.options, sizeof draft.options, options, error);
    if (status != BG_OK)
        return status;
    if (size > BG_GOMOKU_MAX_RECORD)
        return bg_fail(error, BG_ERROR_LIMIT, "the record is longer than %d bytes",
                       BG_GOMOKU_MAX_RECORD);
    const char *start = data ? data : "";
    bg_span bytes = {start, start + size};
    bg_encoding encoding = bg_encoding_of(bytes);
    if (encoding == BG_COMPRESSED)
        return bg_fail(error, BG_ERROR_UNSUPPORTED, "the record is compressed: unpack it first");

    bg_gomoku *trial = NULL;
    char *text = decode(&board->allocator, bytes, encoding);
    draft.text = text;
    draft.rule_is_fixed = draft.options.keep_rule;
    status = text && bg_gomoku_clone(board, &trial) == BG_OK
                 ? read_text(&draft, text, board, trial)
                 : bg_fail_plainly(error, BG_ERROR_MEMORY);
    bg_gomoku_destroy(trial);
    bg_release(&board->allocator, text);
    if (status == BG_OK && record) {
        if (bg_gomoku_result(board) != BG_ONGOING)
            draft.record.result = bg_gomoku_result(board);
        bg_sized_write(record, &draft.record, sizeof draft.record);
    }
    return status;
}

/* The position before the history. */
static bg_gomoku_setup start_of(const bg_gomoku *board) {
    bg_gomoku_setup start = BG_INIT(bg_gomoku_setup);
    bg_gomoku_get_setup(board, &start);
    for (size_t ply = 0; ply < bg_gomoku_plies(board); ply++) {
        if (bg_gomoku_move_at(board, ply) != BG_GOMOKU_NULL_MOVE)
            start.stones[bg_gomoku_move_at(board, ply)] = BG_GOMOKU_EMPTY;
        start.side_to_move = start.side_to_move == BG_BLACK ? BG_WHITE : BG_BLACK;
    }
    return start;
}

static bool can_hold(bg_gomoku_format format, const bg_gomoku *board,
                     const bg_gomoku_setup *start) {
    bool set_up = start->side_to_move != BG_BLACK, passes = false;
    for (size_t cell = 0; cell < BG_GOMOKU_CELLS; cell++)
        set_up |= start->stones[cell] != BG_GOMOKU_EMPTY;
    for (size_t ply = 0; ply < bg_gomoku_plies(board); ply++)
        passes |= bg_gomoku_move_at(board, ply) == BG_GOMOKU_NULL_MOVE;
    return format == BG_GOMOKU_SGF || (format == BG_GOMOKU_MOVE_STRING && !set_up) ||
           (format == BG_GOMOKU_PSQ && !set_up && !passes);
}

/* The caller's name need not be clean, nor even end. */
static void tidy_name(char name[BG_GOMOKU_NAME_CAPACITY]) {
    char raw[BG_GOMOKU_NAME_CAPACITY + 1] = "";
    memcpy(raw, name, BG_GOMOKU_NAME_CAPACITY);
    bg_copy_name(name, bg_span_of(raw), false);
}

bg_status bg_gomoku_write_record(const bg_gomoku *board, const bg_gomoku_record *record, char *text,
                                 size_t capacity, size_t *length) {
    bg_gomoku_record known;
    bg_status status = bg_sized_read(&known, sizeof known, record, NULL);
    if (status != BG_OK)
        return status;
    if (!board || (unsigned)known.format > BG_GOMOKU_OFFSETS || (unsigned)known.result > BG_DRAW)
        return BG_ERROR_ARGUMENT;
    bg_gomoku_setup start = start_of(board);
    if (!can_hold(known.format, board, &start))
        return BG_ERROR_UNSUPPORTED;
    if (bg_gomoku_plies(board) > BG_GOMOKU_MAX_PLIES)
        return BG_ERROR_LIMIT;
    if (known.format == BG_GOMOKU_MOVE_STRING)
        return bg_gomoku_write_history(board, text, capacity, length);

    if (bg_gomoku_result(board) != BG_ONGOING)
        known.result = bg_gomoku_result(board);
    tidy_name(known.black);
    tidy_name(known.white);
    bg_text written = bg_text_over(text, capacity);
    if (known.format == BG_GOMOKU_SGF)
        bg_put_sgf(&written, board, &start, &known);
    else
        bg_put_psq(&written, board, &known);
    return bg_text_finish(&written, length);
}
