/* Levels, ratings and the chance of a draw, in chess. */
#include "chess/rules/positions.h"
#include "search/reference.h"

#define RATINGS                                                                                    \
    "elo_1=100 elo_2=200 elo_3=300 elo_4=700 elo_5=800 elo_6=900 elo_7=1000 elo_8=1100 "           \
    "elo_9=1200 elo_10=1300"

static bg_searcher *searcher_with(const char *parameters) {
    bg_searcher *searcher = searcher_for(bg_chess_game(), 1 << 18, 1);
    assert_ok(bg_searcher_set_parameters(searcher, parameters, NULL));
    return searcher;
}

static bg_search_result think(bg_searcher *searcher, const char *fen, bg_search_options options) {
    bg_chess *position = position_from(fen);
    options.size = sizeof options;
    const bg_search_result result = checked_search(searcher, bg_chess_game(), position, &options);
    bg_chess_destroy(position);
    return result;
}

TEST(a_rating_mixes_the_levels_on_either_side_of_it) {
    static const struct {
        int elo, fewest, most; /* of 200 moves at level 4, which looks three plies ahead */
    } cases[] = {{300, 0, 0}, {400, 30, 70}, {600, 130, 170}, {700, 200, 200}};
    bg_searcher *searcher = searcher_with(RATINGS);
    for (size_t i = 0; i < COUNT(cases); i++) {
        int deeper = 0;
        for (uint64_t seed = 0; seed < 200; seed++) {
            const bg_search_options options = {.elo = cases[i].elo, .level = 9, .seed = seed};
            const int depth = think(searcher, START, options).depth;
            assert_in_range(depth, 2, 3);
            deeper += depth == 3;
        }
        assert_in_range(deeper, cases[i].fewest, cases[i].most);
    }
    bg_searcher_destroy(searcher);
}

TEST(a_rating_off_the_scale_gets_the_nearest_level_and_a_solve_none) {
    bg_searcher *searcher = searcher_with(RATINGS);
    assert_int_equal(think(searcher, START, (bg_search_options){.elo = 1}).depth, 1);
    const bg_search_options highest = {.elo = INT32_MAX};
    assert_int_equal(think(searcher, "4k3/4p3/8/8/8/8/4P3/4K3 w", highest).depth, 14);
    const bg_search_options solve = {.mode = BG_SEARCH_SOLVE, .mate = 3, .elo = 1};
    assert_int_equal(think(searcher, "r6k/6pp/7N/8/8/1Q6/8/6K1 w", solve).mate, 3);
    bg_chess *position = position_from(START);
    bg_search_result result = BG_INIT(bg_search_result);
    const bg_search_options negative = {.size = sizeof negative, .elo = -1};
    assert_status(bg_search(searcher, position, &negative, &result, NULL), BG_ERROR_ARGUMENT);
    bg_chess_destroy(position);
    bg_searcher_destroy(searcher);
}

static bg_result play_ending(const char *fen, bg_search_options weak, const char *parameters) {
    bg_searcher *searchers[] = {searcher_with(parameters), searcher_with("")};
    weak.size = sizeof weak;
    const bg_search_options sides[] = {weak, {.size = sizeof weak, .nodes = 1000}};
    bg_chess *position = position_from(fen);
    while (bg_chess_result(position) == BG_ONGOING &&
           bg_chess_game()->outcome(position) == BG_OUTCOME_ONGOING) {
        const bg_color side = bg_chess_side_to_move(position);
        const bg_search_result result =
            checked_search(searchers[side], bg_chess_game(), position, &sides[side]);
        assert_ok(bg_chess_play(position, result.move));
    }
    const bg_result result = bg_chess_result(position);
    bg_chess_destroy(position);
    bg_searcher_destroy(searchers[0]);
    bg_searcher_destroy(searchers[1]);
    return result;
}

TEST(weak_players_finish_won_endings) {
    const char *const queen = "8/8/8/4k3/8/8/8/KQ6 w", *const rook = "8/8/8/4k3/8/8/8/KR6 w";
    for (int level = 1; level <= 4; level++)
        assert_int_equal(play_ending(queen, (bg_search_options){.level = level}, ""),
                         BG_WHITE_WINS);
    assert_int_equal(play_ending(rook, (bg_search_options){.elo = 600}, ""), BG_WHITE_WINS);
    assert_int_equal(play_ending("4k3/8/8/4K3/8/8/4P3/8 w", (bg_search_options){.level = 1}, ""),
                     BG_WHITE_WINS);
    assert_int_not_equal(play_ending(rook, (bg_search_options){.level = 1}, "winning_lead=0"),
                         BG_WHITE_WINS);
}

TEST(a_level_stays_weak_with_an_extra_rook_in_the_opening_or_a_lost_ending) {
    static const char *const fens[] = {"1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w",
                                       "8/8/8/4k3/8/8/8/KQ6 b"};
    bg_searcher *searcher = searcher_with("");
    for (size_t i = 0; i < COUNT(fens); i++)
        assert_int_equal(think(searcher, fens[i], (bg_search_options){.level = 2}).depth, 1);
    bg_searcher_destroy(searcher);
}

static double draw_chance_in(bg_searcher *searcher, const char *fen) {
    const bg_search_result r = think(searcher, fen, (bg_search_options){.depth = 3});
    assert_true(r.draw_chance >= 0 && r.draw_chance <= 2 * r.chance &&
                r.draw_chance <= 2 * (1 - r.chance));
    return r.draw_chance;
}

TEST(draws_grow_likelier_as_material_goes_and_rarer_with_a_lead) {
    bg_searcher *searcher = searcher_with("draw_rate=30 late_draw_rate=90");
    assert_in_range(100 * draw_chance_in(searcher, START), 27, 30);
    assert_in_range(100 * draw_chance_in(searcher, "4k3/4p3/8/8/8/8/4P3/4K3 w"), 70, 90);
    assert_true(draw_chance_in(searcher, "4k3/8/8/8/8/8/8/QQ2K3 b") < 0.001);
    assert_true(draw_chance_in(searcher, "4k3/8/8/8/8/8/8/4K3 w") == 1);
    assert_true(draw_chance_in(searcher, "7k/5Q2/6K1/8/8/8/8/8 b") == 1);
    assert_true(draw_chance_in(searcher, "7k/6Q1/6K1/8/8/8/8/8 b") == 0);
    bg_searcher_destroy(searcher);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rating_mixes_the_levels_on_either_side_of_it),
        cmocka_unit_test(a_rating_off_the_scale_gets_the_nearest_level_and_a_solve_none),
        cmocka_unit_test(weak_players_finish_won_endings),
        cmocka_unit_test(a_level_stays_weak_with_an_extra_rook_in_the_opening_or_a_lost_ending),
        cmocka_unit_test(draws_grow_likelier_as_material_goes_and_rarer_with_a_lead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
