/* Smart Game Format. A game's main line is all that comes before its first ')'. */
#include "gomoku/records/record.h"

#include "base/bits.h"

typedef struct property {
    char name[4]; /* longer ones are cut, and then match nothing */
    bg_span value;
} property;

typedef struct sgf_reader {
    bg_draft *draft;
    bg_span rest;
    property current;
    size_t depth;
    bool main_line_ended, side_is_known;
} sgf_reader;

const char *bg_find_sgf(bg_span text) {
    for (; (text.start = memchr(text.start, '(', bg_span_length(text))); text.start++) {
        bg_span rest = {text.start + 1, text.end};
        bg_skip(&rest, " ");
        if (bg_peek(rest) == ';')
            return text.start;
    }
    return NULL;
}

/* Old files spell names out, as in "AddBlack", where only the capitals count. */
static void read_name(sgf_reader *reader) {
    char capitals[4] = "", all[4] = "";
    for (size_t length = 0, count = 0; bg_is_letter(bg_peek(reader->rest));) {
        char letter = (char)bg_next(&reader->rest);
        if (length < 3)
            all[length++] = (char)(letter & ~0x20);
        if (count < 3 && letter < 'a')
            capitals[count++] = letter;
    }
    memcpy(reader->current.name, *capitals ? capitals : all, sizeof all);
}

static bg_status read_value(sgf_reader *reader) {
    const char *start = reader->rest.start + 1, *at = start;
    while (at < reader->rest.end && *at != ']')
        at += *at == '\\' && at + 1 < reader->rest.end ? 2 : 1;
    if (at == reader->rest.end)
        return bg_draft_fail(reader->draft, BG_ERROR_SYNTAX, start - 1, "this '[' has no ']'");
    reader->current.value = (bg_span){start, at};
    reader->rest.start = at + 1;
    return BG_OK;
}

/* Moves to the next value of the main line, or past the game's last ')' with BG_END. */
static bg_status next_property(sgf_reader *reader) {
    for (;;) {
        bg_skip(&reader->rest, " ");
        uint32_t next = bg_peek(reader->rest);
        if (bg_is_letter(next)) {
            read_name(reader);
            bg_skip(&reader->rest, " ");
            if (bg_peek(reader->rest) != '[')
                break;
        } else if (next == '[' && *reader->current.name) {
            bg_status status = read_value(reader);
            if (status != BG_OK || !reader->main_line_ended)
                return status;
        } else if (next == '(' || next == ')' || next == ';') {
            reader->rest.start++;
            reader->current.name[0] = '\0';
            reader->depth += next == '(';
            reader->main_line_ended |= next == ')';
            if (next == ')' && --reader->depth == 0)
                return BG_END;
        } else {
            break;
        }
    }
    if (bg_span_is_empty(reader->rest))
        return bg_draft_fail(reader->draft, BG_ERROR_SYNTAX, reader->rest.start,
                             "the SGF ends before its last ')'");
    bg_span rest = reader->rest, line = bg_take_line(&rest);
    return bg_draft_fail(reader->draft, BG_ERROR_SYNTAX, reader->rest.start,
                         "the SGF has '%.*s' where a property such as B[hh] should be",
                         BG_QUOTE(line));
}

static bool is_named(const sgf_reader *reader, const char *name) {
    return strcmp(reader->current.name, name) == 0;
}

static bg_status refuse(const sgf_reader *reader, bg_status status, const char *cause) {
    return bg_draft_fail(reader->draft, status, reader->current.value.start, "%s[%.*s] %s",
                         reader->current.name, BG_QUOTE(reader->current.value), cause);
}

static bg_status read_size(const sgf_reader *reader, bg_span value) {
    uint32_t width = 0, height = 0;
    bool has_width = bg_take_number(&value, &width);
    if (!bg_take(&value, ":") || !bg_take_number(&value, &height))
        height = width;
    if (!has_width || !bg_span_is_empty(value))
        return refuse(reader, BG_ERROR_SYNTAX, "is not a size");
    return bg_draft_set_size(reader->draft, width, height, reader->current.value.start);
}

static bg_result result_in(bg_span value) {
    if (bg_take(&value, "B+") || bg_spells(value, "1-0"))
        return BG_BLACK_WINS;
    if (bg_take(&value, "W+") || bg_spells(value, "0-1"))
        return BG_WHITE_WINS;
    return bg_spells(value, "0") || bg_spells(value, "draw") ? BG_DRAW : BG_ONGOING;
}

