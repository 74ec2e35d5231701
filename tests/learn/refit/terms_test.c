/* What is fitted must be what plays. */
#include "learn/refit/refit.h"
#include "support/test.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_WEIGHTS = 4096,
    ORDER_SCALE = 44 /* what gomoku multiplies its fitted order by */
};

static double weights[MOST_WEIGHTS];
static bg_term terms[MOST_WEIGHTS];

static double sum_of(size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += weights[terms[i].weight] * (double)terms[i].amount;
    return sum;
}

/* Plays a random game and takes it back. Returns how many positions had terms. */
static size_t compare_along_a_game(const handwork *work, const bg_game *game, void *state,
                                   uint64_t *random) {
    bg_move moves[BG_GOMOKU_MAX_MOVES], line[BG_MAX_PLY];
    size_t plies = 0, compared = 0;
    assert_true(game->reserve(state, BG_MAX_PLY));
    for (size_t count; plies < BG_MAX_PLY && game->outcome(state) == BG_OUTCOME_ONGOING &&
                       (count = game->moves(state, moves)) > 0;) {
        const bg_move move = line[plies++] = moves[test_random_below(random, count)];
        if ((count = work->evaluation(state, BG_NO_MOVE, terms)) > 0) {
            assert_true(fabs(sum_of(count) - game->evaluate(state)) < 1.01); /* it rounds down */
            compared++;
        }
        if (work->order && (count = work->order(state, move, terms)) > 0) {
            int32_t score = 0;
            game->order(state, &move, 1, &score);
            assert_int_equal(lround(ORDER_SCALE * sum_of(count)), score);
        }
        game->make(state, move);
    }
    while (plies > 0)
        game->undo(state, line[--plies]);
    return compared;
}

static void compare(const handwork *work, const bg_game *game, void *state) {
    assert_true(work->count <= MOST_WEIGHTS);
    work->read(weights);
    uint64_t random = 1;
    size_t compared = 0;
    for (int i = 0; i < 30; i++)
        compared += compare_along_a_game(work, game, state, &random);
    assert_true(compared > 500);
    game->destroy(state);
}

TEST(chess_terms_times_weights_are_the_evaluation) {
    bg_chess *position = NULL;
    assert_ok(bg_chess_create(NULL, &position));
    compare(&chess_handwork, bg_chess_game(), position);
}

TEST(gomoku_terms_times_weights_are_the_evaluation_and_the_order) {
    for (int rule = 0; rule <= BG_GOMOKU_RENJU; rule++) {
        const bg_gomoku_options options = {.size = sizeof options, .rule = (bg_gomoku_rule)rule};
        bg_gomoku *board = NULL;
        assert_ok(bg_gomoku_create(&options, &board));
        compare(&gomoku_handwork, bg_gomoku_game(), board);
    }
}

static void expect_source(const handwork *work, const char *path) {
    FILE *written = tmpfile(), *source = fopen(path, "rb");
    assert_true(written && source);
    work->read(weights);
    work->write(written, weights);
    rewind(written);
    for (int byte = 0; byte != EOF;)
        assert_int_equal(byte = getc(written), getc(source));
    fclose(written);
    fclose(source);
}

TEST(unchanged_weights_are_written_as_they_stand) {
    expect_source(&chess_handwork, TEST_LIBRARY "/chess/engine/weights.c");
    expect_source(&gomoku_handwork, TEST_LIBRARY "/gomoku/engine/weights.c");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chess_terms_times_weights_are_the_evaluation),
        cmocka_unit_test(gomoku_terms_times_weights_are_the_evaluation_and_the_order),
        cmocka_unit_test(unchanged_weights_are_written_as_they_stand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
