#include "verifier.h"

#include <stdlib.h>

static bg_search_result search_game(const bg_game *game, bg_gomoku *board,
                                    const bg_search_options *options) {
    bg_searcher_options sizes = BG_INIT(bg_searcher_options);
    sizes.table_bytes = 1 << 18;
    bg_searcher *searcher = NULL;
    assert_ok(bg_searcher_create(game, &sizes, &searcher, NULL));
    bg_search_result result = BG_INIT(bg_search_result);
    assert_ok(bg_search(searcher, board, options, &result, NULL));
    bg_searcher_destroy(searcher);
    return result;
}

static bg_search_result search_with(bg_gomoku *board, const bg_search_options *options) {
    return search_game(bg_gomoku_game(), board, options);
}

static bg_search_result search(bg_gomoku *board, uint64_t nodes) {
    bg_search_options options = BG_INIT(bg_search_options);
    options.nodes = nodes;
    return search_with(board, &options);
}

TEST(the_vtable_keeps_its_contract) {
    for (int size = BG_GOMOKU_MIN_SIZE; size <= BG_GOMOKU_MAX_SIZE; size++) {
        bg_gomoku *board = board_after((bg_gomoku_rule)(size % RULES), size, "");
        bg_game_check_options options = BG_INIT(bg_game_check_options);
        options.games = 2;
        bg_error error;
        if (bg_game_check(bg_gomoku_game(), board, &options, &error) != BG_OK)
            fail_msg("size %d: %s", size, error.message);
        bg_gomoku_destroy(board);
    }
}

/* Everything that the const callbacks say of a position. */
typedef struct answers {
    size_t count, plausible_count;
    bg_move moves[BG_GOMOKU_MAX_MOVES], plausible[BG_GOMOKU_MAX_MOVES];
    int32_t order[BG_GOMOKU_MAX_MOVES];
    uint32_t move_features[BG_MAX_MOVE_FEATURES * (BG_GOMOKU_MAX_MOVES + 1)];
    uint64_t aspects[4], hash;
    bg_bounds bounds;
    int evaluation;
    bg_outcome outcome;
    bool threatened;
} answers;

static void ask(const bg_gomoku *board, answers *given) {
    const bg_game *game = bg_gomoku_game();
    memset(given, 0, sizeof *given);
    given->outcome = game->outcome(board);
    given->hash = game->hash(board);
    given->evaluation = game->evaluate(board);
    if (given->outcome != BG_OUTCOME_ONGOING)
        return;
    given->count = game->moves(board, given->moves);
    given->plausible_count = game->plausible_moves(board, given->plausible);
    game->order(board, given->moves, given->count, given->order);
    game->move_features(board, given->moves, given->count, given->move_features);
    game->aspects(board, given->aspects);
    game->bounds(board, &given->bounds);
    given->threatened = game->threatened(board);
}

/* A clone starts from the stones alone. */
static void check_against_clone(const bg_gomoku *board) {
    bg_gomoku *clone = NULL;
    assert_ok(bg_gomoku_clone(board, &clone));
    answers kept, derived;
    ask(board, &kept);
    ask(clone, &derived);
    assert_memory_equal(&kept, &derived, sizeof kept);
    bg_gomoku_destroy(clone);
}

static void step_back(bg_gomoku *board, bool by_vtable) {
    const bg_move last = bg_gomoku_last_move(board);
    if (!by_vtable)
        assert_ok(bg_gomoku_undo(board));
    else if (last == BG_GOMOKU_NULL_MOVE)
        bg_gomoku_game()->undo_null(board);
    else
        bg_gomoku_game()->undo(board, last);
}

static void step_forward(bg_gomoku *board, bool by_vtable, uint64_t *seed) {
    if (!test_random_below(seed, 12))
        bg_gomoku_game()->make_null(board);
    else if (by_vtable)
        bg_gomoku_game()->make(board, random_move(board, seed));
    else
        assert_ok(bg_gomoku_play(board, random_move(board, seed)));
}

/* One step in `public_odds` takes the public calls. Nothing is reserved. */
static void wander(bg_gomoku *board, size_t public_odds, uint64_t *seed) {
    for (int step = 0; step < 2 * bg_gomoku_size(board) * bg_gomoku_size(board) / 3; step++) {
        const bool by_vtable = test_random_below(seed, public_odds) != 0;
        const bool is_over = bg_gomoku_result(board) != BG_ONGOING;
        if (is_over || (bg_gomoku_plies(board) && !test_random_below(seed, 8)))
            step_back(board, by_vtable);
        else
            step_forward(board, by_vtable, seed);
        check_against_clone(board);
    }
    while (bg_gomoku_plies(board)) {
        step_back(board, true);
        check_against_clone(board);
    }
}

