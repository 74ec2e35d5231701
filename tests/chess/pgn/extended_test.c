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
    const char *row[5];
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

int main_line_only = 0; main_line_only < 2; main_line_only++) {
        check_folder("chess/pgn-forms", main_line_only);
        check_folder("chess/games", main_line_only);
    }
}

static void check_book_moves(const bg_polyglot *book, const bg_chess *position,
                             const char *wanted) {
    bg_polyglot_entry entries[BG_CHESS_MAX_MOVES];
    char text[1024] = " -";
    size_t count = bg_polyglot_moves(book, position, entries, COUNT(entries));
    for (size_t i = 0, length = 0; i < count; i++)
        length += (size_t)snprintf(text + length, sizeof text - length, " %s:%u",
                                   spelt(position, entries[i].move, BG_CHESS_UCI),
                                   (unsigned)entries[i].weight);
    assert_string_equal(text + 1, wanted);
}

/* The keys are always checked, and the moves where Debian's gnuchess-book is installed. */
TEST(book) {
    bg_polyglot *book = NULL;
    if (bg_polyglot_load_file("/usr/share/games/gnuchess/book.bin", NULL, &book, NULL) ==
        BG_ERROR_IO)
        print_message("gnuchess-book is not installed: checking keys only\n");
    else
        assert_non_null(book);
    FILE *file = test_open_check_data("chess/polyglot.tsv");
    size_t rows = 0;
    for (const char *row[3]; read_row(file, row, COUNT(row)); rows++) {
        bg_chess *position = new_position(START, false);
        assert_ok(bg_chess_play_text(position, strcmp(row[0], "-") == 0 ? "" : row[0], NULL));
        assert_int_equal(bg_polyglot_key(position), strtoull(row[1], NULL, 16));
        if (book)
            check_book_moves(book, position, row[2]);
        bg_chess_destroy(position);
    }
    assert_true(rows > 0);
    fclose(file);
    bg_polyglot_destroy(book);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
