/* PGN against the outside check data. */
#include "chess/pgn/helpers.h"

#include <stdlib.h>

static bool read_file(void *file, void *buffer, size_t capacity, size_t *count) {
    *count = fread(buffer, 1, capacity, file);
    return !ferror((FILE *)file);
}

/* `row` has the file, the game's number, its plies or "error", its final FEN and its result. */
static void check_game(bg_pgn_reader *reader, const char *const *row) {
    static const char *const results[] = {"*", "1-0", "0-1", "1/2-1/2"};
    const bg_pgn *game = NULL;
    bg_status status = bg_pgn_read(reader, &game, NULL);
    assert_int_not_equal(status, BG_END);
    assert_int_equal(status != BG_OK, strcmp(row[2], "error") == 0);
    assert_string_equal(results[bg_pgn_result(game)], row[4]);
    if (status == BG_OK) {
        assert_int_equal(bg_chess_plies(bg_pgn_reader_position(reader)), strtoul(row[2], NULL, 10));
        assert_string_equal(fen_of(bg_pgn_reader_position(reader)), row[3]);
        assert_round_trip(game);
    }
}

static void check_folder(const char *folder, bool main_line_only) {
    char path[256];
    snprintf(path, sizeof path, "%s/expected.tsv", folder);
    FILE *expected = test_open_check_data(path);
    bg_pgn_reader_options options = {.size = sizeof options, .main_line_only = main_line_only};
    const char *row[5] = {"", "", "", "", ""};
    assert_true(read_row(expected, row, COUNT(row)));
    for (bool more = true; more;) {
        snprintf(path, sizeof path, "%s/%.100s", folder, row[0]);
        FILE *file = test_open_check_data(path);
        bg_pgn_reader *reader = NULL;
        assert_ok(bg_pgn_open_stream(read_file, file, &options, &reader, NULL));
        do
            check_game(reader, row);
        while ((more = read_row(expected, row, COUNT(row))) && strcmp(row[1], "1") != 0);
        assert_status(bg_pgn_read(reader, &(const bg_pgn *){NULL}, NULL), BG_END);
        bg_pgn_reader_destroy(reader);
        fclose(file);
    }
    fclose(expected);
}

TEST(games) {
    for (int main_line_only = 0; main_line_only < 2; main_line_only++) {
        check_folder("chess/pgn-forms", main_line_only);
        check_folder("chess/games", main_line_only);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
