/* What a network sees of the chances on a board. */
#include "base/random.h"
#include "gomoku/engine/cache.h"
#include "gomoku/engine/features.h"
#include "support/test.h"

static bg_gomoku *board_of(bg_gomoku_rule rule, int size) {
    const bg_gomoku_options options = {.size = sizeof options, .rule = rule, .board_size = size};
    bg_gomoku *board = NULL;
    assert_ok(bg_gomoku_create(&options, &board));
    return board;
}

/* The mean level of one kind of heat. */
static double heat_after(const char *moves, uint32_t kind) {
    bg_gomoku *board = board_of(BG_GOMOKU_FREESTYLE, 20);
    assert_ok(bg_gomoku_play_text(board, moves, NULL));
    uint32_t features[BG_MAX_ACTIVE_FEATURES], count = 0, sum = 0;
    for (size_t i = bg_gomoku_game()->fresh_features(board, features); i-- > 0;) {
        const uint32_t level = (features[i] - kind) / COLORS;
        count += level < HEAT_LEVELS;
        sum += level < HEAT_LEVELS ? level : 0;
    }
    bg_gomoku_destroy(board);
    assert_true(count > 0);
    return (double)sum / count;
}

TEST(chances_that_lie_close_together_are_hotter) {
    const double alone = heat_after("f6a20f7t20", OWN_HEAT_FEATURES);
    assert_true(heat_after("f6a20f7t20o14t1o15a1", OWN_HEAT_FEATURES) == alone);
    assert_true(heat_after("f6a20f7t20j8t1j9a1", OWN_HEAT_FEATURES) > alone + 1);
}

TEST(only_an_opponent_nearby_heats_a_chance) {
    assert_true(heat_after("f6a20f7p16", RIVAL_HEAT_FEATURES) == 0);
    assert_true(heat_after("f6a20f7i9", RIVAL_HEAT_FEATURES) > 0);
}

typedef struct crossings {
    int lesser, threes, fours;
} crossings;

static int shape_at(const threat_state *threats, int color, int cell, int direction) {
    return (int)(threats->shapes[cell] >> (16 * color + 4 * direction) & 15);
}

static crossings count_across(const threat_state *threats, int color, int cell, int direction,
                              unsigned zone) {
    crossings found = {0};
    for (int bit = 0; bit < NEIGHBOURS; bit++) {
        for (int across = 0; across < DIRECTIONS && zone >> bit & 1; across++) {
            const int shape =
                across == direction
                    ? SHAPE_NONE
                    : shape_at(threats, color, neighbour_of(cell, direction, bit), across);
            found.lesser += shape >= SHAPE_L2 && shape < SHAPE_L3;
            found.threes += shape >= SHAPE_L3 && shape < SHAPE_D4;
            found.fours += shape >= SHAPE_D4;
        }
    }
    return found;
}

/* With more than this, a zone's sum mistakes several weaker shapes for a stronger one. */
static bool is_countable(crossings c) {
    return c.lesser < 12 && c.threes < 4 && c.fours < 4;
}

/* Returns how many of a lead's lines it could check. */
static int check_lines(const bg_gomoku *board, const threat_state *threats, int color, int cell,
                       const uint32_t *features) {
    int checked = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const unsigned zone = board->tables[color]->zone[state_at(board, color, cell, direction)];
        const crossings own = count_across(threats, color, cell, direction, zone);
        const crossings rival = count_across(threats, !color, cell, direction, zone);
        if (!is_countable(own) || !is_countable(rival))
            continue;
        const int support =
            9 * (own.fours > 0) + 3 * bg_min(own.threes, 2) + bg_min((own.lesser + 1) / 2, 2);
        const int danger = rival.fours ? 3 : rival.threes ? 2 : rival.lesser > 0;
        const int line = SUPPORTS * shape_at(threats, color, cell, direction) +
                         RIVAL_SUPPORTS * support + danger;
        assert_int_equal(features[direction],
                         LINE_FEATURES + COLORS * line + (color != board->side));
        checked++;
    }
    return checked;
}

static int check_leads(const bg_gomoku *board) {
    analysis now;
    bg_gomoku_analyse(board, &now);
    uint32_t features[BG_MAX_ACTIVE_FEATURES];
    const uint32_t *end = features + bg_gomoku_game()->fresh_features(board, features),
                   *group = features;
    while (group < end && !(*group & BG_FEATURE_GROUP))
        group++;
    int checked = 0;
    for (int color = 0; color < COLORS; color++) {
        bg_move cells[BG_GOMOKU_MAX_MOVES];
        const size_t count = own_cells_from(&now.threats, color, MAKES_LIVE_TWO, cells);
        for (size_t i = 0; i < count; i++) {
            const int made = now.threats.cells[cells[i]].of[color];
            if (made >= MAKES_THREE || shape_in(made, 1) >= SHAPE_L2) {
                group += FEATURES_A_LEAD;
                checked +=
                    check_lines(board, &now.threats, color, (int)cells[i], group - DIRECTIONS);
            }
        }
    }
    assert_ptr_equal(group, end);
    return checked;
}

TEST(support_is_what_the_cells_of_a_zone_make_across_it) {
    uint64_t random = 1;
    int checked = 0;
    for (int size = 9; size <= BG_GOMOKU_MAX_SIZE; size++) {
        bg_gomoku *board = board_of(BG_GOMOKU_FREESTYLE, size);
        bg_move moves[BG_GOMOKU_MAX_MOVES];
        for (int ply = 0; ply < 16 && !is_over(board); ply++) {
            const size_t count = ply ? bg_gomoku_nearby_moves(board, 1, moves, COUNT(moves))
                                     : bg_gomoku_moves(board, moves, COUNT(moves));
            assert_ok(bg_gomoku_play(board, moves[bg_random_below(&random, (uint32_t)count)]));
            checked += check_leads(board);
        }
        bg_gomoku_destroy(board);
    }
    assert_true(checked > 5000);
}

TEST(strewn_stones_fill_the_list_but_never_overflow_it) {
    uint64_t random = 1;
    size_t most = 0;
    for (int game = 0; game < 10; game++) {
        bg_gomoku *board = board_of(BG_GOMOKU_FREESTYLE, BG_GOMOKU_MAX_SIZE);
        bg_move moves[BG_GOMOKU_MAX_MOVES];
        for (size_t count; (count = bg_gomoku_moves(board, moves, BG_GOMOKU_MAX_MOVES));) {
            uint32_t features[BG_MAX_ACTIVE_FEATURES];
            const size_t listed = bg_gomoku_game()->fresh_features(board, features);
            most = listed > most ? listed : most;
            assert_ok(bg_gomoku_play(board, moves[bg_random_below(&random, (uint32_t)count)]));
        }
        bg_gomoku_destroy(board);
    }
    assert_in_range(most, COLORS * (MOST_CELLS + MOST_LEADS * FEATURES_A_LEAD),
                    BG_MAX_ACTIVE_FEATURES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(support_is_what_the_cells_of_a_zone_make_across_it),
        cmocka_unit_test(chances_that_lie_close_together_are_hotter),
        cmocka_unit_test(only_an_opponent_nearby_heats_a_chance),
        cmocka_unit_test(strewn_stones_fill_the_list_but_never_overflow_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
