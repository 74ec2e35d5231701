#include "base/cpu.h"

#include "base/thread.h"

#include <bitgames/base.h>

#include <stdlib.h>
#include <string.h>

#if defined(__x86_64__) && BG_GNU_C
#include <cpuid.h>

typedef struct registers {
    unsigned eax, ebx, ecx, edx;
} registers;

static registers cpuid(unsigned leaf) {
    registers r = {0};
    __get_cpuid_count(leaf, 0, &r.eax, &r.ebx, &r.ecx, &r.edx);
    return r;
}

static bool has_all(unsigned features, unsigned wanted) {
    return (features & wanted) == wanted;
}

enum {
    AVX_STATE = 0x06,
    AVX512_STATE = 0xE6
};

static bool system_saves(unsigned state) {
    if (!(cpuid(1).ecx & bit_OSXSAVE))
        return false;
    unsigned low, high;
    __asm__("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return has_all(low, state);
}

static bool has_avx2(void) {
    return system_saves(AVX_STATE) && cpuid(1).ecx & bit_AVX &&
           has_all(cpuid(7).ebx, bit_BMI | bit_AVX2) && cpuid(0x80000001).ecx & bit_LZCNT;
}

static bool has_avx512(void) {
    const registers r = cpuid(7);
    return system_saves(AVX512_STATE) &&
           has_all(r.ebx, bit_AVX512F | bit_AVX512BW | bit_AVX512DQ | bit_AVX512VL) &&
           has_all(r.ecx, bit_AVX512VBMI | bit_AVX512VBMI2 | bit_AVX512VNNI | bit_AVX512BITALG |
                              bit_AVX512VPOPCNTDQ | bit_GFNI);
}

/* AMD before Zen 3, and Hygon's Zen 1, run pext in microcode at up to 300 cycles. */
static bool pext_is_slow(void) {
    const unsigned hygon = 0x6F677948, zen3_family = 0x19;
    unsigned vendor = cpuid(0).ebx, model = cpuid(1).eax;
    unsigned family = (model >> 8 & 0xF) + (model >> 20 & 0xFF);
    return (vendor == signature_AMD_ebx || vendor == hygon) && family < zen3_family;
}

static unsigned present_features(void) {
    return (cpuid(1).ecx & bit_POPCNT ? BG_CPU_POPCNT : 0U) | (has_avx2() ? BG_CPU_AVX2 : 0U) |
           (cpuid(7).ebx & bit_BMI2 ? BG_CPU_PEXT : 0U) | (has_avx512() ? BG_CPU_AVX512 : 0U);
}

static unsigned slow_features(void) {
    return pext_is_slow() ? BG_CPU_PEXT : 0U;
}
#else
static unsigned present_features(void) {
    return 0;
}

static unsigned slow_features(void) {
    return 0;
}
#endif

#define DESCRIBE_PATH(path, features, unused) {#path, features},
static const struct {
    const char *name;
    unsigned features;
} paths[] = {BG_PATHS(DESCRIBE_PATH, )};

static bg_path chosen;

static void choose_path(void) {
    const unsigned present = present_features(), fast = present & ~slow_features();
    while (paths[chosen].features & ~fast)
        chosen++;
    const char *forced = getenv("BITGAMES_CPU");
    for (size_t i = 0; forced && i < BG_COUNT(paths); i++)
        if (strcmp(forced, paths[i].name) == 0 && !(paths[i].features & ~present))
            chosen = (bg_path)i;
}

bg_path bg_chosen_path(void) {
    static bg_once once;
    bg_run_once(&once, choose_path);
    return chosen;
}

bool bg_path_has(bg_cpu_feature feature) {
    return (paths[bg_chosen_path()].features & feature) != 0;
}

const char *bg_cpu_path(void) {
    return paths[bg_chosen_path()].name;
}
