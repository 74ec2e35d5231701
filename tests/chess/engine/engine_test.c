/* Chess through the searcher. */
#include "chess/rules/positions.h"
#include "search/reference.h"

static bg_search_result think(bg_chess *position, bg_search_options options) {
    bg_searcher *searcher = searcher_for(bg_chess_game(), 1 << 20, 1);
    options.size = sizeof options;
    bg_search_result result = checked_search(searcher, bg_chess_game(), position, &options);
    bg_searcher_destroy(searcher);
    return result;
}

TEST(the_vtable_keeps_its_contract) {
    bg_chess *position = position_from(KIWIPETE);
    bg_game_check_options options = {.size = sizeof options, .games = 10};
    assert_ok(bg_game_check(bg_chess_game(), position, &options, NULL));
    assert_ok(bg_chess_reset_chess960(position, 77));
    assert_ok(bg_game_check(bg_chess_game(), position, &options, NULL));
    bg_chess_destroy(position);
}

static void compare_with_colours_swapped(bg_chess *position) {
    bg_chess_setup setup = BG_INIT(bg_chess_setup);
    assert_ok(bg_chess_get_setup(position, &setup));
    bg_chess_setup swapped = {.size = sizeof swapped,
                              .side_to_move = bg_opponent(setup.side_to_move),
                              .chess960 = setup.chess960};
    for (int square = 0; square < 64; square++) {
        swapped.pieces[square ^ 56] =
            (bg_chess_piece)(setup.pieces[square] ? setup.pieces[square] ^ 8 : 0);
        swapped.castling_rooks |= (setup.castling_rooks >> square & 1) << (square ^ 56);
    }
    bg_chess *mirror = position_from(START);
    assert_ok(bg_chess_set_setup(mirror, &swapped, NULL));
    assert_int_equal(bg_chess_evaluate(mirror), bg_chess_evaluate(position));
    assert_int_equal(fresh_digest(bg_chess_game(), mirror),
                     fresh_digest(bg_chess_game(), position));
    bg_chess_destroy(mirror);
}

TEST(the_evaluation_treats_both_colours_alike) {
    visit_random_games(45, compare_with_colours_swapped);
}

/* Stored networks depend on these numbers. */
TEST(a_network_sees_victims_passers_and_attacks_on_the_king) {
    static const struct {
        const char *fen;
        uint32_t features[2];
    } cases[] = {
        {"4k3/8/8/3n4/4P3/8/8/4K3 w", {852, 797}}, /* a free passer, which attacks a loose knight */
        {"6k1/8/8/8/8/8/8/K4R2 b", {971, 989}},    /* two squares of the ring, and a safe check */
        {"8/Pk6/8/8/8/8/8/7K w", {768, 948}},      /* a loose passer that the king stops */
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_chess *position = position_from(cases[i].fen);
        uint32_t features[BG_MAX_ACTIVE_FEATURES];
        assert_int_equal(bg_chess_game()->fresh_features(position, features), 2);
        assert_memory_equal(features, cases[i].features, sizeof cases[i].features);
        bg_chess_destroy(position);
    }
}

TEST(the_evaluation_knows_endings_that_material_misjudges) {
    static const struct {
        const char *fen;
        int lowest, highest;
    } cases[] = {
        {"4k3/8/8/8/8/8/8/1N2K1N1 w", 0, 0},      {"k7/8/8/8/8/8/P7/2B1K3 w", 0, 0},
        {"k7/8/8/8/8/8/P7/3BK3 w", 200, 1500},    {"2b1k3/8/8/8/8/8/8/R3K3 w", 0, 80},
        {"4k3/8/8/8/8/8/8/1NB1K3 w", 2000, 4000},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_chess *position = position_from(cases[i].fen);
        assert_in_range(bg_chess_evaluate(position), cases[i].lowest, cases[i].highest);
        bg_chess_destroy(position);
    }
}

