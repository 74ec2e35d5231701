/* Shorthands for the PGN suites. */
#ifndef TEST_CHESS_PGN_HELPERS_H
#define TEST_CHESS_PGN_HELPERS_H

#include "chess/notation/helpers.h"

static inline bg_pgn_reader *reader_of(const char *text) {
    bg_pgn_reader *reader = NULL;
    assert_ok(bg_pgn_open_memory(text, strlen(text), NULL, &reader, NULL));
    return reader;
}

/* A copy of the first game. */
static inline bg_pgn *game_of(const char *text) {
    bg_pgn_reader *reader = reader_of(text);
    const bg_pgn *game = NULL;
    bg_pgn *copy = NULL;
    assert_ok(bg_pgn_read(reader, &game, NULL));
    assert_ok(bg_pgn_clone(game, &copy));
    bg_pgn_reader_destroy(reader);
    return copy;
}

/* The caller frees it with test_free(). */
static inline char *text_of(const bg_pgn *game) {
    size_t length = 0;
    assert_status(bg_pgn_write(game, NULL, 0, &length), BG_ERROR_BUFFER);
    char *text = test_malloc(length + 1);
    assert_ok(bg_pgn_write(game, text, length + 1, NULL));
    return text;
}

/* All that follows the tags, as one line. It lasts until the next call. */
static inline const char *movetext_of(const bg_pgn *game) {
    static char text[4096];
    assert_ok(bg_pgn_write(game, text, sizeof text, NULL));
    char *moves = strstr(text, "\n\n") + 2;
    for (char *at = moves; (at = strchr(at, '\n'));)
        *at = at[1] == '\n' ? '\0' : ' ';
    return moves;
}

/* Reading what was written must give the same text again. */
static inline void assert_round_trip(const bg_pgn *game) {
    char *text = text_of(game);
    bg_pgn *copy = game_of(text);
    char *again = text_of(copy);
    assert_string_equal(again, text);
    bg_pgn_destroy(copy);
    test_free(text);
    test_free(again);
}

#endif
