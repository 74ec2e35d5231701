/* The commands that comments hold: times, evaluations, arrows and marked squares. */
#include "chess/pgn/game.h"

#include <bitgames/game.h>

#include <stdlib.h>

enum {
    LARGEST_SCORE = 100000000,
    GREATEST_DEPTH = 1000000,
    MOST_HOURS = 1000000,
    COMMAND_CAPACITY = 48
};

/* Each kind of command by how it opens, with a NULL at the end. */
static const char *const clocks[] = {"[%clk ", NULL}, *const elapsed_times[] = {"[%emt ", NULL},
                         *const evaluations[] = {"[%eval ", NULL},
                         *const drawings[] = {"[%csl ", "[%cal ", NULL};

typedef struct command {
    bg_span whole, operand; /* both are empty, at the start of the text, if there is none */
} command;

static command find_command(const char *text, const char *const *openings) {
    for (const char *start = text; (start = strstr(start, "[%")); start++) {
        for (const char *const *opening = openings; *opening; opening++) {
            const size_t length = strlen(*opening);
            if (strncmp(start, *opening, length) != 0)
                continue;
            const char *end = strchr(start, ']');
            if (!end)
                return (command){{text, text}, {text, text}};
            return (command){{start, end + 1}, bg_trimmed((bg_span){start + length, end})};
        }
    }
    return (command){{text, text}, {text, text}};
}

static bg_span operand_of(const bg_pgn *game, bg_pgn_node node, const char *const *openings) {
    return find_command(bg_pgn_comment(game, node), openings).operand;
}

/* A comment with new commands in place of all those of a kind. */
typedef struct edit {
    const char *comment;
    const char *const *openings;
    bg_composer *put;
    const void *source;
} edit;

static void compose_edit(bg_text *text, const void *source) {
    const edit *e = source;
    bg_span old = find_command(e->comment, e->openings).whole;
    bg_pgn_put_words(text, (bg_span){e->comment, old.start});
    e->put(text, e->source);
    const char *rest = old.end;
    for (; !bg_span_is_empty(old = find_command(rest, e->openings).whole); rest = old.end)
        bg_pgn_put_words(text, (bg_span){rest, old.start});
    bg_pgn_put_words(text, bg_span_of(rest));
}

static bg_status apply(bg_pgn *game, bg_pgn_node node, edit e) {
    bg_tree_node *entry = bg_pgn_node_at(game, node);
    if (!entry)
        return BG_ERROR_ARGUMENT;
    e.comment = bg_pgn_text(game, entry->text);
    return bg_pgn_compose_comment(game, &entry->text, compose_edit, &e);
}

static void put_prepared(bg_text *text, const void *source) {
    const bg_text *prepared = source;
    assert(prepared->length < prepared->capacity);
    bg_pgn_put_words(text, (bg_span){prepared->buffer, prepared->buffer + prepared->length});
}

static void put_nothing(bg_text *text, const void *source) {
    (void)text;
    (void)source;
}

/* A decimal number such as "59.4" or ".5", in thousandths. */
static bool take_thousandths(bg_span *text, uint64_t *thousandths) {
    uint32_t whole = 0;
    bool has_digits = bg_take_number(text, &whole);
    *thousandths = (uint64_t)whole * 1000;
    if (!bg_take(text, "."))
        return has_digits;
    for (uint32_t unit = 100; bg_is_digit(bg_peek(*text)); unit /= 10, has_digits = true)
        *thousandths += (uint64_t)unit * (bg_next(text) - '0');
    return has_digits;
}

static bool read_time(bg_span text, uint64_t *milliseconds) {
    uint64_t total = 0, field = 0;
    for (int fields = 1; milliseconds && fields <= 3 && take_thousandths(&text, &field); fields++) {
        total = 60 * total + field;
        if (bg_span_is_empty(text)) {
            *milliseconds = total;
            return true;
        }
        if (!bg_take(&text, ":"))
            break;
    }
    return false;
}

