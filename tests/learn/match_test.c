#include "games/breakthrough.h"
#include "games/kalah.h"
#include "learn/pile.h"
#include "search/ring.h"
#include "support/test.h"

#include <time.h>

enum {
    MOST_GAMES = 64,
    MOST_PLIES = 500
};

typedef struct log_book {
    size_t count, plies;
    struct entry {
        bg_match_game game;
        bg_move moves[MOST_PLIES];
    } entries[MOST_GAMES];
} log_book;

static log_book book;

static void keep_game(const bg_match_game *game, void *context) {
    assert_ptr_equal(context, &book);
    struct entry *entry = &book.entries[book.count++ % MOST_GAMES];
    entry->game = *game;
    entry->game.moves = NULL;
    memcpy(entry->moves, game->moves, game->move_count * sizeof *game->moves);
    book.plies += game->move_count;
}

static bg_match_options options = {.size = sizeof options, .game_over = keep_game};

static bg_match_result play(bg_arena arena, const bg_player *first, const bg_player *second) {
    memset(&book, 0, sizeof book);
    arena.context = &book;
    bg_match_result result = BG_INIT(bg_match_result);
    assert_ok(bg_match(&arena, first, second, &options, &result, NULL));
    assert_int_equal(result.wins + result.draws + result.losses, book.count);
    return result;
}

static bg_arena breakthrough_arena(uint64_t games) {
    static breakthrough start;
    start = breakthrough_start;
    return (bg_arena){
        .size = sizeof(bg_arena), .game = &breakthrough_rules, .start = &start, .games = games};
}

static const bg_search_options pondering = {.size = sizeof pondering, .nodes = 300};
static const bg_player expert = {.size = sizeof expert, .search = &pondering, .table_bytes = 4096};

TEST(a_seed_fixes_the_games_on_any_number_of_threads) {
    static log_book first;
    bg_arena arena = breakthrough_arena(19);
    play(arena, &expert, &novice);
    first = book;
    assert_int_equal(book.count, 20);
    arena.threads = TEST_HAS_THREADS ? 3 : 1;
    play(arena, &expert, &novice);
    for (size_t i = 0; i < 20; i++)
        assert_memory_equal(book.entries[i].moves, first.entries[i].moves,
                            sizeof(bg_move) * MOST_PLIES);
    arena.seed = 1;
    play(arena, &expert, &novice);
    assert_true(memcmp(book.entries[0].moves, first.entries[0].moves, 6 * sizeof(bg_move)) != 0);
    assert_memory_equal(arena.start, &breakthrough_start, sizeof breakthrough_start);
}

TEST(pairs_share_an_opening_and_results_follow_extra_turns_and_margins) {
    static kalah starts[3];
    void *const openings[] = {&starts[0], &starts[1], &starts[2]};
    for (int i = 0; i < 3; i++)
        kalah_start(&starts[i], 4 + i, 3);
    const bg_arena arena = {.size = sizeof arena,
                            .game = &kalah_rules,
                            .openings = openings,
                            .opening_count = 3,
                            .random_plies = 2,
                            .games = 24};
    const bg_match_result result = play(arena, &expert, &novice);
    double points = 0;
    for (size_t i = 0; i < book.count; i++) {
        const struct entry *entry = &book.entries[i];
        assert_int_equal(entry->game.opening, i / 2 % 3);
        assert_int_equal(entry->game.first_starts, i % 2 == 0);
        assert_memory_equal(entry->moves, book.entries[i ^ 1].moves, 2 * sizeof(bg_move));
        static kalah game;
        game = starts[entry->game.opening];
        for (size_t ply = 0; ply < entry->game.move_count; ply++)
            kalah_rules.make(&game, entry->moves[ply]);
        assert_int_equal(kalah_rules.outcome(&game), BG_OUTCOME_SCORED);
        const bool is_first_to_move = (kalah_rules.side_to_move(&game) == 0) == (i % 2 == 0);
        const int margin = (is_first_to_move ? 1 : -1) * kalah_rules.evaluate(&game);
        assert_true(entry->game.score == (margin > 0 ? 1 : margin < 0 ? 0 : 0.5));
        points += entry->game.score;
    }
    assert_true(result.score > 0.7 && (int)(result.score * 48 + 0.5) == (int)(2 * points));
}

/* Of the openings of the last match. It also checks that each pair shared one. */
static int count_lopsided(size_t plies) {
    const bg_search_options brief = {.size = sizeof brief, .nodes = 1000};
    bg_searcher *judge = NULL;
    assert_ok(bg_searcher_create(&breakthrough_rules, NULL, &judge, NULL));
    int count = 0;
    for (const struct entry *e = book.entries; e < book.entries + book.count; e += 2) {
        assert_memory_equal(e[0].moves, e[1].moves, plies * sizeof(bg_move));
        breakthrough game = breakthrough_start;
        for (size_t ply = 0; ply < plies; ply++)
            breakthrough_rules.make(&game, e->moves[ply]);
        bg_search_result found = BG_INIT(bg_search_result);
        assert_ok(bg_search(judge, &game, &brief, &found, NULL));
        count += found.chance < 0.35 || found.chance > 0.65;
    }
    bg_searcher_destroy(judge);
    return count;
}

