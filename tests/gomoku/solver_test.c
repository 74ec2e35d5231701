#include "verifier.h"

#include <stdlib.h>

/* An unfinished random position in which the side to move has no easy win. */
static bg_gomoku *tense_board(bg_gomoku_rule rule, int size, size_t stones, uint64_t *seed) {
    bg_gomoku *board = board_after(rule, size, "");
    for (;;) {
        assert_ok(bg_gomoku_reset(board));
        while (bg_gomoku_plies(board) < stones && bg_gomoku_result(board) == BG_ONGOING)
            assert_ok(bg_gomoku_play(board, random_move(board, seed)));
        size_t length = solve(board, BG_GOMOKU_VCF, 0).length;
        if (bg_gomoku_result(board) == BG_ONGOING && (!length || length > 3))
            return board;
    }
}

TEST(vcf_agrees_with_brute_force) {
    uint64_t seed = 3;
    int wins = 0;
    for (int i = 0; i < 240; i++) {
        int size = 5 + i / RULES % 6;
        bg_gomoku *board = tense_board((bg_gomoku_rule)(i % RULES), size, 3 * (size_t)size, &seed);
        bg_gomoku_solution solution = solve(board, BG_GOMOKU_VCF, 0);
        bg_gomoku_setup grid = setup_of(board);
        if (solution.verdict == BG_GOMOKU_WIN) {
            verify_line(board, &solution);
            assert_true(verify_win(board, BG_GOMOKU_VCF));
            assert_false(slow_vcf(&grid, (int)solution.length - 2));
            wins++;
        } else {
            assert_int_equal(solution.verdict, BG_GOMOKU_NO_WIN);
            assert_false(slow_vcf(&grid, BG_GOMOKU_MAX_MOVES));
        }
        bg_gomoku_destroy(board);
    }
    assert_in_range(wins, 10, 200);
}

TEST(vct_wins_hold_against_every_reply) {
    uint64_t seed = 4;
    for (int wins = 0; wins < 12;) {
        bg_gomoku *board =
            tense_board((bg_gomoku_rule)(wins % RULES), wins < 11 ? 7 + wins / 3 : 22, 20, &seed);
        bg_gomoku_solution solution = solve(board, BG_GOMOKU_VCT, 50);
        if (solution.verdict == BG_GOMOKU_WIN && !solve(board, BG_GOMOKU_VCF, 0).length) {
            verify_line(board, &solution);
            assert_true(verify_win(board, BG_GOMOKU_VCT));
            wins++;
        }
        bg_gomoku_destroy(board);
    }
}

static bg_gomoku_verdict verdict_on(bg_gomoku_rule rule, const char *black, const char *white,
                                    bg_gomoku_attack attack) {
    bg_gomoku *board = board_with(rule, black, white, BG_BLACK);
    bg_gomoku_verdict verdict = solve(board, attack, 0).verdict;
    bg_gomoku_destroy(board);
    return verdict;
}

TEST(counter_fours_refute_an_attack) {
    const bg_gomoku_rule rule = BG_GOMOKU_FREESTYLE;
    /* Black's four-three at h8 is blocked at i8. */
    assert_int_equal(verdict_on(rule, "e8f8g8h9h10", "d8", BG_GOMOKU_VCF), BG_GOMOKU_WIN);
    assert_int_equal(verdict_on(rule, "e8f8g8h9h10i4", "d8i5i6i7", BG_GOMOKU_VCF),
                     BG_GOMOKU_NO_WIN);
    /* A double three is too slow against an open four. */
    assert_int_equal(verdict_on(rule, "f8g8h9h10", "", BG_GOMOKU_VCT), BG_GOMOKU_WIN);
    assert_int_equal(verdict_on(rule, "f8g8h9h10", "b2c2d2e2", BG_GOMOKU_VCT), BG_GOMOKU_NO_WIN);
}

TEST(an_overline_is_no_win_under_the_standard_rule) {
    assert_int_equal(verdict_on(BG_GOMOKU_FREESTYLE, "a1b1c1e1f1", "", BG_GOMOKU_VCF),
                     BG_GOMOKU_WIN);
    assert_int_equal(verdict_on(BG_GOMOKU_STANDARD, "a1b1c1e1f1", "", BG_GOMOKU_VCF),
                     BG_GOMOKU_NO_WIN);
}

