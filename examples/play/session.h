/* One sitting at the board, whichever the game. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include "play/game.h"

typedef struct session {
    const play_game *game;
    void *board;
    bg_searcher *searcher;
    bg_search_options search;
    play_view view;
    bool interactive;
    bool human[2]; /* by colour */

    /* An end that the board does not show: a resignation, a claim or a loaded result. */
    bg_result verdict;
    const char *verdict_cause;

    char collection[1024]; /* a loaded file with more games, which saving would destroy */
    bool quitting;
} session;

extern const char *const color_names[2];

/* The board's status, overruled by a verdict. */
play_status session_status(const session *s);

void session_show(const session *s);

/* Takes "white", "black", "both" or "none" as the user's side. */
bool session_take_side(session *s, const char *side);

/* The engine's choice at a level. Ctrl-C cuts it short. */
bg_search_result session_think(session *s, int level);

/* Plays a legal move, and says so. */
void session_play(session *s, bg_move move);

void session_play_engine(session *s);

void session_end(session *s, bg_result verdict, const char *cause);

/* These report their own failures. */
bool session_load(session *s, const char *path, size_t number);
bool session_save(const session *s, const char *path);

/* Carries out a line that the user typed: a command or a move. False if it was refused. */
bool session_obey(session *s, char *line);

#endif
