/* A game with as many moves as a vtable may have. */
#include "search/reference.h"

enum {
    WIDTH = 1 << 16,
    BEST = 54321
};

/* Each side names a number, and one of them earns a point. */
typedef struct naming {
    int plies, lead;
    int lists, lists_before_stop;
    bg_signal *stop;
} naming;

static naming game_state;

static size_t list_numbers(const void *state, bg_move *moves) {
    (void)state;
    if (++game_state.lists == game_state.lists_before_stop)
        bg_signal_raise(game_state.stop);
    for (bg_move move = 0; move < WIDTH; move++)
        moves[move] = move;
    return WIDTH;
}

static size_t list_noisy(const void *state, bg_move *moves) {
    size_t count = 0;
    for (bg_move move = WIDTH; move > 0 && ((const naming *)state)->plies == 0; move -= 2)
        moves[count++] = move - 1;
    return count;
}

static void make(void *state, bg_move move) {
    naming *n = state;
    n->plies++;
    n->lead = -(n->lead + (move == BEST));
}

static void undo(void *state, bg_move move) {
    naming *n = state;
    n->plies--;
    n->lead = -n->lead - (move == BEST);
}

static bg_outcome outcome(const void *state) {
    (void)state;
    return BG_OUTCOME_ONGOING;
}

static int evaluate(const void *state) {
    return ((const naming *)state)->lead;
}

static void order(const void *state, const bg_move *moves, size_t count, int32_t *scores) {
    (void)state;
    for (size_t i = 0; i < count; i++)
        scores[i] = moves[i] == BEST ? 100000 : (int32_t)(moves[i] % 1000);
}

static const bg_game rules = {.size = sizeof rules,
                              .moves = list_numbers,
                              .make = make,
                              .undo = undo,
                              .outcome = outcome,
                              .evaluate = evaluate,
                              .max_moves = WIDTH,
                              .noisy_moves = list_noisy,
                              .order = order};

static bg_search_result search(bg_search_options options) {
    bg_searcher *searcher = searcher_for(&rules, 0, 1);
    bg_search_result result = BG_INIT(bg_search_result);
    options.size = sizeof options;
    assert_ok(bg_search(searcher, &game_state, &options, &result, NULL));
    bg_searcher_destroy(searcher);
    return result;
}

TEST(the_best_ordered_move_comes_first_and_every_move_is_searched_once) {
    assert_int_equal(search((bg_search_options){.nodes = 1}).move, BEST);
    bg_search_result result = search((bg_search_options){.depth = 1});
    assert_int_equal(result.move, BEST);
    assert_int_equal(result.nodes, WIDTH);
}

TEST(any_number_of_root_moves_can_be_named) {
    static bg_move named[BEST];
    for (bg_move move = 0; move < BEST; move++)
        named[move] = move;
    bg_search_result result =
        search((bg_search_options){.depth = 1, .root_moves = named, .root_move_count = BEST});
    assert_int_equal(result.nodes, BEST);
    assert_int_equal(result.score, 0);
}

/* The leaves before it are so quick that polls would otherwise be many nodes apart. */
TEST(a_stop_is_seen_within_one_long_list) {
    bg_signal stop = {0};
    game_state = (naming){.lists_before_stop = 4, .stop = &stop};
    assert_false(search((bg_search_options){.stop = &stop}).finished);
    assert_int_equal(game_state.lists, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_ordered_move_comes_first_and_every_move_is_searched_once),
        cmocka_unit_test(any_number_of_root_moves_can_be_named),
        cmocka_unit_test(a_stop_is_seen_within_one_long_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
