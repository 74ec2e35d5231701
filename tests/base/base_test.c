#include "support/test.h"

#include <stdlib.h>

#ifdef _MSC_VER
#include <windows.h>
#endif

TEST(every_status_has_its_own_text) {
    for (int a = BG_OK; a <= BG_END + 1; a++)
        for (int b = BG_OK; b < a; b++)
            assert_string_not_equal(bg_status_text((bg_status)a), bg_status_text((bg_status)b));
}

TEST(results_read_as_the_programs_print_them) {
    assert_string_equal(bg_result_text(BG_ONGOING), "ongoing");
    assert_string_equal(bg_result_text(BG_WHITE_WINS), "white wins");
    assert_string_equal(bg_result_text(BG_BLACK_WINS), "black wins");
    assert_string_equal(bg_result_text(BG_DRAW), "draw");
}

TEST(version_matches_the_header) {
    char expected[32];
    snprintf(expected, sizeof expected, "%d.%d.%d", BG_VERSION_MAJOR, BG_VERSION_MINOR,
             BG_VERSION_PATCH);
    assert_string_equal(bg_version(), expected);
}

TEST(signal_stays_raised_until_lowered) {
    bg_signal signal = {0};
    assert_false(bg_signal_is_raised(&signal));
    bg_signal_raise(&signal);
    assert_true(bg_signal_is_raised(&signal));
    assert_true(bg_signal_is_raised(&signal));
    bg_signal_lower(&signal);
    assert_false(bg_signal_is_raised(&signal));

    bg_signal_raise(NULL);
    bg_signal_lower(NULL);
    assert_false(bg_signal_is_raised(NULL));
}

static const char *expected_path(const char *forced) {
#if defined(__x86_64__) && defined(__GNUC__)
    if (!__builtin_cpu_supports("avx2") || strcmp(forced, "portable") == 0)
        return "portable";
    if (!__builtin_cpu_supports("bmi2") || strcmp(forced, "avx2") == 0)
        return "avx2";
    bool avx512 = __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512bitalg");
    if (avx512 && strcmp(forced, "pext") != 0)
        return "avx512";
    bool pext_is_slow = __builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h");
    return pext_is_slow && strcmp(forced, "pext") != 0 ? "avx2" : "pext";
#elif defined(__x86_64__) && defined(__clang__) /* clang-cl, which lacks those builtins */
    const DWORD avx2 = 40;
    if (!IsProcessorFeaturePresent(avx2) || strcmp(forced, "portable") == 0)
        return "portable";
    const bool may_be_wider = strcmp(forced, "avx2") != 0 && strcmp(bg_cpu_path(), "portable") != 0;
    return may_be_wider ? bg_cpu_path() : "avx2";
#else
    (void)forced;
    return "portable";
#endif
}

TEST(path_follows_the_cpu_and_the_environment) {
    const char *forced = getenv("BITGAMES_CPU");
    assert_string_equal(bg_cpu_path(), expected_path(forced ? forced : ""));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_status_has_its_own_text),
        cmocka_unit_test(results_read_as_the_programs_print_them),
        cmocka_unit_test(version_matches_the_header),
        cmocka_unit_test(signal_stays_raised_until_lowered),
        cmocka_unit_test(path_follows_the_cpu_and_the_environment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
