#include "chess/notation/helpers.h"

/* `spellings` has a '|' after each. */
static void expect(const char *fen, const char *spellings, const char *reading) {
    bg_chess *position = new_position(fen, false);
    for (const char *end; (end = strchr(spellings, '|')); spellings = end + 1) {
        char text[64];
        snprintf(text, sizeof text, "%.*s", (int)(end - spellings), spellings);
        if (strcmp(reading_of(position, text), reading) != 0)
            fail_msg("'%s' reads as %s, not %s", text, reading_of(position, text), reading);
    }
    bg_chess_destroy(position);
}

TEST(spellings_of_plain_moves) {
    expect(START, "e4|Pe4|pe4|E4|e2e4|E2-E4|e2–e4|♙e4|♟\uFE0Ee4| e4\r\n|e4!?|e4 +-|ee4|e4±|",
           "e2e4");
    expect(START, "Nf3|nf3|NF3|♘f3|♞f3|Ngf3|N1f3|Ng1f3|Ng1-f3|g1f3|N-f3|Nxf3|Nf3+|Nf3++|Nf3‼|",
           "g1f3");
    expect(START, "b4|B4|B2B4|B2-B4|", "b2b4");
    expect(START, "--|Z0|0000|——|--!|", "0000");
    expect(START, "e5|Ke2|Bg1f3|Nbf3|O-O|e4=Q|e7e5|exe4|Pxe4|", "illegal");
    expect(START,
           "|Nf9|Sf3|Кf3|e4 e5|e2 e4|xe4|2e4|-e4|N|e|Nf3x|e4=P|1-0|!!|NNf3|e2e4e5e6e7e8e1e2e3|",
           "syntax");
}

TEST(spellings_of_captures) {
    const char *passant = "rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6";
    expect(passant, "exd6|ed6|e:d6|ed6:|e×d6|EXD6|Pxd6|exd6 e.p.|exd6ep|exd6e.p.+|e5xd6 EP|",
           "e5d6");
    expect(passant, "d6|", "illegal");
    expect("8/8/8/8/1k2pP1R/8/8/6K1 b - f3", "exf3|", "illegal");
}

TEST(the_letter_b) {
    const char *both = "6k1/8/8/8/8/2n5/1P1B4/6K1 w", *bishop = "6k1/8/8/8/8/2n5/3B4/6K1 w";
    expect(both, "Bxc3|Bc3|♗xc3|♗XC3|", "d2c3");
    expect(both, "bxc3|bc3|bxC3|", "b2c3");
    expect(both, "BXC3|BC3|", "ambiguous");
    expect(bishop, "BXC3|", "d2c3");
    expect(bishop, "bxc3|bg5|", "illegal");
    expect("6k1/8/8/8/8/2n5/1P6/6K1 w", "Bxc3|", "illegal");
    expect("6k1/8/8/8/8/8/1P1B4/6K1 w", "bb4|", "ambiguous");
}

TEST(spellings_of_castling) {
    const char *fen = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq";
    expect(fen, "O-O|0-0|o-o|OO|00|O–O+|О-О|e1g1|e1h1|Ke1-g1|", "e1g1");
    expect(fen, "O-O-O|0-0-0|ooo|e1c1|e1a1|", "e1c1");
    expect(fen, "Kg1|Kh1|", "illegal");
    expect("5rk1/8/8/8/8/8/8/R3K2R w KQ", "O-O|e1g1|", "illegal");
    expect("4r1k1/8/8/8/8/8/8/R3K2R w KQ", "O-O|--|", "illegal");

    bg_chess *position = new_position("1r3k1r/8/8/8/8/8/8/1R3K1R w HBhb", true);
    assert_string_equal(reading_of(position, "O-O"), "f1h1");
    assert_string_equal(reading_of(position, "f1g1"), "f1g1");
    assert_string_equal(spelt(position, move_of(position, "f1h1"), BG_CHESS_SAN), "O-O+");
    bg_chess_destroy(position);
}

TEST(spellings_of_promotions) {
    const char *fen = "3r4/4P3/8/8/8/1k6/8/6K1 w";
    expect(fen, "e8=Q|e8Q|e8q|e8(Q)|e8/Q|e8=♕|e7e8q|E7-E8=Q#|", "e7e8q");
    expect(fen, "exd8=b|ed8B|e7d8b|", "e7d8b");
    expect(fen, "e8|e7e8|e8=|e8=K|", "illegal");
    expect(fen, "e8=D|e8(Q|e8QQ|", "syntax");
}

