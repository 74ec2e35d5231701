#include "reference.h"

TEST(the_default_board_is_outer_open) {
    bg_gomoku *board = NULL;
    assert_ok(bg_gomoku_create(NULL, &board));
    assert_int_equal(bg_gomoku_size(board), 15);
    assert_int_equal(bg_gomoku_get_rule(board), BG_GOMOKU_OUTER_OPEN);
    assert_int_equal(bg_gomoku_side_to_move(board), BG_BLACK);
    assert_int_equal(bg_gomoku_count_moves(board), 104);
    assert_status(bg_gomoku_play(board, cell_named("c3")), BG_ERROR_ILLEGAL_MOVE);
    assert_ok(bg_gomoku_play(board, cell_named("n8")));
    assert_int_equal(bg_gomoku_count_moves(board), 224);
    assert_ok(bg_gomoku_reset(board));
    assert_status(bg_gomoku_play_null(board), BG_ERROR_ILLEGAL_MOVE);
    assert_status(bg_gomoku_play_text(board, "--", NULL), BG_ERROR_ILLEGAL_MOVE);
    assert_int_equal(bg_gomoku_count_moves(board), 104);
    bg_gomoku_destroy(board);
}

static bool is_near_stone(const bg_gomoku_setup *grid, bg_move cell, int distance) {
    for (int row = -distance; row <= distance; row++) {
        for (int column = -distance; column <= distance; column++) {
            bg_move other =
                bg_gomoku_cell(bg_gomoku_column(cell) + column, bg_gomoku_row(cell) + row);
            if (other != BG_NO_MOVE && grid->stones[other])
                return true;
        }
    }
    return false;
}

static void check_moves(const bg_gomoku *board, bg_gomoku_setup *grid, int distance) {
    bg_move moves[BG_GOMOKU_MAX_MOVES] = {0}, nearby[BG_GOMOKU_MAX_MOVES] = {0};
    size_t count = bg_gomoku_moves(board, moves, COUNT(moves)), expected = 0, expected_nearby = 0;
    size_t nearby_count = bg_gomoku_nearby_moves(board, distance, nearby, COUNT(nearby));
    for (bg_move cell = 0; cell < BG_GOMOKU_CELLS; cell++) {
        bool is_legal = bg_gomoku_result(board) == BG_ONGOING &&
                        bg_gomoku_row(cell) < grid->board_size &&
                        slow_may_play(grid, cell, bg_gomoku_stone_of(grid->side_to_move));
        assert_int_equal(bg_gomoku_is_legal(board, cell), is_legal);
        if (is_legal)
            assert_int_equal(moves[expected++], cell);
        if (is_legal && is_near_stone(grid, cell, distance))
            assert_int_equal(nearby[expected_nearby++], cell);
    }
    assert_int_equal(count, expected);
    assert_int_equal(bg_gomoku_count_moves(board), expected);
    assert_int_equal(nearby_count, expected_nearby);
}

static void check_against_setup(const bg_gomoku *board, const bg_gomoku_setup *grid) {
    bg_gomoku *fresh = board_after(BG_GOMOKU_FREESTYLE, 5, "c3");
    assert_ok(bg_gomoku_set_setup(fresh, grid, NULL));
    assert_int_equal(bg_gomoku_hash(fresh), bg_gomoku_hash(board));
    assert_int_equal(bg_gomoku_result(fresh), bg_gomoku_result(board));
    bg_gomoku_setup read = setup_of(board);
    assert_memory_equal(read.stones, grid->stones, sizeof read.stones);
    bg_gomoku_destroy(fresh);
}

static void check_random_game(bg_gomoku_rule rule, int size, uint64_t *seed) {
    bg_gomoku *board = board_after(rule, size, "");
    bg_gomoku_setup grid = setup_of(board);
    uint64_t hashes[BG_GOMOKU_MAX_MOVES];
    int plies = 0;
    while (bg_gomoku_result(board) == BG_ONGOING) {
        bg_move move = random_move(board, seed);
        bg_color mover = plies % 2 ? BG_WHITE : BG_BLACK;
        hashes[plies++] = bg_gomoku_hash(board);
        assert_ok(bg_gomoku_play(board, move));
        grid.stones[move] = (uint8_t)bg_gomoku_stone_of(mover);
        grid.side_to_move = mover == BG_BLACK ? BG_WHITE : BG_BLACK;
        bg_result win = mover == BG_BLACK ? BG_BLACK_WINS : BG_WHITE_WINS;
        bg_result other = plies == size * size ? BG_DRAW : BG_ONGOING;
        assert_int_equal(bg_gomoku_result(board),
                         slow_wins(&grid, move, bg_gomoku_stone_of(mover)) ? win : other);
        if (plies % 8 == 0 || bg_gomoku_result(board) != BG_ONGOING) {
            check_moves(board, &grid, plies % 3 + 1);
            check_against_setup(board, &grid);
        }
    }
    while (plies-- > 0) {
        assert_ok(bg_gomoku_undo(board));
        assert_int_equal(bg_gomoku_hash(board), hashes[plies]);
        assert_int_equal(bg_gomoku_result(board), BG_ONGOING);
    }
    assert_status(bg_gomoku_undo(board), BG_ERROR_NO_HISTORY);
    bg_gomoku_destroy(board);
}

