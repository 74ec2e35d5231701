/* The public perft suites, whose lines are a FEN followed by ";D1 20 ;D2 400 ...". */
#include "chess/rules/positions.h"

#include <stdlib.h>

static void check_file(const char *name, bool chess960, long deepest) {
    FILE *file = test_open_check_data(name);
    size_t checked = 0;
    for (char line[512]; fgets(line, sizeof line, file);) {
        char *counts = line + strcspn(line, ";");
        *counts++ = '\0';
        bg_chess *position = new_position(line, chess960);
        while ((counts = strchr(counts, 'D'))) {
            long depth = strtol(counts + 1, &counts, 10);
            uint64_t expected = strtoull(counts, &counts, 10), count = 0;
            if (depth > deepest)
                break;
            assert_ok(bg_chess_perft(position, (int)depth, NULL, &count, NULL));
            if (count != expected)
                fail_msg("wrong count at depth %ld of %s", depth, line);
            checked++;
        }
        bg_chess_destroy(position);
    }
    fclose(file);
    assert_true(checked > 500);
}

TEST(standard_positions_to_depth_five) {
    check_file("chess/perft.epd", false, 5);
}

TEST(chess960_positions_to_depth_four) {
    check_file("chess/perft960.epd", true, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(standard_positions_to_depth_five),
        cmocka_unit_test(chess960_positions_to_depth_four),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
