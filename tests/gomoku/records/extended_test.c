/* The openings of the outside check data, through every format that can be written. */
#include "support/test.h"

TEST(openings_survive_every_format) {
    FILE *file = test_open_check_data("gomoku/openings.txt");
    bg_gomoku *board = NULL;
    assert_ok(bg_gomoku_create(NULL, &board));
    size_t rows = 0;
    for (char line[256], text[1024]; fgets(line, sizeof line, file); rows += line[0] != '#') {
        line[strcspn(line, "\r\n")] = '\0';
        assert_ok(bg_gomoku_read_record(board, line, strlen(line), NULL, NULL, NULL));
        for (int format = BG_GOMOKU_SGF; format >= BG_GOMOKU_MOVE_STRING; format--) {
            bg_gomoku_record record = {.size = sizeof record, .format = (bg_gomoku_format)format};
            assert_ok(bg_gomoku_write_record(board, &record, text, sizeof text, NULL));
            assert_ok(bg_gomoku_read_record(board, text, strlen(text), NULL, NULL, NULL));
        }
        assert_string_equal(text, line[0] == '#' ? "" : line);
    }
    assert_true(rows > 0);
    bg_gomoku_destroy(board);
    fclose(file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(openings_survive_every_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
