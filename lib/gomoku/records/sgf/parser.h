/* SGF's syntax: from text to a tree of nodes and properties, with no thought of their meaning. */
#ifndef BG_GOMOKU_RECORDS_SGF_PARSER_H
#define BG_GOMOKU_RECORDS_SGF_PARSER_H

#include "gomoku/records/sgf/game.h"

/* Where the first game of a text starts, or NULL. */
const char *bg_find_sgf(bg_span text);

typedef struct bg_sgf_parse {
    char *text;   /* origins count from here. Names are rewritten in it as plain capitals */
    bg_span rest; /* starts at the game's '(', and afterwards behind the game, even a bad one */
    bg_sgf *game; /* an empty one to fill, or NULL to pass over the text */
    bool main_line_only;
    bool ignores_charset; /* the text has been converted already */

    const char *stray_value; /* the first with a byte that is invalid in its encoding */
    bg_error fault;          /* the first, with no place; its status is BG_OK if there is none */
    const char *fault_at;
} bg_sgf_parse;

void bg_sgf_parse_game(bg_sgf_parse *parse);

#endif
