/* Gomocup's openings: one a line, as pairs of offsets from the centre. */
#include "gomoku/records/draft.h"

static bool names_cell(bg_span line) {
    for (const char *at = line.start; at + 1 < line.end; at++)
        if (bg_is_letter((uint8_t)at[0]) && bg_is_digit((uint8_t)at[1]) &&
            (at == line.start || !(bg_is_letter((uint8_t)at[-1]) || bg_is_digit((uint8_t)at[-1]))))
            return true;
    return false;
}

/* Other lines are titles. Commas count too, so that a damaged opening does not pass for one. */
static bool is_opening(bg_span line) {
    size_t commas = 0;
    for (const char *at = line.start; at < line.end; at++)
        commas += *at == ',';
    int64_t pair[2];
    bg_span rest = line;
    bg_skip(&rest, " ,;");
    return !bg_span_is_empty(rest) && (commas > 1 || bg_take_numbers(&rest, pair, 2) == 2 ||
                                       (rest.start > line.start && commas > 0));
}

const char *bg_find_offsets(bg_span text) {
    while (!bg_span_is_empty(text)) {
        bg_span line = bg_take_line(&text);
        if (names_cell(line))
            return NULL;
        if (is_opening(line))
            return line.start;
    }
    return NULL;
}

static bg_status read_opening(bg_draft *draft, bg_span line) {
    int centre = draft->terms.board_size / 2;
    bg_status status = BG_OK;
    while (status == BG_OK && !bg_span_is_empty(line)) {
        bg_span source = line;
        int64_t pair[2];
        if (bg_take_numbers(&line, pair, 2) < 2)
            return bg_draft_fail(draft, BG_ERROR_SYNTAX, source.start,
                                 "'%.*s' is not a pair of offsets such as -1,2", BG_QUOTE(source));
        source.end = line.start;
        status = bg_draft_add_cell(draft, centre + pair[0], centre + pair[1], source);
    }
    return status;
}

bg_status bg_read_offsets(bg_draft *draft, bg_span text) {
    bg_status status = BG_OK;
    while (status == BG_OK && !bg_span_is_empty(text)) {
        bg_span line = bg_take_line(&text);
        if (is_opening(line) && draft->record.count++ == draft->options.index)
            status = read_opening(draft, line);
    }
    return status;
}
