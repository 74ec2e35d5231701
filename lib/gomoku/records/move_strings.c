/* Move strings: one game on any number of lines, or a list with a game on each. */
#include "gomoku/records/draft.h"

enum {
    LONGEST_CELL = 3,
    NARROWEST_PAGE = 30 /* text is not wrapped at fewer columns */
};

typedef struct line_shape {
    size_t cells, width;
    bg_span first_cell;
    bool is_glued;  /* it has nothing but cells */
    bool counts_on; /* it starts with a move number after 1 */
} line_shape;

static line_shape shape_of(bg_span line) {
    line_shape shape = {.width = bg_span_length(line), .is_glued = true};
    uint32_t number = 0;
    shape.counts_on = bg_take_number(&line, &number) && number > 1;
    while (!bg_span_is_empty(line)) {
        const char *start = line.start;
        if (!bg_is_letter(bg_next(&line)) || !bg_take_number(&line, &number))
            shape.is_glued = false;
        else if (shape.cells++ == 0)
            shape.first_cell = (bg_span){start, line.start};
    }
    return shape;
}

/* Empty at the end. */
static bg_span take_filled_line(bg_span *text) {
    bg_span line = {text->start, text->start};
    while (bg_span_is_empty(line) && !bg_span_is_empty(*text))
        line = bg_trimmed(bg_take_line(text));
    return line;
}

static bool start_alike(line_shape one, line_shape other) {
    size_t length = bg_span_length(one.first_cell);
    return one.cells && length == bg_span_length(other.first_cell) &&
           memcmp(one.first_cell.start, other.first_cell.start, length) == 0;
}

/* One game is spread over lines by the move, by the pair, in equal groups, or by wrapping. */
static bool is_list(bg_span text) {
    const line_shape first = shape_of(take_filled_line(&text));
    bool is_glued = first.is_glued, is_short = first.cells <= 2;
    bool is_even = true, is_wrapped = first.width >= NARROWEST_PAGE;
    line_shape last = first;
    size_t lines = 1;
    for (bg_span line; !bg_span_is_empty(line = take_filled_line(&text)); lines++) {
        line_shape shape = shape_of(line);
        if (shape.counts_on || !shape.cells || !first.cells)
            return false;
        if (first.cells > 1 && start_alike(first, shape))
            return true;
        is_glued &= shape.is_glued;
        is_short &= shape.cells <= 2;
        is_even &= last.cells == first.cells && shape.cells <= first.cells;
        is_wrapped &= last.width + 2 * LONGEST_CELL >= first.width &&
                      shape.width <= first.width + 2 * LONGEST_CELL;
        last = shape;
    }
    return lines > 1 && !is_short && !is_wrapped && (is_glued || !is_even);
}

/* Turns all lines but the wanted one into spaces, so that places stay as they are. */
static void pick_line(bg_draft *draft, char *text) {
    bg_span rest = bg_span_of(text);
    for (bg_span line; !bg_span_is_empty(line = take_filled_line(&rest));)
        if (draft->record.count++ != draft->options.index)
            memset(text + (line.start - text), ' ', bg_span_length(line));
}

bg_status bg_read_move_strings(bg_draft *draft, char *text, bg_gomoku *trial) {
    if (is_list(bg_span_of(text)))
        pick_line(draft, text);
    else
        draft->record.count = 1;
    bg_gomoku_reset(trial);
    bg_status status = bg_gomoku_play_text(trial, text, draft->error);
    for (size_t ply = 0; ply < bg_gomoku_plies(trial) && status == BG_OK; ply++)
        status = bg_draft_add(draft, bg_gomoku_move_at(trial, ply), (bg_span){text, text});
    return status;
}
