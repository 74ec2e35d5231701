/* The checker must pass a sound game, and name the callback of each kind of fault. */
#include "games/breakthrough.h"
#include "search/maze.h"
#include "search/tictactoe.h"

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

static bool refuse_when_deep(void *state, bg_move move) {
    if (is_deep(state) || move == BG_NO_MOVE)
        return false;
    sound.make(state, move);
    return true;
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
    assert_blamed(make_checked, refuse_when_deep);
    assert_blamed(phase, evaluate_hugely);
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

static void assert_fault(const bg_game *game, void *state, const char *words) {
    bg_error error;
    assert_status(bg_game_check(game, state, NULL, &error), BG_ERROR_GAME);
    assert_contains(error.message, words);
    assert_ptr_equal(strstr(error.message, words), error.message);
}

static uint64_t hash_without_owners(const void *state) {
    return ((const marks *)state)->own | ((const marks *)state)->other;
}

static void leave_as_it_is(void *state, bg_move move) {
    (void)state;
    (void)move;
}

static bg_bounds claim;

static void always_claim(const void *state, bg_bounds *bounds) {
    (void)state;
    *bounds = claim;
}

TEST(faults_that_one_position_cannot_show_are_found) {
    marks empty = {0, 0};
    assert_ok(bg_game_check(&tictactoe, &empty, NULL, NULL));
    bg_game game = tictactoe;
    game.hash = hash_without_owners;
    assert_fault(&game, &empty, "hash: is the same for positions from which one line ends");

    game = tictactoe;
    game.make = leave_as_it_is;
    assert_fault(&game, &empty, "make: never changes the position");

    game = tictactoe;
    game.bounds = always_claim;
    const bg_bounds claims[] = {{BG_SCORE_WIN - 1, BG_SCORE_WIN},
                                {BG_SCORE_KNOWN_WIN, BG_SCORE_WIN},
                                {-BG_SCORE_WIN, 2 - BG_SCORE_WIN},
                                {0, 0}};
    for (size_t i = 0; i < COUNT(claims); i++) {
        claim = claims[i];
        assert_fault(&game, &empty, "bounds:");
    }
}

static size_t list_huge_feature(const void *state, bool mover, uint32_t *features) {
    size_t count = breakthrough_rules.features(state, mover, features);
    features[count] = 128;
    return count + (count < 32);
}

static size_t list_huge_fresh_feature(const void *state, uint32_t *features) {
    return list_huge_feature(state, true, features);
}

static size_t forget_captures(const void *state, bg_move move, bool mover, uint32_t *changes) {
    breakthrough_rules.feature_changes(state, move, mover, changes);
    return 2;
}

static uint32_t fold_files(uint32_t feature, size_t symmetry) {
    return (feature & ~7U) + (uint32_t)symmetry;
}

static uint32_t swap_neighbours(uint32_t feature, size_t symmetry) {
    return feature ^ (1U << symmetry);
}

TEST(features_are_checked) {
    breakthrough start = breakthrough_start;
    assert_ok(bg_game_check(&breakthrough_rules, &start, NULL, NULL));
    bg_game games[] = {breakthrough_rules, breakthrough_rules, breakthrough_rules,
                       breakthrough_rules, breakthrough_rules, breakthrough_rules};
    games[0].features = list_huge_feature;
    games[0].feature_changes = NULL;
    assert_fault(&games[0], &start, "features: lists a feature that is not below");
    games[1].feature_changes = forget_captures;
    assert_fault(&games[1], &start, "feature_changes: does not lead to the features");
    games[2].symmetric_feature = fold_files;
    assert_fault(&games[2], &start, "symmetric_feature: does not map the features one to one");
    games[3].symmetric_feature = swap_neighbours;
    assert_fault(&games[3], &start, "symmetric_feature: maps a line");
    games[4].feature_set = NULL;
    assert_fault(&games[4], &start, "feature_set:");
    games[5].fresh_features = list_huge_fresh_feature;
    assert_fault(&games[5], &start, "fresh_features: lists a feature that is not below");
}

static size_t shared_features, features_a_move, missing_moves;

static size_t list_choices(const void *state, const bg_move *moves, size_t count,
                           uint32_t *features) {
    (void)state;
    (void)moves;
    const size_t listed = shared_features + features_a_move * (count - missing_moves);
    for (size_t i = 0; i < listed; i++)
        features[i] = 1;
    for (size_t i = shared_features; i < listed; i += features_a_move)
        features[i] += BG_FEATURE_GROUP;
    return listed;
}

TEST(features_of_moves_are_checked) {
    breakthrough start = breakthrough_start;
    bg_game game = breakthrough_rules;
    game.move_features = list_choices;
    shared_features = features_a_move = BG_MAX_MOVE_FEATURES;
    assert_fault(&game, &start, "move_feature_count: must be from 1");
    game.move_feature_count = 1;
    assert_fault(&game, &start, "move_features: lists one that is not below");
    game.move_feature_count = 2;
    assert_ok(bg_game_check(&game, &start, NULL, NULL));
    missing_moves = 1;
    assert_fault(&game, &start, "move_features: has no group for some move");
    features_a_move++;
    assert_fault(&game, &start, "move_features: lists too many");
    features_a_move = 1;
    shared_features++;
    assert_fault(&game, &start, "move_features: lists too many");
}

int main(void) {
    sound = maze_full_rules();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_games_pass),
        cmocka_unit_test(each_fault_is_blamed_on_its_callback),
        cmocka_unit_test(a_message_shows_the_moves_that_lead_to_the_fault),
        cmocka_unit_test(a_long_line_is_shown_by_its_end),
        cmocka_unit_test(faults_that_one_position_cannot_show_are_found),
        cmocka_unit_test(features_are_checked),
        cmocka_unit_test(features_of_moves_are_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
