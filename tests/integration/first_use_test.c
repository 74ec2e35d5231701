/* There is no initialisation call, so many threads may be the library's first user at once. */
#include "support/test.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

enum {
    THREADS = 24
};

/* Each kind of first call returns a number that depends on the tables that it had to build. */
static uint64_t count_chess_lines(void) {
    bg_chess *position = NULL;
    uint64_t count = 0;
    if (bg_chess_create(NULL, &position) == BG_OK)
        bg_chess_perft(position, 3, NULL, &count, NULL);
    bg_chess_destroy(position);
    return count;
}

static uint64_t look_up_attacks(void) {
    return bg_chess_attacks(bg_chess_piece_of(BG_WHITE, BG_CHESS_QUEEN), 27, 0x00FF00000000FF00);
}

static uint64_t search_chess(void) {
    bg_chess *position = NULL;
    bg_searcher *searcher = NULL;
    bg_searcher_options small = {.size = sizeof small, .table_bytes = 1 << 16};
    bg_search_options limits = {.size = sizeof limits, .depth = 4};
    bg_search_result result = BG_INIT(bg_search_result);
    if (bg_searcher_create(bg_chess_game(), &small, &searcher, NULL) == BG_OK &&
        bg_chess_create(NULL, &position) == BG_OK)
        bg_search(searcher, position, &limits, &result, NULL);
    bg_searcher_destroy(searcher);
    bg_chess_destroy(position);
    return result.nodes;
}

static uint64_t count_fours(bg_gomoku_rule rule) {
    bg_gomoku_options options = {.size = sizeof options, .rule = rule};
    bg_gomoku *board = NULL;
    if (bg_gomoku_create(&options, &board) == BG_OK)
        bg_gomoku_play_text(board, "b2 h8 c2 h9 d2", NULL);
    size_t count = bg_gomoku_threat_cells(board, BG_BLACK, BG_GOMOKU_MAKES_FOUR, NULL, 0);
    bg_gomoku_destroy(board);
    return count;
}

static uint64_t count_outer_open_fours(void) {
    return count_fours(BG_GOMOKU_OUTER_OPEN);
}

static uint64_t count_standard_fours(void) {
    return count_fours(BG_GOMOKU_STANDARD);
}

static uint64_t count_renju_fours(void) {
    return count_fours(BG_GOMOKU_RENJU);
}

static uint64_t look_up_line(void) {
    return bg_gomoku_look_up(BG_GOMOKU_FREESTYLE, 0xFF5F).threat;
}

static uint64_t (*const first_calls[])(void) = {
    count_chess_lines,    look_up_attacks,   search_chess, count_outer_open_fours,
    count_standard_fours, count_renju_fours, look_up_line,
};

typedef struct user {
    pthread_t thread;
    uint64_t (*call)(void);
    uint64_t answer;
} user;

static atomic_int arrived;

static void *use(void *argument) {
    user *self = argument;
    arrived++;
    while (arrived < THREADS)
        sched_yield();
    self->answer = self->call();
    return NULL;
}

TEST(first_users_get_the_same_answers_as_later_ones) {
    user users[THREADS];
    for (size_t i = 0; i < THREADS; i++) {
        users[i].call = first_calls[i % COUNT(first_calls)];
        assert_int_equal(pthread_create(&users[i].thread, NULL, use, &users[i]), 0);
    }
    for (size_t i = 0; i < THREADS; i++)
        assert_int_equal(pthread_join(users[i].thread, NULL), 0);
    for (size_t i = 0; i < THREADS; i++) {
        assert_int_not_equal(users[i].answer, 0);
        assert_int_equal(users[i].answer, users[i].call());
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(first_users_get_the_same_answers_as_later_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
