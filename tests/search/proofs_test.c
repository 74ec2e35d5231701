/* A proof holds whatever was searched before, and however a position was reached. */
#include "search/reference.h"

enum {
    ROOMS = 5,
    DOORS = 3,
    POSITIONS = 2 * ROOMS
};

/* A token wanders through a small graph full of cycles. Some doors wind up a clock, and the game is
 * drawn if that runs out. A position is twice the room, plus the side to move. */
typedef struct graph {
    uint8_t doors[POSITIONS][DOORS];
    bool winds[POSITIONS][DOORS], is_lost[POSITIONS];
    int wound; /* what the clock is set to; 0 if there is none */
    int plies;
    struct {
        int position, clock;
    } path[BG_MAX_PLY + 1];
} graph;

static int position_of(const graph *g) {
    return g->path[g->plies].position;
}

static size_t list_doors(const void *state, bg_move *moves) {
    (void)state;
    for (bg_move door = 0; door < DOORS; door++)
        moves[door] = door;
    return DOORS;
}

static int plies_to_draw(const void *state) {
    const graph *g = state;
    return g->path[g->plies].clock;
}

static void make(void *state, bg_move door) {
    graph *g = state;
    const int from = position_of(g), clock = g->winds[from][door] ? g->wound : plies_to_draw(g) - 1;
    g->path[++g->plies].position = 2 * g->doors[from][door] + !(from % 2);
    g->path[g->plies].clock = clock;
}

static void undo(void *state, bg_move door) {
    (void)door;
    ((graph *)state)->plies--;
}

static bg_outcome outcome(const void *state) {
    const graph *g = state;
    if (g->is_lost[position_of(g)])
        return BG_OUTCOME_LOSS;
    return g->wound && plies_to_draw(g) <= 0 ? BG_OUTCOME_DRAW : BG_OUTCOME_ONGOING;
}

static uint64_t hash(const void *state) {
    return (uint64_t)position_of(state);
}

static int evaluate(const void *state) {
    return position_of(state);
}

/* With a clock, doors that wind it lead only upwards, and no others lead down past them. So, as in
 * chess, a line that winds it never comes back. */
static graph random_graph(uint64_t *random, int wound) {
    graph g = {.wound = wound};
    for (int position = 0; position < POSITIONS; position++) {
        const int room = position / 2, half = ROOMS / 2;
        g.is_lost[position] = test_random_below(random, 6) == 0;
        for (int door = 0; door < DOORS; door++) {
            int lowest = wound && room >= half ? half : 0;
            int next = lowest + (int)test_random_below(random, (size_t)(ROOMS - lowest));
            g.doors[position][door] = (uint8_t)next;
            g.winds[position][door] = room < half && next >= half;
        }
    }
    return g;
}

static int brute_force_after(graph *g, bg_move door);

static int brute_force(graph *g) {
    if (outcome(g) != BG_OUTCOME_ONGOING)
        return outcome(g) == BG_OUTCOME_LOSS ? g->plies - BG_SCORE_WIN : 0;
    for (int ply = 0; ply < g->plies; ply++)
        if (g->path[ply].position == position_of(g))
            return 0;
    int best = -BG_SCORE_WIN;
    for (bg_move door = 0; door < DOORS; door++) {
        int score = brute_force_after(g, door);
        best = score > best ? score : best;
    }
    return best;
}

static int brute_force_after(graph *g, bg_move door) {
    make(g, door);
    int score = -brute_force(g);
    undo(g, door);
    return score;
}

static void assert_lines_are_true(bg_searcher *searcher, const bg_game *game, graph *g,
                                  bg_search_mode mode) {
    bg_search_options options = {.size = sizeof options, .mode = mode, .lines = 4};
    assert_true(checked_search(searcher, game, g, &options).finished);
    assert_int_equal(bg_searcher_line_count(searcher), DOORS);
    for (size_t rank = 0; rank < DOORS; rank++) {
        bg_search_result line = BG_INIT(bg_search_result);
        assert_ok(bg_searcher_line(searcher, rank, &line));
        assert_int_equal(line.score, brute_force_after(g, line.move));
    }
}

static void solve_graphs(bg_search_mode mode, bool has_clock) {
    const bg_game game = {.size = sizeof game,
                          .moves = list_doors,
                          .make = make,
                          .undo = undo,
                          .outcome = outcome,
                          .evaluate = evaluate,
                          .hash = hash,
                          .repetition_draws = true,
                          .plies_to_draw = has_clock ? plies_to_draw : NULL};
    bg_searcher *searcher = searcher_for(&game, mode == BG_SEARCH_SOLVE ? 1 << 12 : 1 << 17, 1);
    uint64_t random = 1;
    for (int round = 0; round < (mode == BG_SEARCH_SOLVE ? 600 : 100); round++) {
        graph g = random_graph(&random, has_clock ? 3 + round % 4 : 0);
        if (mode == BG_SEARCH_MONTE_CARLO) /* a tree trusts that a hash means the same moves */
            assert_ok(bg_searcher_reset(searcher));
        for (int position = 0; position < POSITIONS; position++) {
            g.path[0].position = position;
            g.path[0].clock = 1 + (int)test_random_below(&random, 6);
            if (!g.is_lost[position])
                assert_lines_are_true(searcher, &game, &g, mode);
        }
    }
    bg_searcher_destroy(searcher);
}

TEST(every_line_of_a_reused_solver_is_true_where_repetitions_draw) {
    solve_graphs(BG_SEARCH_SOLVE, false);
}

TEST(and_where_a_clock_that_the_hash_leaves_out_draws) {
    solve_graphs(BG_SEARCH_SOLVE, true);
}

TEST(and_so_is_every_line_of_a_reused_monte_carlo_tree) {
    solve_graphs(BG_SEARCH_MONTE_CARLO, false);
    solve_graphs(BG_SEARCH_MONTE_CARLO, true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_of_a_reused_solver_is_true_where_repetitions_draw),
        cmocka_unit_test(and_where_a_clock_that_the_hash_leaves_out_draws),
        cmocka_unit_test(and_so_is_every_line_of_a_reused_monte_carlo_tree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
