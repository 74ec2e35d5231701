/* The solver and the judge of renju on the positions of the outside check data. */
#include "verifier.h"

#include <stdlib.h>

typedef struct row {
    bg_gomoku *board;
    bool has_vcf;
    char verdict[8];
    long plies;
} row;

static bool read_row(FILE *file, row *next) {
    char line[1024], moves[1024], vcf[8], plies[8];
    bg_gomoku_destroy(next->board);
    while (fgets(line, sizeof line, file)) {
        if (line[0] == '#')
            continue;
        assert_int_equal(sscanf(line, "%1023s %7s %7s %7s", moves, vcf, next->verdict, plies), 4);
        next->board = board_after(BG_GOMOKU_OUTER_OPEN, 15, moves);
        next->has_vcf = !strcmp(vcf, "yes");
        next->plies = strtol(plies, NULL, 10);
        return true;
    }
    fclose(file);
    return false;
}

TEST(vcf_matches_every_row) {
    FILE *file = test_open_check_data("gomoku/positions.tsv");
    int rows = 0;
    for (row next = {0}; read_row(file, &next); rows++) {
        bg_gomoku_solution solution = solve(next.board, BG_GOMOKU_VCF, 0);
        assert_int_equal(solution.verdict, next.has_vcf ? BG_GOMOKU_WIN : BG_GOMOKU_NO_WIN);
        if (next.has_vcf) {
            verify_line(next.board, &solution);
            assert_true(verify_win(next.board, BG_GOMOKU_VCF));
        }
    }
    assert_true(rows > 0);
}

TEST(vct_proves_nine_in_ten_wins_and_no_loss) {
    /* The verifier's work grows with the proof, so it takes the small ones. */
    const uint64_t nodes_for_win = 50000, nodes_for_loss = 2000, nodes_to_verify = 100;
    FILE *file = test_open_check_data("gomoku/positions.tsv");
    int wins = 0, proved = 0, verified = 0;
    for (row next = {0}; read_row(file, &next);) {
        if (!strcmp(next.verdict, "loss"))
            assert_int_not_equal(solve(next.board, BG_GOMOKU_VCT, nodes_for_loss).verdict,
                                 BG_GOMOKU_WIN);
        if (strcmp(next.verdict, "win") != 0 || next.plies > 21)
            continue;
        wins++;
        bg_gomoku_solution solution = solve(next.board, BG_GOMOKU_VCT, nodes_for_win);
        if (solution.verdict != BG_GOMOKU_WIN)
            continue;
        proved++;
        verify_line(next.board, &solution);
        if (solution.nodes <= nodes_to_verify) {
            assert_true(verify_win(next.board, BG_GOMOKU_VCT));
            verified++;
        }
    }
    print_message("%d of %d wins proved, %d verified against all replies\n", proved, wins,
                  verified);
    assert_true(wins > 0 && 10 * proved >= 9 * wins);
}

TEST(forbidden_cells_match_every_row) {
    FILE *file = test_open_check_data("gomoku/renju-forbidden.tsv");
    char line[2048];
    int rows = 0;
    while (fgets(line, sizeof line, file)) {
        char *names = strchr(line, '\t');
        if (line[0] == '#' || !names)
            continue;
        *names++ = '\0';
        bg_gomoku *board = board_after(BG_GOMOKU_RENJU, 15, line);
        size_t count = 0;
        for (; *names; names++) {
            if (*names >= 'a') {
                assert_int_not_equal(bg_gomoku_foul_at(board, cell_named(names)),
                                     BG_GOMOKU_NO_FOUL);
                count++;
            }
        }
        assert_int_equal(bg_gomoku_forbidden_cells(board, NULL, 0), count);
        bg_gomoku_destroy(board);
        rows++;
    }
    fclose(file);
    assert_true(rows > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vcf_matches_every_row),
        cmocka_unit_test(vct_proves_nine_in_ten_wins_and_no_loss),
        cmocka_unit_test(forbidden_cells_match_every_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
