/* What a network sees of the chances on a board. */
#include "base/random.h"
#include "gomoku/engine/attack.h"
#include "support/test.h"

/* Of the fresh features in some groups. Only a group of heat has levels. */
typedef struct tally {
    int count, levels;
} tally;

static tally tally_after(const char *moves, uint32_t first, uint32_t end) {
    const bg_gomoku_options options = {
        .size = sizeof options, .rule = BG_GOMOKU_FREESTYLE, .board_size = 20};
    bg_gomoku *board = NULL;
    assert_ok(bg_gomoku_create(&options, &board));
    assert_ok(bg_gomoku_play_text(board, moves, NULL));
    uint32_t features[BG_MAX_ACTIVE_FEATURES];
    tally sum = {0};
    for (size_t i = bg_gomoku_game()->fresh_features(board, features); i-- > 0;) {
        if (features[i] >= first && features[i] < end) {
            sum.count++;
            sum.levels += (int)(features[i] - first) / COLORS % HEAT_LEVELS;
        }
    }
    bg_gomoku_destroy(board);
    return sum;
}

static int links_after(const char *moves) {
    return tally_after(moves, LINK_FEATURES, RULE_FEATURES).count;
}

static double own_heat_after(const char *moves) {
    const tally own = tally_after(moves, OWN_HEAT_FEATURES, RIVAL_HEAT_FEATURES);
    assert_true(own.count > 0);
    return (double)own.levels / own.count;
}

/* Two upright twos make threes on four shared rows and diagonals. */
TEST(forcing_moves_are_linked_by_an_open_line) {
    assert_int_equal(links_after("c7a20c8t20m7t1m8a1"), 0);
    assert_int_equal(links_after("f7a20f8t20j7t1j8a1"), 8);
    assert_int_equal(links_after("f7a20f8t20j7t1j8g6"), 6);
    assert_int_equal(tally_after("f7a20f8t20j7t1j8g6", CONTESTED_FEATURES, LINK_FEATURES).count, 4);
}

TEST(chances_that_lie_close_together_are_hotter) {
    const double alone = own_heat_after("f6a20f7t20");
    assert_true(own_heat_after("f6a20f7t20o14t1o15a1") == alone);
    assert_true(own_heat_after("f6a20f7t20j8t1j9a1") > alone + 1);
}

TEST(only_an_opponent_nearby_heats_a_chance) {
    assert_int_equal(tally_after("f6a20f7p16", RIVAL_HEAT_FEATURES, GOMOKU_FEATURES).levels, 0);
    assert_true(tally_after("f6a20f7i9", RIVAL_HEAT_FEATURES, GOMOKU_FEATURES).levels > 0);
}

TEST(strewn_stones_fill_the_list_but_never_overflow_it) {
    const bg_gomoku_options options = {
        .size = sizeof options, .rule = BG_GOMOKU_FREESTYLE, .board_size = BG_GOMOKU_MAX_SIZE};
    uint64_t random = 1;
    size_t most = 0;
    for (int game = 0; game < 10; game++) {
        bg_gomoku *board = NULL;
        assert_ok(bg_gomoku_create(&options, &board));
        bg_move moves[BG_GOMOKU_MAX_MOVES];
        for (size_t count; (count = bg_gomoku_moves(board, moves, BG_GOMOKU_MAX_MOVES));) {
            uint32_t features[BG_MAX_ACTIVE_FEATURES];
            const size_t listed = bg_gomoku_game()->fresh_features(board, features);
            most = listed > most ? listed : most;
            assert_ok(bg_gomoku_play(board, moves[bg_random_below(&random, (uint32_t)count)]));
        }
        bg_gomoku_destroy(board);
    }
    assert_in_range(most, COLORS * (MOST_CELLS + MOST_OF_A_GROUP), BG_MAX_ACTIVE_FEATURES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(forcing_moves_are_linked_by_an_open_line),
        cmocka_unit_test(chances_that_lie_close_together_are_hotter),
        cmocka_unit_test(only_an_opponent_nearby_heats_a_chance),
        cmocka_unit_test(strewn_stones_fill_the_list_but_never_overflow_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
