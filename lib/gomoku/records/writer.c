/* Writing a board's history as a record of any format. */
#include "base/sized.h"
#include "gomoku/records/draft.h"
#include "gomoku/records/sgf/game.h"
#include "gomoku/rules/board.h"

static bool has_pass(const bg_gomoku *board) {
    for (size_t ply = 0; ply < bg_gomoku_plies(board); ply++)
        if (bg_gomoku_move_at(board, ply) == BG_GOMOKU_NULL_MOVE)
            return true;
    return false;
}

static bool can_hold(bg_gomoku_format format, const bg_gomoku *board) {
    const bg_gomoku_setup start = bg_start_of(board);
    switch (format) {
    case BG_GOMOKU_SGF: return true;
    case BG_GOMOKU_MOVE_STRING: return !bg_is_set_up(&start);
    case BG_GOMOKU_PSQ: return !bg_is_set_up(&start) && !has_pass(board);
    default: return false;
    }
}

/* The caller's name need not be clean, nor even end. */
static void tidy_name(char name[BG_GOMOKU_NAME_CAPACITY]) {
    char raw[BG_GOMOKU_NAME_CAPACITY + 1] = "";
    memcpy(raw, name, BG_GOMOKU_NAME_CAPACITY);
    bg_copy_name(name, bg_span_of(raw));
}

static bg_status write_sgf(const bg_gomoku *board, const bg_gomoku_record *record, char *text,
                           size_t capacity, size_t *length) {
    const bg_sgf_options options = {.size = sizeof options, .allocator = board->allocator};
    bg_sgf *game = NULL;
    bg_status status = bg_sgf_create(&options, &game);
    if (status == BG_OK && *record->black)
        status = bg_sgf_set_property(game, BG_SGF_ROOT, "PB", record->black);
    if (status == BG_OK && *record->white)
        status = bg_sgf_set_property(game, BG_SGF_ROOT, "PW", record->white);
    if (status == BG_OK)
        status = bg_sgf_put_result(game, record->result);
    if (status == BG_OK)
        status = bg_sgf_set_history(game, board);
    if (status == BG_OK)
        status = bg_sgf_write(game, text, capacity, length);
    bg_sgf_destroy(game);
    return status;
}

bg_status bg_gomoku_write_record(const bg_gomoku *board, const bg_gomoku_record *record, char *text,
                                 size_t capacity, size_t *length) {
    bg_gomoku_record known;
    bg_status status = bg_sized_read(&known, sizeof known, record, NULL);
    if (status != BG_OK)
        return status;
    if (!board || (unsigned)known.format > BG_GOMOKU_REC || (unsigned)known.result > BG_DRAW)
        return BG_ERROR_ARGUMENT;
    if (!can_hold(known.format, board))
        return BG_ERROR_UNSUPPORTED;
    if (bg_gomoku_plies(board) > BG_GOMOKU_MAX_PLIES)
        return BG_ERROR_LIMIT;
    if (known.format == BG_GOMOKU_MOVE_STRING)
        return bg_gomoku_write_history(board, text, capacity, length);

    if (bg_gomoku_result(board) != BG_ONGOING)
        known.result = bg_gomoku_result(board);
    tidy_name(known.black);
    tidy_name(known.white);
    if (known.format == BG_GOMOKU_SGF)
        return write_sgf(board, &known, text, capacity, length);
    bg_text written = bg_text_over(text, capacity);
    bg_put_psq(&written, board, &known);
    return bg_text_finish(&written, length);
}
