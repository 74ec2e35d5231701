/* Moves and the names of rules as text. */
#include "base/error.h"
#include "base/text.h"
#include "base/unicode.h"
#include "gomoku/rules/opening.h"
#include "gomoku/rules/renju.h"

#include <string.h>

/* Why a cell or the null move is refused, or NULL if it is not. */
typedef const char *objector(const bg_gomoku *board, bg_move move);

typedef struct move_reader {
    const char *text, *at, *end;
    bg_error *error;
    objector *objection_to;
} move_reader;

static move_reader read_from(const char *text, objector *objection_to, bg_error *error) {
    return (move_reader){text, text, text + strlen(text), error, objection_to};
}

static char lower_case(char character) {
    return (char)(character >= 'A' && character <= 'Z' ? character + ('a' - 'A') : character);
}

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static bool is_null_move(const char *text) {
    return text[0] == '-' && text[1] == '-';
}

/* Steps over one character if it is among `characters`, or is a typographic form of one. */
static bool skip_one_of(move_reader *reader, const char *characters) {
    if (reader->at == reader->end || is_null_move(reader->at))
        return false;
    const char *next = reader->at;
    uint32_t character = bg_plain_character(bg_read_character(&next, reader->end));
    if (character > 127 || !strchr(characters, (int)character))
        return false;
    reader->at = next;
    return true;
}

static bool skip_move_number(move_reader *reader) {
    const char *after = reader->at;
    while (is_digit(*after))
        after++;
    if (after == reader->at || *after != '.')
        return false;
    reader->at = after + strspn(after, ".");
    return true;
}

static void skip_spaces(move_reader *reader) {
    while (skip_one_of(reader, " ")) {
    }
}

static void skip_separators(move_reader *reader) {
    while (skip_one_of(reader, " ,;_-") || skip_move_number(reader)) {
    }
}

static bg_status fail_syntax(const move_reader *reader, const char *expected) {
    bg_place place = bg_place_in(reader->text, reader->at);
    if (reader->at == reader->end)
        return bg_fail_at(reader->error, BG_ERROR_SYNTAX, place,
                          "syntax error: expected %s, but the text ends", expected);
    return bg_fail_at(reader->error, BG_ERROR_SYNTAX, place,
                      "syntax error: expected %s at \"%.12s\"", expected, reader->at);
}

static const char *objection_to_cell(const bg_gomoku *board, bg_move cell) {
    return is_on_board(board, cell) ? NULL : "the cell is off the board";
}

static const char *objection_to_move(const bg_gomoku *board, bg_move move) {
    if (is_over(board))
        return "the game is over";
    if (move == BG_GOMOKU_NULL_MOVE)
        return bg_gomoku_pass_objection(board);
    if (bg_gomoku_is_legal(board, move))
        return NULL;
    if (!is_on_board(board, move))
        return objection_to_cell(board, move);
    if (!is_vacant(board, (int)move))
        return "the cell is occupied";
    if (!is_foul(board, board->side, (int)move))
        return bg_gomoku_opening_objection(board, (int)move);
    static const char *const fouls[] = {
        [BG_GOMOKU_OVERLINE] = "renju forbids Black an overline",
        [BG_GOMOKU_DOUBLE_FOUR] = "renju forbids Black a double four",
        [BG_GOMOKU_DOUBLE_THREE] = "renju forbids Black a double three"};
    return fouls[bg_gomoku_judge(board, (int)move)];
}

static const char *objection_in_record(const bg_gomoku *board, bg_move move) {
    return loses_by_foul(board, move) ? NULL : objection_to_move(board, move);
}

static bg_status read_move(move_reader *reader, const bg_gomoku *board, bg_move *move) {
    const char *start = reader->at;
    const char letter = lower_case(*start);
    if (is_null_move(start)) {
        reader->at += 2;
        *move = BG_GOMOKU_NULL_MOVE;
    } else if (letter >= 'a' && letter <= 'z' && is_digit(start[1])) {
        int number = 0;
        for (reader->at++; is_digit(*reader->at); reader->at++)
            number = bg_min(10 * number + (*reader->at - '0'), BG_GOMOKU_MAX_SIZE + 1);
        *move = bg_gomoku_cell(letter - 'a', number - 1);
    } else {
        return fail_syntax(reader, "a cell such as h8");
    }
    const char *objection = reader->objection_to(board, *move);
    if (!objection)
        return BG_OK;
    return bg_fail_at(reader->error, BG_ERROR_ILLEGAL_MOVE, bg_place_in(reader->text, start),
                      "illegal move %.*s: %s",
                      reader->at - start < 12 ? (int)(reader->at - start) : 12, start, objection);
}

