/* What every suite needs: cmocka, seeded random numbers and an allocator that counts. */
#ifndef TEST_H
#define TEST_H

#include <bitgames/bitgames.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* A test that needs no fixture. */
#define TEST(name)                                                                                 \
    static void name##_body(void);                                                                 \
    static void name(void **state) {                                                               \
        (void)state;                                                                               \
        name##_body();                                                                             \
    }                                                                                              \
    static void name##_body(void)

#define assert_ok(call) assert_status(call, BG_OK)
#define assert_status(call, status)                                                                \
    assert_string_equal(bg_status_text(call), bg_status_text(status))
#define assert_contains(text, part) test_contains(text, part, __FILE__, __LINE__)

void test_contains(const char *text, const char *part, const char *file, int line);

/* Any value serves as the first `seed`. */
uint64_t test_random(uint64_t *seed);
size_t test_random_below(uint64_t *seed, size_t bound);

typedef struct test_heap {
    size_t requests;   /* so far, failed ones included */
    size_t fail_at;    /* the request that fails, from 1; 0 for none */
    size_t live_bytes; /* allocated and not yet released */
} test_heap;

bg_allocator test_allocator(test_heap *heap);

/* Opens a file of the outside check data, such as "chess/perft.epd", or fails the test. */
FILE *test_open_check_data(const char *name);

/* Of a position's fresh features, whatever their order. */
static inline uint64_t fresh_digest(const bg_game *game, const void *state) {
    uint32_t features[BG_MAX_ACTIVE_FEATURES];
    uint64_t digest = 0;
    for (size_t i = game->fresh_features(state, features); i-- > 0;) {
        uint64_t seed = features[i];
        digest += test_random_below(&seed, UINT32_MAX);
    }
    return digest;
}

#endif
