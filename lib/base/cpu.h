/* The choice of code path.
 *
 * A source that CMake lists with bg_path_sources() is compiled once for each path, with BG_PEXT
 * set to 0 or 1. It names what it exports with BG_ON_PATH(), and callers pick a copy, once for a
 * handle, with BG_CHOOSE_PATH(). The pext path may also use AVX2, BMI1, LZCNT and POPCNT. */
#ifndef BG_BASE_CPU_H
#define BG_BASE_CPU_H

#include <stdbool.h>

#ifndef BG_PEXT
#define BG_PEXT 0
#endif

#if BG_PEXT
#include <immintrin.h>
#define BG_ON_PATH(name) name##_pext
#else
#define BG_ON_PATH(name) name##_portable
#endif

#if BG_HAS_PEXT_PATH
#define BG_CHOOSE_PATH(name) (bg_cpu_uses_pext() ? &name##_pext : &name##_portable)
#else
#define BG_CHOOSE_PATH(name) (&name##_portable)
#endif

bool bg_cpu_uses_pext(void);

#endif
