#include "chess/notation/marks.h"

enum {
    LONGEST_MOVE = 32 /* in bytes, with figurines and typographic dashes */
};

/* A quick way out for the letters and digits of the move itself. */
static bool may_start_mark(bg_span text) {
    uint32_t first = bg_lower(bg_next(&text)), second = bg_lower(bg_next(&text));
    if (first == 'e')
        return second == 'p' || second == '.';
    return !bg_is_letter(first) && !bg_is_digit(first);
}

bool bg_take_mark(bg_span *text, uint8_t *nag) {
    /* A mark stands before the shorter ones that it starts with. */
    static const struct {
        const char *text;
        uint8_t nag;
    } marks[] = {{"!!", 3},   {"??", 4},   {"!?", 5},   {"?!", 6},     {"!", 1},   {"?", 2},
                 {"+/-", 16}, {"-/+", 17}, {"+/=", 14}, {"=/+", 15},   {"+=", 14}, {"=+", 15},
                 {"+-", 18},  {"-+", 19},  {"=", 10},   {"+", 0},      {"#", 0},   {":", 0},
                 {" ", 0},    {"e.p.", 0}, {"e.p", 0},  {"e. p.", 0},  {"ep", 0},  {"(ep)", 0},
                 {"(=)", 0},  {"(!)", 1},  {"(?)", 2},  {"(e.p.)", 0}, {"†", 0},   {"‡", 0},
                 {"‼", 3},    {"⁇", 4},    {"⁉", 5},    {"⁈", 6},      {"□", 7},   {"∞", 13},
                 {"⩲", 14},   {"⩱", 15},   {"±", 16},   {"∓", 17}};
    if (!may_start_mark(*text))
        return false;
    for (size_t i = 0; i < BG_COUNT(marks); i++) {
        if (bg_take(text, marks[i].text)) {
            *nag = marks[i].nag;
            return true;
        }
    }
    return false;
}

static bool is_all_marks(bg_span text) {
    for (uint8_t nag = 0; !bg_span_is_empty(text);)
        if (!bg_take_mark(&text, &nag))
            return false;
    return true;
}

bg_span bg_marks_of(bg_span text) {
    const char *start = text.start;
    bg_take(&text, "--"); /* or the null move of "--+" would lose a dash to "-+" */
    while (!is_all_marks(text)) {
        if (text.start - start > LONGEST_MOVE)
            return (bg_span){text.end, text.end};
        bg_next(&text);
    }
    return text;
}

bg_span bg_without_move_number(bg_span word) {
    bg_span rest = word;
    uint32_t number = 0;
    bool numbered = bg_take_number(&rest, &number) && number > 0;
    if (!numbered)
        rest = word;
    const char *dots = rest.start;
    while (bg_take(&rest, ".") || bg_take(&rest, "…"))
        continue;
    return rest.start != dots || (numbered && bg_span_is_empty(rest)) ? rest : word;
}

/* In halves of a point; negative if the text starts with no score. */
static int take_score(bg_span *text) {
    if (bg_take(text, "1/2") || bg_take(text, "½") || bg_take(text, "0.5") || bg_take(text, "0,5"))
        return 1;
    return bg_take(text, "1") ? 2 : bg_take(text, "0") ? 0 : -1;
}

bool bg_take_result(bg_span *text, bg_result *result) {
    static const bg_result by_white_score[] = {BG_BLACK_WINS, BG_DRAW, BG_WHITE_WINS};
    if (bg_take(text, "*")) {
        *result = BG_ONGOING;
        return true;
    }
    bg_span rest = *text;
    int white = take_score(&rest);
    if (white < 0)
        return false;
    bool paired = bg_take(&rest, "-") || bg_take(&rest, ":") || bg_take(&rest, " - ");
    /* Half a point says it all, but a lone "1" is a move number. */
    if (paired ? take_score(&rest) != 2 - white : white != 1)
        return false;
    if (bg_is_digit(bg_peek(rest)) || bg_is_letter(bg_peek(rest)) || bg_peek(rest) == '-')
        return false;
    *result = by_white_score[white];
    *text = rest;
    return true;
}

bg_span bg_take_move_word(bg_span *list) {
    for (bg_skip(list, " ,"); !bg_span_is_empty(*list); bg_skip(list, " ,")) {
        bg_result result = BG_ONGOING;
        bg_span ending = *list;
        if (bg_take_result(&ending, &result) && bg_span_is_empty(bg_trimmed(ending)))
            break;
        bg_span word = bg_without_move_number(bg_take_until(list, " ,"));
        if (bg_marks_of(word).start != word.start)
            return word;
    }
    return (bg_span){list->end, list->end};
}

const char *bg_result_token(bg_result result) {
    static const char *const tokens[] = {"*", "1-0", "0-1", "1/2-1/2"};
    return tokens[result];
}