TEST(only_legal_moves_make_a_text_ambiguous) {
    expect("8/7k/8/8/8/Q7/8/Q1Q3K1 w", "Qb2|Qab2|Q1b2|", "ambiguous");
    expect("4r1k1/8/8/8/8/8/4N3/1N2K3 w", "Nc3|", "b1c3");
    expect("4r1k1/8/8/8/8/8/4N3/1N2K3 w", "Nec3|", "illegal");
}

TEST(messages_give_advice) {
    static const char *const cases[][3] = {{"3r4/4P3/8/8/8/1k6/8/6K1 w", "e8", "name the piece"},
                                           {"6k1/8/8/8/8/8/3B4/6K1 w", "bg5", "capital B"},
                                           {"4r1k1/8/8/8/8/8/8/R3K3 w", "Ra2", "in check"},
                                           {"6k1/8/8/8/8/5N2/8/1N4K1 w", "Nd2", "Nbd2 or Nfd2"},
                                           {START, "\033[2J", "'?[2J'"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_chess *position = new_position(cases[i][0], false);
        bg_error error;
        assert_true(bg_chess_play_text(position, cases[i][1], &error) != BG_OK);
        assert_contains(error.message, cases[i][2]);
        bg_chess_destroy(position);
    }
}

TEST(writing_in_each_notation) {
    static const char *const cases[][4] = {
        {START, "g1f3", "Nf3", "Ng1-f3"},
        {START, "0000", "--", "--"},
        {"6k1/5ppp/8/8/8/8/8/3R2K1 w", "d1d8", "Rd8#", "Rd1-d8#"},
        {"3r4/4P3/8/8/8/3k4/8/6K1 w", "e7d8r", "exd8=R+", "e7xd8=R+"},
        {"4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", "exd6", "e5xd6"},
        {"r3k3/8/8/8/8/8/8/4K3 b q", "e8c8", "O-O-O", "O-O-O"},
        {"8/7k/8/8/8/Q7/8/Q1Q3K1 w", "a1b2", "Qa1b2", "Qa1-b2"},
        {"8/7k/8/8/8/Q7/8/Q1Q3K1 w", "a3b2", "Q3b2", "Qa3-b2"},
        {"8/7k/8/8/8/Q7/8/Q1Q3K1 w", "c1b2", "Qcb2", "Qc1-b2"},
        {"4r1k1/8/8/8/8/8/4N3/1N2K3 w", "b1c3", "Nc3", "Nb1-c3"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_chess *position = new_position(cases[i][0], false);
        for (bg_chess_notation n = BG_CHESS_UCI; n <= BG_CHESS_LAN; n++)
            assert_string_equal(spelt(position, move_of(position, cases[i][1]), n),
                                cases[i][n + 1]);
        bg_chess_destroy(position);
    }
}

TEST(a_line_is_written_from_the_position_and_must_be_legal) {
    bg_chess *position = new_position(START, false), *later = new_position(START, false);
    assert_ok(bg_chess_play_text(later, "f3 e5 -- a6 g4 Qh4#", NULL));
    bg_move line[6];
    for (size_t i = 0; i < COUNT(line); i++)
        line[i] = bg_chess_move_at(later, i);
    char text[64];
    size_t length = 0;
    assert_ok(bg_chess_write_line(position, line, 6, BG_CHESS_SAN, text, sizeof text, &length));
    assert_string_equal(text, "f3 e5 -- a6 g4 Qh4#");
    assert_int_equal(length, strlen(text));
    assert_ok(bg_chess_write_history(later, BG_CHESS_NUMBERED_SAN, text, sizeof text, NULL));
    assert_string_equal(text, "1. f3 e5 2. -- a6 3. g4 Qh4#");
    assert_ok(bg_chess_write_history(later, BG_CHESS_SAN, text, sizeof text, NULL));
    assert_string_equal(text, "f3 e5 -- a6 g4 Qh4#");
    line[3] = line[1];
    assert_status(bg_chess_write_line(position, line, 6, BG_CHESS_UCI, text, sizeof text, NULL),
                  BG_ERROR_ILLEGAL_MOVE);
    assert_string_equal(text, "");
    assert_ok(bg_chess_write_line(position, NULL, 0, BG_CHESS_SAN, text, sizeof text, &length));
    assert_int_equal(length, 0);
    bg_chess_destroy(position);
    bg_chess_destroy(later);
}

TEST(every_move_of_random_games_survives_a_round_trip) {
    uint64_t seed = 2;
    for (int game = 0; game < 12; game++) {
        bg_chess *position = new_position(
            game % 2 ? "rk4r1/1P1p1P2/8/2P5/5p2/8/2p1P2p/RK4R1 w KQkq" : START, game % 2);
        for (int ply = 0; ply < 80 && play_at_random(position, &seed); ply++) {
            bg_move moves[BG_CHESS_MAX_MOVES];
            for (size_t i = bg_chess_moves(position, moves, COUNT(moves)); i-- > 0;)
                for (bg_chess_notation n = BG_CHESS_UCI; n <= BG_CHESS_LAN; n++)
                    assert_int_equal(move_of(position, spelt(position, moves[i], n)), moves[i]);
        }
        bg_chess_destroy(position);
    }
}

TEST(a_list_of_moves_is_played_whole_or_not_at_all) {
    static const char *const lists[] = {"e2e4 a7a6 e4e5 d7d5 e5d6", "1.e4 1...a6 2.e5 d5 3.ed6 1-0",
                                        "1. e4 !, 1. … a6,\n2 e5 d5 3. exd6 e.p. *"};
    for (size_t i = 0; i < COUNT(lists); i++) {
        bg_chess *position = new_position(START, false);
        assert_ok(bg_chess_play_text(position, lists[i], NULL));
        assert_string_equal(fen_of(position),
                            "rnbqkbnr/1pp1pppp/p2P4/8/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 3");
        bg_error error;
        assert_status(bg_chess_play_text(position, "Qxd6 --\n 5. Ke6", &error),
                      BG_ERROR_ILLEGAL_MOVE);
        assert_true(error.line == 2 && error.column == 5);
        assert_status(bg_chess_play_text(position, "Qxd6 1-0 Nf3", NULL), BG_ERROR_SYNTAX);
        assert_ok(bg_chess_play_text(position, " ", NULL));
        assert_int_equal(bg_chess_plies(position), 5);
        bg_chess_destroy(position);
    }
}

TEST(a_list_that_runs_out_of_memory_is_not_played) {
    test_heap heap = {0};
    bg_chess_options options = {.size = sizeof options, .allocator = test_allocator(&heap)};
    bg_chess *position = NULL;
    assert_ok(bg_chess_create(&options, &position));
    char list[1024] = "";
    for (size_t i = 0; i < 50; i++)
        memcpy(list + 16 * i, "Nf3 Nf6 Ng1 Ng8 ", 17);
    heap.fail_at = heap.requests + 1;
    assert_status(bg_chess_play_text(position, list, NULL), BG_ERROR_MEMORY);
    assert_string_equal(fen_of(position), START);
    bg_chess_destroy(position);
    assert_int_equal(heap.live_bytes, 0);
}

TEST(bad_arguments) {
    bg_chess *position = new_position(START, false);
    bg_move move = move_of(position, "Nf3");
    char text[BG_CHESS_MOVE_CAPACITY];
    assert_status(bg_chess_parse_move(NULL, "e4", &move, NULL), BG_ERROR_ARGUMENT);
    assert_status(bg_chess_parse_move(position, NULL, &move, NULL), BG_ERROR_ARGUMENT);
    assert_status(bg_chess_parse_move(position, "e4", NULL, NULL), BG_ERROR_ARGUMENT);
    assert_status(bg_chess_play_text(NULL, "e4", NULL), BG_ERROR_ARGUMENT);
    assert_status(bg_chess_play_text(position, NULL, NULL), BG_ERROR_ARGUMENT);
    assert_status(bg_chess_write_move(NULL, move, BG_CHESS_SAN, text, 9), BG_ERROR_ARGUMENT);
    assert_status(bg_chess_write_move(position, move, BG_CHESS_SAN, NULL, 9), BG_ERROR_ARGUMENT);
    assert_status(bg_chess_write_move(position, move, (bg_chess_notation)4, text, 9),
                  BG_ERROR_ARGUMENT);
    assert_status(bg_chess_write_move(position, move, BG_CHESS_SAN, text, 3), BG_ERROR_BUFFER);
    assert_status(bg_chess_write_move(position, BG_NO_MOVE, BG_CHESS_UCI, text, 9),
                  BG_ERROR_ILLEGAL_MOVE);
    assert_ok(bg_chess_play(position, move));
    assert_string_equal(spelt(position, move, BG_CHESS_UCI), "g1f3");
    assert_status(bg_chess_write_move(position, move, BG_CHESS_SAN, text, 9),
                  BG_ERROR_ILLEGAL_MOVE);
    assert_string_equal(text, "");
    bg_chess_destroy(position);
}

TEST(numbered_lines_go_on_from_the_position) {
    bg_chess *position = new_position("4k3/8/8/8/8/8/8/R3K3 b Q - 0 41", false);
    char text[64];
    assert_ok(bg_chess_write_history(position, BG_CHESS_NUMBERED_SAN, text, sizeof text, NULL));
    assert_string_equal(text, "");
    assert_ok(bg_chess_play_text(position, "Kd8 O-O-O Ke7 Rd2 Ke6", NULL));
    assert_ok(bg_chess_write_history(position, BG_CHESS_NUMBERED_SAN, text, sizeof text, NULL));
    assert_string_equal(text, "41... Kd8 42. O-O-O+ Ke7 43. Rd2 Ke6");
    bg_move line[3];
    for (size_t i = COUNT(line); i-- > 0; bg_chess_undo(position))
        line[i] = bg_chess_last_move(position);
    assert_ok(
        bg_chess_write_line(position, line, 3, BG_CHESS_NUMBERED_SAN, text, sizeof text, NULL));
    assert_string_equal(text, "42... Ke7 43. Rd2 Ke6");
    bg_chess_destroy(position);
}

TEST(piece_letters_of_other_languages_never_move_a_pawn) {
    const char *fen = "6k1/P7/8/1p2p3/P2P4/5N2/1Q3P2/5BK1 w";
    expect(START, "Pf3|Pa3|Pf3+|", "ambiguous");
    expect(START, "♙f3|Pf2-f3|F3|", "f2f3");
    expect("6k1/8/8/Q3p3/3P4/8/8/6K1 w", "Dxe5|De5|", "ambiguous");
    expect(fen, "Dxe5|DXE5|", "d4e5");
    static const char *const cases[][2] = {{"Pxe5", "pawn or the Dutch knight"},
                                           {"Axb5", "pawn or the Spanish"},
                                           {"Pd2", "Dutch knight"},
                                           {"Sg5", "German knight"},
                                           {"Lc4", "German or Dutch bishop"},
                                           {"Fc4", "French bishop"},
                                           {"Db3", "queen"},
                                           {"Tfe1", "rook"},
                                           {"a8=D", "queen"},
                                           {"Фb3", "Russian queen"},
                                           {"Крg2", "Russian"},
                                           {"Test", "not a move"}};
    bg_chess *position = new_position(fen, false);
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_error error;
        assert_true(bg_chess_play_text(position, cases[i][0], &error) != BG_OK);
        assert_contains(error.message, cases[i][1]);
    }
    bg_chess_destroy(position);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spellings_of_plain_moves),
        cmocka_unit_test(spellings_of_captures),
        cmocka_unit_test(the_letter_b),
        cmocka_unit_test(spellings_of_castling),
        cmocka_unit_test(spellings_of_promotions),
        cmocka_unit_test(only_legal_moves_make_a_text_ambiguous),
        cmocka_unit_test(messages_give_advice),
        cmocka_unit_test(writing_in_each_notation),
        cmocka_unit_test(a_line_is_written_from_the_position_and_must_be_legal),
        cmocka_unit_test(every_move_of_random_games_survives_a_round_trip),
        cmocka_unit_test(a_list_of_moves_is_played_whole_or_not_at_all),
        cmocka_unit_test(a_list_that_runs_out_of_memory_is_not_played),
        cmocka_unit_test(bad_arguments),
        cmocka_unit_test(numbered_lines_go_on_from_the_position),
        cmocka_unit_test(piece_letters_of_other_languages_never_move_a_pawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
