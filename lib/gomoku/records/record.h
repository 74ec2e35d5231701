/* What the record formats share. A reader fills in a draft, which is checked before a board gets
 * it. */
#ifndef BG_GOMOKU_RECORDS_RECORD_H
#define BG_GOMOKU_RECORDS_RECORD_H

#include "base/encoding.h"

#include <bitgames/gomoku_records.h>

typedef struct bg_draft {
    const char *text;
    bg_gomoku_record_options options;
    bg_error *error;

    bg_gomoku_record record;
    bg_gomoku_setup setup; /* it starts with the board's size and rule */
    bool rule_is_fixed;
    size_t plies;
    bg_move moves[BG_GOMOKU_MAX_PLIES];
    const char *sources[BG_GOMOKU_MAX_PLIES]; /* where each move stands in the text */
} bg_draft;

#define bg_draft_fail(draft, status, at, ...)                                                      \
    bg_fail_at((draft)->error, status, bg_place_in((draft)->text, at), __VA_ARGS__)

/* The formats count from the top left. BG_NO_MOVE off the board. */
bg_move bg_draft_cell(const bg_draft *draft, int64_t x, int64_t y);

/* Adds the move that `source` spells. BG_NO_MOVE is refused as being off the board. */
bg_status bg_draft_add(bg_draft *draft, bg_move move, bg_span source);

bg_status bg_draft_set_size(bg_draft *draft, uint32_t width, uint32_t height, const char *at);

/* Takes a rule's name or Gomocup number. One that says nothing about gomoku is ignored. */
bg_status bg_draft_set_rule(bg_draft *draft, bg_span name);

/* Copies as much of a name as fits, as UTF-8 with no control codes. */
void bg_copy_name(char name[BG_GOMOKU_NAME_CAPACITY], bg_span text, bool escaped);

/* Reads whole numbers with commas or the like between them, up to anything else. */
size_t bg_take_numbers(bg_span *line, int64_t *numbers, size_t capacity);

/* Each gives where a record of its format starts in a text, or NULL. */
const char *bg_find_psq(bg_span text);
const char *bg_find_sgf(bg_span text);
const char *bg_find_offsets(bg_span text);

bg_status bg_read_psq(bg_draft *draft, bg_span text);
bg_status bg_read_sgf(bg_draft *draft, bg_span text);
bg_status bg_read_offsets(bg_draft *draft, bg_span text);

/* The board's history starts from `start`. */
void bg_put_sgf(bg_text *text, const bg_gomoku *board, const bg_gomoku_setup *start,
                const bg_gomoku_record *record);
void bg_put_psq(bg_text *text, const bg_gomoku *board, const bg_gomoku_record *record);

#endif