static bg_status parse_one(const bg_gomoku *board, const char *text, objector *objection_to,
                           bg_move *move, bg_error *error) {
    if (!board || !text || !move)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    move_reader reader = read_from(text, objection_to, error);
    bg_move found = BG_NO_MOVE;
    skip_spaces(&reader);
    bg_status status = read_move(&reader, board, &found);
    if (status != BG_OK)
        return status;
    skip_spaces(&reader);
    if (reader.at != reader.end)
        return fail_syntax(&reader, "nothing after the move");
    *move = found;
    return BG_OK;
}

bg_status bg_gomoku_parse_move(const bg_gomoku *board, const char *text, bg_move *move,
                               bg_error *error) {
    return parse_one(board, text, objection_to_move, move, error);
}

bg_status bg_gomoku_parse_cell(const bg_gomoku *board, const char *text, bg_move *cell,
                               bg_error *error) {
    return parse_one(board, text, objection_to_cell, cell, error);
}

static bg_status play_next(move_reader *reader, bg_gomoku *board) {
    bg_move move = BG_NO_MOVE;
    bg_status status = read_move(reader, board, &move);
    if (status != BG_OK)
        return status;
    status = bg_gomoku_play_recorded(board, move);
    return status == BG_OK ? BG_OK : bg_fail_plainly(reader->error, status);
}

bg_status bg_gomoku_play_text(bg_gomoku *board, const char *text, bg_error *error) {
    if (!board || !text)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    move_reader reader = read_from(text, objection_in_record, error);
    const int plies_before = board->plies;
    for (skip_separators(&reader); reader.at != reader.end; skip_separators(&reader)) {
        bg_status status = play_next(&reader, board);
        if (status != BG_OK) {
            while (board->plies > plies_before)
                bg_gomoku_undo_unchecked(board);
            return status;
        }
    }
    return BG_OK;
}

static void put_move(bg_text *out, bg_move move) {
    if (move == BG_GOMOKU_NULL_MOVE) {
        bg_put(out, "--");
        return;
    }
    bg_put_char(out, (char)('a' + bg_gomoku_column(move)));
    bg_put_number(out, move / ROW + 1);
}

bg_status bg_gomoku_write_move(const bg_gomoku *board, bg_move move, char *text, size_t capacity) {
    if (!board || (move != BG_GOMOKU_NULL_MOVE && !is_on_board(board, move)))
        return BG_ERROR_ARGUMENT;
    bg_text out = bg_text_over(text, capacity);
    put_move(&out, move);
    return bg_text_finish(&out, NULL);
}

bg_status bg_gomoku_write_history(const bg_gomoku *board, char *text, size_t capacity,
                                  size_t *length) {
    if (!board)
        return BG_ERROR_ARGUMENT;
    bg_text out = bg_text_over(text, capacity);
    for (size_t ply = 0; ply < bg_gomoku_plies(board); ply++)
        put_move(&out, bg_gomoku_move_at(board, ply));
    return bg_text_finish(&out, length);
}

static const char *const rule_names[] = {"outer-open", "freestyle", "standard", "renju"};
static const char *const opening_names[] = {"free", "swap", "swap2", "pro", "long-pro"};

const char *bg_gomoku_rule_text(bg_gomoku_rule rule) {
    return is_rule(rule) ? rule_names[rule] : "unknown rule";
}

const char *bg_gomoku_opening_text(bg_gomoku_opening opening) {
    return is_opening(opening) ? opening_names[opening] : "unknown opening";
}

static bool spells(const char *text, const char *name) {
    for (; *name && lower_case(*text) == *name; name++)
        text++;
    return !*name && !*text;
}

/* The index of the name that a text spells, or `count`. */
static size_t find_name(const char *text, const char *const *names, size_t count) {
    size_t index = 0;
    while (index < count && !spells(text, names[index]))
        index++;
    return index;
}

bg_status bg_gomoku_parse_rule(const char *text, bg_gomoku_rule *rule, bg_error *error) {
    if (!text || !rule)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    const size_t index = find_name(text, rule_names, BG_COUNT(rule_names));
    if (index == BG_COUNT(rule_names))
        return bg_fail(error, BG_ERROR_UNSUPPORTED,
                       "the rule \"%.40s\" is not outer-open, freestyle, standard or renju", text);
    *rule = (bg_gomoku_rule)index;
    return BG_OK;
}

bg_status bg_gomoku_parse_opening(const char *text, bg_gomoku_opening *opening, bg_error *error) {
    if (!text || !opening)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    const size_t index = find_name(text, opening_names, BG_COUNT(opening_names));
    if (index == BG_COUNT(opening_names))
        return bg_fail(error, BG_ERROR_UNSUPPORTED,
                       "the opening \"%.40s\" is not free, swap, swap2, pro or long-pro", text);
    *opening = (bg_gomoku_opening)index;
    return BG_OK;
}
