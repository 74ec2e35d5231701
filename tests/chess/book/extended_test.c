/* Polyglot against the outside check data. */
#include "chess/notation/helpers.h"

#include <stdlib.h>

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
        cmocka_unit_test(book),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
