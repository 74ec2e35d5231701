#include "base/cpu.h"

#include "base/thread.h"

#include <bitgames/base.h>

#include <stdlib.h>
#include <string.h>

#if BG_HAS_PEXT_PATH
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

static bool system_saves_avx_state(void) {
    unsigned low, high;
    __asm__("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return has_all(low, 6);
}

/* AMD before Zen 3, and Hygon's Zen 1, run pext in microcode at up to 300 cycles. */
static bool pext_is_slow(void) {
    const unsigned hygon = 0x6F677948, zen3_family = 0x19;
    unsigned vendor = cpuid(0).ebx, model = cpuid(1).eax;
    unsigned family = (model >> 8 & 0xF) + (model >> 20 & 0xFF);
    return (vendor == signature_AMD_ebx || vendor == hygon) && family < zen3_family;
}

static bool pext_path_suits_cpu(void) {
    return has_all(cpuid(1).ecx, bit_POPCNT | bit_OSXSAVE | bit_AVX) && system_saves_avx_state() &&
           has_all(cpuid(7).ebx, bit_BMI | bit_BMI2 | bit_AVX2) &&
           has_all(cpuid(0x80000001).ecx, bit_LZCNT) && !pext_is_slow();
}
#else
static bool pext_path_suits_cpu(void) {
    return false;
}
#endif

static bool uses_pext;

static void choose_path(void) {
    const char *wanted = getenv("BITGAMES_CPU");
    uses_pext = !(wanted && strcmp(wanted, "portable") == 0) && pext_path_suits_cpu();
}

bool bg_cpu_uses_pext(void) {
    static bg_once chosen;
    bg_run_once(&chosen, choose_path);
    return uses_pext;
}

const char *bg_cpu_path(void) {
    return bg_cpu_uses_pext() ? "pext" : "portable";
}
