/* A user's program that needs gomoku alone: it completes a five. */
#include <bitgames/bitgames.h>

int main(void) {
    bg_gomoku *board = NULL;
    bg_move five = BG_NO_MOVE;
    bool won = bg_gomoku_create(NULL, &board) == BG_OK &&
               bg_gomoku_play_text(board, "a1 h8 b1 h9 c1 h10 d1 k3", NULL) == BG_OK &&
               bg_gomoku_threat_cells(board, BG_BLACK, BG_GOMOKU_MAKES_FIVE, &five, 1) == 1 &&
               bg_gomoku_play(board, five) == BG_OK && bg_gomoku_result(board) == BG_BLACK_WINS;
    bg_gomoku_destroy(board);
    return won ? 0 : 1;
}
