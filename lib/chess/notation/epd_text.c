/* EPD records from and to text, and their operands as moves. */
#include "chess/notation/epd.h"
#include "chess/notation/marks.h"
#include "chess/notation/notation.h"

typedef struct epd_reader {
    const char *line;
    bg_span opcode,
        operands; /* of the operation in hand, whose operands run on to the line's end */
    bg_span rest; /* what follows that operation */
    bg_error *error;
} epd_reader;

static bg_status refuse(const epd_reader *reader, bg_span found, const char *cause) {
    return bg_fail_at(reader->error, BG_ERROR_SYNTAX, bg_place_in(reader->line, found.start),
                      "EPD has '%.*s', which %s", BG_QUOTE(found), cause);
}

static bool ends_operation(bg_span rest) {
    return bg_span_is_empty(rest) || bg_peek(rest) == ';';
}

/* Only a quote that ends a word closes a string, since writers forget to escape the others. */
static bool take_string(bg_span *rest, bg_span *text) {
    bool curly = *rest->start != '"';
    bg_next(rest);
    for (text->start = rest->start; !bg_span_is_empty(*rest);) {
        text->end = rest->start;
        if (bg_take(rest, "\\\\") || bg_take(rest, "\\\""))
            continue;
        bool closes = bg_next(rest) == '"' && (curly || *text->end == '"');
        if (closes && (ends_operation(*rest) || bg_peek(*rest) == ' '))
            return true;
    }
    return false;
}

static bg_status draft_operation(bg_draft *draft, void *context) {
    epd_reader *reader = context;
    bg_span rest = reader->operands;
    bg_draft_string(draft, reader->opcode, BG_QUOTED_IF_NEEDED);
    for (bg_skip(&rest, " "); !ends_operation(rest); bg_skip(&rest, " ")) {
        bg_span whole = rest, text;
        if (bg_peek(rest) != '"')
            bg_draft_string(draft, bg_take_until(&rest, " ;"), BG_QUOTED_IF_NEEDED);
        else if (take_string(&rest, &text))
            bg_draft_string(draft, text, BG_QUOTED_AND_ESCAPED);
        else
            return refuse(reader, whole, "lacks its closing quote");
    }
    reader->rest = rest;
    return BG_OK;
}

static bool looks_like_board(bg_span word) {
    size_t slashes = 0;
    for (const char *at = word.start; at < word.end; at++)
        slashes += *at == '/';
    return slashes == 7;
}

/* A field with no opcode, such as a solver's time, is kept under the opcode that means nothing. */
static bg_status draft_free_field(bg_draft *draft, void *context) {
    epd_reader *reader = context;
    bg_span rest = reader->operands, words = rest, text;
    if (looks_like_board(bg_take_until(&words, " ;")))
        return refuse(reader, rest, "is a second position");
    bg_draft_string(draft, bg_span_of("noop"), BG_QUOTED_IF_NEEDED);
    if (bg_peek(rest) != '"')
        bg_draft_string(draft, bg_trimmed(bg_take_until(&rest, ";")), BG_QUOTED);
    else if (take_string(&rest, &text))
        bg_draft_string(draft, text, BG_QUOTED_AND_ESCAPED);
    else
        return refuse(reader, reader->operands, "lacks its closing quote");
    reader->rest = rest;
    return BG_OK;
}

static bg_status read_counter(epd_reader *reader, uint32_t *counter) {
    reader->rest = reader->operands;
    bg_span operand = bg_trimmed(bg_take_until(&reader->rest, ";")), digits = operand;
    if (!bg_take_number(&digits, counter) || !bg_span_is_empty(digits))
        return refuse(reader, operand, "is no count of moves");
    return BG_OK;
}

/* Besides `pv e4`, files have `PV: e4` and `v=32000`. */
static bg_status read_operation(epd_reader *reader, bg_epd *epd, bg_chess_setup *setup) {
    reader->operands = reader->rest;
    reader->opcode = bg_take_until(&reader->operands, " ;\":=");
    if (!bg_is_opcode(reader->opcode)) {
        reader->operands = reader->rest;
        return bg_epd_append(epd, draft_free_field, reader);
    }
    if (!bg_take(&reader->operands, ":"))
        bg_take(&reader->operands, "=");
    uint32_t *counter = bg_counter_named(reader->opcode, setup);
    return counter ? read_counter(reader, counter) : bg_epd_append(epd, draft_operation, reader);
}