static bg_status set_time(bg_pgn *game, bg_pgn_node node, const char *const *openings,
                          uint64_t milliseconds) {
    if (milliseconds / 3600000 >= MOST_HOURS)
        return BG_ERROR_ARGUMENT;
    char buffer[COMMAND_CAPACITY];
    bg_text text = bg_text_over(buffer, sizeof buffer);
    uint32_t seconds = (uint32_t)(milliseconds / 1000);
    bg_put_format(&text, "%s%u:%02u:%02u", *openings, (unsigned)(seconds / 3600),
                  (unsigned)(seconds / 60 % 60), (unsigned)(seconds % 60));
    unsigned rest = (unsigned)(milliseconds % 1000);
    bg_put(&text, rest ? "." : "");
    for (; rest; rest = rest % 100 * 10)
        bg_put_number(&text, rest / 100);
    bg_put_char(&text, ']');
    return apply(game, node, (edit){.openings = openings, .put = put_prepared, .source = &text});
}

bool bg_pgn_clock(const bg_pgn *game, bg_pgn_node node, uint64_t *milliseconds) {
    return read_time(operand_of(game, node, clocks), milliseconds);
}

bg_status bg_pgn_set_clock(bg_pgn *game, bg_pgn_node node, uint64_t milliseconds) {
    return set_time(game, node, clocks, milliseconds);
}

bool bg_pgn_elapsed(const bg_pgn *game, bg_pgn_node node, uint64_t *milliseconds) {
    return read_time(operand_of(game, node, elapsed_times), milliseconds);
}

bg_status bg_pgn_set_elapsed(bg_pgn *game, bg_pgn_node node, uint64_t milliseconds) {
    return set_time(game, node, elapsed_times, milliseconds);
}

bool bg_pgn_evaluation(const bg_pgn *game, bg_pgn_node node, int *centipawns, int *mate) {
    bg_span text = operand_of(game, node, evaluations);
    bool is_mate = bg_take(&text, "#");
    int sign = bg_take(&text, "-") ? -1 : 1;
    bg_take(&text, "+");
    uint64_t thousandths = 0;
    if (!centipawns || !mate || !take_thousandths(&text, &thousandths))
        return false;
    uint64_t value = is_mate ? thousandths / 1000 : (thousandths + 5) / 10;
    /* The depth of the search may follow a comma. */
    if (value > LARGEST_SCORE || (!bg_span_is_empty(text) && bg_peek(text) != ','))
        return false;
    *centipawns = is_mate ? 0 : sign * (int)value;
    *mate = is_mate ? sign * (int)value : 0;
    return true;
}

int bg_pgn_depth(const bg_pgn *game, bg_pgn_node node) {
    bg_span text = operand_of(game, node, evaluations);
    bg_take_until(&text, ",");
    bg_skip(&text, ", ");
    uint32_t depth = 0;
    return bg_take_number(&text, &depth) && depth <= GREATEST_DEPTH ? (int)depth : 0;
}

static bg_status set_evaluation(bg_pgn *game, bg_pgn_node node, int centipawns, int mate,
                                int depth) {
    char buffer[COMMAND_CAPACITY];
    bg_text text = bg_text_over(buffer, sizeof buffer);
    if (mate)
        bg_put_format(&text, "[%%eval #%d", mate);
    else
        bg_put_format(&text, "[%%eval %s%d.%02d", centipawns < 0 ? "-" : "", abs(centipawns) / 100,
                      abs(centipawns) % 100);
    if (depth)
        bg_put_format(&text, ",%d", depth);
    bg_put_char(&text, ']');
    return apply(game, node, (edit){.openings = evaluations, .put = put_prepared, .source = &text});
}

bg_status bg_pgn_set_evaluation(bg_pgn *game, bg_pgn_node node, int centipawns, int mate) {
    if (bg_max(centipawns, mate) > LARGEST_SCORE || bg_min(centipawns, mate) < -LARGEST_SCORE)
        return BG_ERROR_ARGUMENT;
    return set_evaluation(game, node, centipawns, mate, 0);
}

bg_status bg_pgn_set_score(bg_pgn *game, bg_pgn_node node, bg_color side, int score) {
    if ((unsigned)side > BG_BLACK || score > BG_SCORE_WIN || score < -BG_SCORE_WIN)
        return BG_ERROR_ARGUMENT;
    const int for_white = side == BG_WHITE ? score : -score, plies = BG_SCORE_WIN - abs(score);
    if (plies == 0) {
        const edit removal = {.openings = evaluations, .put = put_nothing};
        return apply(game, node, removal);
    }
    const int moves = abs(score) >= BG_SCORE_SLOWEST_WIN ? (plies + 1) / 2 : 0;
    return set_evaluation(game, node, for_white, for_white > 0 ? moves : -moves, 0);
}

