#include "gomoku/opening.h"
#include "reference.h"

#include <stdlib.h>

static bg_gomoku *opened(bg_gomoku_opening opening, const char *moves) {
    bg_gomoku *board = board_after(BG_GOMOKU_STANDARD, 15, "");
    assert_ok(bg_gomoku_set_opening(board, opening, NULL));
    assert_ok(bg_gomoku_play_text(board, moves, NULL));
    return board;
}

/* Takes steps: `s` a stone, `u` an undo, and `W`, `B` or `A` a choice. Before each and at the end
 * it notes who acts and the task: `m`ove, `p`lace, `c`hoose, or choose or `a`dd. */
static const char *transcript(bg_gomoku *board, const char *steps) {
    static char text[64];
    char *end = text;
    for (uint64_t seed = 14;; steps++) {
        *end++ = (char)('0' + bg_gomoku_player_to_act(board));
        *end++ = "mpca"[bg_gomoku_next_task(board)];
        if (!*steps)
            break;
        if (*steps == 's')
            assert_ok(bg_gomoku_play(board, random_move(board, &seed)));
        else if (*steps == 'u')
            assert_ok(bg_gomoku_undo(board));
        else
            assert_ok(
                bg_gomoku_choose(board, (bg_gomoku_choice)strcspn("WBA", (char[]){*steps, 0})));
    }
    *end = '\0';
    return text;
}

TEST(players_act_in_the_order_of_their_rule) {
    static const struct {
        const char *steps, *transcript;
        bg_gomoku_opening opening;
        bg_color first_player;
    } cases[] = {{"ss", "0m1m0m", BG_GOMOKU_FREE_OPENING, BG_BLACK},
                 {"sss", "0m1m0m1m", BG_GOMOKU_PRO, BG_BLACK},
                 {"sWs", "0p1c1m0m", BG_GOMOKU_SWAP, BG_BLACK},
                 {"sBs", "0p1c0m1m", BG_GOMOKU_SWAP, BG_WHITE},
                 {"ss", "0p1c0m", BG_GOMOKU_SWAP, BG_BLACK},
                 {"sBuss", "0p1c0m0p1c0m", BG_GOMOKU_SWAP, BG_BLACK},
                 {"sssWs", "0p0p0p1a1m0m", BG_GOMOKU_SWAP2, BG_BLACK},
                 {"sssBsu", "0p0p0p1a0m1m0m", BG_GOMOKU_SWAP2, BG_WHITE},
                 {"sssAss", "0p0p0p1a1p1p0c", BG_GOMOKU_SWAP2, BG_BLACK},
                 {"sssAssBs", "0p0p0p1a1p1p0c1m0m", BG_GOMOKU_SWAP2, BG_BLACK},
                 {"sssAssWs", "0p0p0p1a1p1p0c0m1m", BG_GOMOKU_SWAP2, BG_WHITE},
                 {"sssAsss", "0p0p0p1a1p1p0c1m", BG_GOMOKU_SWAP2, BG_WHITE},
                 {"sssAssWuuus", "0p0p0p1a1p1p0c0m1p1p0p1a", BG_GOMOKU_SWAP2, BG_BLACK}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_gomoku *board = opened(cases[i].opening, "");
        for (int game = 0; game < 2; game++) {
            assert_string_equal(transcript(board, cases[i].steps), cases[i].transcript);
            assert_int_equal(bg_gomoku_player_color(board, 0), cases[i].first_player);
            assert_int_equal(bg_gomoku_player_color(board, 1), bg_opponent(cases[i].first_player));
            assert_ok(bg_gomoku_reset(board));
        }
        bg_gomoku_destroy(board);
    }
}

TEST(a_choice_or_pass_out_of_turn_is_refused) {
    bg_gomoku *board = opened(BG_GOMOKU_SWAP2, "h8h9");
    assert_status(bg_gomoku_choose(board, BG_GOMOKU_TAKE_BLACK), BG_ERROR_ILLEGAL_MOVE);
    assert_status(bg_gomoku_play_null(board), BG_ERROR_ILLEGAL_MOVE);
    transcript(board, "sAs");
    assert_status(bg_gomoku_play_text(board, "--", NULL), BG_ERROR_ILLEGAL_MOVE);
    transcript(board, "s");
    assert_status(bg_gomoku_choose(board, BG_GOMOKU_ADD_TWO), BG_ERROR_ILLEGAL_MOVE);
    transcript(board, "W");
    assert_status(bg_gomoku_choose(board, BG_GOMOKU_TAKE_BLACK), BG_ERROR_ILLEGAL_MOVE);
    assert_ok(bg_gomoku_play_null(board));
    bg_gomoku_destroy(board);
}

TEST(pro_limits_blacks_first_two_stones) {
    static const struct {
        bg_gomoku_opening opening;
        const char *moves;
        size_t legal;
    } cases[] = {{BG_GOMOKU_PRO, "", 1},           {BG_GOMOKU_PRO, "h8", 224},
                 {BG_GOMOKU_PRO, "h8h9", 200},     {BG_GOMOKU_PRO, "h8a1", 199},
                 {BG_GOMOKU_PRO, "h8h9k8", 222},   {BG_GOMOKU_PRO, "h8h9k8a1", 221},
                 {BG_GOMOKU_LONG_PRO, "h8h9", 176}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_gomoku *board = opened(cases[i].opening, cases[i].moves);
        size_t legal = 0;
        for (bg_move cell = 0; cell < BG_GOMOKU_CELLS; cell++)
            legal += bg_gomoku_is_legal(board, cell);
        assert_int_equal(legal, cases[i].legal);
        assert_int_equal(bg_gomoku_count_moves(board), cases[i].legal);
        bg_game_check_options options = BG_INIT(bg_game_check_options);
        options.games = 1;
        assert_ok(bg_game_check(bg_gomoku_game(), board, &options, NULL));
        bg_gomoku_destroy(board);
    }
    bg_gomoku *board = opened(BG_GOMOKU_LONG_PRO, "h8h9");
    bg_error error;
    assert_status(bg_gomoku_play_text(board, "k8", &error), BG_ERROR_ILLEGAL_MOVE);
    assert_contains(error.message, "7x7");
    bg_gomoku_destroy(board);
}