static bg_status read_record(const char *line, bg_epd *epd, bg_chess_setup *setup,
                             bg_error *error) {
    const char *operations = NULL;
    bg_status status = bg_read_fen_fields(line, setup, &operations, error);
    if (status != BG_OK)
        return status;
    bg_span more = bg_trimmed(bg_span_of(line));
    const char *end = bg_take_line(&more).end;
    epd_reader reader = {
        .line = line, .rest = {operations < end ? operations : end, end}, .error = error};
    if (!bg_span_is_empty(more))
        return refuse(&reader, more, "is a second line");
    while (status == BG_OK) {
        bg_skip(&reader.rest, " ;");
        if (bg_span_is_empty(reader.rest))
            break;
        status = read_operation(&reader, epd, setup);
    }
    if (status == BG_ERROR_LIMIT)
        return bg_fail(error, status, "EPD has more than %d bytes of operations", BG_EPD_MAX_TEXT);
    return status == BG_ERROR_MEMORY ? bg_fail_plainly(error, status) : status;
}

bg_status bg_epd_parse(bg_epd *epd, bg_chess *position, const char *line, bg_error *error) {
    if (!epd || !position || !line)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    bg_chess_setup setup = {.chess960 = position->chess960};
    bg_epd read = {.allocator = epd->allocator};
    bg_status status = read_record(line, &read, &setup, error);
    if (status == BG_OK)
        status = bg_chess_set_setup(position, &setup, error);
    if (status != BG_OK) {
        bg_epd_release(&read);
        return status;
    }
    bg_epd_sort(&read);
    bg_epd_release(epd);
    *epd = read;
    return BG_OK;
}

static void put_operation(bg_text *text, const bg_operation *operation) {
    bg_put_char(text, ' ');
    bg_put(text, operation->opcode);
    for (size_t i = 0; i < operation->operand_count; i++) {
        bg_put_char(text, ' ');
        if (bg_is_quoted(operation->operands[i]))
            bg_put_quoted(text, operation->operands[i]);
        else
            bg_put(text, operation->operands[i]);
    }
    bg_put_char(text, ';');
}

static void put_counter(bg_text *text, const char *opcode, uint32_t value, uint32_t usual) {
    if (value != usual)
        bg_put_format(text, " %s %lu;", opcode, (unsigned long)value);
}

bg_status bg_epd_write(const bg_epd *epd, const bg_chess *position, char *text, size_t capacity,
                       size_t *length) {
    if (!epd || !position)
        return BG_ERROR_ARGUMENT;
    bg_text record = bg_text_over(text, capacity);
    bg_put_fen_fields(&record, position->board, position->chess960);
    for (size_t i = 0; i < epd->count; i++)
        put_operation(&record, epd->in_order[i]);
    put_counter(&record, "hmvc", bg_chess_halfmove_clock(position), 0);
    put_counter(&record, "fmvn", bg_chess_move_number(position), 1);
    return bg_text_finish(&record, length);
}

/* As in `bm #3` and `bm #-3`. */
static bool is_mate_distance(bg_span word) {
    uint32_t moves = 0;
    if (!bg_take(&word, "#"))
        return false;
    bg_skip(&word, "+-");
    return bg_take_number(&word, &moves) && bg_span_is_empty(word);
}

/* `line` follows the moves of a variation, and is NULL for alternatives. */
static bg_status read_moves(const char *operand, const bg_chess *position, bg_chess *line,
                            bg_move *moves, size_t capacity, size_t *count, bg_error *error) {
    bg_span rest = bg_span_of(operand);
    if (is_mate_distance(rest))
        return bg_fail(error, BG_ERROR_SYNTAX, "'%.*s' is a mate distance, not a move",
                       BG_QUOTE(rest));
    for (bg_span word; !bg_span_is_empty(word = bg_take_move_word(&rest)); ++*count) {
        bg_move move = BG_NO_MOVE;
        bg_status status = bg_read_move(line ? line : position, word, &move, error);
        if (status != BG_OK)
            return status;
        if (line && bg_play_or_pass(line, move) != BG_OK)
            return bg_fail_plainly(error, BG_ERROR_MEMORY);
        if (moves && *count < capacity)
            moves[*count] = move;
    }
    return BG_OK;
}

bg_status bg_epd_moves(const bg_epd *epd, const char *opcode, const bg_chess *position,
                       bg_move *moves, size_t capacity, size_t *count, bg_error *error) {
    if (!epd || !opcode || !position || !count)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    const bg_operation *operation = bg_epd_find(epd, opcode);
    bg_chess *line = NULL;
    if (bg_spells(bg_span_of(opcode), "pv") && bg_chess_clone(position, &line) != BG_OK)
        return bg_fail_plainly(error, BG_ERROR_MEMORY);
    size_t found = 0;
    bg_status status = BG_OK;
    for (size_t i = 0; operation && i < operation->operand_count && status == BG_OK; i++)
        status = read_moves(operation->operands[i], position, line, moves, capacity, &found, error);
    bg_chess_destroy(line);
    if (status == BG_OK)
        *count = found;
    return status;
}
