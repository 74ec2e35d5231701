#include "reference.h"

static const char cell_letters[] = "#xo.";

/* The slow reading of ten cells, two bits each. Each line is read once, opposing stones as walls.
 */
static bg_gomoku_line_state remembered_state(unsigned cells, bool exact) {
    static bg_gomoku_line_state states[2][59049];
    static bool known[2][59049];
    char line[LINE_LENGTH] = {0};
    size_t key = 0;
    for (int i = 0; i < LINE_LENGTH - 1; i++) {
        char letter = cell_letters[cells >> 2 * i & 3];
        bool is_outer = i == 0 || i == LINE_LENGTH - 2;
        line[i + (i >= CENTRE)] = letter;
        key = 3 * key + (letter == 'x' && (exact || !is_outer) ? 1
                         : letter == '.' && !is_outer          ? 2
                                                               : 0);
    }
    if (!known[exact][key])
        states[exact][key] = slow_line_state(line, exact);
    known[exact][key] = true;
    return states[exact][key];
}

TEST(every_line_state_follows_from_the_rules) {
    for (int rule = 0; rule < RULES; rule++) {
        for (unsigned line = 0; line <= UINT16_MAX; line++) {
            bg_gomoku_line_state fast = bg_gomoku_look_up((bg_gomoku_rule)rule, (uint16_t)line);
            bg_gomoku_line_state slow = remembered_state(
                line << 2, slow_is_exact((bg_gomoku_rule)rule, BG_GOMOKU_BLACK_STONE));
            if (fast.threat != slow.threat || fast.zone != slow.zone ||
                fast.defence != slow.defence)
                fail_msg("state %04x of rule %d", line, rule);
        }
    }
}

static unsigned cells_around(const bg_gomoku_setup *grid, bg_color color, bg_move cell,
                             int direction) {
    unsigned cells = 0;
    for (int steps = CENTRE; steps >= -CENTRE; steps--) {
        bg_move other = cell_along(cell, direction, steps, grid->board_size);
        if (steps)
            cells = cells << 2 | (other == BG_NO_MOVE                                ? 0U
                                  : !grid->stones[other]                             ? 3U
                                  : grid->stones[other] == bg_gomoku_stone_of(color) ? 1U
                                                                                     : 2U);
    }
    return cells;
}

static void check_mask(unsigned mask, const bg_move *cells, size_t count, bg_move cell,
                       int direction) {
    size_t expected = 0;
    for (int bit = 0; bit < 8; bit++)
        if (mask >> bit & 1)
            assert_int_equal(cells[expected++],
                             cell_along(cell, direction, bit - 4 + (bit > 3), BG_GOMOKU_MAX_SIZE));
    assert_int_equal(count, expected);
}

/* Returns the cell's kinds of threat, a bit for each. */
static unsigned check_cell(const bg_gomoku *board, bg_gomoku_setup *grid, bg_color color,
                           bg_move cell, const bg_gomoku_threat_map *map) {
    int made[BG_GOMOKU_L5 + 1] = {0};
    const bool has_fouls = grid->rule == BG_GOMOKU_RENJU && color == BG_BLACK;
    for (int d = 0; d < 4; d++) {
        bg_gomoku_direction direction = (bg_gomoku_direction)d;
        unsigned around = grid->stones[cell] ? 0 : cells_around(grid, color, cell, d);
        bg_gomoku_line_state slow =
            remembered_state(around, slow_is_exact(grid->rule, bg_gomoku_stone_of(color)));
        assert_int_equal(bg_gomoku_feature(board, color, cell) >> 16 * d & 0xFFFF,
                         around >> 2 & 0xFFFF);
        assert_int_equal(bg_gomoku_threat_at(board, color, cell, direction), slow.threat);
        assert_int_equal(map->threats[cell][d], slow.threat);
        bg_move cells[8] = {0};
        check_mask(slow.zone, cells, bg_gomoku_threat_zone(board, color, cell, direction, cells, 8),
                   cell, d);
        check_mask(slow.defence, cells,
                   bg_gomoku_threat_defence(board, color, cell, direction, cells, 8), cell, d);
        const bool is_false_three =
            has_fouls && slow.threat == BG_GOMOKU_L3 && !slow_is_real_three(grid, cell, d);
        made[slow.threat] += !is_false_three;
    }
    if (!slow_may_play(grid, cell, bg_gomoku_stone_of(color)))
        return 0;
    bool is_double = made[BG_GOMOKU_L4] || made[BG_GOMOKU_D4] + made[BG_GOMOKU_L3] > 1;
    return (made[BG_GOMOKU_L5] ? 1U << BG_GOMOKU_MAKES_FIVE : 0) |
           (made[BG_GOMOKU_L4] || made[BG_GOMOKU_D4] ? 1U << BG_GOMOKU_MAKES_FOUR : 0) |
           (made[BG_GOMOKU_L3] ? 1U << BG_GOMOKU_MAKES_THREE : 0) |
           (is_double ? 1U << BG_GOMOKU_MAKES_DOUBLE : 0);
}

