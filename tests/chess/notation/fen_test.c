#include "chess/notation/helpers.h"

#define ENDING "8/5k2/8/3p4/8/2K5/4R3/8"
#define ROOKS "r3k2r/8/8/8/8/8/8/R3K2R"
#define SHUFFLED "nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN"

static void expect(const char *input, const char *canonical, bool chess960) {
    bg_chess *position = new_position(input, chess960);
    assert_string_equal(fen_of(position), canonical);
    assert_int_equal(bg_chess_is_chess960(position), chess960);
    bg_chess_destroy(position);
}

TEST(untidy_spellings_read_like_clean_ones) {
    static const char *const spellings[] = {
        "  " ENDING " \t b   -  -  3 52 \r\n",
        ENDING "_b_-_-_3_52",
        ENDING "+b+-+-+3+52",
        "8%2F5k2%2F8%2f3p4%2F8%2F2K5%2F4R3%2F8%20b%20-%20-%203%2052",
        ENDING " b – — 3 52",
        ENDING " b \x96 \x96 3 52",
        ENDING "\u00A0b\u00A0-\u00A0-\u00A0"
               "3\u00A0"
               "52",
        "\uFEFF" ENDING " B - - 3 52;",
        "\"" ENDING " b - - 3 52\"",
        "“" ENDING " b - - 003 52”",
        ENDING "/ b - - 3 52 ;D1 20",
        "11111111/5k2/44/3p4/8/2K5/4R3/8 b KQkq e3 3 52 c0 \"text\";"};
    for (size_t i = 0; i < COUNT(spellings); i++) {
        expect(spellings[i], ENDING " b - - 3 52", false);
        expect(spellings[i], ENDING " b - - 3 52", true);
    }
}

TEST(missing_fields_take_defaults) {
    expect(ROOKS, ROOKS " w - - 0 1", false);
    expect(ROOKS " b", ROOKS " b - - 0 1", false);
    expect(ROOKS " b Kq", ROOKS " b Kq - 0 1", false);
    expect(ROOKS " b Kq - 7", ROOKS " b Kq - 7 1", false);
    expect(ROOKS " w - - 0 0", ROOKS " w - - 0 1", false);
    expect(ROOKS " w - - - -", ROOKS " w - - 0 1", false);
    expect(ROOKS " w K - bm Ra8+", ROOKS " w K - 0 1", false);
}

TEST(castling_rights) {
    expect(ROOKS " w qkQK", ROOKS " w KQkq - 0 1", false);
    expect(ROOKS " w K--q", ROOKS " w Kq - 0 1", false);
    expect(ROOKS " w HAha", ROOKS " w KQkq - 0 1", false);
    expect("r3k2r/8/8/8/8/8/8/R3K1R1 w KQkq", "r3k2r/8/8/8/8/8/8/R3K1R1 w Qkq - 0 1", false);
    expect("r3k2r/8/8/8/8/8/8/R3K1R1 w KQkq", "r3k2r/8/8/8/8/8/8/R3K1R1 w KQkq - 0 1", true);
    expect(SHUFFLED " w GBgb", SHUFFLED " w KQkq - 0 1", true);
    expect("rr1k4/8/8/8/8/8/8/3K1R1R w Fb", "rr1k4/8/8/8/8/8/8/3K1R1R w Fb - 0 1", true);
    expect("rr1k4/8/8/8/8/8/8/3K1R1R w Ha", "rr1k4/8/8/8/8/8/8/3K1R1R w Kq - 0 1", true);
}

TEST(en_passant_stays_only_if_legal) {
    expect("8/8/8/5k2/5pP1/8/8/1K6 b - G3", "8/8/8/5k2/5pP1/8/8/1K6 b - g3 0 1", false);
    expect("8/8/8/8/1k2pP1R/8/8/6K1 b - f3", "8/8/8/8/1k2pP1R/8/8/6K1 b - - 0 1", false);
    expect("6k1/8/8/2P5/8/8/8/6K1 w - d6", "6k1/8/8/2P5/8/8/8/6K1 w - - 0 1", false);
}

