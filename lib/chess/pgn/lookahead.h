/* Telling what comes next in a PGN file, without reading it. */
#ifndef BG_CHESS_PGN_LOOKAHEAD_H
#define BG_CHESS_PGN_LOOKAHEAD_H

#include "chess/pgn/game.h"

/* Spaces of any kind, but no line ends. */
static inline void bg_skip_blanks(bg_span *text) {
    while (bg_peek(*text) == ' ' && *text->start != '\n' && *text->start != '\r')
        bg_next(text);
}

/* From the opening bracket up to the value. */
static inline bg_span bg_take_tag_name(bg_span *text) {
    text->start++;
    bg_skip_blanks(text);
    bg_span name = {text->start, text->start};
    while (name.end < text->end && bg_pgn_is_name_letter(*name.end))
        name.end++;
    text->start = name.end;
    bg_skip_blanks(text);
    return name;
}

/* Whether a text starts as a tag does, with its bracket, name and quote. */
bool bg_starts_tag(bg_span text);

/* For a tag such as [White Elo "1510"], whose name has more than a name's letters: moves from the
 * opening bracket up to the value, and returns the name. Empty for any other text. */
bg_span bg_take_odd_tag_name(bg_span *text);

/* Whether a line starts as a game's moves do. */
bool bg_starts_moves(const bg_chess *position, bg_span text);

/* Whether a text starts with "1." and a move. */
bool bg_starts_first_move(bg_span text);

/* Whether nothing but comments comes before the end of a game that has no result. */
bool bg_is_past_moves(bg_span text);

/* The move that a word starts with, if a result, a full stop or a move number is glued to it.
 * Empty otherwise. */
bg_span bg_unglued_move(const bg_chess *position, bg_span word);

/* The same for marks such as "!?", but the whole word otherwise. */
bg_span bg_unglued_marks(bg_span word);

/* Past "12." or "12..." and a space. "1." stays, since it may start another game. */
static inline const char *bg_pass_plain_number(const char *text) {
    if (*text < '1' || *text > '9')
        return text;
    const char *at = text + 1;
    while (bg_is_digit((uint8_t)*at))
        at++;
    if (*at != '.' || (*text == '1' && at == text + 1))
        return text;
    while (*at == '.')
        at++;
    return at - text > BG_PGN_MAX_WORD ? text : at + (*at == ' ');
}

#endif