static void check_side(const bg_gomoku *board, bg_color color) {
    bg_gomoku_setup grid = setup_of(board);
    bg_gomoku_threat_map map;
    memset(&map, 99, sizeof map);
    assert_ok(bg_gomoku_map_threats(board, color, &map));
    unsigned kinds[BG_GOMOKU_CELLS] = {0};
    for (bg_move cell = 0; cell < BG_GOMOKU_CELLS; cell++)
        if (cell_along(cell, 0, 0, grid.board_size) != BG_NO_MOVE)
            kinds[cell] = check_cell(board, &grid, color, cell, &map);
    for (int kind = 0; kind <= BG_GOMOKU_MAKES_DOUBLE; kind++) {
        bg_move cells[BG_GOMOKU_MAX_MOVES] = {0};
        size_t expected = 0, count = bg_gomoku_threat_cells(
                                 board, color, (bg_gomoku_threat_kind)kind, cells, COUNT(cells));
        for (bg_move cell = 0; cell < BG_GOMOKU_CELLS; cell++)
            if (kinds[cell] >> kind & 1)
                assert_int_equal(cells[expected++], cell);
        assert_int_equal(count, expected);
    }
}

static void check_random_game(bg_gomoku_rule rule, int size, uint64_t *seed) {
    bg_gomoku *board = board_after(rule, size, "");
    while (bg_gomoku_result(board) == BG_ONGOING) {
        assert_ok(bg_gomoku_play(board, random_move(board, seed)));
        /* Wins are mostly taken back, so that boards fill up to their edges. */
        if (bg_gomoku_result(board) != BG_ONGOING && test_random_below(seed, 8))
            assert_ok(bg_gomoku_undo(board));
        if (!test_random_below(seed, (size_t)size))
            check_side(board, (bg_color)test_random_below(seed, 2));
    }
    while (bg_gomoku_undo(board) == BG_OK)
        if (!test_random_below(seed, 4 * (size_t)size))
            check_side(board, (bg_color)test_random_below(seed, 2));
    bg_gomoku_destroy(board);
}

TEST(threats_match_the_stones_on_every_size_and_rule) {
    uint64_t seed = 1;
    for (int size = BG_GOMOKU_MIN_SIZE; size <= BG_GOMOKU_MAX_SIZE; size++)
        for (int rule = 0; rule < RULES; rule++)
            check_random_game((bg_gomoku_rule)rule, size, &seed);
}

TEST(the_standard_rule_looks_beyond_the_mask) {
    /* Every line of ten neighbours that are own or empty. */
    bg_gomoku *board = board_after(BG_GOMOKU_STANDARD, 15, "");
    bg_gomoku_setup grid = setup_of(board);
    const bg_move centre = cell_named("h8");
    for (unsigned own = 0; own < 1 << 10; own++) {
        for (unsigned i = 0; i < 10; i++)
            grid.stones[centre - CENTRE + i + (i >= CENTRE)] = own >> i & 1;
        assert_ok(bg_gomoku_set_setup(board, &grid, NULL));
        bg_gomoku_threat_map map;
        assert_ok(bg_gomoku_map_threats(board, BG_WHITE, &map));
        check_cell(board, &grid, BG_WHITE, centre, &map);
    }
    bg_gomoku_destroy(board);
}

