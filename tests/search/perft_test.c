/* Counting the lines of any game. */
#include "games/breakthrough.h"
#include "search/ring.h"
#include "search/tictactoe.h"

static uint64_t perft(const bg_game *game, void *state, int depth) {
    uint64_t count = 0;
    assert_ok(bg_game_perft(game, state, depth, NULL, &count, NULL));
    return count;
}

TEST(lines_end_with_the_game) {
    static const uint64_t lines[] = {1, 9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872, 0};
    marks board = {0, 0};
    for (int depth = 0; depth < (int)COUNT(lines); depth++)
        assert_int_equal(perft(&tictactoe, &board, depth), lines[depth]);
    assert_int_equal(board.own | board.other, 0);
    breakthrough start = breakthrough_start;
    assert_int_equal(perft(&breakthrough_rules, &start, 4), 256036);
}

static bg_outcome always_drawn(const void *state) {
    (void)state;
    return BG_OUTCOME_DRAW;
}

TEST(a_draw_that_leaves_moves_does_not_end_a_line) {
    bg_game game = ring_rules;
    game.outcome = always_drawn;
    assert_int_equal(perft(&game, &(ring){.choices = 2, .size = 5}, 10), 1024);
    assert_int_equal(perft(&game, &(ring){.choices = 1, .size = 5}, BG_MAX_PLY), 1);
}

static void note_count(bg_move move, uint64_t count, void *counts) {
    ((uint64_t *)counts)[move] += count;
}

TEST(divide_gives_the_count_of_each_first_move) {
    uint64_t counts[9] = {0}, total = 0;
    const bg_game_perft_options options = {sizeof options, .divide = note_count, .context = counts};
    marks board = {.own = 0003, .other = 0030}; /* cell 2 wins at once */
    assert_ok(bg_game_perft(&tictactoe, &board, 2, &options, &total, NULL));
    assert_int_equal(total, 16);
    assert_memory_equal(counts, ((uint64_t[]){0, 0, 0, 0, 0, 4, 4, 4, 4}), sizeof counts);
    assert_ok(bg_game_perft(&tictactoe, &board, 1, &options, &total, NULL));
    assert_memory_equal(counts, ((uint64_t[]){0, 0, 1, 0, 0, 5, 5, 5, 5}), sizeof counts);
}

static void give_up(bg_move move, uint64_t count, void *stop) {
    (void)move;
    (void)count;
    bg_signal_raise(stop);
}

static bool always(void *context) {
    (void)context;
    return true;
}

TEST(a_count_that_fails_says_why_and_restores_the_state) {
    bg_signal stop = {0};
    const bg_game_perft_options options = {sizeof options, .stop = &stop, .divide = give_up,
                                           .context = &stop};
    marks board = {0, 0};
    uint64_t count = 7;
    assert_status(bg_game_perft(&tictactoe, &board, 5, &options, &count, NULL), BG_STOPPED);
    const bg_game_perft_options polled = {sizeof polled, .poll = always};
    assert_status(bg_game_perft(&tictactoe, &board, 5, &polled, &count, NULL), BG_STOPPED);
    assert_status(bg_game_perft(&tictactoe, &board, 251, NULL, &count, NULL), BG_ERROR_LIMIT);
    assert_status(bg_game_perft(&tictactoe, &board, -1, NULL, &count, NULL), BG_ERROR_ARGUMENT);
    bg_game cramped = tictactoe;
    cramped.max_moves = 8;
    bg_error error;
    assert_status(bg_game_perft(&cramped, &board, 1, NULL, &count, &error), BG_ERROR_GAME);
    assert_contains(error.message, "max_moves");
    assert_true(count == 7 && (board.own | board.other) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_end_with_the_game),
        cmocka_unit_test(a_draw_that_leaves_moves_does_not_end_a_line),
        cmocka_unit_test(divide_gives_the_count_of_each_first_move),
        cmocka_unit_test(a_count_that_fails_says_why_and_restores_the_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
