/* What the suites of reviews share. */
#ifndef REVIEW_HELPERS_H
#define REVIEW_HELPERS_H

#include "support/test.h"

static inline bg_review_move move_at(const bg_review *review, size_t index) {
    bg_review_move move = BG_INIT(bg_review_move);
    assert_ok(bg_review_get_move(review, index, &move));
    return move;
}

static inline bg_review_summary summary_of(const bg_review *review, int side) {
    bg_review_summary summary = BG_INIT(bg_review_summary);
    assert_ok(bg_review_get_summary(review, side, &summary));
    return summary;
}

static inline void assert_chances(bg_evaluation e) {
    assert_true(e.draw_chance >= 0);
    assert_true(e.chance - e.draw_chance / 2 > -1e-9 && e.chance + e.draw_chance / 2 < 1 + 1e-9);
}

/* Checks what holds of every move that has a verdict, and that its line can be played. */
static inline void assert_sound(const bg_review *review, const bg_game *game, void *state) {
    const size_t plies = bg_review_plies(review);
    for (size_t i = 0; i < plies; i++) {
        const bg_review_move m = move_at(review, i);
        assert_int_not_equal(m.verdict, BG_VERDICT_NONE);
        assert_int_equal(m.verdict == BG_VERDICT_BEST, m.line[0] == m.move);
        assert_true(m.loss >= 0 && m.loss <= 1 && (m.verdict != BG_VERDICT_BEST || m.loss == 0));
        assert_chances(m.before);
        assert_chances(m.after);
        if (i > 0)
            assert_int_equal(m.before.score, move_at(review, i - 1).after.score);
        assert_in_range(m.line_length, 1, BG_REVIEW_MAX_LINE);
        for (size_t n = 0; n < m.line_length && game->make_checked; n++)
            assert_true(game->make_checked(state, m.line[n]));
        for (size_t n = m.line_length; n-- > 0 && game->make_checked;)
            game->undo(state, m.line[n]);
        if (game->make_checked)
            assert_true(game->make_checked(state, m.move));
        else
            game->make(state, m.move);
    }
    for (size_t i = plies; i-- > 0;)
        game->undo(state, move_at(review, i).move);
}

static inline bg_review *checked_review(const bg_game *game, void *state, const bg_move *moves,
                                        size_t count, bg_review_options options) {
    options.size = sizeof options;
    const uint64_t hash = game->hash(state);
    bg_review *review = NULL;
    assert_ok(bg_review_create(game, state, moves, count, &options, &review, NULL));
    assert_int_equal(game->hash(state), hash);
    assert_int_equal(bg_review_plies(review), count);
    assert_sound(review, game, state);
    return review;
}

#endif
