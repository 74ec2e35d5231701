/* What a reader makes of a text, as one string. */
#ifndef TEST_CHESS_PGN_SUMMARY_H
#define TEST_CHESS_PGN_SUMMARY_H

#include "chess/pgn/helpers.h"

/* Gives one byte at a time, and at its end fails if it is told to. */
typedef struct trickle {
    const char *next, *end;
    bool breaks;
} trickle;

static inline bool drip(void *context, void *buffer, size_t capacity, size_t *count) {
    trickle *source = context;
    assert_true(capacity > 0);
    *count = source->next < source->end;
    if (*count)
        *(char *)buffer = *source->next++;
    return *count || !source->breaks;
}

/* Each game's movetext or "error LINE:COLUMN message", with a '|' after each. Frees the reader. */
static inline const char *summary_of(bg_pgn_reader *reader) {
    static char summary[4096];
    size_t length = 0;
    const bg_pgn *game = NULL;
    bg_error error;
    summary[0] = '\0';
    for (bg_status status; (status = bg_pgn_read(reader, &game, &error)) != BG_END;) {
        if (status == BG_OK)
            assert_round_trip(game);
        size_t room = sizeof summary - length;
        length +=
            (size_t)(status == BG_OK ? snprintf(summary + length, room, "%s|", movetext_of(game))
                                     : snprintf(summary + length, room, "error %d:%d %s|",
                                                (int)error.line, (int)error.column, error.message));
    }
    assert_status(bg_pgn_read(reader, &game, NULL), BG_END);
    bg_pgn_reader_destroy(reader);
    return summary;
}

static inline const char *summary_with(trickle source, bg_pgn_reader_options options) {
    options.size = sizeof options;
    bg_pgn_reader *reader = NULL;
    assert_ok(bg_pgn_open_stream(drip, &source, &options, &reader, NULL));
    return summary_of(reader);
}

static inline const char *streamed_summary(trickle source, bool main_line_only) {
    return summary_with(source, (bg_pgn_reader_options){.main_line_only = main_line_only});
}

static inline void expect(const char *text, const char *summary) {
    assert_string_equal(summary_of(reader_of(text)), summary);
    assert_string_equal(streamed_summary((trickle){text, text + strlen(text), false}, false),
                        summary);
}

#endif