/* The map does without the line table. Places vary, so that lines cross its tiles. */
TEST(the_map_agrees_with_the_table_on_every_line) {
    uint64_t seed = 2;
    for (bg_gomoku_rule rule = BG_GOMOKU_FREESTYLE; rule <= BG_GOMOKU_STANDARD; rule++) {
        bg_gomoku *board = board_after(rule, BG_GOMOKU_MAX_SIZE, "");
        const bg_gomoku_setup empty = setup_of(board);
        const int reach = rule == BG_GOMOKU_STANDARD ? 5 : 4;
        const int lines = rule == BG_GOMOKU_STANDARD ? 243 * 243 : 81 * 81;
        for (int line = 0; line < lines; line++) {
            const int direction = (int)test_random_below(&seed, 4);
            const int column = CENTRE + (int)test_random_below(&seed, 12);
            const bg_move cell = bg_gomoku_cell(column, CENTRE + (int)test_random_below(&seed, 12));
            bg_gomoku_setup grid = empty;
            for (int i = 0, rest = line; i < 2 * reach; i++, rest /= 3)
                grid.stones[cell_along(cell, direction, i - reach + (i >= reach),
                                       BG_GOMOKU_MAX_SIZE)] = (uint8_t)(rest % 3);
            if (bg_gomoku_set_setup(board, &grid, NULL) != BG_OK)
                continue; /* both sides have five */
            bg_gomoku_threat_map map;
            assert_ok(bg_gomoku_map_threats(board, BG_WHITE, &map));
            assert_int_equal(
                map.threats[cell][direction],
                bg_gomoku_threat_at(board, BG_WHITE, cell, (bg_gomoku_direction)direction));
        }
        bg_gomoku_destroy(board);
    }
}

TEST(familiar_shapes_have_their_names) {
    static const struct {
        const char *black, *white;
        bg_gomoku_threat threat;
        const char *defence;
    } cases[] = {{"d8e8f8g8", "", BG_GOMOKU_L5, ""},       {"e8f8g8", "", BG_GOMOKU_L4, ""},
                 {"e8g8i8k8", "", BG_GOMOKU_L4, ""},       {"e8f8g8", "d8", BG_GOMOKU_D4, "i8"},
                 {"f8g8", "", BG_GOMOKU_L3, "e8i8"},       {"e8f8", "", BG_GOMOKU_L3, "d8g8i8"},
                 {"f8g8", "d8j8", BG_GOMOKU_D3, ""},       {"g8", "", BG_GOMOKU_L2, ""},
                 {"f8g8", "e8j8", BG_GOMOKU_NO_THREAT, ""}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_gomoku *board =
            board_with(BG_GOMOKU_FREESTYLE, cases[i].black, cases[i].white, BG_WHITE);
        bg_move h8 = cell_named("h8"), cells[8];
        assert_int_equal(bg_gomoku_threat_at(board, BG_BLACK, h8, BG_GOMOKU_HORIZONTAL),
                         cases[i].threat);
        size_t count =
            bg_gomoku_threat_defence(board, BG_BLACK, h8, BG_GOMOKU_HORIZONTAL, cells, 8);
        assert_string_equal(names_of(cells, count), cases[i].defence);
        bg_gomoku_destroy(board);
    }
}

TEST(bad_arguments_have_no_threats) {
    bg_gomoku *board = board_after(BG_GOMOKU_FREESTYLE, 15, "h8");
    bg_gomoku_threat_map map;
    assert_int_equal(bg_gomoku_feature(NULL, BG_BLACK, 0), 0);
    assert_int_equal(bg_gomoku_feature(board, BG_BLACK, BG_NO_MOVE), 0);
    assert_int_equal(bg_gomoku_feature(board, (bg_color)2, 0), 0);
    assert_int_equal(bg_gomoku_threat_at(board, BG_BLACK, 15, BG_GOMOKU_VERTICAL), 0);
    assert_int_equal(bg_gomoku_threat_at(board, BG_BLACK, 0, (bg_gomoku_direction)4), 0);
    assert_int_equal(bg_gomoku_threat_cells(NULL, BG_BLACK, BG_GOMOKU_MAKES_FIVE, NULL, 0), 0);
    assert_int_equal(bg_gomoku_look_up((bg_gomoku_rule)RULES, UINT16_MAX).threat, 0);
    assert_status(bg_gomoku_map_threats(board, (bg_color)2, &map), BG_ERROR_ARGUMENT);
    assert_status(bg_gomoku_map_threats(board, BG_BLACK, NULL), BG_ERROR_ARGUMENT);
    bg_gomoku_destroy(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_state_follows_from_the_rules),
        cmocka_unit_test(threats_match_the_stones_on_every_size_and_rule),
        cmocka_unit_test(the_standard_rule_looks_beyond_the_mask),
        cmocka_unit_test(the_map_agrees_with_the_table_on_every_line),
        cmocka_unit_test(familiar_shapes_have_their_names),
        cmocka_unit_test(bad_arguments_have_no_threats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