/* What is said of the whole game. It is read first, because cells depend on the size. */
static bg_status read_game_property(sgf_reader *reader) {
    bg_gomoku_record *record = &reader->draft->record;
    bg_span value = bg_trimmed(reader->current.value);
    if (is_named(reader, "GM") && !bg_spells(value, "4"))
        return refuse(reader, BG_ERROR_UNSUPPORTED, "is another game: gomoku is GM[4]");
    if (is_named(reader, "SZ"))
        return read_size(reader, value);
    if (is_named(reader, "RU"))
        return bg_draft_set_rule(reader->draft, value);
    if (is_named(reader, "RE"))
        record->result = result_in(value);
    if (is_named(reader, "PB") || is_named(reader, "PW"))
        bg_copy_name(is_named(reader, "PB") ? record->black : record->white, reader->current.value,
                     true);
    return BG_OK;
}

static bool take_point(bg_span *value, int *x, int *y) {
    uint32_t first = bg_next(value), second = bg_next(value);
    *x = (int)bg_lower(first) - 'a';
    *y = (int)bg_lower(second) - 'a';
    return bg_is_letter(first) && bg_is_letter(second);
}

static bg_status read_move(sgf_reader *reader, bg_span value, bg_color color) {
    bg_draft *draft = reader->draft;
    if (draft->plies == 0)
        draft->setup.side_to_move = color;
    reader->side_is_known = true;
    if ((draft->plies % 2 == 0) != (color == draft->setup.side_to_move))
        return refuse(reader, BG_ERROR_ILLEGAL_MOVE,
                      "is an illegal move: it is the other side's turn");
    if (bg_span_is_empty(value) || (draft->setup.board_size < 20 && bg_spells(value, "tt")))
        return bg_draft_add(draft, BG_GOMOKU_NULL_MOVE, value);
    int x = 0, y = 0;
    if (!take_point(&value, &x, &y) || !bg_span_is_empty(value))
        return refuse(reader, BG_ERROR_SYNTAX, "is not a cell: that is two letters, as in [hh]");
    return bg_draft_add(draft, bg_draft_cell(draft, x, y), reader->current.value);
}

/* One cell, or a rectangle such as "aa:cc". */
static bg_status read_stones(const sgf_reader *reader, bg_span value, bg_gomoku_stone stone) {
    bg_draft *draft = reader->draft;
    if (bg_span_is_empty(value))
        return BG_OK;
    if (draft->plies)
        return refuse(reader, BG_ERROR_UNSUPPORTED, "sets up stones after the first move");
    int left = 0, top = 0;
    bool valid = take_point(&value, &left, &top);
    int right = left, bottom = top;
    if (!valid || (bg_take(&value, ":") && !take_point(&value, &right, &bottom)) ||
        !bg_span_is_empty(value))
        return refuse(reader, BG_ERROR_SYNTAX, "is not a cell: that is two letters, as in [hh]");
    for (int x = bg_min(left, right); x <= bg_max(left, right); x++) {
        for (int y = bg_min(top, bottom); y <= bg_max(top, bottom); y++) {
            bg_move cell = bg_draft_cell(draft, x, y);
            if (cell == BG_NO_MOVE)
                return refuse(reader, BG_ERROR_POSITION, "is off the board");
            draft->setup.stones[cell] = (uint8_t)stone;
        }
    }
    return BG_OK;
}

static bg_status read_board_property(sgf_reader *reader) {
    static const char *const setters[] = {
        [BG_GOMOKU_EMPTY] = "AE", [BG_GOMOKU_WHITE_STONE] = "AW", [BG_GOMOKU_BLACK_STONE] = "AB"};
    bg_span value = bg_trimmed(reader->current.value);
    if (is_named(reader, "B") || is_named(reader, "W"))
        return read_move(reader, value, is_named(reader, "B") ? BG_BLACK : BG_WHITE);
    for (size_t stone = 0; stone < BG_COUNT(setters); stone++)
        if (is_named(reader, setters[stone]))
            return read_stones(reader, value, (bg_gomoku_stone)stone);
    if (is_named(reader, "PL") && reader->draft->plies == 0) {
        bool white = bg_spells(value, "W") || bg_spells(value, "2");
        reader->draft->setup.side_to_move = white ? BG_WHITE : BG_BLACK;
        reader->side_is_known = true;
    }
    return BG_OK;
}

