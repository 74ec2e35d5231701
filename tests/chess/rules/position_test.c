/* The handle: setting up, its history, and moves with special rules. */
#include "chess/rules/positions.h"

TEST(a_new_position_is_the_start_and_is_small) {
    test_heap heap = {0};
    bg_chess_options options = BG_INIT(bg_chess_options);
    options.allocator = test_allocator(&heap);
    bg_chess *position = NULL;
    assert_ok(bg_chess_create(&options, &position));
    assert_fen(position, START);
    assert_in_range(heap.live_bytes, 1, 1023);
    assert_int_equal(bg_chess_hash(position),
                     UINT64_C(0x99541A649DA4C453)); /* users may store hashes */
    assert_int_equal(bg_chess_last_move(position), BG_NO_MOVE);
    assert_status(bg_chess_undo(position), BG_ERROR_NO_HISTORY);
    bg_chess_destroy(position);
    assert_int_equal(heap.live_bytes, 0);
}

TEST(a_game_has_no_length_limit_and_reserved_moves_allocate_nothing) {
    test_heap heap = {0};
    bg_chess_options options = BG_INIT(bg_chess_options);
    options.allocator = test_allocator(&heap);
    bg_chess *position = NULL, *clone = NULL;
    assert_ok(bg_chess_create(&options, &position));
    for (int i = 0; i < 2000; i++)
        assert_ok(bg_chess_play_text(position, "Nf3 Nf6 Ng1 Ng8", NULL));
    assert_int_equal(bg_chess_repetitions(position), 2001);
    assert_int_equal(bg_chess_move_number(position), 4001);

    assert_ok(bg_chess_clone(position, &clone));
    assert_ok(bg_chess_reserve(clone, 100));
    size_t requests = heap.requests;
    uint64_t seed = 3;
    for (int ply = 0; ply < 100; ply++)
        play_at_random(clone, &seed);
    assert_int_equal(heap.requests, requests);
    while (bg_chess_undo(clone) == BG_OK)
        continue;
    assert_fen(clone, START);
    assert_int_equal(bg_chess_plies(position), 8000);
    assert_int_equal(bg_chess_move_at(position, 4), move_of(clone, "Nf3"));
    assert_int_equal(bg_chess_move_at(position, 8000), BG_NO_MOVE);
    assert_status(bg_chess_reserve(position, SIZE_MAX), BG_ERROR_MEMORY);
    bg_chess_destroy(clone);
    bg_chess_destroy(position);
}

TEST(the_encoding_of_moves_is_fixed) {
    bg_chess *position = position_from("r3k3/1P6/8/3pP3/8/8/8/4K2R w K d6 0 1");
    assert_int_equal(move_of(position, "Rh4"), 31 | 4 << 6 | 7 << 10);
    assert_int_equal(move_of(position, "bxa8=N"), 56 | 1 << 6 | 49 << 10 | 1 << 16 | 2 << 18);
    assert_int_equal(move_of(position, "exd6"), 43 | 1 << 6 | 36 << 10 | 2 << 16);
    assert_int_equal(move_of(position, "O-O"), 7 | 6 << 6 | 4 << 10 | 3 << 16);
    bg_chess_destroy(position);
}

TEST(impossible_positions_are_refused_with_their_cause) {
    static const char *const cases[][2] = {
        {"8/8/8/8/8/8/8/4K3 w", "Black has no king"},
        {"4k3/8/8/8/8/8/8/K3K3 w", "White has 2 kings"},
        {"4k3/8/8/8/8/8/8/p3K3 w", "a1"},
        {"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", "9 pawns"},
        {"4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w", "too many pieces"},
        {"4k3/4R3/8/8/8/8/8/4K3 w", "Black is in check"},
        {"4k3/8/3N1N2/8/8/8/8/4K3 b", "2 checks"},

        {"4k3/8/3N4/7B/8/8/8/K3R3 b", "3 checks"},
    };
    bg_chess *position = position_from(KIWIPETE);
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_error error;
        assert_status(bg_chess_set_fen(position, cases[i][0], &error), BG_ERROR_POSITION);
        assert_contains(error.message, cases[i][1]);
        assert_fen(position, KIWIPETE);
    }
    bg_chess_destroy(position);
}

TEST(checks_from_opposite_sides_are_tolerated) {
    bg_chess *position = position_from("R3k2R/8/8/8/8/8/8/4K3 b");
    assert_int_equal(bg_chess_count_moves(position), 3);
    bg_chess_destroy(position);
}