TEST(random_games_follow_the_rules_on_every_size) {
    uint64_t seed = 2;
    for (int size = BG_GOMOKU_MIN_SIZE; size <= BG_GOMOKU_MAX_SIZE; size++)
        for (int game = 0; game < 2 * RULES; game++)
            check_random_game((bg_gomoku_rule)(game % RULES), size, &seed);
}

TEST(an_overline_wins_unless_the_rule_is_standard) {
    const char *six = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1";
    bg_move line[BG_GOMOKU_MAX_SIZE];
    bg_gomoku *board = board_after(BG_GOMOKU_OUTER_OPEN, 15, six);
    assert_int_equal(bg_gomoku_result(board), BG_BLACK_WINS);
    assert_string_equal(names_of(line, bg_gomoku_winning_line(board, line, COUNT(line))),
                        "a1b1c1d1e1f1");
    assert_status(bg_gomoku_play_null(board), BG_ERROR_ILLEGAL_MOVE);
    bg_gomoku_destroy(board);
    board = board_after(BG_GOMOKU_STANDARD, 15, six);
    assert_int_equal(bg_gomoku_result(board), BG_ONGOING);
    assert_int_equal(bg_gomoku_winning_line(board, line, COUNT(line)), 0);
    bg_gomoku_destroy(board);
}

TEST(the_hash_never_changes) {
    bg_gomoku *board = board_after(BG_GOMOKU_OUTER_OPEN, 15, "b2h8i9");
    assert_int_equal(bg_gomoku_hash(board), 0x8FCD53695E0AF41EU);
    bg_gomoku_destroy(board);
}

static void check_refused(const bg_gomoku_setup *setup, bg_status status, const char *cause) {
    bg_gomoku *board = board_after(BG_GOMOKU_FREESTYLE, 9, "e5f6");
    uint64_t hash = bg_gomoku_hash(board);
    bg_error error;
    assert_status(bg_gomoku_set_setup(board, setup, &error), status);
    assert_contains(error.message, cause);
    assert_int_equal(bg_gomoku_hash(board), hash);
    assert_int_equal(bg_gomoku_plies(board), 2);
    bg_gomoku_destroy(board);
}

TEST(impossible_setups_are_refused_with_their_cause) {
    const bg_gomoku_setup empty = BG_INIT(bg_gomoku_setup);
    bg_gomoku_setup setup = empty;
    check_refused(&setup, BG_ERROR_POSITION, "White is to move");
    setup.stones[cell_named("h8")] = BG_GOMOKU_BLACK_STONE;
    check_refused(&setup, BG_ERROR_POSITION, "outer two rings");
    setup.board_size = 7;
    check_refused(&setup, BG_ERROR_POSITION, "off the 7x7 board");
    setup.board_size = 23;
    check_refused(&setup, BG_ERROR_ARGUMENT, "size");
    setup = empty;
    memset(&setup.stones[cell_named("a1")], BG_GOMOKU_BLACK_STONE, 5);
    memset(&setup.stones[cell_named("a2")], BG_GOMOKU_WHITE_STONE, 5);
    check_refused(&setup, BG_ERROR_POSITION, "both sides");
    setup.stones[0] = 3;
    check_refused(&setup, BG_ERROR_ARGUMENT, "no stone");
    setup.side_to_move = (bg_color)2;
    check_refused(&setup, BG_ERROR_ARGUMENT, "side to move");
    setup.rule = (bg_gomoku_rule)RULES;
    check_refused(&setup, BG_ERROR_UNSUPPORTED, "rule");
}

