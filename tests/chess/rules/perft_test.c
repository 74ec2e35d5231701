#include "chess/rules/positions.h"

static uint64_t perft_by_playing(bg_chess *position, int depth) {
    bg_move moves[BG_CHESS_MAX_MOVES];
    uint64_t count = 0;
    if (depth == 0)
        return 1;
    for (size_t i = bg_chess_moves(position, moves, COUNT(moves)); i-- > 0;) {
        assert_ok(bg_chess_play(position, moves[i]));
        count += perft_by_playing(position, depth - 1);
        assert_ok(bg_chess_undo(position));
    }
    return count;
}

static uint64_t perft(const bg_chess *position, int depth, const bg_chess_perft_options *options) {
    uint64_t count = 0;
    assert_ok(bg_chess_perft(position, depth, options, &count, NULL));
    return count;
}

static void compare_with_playing(bg_chess *position) {
    int depth = bg_chess_plies(position) % 40 ? (int)bg_chess_plies(position) % 3 : 3;
    assert_int_equal(perft(position, depth, NULL), perft_by_playing(position, depth));
}

TEST(bulk_counting_equals_playing_every_move) {
    visit_random_games(9, compare_with_playing);
}

TEST(threads_and_tables_change_no_count) {
    bg_chess *position = position_from("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1");
    static const size_t table_bytes[] = {0, 1, 64, 1 << 20};
    for (size_t i = 0; i < COUNT(table_bytes); i++) {
        bg_chess_perft_options options = BG_INIT(bg_chess_perft_options);
        options.table_bytes = table_bytes[i];
        options.threads = TEST_HAS_THREADS ? i : 1;
        assert_int_equal(perft(position, 6, &options), 11030083);
    }
    bg_chess_destroy(position);
}

static void add_share(bg_move move, uint64_t count, void *total) {
    assert_int_equal(bg_chess_piece_color(bg_chess_move_piece(move)), BG_WHITE);
    *(uint64_t *)total += count;
}

TEST(the_shares_of_a_divide_add_up) {
    bg_chess *position = position_from(KIWIPETE);
    uint64_t total = 0;
    bg_chess_perft_options options = BG_INIT(bg_chess_perft_options);
    options.divide = add_share;
    options.context = &total;
    assert_int_equal(perft(position, 4, &options), 4085603);
    assert_int_equal(total, 4085603);
    bg_chess_destroy(position);
}

static void stop_at_first_report(double done, void *stop) {
    assert_true(done >= 0 && done < 1);
    bg_signal_raise(stop);
}

TEST(a_long_count_reports_progress_and_can_be_stopped) {
    bg_chess *position = position_from(START);
    bg_signal stop = {0};
    bg_chess_perft_options options = BG_INIT(bg_chess_perft_options);
    options.threads = 1 + TEST_HAS_THREADS;
    options.stop = options.context = &stop;
    options.progress = stop_at_first_report;
    uint64_t count = 7;
    assert_status(bg_chess_perft(position, 13, &options, &count, NULL), BG_STOPPED);
    assert_int_equal(count, 7);
    bg_chess_destroy(position);
}

static bool stop_at_third_poll(void *polls) {
    return ++*(int *)polls == 3;
}

TEST(a_poll_stops_a_count) {
    bg_chess *position = position_from(KIWIPETE);
    for (size_t i = 0; i < 4; i++) {
        int polls = 0;
        const bg_chess_perft_options options = {.size = sizeof options,
                                                .threads = 1 + TEST_HAS_THREADS * (i % 2),
                                                .table_bytes = i / 2 << 16,
                                                .context = &polls,
                                                .poll = stop_at_third_poll};
        assert_status(bg_chess_perft(position, 11, &options, &(uint64_t){0}, NULL), BG_STOPPED);
        assert_int_equal(polls, 3);
    }
    bg_chess_destroy(position);
}

TEST(depths_beyond_the_limit_are_refused) {
    bg_chess *position = position_from(START);
    uint64_t count = 0;
    bg_error error;
    assert_status(bg_chess_perft(position, BG_CHESS_MAX_PERFT_DEPTH + 1, NULL, &count, &error),
                  BG_ERROR_LIMIT);
    assert_contains(error.message, "limit of 20");
    assert_status(bg_chess_perft(position, -1, NULL, &count, NULL), BG_ERROR_ARGUMENT);
    bg_chess_destroy(position);
}

static void compare_with_plain(bg_chess *position) {
    const bg_chess_perft_options plain = {.size = sizeof plain, .plain = true};
    if (perft(position, 4, NULL) != perft(position, 4, &plain))
        fail_msg("the counts differ for %s", fen_of(position));
}

static void compare_now_and_then(bg_chess *position) {
    if (bg_chess_plies(position) % 16 == 0)
        compare_with_plain(position);
}

/* Crowds of random men have more pins, promotions and odd ways to castle than games do. */
static bool set_up_crowd(bg_chess *position, uint64_t *seed) {
    bg_chess_setup setup = {.size = sizeof setup, .castling_rooks = UINT64_MAX, .chess960 = true};
    for (size_t left = 8 + test_random_below(seed, 16); left-- > 0;) {
        const bg_color color = (bg_color)(left % 2);
        const size_t draw = test_random_below(seed, 8), home = 56 * (size_t)color;
        bg_chess_type type = draw < 4 ? BG_CHESS_PAWN : (bg_chess_type)(draw - 2);
        size_t square = 8 + test_random_below(seed, 48);
        if (left < 4) {
            type = left < 2 ? BG_CHESS_KING : BG_CHESS_ROOK;
            square = draw < 5 ? home + square % 8 : square;
        }
        setup.pieces[square] = bg_chess_piece_of(color, type);
    }
    return bg_chess_set_setup(position, &setup, NULL) == BG_OK;
}

TEST(counting_two_plies_together_changes_no_count) {
    visit_random_games(9, compare_now_and_then);
    bg_chess *position = position_from(START);
    uint64_t seed = 8;
    for (int compared = 0; compared < 150;) {
        if (set_up_crowd(position, &seed)) {
            compare_with_plain(position);
            compared++;
        }
    }
    bg_chess_destroy(position);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bulk_counting_equals_playing_every_move),
        cmocka_unit_test(threads_and_tables_change_no_count),
        cmocka_unit_test(the_shares_of_a_divide_add_up),
        cmocka_unit_test(a_long_count_reports_progress_and_can_be_stopped),
        cmocka_unit_test(a_poll_stops_a_count),
        cmocka_unit_test(depths_beyond_the_limit_are_refused),
        cmocka_unit_test(counting_two_plies_together_changes_no_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
