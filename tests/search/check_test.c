/* The checker must pass a sound game, and name the callback of each kind of fault. */
#include "search/maze.h"

#include <stdlib.h>

static bg_game sound;

static bool is_deep(const void *state) {
    return ((const maze *)state)->plies == 3;
}

static size_t list_twice(const void *state, bg_move *moves) {
    size_t count = sound.moves(state, moves);
    moves[count] = moves[0];
    return count + (count > 0 && count < MAZE_MAX_MOVES && is_deep(state));
}

static size_t list_a_stranger(const void *state, bg_move *moves) {
    size_t count = sound.noisy_moves(state, moves);
    moves[count] = 77;
    return count + is_deep(state);
}

static size_t list_nothing(const void *state, bg_move *moves) {
    return is_deep(state) ? 0 : sound.quiet_moves(state, moves);
}

static void undo_badly(void *state, bg_move move) {
    sound.undo(state, move);
    ((maze *)state)->path[((maze *)state)->plies].number ^= is_deep(state);
}

static uint64_t hash_the_level(const void *state) {
    return (uint64_t)((const maze *)state)->plies;
}

static int evaluate_hugely(const void *state) {
    return is_deep(state) ? BG_SCORE_WIN : 0;
}

static int name_a_third_side(const void *state) {
    return is_deep(state) ? 2 : sound.side_to_move(state);
}

static bool allow_too_much(const void *state, bg_move move) {
    return is_deep(state) || sound.is_legal(state, move);
}

static void order_all_but_one(const void *state, const bg_move *moves, size_t count,
                              int32_t *scores) {
    sound.order(state, moves, count - 1, scores);
}

static void cross_bounds(const void *state, bg_bounds *bounds) {
    bounds->lower = is_deep(state);
    bounds->upper = 0;
}

static void probe_and_stay(void *state, int depth, bg_bounds *bounds) {
    (void)bounds;
    ((maze *)state)->seed += (uint64_t)depth + 1;
}

static bool pass_without_effect(void *state) {
    return is_deep(state);
}

static void do_nothing(void *state) {
    (void)state;
}

static void *clone_another_game(const void *state) {
    maze *copy = sound.clone(state);
    copy->seed++;
    return copy;
}

static bg_status check(const bg_game *game, bg_error *error) {
    maze m = maze_start(2, 30);
    return bg_game_check(game, &m, NULL, error);
}

TEST(sound_games_pass) {
    bg_game plain = maze_plain_rules();
    assert_ok(check(&plain, NULL));
    assert_ok(check(&sound, NULL));
}

#define assert_blamed(callback, faulty)                                                            \
    do {                                                                                           \
        bg_game game = sound;                                                                      \
        bg_error error;                                                                            \
        game.undo_null = do_nothing;                                                               \
        game.callback = faulty;                                                                    \
        assert_status(check(&game, &error), BG_ERROR_GAME);                                        \
        error.message[strcspn(error.message, ":")] = '\0';                                         \
        assert_string_equal(error.message, #callback);                                             \
    } while (0)

TEST(each_fault_is_blamed_on_its_callback) {
    assert_blamed(moves, list_twice);
    assert_blamed(noisy_moves, list_a_stranger);
    assert_blamed(plausible_moves, list_a_stranger);
    assert_blamed(quiet_moves, list_nothing);
    assert_blamed(undo, undo_badly);
    assert_blamed(hash, hash_the_level);
    assert_blamed(evaluate, evaluate_hugely);
    assert_blamed(side_to_move, name_a_third_side);
    assert_blamed(is_legal, allow_too_much);
    assert_blamed(order, order_all_but_one);
    assert_blamed(bounds, cross_bounds);
    assert_blamed(probe, probe_and_stay);
    assert_blamed(make_null, pass_without_effect);
    assert_blamed(clone, clone_another_game);
}

TEST(a_message_shows_the_moves_that_lead_to_the_fault) {
    bg_game game = sound;
    bg_error error;
    game.noisy_moves = list_a_stranger;
    assert_status(check(&game, &error), BG_ERROR_GAME);
    assert_contains(error.message, "not among the moves, after the moves ");
    assert_int_equal(strlen(strrchr(error.message, 's') + 1), strlen(" 1 2 3"));
}

static int evaluate_hugely_when_late(const void *state) {
    return ((const maze *)state)->plies == 20 ? BG_SCORE_WIN : 0;
}

static bg_move latest_moves[2];

static void make_and_remember(void *state, bg_move move) {
    latest_moves[0] = latest_moves[1];
    latest_moves[1] = move;
    sound.make(state, move);
}

TEST(a_long_line_is_shown_by_its_end) {
    bg_game game = maze_plain_rules();
    bg_error error;
    game.make = make_and_remember;
    game.evaluate = evaluate_hugely_when_late;
    assert_status(check(&game, &error), BG_ERROR_GAME);
    assert_contains(error.message, "after 20 moves that end ");
    char end[32];
    int length =
        snprintf(end, sizeof end, " %u %u", (unsigned)latest_moves[0], (unsigned)latest_moves[1]);
    assert_string_equal(error.message + strlen(error.message) - length, end);
}

int main(void) {
    sound = maze_full_rules();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_games_pass),
        cmocka_unit_test(each_fault_is_blamed_on_its_callback),
        cmocka_unit_test(a_message_shows_the_moves_that_lead_to_the_fault),
        cmocka_unit_test(a_long_line_is_shown_by_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
