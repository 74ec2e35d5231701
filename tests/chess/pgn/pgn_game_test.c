/* Building, walking and writing games. */
#include "chess/pgn/helpers.h"

static bg_pgn_node add(bg_pgn *game, bg_pgn_node node, const char *move) {
    bg_chess *position = new_position(START, false);
    assert_ok(bg_pgn_position(game, node, position));
    assert_ok(bg_pgn_add_move(game, node, move_of(position, move), &node));
    bg_chess_destroy(position);
    return node;
}

TEST(the_export_form) {
    bg_pgn *game = game_of("[WhiteElo \"1\"][black \"a \\\\ \\\"b\\\"\"][ECO \"C\"] e4 e5 Nf3 Nc6 "
                           "Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 "
                           "c3 O-O h3 {a remark that is long enough to fill the line: [%clk "
                           "0:01:00] and then some more "
                           "words that run on until it is full [x] %y} 1-0");
    char *text = text_of(game);
    assert_string_equal(
        text, "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n"
              "[Black \"a \\\\ \\\"b\\\"\"]\n[Result \"1-0\"]\n[ECO \"C\"]\n[WhiteElo \"1\"]\n\n"
              "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3\n"
              "O-O 9. h3 {a remark that is long enough to fill the line: [%clk 0:01:00] and\n"
              "then some more words that run on until it is full [x] %y} 1-0\n\n");
    size_t length = strlen(text);
    for (size_t capacity = 1; capacity <= length; capacity += 7) {
        char *small = test_malloc(capacity);
        assert_status(bg_pgn_write(game, small, capacity, NULL), BG_ERROR_BUFFER);
        assert_string_equal(small, "");
        test_free(small);
    }
    test_free(text);
    bg_pgn_destroy(game);
}

TEST(no_line_of_a_comment_looks_like_a_tag_or_an_escape) {
    bg_pgn *game = game_of("1. e4 *");
    for (int width = 60; width < 80; width++) {
        char comment[160];
        snprintf(comment, sizeof comment, "%0*d [Event \"a\"] %%b [%%clk 1:00:00] {c} d", width, 0);
        assert_ok(bg_pgn_set_comment(game, BG_PGN_ROOT, comment));
        char *text = text_of(game);
        const char *moves = strstr(text, "\n\n");
        assert_true(!strstr(moves, "\n[E") && !strstr(moves, "\n%") && !strstr(moves, "clk\n"));
        assert_round_trip(game);
        test_free(text);
    }
    bg_pgn_destroy(game);
}

TEST(building_and_walking_a_tree) {
    bg_pgn *game = NULL;
    assert_ok(bg_pgn_create(NULL, &game));
    bg_pgn_node e4 = add(game, BG_PGN_ROOT, "e4"), e5 = add(game, e4, "e5");
    bg_pgn_node c5 = add(game, e4, "c5"), e6 = add(game, e4, "e6"), nf3 = add(game, c5, "Nf3");
    assert_ok(bg_pgn_set_preface(game, c5, " sharper\n"));
    assert_ok(bg_pgn_set_nags(game, c5, (const uint8_t[]){1, 0, 14, 1}, 4));
    assert_string_equal(movetext_of(game),
                        "1. e4 e5 ({sharper} 1... c5 $1 $14 2. Nf3) (1... e6) *");
    uint8_t nag = 0;
    assert_true(bg_pgn_nags(game, c5, &nag, 1) == 2 && nag == 1);
    assert_string_equal(bg_pgn_preface(game, c5), "sharper");
    assert_true(bg_pgn_next(game, e4) == e5 && bg_pgn_alternative(game, e5) == c5);
    assert_true(bg_pgn_previous(game, nf3) == c5 && bg_pgn_last(game) == e5);
    assert_status(bg_pgn_add_move(game, e5, bg_pgn_move(game, e4), NULL), BG_ERROR_ILLEGAL_MOVE);

    assert_ok(bg_pgn_promote(game, e6));
    assert_ok(bg_pgn_remove(game, c5));
    assert_int_equal(bg_pgn_move(game, nf3), BG_NO_MOVE);
    add(game, e4, "--");
    assert_string_equal(movetext_of(game), "1. e4 e6 (1... e5) (1... --) *");
    assert_ok(bg_pgn_remove(game, e4));
    add(game, BG_PGN_ROOT, "d4");
    assert_string_equal(movetext_of(game), "1. d4 *");
    bg_pgn_destroy(game);
}

TEST(a_tree_too_deep_to_read_is_not_written) {
    bg_pgn *game = game_of("[Event \"\"]");
    bg_pgn_node node = BG_PGN_ROOT;
    for (int depth = 0; depth <= BG_PGN_MAX_NESTING; depth++) {
        assert_ok(bg_pgn_add_move(game, node, BG_CHESS_NULL_MOVE, NULL));
        assert_ok(bg_pgn_add_move(game, node, BG_CHESS_NULL_MOVE, &node));
    }
    assert_status(bg_pgn_write(game, NULL, 0, NULL), BG_ERROR_LIMIT);
    bg_pgn_destroy(game);
}

