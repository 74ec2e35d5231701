/* Boards that may be half-built. */
#include "chess/rules/positions.h"

static bg_chess_setup setup_from(const char *fen) {
    bg_chess_setup setup = BG_INIT(bg_chess_setup);
    assert_ok(bg_chess_setup_set_fen(&setup, fen, NULL));
    return setup;
}

/* It lasts until the next call. */
static const char *setup_fen(const bg_chess_setup *setup) {
    static char fen[BG_CHESS_FEN_CAPACITY];
    assert_ok(bg_chess_setup_write_fen(setup, fen, sizeof fen));
    return fen;
}

static uint32_t faults_of(const bg_chess_setup *setup) {
    uint32_t faults = UINT32_MAX;
    assert_ok(bg_chess_setup_faults(setup, &faults));
    return faults;
}

static void put(bg_chess_setup *setup, const char *square, bg_color color, bg_chess_type type) {
    assert_ok(bg_chess_setup_put(setup, square_named(square), bg_chess_piece_of(color, type)));
}

TEST(a_board_is_built_from_nothing) {
    bg_chess_setup setup = BG_INIT(bg_chess_setup);
    assert_string_equal(setup_fen(&setup), "8/8/8/8/8/8/8/8 w - - 0 1");
    put(&setup, "d4", BG_WHITE, BG_CHESS_PAWN);
    put(&setup, "e1", BG_WHITE, BG_CHESS_ROOK);
    put(&setup, "e8", BG_BLACK, BG_CHESS_QUEEN);
    assert_int_equal(faults_of(&setup), BG_CHESS_NO_WHITE_KING | BG_CHESS_NO_BLACK_KING);
    assert_int_equal(bg_chess_setup_attackers(&setup, BG_WHITE, square_named("e5")),
                     squares_named("d4 e1"));
    assert_int_equal(bg_chess_setup_attackers(&setup, BG_BLACK, square_named("e5")),
                     squares_named("e8"));

    static char picture[32768];
    assert_ok(bg_chess_setup_write_svg(&setup, NULL, picture, sizeof picture, NULL));
    assert_contains(picture, "#bQ\"");
    assert_null(strstr(picture, "#wK\""));

    put(&setup, "e8", BG_BLACK, BG_CHESS_KING);
    assert_ok(bg_chess_setup_remove(&setup, square_named("d4")));
    assert_string_equal(setup_fen(&setup), "4k3/8/8/8/8/8/8/4R3 w - - 0 1");
    setup.chess960 = true;
    setup.halfmove_clock = 9;
    assert_ok(bg_chess_setup_clear(&setup));
    assert_string_equal(setup_fen(&setup), "8/8/8/8/8/8/8/8 w - - 0 1");
    assert_true(setup.chess960);
}

TEST(edits_drop_only_the_rights_that_they_spoil) {
    bg_chess_setup setup = setup_from("r3k3/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 9");
    assert_ok(bg_chess_setup_remove(&setup, square_named("a1")));
    assert_string_equal(setup_fen(&setup), "r3k3/8/8/3pP3/8/8/8/4K2R w Kkq d6 0 9");
    put(&setup, "h8", BG_BLACK, BG_CHESS_ROOK);
    put(&setup, "d7", BG_BLACK, BG_CHESS_KNIGHT);
    put(&setup, "e1", BG_WHITE, BG_CHESS_QUEEN);
    assert_string_equal(setup_fen(&setup), "r3k2r/3n4/8/3pP3/8/8/8/4Q2R w kq - 0 9");
}

TEST(a_mirror_swaps_the_sides) {
    bg_chess_setup setup = setup_from("r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6 0 9");
    assert_ok(bg_chess_setup_mirror(&setup));
    assert_string_equal(setup_fen(&setup), "4k2r/8/8/8/3Pp3/8/8/R3K3 b Qk d3 0 9");
}

