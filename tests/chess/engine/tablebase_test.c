/* Play with Syzygy tables, and against them. */
#include "chess/engine/dialogue.h"
#include "chess/uci/tablebase.h"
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

static void play_by_engine(uci *engine, const char *fen, bg_chess *position) {
    char text[2048];
    size_t start = (size_t)snprintf(text, sizeof text, "position fen %s moves ", fen);
    assert_ok(
        bg_chess_write_history(position, BG_CHESS_UCI, text + start, sizeof text - start, NULL));
    tell(engine, text);
    assert_int_equal(sscanf(strstr(ask(engine, "go depth 1"), "bestmove"), "bestmove %9s", text),
                     1);
    assert_ok(bg_chess_play_text(position, text, NULL));
}

static void hold_out_longest(bg_chess *position) {
    table_move ranked[BG_CHESS_MAX_MOVES];
    assert_true(tablebase_rank_moves(position, NULL, 0, false, ranked) > 0);
    assert_ok(bg_chess_play(position, ranked[0].move));
}

/* Black defends by the tables. White has them too, or else `nodes` a move and no tables. */
static void assert_white_wins(uci *engine, const char *fen, uint64_t nodes) {
    bg_chess *position = position_from(fen);
    bg_searcher *searcher = searcher_for(bg_chess_game(), 0, 1);
    bg_search_options options = {.size = sizeof options, .nodes = nodes};
    while (bg_chess_get_ending(position) == BG_CHESS_NO_ENDING) {
        if (bg_chess_side_to_move(position) == BG_BLACK)
            hold_out_longest(position);
        else if (nodes)
            assert_ok(bg_chess_play(
                position, checked_search(searcher, bg_chess_game(), position, &options).move));
        else
            play_by_engine(engine, fen, position);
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

/* The last `info` line and the move. It lasts until the next call. */
static const char *verdict(uci *engine, const char *fen, const char *go) {
    char command[256];
    snprintf(command, sizeof command, "position fen %s", fen);
    tell(engine, "ucinewgame");
    tell(engine, command);
    const char *answer = ask(engine, go);
    for (const char *later; (later = strstr(answer, "\ninfo depth"));)
        answer = later + 1;
    return answer;
}

TEST(the_root_is_scored_by_the_tables_under_the_fifty_move_rule) {
    static const char *const cases[][3] = {
        {"8/8/8/4k3/8/8/8/KBN5 w - - 80 100", "go depth 6", " score cp 0 "},
        {"8/8/8/4k3/8/8/8/KBN5 b - - 80 100", "go depth 6", " score cp 0 "},
        {"8/8/8/4k3/8/8/8/KBN5 w - - 0 100", "go nodes 1", " score cp 299"},
        {"8/8/8/4k3/8/2r5/8/KQ6 w - - 3 10", "go depth 6", " score cp 299"},
        {"8/8/8/4k3/8/2r5/8/KQ6 w - - 3 10", "go mate 1", " score cp 299"},
        {"8/8/8/4k3/8/2r5/8/KQ6 w - - 3 10", "go depth 3 searchmoves b1e4", " score cp -299"},
        {"8/8/8/4k3/8/2r5/8/KQ6 b - - 150 99", "go depth 3", " score cp 0 "},
        {"8/8/8/4k3/8/8/8/KR6 b - - 0 1", "go depth 3", " score cp -299"},
        {"7k/8/6K1/8/8/8/8/1R6 w - - 99 90", "go depth 3", " score mate 1 "},
        /* In these a pawn move or a capture wins too, and zeroes sooner. */
        {"7k/8/5K2/8/8/8/P7/1R6 w - - 3 10", "go mate 2", " score mate 2 "},
        {"7k/8/5K2/8/8/1p6/8/1R6 w - - 3 10", "go mate 2", " score mate 2 "},
        {"7k/8/6K1/8/8/8/8/1R4n1 w - - 3 10", "go depth 3", " score mate 1 "},
    };
    uci *engine = engine_with_tables();
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_contains(verdict(engine, cases[i][0], cases[i][1]), cases[i][2]);
    uci_destroy(engine);
}

TEST(no_queen_is_given_up_to_reach_a_table) {
    static const char *const fens[] = {"8/8/8/4k3/8/8/8/KQR5 w - - 0 1",
                                       "8/8/8/3k4/8/8/7P/KQ5R w - - 0 1"};
    uci *engine = engine_with_tables();
    for (size_t i = 0; i < COUNT(fens); i++) {
        bg_chess *position = position_from(fens[i]);
        while (bg_chess_get_ending(position) == BG_CHESS_NO_ENDING) {
            char move[10];
            const char *answer = verdict(engine, fen_of(position), "go depth 6");
            assert_int_equal(sscanf(strstr(answer, "bestmove"), "bestmove %9s", move), 1);
            assert_ok(bg_chess_play_text(position, move, NULL));
            assert_true(bg_chess_pieces(position, BG_WHITE, BG_CHESS_QUEEN) != 0);
        }
        assert_int_equal(bg_chess_result(position), BG_WHITE_WINS);
        bg_chess_destroy(position);
    }
    uci_destroy(engine);
}

TEST(several_lines_are_ranked_by_the_tables) {
    uci *engine = engine_with_tables();
    tell(engine, "setoption name MultiPV value 4");
    tell(engine, "position fen 8/8/8/3k4/8/8/3P4/2K5 w - - 0 1");
    assert_contains(ask(engine, "go depth 1"), "multipv 1 score cp 0 ");
    tell(engine, "position fen 8/3k4/8/8/8/8/3PK3/8 w - - 0 1");
    const char *answer = ask(engine, "go depth 1");
    assert_contains(answer, "multipv 3 score cp 299");
    assert_contains(answer, "multipv 4 score cp 0 ");
    assert_null(strstr(answer, "multipv 5"));
    assert_true(strstr(answer, "bestmove e2d3") || strstr(answer, "bestmove e2e3") ||
                strstr(answer, "bestmove e2f3"));
    assert_contains(verdict(engine, "8/8/7K/2P5/8/2k1p3/8/8 w - - 88 80", "go nodes 3"),
                    "bestmove c5c6");
    uci_destroy(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_basic_mates_need_no_tables_against_best_defence),
        cmocka_unit_test(the_tables_win_a_hard_ending_with_no_search_to_speak_of),
        cmocka_unit_test(the_search_probes_after_a_capture_on_several_threads),
        cmocka_unit_test(the_root_is_scored_by_the_tables_under_the_fifty_move_rule),
        cmocka_unit_test(no_queen_is_given_up_to_reach_a_table),
        cmocka_unit_test(several_lines_are_ranked_by_the_tables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
