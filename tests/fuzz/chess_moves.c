/* The input is a FEN, a line end and moves. If the FEN is bad, they start from the usual position.
 */
#include "chess.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_string(data, size), *moves = text + strcspn(text, "\n");
    if (*moves)
        *moves++ = '\0';
    bg_chess *position = fuzz_position(size % 2);
    bg_chess_set_fen(position, text, NULL);
    bg_move move = BG_NO_MOVE;
    bg_error error;
    if (fuzz_accepted(bg_chess_parse_move(position, moves, &move, &error), &error))
        CHECK(move == BG_CHESS_NULL_MOVE || bg_chess_is_legal(position, move));
    if (fuzz_accepted(bg_chess_play_text(position, moves, &error), &error))
        fuzz_check_moves(position);
    else
        CHECK(bg_chess_plies(position) == 0);
    bg_chess_destroy(position);
    free(text);
    return 0;
}
