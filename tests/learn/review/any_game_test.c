/* Reviews of the example games, and their graphs. */
#include "games/connect4.h"
#include "games/kalah.h"
#include "learn/review/helpers.h"

/* The first player stacks four. The second never blocks, which `moves` would not allow. */
static const bg_move stack[] = {3, 0, 3, 0, 3, 6, 3};

static bg_review *review_stack(bg_review_options options) {
    connect4 state;
    connect4_start(&state);
    options.size = sizeof options;
    options.depth = 4;
    bg_review *review = NULL;
    assert_ok(
        bg_review_create(&connect4_rules, &state, stack, COUNT(stack), &options, &review, NULL));
    assert_int_equal(state.plies, 0);
    return review;
}

TEST(a_move_that_the_game_does_not_list_is_judged) {
    connect4 state;
    connect4_start(&state);
    bg_review *review = checked_review(&connect4_rules, &state, stack, COUNT(stack),
                                       (bg_review_options){.depth = 4});
    const bg_review_move slip = move_at(review, 5), four = move_at(review, 6);
    assert_int_equal(slip.side, 1);
    assert_int_equal(slip.verdict, BG_VERDICT_BLUNDER);
    assert_int_equal(slip.line[0], 3);
    assert_int_equal(slip.after.mate, 1);
    assert_true(four.after.is_over && four.after.chance == 1 && !four.before.is_over);
    assert_int_equal(summary_of(review, 0).moves, 4);
    assert_int_equal(summary_of(review, 1).blunders, 1);
    assert_true(summary_of(review, 1).accuracy < summary_of(review, 0).accuracy);
    bg_review_destroy(review);
}

TEST(the_rules_alone_are_enough) {
    bg_game rules = connect4_rules;
    rules.evaluate = NULL;
    rules.bounds = NULL;
    connect4 state;
    connect4_start(&state);
    bg_review *review =
        checked_review(&rules, &state, stack, COUNT(stack), (bg_review_options){.nodes = 2000});
    assert_true(move_at(review, 5).verdict >= BG_VERDICT_INACCURACY);
    assert_true(move_at(review, 5).after.chance == 1);
    assert_true(move_at(review, 0).after.chance > 0.5);
    bg_review_destroy(review);
}

static void assert_refused(const bg_game *game, const bg_move *moves, size_t count,
                           const char *cause) {
    connect4 state;
    connect4_start(&state);
    bg_review *review = NULL;
    bg_error error;
    assert_status(bg_review_create(game, &state, moves, count, NULL, &review, &error),
                  BG_ERROR_ILLEGAL_MOVE);
    assert_contains(error.message, cause);
    assert_int_equal(state.plies, 0);
    assert_null(review);
}

TEST(a_bad_move_is_named_and_leaves_the_state_as_it_was) {
    assert_refused(&connect4_rules, (bg_move[]){3, 3, 7}, 3, "index 2 is illegal");
    assert_refused(&connect4_rules, (bg_move[]){3, 0, 3, 0, 3, 6, 3, 0}, 8, "index 7");
    bg_game unchecked = connect4_rules;
    unchecked.make_checked = NULL;
    assert_refused(&unchecked, stack, COUNT(stack), "index 5 is not among");
}

static int solved_for_side_0(bg_searcher *searcher, kalah *state) {
    const bg_search_options solve = {.size = sizeof solve, .mode = BG_SEARCH_SOLVE};
    bg_search_result result = BG_INIT(bg_search_result);
    assert_ok(bg_search(searcher, state, &solve, &result, NULL));
    return kalah_rules.side_to_move(state) ? -result.score : result.score;
}

TEST(a_solved_game_with_extra_turns_gets_its_true_values) {
    static kalah state;
    bg_searcher *searcher = NULL;
    const bg_searcher_options small = {.size = sizeof small, .table_bytes = 1 << 18};
    assert_ok(bg_searcher_create(&kalah_rules, &small, &searcher, NULL));
    size_t extra_turns = 0, errors = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        kalah_start(&state, 3, 3);
        bg_move moves[KALAH_MAX_PLIES], legal[KALAH_MAX_PITS];
        int values[KALAH_MAX_PLIES + 1] = {solved_for_side_0(searcher, &state)};
        size_t count = 0;
        for (uint64_t random = seed; kalah_rules.outcome(&state) == BG_OUTCOME_ONGOING;) {
            moves[count] = legal[test_random_below(&random, kalah_rules.moves(&state, legal))];
            kalah_rules.make(&state, moves[count++]);
            values[count] = solved_for_side_0(searcher, &state);
        }
        kalah_start(&state, 3, 3);
        const bg_review_options options = {
            .searcher = searcher, .mode = BG_SEARCH_SOLVE, .nodes = 100000000};
        bg_review *review = checked_review(&kalah_rules, &state, moves, count, options);
        for (size_t i = 0; i < count; i++) {
            const bg_review_move m = move_at(review, i);
            assert_int_equal(m.before.score, values[i]);
            assert_int_equal(m.verdict == BG_VERDICT_BEST, values[i] == values[i + 1]);
            extra_turns += i > 0 && m.side == move_at(review, i - 1).side;
            errors += m.loss > 0;
        }
        const bg_evaluation end = move_at(review, count - 1).after;
        assert_true(end.is_over);
        assert_true(end.chance == (values[count] > 0 ? 1 : values[count] < 0 ? 0 : 0.5));
        bg_review_destroy(review);
    }
    assert_true(extra_turns > 0 && errors > 0);
    bg_searcher_destroy(searcher);
}

