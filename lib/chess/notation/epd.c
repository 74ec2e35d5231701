#include <bitgames/epd.h>

#include "base/memory.h"
#include "base/sized.h"
#include "base/unicode.h"
#include "chess/notation/marks.h"
#include "chess/notation/notation.h"

/* The operations are a run of strings, each with its kind as its first letter, and then "". */
struct bg_epd {
    bg_allocator allocator;
    char *items;
    size_t size;
};

enum {
    OPCODE = ';',
    BARE = ' ',
    QUOTED = '"'
};

static const char *next_item(const char *item) {
    return item + strlen(item) + 1;
}

static bool is_operand(const char *item) {
    return *item == BARE || *item == QUOTED;
}

static const char *next_operation(const char *item) {
    if (*item)
        for (item = next_item(item); is_operand(item);)
            item = next_item(item);
    return item;
}

/* The final "" if there is no such operation. */
static const char *find_operation(const bg_epd *epd, const char *opcode) {
    const char *item = epd->items;
    while (*item && strcmp(item + 1, opcode) != 0)
        item = next_operation(item);
    return item;
}

static bg_status create(const bg_allocator *allocator, const char *items, size_t size,
                        bg_epd **created) {
    bg_epd *epd = bg_allocate(allocator, 1, sizeof *epd);
    char *copy = epd ? bg_allocate(allocator, size, 1) : NULL;
    if (!copy) {
        bg_release(allocator, epd);
        return BG_ERROR_MEMORY;
    }
    *epd = (bg_epd){*allocator, memcpy(copy, items, size), size};
    *created = epd;
    return BG_OK;
}

bg_status bg_epd_create(const bg_epd_options *options, bg_epd **epd) {
    bg_epd_options known;
    bg_status status = bg_sized_read(&known, sizeof known, options, NULL);
    if (status != BG_OK)
        return status;
    if (!epd || !bg_allocator_is_valid(&known.allocator))
        return BG_ERROR_ARGUMENT;
    return create(&known.allocator, "", 1, epd);
}

bg_status bg_epd_clone(const bg_epd *epd, bg_epd **clone) {
    return epd && clone ? create(&epd->allocator, epd->items, epd->size, clone) : BG_ERROR_ARGUMENT;
}

void bg_epd_destroy(bg_epd *epd) {
    if (epd) {
        bg_release(&epd->allocator, epd->items);
        bg_release(&epd->allocator, epd);
    }
}

const char *bg_epd_opcode(const bg_epd *epd, size_t index) {
    const char *item = epd ? epd->items : "";
    for (; *item && index > 0; index--)
        item = next_operation(item);
    return *item ? item + 1 : NULL;
}

static const char *first_operand(const bg_epd *epd, const char *opcode) {
    const char *item = find_operation(epd, opcode);
    return *item ? next_item(item) : item;
}

const char *bg_epd_operand(const bg_epd *epd, const char *opcode, size_t index) {
    const char *item = epd && opcode ? first_operand(epd, opcode) : "";
    for (; is_operand(item) && index > 0; index--)
        item = next_item(item);
    return is_operand(item) ? item + 1 : NULL;
}

static bool is_opcode(bg_span word) {
    for (const char *at = word.start; at < word.end; at++)
        if (!bg_is_letter((uint8_t)*at) && !bg_is_digit((uint8_t)*at) && *at != '_')
            return false;
    return bg_is_letter(bg_peek(word));
}

static void put_item(bg_text *items, char kind, bg_span text, bool escaped) {
    bg_put_char(items, kind);
    bg_put_tidied(items, text, escaped);
    bg_put_char(items, '\0');
}

/* Takes over the items that were written on a second pass, after a first had measured them. */
static void adopt(bg_epd *epd, const bg_text *items) {
    bg_release(&epd->allocator, epd->items);
    epd->items = items->buffer;
    epd->size = items->length;
}

static bg_status make_room(const bg_epd *epd, bg_text *items) {
    if (items->length > BG_EPD_MAX_TEXT)
        return BG_ERROR_LIMIT;
    *items = bg_text_over(bg_allocate(&epd->allocator, items->length, 1), items->length);
    return items->buffer ? BG_OK : BG_ERROR_MEMORY;
}

typedef struct epd_reader {
    const char *line;
    bg_span rest;
    bg_chess_setup *setup;
    bg_text *items;
    bg_error *error;
} epd_reader;

