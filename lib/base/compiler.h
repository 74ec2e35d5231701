/* What the library asks of the compiler beyond C11. */
#ifndef BG_BASE_COMPILER_H
#define BG_BASE_COMPILER_H

/* clang-cl has GCC's extensions, but poses as MSVC. */
#if defined(__GNUC__) || defined(__clang__)
#define BG_GNU_C 1
#else
#define BG_GNU_C 0
#endif

/* Forced inlining, for where it measures faster: mostly functions that constant arguments
 * specialise. Builds with asserts do without, and compile many times faster. */
#if defined(NDEBUG) && BG_GNU_C
#define BG_INLINE static inline __attribute__((always_inline))
#elif defined(NDEBUG) && defined(_MSC_VER)
#define BG_INLINE static __forceinline
#else
#define BG_INLINE static inline
#endif

#if BG_GNU_C
#define BG_NOINLINE __attribute__((noinline))
#define BG_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define BG_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define BG_PREFETCH(address) __builtin_prefetch(address)
/* Between stages that each need all the registers: reloading is cheaper than spilling. */
#define BG_FORGET_MEMORY() __asm__("" ::: "memory")
/* Given a count, Clang would unroll a loop before inlining has shown how short it is. */
#ifdef __clang__
#define BG_UNROLL _Pragma("clang loop unroll(full)")
#else
#define BG_UNROLL _Pragma("GCC unroll 32")
#endif
#else
#ifdef _MSC_VER
#define BG_NOINLINE __declspec(noinline)
#else
#define BG_NOINLINE
#endif
#define BG_LIKELY(condition) (condition)
#define BG_UNLIKELY(condition) (condition)
#define BG_PREFETCH(address) ((void)(address))
#define BG_FORGET_MEMORY() ((void)0)
#define BG_UNROLL
#endif

#if defined(__MINGW32__) && !defined(__clang__)
#define BG_PRINTF(pattern, first) __attribute__((format(gnu_printf, pattern, first)))
#elif BG_GNU_C
#define BG_PRINTF(pattern, first) __attribute__((format(printf, pattern, first)))
#else
#define BG_PRINTF(pattern, first)
#endif

/* Marks shared data, so that position-independent code reaches it without an indirection. */
#if defined(__GNUC__) && !defined(_WIN32)
#define BG_HIDDEN __attribute__((visibility("hidden")))
#else
#define BG_HIDDEN
#endif

#define BG_COUNT(array) (sizeof(array) / sizeof((array)[0]))

#endif
