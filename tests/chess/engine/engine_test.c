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
    bg_chess_destroy(mirror);
}

TEST(the_evaluation_treats_both_colours_alike) {
    visit_random_games(45, compare_with_colours_swapped);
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

/* Plays until the game ends or a draw can be claimed. `players` is by colour. */
static bg_result play_out(bg_chess *position, const bg_search_options players[2]) {
    bg_searcher *searcher = searcher_for(bg_chess_game(), 1 << 20, 1);
    while (bg_chess_get_ending(position) == BG_CHESS_NO_ENDING) {
        const bg_search_options *player = &players[bg_chess_side_to_move(position)];
        assert_ok(bg_chess_play(position,
                                checked_search(searcher, bg_chess_game(), position, player).move));
    }
    bg_searcher_destroy(searcher);
    return bg_chess_result(position);
}

TEST(a_queen_or_a_rook_mates_a_bare_king) {
    static const char *const fens[] = {"8/8/8/4k3/8/8/8/KQ6 w", "8/8/8/4k3/8/8/8/KR6 w"};
    const bg_search_options player = {.size = sizeof player, .nodes = 20000};
    for (size_t i = 0; i < COUNT(fens); i++) {
        bg_chess *position = position_from(fens[i]);
        assert_int_equal(play_out(position, (bg_search_options[]){player, player}), BG_WHITE_WINS);
        bg_chess_destroy(position);
    }
}

TEST(a_middle_level_beats_the_lowest_and_seeds_vary_the_games) {
    uint64_t endings[3];
    for (uint64_t seed = 0; seed < COUNT(endings); seed++) {
        const bg_search_options players[] = {{.size = sizeof *players, .level = 1, .seed = seed},
                                             {.size = sizeof *players, .level = 5, .seed = seed}};
        bg_chess *position = position_from(START);
        assert_int_equal(play_out(position, players), BG_BLACK_WINS);
        endings[seed] = bg_chess_hash(position);
        bg_chess_destroy(position);
    }
    assert_true(endings[0] != endings[1] && endings[1] != endings[2]);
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
        cmocka_unit_test(the_evaluation_knows_endings_that_material_misjudges),
        cmocka_unit_test(every_mode_finds_a_mate_and_its_distance),
        cmocka_unit_test(draws_by_rule_are_seen_and_still_get_a_move),
        cmocka_unit_test(a_queen_or_a_rook_mates_a_bare_king),
        cmocka_unit_test(a_middle_level_beats_the_lowest_and_seeds_vary_the_games),
        cmocka_unit_test(a_copy_of_the_vtable_can_have_another_evaluation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