TEST(a_board_can_be_set_up_piece_by_piece) {
    bg_chess *position = position_from(START);
    bg_chess_setup setup = BG_INIT(bg_chess_setup);
    setup.pieces[square_named("e1")] = bg_chess_piece_of(BG_WHITE, BG_CHESS_KING);
    setup.pieces[square_named("h1")] = bg_chess_piece_of(BG_WHITE, BG_CHESS_ROOK);
    setup.pieces[square_named("e8")] = bg_chess_piece_of(BG_BLACK, BG_CHESS_KING);
    setup.castling_rooks = UINT64_MAX;
    assert_ok(bg_chess_set_setup(position, &setup, NULL));
    assert_fen(position, "4k3/8/8/8/8/8/8/4K2R w K - 0 1");

    bg_chess_setup faulty[4] = {setup, setup, setup, setup};
    faulty[0].pieces[20] = 7;
    faulty[1].side_to_move = (bg_color)2;
    faulty[2].en_passant = 64;
    faulty[3].halfmove_clock = UINT32_MAX;
    for (size_t i = 0; i < COUNT(faulty); i++)
        assert_status(bg_chess_set_setup(position, &faulty[i], NULL),
                      i < 3 ? BG_ERROR_ARGUMENT : BG_ERROR_LIMIT);
    bg_chess_destroy(position);
}

TEST(the_fullest_known_position_fits_and_short_lists_are_cut) {
    bg_chess *position = position_from("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1");
    bg_move all[BG_CHESS_MAX_MOVES], few[4] = {0, 0, 0, BG_NO_MOVE};
    assert_int_equal(bg_chess_moves(position, all, COUNT(all)), 218);
    assert_int_equal(bg_chess_moves(position, few, 3), 218);
    assert_memory_equal(few, all, 3 * sizeof *few);
    assert_int_equal(few[3], BG_NO_MOVE);
    assert_int_equal(bg_chess_moves(position, NULL, 0), 218);
    bg_chess_destroy(position);
}

