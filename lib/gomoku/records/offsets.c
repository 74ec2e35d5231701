/* Gomocup's openings: one a line, as pairs of offsets from the centre. */
#include "gomoku/records/record.h"

/* Titles may come first, but a line that names a cell makes the text a move string. */
const char *bg_find_offsets(bg_span text) {
    while (!bg_span_is_empty(text)) {
        bg_span line = bg_take_line(&text), rest = line;
        int64_t pair[2];
        if (bg_take_numbers(&rest, pair, 2) == 2)
            return line.start;
        for (const char *at = line.start; at < line.end; at++)
            if (bg_is_letter((uint8_t)at[0]) && bg_is_digit((uint8_t)at[1]) &&
                (at == line.start || !bg_is_letter((uint8_t)at[-1])))
                return NULL;
    }
    return NULL;
}

static bg_status read_opening(bg_draft *draft, bg_span line) {
    int centre = draft->setup.board_size / 2;
    bg_status status = BG_OK;
    while (status == BG_OK && !bg_span_is_empty(line)) {
        bg_span source = line;
        int64_t pair[2];
        if (bg_take_numbers(&line, pair, 2) < 2)
            return bg_draft_fail(draft, BG_ERROR_SYNTAX, source.start,
                                 "'%.*s' is not a pair of offsets such as -1,2", BG_QUOTE(source));
        source.end = line.start;
        status =
            bg_draft_add(draft, bg_draft_cell(draft, centre + pair[0], centre + pair[1]), source);
    }
    return status;
}

bg_status bg_read_offsets(bg_draft *draft, bg_span text) {
    bg_status status = BG_OK;
    while (status == BG_OK && !bg_span_is_empty(text)) {
        bg_span line = bg_take_line(&text);
        bg_skip(&line, " ,;");
        if (!bg_span_is_empty(line) && draft->record.count++ == draft->options.index)
            status = read_opening(draft, line);
    }
    return status;
}