TEST(a_clone_has_its_own_history) {
    bg_gomoku *board = board_after(BG_GOMOKU_STANDARD, 20, "t20--a1"), *clone = NULL;
    bg_gomoku_set_user_data(board, &clone);
    assert_ok(bg_gomoku_clone(board, &clone));
    bg_gomoku_destroy(board);
    assert_ptr_equal(bg_gomoku_user_data(clone), &clone);
    assert_int_equal(bg_gomoku_last_move(clone), cell_named("a1"));
    assert_int_equal(bg_gomoku_move_at(clone, 1), BG_GOMOKU_NULL_MOVE);
    assert_int_equal(bg_gomoku_move_at(clone, 3), BG_NO_MOVE);
    while (bg_gomoku_undo(clone) == BG_OK)
        continue;
    assert_int_equal(bg_gomoku_count_moves(clone), 400);
    assert_int_equal(bg_gomoku_last_move(clone), BG_NO_MOVE);
    bg_gomoku_destroy(clone);
}

TEST(the_history_keeps_passes_among_the_stones) {
    uint64_t seed = 10;
    bg_gomoku *board = board_with(BG_GOMOKU_STANDARD, "a1b1", "o15", BG_WHITE);
    bg_move played[120];
    for (size_t ply = 0; ply < COUNT(played); ply++) {
        played[ply] = test_random_below(&seed, 4) ? BG_GOMOKU_NULL_MOVE : random_move(board, &seed);
        assert_ok(played[ply] == BG_GOMOKU_NULL_MOVE ? bg_gomoku_play_null(board)
                                                     : bg_gomoku_play(board, played[ply]));
    }
    for (size_t plies = COUNT(played); plies > 0; plies--) {
        for (size_t ply = 0; ply < plies; ply++)
            assert_int_equal(bg_gomoku_move_at(board, ply), played[ply]);
        assert_ok(bg_gomoku_undo(board));
    }
    assert_int_equal(bg_gomoku_count_moves(board), 222);
    bg_gomoku_destroy(board);
}

TEST(lack_of_memory_loses_nothing) {
    test_heap heap = {.fail_at = 1};
    bg_gomoku_options options = BG_INIT(bg_gomoku_options);
    options.allocator = test_allocator(&heap);
    options.rule = BG_GOMOKU_FREESTYLE;
    bg_gomoku *board = NULL, *clone = NULL;
    assert_status(bg_gomoku_create(&options, &board), BG_ERROR_MEMORY);
    assert_ok(bg_gomoku_create(&options, &board));
    assert_status(bg_gomoku_reserve(board, SIZE_MAX), BG_ERROR_MEMORY);
    assert_ok(bg_gomoku_reserve(board, 100));
    size_t requests = heap.requests;
    for (int i = 0; i < 100; i++)
        assert_ok(bg_gomoku_play_null(board));
    assert_int_equal(heap.requests, requests);
    heap.fail_at = heap.requests + 1;
    assert_status(bg_gomoku_clone(board, &clone), BG_ERROR_MEMORY);
    bg_gomoku_destroy(board);
    assert_int_equal(heap.live_bytes, 0);
}

TEST(a_missing_board_is_answered_calmly) {
    assert_status(bg_gomoku_create(NULL, NULL), BG_ERROR_ARGUMENT);
    assert_status(bg_gomoku_reset(NULL), BG_ERROR_ARGUMENT);
    assert_status(bg_gomoku_play(NULL, 0), BG_ERROR_ARGUMENT);
    assert_status(bg_gomoku_play_null(NULL), BG_ERROR_ARGUMENT);
    assert_status(bg_gomoku_undo(NULL), BG_ERROR_ARGUMENT);
    assert_status(bg_gomoku_get_setup(NULL, NULL), BG_ERROR_ARGUMENT);
    assert_int_equal(bg_gomoku_moves(NULL, NULL, 0), 0);
    assert_int_equal(bg_gomoku_nearby_moves(NULL, 1, NULL, 0), 0);
    assert_int_equal(bg_gomoku_last_move(NULL), BG_NO_MOVE);
    assert_int_equal(bg_gomoku_result(NULL), BG_ONGOING);
    assert_false(bg_gomoku_is_legal(NULL, 0));
    bg_gomoku_destroy(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_board_is_outer_open),
        cmocka_unit_test(random_games_follow_the_rules_on_every_size),
        cmocka_unit_test(an_overline_wins_unless_the_rule_is_standard),
        cmocka_unit_test(the_hash_never_changes),
        cmocka_unit_test(impossible_setups_are_refused_with_their_cause),
        cmocka_unit_test(a_clone_has_its_own_history),
        cmocka_unit_test(the_history_keeps_passes_among_the_stones),
        cmocka_unit_test(lack_of_memory_loses_nothing),
        cmocka_unit_test(a_missing_board_is_answered_calmly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