TEST(chess960_starts_follow_the_standard_numbering) {
    bg_chess *position = position_from(KIWIPETE);
    assert_ok(bg_chess_reset_chess960(position, 518));
    assert_true(bg_chess_is_chess960(position));
    assert_fen(position, START);
    assert_ok(bg_chess_reset_chess960(position, 0));
    assert_fen(position, "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
    assert_ok(bg_chess_reset_chess960(position, 959));
    assert_fen(position, "rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/RKRNNQBB w KQkq - 0 1");
    assert_status(bg_chess_reset_chess960(position, 960), BG_ERROR_ARGUMENT);
    bg_chess_destroy(position);
}

TEST(chess960_castling_handles_its_odd_cases) {
    static const struct {
        const char *fen, *king, *rook, *after; /* NULL if illegal */
    } cases[] = {
        {"4k3/8/8/8/8/8/8/6KR w H", "g1", "h1", "4k3/8/8/8/8/8/8/5RK1 b - - 1 1"},
        {"4k3/8/8/8/8/8/8/5KR1 w G", "f1", "g1", "4k3/8/8/8/8/8/8/5RK1 b - - 1 1"},
        {"4k3/8/8/8/8/8/8/3RK3 w D", "e1", "d1", "4k3/8/8/8/8/8/8/2KR4 b - - 1 1"},
        {"4k3/8/8/8/8/8/8/RK6 w A", "b1", "a1", "4k3/8/8/8/8/8/8/2KR4 b - - 1 1"},
        {"4k3/8/8/8/8/8/8/RK1N4 w A", "b1", "a1", NULL},  /* the rook's square is taken */
        {"4k3/8/8/8/8/8/8/qR2K3 w B", "e1", "b1", NULL},  /* the rook is a shield */
        {"4k1r1/8/8/8/8/8/8/1KR5 w C", "b1", "c1", NULL}, /* the far end is attacked */
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_chess *position = new_position(cases[i].fen, true);
        bg_move move = bg_chess_find_move(position, square_named(cases[i].king),
                                          square_named(cases[i].rook), BG_CHESS_NONE);
        assert_status(bg_chess_play(position, move),
                      cases[i].after ? BG_OK : BG_ERROR_ILLEGAL_MOVE);
        if (cases[i].after)
            assert_fen(position, cases[i].after);
        bg_chess_destroy(position);
    }
}

TEST(a_null_move_passes_except_in_check) {
    bg_chess *position = position_from("4k3/8/8/3pP3/8/8/8/R3K3 w - d6 0 9");
    assert_ok(bg_chess_play_null(position));
    assert_fen(position, "4k3/8/8/3pP3/8/8/8/R3K3 b - - 1 9");
    assert_int_equal(bg_chess_last_move(position), BG_CHESS_NULL_MOVE);
    assert_ok(bg_chess_undo(position));
    assert_ok(bg_chess_play_text(position, "Ra8+", NULL));
    assert_status(bg_chess_play_null(position), BG_ERROR_ILLEGAL_MOVE);
    bg_chess_destroy(position);
}

TEST(static_exchange_values_special_moves) {
    bg_chess *position = position_from("1r2k3/P1b5/8/3pP3/8/8/8/3RK2R w K d6 0 1");
    assert_int_equal(bg_chess_exchange(position, move_of(position, "exd6")), 100);
    assert_int_equal(bg_chess_exchange(position, move_of(position, "a8=Q")), -100);
    assert_int_equal(bg_chess_exchange(position, move_of(position, "axb8=Q+")), 400);
    assert_int_equal(bg_chess_exchange(position, move_of(position, "O-O")), 0);
    bg_chess_destroy(position);
}

TEST(chess960_starts_have_their_numbers) {
    bg_chess *position = position_from(START);
    assert_int_equal(bg_chess_chess960_number(position), 518);
    for (int number = 0; number < 960; number++) {
        assert_ok(bg_chess_reset_chess960(position, number));
        assert_int_equal(bg_chess_chess960_number(position), number);
    }
    static const char *const others[] = {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq",
                                         "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk",
                                         "rbnqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RBNQKBNR w KQkq",
                                         "rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq",
                                         KIWIPETE};
    for (size_t i = 0; i < COUNT(others); i++) {
        assert_ok(bg_chess_set_fen(position, others[i], NULL));
        assert_int_equal(bg_chess_chess960_number(position), -1);
    }
    bg_chess_destroy(position);
}

TEST(a_castling_king_has_its_own_destination) {
    bg_chess *position = new_position("1r4kr/8/8/8/8/8/8/R3K2R w KQkq", true);
    assert_int_equal(bg_chess_move_destination(move_of(position, "O-O-O")), square_named("c1"));
    assert_int_equal(bg_chess_move_destination(move_of(position, "Rh5")), square_named("h5"));
    assert_ok(bg_chess_play_text(position, "O-O-O", NULL));
    assert_int_equal(bg_chess_move_destination(move_of(position, "O-O")), square_named("g8"));
    bg_chess_destroy(position);
}

TEST(a_pin_ray_runs_from_the_king_to_the_pinner) {
    bg_chess *position = position_from("4r1k1/4q1p1/8/b7/r3N3/2P3R1/8/4K3 w");
    assert_int_equal(bg_chess_pin_ray(position, square_named("e4")),
                     squares_named("e2 e3 e4 e5 e6 e7"));
    assert_int_equal(bg_chess_pin_ray(position, square_named("c3")), squares_named("d2 c3 b4 a5"));
    assert_int_equal(bg_chess_pin_ray(position, square_named("g7")),
                     squares_named("g7 g6 g5 g4 g3"));
    assert_int_equal(bg_chess_pin_ray(position, square_named("g3")), 0);
    assert_int_equal(bg_chess_pin_ray(position, square_named("e3")), 0);
    bg_chess_destroy(position);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_position_is_the_start_and_is_small),
        cmocka_unit_test(a_game_has_no_length_limit_and_reserved_moves_allocate_nothing),
        cmocka_unit_test(the_encoding_of_moves_is_fixed),
        cmocka_unit_test(impossible_positions_are_refused_with_their_cause),
        cmocka_unit_test(checks_from_opposite_sides_are_tolerated),
        cmocka_unit_test(a_board_can_be_set_up_piece_by_piece),
        cmocka_unit_test(the_fullest_known_position_fits_and_short_lists_are_cut),
        cmocka_unit_test(chess960_starts_follow_the_standard_numbering),
        cmocka_unit_test(chess960_castling_handles_its_odd_cases),
        cmocka_unit_test(a_null_move_passes_except_in_check),
        cmocka_unit_test(static_exchange_values_special_moves),
        cmocka_unit_test(chess960_starts_have_their_numbers),
        cmocka_unit_test(a_castling_king_has_its_own_destination),
        cmocka_unit_test(a_pin_ray_runs_from_the_king_to_the_pinner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