TEST(each_fault_has_its_flag) {
    static const struct {
        const char *fen;
        uint32_t faults;
    } cases[] = {
        {START, 0},
        {"4k3/8/8/8/8/8/8/8 w", BG_CHESS_NO_WHITE_KING},
        {"8/8/8/8/8/8/8/K3K3 w", BG_CHESS_NO_BLACK_KING | BG_CHESS_TOO_MANY_KINGS},
        {"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", BG_CHESS_TOO_MANY_WHITE_PAWNS},
        {"4k3/pppppppp/p7/8/8/8/8/4K3 w", BG_CHESS_TOO_MANY_BLACK_PAWNS},
        {"4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w", BG_CHESS_TOO_MANY_WHITE_PIECES},
        {"nnn1k3/pppppppp/8/8/8/8/8/4K3 w", BG_CHESS_TOO_MANY_BLACK_PIECES},
        {"P3k3/8/8/8/8/8/8/4K3 w", BG_CHESS_PAWN_ON_BACK_RANK},
        {"4k3/4R3/8/8/8/8/8/4K3 w", BG_CHESS_OPPOSITE_CHECK},
        {"4k3/8/3N1N2/8/8/8/8/4K3 b", BG_CHESS_TOO_MANY_CHECKERS | BG_CHESS_IMPOSSIBLE_CHECK},
        {"4r1k1/8/8/8/4K3/8/8/4r3 w", BG_CHESS_IMPOSSIBLE_CHECK},
        {"b5k1/8/8/8/4K3/8/8/1b6 w", BG_CHESS_IMPOSSIBLE_CHECK}, /* neither uncovers the other */
        {"8/8/8/8/8/4k3/3P4/K7 b", BG_CHESS_IMPOSSIBLE_CHECK},   /* the pawn has not moved */
        {"4k3/8/8/3p4/8/5n2/8/4K3 w - d6", BG_CHESS_IMPOSSIBLE_CHECK}, /* the pawn moved last */
        {"8/8/2P1k3/8/8/7B/8/K3R3 b", BG_CHESS_IMPOSSIBLE_CHECK},
        {"8/4k3/3P4/8/8/8/8/K3R3 b", 0}, /* exd6 */
        {"8/8/4P3/3k4/8/8/8/K7 b", 0},
        {"8/8/4P3/R5k1/8/8/8/K1B5 b", BG_CHESS_IMPOSSIBLE_CHECK},
        {"8/4k3/3P4/8/1B6/8/8/K3R3 b", 0},
        {"2k5/8/2P5/8/8/8/8/K7 b", 0},
        {"8/8/2kP4/8/4B3/8/8/K1R5 b", 0}, /* cxd6 en passant uncovers both */
        {"3N4/R4k2/8/8/8/8/8/K7 b", 0},   /* d8=N */
        {"8/8/8/8/8/8/4PPPP/k4RK1 b", 0}, /* O-O */
        {"4k3/8/8/8/8/8/8/4K3 w K", BG_CHESS_BAD_CASTLING},
        {"4k3/8/8/8/8/8/8/3K3R w K", BG_CHESS_BAD_CASTLING},
        {"4k3/8/8/8/8/8/8/4K3 w - d6", BG_CHESS_BAD_EN_PASSANT},
        {"4k3/8/8/3p4/8/8/8/4K3 w - d6", 0},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_chess_setup setup = setup_from(cases[i].fen);
        if (faults_of(&setup) != cases[i].faults)
            fail_msg("%s has the faults %x", cases[i].fen, (unsigned)faults_of(&setup));
    }
    for (unsigned flag = 1; flag <= BG_CHESS_BAD_EN_PASSANT; flag *= 2)
        assert_null(strstr(bg_chess_fault_text((bg_chess_fault)flag), "unknown"));
}

static void check_reached_position(bg_chess *position) {
    bg_chess_setup setup = BG_INIT(bg_chess_setup);
    assert_ok(bg_chess_get_setup(position, &setup));
    if (faults_of(&setup))
        fail_msg("%s was reached by play", fen_of(position));
    assert_string_equal(setup_fen(&setup), fen_of(position));
}

TEST(positions_from_play_have_no_faults) {
    visit_random_games(150, check_reached_position);
}

