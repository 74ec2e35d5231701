/* What bg-review does with each game, whatever its format. */
#ifndef REVIEW_SESSION_H
#define REVIEW_SESSION_H

#include "review/annotate.h"

typedef struct session {
    const char *path;
    char *data;
    size_t size;
    const char *encoding; /* NULL unless the user named one */
    const char *rule;     /* the same */
    size_t threads;
    bg_review_options options;
    uint64_t game; /* the one in hand, from 1 */
    bool has_failed;
    bool draws;   /* whether to keep the graphs */
    char *graphs; /* SVG elements, each below the last */
    size_t graph_count, graph_length;
} session;

/* Each reviews all the games of the input, and prints them. */
void review_chess(session *s);
void review_gomoku(session *s, bool is_sgf);

/* The options for the next game, with a searcher that knows nothing of the last. */
const bg_review_options *begin_game(session *s, const bg_game *rules);

/* For a reader's `warn`, with the session as its context. */
void warn_of(void *context, const bg_error *warning);

/* Reports a game that cannot be read or reviewed. */
void fail_game(session *s, const bg_error *error);

typedef bg_status game_writer(const void *game, char *text, size_t capacity, size_t *length);

/* Prints the game, says how each side played, and keeps the graph. */
bg_status conclude_game(session *s, const findings *found, game_writer *write, const void *game);

/* Writes the graphs as one picture. A failure is reported. */
bool save_graphs(const session *s, const char *path);

#endif
