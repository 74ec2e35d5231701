/* FEN, moves and EPD against the outside check data. */
#include "chess/notation/helpers.h"

TEST(fen_cases) {
    FILE *file = test_open_check_data("chess/fen.tsv");
    size_t rows = 0;
    for (const char *row[3]; read_row(file, row, COUNT(row)); rows++) {
        for (int chess960 = 0; chess960 < 2; chess960++) {
            if (strstr(row[2], chess960 ? "[standard]" : "[960]"))
                continue;
            bg_chess *position = new_position(START, chess960);
            bool accepted = bg_chess_set_fen(position, row[0], NULL) == BG_OK;
            assert_string_equal(accepted ? fen_of(position) : "error", row[1]);
            bg_chess_destroy(position);
        }
    }
    assert_true(rows > 0);
    fclose(file);
}

TEST(move_cases) {
    FILE *file = test_open_check_data("chess/san.tsv");
    size_t rows = 0;
    for (const char *row[5]; read_row(file, row, COUNT(row)); rows++) {
        bg_chess *position = new_position(row[0], strstr(row[4], "[960]") != NULL);
        assert_string_equal(reading_of(position, row[1]), row[2]);
        if (strcmp(row[3], "-") != 0)
            assert_string_equal(spelt(position, move_of(position, row[1]), BG_CHESS_SAN), row[3]);
        bg_chess_destroy(position);
    }
    assert_true(rows > 0);
    fclose(file);
}

static void round_trip_suite(const char *name, bool chess960, size_t least_best_moves) {
    FILE *file = test_open_check_data(name);
    bg_chess *position = new_position(START, chess960), *copy = new_position(START, chess960);
    bg_epd *epd = NULL;
    assert_ok(bg_epd_create(NULL, &epd));
    size_t rows = 0;
    for (char line[1024], again[1024]; fgets(line, sizeof line, file); rows++) {
        size_t count = 0;
        assert_ok(bg_epd_parse(epd, position, line, NULL));
        assert_ok(bg_epd_moves(epd, "bm", position, NULL, 0, &count, NULL));
        assert_true(count >= least_best_moves);
        assert_ok(bg_epd_write(epd, position, line, sizeof line, NULL));
        assert_ok(bg_epd_parse(epd, copy, line, NULL));
        assert_ok(bg_epd_write(epd, copy, again, sizeof again, NULL));
        assert_string_equal(again, line);
        assert_int_equal(bg_chess_hash(copy), bg_chess_hash(position));
    }
    assert_true(rows > 0);
    bg_epd_destroy(epd);
    bg_chess_destroy(position);
    bg_chess_destroy(copy);
    fclose(file);
}

TEST(epd_suites) {
    round_trip_suite("chess/wac.epd", false, 1);
    round_trip_suite("chess/bench48.epd", false, 0);
    round_trip_suite("chess/openings.epd", false, 0);
    round_trip_suite("chess/perft.epd", false, 0);
    round_trip_suite("chess/perft960.epd", true, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fen_cases),
        cmocka_unit_test(move_cases),
        cmocka_unit_test(epd_suites),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