static bg_gomoku_defences defend(const bg_gomoku *board, bg_gomoku_attack attack, uint64_t nodes) {
    bg_gomoku_solver_options options = BG_INIT(bg_gomoku_solver_options);
    options.attack = attack;
    options.nodes = nodes;
    options.table_bytes = 1 << 18;
    bg_gomoku_defences defences = BG_INIT(bg_gomoku_defences);
    assert_ok(bg_gomoku_defend(board, &options, &defences, NULL));
    return defences;
}

TEST(a_four_defends_only_if_a_defence_remains) {
    bg_gomoku *board = board_with(BG_GOMOKU_FREESTYLE, "g8h8i8", "a1b1c1", BG_WHITE);
    bg_gomoku_defences defences = defend(board, BG_GOMOKU_VCF, 0);
    assert_int_equal(defences.threat, BG_GOMOKU_WIN);
    assert_string_equal(names_of(defences.moves, defences.count), "d1e1f8j8");
    bg_gomoku_destroy(board);
    board = board_with(BG_GOMOKU_FREESTYLE, "g8h8i8g12h12i12", "a1b1c1", BG_WHITE);
    defences = defend(board, BG_GOMOKU_VCF, 0);
    assert_int_equal(defences.count + defences.unknown, 0);
    bg_gomoku_destroy(board);
}

/* Fours are left out, as the solver looks beyond their forced answer. */
static void check_defences(bg_gomoku *board, const bg_gomoku_defences *defences,
                           bg_gomoku_attack attack) {
    const bg_color defender = bg_gomoku_side_to_move(board);
    bg_move moves[BG_GOMOKU_MAX_MOVES];
    size_t count = bg_gomoku_moves(board, moves, COUNT(moves)), listed = 0;
    for (size_t i = 0; i < count; i++) {
        bool is_listed = listed < defences->count && defences->moves[listed] == moves[i];
        listed += is_listed;
        assert_ok(bg_gomoku_play(board, moves[i]));
        if (!bg_gomoku_threat_cells(board, defender, BG_GOMOKU_MAKES_FIVE, NULL, 0))
            assert_int_equal(solve(board, attack, 0).verdict,
                             is_listed ? BG_GOMOKU_NO_WIN : BG_GOMOKU_WIN);
        assert_ok(bg_gomoku_undo(board));
    }
    assert_int_equal(listed, defences->count);
}

TEST(defences_are_the_moves_after_which_there_is_no_win) {
    uint64_t seed = 5;
    for (int threats = 0; threats < 16;) {
        bg_gomoku_attack attack = threats / RULES % 2 ? BG_GOMOKU_VCT : BG_GOMOKU_VCF;
        bg_gomoku *board = tense_board((bg_gomoku_rule)(threats % RULES), 7, 18, &seed);
        bg_gomoku_defences defences = defend(board, attack, 0);
        assert_int_equal(defences.unknown, 0);
        if (defences.threat == BG_GOMOKU_WIN) {
            check_defences(board, &defences, attack);
            threats++;
        }
        bg_gomoku_destroy(board);
    }
}

TEST(a_limit_gives_unknown) {
    bg_gomoku *board = board_with(BG_GOMOKU_FREESTYLE, "g8h8h9j10", "i7", BG_BLACK);
    bg_gomoku_solution solution = solve(board, BG_GOMOKU_VCT, 1);
    assert_int_equal(solution.verdict, BG_GOMOKU_UNKNOWN);
    assert_int_equal(solution.nodes, 1);
    assert_int_equal(solution.length, 0);
    bg_signal stop = {0};
    bg_signal_raise(&stop);
    bg_gomoku_solver_options options = BG_INIT(bg_gomoku_solver_options);
    options.attack = BG_GOMOKU_VCT;
    options.stop = &stop;
    options.table_bytes = 1;
    assert_ok(bg_gomoku_solve(board, &options, &solution, NULL));
    assert_int_equal(solution.verdict, BG_GOMOKU_UNKNOWN);
    assert_ok(bg_gomoku_play_null(board));
    bg_gomoku_defences defences = defend(board, BG_GOMOKU_VCT, 1);
    assert_int_equal(defences.count, 0);
    assert_int_equal(defences.unknown, bg_gomoku_count_moves(board));
    bg_gomoku_destroy(board);
}

static bool stop_at_third_poll(void *polls) {
    return ++*(int *)polls == 3;
}

