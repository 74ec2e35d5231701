/* What every format must say of a game: the terms it is played on, its cells and its players. */
#ifndef BG_GOMOKU_RECORDS_TERMS_H
#define BG_GOMOKU_RECORDS_TERMS_H

#include "base/encoding.h"

#include <bitgames/gomoku_records.h>

typedef struct bg_terms {
    bg_gomoku_rule rule;
    int board_size;
    bool rule_is_fixed; /* otherwise outer-open may give way to freestyle */
} bg_terms;

/* NULL stands for the default board. The rule is not fixed. */
bg_terms bg_terms_of(const bg_gomoku *board);

/* Fixes the rule that a name or a Gomocup number stands for. A name such as "gomoku" changes
 * nothing. Fails with BG_ERROR_UNSUPPORTED. */
bg_status bg_terms_set_rule(bg_terms *terms, bg_span name, bg_error *error);

/* Whether a name is that of a related game, such as caro. */
bool bg_names_other_game(bg_span name);

/* Whether it has the name of a swap opening in it. */
bool bg_names_swap(bg_span name);

bg_status bg_terms_set_size(bg_terms *terms, uint32_t width, uint32_t height, bg_error *error);

/* An empty board with Black to move. */
bg_gomoku_setup bg_terms_setup(const bg_terms *terms);

/* The formats count from the top left. BG_NO_MOVE off the board. */
bg_move bg_cell_from_top(int board_size, int64_t x, int64_t y);

/* Plays a move of a record, or says why it is illegal. The failure has no place. */
bg_status bg_play_from_record(bg_gomoku *board, bg_move move, bg_error *error);

/* The position before a board's history. */
bg_gomoku_setup bg_start_of(const bg_gomoku *board);

/* Whether a position is other than the empty board with Black to move. */
bool bg_is_set_up(const bg_gomoku_setup *start);

/* Copies as much of a name as fits, as UTF-8 with no control codes. */
void bg_copy_name(char name[BG_GOMOKU_NAME_CAPACITY], bg_span text);

#endif
