/* Play with Syzygy tables, and against them. */
#include "chess/engine/dialogue.h"
#include "search/reference.h"

#include <stdlib.h>

static uci *engine_with_tables(void) {
    char command[1024];
    snprintf(command, sizeof command, "setoption name SyzygyPath value %s/chess/syzygy",
             getenv("BITGAMES_CHECK_DATA"));
    uci *engine = new_engine();
    assert_string_equal(ask(engine, command), "");
    return engine;
}

static void play_by_tables(uci *engine, bg_chess *position) {
    char text[256];
    snprintf(text, sizeof text, "position fen %s", fen_of(position));
    tell(engine, text);
    assert_int_equal(sscanf(strstr(ask(engine, "go depth 1"), "bestmove"), "bestmove %9s", text),
                     1);
    assert_ok(bg_chess_play_text(position, text, NULL));
}

/* Black defends by the tables. White has them too, or else `nodes` a move and no tables. */
static void assert_white_wins(uci *engine, const char *fen, uint64_t nodes) {
    bg_chess *position = position_from(fen);
    bg_searcher *searcher = searcher_for(bg_chess_game(), 0, 1);
    bg_search_options options = {.size = sizeof options, .nodes = nodes};
    while (bg_chess_get_ending(position) == BG_CHESS_NO_ENDING) {
        if (nodes && bg_chess_side_to_move(position) == BG_WHITE)
            assert_ok(bg_chess_play(
                position, checked_search(searcher, bg_chess_game(), position, &options).move));
        else
            play_by_tables(engine, position);
    }
    if (bg_chess_result(position) != BG_WHITE_WINS)
        fail_msg("%s ends in %s", fen, fen_of(position));
    bg_searcher_destroy(searcher);
    bg_chess_destroy(position);
}

TEST(the_basic_mates_need_no_tables_against_best_defence) {
    static const char *const fens[] = {"8/8/8/4k3/8/8/8/KQ6 w", "8/8/8/4k3/8/8/8/KR6 w",
                                       "8/8/8/4k3/8/8/8/KBN5 w", "k7/8/8/8/8/8/8/2B1K1N1 w",
                                       "7N/8/8/8/3k4/8/8/B6K b"};
    uci *engine = engine_with_tables();
    for (size_t i = 0; i < COUNT(fens); i++)
        assert_white_wins(engine, fens[i], 100000);
    uci_destroy(engine);
}

TEST(the_tables_win_a_hard_ending_with_no_search_to_speak_of) {
    uci *engine = engine_with_tables();
    assert_white_wins(engine, "8/8/3rk3/8/8/8/8/KQ6 w", 0);
    uci_destroy(engine);
}

TEST(the_search_probes_after_a_capture_on_several_threads) {
    uci *engine = engine_with_tables();
    tell(engine, "setoption name Threads value 2");
    assert_contains(ask(engine, "setoption name SyzygyPath value nowhere"), "no tables");
    tell(engine, "position fen 8/8/3rk3/8/8/8/1p6/KQ6 w - - 90 100");
    assert_contains(ask(engine, "go depth 6"), " score cp 29999 ");
    tell(engine, "position fen 8/8/3rk3/8/8/8/8/KQ6 w - - 97 100"); /* too late to win */
    assert_contains(ask(engine, "go depth 6"), " score cp 0 ");
    uci_destroy(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_basic_mates_need_no_tables_against_best_defence),
        cmocka_unit_test(the_tables_win_a_hard_ending_with_no_search_to_speak_of),
        cmocka_unit_test(the_search_probes_after_a_capture_on_several_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