TEST(callbacks_answer_alike_however_a_board_was_reached) {
    uint64_t seed = 9;
    for (int size = BG_GOMOKU_MIN_SIZE; size <= BG_GOMOKU_MAX_SIZE; size++) {
        bg_gomoku *board = board_after((bg_gomoku_rule)(size % RULES), size, "");
        wander(board, size / RULES % 2 ? 4 : 100000, &seed);
        bg_gomoku_destroy(board);
    }
}

static bg_gomoku *quarter_turn_of(const bg_gomoku *board) {
    const bg_gomoku_setup original = setup_of(board);
    bg_gomoku_setup setup = original;
    for (int row = 0; row < setup.board_size; row++)
        for (int column = 0; column < setup.board_size; column++)
            setup.stones[32 * (setup.board_size - 1 - column) + row] =
                original.stones[32 * row + column];
    bg_gomoku *turned = board_after(setup.rule, setup.board_size, "");
    assert_ok(bg_gomoku_set_setup(turned, &setup, NULL));
    return turned;
}

/* Which ones those are depends on the orientation. */
static bool may_leave_leads_out(const bg_gomoku *board) {
    const int most_leads = 29; /* of a side */
    uint32_t features[BG_MAX_ACTIVE_FEATURES];
    int leads[2] = {0};
    for (size_t i = bg_gomoku_game()->fresh_features(board, features); i-- > 0;)
        leads[features[i] % 2] += (features[i] & BG_FEATURE_GROUP) != 0;
    return leads[0] == most_leads || leads[1] == most_leads;
}

TEST(the_incremental_evaluation_is_that_of_the_turned_board) {
    uint64_t seed = 6;
    for (int size = BG_GOMOKU_MIN_SIZE; size <= BG_GOMOKU_MAX_SIZE; size++) {
        bg_gomoku *board = board_after((bg_gomoku_rule)(size % RULES), size, "");
        while (bg_gomoku_result(board) == BG_ONGOING) {
            bg_gomoku_game()->make(board, random_move(board, &seed));
            if (!test_random_below(&seed, 4))
                step_back(board, true);
            bg_gomoku *turned = quarter_turn_of(board);
            assert_int_equal(bg_gomoku_evaluate(board), bg_gomoku_evaluate(turned));
            if (!may_leave_leads_out(board))
                assert_int_equal(fresh_digest(bg_gomoku_game(), board),
                                 fresh_digest(bg_gomoku_game(), turned));
            bg_gomoku_destroy(turned);
        }
        bg_gomoku_destroy(board);
    }
    assert_int_equal(bg_gomoku_evaluate(NULL), 0);
}

TEST(a_new_setup_leaves_nothing_of_the_old_position) {
    bg_gomoku *board = board_after(BG_GOMOKU_FREESTYLE, 9, "e5");
    bg_gomoku *other = board_after(BG_GOMOKU_STANDARD, 20, "r18a1s18a2q18");
    bg_gomoku_game()->make(board, cell_named("f5"));
    const bg_gomoku_setup setup = setup_of(other);
    assert_ok(bg_gomoku_set_setup(board, &setup, NULL));
    check_against_clone(board);
    bg_gomoku_game()->make(board, cell_named("p18"));
    assert_ok(bg_gomoku_reset(board));
    check_against_clone(board);
    bg_gomoku_destroy(board);
    bg_gomoku_destroy(other);
}

static void *allocate_once(void *context, size_t size) {
    bool *has_given = context;
    void *block = *has_given ? NULL : malloc(size);
    *has_given = true;
    return block;
}

TEST(the_vtable_moves_without_memory) {
    bool has_given = false;
    bg_gomoku_options options = BG_INIT(bg_gomoku_options);
    options.allocator = (bg_allocator){allocate_once, free_block, &has_given};
    bg_gomoku *board = NULL;
    assert_ok(bg_gomoku_create(&options, &board));
    const bg_game *game = bg_gomoku_game();
    assert_false(game->reserve(board, 1));
    static const char *const moves[] = {"b2", "h8", "c2", "a15", "d2", "o1"};
    for (size_t i = 0; i < COUNT(moves); i++)
        game->make(board, cell_named(moves[i]));
    bg_bounds bounds = {-BG_SCORE_WIN, BG_SCORE_WIN};
    game->probe(board, 0, &bounds);
    assert_int_equal(bounds.lower, BG_SCORE_WIN - 3);
    game->undo(board, cell_named("o1"));
    assert_true(game->threatened(board));
    bg_gomoku_destroy(board);
}

static void play_publicly(void *state, bg_move move) {
    assert_ok(bg_gomoku_play(state, move));
}

