/* The PGN reader. Its steps return no status: the first fault of a game is noted, and from then on
 * the same steps pass over the rest of the game, which finds where the next one starts. */
#ifndef BG_CHESS_PGN_READER_H
#define BG_CHESS_PGN_READER_H

#include "chess/pgn/game.h"
#include "chess/pgn/input.h"

#include <stdio.h>

struct bg_pgn_reader {
    bg_input input;
    FILE *file;
    bg_span memory;
    void (*read_plain_moves)(bg_pgn_reader *reader);
    bool main_line_only;
    bool has_games, has_other_text;

    bg_pgn *game;
    bg_chess *board;
    bool board_is_standard;   /* its history starts from the standard position */
    uint64_t line, last_line; /* where this game starts, and where the last result stood */
    bool tagged, has_result;
    size_t tags_read;
    bool before_moves; /* only the tags have been read */
    bool skipping;
    bg_error fault; /* its status is BG_OK if there is none */

    bg_pgn_node node; /* the board stands after it */
    bool after_move;  /* and not after a parenthesis, so a comment is about the move */
    bool after_blank; /* the next token follows a blank line */
    size_t depth;     /* of parentheses */
    size_t open;      /* the variations that the board is in; hidden ones do not count */
    bg_pgn_node resumes[BG_PGN_MAX_NESTING]; /* the move that each open variation replaces */
};

/* Notes a fault at the cursor, unless the game has one already. */
#define bg_reader_fail(reader, status, ...)                                                        \
    bg_describe(bg_reader_first_fault(reader), status, bg_input_place(&(reader)->input),           \
                __VA_ARGS__)

/* Starts skipping, and returns where to describe the fault, or NULL if it is not the first. */
static inline bg_error *bg_reader_first_fault(bg_pgn_reader *reader) {
    reader->skipping = true;
    return reader->fault.status == BG_OK ? &reader->fault : NULL;
}

/* Notes a failure to store something in the game, naming the limit if that is the cause. */
void bg_reader_check_text(bg_pgn_reader *reader, bg_status status);

/* Whether a text starts as a tag does, with its bracket, name and quote. */
bool bg_starts_tag(bg_span text);

/* Whether a line starts as a game's moves do. */
bool bg_starts_moves(const bg_chess *position, bg_span text);

/* Reads the tags at the cursor, if any, and sets the board up by them. */
void bg_reader_read_tags(bg_pgn_reader *reader);

/* Reads the comment that starts at the cursor, with '{' or ';', and adds it to `comment`. */
void bg_reader_read_comment(bg_pgn_reader *reader, bg_pgn_string *comment);

/* Past "12." or "12..." and a space. "1." stays, since it may start another game. */
BG_INLINE const char *bg_pass_plain_number(const char *text) {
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

/* Plays clean moves and passes their numbers, up to anything else. This is where the time goes. */
typedef void bg_moves_reader(bg_pgn_reader *reader);
BG_DECLARE_PATHS(bg_moves_reader, bg_read_plain_moves);

/* Reads to the end of the game. */
void bg_reader_read_moves(bg_pgn_reader *reader);

#endif
