#include "chess/rules/positions.h"

static void assert_ending(const bg_chess *position, const char *ending, bg_result result,
                          bool claimable) {
    assert_string_equal(bg_chess_ending_text(bg_chess_get_ending(position)), ending);
    assert_int_equal(bg_chess_result(position), result);
    assert_int_equal(bg_chess_can_claim_draw(position), claimable);
}

TEST(each_ending_is_recognised) {
    static const struct {
        const char *fen, *ending;
        bg_result result;
        bool claimable;
    } cases[] = {
        {START, "ongoing", BG_ONGOING, false},
        {"R3k3/8/4K3/8/8/8/8/8 b", "checkmate", BG_WHITE_WINS, false},
        {"8/8/8/8/8/4k3/8/r3K3 w - - 150 99", "checkmate", BG_BLACK_WINS, false},
        {"k7/2Q5/8/8/8/8/8/4K3 b", "stalemate", BG_DRAW, false},
        {"k7/8/8/8/8/8/8/3NK3 b", "insufficient material", BG_DRAW, false},
        {"k1b5/8/8/8/8/8/8/1B1BK3 w", "insufficient material", BG_DRAW, false},
        {"kb6/8/8/8/8/8/8/3BK3 w", "ongoing", BG_ONGOING, false},
        {"k7/8/8/8/8/8/8/3RK3 w - - 99 80", "ongoing", BG_ONGOING, false},
        {"k7/8/8/8/8/8/8/3RK3 w - - 100 80", "fifty moves", BG_ONGOING, true},
        {"k7/8/8/8/8/8/8/3RK3 w - - 149 80", "fifty moves", BG_ONGOING, true},
        {"k7/8/8/8/8/8/8/3RK3 w - - 150 80", "seventy-five moves", BG_DRAW, false},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_chess *position = position_from(cases[i].fen);
        assert_ending(position, cases[i].ending, cases[i].result, cases[i].claimable);
        bg_chess_destroy(position);
    }
}

TEST(one_side_may_lack_mating_material) {
    static const struct {
        const char *fen;
        bool white_cannot;
    } cases[] = {
        {"kq6/8/8/8/8/8/8/4K3 w", true},   {"kq6/8/8/8/8/8/8/3NK3 w", true},
        {"kr6/8/8/8/8/8/8/3NK3 w", false}, {"kr6/8/8/8/8/8/8/3BK3 w", true},
        {"k7/p7/8/8/8/8/8/3BK3 w", false}, {"kn6/8/8/8/8/8/8/3BK3 w", false},
        {"k7/8/8/8/8/8/8/2NNK3 w", false}, {"k7/8/8/8/8/8/P7/4K3 w", false},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_chess *position = position_from(cases[i].fen);
        assert_int_equal(bg_chess_cannot_mate(position, BG_WHITE), cases[i].white_cannot);
        bg_chess_destroy(position);
    }
}

TEST(threefold_may_be_claimed_and_fivefold_ends_the_game) {
    bg_chess *position = position_from(START);
    for (size_t count = 2; count <= 5; count++) {
        assert_ok(bg_chess_play_text(position, "Nf3 Nf6 Ng1 Ng8", NULL));
        assert_int_equal(bg_chess_repetitions(position), count);
        if (count == 3 || count == 4)
            assert_ending(position, "threefold repetition", BG_ONGOING, true);
    }
    assert_ending(position, "fivefold repetition", BG_DRAW, false);
    bg_chess_destroy(position);
}

TEST(only_rights_that_can_be_used_tell_positions_apart) {
    static const struct {
        const char *fen, *moves;
        size_t repetitions;
    } cases[] = {
        {"k7/8/8/8/4p3/8/3P4/K7 w", "d4 Kb8 Kb1 Ka8 Ka1", 1},    /* en passant was legal */
        {"4k3/8/8/8/4p3/8/3P4/K3R3 w", "d4 Ke7 Kb1 Ke8 Ka1", 2}, /* the pawn was pinned */
        {"k7/8/8/8/8/8/8/4K2R w K", "Rh2 Kb8 Rh1 Ka8", 1},
        {"k7/8/8/8/8/8/8/4K2R w", "Rh2 -- Rh1 --", 1},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_chess *position = position_from(cases[i].fen);
        assert_ok(bg_chess_play_text(position, cases[i].moves, NULL));
        assert_int_equal(bg_chess_repetitions(position), cases[i].repetitions);
        bg_chess_destroy(position);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_ending_is_recognised),
        cmocka_unit_test(one_side_may_lack_mating_material),
        cmocka_unit_test(threefold_may_be_claimed_and_fivefold_ends_the_game),
        cmocka_unit_test(only_rights_that_can_be_used_tell_positions_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
