/* The choice of code path. cmake/Compiler.cmake lists the paths and the CPU features of each.
 *
 * A source that CMake lists with bg_path_sources() is compiled once for each path, with BG_PATH as
 * its name and BG_HAS_feature defined for each of its features. It names what it exports with
 * BG_ON_PATH(). Callers declare all the copies with BG_DECLARE_PATHS() and pick one, once for a
 * handle, with BG_CHOOSE_PATH(). */
#ifndef BG_BASE_CPU_H
#define BG_BASE_CPU_H

#include "base/compiler.h"
#include "base/paths.h"

#include <stdbool.h>

#ifdef BG_HAS_AVX2
#include <immintrin.h>
#endif

/* The size of the path's vectors, or 0 if it or the compiler has none. */
#if defined(BG_HAS_AVX512)
#define BG_VECTOR_BYTES 64
#elif defined(BG_HAS_AVX2)
#define BG_VECTOR_BYTES 32
#elif BG_GNU_C && (defined(__SSE2__) || defined(__aarch64__) || defined(__wasm_simd128__))
#define BG_VECTOR_BYTES 16
#else
#define BG_VECTOR_BYTES 0
#endif

typedef enum bg_cpu_feature {
    BG_CPU_POPCNT = 1 << 0,
    BG_CPU_AVX2 = 1 << 1, /* with BMI1 and LZCNT */
    BG_CPU_PEXT = 1 << 2, /* and the rest of BMI2 */
    /* As on Ice Lake and Zen 4: F, BW, DQ, VL, VBMI, VBMI2, VNNI, BITALG, VPOPCNTDQ and GFNI.
     * The earlier CPUs that have only some of these slow their clocks to run them. */
    BG_CPU_AVX512 = 1 << 3
} bg_cpu_feature;

#define BG_NUMBER_PATH(path, features, prefix) prefix##path,
typedef enum bg_path {
    BG_PATHS(BG_NUMBER_PATH, BG_PATH_)
} bg_path;

bg_path bg_chosen_path(void);
bool bg_path_has(bg_cpu_feature feature);

#define BG_JOIN_PATH(name, path) name##_##path
#define BG_NAME_ON(name, path) BG_JOIN_PATH(name, path)
#define BG_ON_PATH(name) BG_NAME_ON(name, BG_PATH)

#define BG_DECLARE_PATH(path, features, type, name) extern BG_HIDDEN type name##_##path;
/* NOLINTNEXTLINE(bugprone-macro-parentheses): `type` is a type */
#define BG_DECLARE_PATHS(type, name) BG_PATHS(BG_DECLARE_PATH, type, name) typedef type *name##_copy

/* The address of the chosen path's copy. */
#define BG_ADDRESS_ON_PATH(path, features, name) &name##_##path,
#define BG_CHOOSE_PATH(name) ((name##_copy[]){BG_PATHS(BG_ADDRESS_ON_PATH, name)}[bg_chosen_path()])

#endif
