/* What the formats that are plain lists of moves share. A reader fills in a draft, which is checked
 * before a board gets it. */
#ifndef BG_GOMOKU_RECORDS_DRAFT_H
#define BG_GOMOKU_RECORDS_DRAFT_H

#include "gomoku/records/terms.h"
#include "records/listener.h"

typedef struct bg_draft {
    const char *text;
    bg_gomoku_record_options options;
    bg_listener listener;
    bg_error *error;

    bg_gomoku_record record;
    bg_terms terms; /* they start as the board's */
    size_t plies;
    bg_move moves[BG_GOMOKU_MAX_PLIES];
    const char *sources[BG_GOMOKU_MAX_PLIES]; /* where each move stands in the text */
} bg_draft;

#define bg_draft_fail(draft, status, at, ...)                                                      \
    bg_fail_at((draft)->error, status, bg_place_in((draft)->text, at), __VA_ARGS__)

/* Passes a status on, and gives a failure its place. */
bg_status bg_draft_place(const bg_draft *draft, bg_status status, const char *at);

/* Adds the move that `source` spells. BG_NO_MOVE is refused as being off the board. */
bg_status bg_draft_add(bg_draft *draft, bg_move move, bg_span source);

/* The same for a cell that is counted from the top left. */
bg_status bg_draft_add_cell(bg_draft *draft, int64_t x, int64_t y, bg_span source);

/* Plays the draft on `board`, but first on `trial`, so that a failure leaves `board` as it was. */
bg_status bg_draft_play(bg_draft *draft, bg_gomoku *board, bg_gomoku *trial);

/* Reads whole numbers with commas or the like between them, up to anything else. */
size_t bg_take_numbers(bg_span *line, int64_t *numbers, size_t capacity);

/* Each gives where a record of its format starts in a text, or NULL. */
const char *bg_find_psq(bg_span text);
const char *bg_find_rec(bg_span text);
const char *bg_find_offsets(bg_span text);

bg_status bg_read_psq(bg_draft *draft, bg_span text);
bg_status bg_read_rec(bg_draft *draft, bg_span text);
bg_status bg_read_offsets(bg_draft *draft, bg_span text);

/* `text` is the draft's, and may be changed. */
bg_status bg_read_move_strings(bg_draft *draft, char *text, bg_gomoku *trial);

void bg_put_psq(bg_text *text, const bg_gomoku *board, const bg_gomoku_record *record);

#endif