TEST(faults_have_a_cause_and_a_place_and_change_nothing) {
    static const struct {
        const char *fen, *cause;
        bg_status status;
        uint64_t column;
    } faults[] = {{" ", "empty", BG_ERROR_SYNTAX, 2},
                  {"8/5k2/8/3p4/8/2K5/4T3/8 w", "'T'", BG_ERROR_SYNTAX, 20},
                  {"8/5k3/8/3p4/8/2K5/4R3/8 w", "9 files on rank 7", BG_ERROR_SYNTAX, 3},
                  {"8/5k1/8/3p4/8/2K5/4R3/8 w", "7 files on rank 7", BG_ERROR_SYNTAX, 3},
                  {"8/5k2/8/2K5 w", "fewer than 8 ranks", BG_ERROR_SYNTAX, 12},
                  {ENDING "/8 w", "more than 8 ranks", BG_ERROR_SYNTAX, 25},
                  {ENDING " KQkq - 0 1", "side to move", BG_ERROR_SYNTAX, 25},
                  {ENDING " w KX", "castling", BG_ERROR_SYNTAX, 27},
                  {ENDING " w - e9", "en-passant", BG_ERROR_SYNTAX, 29},
                  {ENDING " w - - -1 5", "halfmove clock", BG_ERROR_SYNTAX, 31},
                  {ENDING " w - - 1 5x", "move number", BG_ERROR_SYNTAX, 33},
                  {ENDING " w - - x 1", "'x 1'", BG_ERROR_SYNTAX, 31},
                  {ENDING " w - - 0 1 moves e2e1", "'moves e2e1'", BG_ERROR_SYNTAX, 35},
                  {ENDING " w - - 0 1 " ROOKS ";", "'r3k2r", BG_ERROR_SYNTAX, 35},
                  {ENDING " w - - 0 99999999999999999999", "move number", BG_ERROR_LIMIT, 0},
                  {SHUFFLED " w GBgb", "Chess960", BG_ERROR_POSITION, 47},
                  {"8/8/8/3p4/8/2K5/4R3/8 w", "no king", BG_ERROR_POSITION, 0}};
    bg_chess *position = new_position(START, false);
    for (size_t i = 0; i < COUNT(faults); i++) {
        bg_error error;
        assert_status(bg_chess_set_fen(position, faults[i].fen, &error), faults[i].status);
        assert_contains(error.message, faults[i].cause);
        assert_int_equal(error.column, faults[i].column);
        assert_string_equal(fen_of(position), START);
    }
    bg_chess_destroy(position);
}

TEST(random_positions_survive_a_round_trip) {
    uint64_t seed = 1;
    bg_chess *copy = new_position(START, true);
    for (int game = 0; game < 20; game++) {
        bg_chess *position = new_position("rrk3rr/pp4pp/8/8/8/8/PP4PP/RRK3RR w GBgb", true);
        for (int ply = 0; ply < 100 && play_at_random(position, &seed); ply++) {
            assert_ok(bg_chess_set_fen(copy, fen_of(position), NULL));
            assert_int_equal(bg_chess_hash(copy), bg_chess_hash(position));
            assert_int_equal(bg_chess_move_number(copy), bg_chess_move_number(position));
        }
        bg_chess_destroy(position);
    }
    bg_chess_destroy(copy);
}

TEST(bad_arguments) {
    bg_chess *position = new_position(START, false);
    char text[sizeof START];
    assert_status(bg_chess_set_fen(NULL, START, NULL), BG_ERROR_ARGUMENT);
    assert_status(bg_chess_set_fen(position, NULL, NULL), BG_ERROR_ARGUMENT);
    assert_status(bg_chess_write_fen(NULL, text, sizeof text), BG_ERROR_ARGUMENT);
    assert_status(bg_chess_write_fen(position, NULL, 0), BG_ERROR_ARGUMENT);
    assert_ok(bg_chess_write_fen(position, text, sizeof text));
    assert_status(bg_chess_write_fen(position, text, sizeof text - 1), BG_ERROR_BUFFER);
    assert_string_equal(text, "");
    bg_chess_destroy(position);
}

TEST(counters_stop_where_they_can_still_be_read) {
    static const char *const cases[][2] = {
        {ENDING " b - - 1000000 1000000", ENDING " b - - 1000004 1000002"},
        {ENDING " b - - 999999998 999999999", ENDING " b - - 1000000000 1000000000"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_chess *position = new_position(cases[i][0], false);
        assert_ok(bg_chess_play_text(position, "Kf6 Kc2 Kf7 Kc3", NULL));
        assert_string_equal(fen_of(position), cases[i][1]);
        expect(cases[i][1], cases[i][1], false);
        bg_chess_destroy(position);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_spellings_read_like_clean_ones),
        cmocka_unit_test(missing_fields_take_defaults),
        cmocka_unit_test(castling_rights),
        cmocka_unit_test(en_passant_stays_only_if_legal),
        cmocka_unit_test(faults_have_a_cause_and_a_place_and_change_nothing),
        cmocka_unit_test(random_positions_survive_a_round_trip),
        cmocka_unit_test(bad_arguments),
        cmocka_unit_test(counters_stop_where_they_can_still_be_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