static void undo_publicly(void *state, bg_move move) {
    (void)move;
    assert_ok(bg_gomoku_undo(state));
}

TEST(wrapped_callbacks_search_the_same_tree) {
    bg_gomoku *board = board_after(BG_GOMOKU_OUTER_OPEN, 15, "b7e8d6e6e7f7");
    bg_search_options options = BG_INIT(bg_search_options);
    options.depth = 6;
    const bg_search_result usual = search_with(board, &options);
    for (int replaced = 1; replaced <= 3; replaced++) {
        bg_game game = *bg_gomoku_game();
        game.reserve = NULL;
        game.make = replaced & 1 ? play_publicly : game.make;
        game.undo = replaced & 2 ? undo_publicly : game.undo;
        const bg_search_result wrapped = search_game(&game, board, &options);
        assert_int_equal(wrapped.nodes, usual.nodes);
        assert_int_equal(wrapped.score, usual.score);
    }
    bg_gomoku_destroy(board);
}

/* Moves that are left out lose at once, unless one that is listed wins at once.
 * Returns how many were left out as losing. */
static size_t check_omitted_moves(bg_gomoku *board) {
    bg_move listed[BG_GOMOKU_MAX_MOVES], legal[BG_GOMOKU_MAX_MOVES];
    const size_t listed_count = bg_gomoku_game()->moves(board, listed);
    const size_t legal_count = bg_gomoku_moves(board, legal, COUNT(legal));
    assert_in_range(listed_count, 1, legal_count);
    if (listed_count == legal_count)
        return 0;
    if (wins_within(board, 3)) {
        bool lists_win = false;
        for (size_t i = 0; i < listed_count; i++)
            lists_win |= move_wins_within(board, listed[i], 3);
        assert_true(lists_win);
        return 0;
    }
    for (size_t i = 0; i < legal_count; i++) {
        size_t at = 0;
        while (at < listed_count && listed[at] != legal[i])
            at++;
        assert_ok(bg_gomoku_play(board, legal[i]));
        assert_true(at < listed_count || wins_within(board, 3));
        assert_ok(bg_gomoku_undo(board));
    }
    return legal_count - listed_count;
}

/* Returns the plies of the win that `bounds` claims, or 0. It never claims a loss. */
static int check_bounds(bg_gomoku *board) {
    bg_bounds bounds = {-BG_SCORE_WIN, BG_SCORE_WIN};
    bg_gomoku_game()->bounds(board, &bounds);
    assert_int_equal(bounds.upper, BG_SCORE_WIN);
    if (bounds.lower == -BG_SCORE_WIN)
        return 0;
    assert_true(wins_within(board, BG_SCORE_WIN - bounds.lower));
    return BG_SCORE_WIN - bounds.lower;
}

/* Returns whether `probe` claims a win. It never claims a loss. */
static bool check_probe(bg_gomoku *board) {
    bg_bounds bounds = {-BG_SCORE_WIN, BG_SCORE_WIN};
    bg_gomoku_game()->probe(board, 0, &bounds);
    assert_int_equal(bounds.upper, BG_SCORE_WIN);
    if (bounds.lower == -BG_SCORE_WIN)
        return false;
    bg_gomoku_setup grid = setup_of(board);
    assert_true(slow_vcf(&grid, BG_SCORE_WIN - bounds.lower));
    return true;
}

TEST(narrowed_moves_and_claimed_results_are_sound) {
    uint64_t seed = 7;
    size_t omitted = 0, claims[6] = {0}, probed = 0;
    for (int game = 0; game < 40; game++) {
        bg_gomoku *board = board_after((bg_gomoku_rule)(game % RULES), 7 + game / 4 % 2, "");
        while (bg_gomoku_result(board) == BG_ONGOING) {
            omitted += check_omitted_moves(board);
            claims[check_bounds(board)]++;
            probed += check_probe(board);
            assert_ok(bg_gomoku_play(board, random_move(board, &seed)));
        }
        bg_gomoku_destroy(board);
    }
    assert_true(omitted && claims[1] && claims[3] && claims[5] && probed);
}

TEST(threats_are_seen_from_the_stones_alone) {
    static const struct {
        const char *black, *white, *best;
    } cases[] = {{"a15", "a1b1c1d1", "e1"},            /* blocks a four */
                 {"o1o2o3o5", "a1b1c1d1", "o4"},       /* wins first */
                 {"e8f8g8h9h10", "d8a1c1o15", "h8"},   /* makes a four-three */
                 {"a15", "a1b1c1d1a3b3c3d3", "e1e3"}}; /* moves although lost */
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_gomoku *board =
            board_with(BG_GOMOKU_FREESTYLE, cases[i].black, cases[i].white, BG_BLACK);
        bg_move move = search(board, 2000).move;
        assert_contains(cases[i].best, names_of(&move, 1));
        bg_gomoku_destroy(board);
    }
}

