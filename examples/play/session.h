/* One sitting at the board, whichever the game. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include "play/history.h"

enum {
    DEFAULT_LEVEL = 5
};

typedef struct session {
    const play_game *game;
    void *board;
    play_history history;
    play_clock clock;
    clock_times turn_began;
    bg_searcher *searcher;
    bg_search_options search;
    play_view view;
    bool interactive;
    bool human[2]; /* by seat */

    const char *encoding; /* of the files to load */
    bool keeps_rule;
    bool is_loaded;
    play_record loaded;
    bool loaded_swapped;
    const char *save_path; /* of --save */
    bool saves_to_loaded;  /* whether that is the file which the game came from */
    bool has_changed;      /* since it was last saved there */
    bool quitting;
} session;

extern const char *const color_names[2];

/* The seat of a colour, and equally the colour of a seat. */
bg_color session_seat(const session *s, bg_color color);

play_status session_status(const session *s);

/* Whether the user has gone to an earlier move. The engine and the clock wait meanwhile. */
bool session_is_looking_back(const session *s);

void session_show(const session *s);
void session_show_clock(const session *s);

/* Takes "white", "black", "both" or "none" as the user's side, or NULL for the one that acts. */
bool session_take_side(session *s, const char *side);

/* Charges the time that has passed to the player who acts, and ends the game if it has run out.
 * Returns false then. */
bool session_run_clock(session *s);

/* The engine's choice at a level. Ctrl-C cuts it short. */
bg_search_result session_think(session *s, int level);

/* The same for the task of an opening. */
size_t session_propose(session *s, bg_move moves[MOST_PROPOSED]);

/* Plays a legal move, and says so. */
void session_play(session *s, bg_move move);

void session_play_engine(session *s);

void session_end(session *s, bg_result verdict, const char *cause);

/* What the clock showed at the start of the turn after so many steps, as far as that is known. */
clock_times session_times_at(const session *s, size_t at);

/* Goes to another step of the history, with the times that the clock had there. */
void session_seek(session *s, size_t at);

/* saving.c. These report their own failures. */
bool session_load(session *s, const char *path, size_t number);
bool session_save(session *s, const char *path);
bool session_may_save(const char *path);
bool session_restart(session *s);

/* commands.c. Carries out a typed line: a command or a move. False if it was refused. */
bool session_obey(session *s, char *line);

#endif
