/* What a network sees of the chances on a board. */
#include "base/random.h"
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

typedef struct tally {
    int lesser, threes, fours;
} tally;

/* Adds what a stone would make along all its lines but the `skipped` one. */
static void count_threats(const bg_gomoku *board, bg_color color, bg_move cell, int skipped,
                          tally *sum) {
    for (int way = 0; way < DIRECTIONS; way++) {
        if (way == skipped)
            continue;
        const bg_gomoku_threat made =
            bg_gomoku_threat_at(board, color, cell, (bg_gomoku_direction)way);
        sum->lesser += made == BG_GOMOKU_L2 || made == BG_GOMOKU_D3;
        sum->threes += made == BG_GOMOKU_L3;
        sum->fours += made >= BG_GOMOKU_D4;
    }
}

static bool is_lead(const bg_gomoku *board, bg_color color, bg_move cell) {
    tally made = {0};
    count_threats(board, color, cell, -1, &made);
    return made.fours || made.threes || made.lesser > 1;
}

/* Twelve lesser shapes pass for a three, and four threes for a four. */
static tally carried(tally t) {
    t.threes += t.lesser / 12;
    return (tally){t.lesser % 12, t.threes % 4, t.fours + t.threes / 4};
}

static int plain_support(const bg_gomoku *board, bg_color color, bg_move cell, int way) {
    bg_move zone[NEIGHBOURS];
    tally own = {0}, rival = {0};
    for (size_t i =
             bg_gomoku_threat_zone(board, color, cell, (bg_gomoku_direction)way, zone, COUNT(zone));
         i-- > 0;) {
        count_threats(board, color, zone[i], way, &own);
        count_threats(board, (bg_color)!color, zone[i], way, &rival);
    }
    own = carried(own);
    rival = carried(rival);
    const int support =
        9 * (own.fours > 0) + 3 * bg_min(own.threes, 2) + bg_min((own.lesser + 1) / 2, 2);
    return RIVAL_SUPPORTS * support + (rival.fours ? 3 : rival.threes ? 2 : rival.lesser > 0);
}

/* Compares how often each support occurs for each side, and returns the number of lines. */
static int check_leads(const bg_gomoku *board) {
    int expected[COLORS * SUPPORTS] = {0}, listed[COLORS * SUPPORTS] = {0}, lines = 0;
    bg_move cells[BG_GOMOKU_MAX_MOVES];
    for (size_t i = bg_gomoku_moves(board, cells, COUNT(cells)); i-- > 0;) {
        for (bg_color color = BG_WHITE; color <= BG_BLACK; color++) {
            const bool waits = color != bg_gomoku_side_to_move(board);
            for (int way = 0; way < DIRECTIONS && is_lead(board, color, cells[i]); way++, lines++)
                expected[COLORS * plain_support(board, color, cells[i], way) + waits]++;
        }
    }
    uint32_t features[BG_MAX_ACTIVE_FEATURES];
    for (size_t i = bg_gomoku_game()->fresh_features(board, features); i-- > 0;)
        if (features[i] >= LINE_FEATURES && features[i] < SPAN_FEATURES)
            listed[(features[i] - LINE_FEATURES) % COUNT(listed)]++;
    assert_memory_equal(listed, expected, sizeof listed);
    return lines;
}

/* The sum of what `check` returns after each move of a short random game on every size. */
static int check_random_games(int (*check)(const bg_gomoku *board)) {
    uint64_t random = 1;
    int checked = 0;
    for (int size = 9; size <= BG_GOMOKU_MAX_SIZE; size++) {
        bg_gomoku *board = board_of(BG_GOMOKU_FREESTYLE, size);
        bg_move moves[BG_GOMOKU_MAX_MOVES];
        for (int ply = 0; ply < 16 && bg_gomoku_result(board) == BG_ONGOING; ply++) {
            const size_t count = ply ? bg_gomoku_nearby_moves(board, 1, moves, COUNT(moves))
                                     : bg_gomoku_moves(board, moves, COUNT(moves));
            assert_ok(bg_gomoku_play(board, moves[bg_random_below(&random, (uint32_t)count)]));
            checked += check(board);
        }
        bg_gomoku_destroy(board);
    }
    return checked;
}

TEST(support_is_what_the_cells_of_a_zone_make_across_it) {
    assert_true(check_random_games(check_leads) > 5000);
}

