/* Shorthands for the suites of chess text and files. */
#ifndef TEST_CHESS_NOTATION_HELPERS_H
#define TEST_CHESS_NOTATION_HELPERS_H

#include "support/test.h"

#define START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

static inline bg_chess *new_position(const char *fen, bool chess960) {
    bg_chess_options options = BG_INIT(bg_chess_options);
    options.chess960 = chess960;
    bg_chess *position = NULL;
    assert_ok(bg_chess_create(&options, &position));
    assert_ok(bg_chess_set_fen(position, fen, NULL));
    return position;
}

/* This and the next last until the next call. */
static inline const char *fen_of(const bg_chess *position) {
    static char fen[BG_CHESS_FEN_CAPACITY];
    assert_ok(bg_chess_write_fen(position, fen, sizeof fen));
    return fen;
}

static inline const char *spelt(const bg_chess *position, bg_move move,
                                bg_chess_notation notation) {
    static char text[BG_CHESS_MOVE_CAPACITY];
    assert_ok(bg_chess_write_move(position, move, notation, text, sizeof text));
    return text;
}

static inline bg_move move_of(const bg_chess *position, const char *text) {
    bg_move move = BG_NO_MOVE;
    assert_ok(bg_chess_parse_move(position, text, &move, NULL));
    return move;
}

/* The move in UCI, or "illegal", "ambiguous" or "syntax", which the message says too. */
static inline const char *reading_of(const bg_chess *position, const char *text) {
    bg_move move = BG_NO_MOVE;
    bg_error error;
    bg_status status = bg_chess_parse_move(position, text, &move, &error);
    if (status == BG_OK)
        return spelt(position, move, BG_CHESS_UCI);
    const char *word = status == BG_ERROR_ILLEGAL_MOVE     ? "illegal"
                       : status == BG_ERROR_AMBIGUOUS_MOVE ? "ambiguous"
                       : status == BG_ERROR_SYNTAX         ? "syntax"
                                                           : "another status";
    assert_contains(error.message, word);
    return word;
}

/* False if there is no legal move. */
static inline bool play_at_random(bg_chess *position, uint64_t *seed) {
    bg_move moves[BG_CHESS_MAX_MOVES];
    size_t count = bg_chess_moves(position, moves, COUNT(moves));
    return count && bg_chess_play(position, moves[test_random_below(seed, count)]) == BG_OK;
}

/* Reads a row of a file of tab-separated values, which lasts until the next call. */
static inline bool read_row(FILE *file, const char **fields, size_t count) {
    static char line[4096];
    do {
        if (!fgets(line, sizeof line, file))
            return false;
    } while (line[0] == '#');
    char *at = line;
    for (size_t i = 0; i < count; i++) {
        fields[i] = at;
        at += strcspn(at, "\t\r\n");
        if (*at)
            *at++ = '\0';
    }
    return true;
}

#endif
