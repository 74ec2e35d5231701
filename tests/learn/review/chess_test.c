/* Reviews of chess games, and scores in PGN. */
#include "chess/rules/positions.h"
#include "learn/review/helpers.h"

#include <stdlib.h>

static bg_review *review_of(const char *fen, const char *text, int depth) {
    bg_chess *position = position_from(fen);
    assert_ok(bg_chess_play_text(position, text, NULL));
    bg_move moves[64];
    const size_t count = bg_chess_plies(position);
    for (size_t i = count; i-- > 0; bg_chess_undo(position))
        moves[i] = bg_chess_last_move(position);
    bg_review *review = checked_review(bg_chess_game(), position, moves, count,
                                       (bg_review_options){.depth = depth});
    bg_chess_destroy(position);
    return review;
}

TEST(a_mate_is_the_end_and_counts_down_for_white) {
    bg_review *review = review_of(START, "f3 e5 g4 Qh4#", 4);
    const bg_review_move slip = move_at(review, 2), mate = move_at(review, 3);
    assert_int_equal(slip.side, BG_WHITE);
    assert_int_equal(slip.verdict, BG_VERDICT_BLUNDER);
    assert_int_equal(slip.after.mate, -1);
    assert_true(slip.loss == slip.before.chance && slip.before.draw_chance > 0);
    assert_int_equal(mate.verdict, BG_VERDICT_BEST);
    assert_true(mate.after.is_over && mate.after.chance == 0 && mate.after.draw_chance == 0);
    assert_int_equal(mate.after.score, -BG_SCORE_WIN);
    bg_review_destroy(review);
}

TEST(a_stalemate_or_a_repetition_throws_a_win_away) {
    static const char *const games[] = {"Qg6", "Qg2 Kh7 Qg1 Kh8 Qg2 Kh7 Qg1 Kh8"};
    for (size_t i = 0; i < COUNT(games); i++) {
        bg_review *review = review_of("7k/8/8/8/8/8/8/K5Q1 w", games[i], 4);
        const bg_evaluation end = move_at(review, bg_review_plies(review) - 1).after;
        assert_true(end.is_over && end.score == 0 && end.chance == 0.5 && end.draw_chance == 1);
        assert_int_equal(summary_of(review, BG_WHITE).blunders, 1);
        assert_int_equal(summary_of(review, BG_BLACK).blunders, 0);
        bg_review_destroy(review);
    }
}

TEST(a_missed_mate_is_an_inaccuracy_however_large_the_lead) {
    bg_review *review = review_of("6k1/5ppp/8/8/8/8/QQ6/KR6 w", "Qaa3 h6", 2);
    assert_int_equal(move_at(review, 0).before.mate, 1);
    assert_int_equal(move_at(review, 0).verdict, BG_VERDICT_INACCURACY);
    assert_true(move_at(review, 0).loss < 0.001);
    bg_review_destroy(review);
}

/* One ply sees a free pawn and no more, so only the game itself shows the mate. */
TEST(hindsight_refutes_a_move_that_the_search_would_play) {
    bg_review *review = review_of("1r4k1/p4ppp/8/8/8/8/5PPP/R5K1 w", "Rxa7 Rb1#", 1);
    assert_int_equal(move_at(review, 0).verdict, BG_VERDICT_BLUNDER);
    assert_true(abs(move_at(review, 0).before.score) < 500);
    bg_review_destroy(review);
}

TEST(a_sacrifice_beyond_the_search_is_best_if_the_game_proves_it) {
    bg_review *review = review_of("r6k/6pp/7N/8/8/1Q6/8/6K1 w", "Qg8+ Rxg8 Nf7#", 1);
    const bg_review_move sacrifice = move_at(review, 0);
    assert_int_equal(sacrifice.verdict, BG_VERDICT_BEST);
    assert_int_equal(sacrifice.before.mate, 3);
    assert_int_equal(sacrifice.line_length, 3);
    assert_true(summary_of(review, BG_WHITE).accuracy == 1);
    bg_review_destroy(review);
}

TEST(a_null_move_is_judged_but_never_advised) {
    bg_review *review = review_of(START, "e4 d5 -- dxe4", 4);
    assert_true(move_at(review, 2).verdict >= BG_VERDICT_INACCURACY);
    bg_review_destroy(review);
}

TEST(a_score_in_pgn_is_for_white_and_a_mated_position_has_none) {
    static const struct {
        bg_color side;
        int score;
        const char *comment;
    } cases[] = {{BG_WHITE, 35, "[%eval 0.35] note"},
                 {BG_BLACK, 35, "[%eval -0.35] note"},
                 {BG_WHITE, BG_SCORE_WIN - 5, "[%eval #3] note"},
                 {BG_BLACK, 4 - BG_SCORE_WIN, "[%eval #2] note"},
                 {BG_BLACK, BG_SCORE_WIN - 1, "[%eval #-1] note"},
                 {BG_BLACK, -BG_SCORE_WIN, "note"}};
    bg_pgn *game = NULL;
    assert_ok(bg_pgn_create(NULL, &game));
    assert_ok(bg_pgn_set_comment(game, BG_PGN_ROOT, "note"));
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_ok(bg_pgn_set_score(game, BG_PGN_ROOT, cases[i].side, cases[i].score));
        assert_string_equal(bg_pgn_comment(game, BG_PGN_ROOT), cases[i].comment);
    }
    bg_pgn_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mate_is_the_end_and_counts_down_for_white),
        cmocka_unit_test(a_stalemate_or_a_repetition_throws_a_win_away),
        cmocka_unit_test(a_missed_mate_is_an_inaccuracy_however_large_the_lead),
        cmocka_unit_test(hindsight_refutes_a_move_that_the_search_would_play),
        cmocka_unit_test(a_sacrifice_beyond_the_search_is_best_if_the_game_proves_it),
        cmocka_unit_test(a_null_move_is_judged_but_never_advised),
        cmocka_unit_test(a_score_in_pgn_is_for_white_and_a_mated_position_has_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
