/* Searching on several threads, and on a small stack. */
#include "search/maze.h"
#include "search/reference.h"
#include "search/ring.h"

#include <pthread.h>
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
    for (bg_search_mode mode = BG_SEARCH_SELECTIVE; mode <= BG_SEARCH_SOLVE; mode++) {
        ring r = {.choices = 1, .size = 1000};
        job j = {searcher_for(&game, 1 << 16, 1), &r, .options = {sizeof j.options, .mode = mode}};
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

static void keep(void *state) {
    (void)state;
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
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    assert_status((bg_status)WEXITSTATUS(status), BG_ERROR_THREAD);
    bg_searcher_destroy(j.searcher);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_keep_exact_search_exact),
        cmocka_unit_test(another_thread_can_stop_a_search),
        cmocka_unit_test(the_longest_line_takes_under_half_of_the_promised_stack),
        cmocka_unit_test(threads_that_cannot_start_are_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
