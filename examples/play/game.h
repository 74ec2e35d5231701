/* What the loop of bg-play needs to know about a game. Each game has one board, which it keeps. */
#ifndef PLAY_GAME_H
#define PLAY_GAME_H

#include <bitgames/bitgames.h>

enum {
    MOVE_CAPACITY = 32,
    NOTE_CAPACITY = 256,
    MOST_PROPOSED = 3
};

/* The options that shape the board; NULL, false or 0 if not given. */
typedef struct play_rules {
    const char *fen, *rule, *opening;
    bool chess960;
    int64_t size;
} play_rules;

typedef struct play_view {
    bool color, unicode, flipped, threats;
} play_view;

/* A seat is a player, named by the colour that they start with. Only a swap opening makes the two
 * differ. */
typedef struct play_status {
    bg_color side_to_move, seat_to_act;
    bool swapped; /* whether each seat has the other's colour */
    size_t plies;
    bg_result result;
    const char *ending;  /* why the game is over, or why a draw may be claimed; or NULL */
    const char *task;    /* what an opening asks for in place of an ordinary move; or NULL */
    const char *opening; /* the name of its rule; or NULL */
    bool is_placing;     /* whether the task is a stone that either seat may come to own */
    bool in_check;
    bool cannot_win[2]; /* by colour, even if the other's time runs out */
} play_status;

/* What a file says apart from the moves. */
typedef struct play_record {
    char players[2][BG_GOMOKU_NAME_CAPACITY]; /* by colour, and perhaps cut short */
    bool is_new_name[2];                      /* to save: the others are as they were loaded */
    char note[NOTE_CAPACITY];                 /* our own settings, where the format has room */
    bg_result result;
    const uint64_t *clocks; /* to save, by ply: the mover's milliseconds after it, or 0 */
} play_record;

typedef struct play_source {
    const char *path, *encoding;
    size_t number;  /* of the game in the file, from 1 */
    bool keep_rule; /* whether the board's rule overrides the record's */
} play_source;

typedef struct play_files {
    /* These two report their own failures. */
    bool (*load)(void *board, const play_source *source, play_record *record);
    /* The board's history becomes the main line of what was loaded, of which nothing is lost. */
    bool (*save)(const void *board, const char *path, const play_record *record);
    void (*forget)(void); /* drops what was loaded */
    bool (*holds_several)(const char *path);
} play_files;

/* A choice of colour counts as a move here, but not as a ply. */
typedef struct play_game {
    const char *name, *example_move;
    const play_files *files;
    const bg_game *(*vtable)(void);
    /* Returns the board, or ends the program if the rules are wrong. */
    void *(*open)(const play_rules *rules);
    void (*close)(void);
    void (*restart)(void);
    /* Optional. Gives a loaded game the opening rule of that name, or for NULL the user's. */
    void (*resume_opening)(const char *name);

    play_status (*status)(void);
    void (*show)(const play_view *view);
    size_t (*moves)(bg_move *moves, size_t capacity);
    bool (*is_legal)(bg_move move);
    bg_status (*parse)(const char *text, bg_move *move, bg_error *error); /* also takes a pass */
    void (*spell)(bg_move move, char text[MOVE_CAPACITY]);
    void (*play)(bg_move move); /* also what only a record can hold, such as a pass */
    void (*undo)(bg_move move);
    bg_move (*move_at)(size_t ply);
    /* The plies up to the move with a number as players write it; negative if there is none. */
    int64_t (*plies_to)(const char *number);
    /* The engine's answer to the status's `task`: stores its moves, and returns their count. */
    size_t (*propose)(bg_searcher *searcher, const bg_search_options *limits,
                      bg_move moves[MOST_PROPOSED]);
} play_game;

extern const play_game play_chess, play_gomoku;
extern const play_files play_pgn, play_gomoku_records;

/* Reports a fault in the file whose name `path` points to, unless that name is NULL. */
void play_warn(void *path, const bg_error *fault);

/* Saves a text if `status`, which is that of writing it, is BG_OK. Reports a failure. */
bool play_save_text(const char *path, bg_status status, const char *text);

/* Those that this build has, and then NULL. */
extern const play_game *const play_games[];

#endif