bg_status bg_pgn_set_depth(bg_pgn *game, bg_pgn_node node, int depth) {
    int centipawns = 0, mate = 0;
    if (depth < 0 || depth > GREATEST_DEPTH || !bg_pgn_evaluation(game, node, &centipawns, &mate))
        return BG_ERROR_ARGUMENT;
    return set_evaluation(game, node, centipawns, mate, depth);
}

/* The colours that marks have in PGN. Green is a mark's default. */
static const struct {
    char letter;
    uint32_t color;
} pens[] = {{'G', 0x00A000}, {'R', 0xD00000}, {'Y', 0xE0B000}, {'B', 0x0040D0}};

static bool take_square(bg_span *text, uint32_t *square) {
    uint32_t file = bg_lower(bg_next(text)) - 'a', rank = bg_next(text) - '1';
    *square = 8 * rank + file;
    return file < 8 && rank < 8;
}

/* "Ge4" or "Re2e4". Programs have more letters than pens, and those draw in green. */
static bool read_mark(bg_span word, bg_svg_mark *mark) {
    const uint32_t letter = bg_next(&word);
    mark->color = pens[0].color;
    for (size_t i = 0; i < BG_COUNT(pens); i++)
        if (bg_lower(letter) == bg_lower((uint8_t)pens[i].letter))
            mark->color = pens[i].color;
    if (!bg_is_letter(letter) || !take_square(&word, &mark->from))
        return false;
    mark->to = mark->from;
    return bg_span_is_empty(word) || (take_square(&word, &mark->to) && bg_span_is_empty(word));
}

size_t bg_pgn_marks(const bg_pgn *game, bg_pgn_node node, bg_svg_mark *marks, size_t capacity) {
    size_t count = 0;
    for (command found = find_command(bg_pgn_comment(game, node), drawings);
         !bg_span_is_empty(found.whole); found = find_command(found.whole.end, drawings)) {
        for (bg_span list = found.operand; !bg_span_is_empty(list); bg_skip(&list, ", ")) {
            bg_svg_mark mark;
            if (!read_mark(bg_take_until(&list, ", "), &mark))
                continue;
            if (marks && count < capacity)
                marks[count] = mark;
            count++;
        }
    }
    return count;
}

static int distance(uint32_t one, uint32_t other) {
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8)
        sum += abs((int)(one >> shift & 0xFF) - (int)(other >> shift & 0xFF));
    return sum;
}

static char nearest_pen(uint32_t color) {
    size_t nearest = 0;
    for (size_t i = 1; color && i < BG_COUNT(pens); i++)
        if (distance(color, pens[i].color) < distance(color, pens[nearest].color))
            nearest = i;
    return pens[nearest].letter;
}

typedef struct mark_list {
    const bg_svg_mark *marks;
    size_t count;
} mark_list;

static void put_drawing(bg_text *text, const mark_list *list, bool arrows) {
    bool is_open = false;
    for (size_t i = 0; i < list->count; i++) {
        const bg_svg_mark *mark = &list->marks[i];
        if ((mark->from != mark->to) != arrows)
            continue;
        if (!is_open)
            bg_pgn_put_words(text, bg_span_of(drawings[arrows]));
        bg_put_char(text, is_open ? ',' : ' ');
        is_open = true;
        bg_put_char(text, nearest_pen(mark->color));
        bg_put_square(text, (bg_chess_square)mark->from);
        if (arrows)
            bg_put_square(text, (bg_chess_square)mark->to);
    }
    bg_put(text, is_open ? "]" : "");
}

static void put_drawings(bg_text *text, const void *list) {
    put_drawing(text, list, false);
    put_drawing(text, list, true);
}

bg_status bg_pgn_set_marks(bg_pgn *game, bg_pgn_node node, const bg_svg_mark *marks, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!marks || marks[i].from > 63 || marks[i].to > 63 || marks[i].color > 0xFFFFFF)
            return BG_ERROR_ARGUMENT;
    const mark_list list = {marks, count};
    return apply(game, node, (edit){.openings = drawings, .put = put_drawings, .source = &list});
}
