#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bg_gomoku_options options = {.size = sizeof options,
                                 .rule = (bg_gomoku_rule)(size % 4),
                                 .board_size = BG_GOMOKU_MAX_SIZE - (int)(size / 4 % 18)};
    bg_gomoku *board = NULL;
    CHECK(bg_gomoku_create(&options, &board) == BG_OK);
    char *text = fuzz_string(data, size);
    bg_move move = BG_NO_MOVE;
    bg_error error;
    if (fuzz_accepted(bg_gomoku_parse_move(board, text, &move, &error), &error))
        CHECK(move == BG_GOMOKU_NULL_MOVE || bg_gomoku_is_legal(board, move));
    if (fuzz_accepted(bg_gomoku_play_text(board, text, &error), &error)) {
        uint64_t hash = bg_gomoku_hash(board);
        /* The clean form is never the longer one. */
        CHECK(bg_gomoku_write_history(board, text, size + 1, NULL) == BG_OK);
        bg_gomoku_reset(board);
        CHECK(bg_gomoku_play_text(board, text, NULL) == BG_OK && bg_gomoku_hash(board) == hash);
    } else {
        CHECK(bg_gomoku_plies(board) == 0);
    }
    bg_gomoku_destroy(board);
    free(text);
    return 0;
}