TEST(a_new_history_keeps_a_resignation_but_not_an_undone_mate) {
    bg_pgn *game = game_of("1. f3 1-0");
    bg_chess *position = new_position(START, false);
    assert_ok(bg_chess_play_text(position, "f3 e5 g4", NULL));
    assert_ok(bg_pgn_set_history(game, position));
    assert_int_equal(bg_pgn_result(game), BG_WHITE_WINS);
    assert_ok(bg_chess_play_text(position, "Qh4#", NULL));
    assert_ok(bg_pgn_set_history(game, position));
    assert_int_equal(bg_pgn_result(game), BG_BLACK_WINS);
    assert_ok(bg_chess_undo(position));
    assert_ok(bg_pgn_set_history(game, position));
    assert_int_equal(bg_pgn_result(game), BG_ONGOING);
    bg_chess_destroy(position);
    bg_pgn_destroy(game);
}

TEST(a_history_becomes_a_game) {
    bg_pgn *game = game_of("[Event \"kept\"] {old} 1. d4 {old} *");
    bg_chess *position = new_position("6k1/5ppp/8/8/8/8/8/RK6 b A - 0 7", true);
    assert_ok(bg_chess_play_text(position, "-- Ra8#", NULL));
    assert_ok(bg_pgn_set_history(game, position));
    assert_string_equal(movetext_of(game), "7... -- 8. Ra8# 1-0");
    assert_string_equal(bg_pgn_tag(game, "FEN"), "6k1/5ppp/8/8/8/8/8/RK6 b Q - 0 7");
    assert_string_equal(bg_pgn_tag(game, "Variant"), "Chess960");
    bg_chess_destroy(position);

    position = new_position(START, false);
    assert_ok(bg_pgn_set_history(game, position));
    assert_string_equal(bg_pgn_tag(game, bg_pgn_tag_name(game, 0)), "kept");
    assert_string_equal(bg_pgn_tag_name(game, 1), "Result");
    assert_null(bg_pgn_tag_name(game, 2));
    bg_chess_destroy(position);
    bg_pgn_destroy(game);
}

TEST(tags_can_be_set_from_the_games_own_strings) {
    bg_pgn *game = game_of("[Event \"a value of some length\"]");
    char name[BG_PGN_MAX_WORD + 2] = "";
    for (size_t i = 0; i <= BG_PGN_MAX_TAGS; i++) {
        snprintf(name, sizeof name, "Tag%zu", i);
        assert_status(bg_pgn_set_tag(game, name, bg_pgn_tag(game, "EVENT")),
                      i < BG_PGN_MAX_TAGS ? BG_OK : BG_ERROR_LIMIT);
    }
    assert_string_equal(bg_pgn_tag(game, "Tag255"), "a value of some length");
    assert_ok(bg_pgn_set_tag(game, "Event", NULL));
    assert_null(bg_pgn_tag(game, "Event"));
    assert_ok(bg_pgn_set_tag(game, "Result", "½-½"));
    assert_int_equal(bg_pgn_result(game), BG_DRAW);
    memset(name, 'x', sizeof name - 1);
    assert_status(bg_pgn_set_tag(game, name, ""), BG_ERROR_LIMIT);
    bg_pgn_destroy(game);
}

static bg_status change(bg_pgn *game, int step, const bg_chess *position) {
    char text[700] = "";
    memset(text, 'x', sizeof text - 1);
    bg_pgn *clone = NULL;
    bg_status status = step == 0   ? bg_pgn_set_tag(game, "Event", text)
                       : step == 1 ? bg_pgn_set_history(game, position)
                       : step == 2
                           ? bg_pgn_add_move(game, bg_pgn_last(game), BG_CHESS_NULL_MOVE, NULL)
                       : step == 3 ? bg_pgn_set_comment(game, BG_PGN_ROOT, text)
                       : step == 4 ? bg_pgn_clone(game, &clone)
                                   : bg_pgn_write(game, (char[4096]){0}, 4096, NULL);
    bg_pgn_destroy(clone);
    return status;
}

