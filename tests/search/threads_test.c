/* Searching on several threads, and on a small stack. */
#include "search/maze.h"
#include "search/reference.h"
#include "search/ring.h"

#include <pthread.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

TEST(threads_keep_exact_search_exact) {
    bg_game game = maze_full_rules();
    bg_searcher *searcher = searcher_for(&game, 4096, 4);
    for (uint64_t seed = 0; seed < 20; seed++) {
        maze m = maze_start(seed, 14);
        assert_ok(bg_searcher_reset(searcher));
        assert_minimax(searcher, &game, &m,
                       (bg_search_options){sizeof(bg_search_options), BG_SEARCH_EXACT, .depth = 7});
    }
    bg_searcher_destroy(searcher);
}

/* The smaller tree is full again and again. */
TEST(threads_keep_monte_carlo_proofs_true_and_need_no_hash) {
    for (size_t table_bytes = 1 << 12; table_bytes <= 1 << 20; table_bytes <<= 8) {
        bg_game game = maze_full_rules();
        game.hash = table_bytes < 1 << 20 ? game.hash : NULL;
        bg_searcher *searcher = searcher_for(&game, table_bytes, 3);
        size_t exact = 0;
        for (uint64_t seed = 0; seed < 12; seed++) {
            maze m = maze_start(seed, 8);
            assert_ok(bg_searcher_reset(searcher));
            checked_search(searcher, &game, &m, MONTE_CARLO(.nodes = 10000, .lines = 2));
            exact += assert_bounds_are_true(searcher, &game, &m);
        }
        assert_true(exact > 0 || game.hash);
        bg_searcher_destroy(searcher);
    }
}

static _Thread_local bool has_played;
static atomic_int players, clones;
static bg_signal helped;
static pthread_t caller;

static void note_player(void *state, bg_move move) {
    players += !has_played;
    has_played = true;
    if (!pthread_equal(pthread_self(), caller))
        bg_signal_raise(&helped);
    ring_make(state, move);
}

static void *clone_ring(const void *state) {
    static ring copy;
    clones++;
    return memcpy(&copy, state, sizeof copy);
}

static void keep(void *state) {
    (void)state;
}

static bg_game watched_ring(void) {
    bg_game game = ring_rules;
    game.make = note_player;
    game.clone = clone_ring;
    game.destroy = keep;
    caller = pthread_self();
    has_played = false;
    players = clones = 0;
    return game;
}

/* Searches until a helper has played a move. */
static bg_status wait_for_help(bg_searcher *searcher, bg_search_mode mode) {
    ring r = {.choices = 2, .size = 1 << 30};
    helped = (bg_signal){0};
    const bg_search_options options = {sizeof options, mode, .stop = &helped,
                                       .without = BG_TECHNIQUE_TABLE};
    return bg_search(searcher, &r, &options, &(bg_search_result)BG_INIT(bg_search_result), NULL);
}

TEST(one_helper_serves_every_search_but_none_of_one_depth) {
    const bg_game game = watched_ring();
    bg_searcher *searcher = searcher_for(&game, 1 << 16, 2);
    ring r = {.choices = 2, .size = 100};
    checked_search(searcher, &game, &r,
                   &(bg_search_options){sizeof(bg_search_options), .depth = 1});
    assert_int_equal(clones, 0);
    for (int i = 0; i < 6; i++)
        assert_ok(wait_for_help(searcher, i % 2 ? BG_SEARCH_MONTE_CARLO : BG_SEARCH_EXACT));
    assert_int_equal(clones, 6);
    assert_int_equal(players, 2);
    bg_searcher_destroy(searcher);
}

typedef struct job {
    bg_searcher *searcher;
    void *state;
    bg_search_options options;
    bg_search_result result;
    bg_status status;
} job;

static void *run_job(void *argument) {
    job *j = argument;
    j->result.size = sizeof j->result;
    j->status = bg_search(j->searcher, j->state, &j->options, &j->result, NULL);
    return NULL;
}

static void note_start(const bg_search_result *line, void *started) {
    (void)line;
    bg_signal_raise(started);
}