/* Returns the start of the move's group. */
static const uint32_t *group_of(const bg_gomoku *board, bg_move move, uint32_t *features) {
    const size_t count = bg_gomoku_game()->move_features(board, &move, 1, features);
    assert_true(count > FEATURES_A_MOVE && features[count - FEATURES_A_MOVE] & BG_FEATURE_GROUP);
    return features + count - FEATURES_A_MOVE;
}

/* Returns how many of the move's lines are the opponent's. */
static int check_lines(const bg_gomoku *board, bg_move move) {
    uint32_t features[2 * BG_MAX_MOVE_FEATURES];
    const uint32_t *supports = group_of(board, move, features) + 4;
    const bg_color mover = bg_gomoku_side_to_move(board);
    int opposing = 0;
    for (int way = 0; way < DIRECTIONS; way++) {
        const uint32_t feature = supports[way] - SUPPORT_FEATURES, waits = feature / SUPPORTS % 2;
        const bg_color color = (bg_color)(mover ^ waits);
        assert_true(bg_gomoku_threat_at(board, color, move, (bg_gomoku_direction)way) >=
                    bg_gomoku_threat_at(board, (bg_color)!color, move, (bg_gomoku_direction)way));
        assert_int_equal(feature % SUPPORTS, plain_support(board, color, move, way));
        opposing += (int)waits;
    }
    return opposing;
}

static int check_near_moves(const bg_gomoku *board) {
    bg_move moves[BG_GOMOKU_MAX_MOVES];
    int opposing = 0;
    for (size_t i = bg_gomoku_nearby_moves(board, 1, moves, COUNT(moves)); i-- > 0;)
        opposing += check_lines(board, moves[i]);
    return opposing;
}

TEST(a_move_sees_each_line_as_the_side_with_the_better_shape_does) {
    assert_true(check_random_games(check_near_moves) > 1000);
}

static uint32_t row_span(const char *moves, int column) {
    bg_gomoku *board = board_of(BG_GOMOKU_FREESTYLE, 15);
    assert_ok(bg_gomoku_play_text(board, moves, NULL));
    uint32_t features[2 * BG_MAX_MOVE_FEATURES];
    const uint32_t span =
        group_of(board, bg_gomoku_cell(column, 7), features)[4 + DIRECTIONS + BG_GOMOKU_HORIZONTAL];
    bg_gomoku_destroy(board);
    return span;
}

TEST(a_span_ends_at_the_first_obstacle_and_reads_alike_from_either_end) {
    const uint32_t span = row_span("g8k8", 7);
    assert_int_equal(row_span("i8e8", 7), span);
    assert_int_equal(row_span("g8k8l8a1", 7), span);
    assert_int_equal(row_span("d8a1", 2), span); /* the edge is an obstacle too */
    assert_int_not_equal(row_span("k8g8", 7), span);
    assert_int_not_equal(row_span("g8l8", 7), span);
    assert_int_not_equal(row_span("g8k8d8a1", 7), span);
}

static bool diagonals_vary_more(const char *moves) {
    bg_gomoku *board = board_of(BG_GOMOKU_FREESTYLE, 20);
    assert_ok(bg_gomoku_play_text(board, moves, NULL));
    uint32_t features[BG_MAX_ACTIVE_FEATURES];
    int counts[SPANS][SLANTS] = {{0}}, kinds[SLANTS] = {0};
    for (size_t i = bg_gomoku_game()->fresh_features(board, features); i-- > 0;) {
        const uint32_t span = (features[i] - SPAN_FEATURES) / COLORS;
        if (span < SLANTS * SPANS)
            kinds[span % SLANTS] += counts[span / SLANTS][span % SLANTS]++ == 0;
    }
    bg_gomoku_destroy(board);
    return kinds[1] > kinds[0];
}

TEST(the_spans_of_leads_tell_straight_lines_from_diagonals) {
    assert_true(diagonals_vary_more("j10a20k11t1"));
    assert_false(diagonals_vary_more("j10a20k10t1"));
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
        cmocka_unit_test(a_move_sees_each_line_as_the_side_with_the_better_shape_does),
        cmocka_unit_test(a_span_ends_at_the_first_obstacle_and_reads_alike_from_either_end),
        cmocka_unit_test(the_spans_of_leads_tell_straight_lines_from_diagonals),
        cmocka_unit_test(strewn_stones_fill_the_list_but_never_overflow_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