/* Hands each value of a game's main line to `read`, if there is one, and moves past the game. */
static bg_status walk(sgf_reader *reader, bg_status (*read)(sgf_reader *)) {
    bg_status status = BG_OK;
    while (status == BG_OK) {
        status = next_property(reader);
        if (status == BG_OK && read)
            status = read(reader);
    }
    return status == BG_END ? BG_OK : status;
}

static bg_status read_game(bg_draft *draft, bg_span text) {
    sgf_reader first_pass = {.draft = draft, .rest = text}, second_pass = first_pass;
    bg_status status = walk(&first_pass, read_game_property);
    if (status == BG_OK)
        status = walk(&second_pass, read_board_property);
    int black_lead = 0;
    for (size_t cell = 0; cell < BG_GOMOKU_CELLS; cell++)
        black_lead += (draft->setup.stones[cell] == BG_GOMOKU_BLACK_STONE) -
                      (draft->setup.stones[cell] == BG_GOMOKU_WHITE_STONE);
    if (!second_pass.side_is_known && black_lead > 0)
        draft->setup.side_to_move = BG_WHITE;
    return status;
}

bg_status bg_read_sgf(bg_draft *draft, bg_span text) {
    bg_error *error = draft->error;
    while (text.start) {
        if (draft->record.count++ == draft->options.index) {
            bg_status status = read_game(draft, text);
            if (status != BG_OK)
                return status;
        }
        /* A fault in another game is that game's affair. */
        sgf_reader passer = {.draft = draft, .rest = text};
        draft->error = NULL;
        bool whole = walk(&passer, NULL) == BG_OK;
        draft->error = error;
        text.start = whole || *passer.rest.start != '[' ? bg_find_sgf(passer.rest) : NULL;
    }
    return BG_OK;
}

static void put_text(bg_text *text, const char *name, const char *value) {
    if (!*value)
        return;
    bg_put_format(text, "%s[", name);
    for (; *value; value++) {
        if (*value == ']' || *value == '\\')
            bg_put_char(text, '\\');
        bg_put_char(text, *value);
    }
    bg_put_char(text, ']');
}

static void put_point(bg_text *text, bg_move cell, int size) {
    if (cell == BG_GOMOKU_NULL_MOVE)
        bg_put(text, "[]");
    else
        bg_put_format(text, "[%c%c]", 'a' + bg_gomoku_column(cell),
                      'a' + size - 1 - bg_gomoku_row(cell));
}

/* Whether there were any. */
static bool put_stones(bg_text *text, const bg_gomoku_setup *start, bg_color color) {
    bool any = false;
    for (bg_move cell = 0; cell < BG_GOMOKU_CELLS; cell++) {
        if (start->stones[cell] == bg_gomoku_stone_of(color)) {
            bg_put(text, any ? "" : color == BG_BLACK ? "\nAB" : "\nAW");
            put_point(text, cell, start->board_size);
            any = true;
        }
    }
    return any;
}

void bg_put_sgf(bg_text *text, const bg_gomoku *board, const bg_gomoku_setup *start,
                const bg_gomoku_record *record) {
    /* Gomocup's numbers, where it has them. */
    static const char *const rules[] = {[BG_GOMOKU_OUTER_OPEN] = "outer-open",
                                        [BG_GOMOKU_FREESTYLE] = "0",
                                        [BG_GOMOKU_STANDARD] = "1"};
    static const char *const results[] = {
        [BG_ONGOING] = "", [BG_WHITE_WINS] = "W+", [BG_BLACK_WINS] = "B+", [BG_DRAW] = "0"};
    bg_put_format(text, "(;FF[4]GM[4]CA[UTF-8]SZ[%d]RU[%s]", start->board_size, rules[start->rule]);
    put_text(text, "PB", record->black);
    put_text(text, "PW", record->white);
    put_text(text, "RE", results[record->result]);
    bool white_starts = start->side_to_move == BG_WHITE;
    bool has_black = put_stones(text, start, BG_BLACK),
         has_white = put_stones(text, start, BG_WHITE);
    if (has_black || has_white || white_starts)
        put_text(text, "PL", white_starts ? "W" : "B");
    for (size_t ply = 0; ply < bg_gomoku_plies(board); ply++) {
        bg_put_format(text, "%s;%c", ply % 12 ? "" : "\n", "BW"[(ply + white_starts) % 2]);
        put_point(text, bg_gomoku_move_at(board, ply), start->board_size);
    }
    bg_put(text, ")\n");
}
