#include "chess.h"

static char *text_of(const bg_pgn *game) {
    size_t length = 0;
    bg_pgn_write(game, NULL, 0, &length);
    char *text = malloc(length + 1);
    CHECK(text && bg_pgn_write(game, text, length + 1, NULL) == BG_OK);
    fuzz_check_harmless(text, true);
    return text;
}

/* What is written is one game, which reaches the same position and is written the same again. */
static void check_round_trip(const bg_pgn *game, const bg_chess *end) {
    char *first = text_of(game);
    bg_pgn_reader *reader = NULL;
    const bg_pgn *copy = NULL;
    CHECK(bg_pgn_open_memory(first, strlen(first), NULL, &reader, NULL) == BG_OK);
    CHECK(bg_pgn_read(reader, &copy, NULL) == BG_OK);
    CHECK(!end == !bg_pgn_reader_position(reader));
    if (end)
        fuzz_check_same(bg_pgn_reader_position(reader), end);
    char *second = text_of(copy);
    CHECK(strcmp(first, second) == 0);
    CHECK(bg_pgn_read(reader, &copy, NULL) == BG_END);
    bg_pgn_reader_destroy(reader);
    free(first);
    free(second);
}

static void read_commands(const bg_pgn *game) {
    uint64_t milliseconds = 0;
    int centipawns = 0, mate = 0;
    bg_pgn_clock(game, bg_pgn_last(game), &milliseconds);
    bg_pgn_evaluation(game, bg_pgn_last(game), &centipawns, &mate);
    CHECK(centipawns == 0 || mate == 0);
    CHECK(bg_pgn_depth(game, bg_pgn_last(game)) >= 0);
    bg_svg_mark mark = {0};
    bg_pgn_marks(game, bg_pgn_last(game), &mark, 1);
    CHECK(mark.from < 64 && mark.to < 64);
}

static void check_warning(void *context, const bg_error *warning) {
    (void)context;
    CHECK(!fuzz_accepted(warning->status, warning));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bg_pgn_reader_options options = {.size = sizeof options,
                                     .main_line_only = size % 4 == 0,
                                     .cut_at_bad_move = size % 3 == 0,
                                     .warn = check_warning};
    bg_pgn_reader *reader = NULL;
    CHECK(bg_pgn_open_memory(data, size, &options, &reader, NULL) == BG_OK);
    const bg_pgn *game = NULL;
    bg_error error;
    size_t games = 0;
    for (bg_status status; (status = bg_pgn_read(reader, &game, &error)) != BG_END;) {
        CHECK(++games <= size);
        if (fuzz_accepted(status, &error))
            check_round_trip(game, bg_pgn_reader_position(reader));
        read_commands(game);
    }
    bg_pgn_reader_destroy(reader);
    return 0;
}
