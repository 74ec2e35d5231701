#include "chess.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_string(data, size), fen[BG_CHESS_FEN_CAPACITY];
    for (int chess960 = 0; chess960 < 2; chess960++) {
        bg_chess *position = fuzz_position(chess960), *copy = fuzz_position(chess960);
        bg_error error;
        if (fuzz_accepted(bg_chess_set_fen(position, text, &error), &error)) {
            CHECK(bg_chess_write_fen(position, fen, sizeof fen) == BG_OK);
            CHECK(bg_chess_set_fen(copy, fen, NULL) == BG_OK);
            fuzz_check_moves(position);
        }
        fuzz_check_same(position, copy);
        bg_chess_destroy(position);
        bg_chess_destroy(copy);
    }
    free(text);
    return 0;
}