TEST(every_mode_finds_a_mate_and_its_distance) {
    bg_chess *position = position_from("r6k/6pp/7N/8/8/1Q6/8/6K1 w"); /* a smothered mate */
    for (bg_search_mode mode = BG_SEARCH_SELECTIVE; mode <= BG_SEARCH_SOLVE; mode++) {
        bg_search_result result = think(position, (bg_search_options){.mode = mode});
        assert_true(result.finished);
        assert_int_equal(result.mate, 3);
        assert_int_equal(result.pv_length, 3);
        assert_int_equal(result.move, move_of(position, "Qg8+"));
    }
    assert_ok(bg_chess_play_text(position, "Qg8+", NULL));
    assert_int_equal(think(position, (bg_search_options){0}).mate, -2);
    assert_ok(bg_chess_play_text(position, "Rxg8 Nf7#", NULL));
    bg_search_result result = think(position, (bg_search_options){0});
    assert_int_equal(result.move, BG_NO_MOVE);
    assert_int_equal(result.score, -BG_SCORE_WIN);
    bg_chess_destroy(position);
}

TEST(a_solve_tells_no_mate_from_no_time) {
    bg_chess *position = position_from("r6k/6pp/7N/8/8/1Q6/8/6K1 w");
    bg_search_options options = {.mode = BG_SEARCH_SOLVE, .mate = 1, .lines = 2};
    bg_search_result result = think(position, options);
    assert_true(result.finished && result.score == 0);
    options.mate = 3;
    result = think(position, options);
    assert_true(result.finished && result.mate == 3);
    options.nodes = 50;
    assert_false(think(position, options).finished);
    bg_chess_destroy(position);
}

TEST(a_king_is_endangered_by_massed_pieces_and_not_by_a_lone_check) {
    static const struct {
        const char *fen;
        bool mover, opponent;
    } cases[] = {
        {START, false, false},
        {"6k1/5pp1/7p/8/8/8/5PPP/R5K1 w", false, false},
        {"5rk1/5pp1/8/6N1/8/8/2Q2PPP/6K1 w", false, true},
        {"5rk1/5pp1/8/6N1/8/8/2Q2PPP/6K1 b", true, false},
        {"6k1/2q2ppp/8/8/6n1/8/5PP1/5RK1 w", true, false},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_chess *position = position_from(cases[i].fen);
        assert_int_equal(bg_chess_game()->endangered(position, true), cases[i].mover);
        assert_int_equal(bg_chess_game()->endangered(position, false), cases[i].opponent);
        bg_chess_destroy(position);
    }
}

TEST(checks_are_tactical_if_safe_or_discovered_or_part_of_an_attack) {
    static const struct {
        const char *fen, *move;
        bool tactical;
    } cases[] = {
        {"4k3/8/8/8/8/8/8/R5K1 w", "Ra8+", true},    {"4k3/8/8/8/8/8/8/R5K1 w", "Ra7", false},
        {"4k3/8/1n6/8/8/8/8/R5K1 w", "Ra8+", false}, {"4k3/8/8/7p/8/4N3/8/4R1K1 w", "Ng4+", true},
        {"4k3/8/8/8/8/4P3/8/4R1K1 w", "e4", false},  {"r6k/6pp/7N/8/8/1Q6/8/6K1 w", "Qg8+", true},
    };
    const bg_game *game = bg_chess_game();
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_chess *position = position_from(cases[i].fen);
        bg_move move = move_of(position, cases[i].move);
        int32_t order = 0;
        game->order(position, &move, 1, &order);
        assert_int_equal(order >= game->pruning->tactical_order, cases[i].tactical);
        bg_chess_destroy(position);
    }
}

static bool takes_bait(const char *fen, const char *bait, uint64_t without) {
    bg_chess *position = position_from(fen);
    bool takes = think(position, (bg_search_options){.depth = 1, .without = without}).move ==
                 move_of(position, bait);
    bg_chess_destroy(position);
    return takes;
}

