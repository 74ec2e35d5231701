/* Times, evaluations and marks in comments. */
#include "chess/pgn/helpers.h"

TEST(clocks_and_evaluations) {
    static const struct {
        const char *comment;
        int milliseconds, centipawns, mate; /* -1 where there is none */
    } cases[] = {{"[%eval -0.6] [%clk 0:02:59.4]", 179400, -60, 0},
                 {"a [%clk\n1:00:00][%eval #-3]", 3600000, 0, -3},
                 {"[%eval +.175,22] [%clk 3:05 ]", 185000, 18, 0},
                 {"[%eval 1x] [%clk 1:2:3:4] [%emt 0:00:02]", -1, -1, -1},
                 {"[%eval 99999999] [%clk 1h]", -1, -1, -1},
                 {"[%eval 1", -1, -1, -1}};
    bg_pgn *game = game_of("[Event \"\"]");
    for (size_t i = 0; i < COUNT(cases); i++) {
        uint64_t clock = 0;
        int centipawns = -1, mate = -1;
        assert_ok(bg_pgn_set_comment(game, BG_PGN_ROOT, cases[i].comment));
        assert_int_equal(bg_pgn_clock(game, BG_PGN_ROOT, &clock) ? (int)clock : -1,
                         cases[i].milliseconds);
        assert_int_equal(bg_pgn_evaluation(game, BG_PGN_ROOT, &centipawns, &mate),
                         cases[i].mate != -1);
        assert_true(centipawns == cases[i].centipawns && mate == cases[i].mate);
    }
    assert_ok(bg_pgn_set_comment(game, BG_PGN_ROOT, "a [%clk 0:00:01] b"));
    assert_ok(bg_pgn_set_clock(game, BG_PGN_ROOT, 3723050));
    assert_ok(bg_pgn_set_evaluation(game, BG_PGN_ROOT, -5, 0));
    assert_string_equal(bg_pgn_comment(game, BG_PGN_ROOT), "[%eval -0.05] a [%clk 1:02:03.05] b");
    assert_ok(bg_pgn_set_clock(game, BG_PGN_ROOT, 0));
    assert_ok(bg_pgn_set_evaluation(game, BG_PGN_ROOT, 0, 2));
    assert_string_equal(bg_pgn_comment(game, BG_PGN_ROOT), "[%eval #2] a [%clk 0:00:00] b");
    bg_pgn_destroy(game);
}

TEST(a_command_replaces_all_of_its_kind_and_no_other) {
    bg_pgn *game = game_of("{a [%emt 0:00:07] b [%clk 0:01:00] [%emt 9] c} 1. e4 *");
    uint64_t time = 0;
    assert_true(bg_pgn_elapsed(game, BG_PGN_ROOT, &time) && time == 7000);
    assert_false(bg_pgn_elapsed(game, bg_pgn_last(game), &time));
    assert_ok(bg_pgn_set_elapsed(game, BG_PGN_ROOT, 61500));
    assert_string_equal(bg_pgn_comment(game, BG_PGN_ROOT), "a [%emt 0:01:01.5] b [%clk 0:01:00] c");
    bg_pgn_destroy(game);
}

TEST(the_depth_of_an_evaluation) {
    bg_pgn *game = game_of("{[%eval -0.17,22] a, 5} 1. e4 {b, 7} *");
    assert_int_equal(bg_pgn_depth(game, BG_PGN_ROOT), 22);
    assert_int_equal(bg_pgn_depth(game, bg_pgn_last(game)), 0);
    assert_status(bg_pgn_set_depth(game, bg_pgn_last(game), 3), BG_ERROR_ARGUMENT);
    assert_ok(bg_pgn_set_depth(game, BG_PGN_ROOT, 9));
    assert_string_equal(bg_pgn_comment(game, BG_PGN_ROOT), "[%eval -0.17,9] a, 5");
    assert_ok(bg_pgn_set_evaluation(game, BG_PGN_ROOT, 0, -2));
    assert_int_equal(bg_pgn_depth(game, BG_PGN_ROOT), 0);
    assert_ok(bg_pgn_set_depth(game, BG_PGN_ROOT, 4));
    assert_string_equal(bg_pgn_comment(game, BG_PGN_ROOT), "[%eval #-2,4] a, 5");
    bg_pgn_destroy(game);
}

TEST(arrows_and_marked_squares) {
    bg_pgn *game = game_of("{a [%cal Ge2e4, Rd1h5,Gz9z9] b [%csl Yd4,Ba1][%cal Ob1c3]} 1. e4 *");
    const bg_svg_mark expected[] = {{12, 28, 0x00A000},
                                    {3, 39, 0xD00000},
                                    {27, 27, 0xE0B000},
                                    {0, 0, 0x0040D0},
                                    {1, 18, 0x00A000}};
    bg_svg_mark marks[COUNT(expected)];
    assert_int_equal(bg_pgn_marks(game, BG_PGN_ROOT, marks, COUNT(marks)), COUNT(expected));
    assert_memory_equal(marks, expected, sizeof expected);
    marks[0].color = 0;
    marks[4].color = 0x0000FF;
    assert_ok(bg_pgn_set_marks(game, BG_PGN_ROOT, marks, COUNT(marks)));
    assert_string_equal(bg_pgn_comment(game, BG_PGN_ROOT),
                        "a [%csl Yd4,Ba1] [%cal Ge2e4,Rd1h5,Bb1c3] b");
    marks[1].to = 64;
    assert_status(bg_pgn_set_marks(game, BG_PGN_ROOT, marks, 2), BG_ERROR_ARGUMENT);
    assert_ok(bg_pgn_set_marks(game, BG_PGN_ROOT, NULL, 0));
    assert_string_equal(bg_pgn_comment(game, BG_PGN_ROOT), "a b");
    bg_pgn_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clocks_and_evaluations),
        cmocka_unit_test(a_command_replaces_all_of_its_kind_and_no_other),
        cmocka_unit_test(the_depth_of_an_evaluation),
        cmocka_unit_test(arrows_and_marked_squares),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
