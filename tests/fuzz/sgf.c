/* SGF as a tree: whatever is read is written, and that is read and written the same again. */
#include "fuzz.h"

static char *text_of(const bg_sgf *game) {
    size_t length = 0;
    bg_sgf_write(game, NULL, 0, &length);
    char *text = malloc(length + 1);
    CHECK(text && bg_sgf_write(game, text, length + 1, NULL) == BG_OK);
    fuzz_check_harmless(text, true);
    return text;
}

static void check_round_trip(const bg_sgf *game) {
    char *first = text_of(game);
    bg_sgf_reader *reader = NULL;
    const bg_sgf *copy = NULL;
    CHECK(bg_sgf_open_memory(first, strlen(first), NULL, &reader, NULL) == BG_OK);
    CHECK(bg_sgf_read(reader, &copy, NULL) == BG_OK);
    CHECK(bg_sgf_result(copy) == bg_sgf_result(game));
    char *second = text_of(copy);
    CHECK(strcmp(first, second) == 0);
    CHECK(bg_sgf_read(reader, &copy, NULL) == BG_END);
    bg_sgf_reader_destroy(reader);
    free(first);
    free(second);
}

static void check_warning(void *context, const bg_error *warning) {
    (void)context;
    CHECK(!fuzz_accepted(warning->status, warning));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const bg_sgf_reader_options options = {.size = sizeof options, .warn = check_warning};
    bg_sgf_reader *reader = NULL;
    bg_error error;
    if (!fuzz_accepted(bg_sgf_open_memory(data, size, &options, &reader, &error), &error))
        return 0;
    const bg_sgf *game = NULL;
    size_t games = 0;
    for (bg_status status; (status = bg_sgf_read(reader, &game, &error)) != BG_END;) {
        CHECK(++games <= size);
        if (fuzz_accepted(status, &error))
            check_round_trip(game);
        CHECK(bg_sgf_cells(game, bg_sgf_last(game), "TR", NULL, 0) <= BG_GOMOKU_MAX_MOVES);
    }
    bg_sgf_reader_destroy(reader);
    return 0;
}
