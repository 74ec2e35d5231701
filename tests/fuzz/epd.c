#include "chess.h"

static char *text_of(const bg_epd *epd, const bg_chess *position) {
    size_t length = 0;
    bg_epd_write(epd, position, NULL, 0, &length);
    char *text = malloc(length + 1);
    CHECK(text && bg_epd_write(epd, position, text, length + 1, NULL) == BG_OK);
    fuzz_check_harmless(text, false);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *line = fuzz_string(data, size);
    bg_chess *position = fuzz_position(size % 2), *copy = fuzz_position(size % 2);
    bg_epd *epd = NULL;
    bg_error error;
    CHECK(bg_epd_create(NULL, &epd) == BG_OK);
    if (fuzz_accepted(bg_epd_parse(epd, position, line, &error), &error)) {
        size_t count = 0;
        fuzz_accepted(bg_epd_moves(epd, "bm", position, NULL, 0, &count, &error), &error);
        fuzz_accepted(bg_epd_moves(epd, "pv", position, NULL, 0, &count, &error), &error);
        char *first = text_of(epd, position);
        CHECK(bg_epd_parse(epd, copy, first, NULL) == BG_OK);
        char *second = text_of(epd, copy);
        CHECK(strcmp(first, second) == 0);
        free(first);
        free(second);
    }
    fuzz_check_same(position, copy);
    bg_epd_destroy(epd);
    bg_chess_destroy(position);
    bg_chess_destroy(copy);
    free(line);
    return 0;
}
