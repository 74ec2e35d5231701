#include "games/breakthrough.h"
#include "support/test.h"

#include <stdlib.h>

static const bg_search_options brief = {.size = sizeof brief, .nodes = 200};
static breakthrough start = {0xFFFF, 0xFFFF};

static bg_arena arena_of(uint64_t games) {
    return (bg_arena){
        .size = sizeof(bg_arena), .game = &breakthrough_rules, .start = &start, .games = games};
}

static bg_player player_with(const char *parameters) {
    return (bg_player){
        .size = sizeof(bg_player), .search = &brief, .parameters = parameters, .table_bytes = 4096};
}

static bg_tuning tune(const char *parameters, const char *names, uint64_t games) {
    const bg_arena arena = arena_of(games);
    const bg_player player = player_with(parameters);
    bg_tuning found = BG_INIT(bg_tuning);
    assert_ok(bg_tune(&arena, &player, names, &found, NULL));
    assert_int_equal(found.games, games);
    return found;
}

static long value_in(const bg_tuning *found, const char *name) {
    assert_contains(found->parameters, name);
    return strtol(strstr(found->parameters, name) + strlen(name), NULL, 10);
}

TEST(margins_start_from_the_unit_and_what_cannot_matter_is_left_out) {
    const bg_tuning small = tune("unit=10", NULL, 2), large = tune("unit=1000", NULL, 2);
    assert_in_range(value_in(&small, ",futility="), 8, 12);
    assert_in_range(value_in(&large, ",futility="), 800, 1200);
    assert_int_equal(value_in(&large, "unit="), 1000);
    assert_null(strstr(large.parameters, "null_move")); /* Breakthrough has no make_null */
    assert_null(strstr(large.parameters, "clock"));
}

/* It looks at only one quiet move in each position. */
TEST(a_harmful_setting_is_mended) {
    static const char harmful[] = "late_moves=1,late_moves_growth=0";
    const bg_tuning found = tune(harmful, "late_moves", 400);
    assert_true(value_in(&found, "late_moves=") >= 4);
    const bg_arena arena = arena_of(200);
    const bg_player tuned = player_with(found.parameters), untuned = player_with(harmful);
    bg_match_result result = BG_INIT(bg_match_result);
    assert_ok(bg_match(&arena, &tuned, &untuned, NULL, &result, NULL));
    assert_true(result.elo_low > 0);
}

static void expect_refusal(const char *names, uint64_t games, const char *cause) {
    const bg_arena arena = arena_of(games);
    const bg_player player = player_with(NULL);
    bg_tuning found = BG_INIT(bg_tuning);
    bg_error error;
    assert_status(bg_tune(&arena, &player, names, &found, &error), BG_ERROR_ARGUMENT);
    assert_contains(error.message, cause);
}

TEST(what_cannot_be_tuned_is_named) {
    expect_refusal("futility, futil", 2, "no parameter 'futil'");
    expect_refusal("null_move", 2, "null_move cannot be tuned");
    expect_refusal(NULL, 0, "needs a limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(margins_start_from_the_unit_and_what_cannot_matter_is_left_out),
        cmocka_unit_test(a_harmful_setting_is_mended),
        cmocka_unit_test(what_cannot_be_tuned_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
