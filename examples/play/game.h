/* What the loop of bg-play needs to know about a game. Each game has one board, which it keeps. */
#ifndef PLAY_GAME_H
#define PLAY_GAME_H

#include <bitgames/bitgames.h>

enum {
    MOVE_CAPACITY = 32
};

/* The options that shape the board; NULL, false or 0 if not given. */
typedef struct play_rules {
    const char *fen, *rule;
    bool chess960;
    int64_t size;
} play_rules;

typedef struct play_view {
    bool color, unicode, flipped, threats;
} play_view;

typedef struct play_status {
    bg_color side_to_move;
    size_t plies;
    bg_result result;
    const char *ending; /* why the game is over, or why a draw may be claimed; or NULL */
    bool in_check;
} play_status;

/* What a file says apart from the moves. */
typedef struct play_record {
    const char *players[2]; /* by colour; for a saved game that does not name its own */
    bg_result result;
    bool has_other_games;
} play_record;

typedef struct play_game {
    const char *name, *example_move;
    const bg_game *(*vtable)(void);
    /* Returns the board, or ends the program if the rules are wrong. */
    void *(*open)(const play_rules *rules);
    void (*close)(void);
    void (*restart)(void);

    play_status (*status)(void);
    void (*show)(const play_view *view);
    size_t (*moves)(bg_move *moves, size_t capacity);
    bg_status (*parse)(const char *text, bg_move *move, bg_error *error);
    void (*spell)(bg_move move, char text[MOVE_CAPACITY]);
    bg_status (*play)(bg_move move);
    bg_status (*undo)(void);

    /* These report their own failures. `number` counts a file's games from 1. */
    bool (*load)(const char *path, size_t number, play_record *record);
    bool (*save)(const char *path, const play_record *record);
} play_game;

extern const play_game play_chess, play_gomoku;

#endif
