/* A user's program that needs chess alone: it finds a mate on two threads. */
#include <bitgames/bitgames.h>

int main(void) {
    bg_chess *position = NULL;
    bg_searcher *searcher = NULL;
    bg_searcher_options two_threads = BG_INIT(bg_searcher_options);
    bg_search_options limits = BG_INIT(bg_search_options);
    bg_search_result result = BG_INIT(bg_search_result);
    two_threads.threads = 2;
    limits.depth = 3;

    bool mated = bg_chess_create(NULL, &position) == BG_OK &&
                 bg_chess_play_text(position, "f3 e5 g4", NULL) == BG_OK &&
                 bg_searcher_create(bg_chess_game(), &two_threads, &searcher, NULL) == BG_OK &&
                 bg_search(searcher, position, &limits, &result, NULL) == BG_OK &&
                 bg_chess_play(position, result.move) == BG_OK &&
                 bg_chess_result(position) == BG_BLACK_WINS;
    bg_searcher_destroy(searcher);
    bg_chess_destroy(position);
    return mated ? 0 : 1;
}
