/* The PGN reader. Its steps return no status: the first fault of a game is noted, and from then on
 * the same steps pass over the rest of the game, which finds where the next one starts.
 *
 * Calls go one way: from reader.c to the steps below, each only to those after it, and from all of
 * them to lookahead.h and input.h. */
#ifndef BG_CHESS_PGN_READER_H
#define BG_CHESS_PGN_READER_H

#include "chess/pgn/game.h"
#include "chess/pgn/input.h"
#include "chess/pgn/results.h"
#include "records/listener.h"

#include <stdio.h>

struct bg_pgn_reader {
    bg_input input;
    FILE *file;
    bg_span memory;
    void (*read_plain_moves)(bg_pgn_reader *reader);
    struct bg_read_ahead *ahead; /* NULL on one thread */
    bg_listener listener;
    bool main_line_only, cuts_at_bad_move;
    bool has_games, has_other_text, met_stray_bytes;

    bg_pgn *game;
    bg_chess *board;
    bool board_is_standard;   /* its history starts from the standard position */
    uint64_t line, last_line; /* where this game starts, and where the last result stood */
    bool tagged, has_result;
    size_t tags_read;
    bool before_moves; /* only the tags have been read */
    bool skipping;
    bg_error fault;         /* its status is BG_OK if there is none */
    bg_error diagram_fault; /* why no move can be played, if the game is a diagram */

    bg_result result;          /* as it stands after the moves */
    const bg_forfeit *forfeit; /* if that is one */
    bg_node node;              /* the board stands after it */
    bool after_move;           /* and not after a parenthesis, so a comment is about the move */
    bool after_blank;          /* the next token follows a blank line */
    bool counts_from_zero;
    bool is_cut;  /* the innermost open line has had a bad move, and its rest is passed over */
    size_t depth; /* of parentheses */
    size_t open;  /* the variations that the board is in; hidden ones do not count */
    bg_node resumes[BG_PGN_MAX_NESTING]; /* the move that each open variation replaces */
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

/* Tells the listener of a doubt at the cursor, unless the game is being passed over. */
#define bg_reader_warn(reader, status, ...)                                                        \
    do {                                                                                           \
        if (!(reader)->skipping)                                                                   \
            bg_warn(&(reader)->listener, status, bg_input_place(&(reader)->input), __VA_ARGS__);   \
    } while (0)

/* Notes a failure to store something in the game. */
static inline void bg_reader_check(bg_pgn_reader *reader, bg_status status) {
    if (status != BG_OK)
        bg_reader_fail(reader, status, "%s",
                       status == BG_ERROR_LIMIT ? reader->game->limit_met : bg_status_text(status));
}

/* Warns, once for an input, of text that may be in another encoding. */
static inline void bg_reader_check_encoding(bg_pgn_reader *reader, bg_span text) {
    if (reader->listener.warn && !reader->met_stray_bytes && !reader->skipping &&
        !bg_is_utf8(text)) {
        reader->met_stray_bytes = true;
        bg_reader_warn(reader, BG_ERROR_SYNTAX, "%s", BG_STRAY_BYTES);
    }
}

/* Gives the reader threads that read games ahead of it. False if memory is short. */
bool bg_read_ahead_open(bg_pgn_reader *reader, size_t threads);
void bg_read_ahead_close(bg_pgn_reader *reader);

/* If the game that starts at the cursor has been read ahead, lends it to the reader and passes it.
 * The reader gives it back before it reads on. */
bool bg_read_ahead_borrow(bg_pgn_reader *reader);
void bg_read_ahead_give_back(bg_pgn_reader *reader);

/* Moves to the start of the next game. False at the end of the input, which has its own status. */
bool bg_reader_find_game(bg_pgn_reader *reader);
bg_status bg_reader_reach_end(bg_pgn_reader *reader, bg_error *error);

/* These read the game that was found: up to its moves, and then the rest. */
bg_status bg_reader_begin_game(bg_pgn_reader *reader, bg_error *error);
bg_status bg_reader_end_game(bg_pgn_reader *reader, bg_error *error);

/* Reads to the end of the game. */
void bg_reader_read_moves(bg_pgn_reader *reader);

/* Passes the result at the start of `view`, the lookahead, and notes whether it ends the game.
 * False if there is none. */
bool bg_reader_read_result(bg_pgn_reader *reader, bg_span view);

/* Makes the Result tag say what was read. */
void bg_reader_store_result(bg_pgn_reader *reader);

/* Reads the tags at the cursor. */
void bg_reader_read_tags(bg_pgn_reader *reader);

/* Reads new tags of the form [Name "plain ASCII"], one a line. False if there is none. */
bool bg_reader_read_plain_tags(bg_pgn_reader *reader);

/* Sets the board up by the game's tags. */
void bg_reader_set_up(bg_pgn_reader *reader);

/* Reads the comment that starts at the cursor, with '{' or ';', and adds it to `comment` unless
 * that is NULL. */
void bg_reader_read_comment(bg_pgn_reader *reader, bg_string *comment);

/* Plays clean moves and passes their numbers, up to anything else. This is where the time goes. */
typedef void bg_moves_reader(bg_pgn_reader *reader);
BG_DECLARE_PATHS(bg_moves_reader, bg_read_plain_moves);

#endif
