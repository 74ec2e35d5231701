#include "gomoku/records/draft.h"

bg_status bg_draft_place(const bg_draft *draft, bg_status status, const char *at) {
    if (status != BG_OK)
        bg_set_place(draft->error, bg_place_in(draft->text, at));
    return status;
}

bg_status bg_draft_add(bg_draft *draft, bg_move move, bg_span source) {
    if (move == BG_NO_MOVE)
        return bg_draft_fail(draft, BG_ERROR_ILLEGAL_MOVE, source.start,
                             "illegal move '%.*s': it is off the board of size %d",
                             BG_QUOTE(source), draft->terms.board_size);
    if (draft->plies == BG_GOMOKU_MAX_PLIES)
        return bg_draft_fail(draft, BG_ERROR_LIMIT, source.start,
                             "the record has more than %d moves", BG_GOMOKU_MAX_PLIES);
    draft->sources[draft->plies] = source.start;
    draft->moves[draft->plies++] = move;
    return BG_OK;
}

bg_status bg_draft_add_cell(bg_draft *draft, int64_t x, int64_t y, bg_span source) {
    return bg_draft_add(draft, bg_cell_from_top(draft->terms.board_size, x, y), source);
}

static bg_status play(const bg_draft *draft, bg_gomoku *board) {
    bg_gomoku_setup empty = bg_terms_setup(&draft->terms);
    bg_status status = bg_gomoku_set_setup(board, &empty, draft->error);
    for (size_t ply = 0; ply < draft->plies && status == BG_OK; ply++)
        status = bg_draft_place(draft, bg_play_from_record(board, draft->moves[ply], draft->error),
                                draft->sources[ply]);
    return status;
}

bg_status bg_draft_play(bg_draft *draft, bg_gomoku *board, bg_gomoku *trial) {
    if (draft->terms.rule == BG_GOMOKU_OUTER_OPEN && !draft->terms.rule_is_fixed) {
        bg_error *error = draft->error;
        draft->error = NULL;
        if (play(draft, trial) != BG_OK)
            draft->terms.rule = BG_GOMOKU_FREESTYLE;
        draft->error = error;
    }
    bg_status status = play(draft, trial);
    return status == BG_OK ? play(draft, board) : status;
}

size_t bg_take_numbers(bg_span *line, int64_t *numbers, size_t capacity) {
    size_t count = 0;
    for (bg_span rest = *line; count < capacity; count++) {
        bg_skip(&rest, " ");
        bool negative = bg_take(&rest, "-");
        uint32_t number = 0;
        if (!negative)
            bg_take(&rest, "+");
        if (!bg_take_number(&rest, &number))
            break;
        numbers[count] = negative ? -(int64_t)number : number;
        if (bg_peek(rest) == '-' || bg_peek(rest) == '+')
            break;
        bg_skip(&rest, " ");
        if (!bg_take(&rest, ","))
            bg_take(&rest, ";");
        *line = rest;
    }
    bg_skip(line, " ,;");
    return count;
}