TEST(a_quiet_mate_just_beyond_the_horizon_is_seen_where_the_king_is_in_danger) {
    const char *fen = "5rk1/5pp1/p7/1B4N1/8/8/2Q2PPP/6K1 b";
    assert_true(takes_bait(fen, "axb5", BG_TECHNIQUE_DANGER));
    assert_false(takes_bait(fen, "axb5", 0));
}

/* Trading queens is tried first, and leaves Qxh7# far short of alpha once the rook has gone. */
TEST(a_capture_that_mates_is_not_too_small_for_quiescence) {
    assert_false(takes_bait("5rk1/5ppp/1p6/q6Q/8/1P6/PKB2n2/7R b", "Nxh1", BG_TECHNIQUE_DANGER));
}

TEST(draws_by_rule_are_seen_and_still_get_a_move) {
    static const struct {
        const char *fen, *moves;
        int score;
    } cases[] = {
        {"6k1/6p1/8/8/8/1r6/qr6/4Q2K w", "", 0}, /* perpetual check */
        {"7k/8/8/8/8/8/8/KQ6 w - - 99 90", "", 0},
        {"7k/8/6K1/8/8/8/8/1Q6 w - - 99 90", "", BG_SCORE_WIN - 1}, /* mate comes first */
        {"7k/8/8/8/8/8/8/K7 w", "", 0},
        {"7k/8/8/8/8/8/8/KQ6 w", "Qc1 Kg8 Qb1 Kh8 Qc1 Kg8 Qb1", 0}, /* a third time */
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        bg_chess *position = position_from(cases[i].fen);
        assert_ok(bg_chess_play_text(position, cases[i].moves, NULL));
        bg_search_result result = think(position, (bg_search_options){.depth = 12});
        assert_int_equal(result.score, cases[i].score);
        assert_true(bg_chess_is_legal(position, result.move));
        bg_chess_destroy(position);
    }
}

typedef struct player {
    const bg_game *game;
    bg_search_options options;
} player;

static player engine(bg_search_options options) {
    options.size = sizeof options;
    return (player){bg_chess_game(), options};
}

/* Plays until the game ends or a draw can be claimed. `players` is by colour. */
static bg_result play_out(bg_chess *position, const player players[2]) {
    bg_searcher *searchers[] = {searcher_for(players[0].game, 1 << 20, 1),
                                searcher_for(players[1].game, 1 << 20, 1)};
    while (bg_chess_get_ending(position) == BG_CHESS_NO_ENDING) {
        bg_color side = bg_chess_side_to_move(position);
        const player *mover = &players[side];
        assert_ok(bg_chess_play(
            position,
            checked_search(searchers[side], mover->game, position, &mover->options).move));
    }
    bg_searcher_destroy(searchers[0]);
    bg_searcher_destroy(searchers[1]);
    return bg_chess_result(position);
}

TEST(a_queen_or_a_rook_mates_a_bare_king) {
    static const char *const fens[] = {"8/8/8/4k3/8/8/8/KQ6 w", "8/8/8/4k3/8/8/8/KR6 w"};
    const player both = engine((bg_search_options){.nodes = 20000});
    for (size_t i = 0; i < COUNT(fens); i++) {
        bg_chess *position = position_from(fens[i]);
        assert_int_equal(play_out(position, (player[]){both, both}), BG_WHITE_WINS);
        bg_chess_destroy(position);
    }
}

TEST(a_middle_level_beats_the_lowest_and_seeds_vary_the_games) {
    uint64_t endings[3];
    for (uint64_t seed = 0; seed < COUNT(endings); seed++) {
        const player players[] = {engine((bg_search_options){.level = 1, .seed = seed}),
                                  engine((bg_search_options){.level = 5, .seed = seed})};
        bg_chess *position = position_from(START);
        assert_int_equal(play_out(position, players), BG_BLACK_WINS);
        endings[seed] = bg_chess_hash(position);
        bg_chess_destroy(position);
    }
    assert_true(endings[0] != endings[1] && endings[1] != endings[2]);
}

