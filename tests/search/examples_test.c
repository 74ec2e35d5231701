/* The example games, solved by the searcher and by brute force. */
#include "games/connect4.h"
#include "games/kalah.h"
#include "search/reference.h"

static const bg_search_options solve = {.size = sizeof solve, .mode = BG_SEARCH_SOLVE};

TEST(small_kalah_boards_solve_to_the_brute_force_value) {
    static const int boards[][2] = {{1, 1}, {1, 4}, {2, 2}, {2, 6}, {3, 1}, {3, 2}, {4, 1}};
    static kalah game;
    for (size_t i = 0; i < COUNT(boards); i++) {
        kalah_start(&game, boards[i][0], boards[i][1]);
        assert_ok(bg_game_check(&kalah_rules, &game, NULL, NULL));
        bg_searcher *searcher = searcher_for(&kalah_rules, 1 << 16, 1);
        assert_minimax(searcher, &kalah_rules, &game, solve);
        bg_searcher_destroy(searcher);
    }
}

TEST(kalah_has_extra_turns_and_captures) {
    static kalah game;
    kalah_start(&game, 4, 3);
    kalah_rules.make(&game, 1); /* ends in the store */
    assert_int_equal(kalah_rules.side_to_move(&game), 0);
    game.boards[1].seeds[0][0] = 1;
    kalah_rules.make(&game, 0); /* ends in the emptied pit, opposite three seeds */
    assert_int_equal(kalah_rules.side_to_move(&game), 1);
    assert_memory_equal(game.boards[2].seeds[0], ((uint8_t[]){0, 0, 4, 4, 5}), 5);
    assert_memory_equal(game.boards[2].seeds[1], ((uint8_t[]){3, 3, 0, 3, 0}), 5);
}

static size_t every_column(const void *state, bg_move *moves) {
    size_t count = 0;
    for (int column = 0; column < CONNECT4_COLUMNS; column++)
        if (connect4_has_room(state, column))
            moves[count++] = (bg_move)column;
    return count;
}

/* The game's shortcuts must give the value that the bare rules give. */
TEST(connect4_endings_solve_to_the_value_of_the_bare_rules) {
    bg_game bare = connect4_rules;
    bare.moves = every_column;
    bare.bounds = NULL;
    bg_searcher *clever = searcher_for(&connect4_rules, 1 << 20, 1),
                *plain = searcher_for(&bare, 1 << 20, 1);
    uint64_t random = 4;
    for (int solved = 0; solved < 400;) {
        connect4 game;
        connect4_start(&game);
        int length = 24 + (int)test_random_below(&random, 16);
        while (game.plies < length && bare.outcome(&game) == BG_OUTCOME_ONGOING) {
            bg_move moves[CONNECT4_COLUMNS];
            bare.make(&game, moves[test_random_below(&random, connect4_rules.moves(&game, moves))]);
        }
        if (bare.outcome(&game) != BG_OUTCOME_ONGOING)
            continue;
        assert_int_equal(checked_search(clever, &bare, &game, &solve).score,
                         checked_search(plain, &bare, &game, &solve).score);
        if (length > 32)
            assert_minimax(plain, &bare, &game, solve);
        solved++;
    }
    bg_searcher_destroy(clever);
    bg_searcher_destroy(plain);
}

TEST(connect4_keeps_the_vtable_contract) {
    connect4 game;
    connect4_start(&game);
    assert_ok(bg_game_check(&connect4_rules, &game, NULL, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_kalah_boards_solve_to_the_brute_force_value),
        cmocka_unit_test(kalah_has_extra_turns_and_captures),
        cmocka_unit_test(connect4_endings_solve_to_the_value_of_the_bare_rules),
        cmocka_unit_test(connect4_keeps_the_vtable_contract),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
