/* The words that stand around moves: marks, move numbers and results. */
#ifndef BG_CHESS_NOTATION_MARKS_H
#define BG_CHESS_NOTATION_MARKS_H

#include "base/span.h"

/* Moves past one mark, such as "+", "e.p." or "!?", and gives its NAG or 0. */
bool bg_take_mark(bg_span *text, uint8_t *nag);

/* The marks that end a move's text. They are all of it if it holds no move. */
bg_span bg_marks_of(bg_span text);

/* What follows "12." or "12..." at the start of a word; nothing if the word is a bare number. */
bg_span bg_without_move_number(bg_span word);

/* Moves past a game's result, such as "1-0" or "*". */
bool bg_take_result(bg_span *text, bg_result *result);

/* Moves past the next move of a list, and returns it. Move numbers, lone marks and a final result
 * are no moves. Empty at the end. */
bg_span bg_take_move_word(bg_span *list);

/* The result as PGN writes it. */
const char *bg_result_token(bg_result result);

#endif
