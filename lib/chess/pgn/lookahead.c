#include "chess/pgn/lookahead.h"

#include "chess/notation/marks.h"

bool bg_starts_tag(bg_span text) {
    return !bg_span_is_empty(text) && *text.start == '[' &&
           !bg_span_is_empty(bg_take_tag_name(&text)) && bg_peek(text) == '"';
}

/* Whether a line, from just inside a value, closes it with a quote and a bracket. */
static bool closes_tag(bg_span line) {
    while (!bg_span_is_empty(line)) {
        bg_take_until(&line, "\"");
        bg_skip(&line, "\" ");
        if (bg_peek(line) == ']')
            return true;
    }
    return false;
}

bg_span bg_take_odd_tag_name(bg_span *text) {
    bg_span rest = *text, line = bg_take_line(&rest);
    bg_take(&line, "[");
    const bg_span name = bg_trimmed(bg_take_until(&line, "\"]"));
    const char *value = line.start;
    if (bg_span_is_empty(name) || !bg_take(&line, "\"") || !closes_tag(line))
        return (bg_span){text->start, text->start};
    text->start = value;
    return name;
}

/* Titles can start with a number, or with a word that reads as a move, so one sign is too few. */
bool bg_starts_moves(const bg_chess *position, bg_span text) {
    bg_span line = bg_take_line(&text);
    int numbers = 0, moves = 0, others = 0;
    for (int words = 0; words < 4 && !bg_span_is_empty(line); bg_skip(&line, " ,")) {
        bg_result result = BG_ONGOING;
        bool annotates = *line.start && strchr("{(;$", *line.start);
        if (annotates || bg_take_result(&line, &result))
            return moves > 0 || (numbers > 0 && !others && annotates && *line.start == '{');
        bg_span word = bg_take_until(&line, " ,{(;$");
        bg_span rest = bg_without_move_number(word);
        bool numbered = rest.start != word.start && bg_is_digit(bg_peek(word));
        if (numbered && numbers > 0 && words > 0 && bg_take(&word, "2."))
            return true;
        numbers += numbered;
        if (bg_marks_of(rest).start == rest.start)
            continue;
        words++;
        if ((numbers > 0 || bg_peek(rest) != '-') && bg_looks_like_move(position, rest))
            moves++;
        else if (numbers > 0)
            others++;
        else
            return false;
    }
    return moves > 1 || (numbers > 0 && moves > 0 && moves >= others);
}

bool bg_starts_first_move(bg_span text) {
    if (!bg_take(&text, "1."))
        return false;
    bg_skip(&text, " ");
    return bg_is_letter(bg_peek(text));
}

static bool starts_with_blank_line(bg_span text) {
    return bg_span_is_empty(bg_trimmed(bg_take_line(&text)));
}

bool bg_is_past_moves(bg_span text) {
    for (;;) {
        bg_skip_blanks(&text);
        if (bg_take(&text, "{")) {
            bg_take_until(&text, "}");
            if (!bg_take(&text, "}"))
                return false;
            continue;
        }
        if (bg_span_is_empty(text) || bg_starts_tag(text))
            return true;
        if (!bg_span_is_empty(bg_take_line(&text)))
            return false;
        if (starts_with_blank_line(text))
            return true;
    }
}

static bool is_glue(bg_span rest) {
    bg_result result = BG_ONGOING;
    uint32_t number = 0;
    if (bg_take_result(&rest, &result))
        return true;
    bg_take_number(&rest, &number);
    return bg_peek(rest) == '.';
}

bg_span bg_unglued_marks(bg_span word) {
    bg_span rest = word;
    for (uint8_t nag = 0; bg_take_mark(&rest, &nag);)
        continue;
    return rest.start > word.start && is_glue(rest) ? (bg_span){word.start, rest.start} : word;
}

bg_span bg_unglued_move(const bg_chess *position, bg_span word) {
    const size_t longest_move = 32;
    size_t length = bg_span_length(word) < longest_move ? bg_span_length(word) : longest_move;
    for (; length > 0; length--) {
        const bg_span move = {word.start, word.start + length};
        if (is_glue((bg_span){move.end, word.end}) && bg_looks_like_move(position, move))
            break;
    }
    return (bg_span){word.start, word.start + length};
}
