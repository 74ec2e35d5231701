/* The part of cmocka that our suites use, for cross builds, whose targets have no cmocka.
 * The first failure ends the program. */
#ifndef CROSS_CMOCKA_H
#define CROSS_CMOCKA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef int (*CMFixtureFunction)(void **state);

struct CMUnitTest {
    const char *name;
    void (*run)(void **state);
    CMFixtureFunction setup, teardown;
};

#define cmocka_unit_test(test) cmocka_unit_test_setup_teardown(test, NULL, NULL)
#define cmocka_unit_test_setup_teardown(test, setup, teardown)                                     \
    { #test, test, setup, teardown }
#define cmocka_run_group_tests(tests, setup, teardown)                                             \
    cross_run(tests, sizeof(tests) / sizeof((tests)[0]), setup, teardown)

#define CROSS_CHECK(condition, text) cross_check(condition, text, __FILE__, __LINE__)
#define assert_true(value) CROSS_CHECK(!!(value), #value)
#define assert_false(value) CROSS_CHECK(!(value), "not " #value)
#define assert_null(pointer) CROSS_CHECK((pointer) == NULL, #pointer " == NULL")
#define assert_non_null(pointer) CROSS_CHECK((pointer) != NULL, #pointer " != NULL")
#define assert_ptr_equal(a, b) CROSS_CHECK((const void *)(a) == (const void *)(b), #a " == " #b)
#define assert_ptr_not_equal(a, b) CROSS_CHECK((const void *)(a) != (const void *)(b), #a " != " #b)
#define assert_int_equal(a, b) CROSS_CHECK((uint64_t)(a) == (uint64_t)(b), #a " == " #b)
#define assert_int_not_equal(a, b) CROSS_CHECK((uint64_t)(a) != (uint64_t)(b), #a " != " #b)
#define assert_string_equal(a, b) cross_same_text(a, b, __FILE__, __LINE__)
#define assert_string_not_equal(a, b) CROSS_CHECK(strcmp(a, b) != 0, #a " != " #b)
#define assert_memory_equal(a, b, size) CROSS_CHECK(!cross_differ(a, b, size), #a " == " #b)
#define assert_memory_not_equal(a, b, size) CROSS_CHECK(cross_differ(a, b, size), #a " != " #b)
#define assert_in_range(value, low, high)                                                          \
    CROSS_CHECK(cross_within((uint64_t)(value), (uint64_t)(low), (uint64_t)(high)),                \
                #value " in range")

#define test_malloc(size) malloc(size)
#define test_calloc(count, size) calloc(count, size)
#define test_free(block) free(block)

#define print_message(...) printf(__VA_ARGS__)
#define print_error(...) fprintf(stderr, __VA_ARGS__)
// NOLINTNEXTLINE(bugprone-reserved-identifier): the name is cmocka's.
#define _fail(file, line) cross_check(false, "fail()", file, line)
#define fail() _fail(__FILE__, __LINE__)
#define skip() return
#define fail_msg(...) (print_error(__VA_ARGS__), fail())

int cross_run(const struct CMUnitTest *tests, size_t count, CMFixtureFunction setup,
              CMFixtureFunction teardown);
void cross_check(bool holds, const char *text, const char *file, int line);
void cross_same_text(const char *a, const char *b, const char *file, int line);
bool cross_differ(const void *a, const void *b, size_t size);
bool cross_within(uint64_t value, uint64_t low, uint64_t high);

#endif