TEST(another_thread_can_stop_a_search) {
    bg_game game = maze_full_rules();
    maze m = maze_start(2, 400);
    bg_signal stop = {0}, started = {0};
    job j = {searcher_for(&game, 64, 3), &m,
             .options = {sizeof j.options, BG_SEARCH_EXACT, .stop = &stop, .progress = note_start,
                         .context = &started}};
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, run_job, &j), 0);
    while (!bg_signal_is_raised(&started))
        usleep(1000);
    bg_signal_raise(&stop);
    assert_int_equal(pthread_join(thread, NULL), 0);
    assert_ok(j.status);
    assert_true(m.plies == 0 && game.is_legal(&m, j.result.move));
    bg_searcher_destroy(j.searcher);
}

/* Sanitizers enlarge stack frames and need address space of their own. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SANITIZED 1
#elif defined(__has_feature)
#define SANITIZED (__has_feature(address_sanitizer) || __has_feature(thread_sanitizer))
#else
#define SANITIZED 0
#endif

static uintptr_t deepest_frame;

static bg_outcome note_frame(const void *state) {
    uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
    deepest_frame = frame < deepest_frame ? frame : deepest_frame;
    return ring_outcome(state);
}

/* Singular tests, which nest a second move loop in a node, are on. */
TEST(the_longest_line_takes_under_half_of_the_promised_stack) {
    if (SANITIZED)
        skip();
    bg_game game = ring_rules;
    game.outcome = note_frame;
    game.parameters = "singular=1,singular_depth=3,reductions=0";
    for (bg_search_mode mode = BG_SEARCH_SELECTIVE; mode <= BG_SEARCH_MONTE_CARLO; mode++) {
        ring r = {.choices = 1, .size = 1000};
        job j = {searcher_for(&game, 1 << 16, 1), &r,
                 .options = {sizeof j.options, .mode = mode,
                             .nodes = mode == BG_SEARCH_MONTE_CARLO ? 2000 : 0}};
        const uintptr_t first_frame = deepest_frame = (uintptr_t)__builtin_frame_address(0);
        run_job(&j);
        assert_int_equal(j.result.reach, BG_MAX_PLY);
        assert_in_range(first_frame - deepest_frame, BG_MAX_PLY * 64, 256 << 10);
        bg_searcher_destroy(j.searcher);
    }
}

static void *clone_in_place(const void *state) {
    static maze copies[BG_MAX_THREADS];
    static size_t used;
    return memcpy(&copies[used++], state, sizeof(maze));
}

static bg_status status_of_child(pid_t child) {
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    return (bg_status)WEXITSTATUS(status);
}

/* In a child process that may map no more memory, and so has no room for a new thread's stack. */
TEST(threads_that_cannot_start_are_an_error) {
    if (SANITIZED)
        skip();
    bg_game game = maze_full_rules();
    game.clone = clone_in_place;
    game.destroy = keep;
    maze m = maze_start(2, 12);
    job j = {searcher_for(&game, 1024, 12), &m, .options = {sizeof j.options, .depth = 3}};
    pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_AS, &(struct rlimit){0, 0});
        run_job(&j);
        _exit((int)j.status);
    }
    assert_status(status_of_child(child), BG_ERROR_THREAD);
    bg_searcher_destroy(j.searcher);
}

TEST(the_child_of_a_fork_gets_helpers_of_its_own) {
    if (SANITIZED)
        skip();
    const bg_game game = watched_ring();
    bg_searcher *searcher = searcher_for(&game, 1 << 16, 2);
    assert_ok(wait_for_help(searcher, BG_SEARCH_EXACT));
    pid_t child = fork();
    if (child == 0) {
        alarm(60);
        bg_status status = wait_for_help(searcher, BG_SEARCH_EXACT);
        bg_searcher_destroy(searcher);
        _exit((int)status);
    }
    assert_ok(status_of_child(child));
    bg_searcher_destroy(searcher);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_keep_exact_search_exact),
        cmocka_unit_test(threads_keep_monte_carlo_proofs_true_and_need_no_hash),
        cmocka_unit_test(one_helper_serves_every_search_but_none_of_one_depth),
        cmocka_unit_test(another_thread_can_stop_a_search),
        cmocka_unit_test(the_longest_line_takes_under_half_of_the_promised_stack),
        cmocka_unit_test(threads_that_cannot_start_are_an_error),
        cmocka_unit_test(the_child_of_a_fork_gets_helpers_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