TEST(lopsided_openings_are_drawn_again) {
    bg_arena arena = breakthrough_arena(24);
    arena.random_plies = 30;
    play(arena, &expert, &novice);
    assert_true(count_lopsided(30) >= 3);
    arena.opening_chance = 0.45;
    play(arena, &expert, &novice);
    assert_int_equal(count_lopsided(30), 0);
    assert_memory_equal(arena.start, &breakthrough_start, sizeof breakthrough_start);
}

TEST(an_sprt_stops_itself_either_way) {
    options.sprt_high = 100;
    const bg_match_result better = play(breakthrough_arena(0), &expert, &novice);
    const bg_match_result worse = play(breakthrough_arena(0), &novice, &expert);
    options.sprt_high = 0;
    assert_true(better.sprt == BG_SPRT_PASSED && better.score > 0.5 && better.llr > 2.94);
    assert_true(worse.sprt == BG_SPRT_FAILED && worse.score < 0.5 && worse.llr < -2.94);
}

TEST(games_that_are_decided_or_endless_are_adjudicated) {
    ring start = {.choices = 2, .size = 7};
    bg_arena arena = {
        .size = sizeof arena, .game = &ring_rules, .start = &start, .random_plies = -1};
    arena.longest_game = 30;
    assert_int_equal(play(arena, &novice, &novice).draws, 100);
    assert_int_equal(book.plies, 100 * 30);
    arena.draw_plies = 8;
    assert_int_equal(play(arena, &novice, &novice).draws, 100);
    assert_int_equal(book.plies, 100 * 8);

    start.value = 1000;
    arena.resign_chance = 0.01;
    assert_int_equal(play(arena, &novice, &novice).pairs[2], 50);
    assert_true(book.plies == 100 * 4 && book.entries[0].game.score == 1);
}

static int dawdle(const void *state) {
    for (const clock_t began = clock(); clock() - began < CLOCKS_PER_SEC / 500;)
        continue;
    return pile_evaluate(state);
}

TEST(a_player_whose_clock_runs_out_loses) {
    bg_game slow = pile_rules;
    slow.evaluate = dawdle;
    const bg_search_options hurried = {.size = sizeof hurried, .clock_ms = 1};
    const bg_player late = {
        .size = sizeof late, .search = &hurried, .game = &slow, .table_bytes = 1};
    assert_int_equal(play(pile_arena(4), &late, &novice).losses, 4);
    assert_true(book.plies <= 4 * 6);
}

static bool has_had_enough(void *context) {
    return ((const log_book *)context)->count >= 6;
}

TEST(a_stopped_match_counts_its_whole_pairs) {
    bg_arena arena = breakthrough_arena(UINT64_MAX);
    arena.poll = has_had_enough;
    for (arena.threads = 1; arena.threads <= (TEST_HAS_THREADS ? 2 : 1); arena.threads++) {
        play(arena, &expert, &novice);
        assert_true(book.count >= 6 && book.count % 2 == 0);
    }
    bg_signal stop = {0};
    bg_signal_raise(&stop);
    arena = breakthrough_arena(0);
    arena.stop = &stop;
    assert_true(play(arena, &expert, &novice).score == 0.5 && book.count == 0);
}

static void expect_refusal(bg_arena arena, bg_player player, bg_status status, const char *cause) {
    bg_match_result result = BG_INIT(bg_match_result);
    bg_error error;
    assert_status(bg_match(&arena, &novice, &player, NULL, &result, &error), status);
    assert_contains(error.message, cause);
}

TEST(a_bad_arena_or_player_is_named) {
    const bg_arena good = pile_arena(2);
    bg_arena arena = good;
    bg_player player = BG_INIT(bg_player);
    expect_refusal(good, player, BG_ERROR_ARGUMENT, "a search with a limit");
    player = novice;
    player.parameters = "futile=1";
    expect_refusal(good, player, BG_ERROR_ARGUMENT, "futile");
    arena.start = NULL;
    expect_refusal(arena, novice, BG_ERROR_ARGUMENT, "start");
    arena = good;
    arena.longest_game = 10001;
    expect_refusal(arena, novice, BG_ERROR_ARGUMENT, "longest_game");
    arena = good;
    arena.resign_chance = 0.5;
    expect_refusal(arena, novice, BG_ERROR_ARGUMENT, "resign_chance");
    arena.opening_chance = -1;
    expect_refusal(arena, novice, BG_ERROR_ARGUMENT, "opening_chance");

    bg_game game = pile_rules;
    game.evaluate = NULL;
    player = novice;
    player.game = &game;
    expect_refusal(good, player, BG_ERROR_GAME, "evaluate");
    game = pile_rules;
    game.clone = NULL;
    game.destroy = NULL;
    arena = good;
    arena.game = &game;
    arena.threads = 2;
    expect_refusal(arena, novice, BG_ERROR_UNSUPPORTED, "threads");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_fixes_the_games_on_any_number_of_threads),
        cmocka_unit_test(pairs_share_an_opening_and_results_follow_extra_turns_and_margins),
        cmocka_unit_test(lopsided_openings_are_drawn_again),
        cmocka_unit_test(an_sprt_stops_itself_either_way),
        cmocka_unit_test(games_that_are_decided_or_endless_are_adjudicated),
        cmocka_unit_test(a_player_whose_clock_runs_out_loses),
        cmocka_unit_test(a_stopped_match_counts_its_whole_pairs),
        cmocka_unit_test(a_bad_arena_or_player_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