static int count_material(const void *position) {
    static const int values[] = {0, 100, 300, 300, 500, 900, 0};
    int lead = 0;
    for (int square = 0; square < 64; square++) {
        bg_chess_piece piece = bg_chess_piece_at(position, (bg_chess_square)square);
        int value = values[bg_chess_piece_type(piece)];
        lead += bg_chess_piece_color(piece) == bg_chess_side_to_move(position) ? value : -value;
    }
    return lead;
}

/* This beginner knows the values of the pieces, sees one move and its reply, and has no plan. */
TEST(a_beginner_beats_the_lowest_level) {
    bg_game naive = *bg_chess_game();
    naive.evaluate = count_material;
    int games[BG_DRAW + 1] = {0};
    for (uint64_t seed = 0; seed < 20; seed++) {
        const player beginner = {&naive,
                                 {.size = sizeof(bg_search_options),
                                  .mode = BG_SEARCH_EXACT,
                                  .depth = 2,
                                  .variety = 50,
                                  .seed = seed,
                                  .without = BG_TECHNIQUE_QUIESCENCE}};
        const player lowest = engine((bg_search_options){.level = 1, .seed = seed});
        bg_chess *position = position_from(START);
        games[play_out(position, (player[]){lowest, beginner})]++;
        bg_chess_destroy(position);
    }
    assert_in_range(games[BG_BLACK_WINS], 10, 20);
}

static int love_the_h_file(const void *position) {
    const int *weight = bg_chess_user_data(position);
    bool there =
        bg_chess_pieces(position, BG_WHITE, BG_CHESS_KNIGHT) & UINT64_C(0x8080808080808080);
    return (bg_chess_side_to_move(position) == BG_WHITE ? *weight : -*weight) * there;
}

TEST(a_copy_of_the_vtable_can_have_another_evaluation) {
    bg_game game = *bg_chess_game();
    game.evaluate = love_the_h_file;
    int weight = 77;
    bg_chess *position = position_from(START);
    bg_chess_set_user_data(position, &weight);
    bg_searcher *searcher = searcher_for(&game, 1 << 16, 1);
    bg_search_options options = {.size = sizeof options, .depth = 2};
    bg_search_result result = checked_search(searcher, &game, position, &options);
    assert_int_equal(result.move, move_of(position, "Nh3"));
    assert_int_equal(result.score, weight);
    bg_searcher_destroy(searcher);
    bg_chess_destroy(position);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_vtable_keeps_its_contract),
        cmocka_unit_test(the_evaluation_treats_both_colours_alike),
        cmocka_unit_test(a_network_sees_victims_passers_and_attacks_on_the_king),
        cmocka_unit_test(the_evaluation_knows_endings_that_material_misjudges),
        cmocka_unit_test(every_mode_finds_a_mate_and_its_distance),
        cmocka_unit_test(a_solve_tells_no_mate_from_no_time),
        cmocka_unit_test(a_king_is_endangered_by_massed_pieces_and_not_by_a_lone_check),
        cmocka_unit_test(checks_are_tactical_if_safe_or_discovered_or_part_of_an_attack),
        cmocka_unit_test(a_quiet_mate_just_beyond_the_horizon_is_seen_where_the_king_is_in_danger),
        cmocka_unit_test(a_capture_that_mates_is_not_too_small_for_quiescence),
        cmocka_unit_test(draws_by_rule_are_seen_and_still_get_a_move),
        cmocka_unit_test(a_queen_or_a_rook_mates_a_bare_king),
        cmocka_unit_test(a_middle_level_beats_the_lowest_and_seeds_vary_the_games),
        cmocka_unit_test(a_beginner_beats_the_lowest_level),
        cmocka_unit_test(a_copy_of_the_vtable_can_have_another_evaluation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
