#include "cmocka.h"

#include <stdlib.h>

static void run_fixture(CMFixtureFunction fixture, void **state) {
    assert_true(!fixture || fixture(state) == 0);
}

int cross_run(const struct CMUnitTest *tests, size_t count, CMFixtureFunction setup,
              CMFixtureFunction teardown) {
    void *group_state = NULL;
    run_fixture(setup, &group_state);
    for (size_t i = 0; i < count; i++) {
        void *state = group_state;
        puts(tests[i].name);
        run_fixture(tests[i].setup, &state);
        tests[i].run(&state);
        run_fixture(tests[i].teardown, &state);
    }
    run_fixture(teardown, &group_state);
    return EXIT_SUCCESS;
}

void cross_check(bool holds, const char *text, const char *file, int line) {
    if (holds)
        return;
    fflush(stdout);
    fprintf(stderr, "\n%s:%d: failed: %s\n", file, line, text);
    exit(EXIT_FAILURE);
}

void cross_same_text(const char *a, const char *b, const char *file, int line) {
    if (strcmp(a, b) == 0)
        return;
    fprintf(stderr, "\"%s\" != \"%s\"", a, b);
    cross_check(false, "equal strings", file, line);
}

bool cross_differ(const void *a, const void *b, size_t size) {
    return size && memcmp(a, b, size) != 0;
}

bool cross_within(uint64_t value, uint64_t low, uint64_t high) {
    return low <= value && value <= high;
}