static bg_chess_setup random_setup(uint64_t *seed) {
    bg_chess_setup setup = BG_INIT(bg_chess_setup);
    for (size_t left = test_random_below(seed, 12) + 2; left-- > 0;) {
        bg_chess_type type =
            left < 2 ? BG_CHESS_KING : (bg_chess_type)(1 + test_random_below(seed, 6));
        setup.pieces[test_random_below(seed, 64)] = bg_chess_piece_of((bg_color)(left % 2), type);
    }
    setup.side_to_move = (bg_color)test_random_below(seed, 2);
    setup.chess960 = test_random_below(seed, 2);
    setup.castling_rooks =
        test_random(seed) & squares_named(setup.chess960 ? "a1 c1 g1 b8 h8" : "a1 h1 a8 h8");
    setup.en_passant = 16 + (int)test_random_below(seed, 32);
    return setup;
}

TEST(any_setup_survives_fen_and_two_mirrors_and_is_playable_as_its_flags_say) {
    uint64_t seed = 4;
    size_t playable = 0;
    bg_chess *position = position_from(START);
    for (int i = 0; i < 5000; i++) {
        bg_chess_setup setup = random_setup(&seed), copy = BG_INIT(bg_chess_setup);
        copy.chess960 = setup.chess960;
        assert_ok(bg_chess_setup_set_fen(&copy, setup_fen(&setup), NULL));
        assert_ok(bg_chess_setup_mirror(&copy));
        assert_ok(bg_chess_setup_mirror(&copy));
        assert_memory_equal(copy.pieces, setup.pieces, sizeof setup.pieces);
        assert_int_equal(copy.castling_rooks, setup.castling_rooks);
        assert_int_equal(copy.en_passant, setup.en_passant);
        bool refused = faults_of(&setup) & BG_CHESS_UNPLAYABLE;
        assert_status(bg_chess_set_setup(position, &setup, NULL),
                      refused ? BG_ERROR_POSITION : BG_OK);
        playable += !refused;
    }
    assert_in_range(playable, 500, 4500);
    bg_chess_destroy(position);
}

TEST(a_failed_edit_changes_nothing) {
    struct {
        bg_chess_setup setup;
        uint64_t newer_field;
    } newer = {setup_from(START), 1};
    bg_chess_setup *setup = &newer.setup;
    assert_status(bg_chess_setup_put(setup, 64, 1), BG_ERROR_ARGUMENT);
    assert_status(bg_chess_setup_put(setup, 0, 7), BG_ERROR_ARGUMENT);
    assert_status(bg_chess_setup_set_fen(setup, "8/8 w", NULL), BG_ERROR_SYNTAX);
    assert_status(bg_chess_setup_set_fen(setup, "8/8/8/8/8/8/8/8 w - - 0 4000000000", NULL),
                  BG_ERROR_LIMIT);
    setup->size = sizeof newer;
    assert_status(bg_chess_setup_remove(setup, 0), BG_ERROR_UNSUPPORTED);
    assert_status(bg_chess_setup_clear(setup), BG_ERROR_UNSUPPORTED);
    assert_status(bg_chess_setup_mirror(setup), BG_ERROR_UNSUPPORTED);
    assert_status(bg_chess_setup_set_fen(setup, KIWIPETE, NULL), BG_ERROR_UNSUPPORTED);
    newer.newer_field = 0;
    assert_string_equal(setup_fen(setup), START);
    assert_ok(bg_chess_setup_mirror(setup));
    assert_int_equal(setup->size, sizeof newer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_is_built_from_nothing),
        cmocka_unit_test(edits_drop_only_the_rights_that_they_spoil),
        cmocka_unit_test(a_mirror_swaps_the_sides),
        cmocka_unit_test(each_fault_has_its_flag),
        cmocka_unit_test(positions_from_play_have_no_faults),
        cmocka_unit_test(any_setup_survives_fen_and_two_mirrors_and_is_playable_as_its_flags_say),
        cmocka_unit_test(a_failed_edit_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