TEST(each_allocation_of_a_game_may_fail) {
    bg_chess *position = new_position("4k3/8/8/8/8/8/8/R3K3 w", true);
    assert_ok(bg_chess_play_text(position, "Ra2 Kd7 Ra3 Kd6 Ra4 Kd5 Ra1", NULL));
    test_heap heap = {0};
    bg_pgn_options options = {.size = sizeof options, .allocator = test_allocator(&heap)};
    bg_pgn *game = NULL;
    for (heap.fail_at = 1; bg_pgn_create(&options, &game) == BG_ERROR_MEMORY; heap.requests = 0)
        heap.fail_at++;
    for (int step = 0; step < 6; step++) {
        heap.fail_at = 0;
        char *before = text_of(game);
        for (size_t request = 1;; request++) {
            heap.fail_at = heap.requests + request;
            bg_status status = change(game, step, position);
            if (status == BG_OK)
                break;
            assert_status(status, BG_ERROR_MEMORY);
            char *after = text_of(game);
            assert_string_equal(after, before);
            test_free(after);
        }
        test_free(before);
    }
    bg_pgn_destroy(game);
    bg_chess_destroy(position);
    assert_int_equal(heap.live_bytes, 0);
}

TEST(bad_arguments) {
    bg_pgn *game = game_of("1. e4 *"), *other = NULL;
    bg_chess *position = new_position(START, false);
    const bg_pgn_node e4 = bg_pgn_last(game), none = 99;
    bg_status refusals[] = {bg_pgn_create(NULL, NULL),
                            bg_pgn_create(&(bg_pgn_options){0}, &other),
                            bg_pgn_clone(NULL, &other),
                            bg_pgn_clone(game, NULL),
                            bg_pgn_set_history(NULL, position),
                            bg_pgn_set_history(game, NULL),
                            bg_pgn_write(NULL, NULL, 0, NULL),
                            bg_pgn_set_tag(NULL, "A", ""),
                            bg_pgn_set_tag(game, NULL, ""),
                            bg_pgn_set_tag(game, "", ""),
                            bg_pgn_set_tag(game, "a\"]", ""),
                            bg_pgn_set_tag(game, "fen", START),
                            bg_pgn_set_tag(game, "Result", "2-0"),
                            bg_pgn_position(game, none, position),
                            bg_pgn_position(game, e4, NULL),
                            bg_pgn_add_move(NULL, e4, 0, NULL),
                            bg_pgn_add_move(game, none, 0, NULL),
                            bg_pgn_promote(game, BG_PGN_ROOT),
                            bg_pgn_remove(game, BG_PGN_ROOT),
                            bg_pgn_remove(NULL, e4),
                            bg_pgn_set_comment(game, none, ""),
                            bg_pgn_set_preface(game, BG_PGN_ROOT, ""),
                            bg_pgn_set_nags(game, BG_PGN_ROOT, NULL, 0),
                            bg_pgn_set_nags(game, e4, NULL, 1),
                            bg_pgn_set_clock(game, none, 0),
                            bg_pgn_set_clock(game, e4, UINT64_MAX),
                            bg_pgn_set_evaluation(NULL, e4, 0, 0),
                            bg_pgn_set_evaluation(game, e4, INT32_MIN, 0)};
    for (size_t i = 0; i < COUNT(refusals); i++)
        assert_status(refusals[i], BG_ERROR_ARGUMENT);
    assert_status(bg_pgn_set_nags(game, e4, (const uint8_t *)"abcdefghijklm", 13), BG_ERROR_LIMIT);
    assert_true(!bg_pgn_tag(NULL, "A") && !bg_pgn_tag(game, NULL) && !bg_pgn_tag_name(NULL, 0));
    assert_true(bg_pgn_result(NULL) == BG_ONGOING && bg_pgn_move(NULL, e4) == BG_NO_MOVE);
    assert_int_equal(bg_pgn_next(game, none) & bg_pgn_alternative(NULL, e4) &
                         bg_pgn_previous(game, BG_PGN_ROOT) & bg_pgn_last(NULL),
                     BG_PGN_NO_NODE);
    assert_true(!*bg_pgn_comment(NULL, e4) && !*bg_pgn_preface(game, none));
    assert_true(!bg_pgn_nags(game, none, NULL, 0) && !bg_pgn_clock(NULL, e4, NULL));
    assert_false(bg_pgn_evaluation(game, e4, NULL, NULL));
    assert_string_equal(movetext_of(game), "1. e4 *");
    bg_pgn_destroy(NULL);
    bg_pgn_destroy(game);
    bg_chess_destroy(position);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_export_form),
        cmocka_unit_test(no_line_of_a_comment_looks_like_a_tag_or_an_escape),
        cmocka_unit_test(building_and_walking_a_tree),
        cmocka_unit_test(a_tree_too_deep_to_read_is_not_written),
        cmocka_unit_test(a_new_history_keeps_a_resignation_but_not_an_undone_mate),
        cmocka_unit_test(a_history_becomes_a_game),
        cmocka_unit_test(tags_can_be_set_from_the_games_own_strings),
        cmocka_unit_test(each_allocation_of_a_game_may_fail),
        cmocka_unit_test(bad_arguments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