typedef struct watcher {
    bg_progress last;
    uint64_t stop_after;
    bg_signal stop;
} watcher;

static void watch(const bg_progress *progress, void *context) {
    watcher *w = context;
    assert_true(progress->done > w->last.done);
    w->last = *progress;
    if (progress->positions == w->stop_after)
        bg_signal_raise(&w->stop);
}

static bool has_seen_enough(void *context) {
    return bg_signal_is_raised(&((watcher *)context)->stop);
}

TEST(progress_counts_every_position) {
    watcher w = {0};
    bg_review_destroy(review_stack((bg_review_options){.progress = watch, .context = &w}));
    assert_int_equal(w.last.positions, COUNT(stack) + 1);
    assert_true(w.last.done == 1);
}

TEST(a_signal_or_a_poll_stops_it_with_the_last_moves_judged) {
    for (int polls = 0; polls < 2; polls++) {
        watcher w = {.stop_after = 3};
        bg_review *review = review_stack((bg_review_options){.stop = polls ? NULL : &w.stop,
                                                             .poll = polls ? has_seen_enough : NULL,
                                                             .progress = watch,
                                                             .context = &w});
        for (size_t i = 0; i < COUNT(stack); i++) {
            assert_int_equal(move_at(review, i).move, stack[i]);
            assert_int_equal(move_at(review, i).verdict != BG_VERDICT_NONE, i >= 5);
        }
        assert_int_equal(summary_of(review, 0).moves, 1);
        bg_review_destroy(review);
    }
}

static bool stops_at_fifth_call(void *calls) {
    return ++*(int *)calls >= 5;
}

TEST(a_poll_interrupts_a_search_that_would_go_on_for_ever) {
    connect4 state;
    connect4_start(&state);
    int calls = 0;
    const bg_review_options options = {.size = sizeof options,
                                       .nodes = UINT64_MAX,
                                       .poll = stops_at_fifth_call,
                                       .context = &calls};
    bg_review *review = NULL;
    assert_ok(bg_review_create(&connect4_rules, &state, stack, 2, &options, &review, NULL));
    assert_int_equal(calls, 5);
    assert_int_equal(move_at(review, 1).verdict, BG_VERDICT_NONE);
    assert_int_equal(state.plies, 0);
    bg_review_destroy(review);
}

static const char *drawn(const bg_review *review, bg_review_svg_options options) {
    static char text[1 << 14];
    options.size = sizeof options;
    assert_ok(bg_review_write_svg(review, &options, text, sizeof text, NULL));
    return text;
}

TEST(the_graph_marks_bad_moves_where_they_happened_and_keeps_text_as_text) {
    bg_review *original = review_stack((bg_review_options){0}), *review = NULL;
    assert_ok(bg_review_clone(original, &review));
    bg_review_destroy(original);
    const char *names[] = {"a", "b", "c", "d", "e", "<f>", "g"};
    const char *text = drawn(
        review, (bg_review_svg_options){
                    .title = "a&b", .players = {"</text>\xFF\x01"}, .moves = names, .pixels = 400});
    assert_contains(text, "width=\"400\" height=\"150\"");
    assert_contains(text, "<title>a&#38;b</title>");
    assert_contains(text, ">&#60;/text&#62;\xC3\xBF </text>");
    assert_contains(text, ">Black</text>");
    assert_contains(text, "<title>&#60;f&#62;: blunder, from ");
    assert_contains(text, ">1 blunder<");
    /* Six sevenths of the way from 6% to 98%, and at the top. */
    assert_contains(text, "<circle cx=\"6788\" cy=\"440\"");

    names[2] = NULL;
    const bg_review_svg_options gap = {.size = sizeof gap, .moves = names};
    assert_status(bg_review_write_svg(review, &gap, NULL, 0, NULL), BG_ERROR_ARGUMENT);
    bg_review_destroy(review);
}

TEST(a_game_with_no_moves_or_no_verdicts_has_an_empty_graph) {
    connect4 state;
    connect4_start(&state);
    bg_signal stop = {0};
    bg_signal_raise(&stop);
    bg_review *reviews[] = {
        checked_review(&connect4_rules, &state, NULL, 0, (bg_review_options){.depth = 1}),
        review_stack((bg_review_options){.stop = &stop})};
    for (size_t i = 0; i < COUNT(reviews); i++) {
        const char *text = drawn(reviews[i], (bg_review_svg_options){0});
        assert_contains(text, "</svg>\n");
        assert_null(strstr(text, "accuracy"));
        bg_review_destroy(reviews[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_that_the_game_does_not_list_is_judged),
        cmocka_unit_test(the_rules_alone_are_enough),
        cmocka_unit_test(a_bad_move_is_named_and_leaves_the_state_as_it_was),
        cmocka_unit_test(a_solved_game_with_extra_turns_gets_its_true_values),
        cmocka_unit_test(progress_counts_every_position),
        cmocka_unit_test(a_signal_or_a_poll_stops_it_with_the_last_moves_judged),
        cmocka_unit_test(a_poll_interrupts_a_search_that_would_go_on_for_ever),
        cmocka_unit_test(the_graph_marks_bad_moves_where_they_happened_and_keeps_text_as_text),
        cmocka_unit_test(a_game_with_no_moves_or_no_verdicts_has_an_empty_graph),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
