/* A user's program that needs gomoku alone: it finds a five. */
#include <bitgames/bitgames.h>

int main(void) {
    bg_gomoku *board = NULL;
    bg_searcher *searcher = NULL;
    bg_search_result result = BG_INIT(bg_search_result);

    bool won = bg_gomoku_create(NULL, &board) == BG_OK &&
               bg_gomoku_play_text(board, "a1 h8 b1 h9 c1 h10 d1 k3", NULL) == BG_OK &&
               bg_searcher_create(bg_gomoku_game(), NULL, &searcher, NULL) == BG_OK &&
               bg_search(searcher, board, NULL, &result, NULL) == BG_OK &&
               bg_gomoku_play(board, result.move) == BG_OK &&
               bg_gomoku_result(board) == BG_BLACK_WINS;
    bg_searcher_destroy(searcher);
    bg_gomoku_destroy(board);
    return won ? 0 : 1;
}