static bg_status refuse(const epd_reader *reader, bg_span found, const char *cause) {
    return bg_fail_at(reader->error, BG_ERROR_SYNTAX, bg_place_in(reader->line, found.start),
                      "EPD has '%.*s', which %s", BG_QUOTE(found), cause);
}

/* Only a quote that ends a word closes a string, since writers forget to escape the others. */
static bg_status read_string(epd_reader *reader) {
    bg_span whole = reader->rest;
    bool curly = *whole.start != '"';
    bg_next(&reader->rest);
    for (bg_span text = {reader->rest.start, NULL}; !bg_span_is_empty(reader->rest);) {
        text.end = reader->rest.start;
        if (bg_take(&reader->rest, "\\\\") || bg_take(&reader->rest, "\\\""))
            continue;
        bool closes = bg_next(&reader->rest) == '"' && (curly || *text.end == '"');
        if (closes && (bg_span_is_empty(reader->rest) || bg_peek(reader->rest) == ' ' ||
                       bg_peek(reader->rest) == ';')) {
            put_item(reader->items, QUOTED, text, true);
            return BG_OK;
        }
    }
    return refuse(reader, whole, "lacks its closing quote");
}

static bool fits_bare(bg_span word) {
    for (bg_span rest = word; !bg_span_is_empty(rest);) {
        uint32_t character = bg_next(&rest);
        if (character == ' ' || character == ';' || character == '"' || bg_is_control(character))
            return false;
    }
    return !bg_span_is_empty(word);
}

static bg_status read_operands(epd_reader *reader) {
    bg_status status = BG_OK;
    for (bg_skip(&reader->rest, " ");
         status == BG_OK && !bg_span_is_empty(reader->rest) && bg_peek(reader->rest) != ';';
         bg_skip(&reader->rest, " ")) {
        if (bg_peek(reader->rest) == '"') {
            status = read_string(reader);
        } else {
            bg_span word = bg_take_until(&reader->rest, " ;");
            put_item(reader->items, fits_bare(word) ? BARE : QUOTED, word, false);
        }
    }
    return status;
}

static uint32_t *counter_named(bg_span opcode, bg_chess_setup *setup) {
    return bg_spells(opcode, "hmvc")   ? &setup->halfmove_clock
           : bg_spells(opcode, "fmvn") ? &setup->move_number
                                       : NULL;
}

static bg_status read_counter(epd_reader *reader, uint32_t *counter) {
    bg_span operand = bg_trimmed(bg_take_until(&reader->rest, ";")), digits = operand;
    return bg_take_number(&digits, counter) && bg_span_is_empty(digits)
               ? BG_OK
               : refuse(reader, operand, "is no count of moves");
}

static bg_status read_operations(epd_reader reader) {
    bg_status status = BG_OK;
    for (bg_skip(&reader.rest, " ;"); status == BG_OK && !bg_span_is_empty(reader.rest);
         bg_skip(&reader.rest, " ;")) {
        bg_span opcode = bg_take_until(&reader.rest, " ;\"");
        uint32_t *counter = counter_named(opcode, reader.setup);
        if (!is_opcode(opcode))
            return refuse(&reader, (bg_span){opcode.start, reader.rest.end},
                          "starts with no opcode");
        if (!counter)
            put_item(reader.items, OPCODE, opcode, false);
        status = counter ? read_counter(&reader, counter) : read_operands(&reader);
    }
    bg_put_char(reader.items, '\0');
    return status;
}

