/* PSQ, SGF and Gomocup openings, which one call tells apart. */
#include "fuzz.h"

static void check_round_trip(const bg_gomoku *board, bg_gomoku_record record,
                             bg_gomoku_format format) {
    static char text[1 << 15];
    size_t length = 0;
    record.format = format;
    bg_status status = bg_gomoku_write_record(board, &record, text, sizeof text, &length);
    if (status == BG_ERROR_UNSUPPORTED && format != BG_GOMOKU_SGF)
        return;
    CHECK(status == BG_OK);
    fuzz_check_harmless(text, true);
    bg_gomoku *copy = NULL;
    bg_gomoku_record read = BG_INIT(bg_gomoku_record);
    CHECK(bg_gomoku_create(NULL, &copy) == BG_OK);
    CHECK(bg_gomoku_read_record(copy, text, length, NULL, &read, NULL) == BG_OK);
    CHECK(bg_gomoku_hash(copy) == bg_gomoku_hash(board));
    CHECK(bg_gomoku_plies(copy) == bg_gomoku_plies(board));
    CHECK(read.format == format && read.count == 1 && read.result == record.result);
    CHECK(format != BG_GOMOKU_SGF || strcmp(read.black, record.black) == 0);
    bg_gomoku_destroy(copy);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bg_gomoku *board = NULL;
    CHECK(bg_gomoku_create(NULL, &board) == BG_OK);
    uint64_t empty = bg_gomoku_hash(board);
    bg_gomoku_record_options options = {.size = sizeof options, .index = size % 8 == 0};
    bg_gomoku_record record = BG_INIT(bg_gomoku_record);
    bg_error error;
    if (fuzz_accepted(bg_gomoku_read_record(board, data, size, &options, &record, &error),
                      &error)) {
        check_round_trip(board, record, BG_GOMOKU_SGF);
        check_round_trip(board, record, BG_GOMOKU_PSQ);
    } else {
        CHECK(bg_gomoku_hash(board) == empty);
    }
    bg_gomoku_destroy(board);
    return 0;
}