/* The position takes far more than three polls. */
TEST(a_poll_ends_the_work_for_good) {
    bg_gomoku *board = board_after(BG_GOMOKU_FREESTYLE, 15, "f11j7j10i11k9h10g9i8g10h8g8g11i9h9h7");
    int polls = 0;
    bg_gomoku_solver_options options = BG_INIT(bg_gomoku_solver_options);
    options.attack = BG_GOMOKU_VCT;
    options.poll = stop_at_third_poll;
    options.context = &polls;
    bg_gomoku_solution solution = BG_INIT(bg_gomoku_solution);
    assert_ok(bg_gomoku_solve(board, &options, &solution, NULL));
    assert_true(solution.verdict == BG_GOMOKU_UNKNOWN && polls == 3);
    polls = 0;
    assert_ok(bg_gomoku_play_null(board));
    bg_gomoku_defences defences = BG_INIT(bg_gomoku_defences);
    assert_ok(bg_gomoku_defend(board, &options, &defences, NULL));
    assert_true(defences.unknown > 0 && polls == 3);
    bg_gomoku_destroy(board);
}

static void *allocate_noting_largest(void *context, size_t size) {
    size_t *largest = context;
    *largest = size > *largest ? size : *largest;
    return malloc(size);
}

/* Clearing a table that it cannot fill would take a short solve past its time. */
TEST(a_short_solve_takes_a_small_table) {
    size_t largest = 0;
    bg_gomoku_options board_options = BG_INIT(bg_gomoku_options);
    board_options.allocator = (bg_allocator){allocate_noting_largest, free_block, &largest};
    bg_gomoku *board = NULL;
    assert_ok(bg_gomoku_create(&board_options, &board));
    bg_gomoku_solver_options options = BG_INIT(bg_gomoku_solver_options);
    options.attack = BG_GOMOKU_VCT;
    options.milliseconds = 10;
    options.table_bytes = 1 << 30;
    bg_gomoku_defences defences = BG_INIT(bg_gomoku_defences);
    assert_ok(bg_gomoku_defend(board, &options, &defences, NULL));
    assert_in_range(largest, 1, 1 << 20);
    bg_gomoku_destroy(board);
}

TEST(failures_leak_nothing) {
    test_heap heap = {0};
    bg_gomoku_options board_options = BG_INIT(bg_gomoku_options);
    board_options.allocator = test_allocator(&heap);
    bg_gomoku *board = NULL;
    assert_ok(bg_gomoku_create(&board_options, &board));
    bg_gomoku_solver_options options = BG_INIT(bg_gomoku_solver_options);
    options.attack = BG_GOMOKU_VCT;
    options.table_bytes = 1 << 10;
    bg_gomoku_solution solution = BG_INIT(bg_gomoku_solution);
    bg_gomoku_defences defences = BG_INIT(bg_gomoku_defences);
    for (size_t nth = 1; nth <= 3; nth++) {
        heap.fail_at = heap.requests + nth;
        assert_status(bg_gomoku_solve(board, &options, &solution, NULL), BG_ERROR_MEMORY);
        heap.fail_at = heap.requests + nth;
        assert_status(bg_gomoku_defend(board, &options, &defences, NULL), BG_ERROR_MEMORY);
    }
    assert_status(bg_gomoku_solve(NULL, NULL, &solution, NULL), BG_ERROR_ARGUMENT);
    assert_status(bg_gomoku_defend(board, NULL, NULL, NULL), BG_ERROR_ARGUMENT);
    options.attack = (bg_gomoku_attack)2;
    assert_status(bg_gomoku_solve(board, &options, &solution, NULL), BG_ERROR_ARGUMENT);
    bg_gomoku_destroy(board);
    assert_int_equal(heap.live_bytes, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vcf_agrees_with_brute_force),
        cmocka_unit_test(vct_wins_hold_against_every_reply),
        cmocka_unit_test(counter_fours_refute_an_attack),
        cmocka_unit_test(an_overline_is_no_win_under_the_standard_rule),
        cmocka_unit_test(a_four_defends_only_if_a_defence_remains),
        cmocka_unit_test(defences_are_the_moves_after_which_there_is_no_win),
        cmocka_unit_test(a_limit_gives_unknown),
        cmocka_unit_test(a_poll_ends_the_work_for_good),
        cmocka_unit_test(a_short_solve_takes_a_small_table),
        cmocka_unit_test(failures_leak_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