/* Black has sixteen fours, which can be played in millions of orders, and loses to two threes. */
TEST(fours_that_only_delay_a_loss_cost_few_nodes) {
    bg_gomoku *board =
        board_with(BG_GOMOKU_FREESTYLE, "a1b1c1m1n1o1a6b6c6m6n6o6a11b11c11m11n11o11g13g14g15i1i2i3",
                   "g8h8i8j14k14l14", BG_BLACK);
    const bg_search_result found = search(board, 1000);
    assert_true(found.depth >= 1 && found.mate < 0);
    bg_gomoku_destroy(board);
}

TEST(the_engine_beats_random_play_on_either_side) {
    uint64_t seed = 8;
    for (int game = 0; game < 8; game++) {
        bg_gomoku *board = board_after((bg_gomoku_rule)(game % RULES), 12 + game, "");
        const bg_color engine = (bg_color)(game / RULES);
        while (bg_gomoku_result(board) == BG_ONGOING)
            assert_ok(bg_gomoku_play(board, bg_gomoku_side_to_move(board) == engine
                                                ? search(board, 500).move
                                                : random_move(board, &seed)));
        assert_int_equal(bg_gomoku_result(board),
                         engine == BG_BLACK ? BG_BLACK_WINS : BG_WHITE_WINS);
        bg_gomoku_destroy(board);
    }
}

TEST(self_play_fills_a_small_board) {
    bg_gomoku *board = board_after(BG_GOMOKU_OUTER_OPEN, 5, "");
    while (bg_gomoku_result(board) == BG_ONGOING)
        assert_ok(bg_gomoku_play(board, search(board, 500).move));
    assert_int_equal(bg_gomoku_result(board), BG_DRAW);
    assert_int_equal(search(board, 500).move, BG_NO_MOVE);
    bg_gomoku_destroy(board);
}

TEST(the_first_stone_goes_near_the_centre) {
    for (bg_gomoku_rule rule = BG_GOMOKU_FREESTYLE; rule <= BG_GOMOKU_RENJU; rule++) {
        for (int size = 15; size <= 20; size += 5) {
            bg_gomoku *board = board_after(rule, size, "");
            const bg_move move = search(board, 5000).move;
            assert_in_range(bg_gomoku_column(move), size / 2 - 1, size / 2 + 1);
            assert_in_range(bg_gomoku_row(move), size / 2 - 1, size / 2 + 1);
            bg_gomoku_destroy(board);
        }
    }
}

/* The second ring, away from the corners. From any other cell White takes the lead. */
static bool is_sound_first_move(bg_move move) {
    int across = abs(bg_gomoku_column(move) - 7), up = abs(bg_gomoku_row(move) - 7);
    return (across == 6 && up <= 4) || (up == 6 && across <= 4);
}

TEST(a_seed_varies_the_first_move_among_sound_ones) {
    bg_gomoku *board = board_after(BG_GOMOKU_OUTER_OPEN, 15, "");
    bg_search_options options = BG_INIT(bg_search_options);
    options.depth = 6;
    options.variety = 40;
    bool seen[BG_GOMOKU_CELLS] = {false};
    int different = 0;
    for (options.seed = 1; options.seed <= 12; options.seed++) {
        bg_move move = search_with(board, &options).move;
        assert_true(is_sound_first_move(move));
        assert_int_equal(search_with(board, &options).move, move);
        different += !seen[move];
        seen[move] = true;
    }
    assert_true(different >= 4);
    bg_gomoku_destroy(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_vtable_keeps_its_contract),
        cmocka_unit_test(the_incremental_evaluation_is_that_of_the_turned_board),
        cmocka_unit_test(callbacks_answer_alike_however_a_board_was_reached),
        cmocka_unit_test(a_new_setup_leaves_nothing_of_the_old_position),
        cmocka_unit_test(the_vtable_moves_without_memory),
        cmocka_unit_test(wrapped_callbacks_search_the_same_tree),
        cmocka_unit_test(narrowed_moves_and_claimed_results_are_sound),
        cmocka_unit_test(threats_are_seen_from_the_stones_alone),
        cmocka_unit_test(fours_that_only_delay_a_loss_cost_few_nodes),
        cmocka_unit_test(the_engine_beats_random_play_on_either_side),
        cmocka_unit_test(self_play_fills_a_small_board),
        cmocka_unit_test(the_first_stone_goes_near_the_centre),
        cmocka_unit_test(a_seed_varies_the_first_move_among_sound_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