TEST(an_opening_must_fit_the_game_so_far) {
    static const struct {
        bg_gomoku_rule rule;
        int size;
        const char *moves, *cause;
    } cases[] = {{BG_GOMOKU_OUTER_OPEN, 15, "", "outer-open"},
                 {BG_GOMOKU_RENJU, 5, "", "too small"},
                 {BG_GOMOKU_RENJU, 15, "g8", "centre"},
                 {BG_GOMOKU_RENJU, 15, "h8--", "pass"},
                 {BG_GOMOKU_RENJU, 15, "h8a1j10", "5x5"}};
    bg_error error;
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_gomoku *board = board_after(cases[i].rule, cases[i].size, cases[i].moves);
        assert_status(bg_gomoku_set_opening(board, BG_GOMOKU_PRO, &error), BG_ERROR_POSITION);
        assert_contains(error.message, cases[i].cause);
        assert_int_equal(bg_gomoku_get_opening(board), BG_GOMOKU_FREE_OPENING);
        bg_gomoku_destroy(board);
    }
    bg_gomoku *board = board_after(BG_GOMOKU_RENJU, 15, "h8a1k10a2");
    const uint64_t hash = bg_gomoku_hash(board);
    assert_ok(bg_gomoku_set_opening(board, BG_GOMOKU_PRO, NULL));
    assert_int_not_equal(bg_gomoku_hash(board), hash);
    const bg_gomoku_setup setup = setup_of(board);
    assert_ok(bg_gomoku_set_setup(board, &setup, NULL));
    assert_int_equal(bg_gomoku_get_opening(board), BG_GOMOKU_FREE_OPENING);
    assert_int_equal(bg_gomoku_hash(board), hash);
    assert_status(bg_gomoku_set_opening(board, BG_GOMOKU_SWAP, &error), BG_ERROR_POSITION);
    assert_contains(error.message, "setup");
    bg_gomoku_destroy(board);
}

TEST(openings_have_names) {
    bg_gomoku_opening opening = BG_GOMOKU_FREE_OPENING;
    assert_ok(bg_gomoku_parse_opening("Long-Pro", &opening, NULL));
    assert_int_equal(opening, BG_GOMOKU_LONG_PRO);
    assert_string_equal(bg_gomoku_opening_text(BG_GOMOKU_SWAP2), "swap2");
    assert_status(bg_gomoku_parse_opening("swap3", &opening, NULL), BG_ERROR_UNSUPPORTED);
}

static bg_searcher *small_searcher(void) {
    bg_searcher_options options = BG_INIT(bg_searcher_options);
    options.table_bytes = 1 << 18;
    bg_searcher *searcher = NULL;
    assert_ok(bg_searcher_create(bg_gomoku_game(), &options, &searcher, NULL));
    return searcher;
}

TEST(the_engine_takes_the_better_side) {
    static const struct {
        const char *moves;
        bg_gomoku_choice choice;
    } cases[] = {{"h8a1h9", BG_GOMOKU_TAKE_BLACK}, {"a1h8o15", BG_GOMOKU_TAKE_WHITE}};
    bg_searcher *searcher = small_searcher();
    bg_search_options limits = BG_INIT(bg_search_options);
    limits.nodes = 5000;
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_gomoku *board = opened(BG_GOMOKU_SWAP2, cases[i].moves);
        bg_gomoku_choice choice = BG_GOMOKU_ADD_TWO;
        assert_ok(opening_choose(searcher, board, &limits, &choice));
        assert_int_equal(choice, cases[i].choice);
        bg_gomoku_destroy(board);
    }
    bg_searcher_destroy(searcher);
}

TEST(proposals_are_even_and_varied) {
    bg_searcher *searcher = small_searcher();
    bg_search_options limits = BG_INIT(bg_search_options), check = BG_INIT(bg_search_options);
    limits.nodes = 50000;
    check.nodes = 20000;
    uint64_t hashes[6];
    for (size_t i = 0; i < COUNT(hashes); i++) {
        bg_gomoku *board = opened(i ? BG_GOMOKU_SWAP2 : BG_GOMOKU_SWAP, "");
        limits.seed = i;
        assert_ok(opening_place(searcher, board, &limits));
        assert_int_equal(bg_gomoku_plies(board), i ? 3 : 1);
        bg_search_result result = BG_INIT(bg_search_result);
        assert_ok(bg_searcher_reset(searcher));
        assert_ok(bg_search(searcher, board, &check, &result, NULL));
        assert_in_range(abs(result.score), 0, 120);
        hashes[i] = bg_gomoku_hash(board);
        for (size_t earlier = 0; earlier < i; earlier++)
            assert_int_not_equal(hashes[earlier], hashes[i]);
        bg_gomoku_destroy(board);
    }
    bg_searcher_destroy(searcher);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(players_act_in_the_order_of_their_rule),
        cmocka_unit_test(a_choice_or_pass_out_of_turn_is_refused),
        cmocka_unit_test(pro_limits_blacks_first_two_stones),
        cmocka_unit_test(an_opening_must_fit_the_game_so_far),
        cmocka_unit_test(openings_have_names),
        cmocka_unit_test(the_engine_takes_the_better_side),
        cmocka_unit_test(proposals_are_even_and_varied),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