bg_status bg_epd_parse(bg_epd *epd, bg_chess *position, const char *line, bg_error *error) {
    if (!epd || !position || !line)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    bg_chess_setup setup = {.chess960 = bg_chess_is_chess960(position)};
    const char *operations = NULL;
    bg_status status = bg_read_fen_fields(line, &setup, &operations, error);
    if (status != BG_OK)
        return status;
    bg_span more = bg_trimmed(bg_span_of(line));
    const char *end = bg_take_line(&more).end;
    bg_text items = bg_text_over(NULL, 0);
    epd_reader reader = {line, {operations < end ? operations : end, end}, &setup, &items, error};
    if (!bg_span_is_empty(more))
        return refuse(&reader, more, "is a second line");
    status = read_operations(reader);
    if (status != BG_OK)
        return status;
    status = make_room(epd, &items);
    if (status != BG_OK)
        return bg_fail(error, status, "the operations do not fit: %s", bg_status_text(status));
    read_operations(reader);
    status = bg_chess_set_setup(position, &setup, error);
    if (status == BG_OK)
        adopt(epd, &items);
    else
        bg_release(&epd->allocator, items.buffer);
    return status;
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
    bg_put_fen_fields(&record, position);
    for (const char *item = epd->items; *item; item = next_item(item)) {
        bg_put_char(&record, ' ');
        if (*item == QUOTED)
            bg_put_quoted(&record, item + 1);
        else
            bg_put(&record, item + 1);
        if (!is_operand(next_item(item)))
            bg_put_char(&record, ';');
    }
    put_counter(&record, "hmvc", bg_chess_halfmove_clock(position), 0);
    put_counter(&record, "fmvn", bg_chess_move_number(position), 1);
    return bg_text_finish(&record, length);
}

/* `line` follows the moves of a variation, and is NULL for alternatives. */
static bg_status read_moves(const char *item, const bg_chess *position, bg_chess *line,
                            bg_move *moves, size_t capacity, size_t *count, bg_error *error) {
    for (; is_operand(item); item = next_item(item)) {
        bg_span rest = bg_span_of(item + 1);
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
    }
    return BG_OK;
}

bg_status bg_epd_moves(const bg_epd *epd, const char *opcode, const bg_chess *position,
                       bg_move *moves, size_t capacity, size_t *count, bg_error *error) {
    if (!epd || !opcode || !position || !count)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    bg_chess *line = NULL;
    if (strcmp(opcode, "pv") == 0 && bg_chess_clone(position, &line) != BG_OK)
        return bg_fail_plainly(error, BG_ERROR_MEMORY);
    size_t found = 0;
    bg_status status =
        read_moves(first_operand(epd, opcode), position, line, moves, capacity, &found, error);
    bg_chess_destroy(line);
    if (status == BG_OK)
        *count = found;
    return status;
}

/* The standard quotes the operands of these, whatever they hold. */
static bool takes_strings(const char *opcode) {
    bool numbered = (opcode[0] == 'c' || opcode[0] == 'v') && bg_is_digit((uint8_t)opcode[1]);
    return numbered || strcmp(opcode, "id") == 0 || strcmp(opcode, "eco") == 0 ||
           strcmp(opcode, "nic") == 0;
}

static void put_bytes(bg_text *text, const char *start, const char *end) {
    while (start < end)
        bg_put_char(text, *start++);
}

static void put_replaced(bg_text *items, const bg_epd *epd, const char *opcode,
                         const char *const *operands, size_t count) {
    const char *old = find_operation(epd, opcode);
    put_bytes(items, epd->items, old);
    put_item(items, OPCODE, bg_span_of(opcode), false);
    for (size_t i = 0; i < count; i++) {
        bg_span operand = bg_span_of(operands[i]);
        put_item(items, fits_bare(operand) && !takes_strings(opcode) ? BARE : QUOTED, operand,
                 false);
    }
    put_bytes(items, next_operation(old), epd->items + epd->size);
}

bg_status bg_epd_set(bg_epd *epd, const char *opcode, const char *const *operands, size_t count) {
    if (!epd || !opcode || !is_opcode(bg_span_of(opcode)) ||
        counter_named(bg_span_of(opcode), &(bg_chess_setup){0}))
        return BG_ERROR_ARGUMENT;
    for (size_t i = 0; i < count; i++)
        if (!operands || !operands[i])
            return BG_ERROR_ARGUMENT;
    bg_text items = bg_text_over(NULL, 0);
    put_replaced(&items, epd, opcode, operands, count);
    bg_status status = make_room(epd, &items);
    if (status == BG_OK) {
        put_replaced(&items, epd, opcode, operands, count);
        adopt(epd, &items);
    }
    return status;
}

bg_status bg_epd_remove(bg_epd *epd, const char *opcode) {
    if (!epd || !opcode)
        return BG_ERROR_ARGUMENT;
    const char *old = find_operation(epd, opcode), *after = next_operation(old);
    size_t kept = (size_t)(epd->items + epd->size - after);
    epd->size -= (size_t)(after - old);
    memmove(epd->items + (old - epd->items), after, kept);
    return BG_OK;
}
