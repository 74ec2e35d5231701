/** @file
 * Types and conventions that the whole library shares. */
#ifndef BG_BASE_H
#define BG_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** @defgroup base Basics
 * Types and conventions that the whole library shares.
 *
 * These rules hold for every call unless its own text says otherwise.
 *
 * - **Ownership.** A handle from `create` or `clone` is yours until you `destroy` it, and `destroy`
 *   accepts NULL. The library keeps no pointer to an argument after the call returns.
 * - **Threads.** Different handles are safe on different threads, and so are calls that take the
 *   same handle as `const`. Calls that take no handle are always safe.
 * - **Failure.** A call that can fail returns a #bg_status and then leaves its handle as it was.
 *   It answers a NULL or out-of-range argument with #BG_ERROR_ARGUMENT. A query that returns a
 *   value answers the same with zero, false or its "none" value. Only calls named `_unchecked`
 *   trust their arguments.
 * - **Optional arguments.** `options`, `error` and `length` may be NULL.
 * - **Text.** Input is UTF-8. Output goes to your buffer and ends with a NUL. If `capacity` is too
 *   small, the call leaves an empty string and returns #BG_ERROR_BUFFER. `length` receives the
 *   text's length without the NUL either way, so a call with no buffer measures it.
 * - **Lists.** A call that lists things returns how many there are and stores the first `capacity`.
 *   It may overwrite the rest of the buffer.
 * - **Structs with a `size`.** Start them with #BG_INIT. Zero is the default of every field.
 * @{ */

#define BG_VERSION_MAJOR 1 /**< Changes only if compatibility were ever broken. */
#define BG_VERSION_MINOR 1 /**< Grows when the API grows. */
#define BG_VERSION_PATCH 0 /**< Grows with corrections. */

/** @cond */
#if defined(_WIN32) && defined(BG_SHARED) && defined(BG_BUILDING)
#define BG_API __declspec(dllexport)
#elif defined(_WIN32) && defined(BG_SHARED)
#define BG_API __declspec(dllimport)
#elif defined(__GNUC__) && defined(BG_SHARED)
#define BG_API __attribute__((visibility("default")))
#else
#define BG_API
#endif

/* A helper is inline in C and C++, and also a symbol of the library for other languages. */
#ifndef BG_HELPER
#define BG_HELPER static inline
#endif

#ifdef __cplusplus
#define BG_BEGIN_API extern "C" {
#define BG_END_API }
extern "C++" {
template <typename Struct> inline Struct bg_init() {
    Struct value = Struct();
    value.size = sizeof value;
    return value;
}
}
#else
#define BG_BEGIN_API
#define BG_END_API
#endif
/** @endcond */

/** @def BG_INIT
 * Initialises an options, result or vtable struct: its `size` is set and the rest is zero.
 * The size lets later versions add fields without breaking a compiled program.
 * @code bg_search_options options = BG_INIT(bg_search_options); @endcode */
#ifdef __cplusplus
#define BG_INIT(type) bg_init<type>()
#else
#define BG_INIT(type)                                                                              \
    { .size = sizeof(type) }
#endif

BG_BEGIN_API

/** How a call ended. The numbers never change; later versions may add more. */
typedef enum bg_status {
    BG_OK = 0,                   /**< Success. */
    BG_ERROR_ARGUMENT = 1,       /**< An argument is NULL or out of range. */
    BG_ERROR_MEMORY = 2,         /**< The allocator returned NULL. */
    BG_ERROR_BUFFER = 3,         /**< The caller's buffer is too small. */
    BG_ERROR_SYNTAX = 4,         /**< The text is not in the expected form. */
    BG_ERROR_ILLEGAL_MOVE = 5,   /**< The rules do not allow the move. */
    BG_ERROR_AMBIGUOUS_MOVE = 6, /**< The text fits more than one legal move. */
    BG_ERROR_POSITION = 7,       /**< The position cannot arise in a game. */
    BG_ERROR_NO_HISTORY = 8,     /**< There is no move to undo. */
    BG_ERROR_LIMIT = 9,          /**< The input is beyond a documented limit. */
    BG_ERROR_IO = 10,            /**< A file or stream could not be read or written. */
    BG_ERROR_THREAD = 11,        /**< A thread could not start. */
    BG_ERROR_UNSUPPORTED = 12,   /**< This version or build lacks what was asked for. */
    BG_ERROR_GAME = 13,          /**< A game's vtable breaks its contract. */
    BG_STOPPED = 14,             /**< The caller stopped the work before it had an answer. */
    BG_END = 15                  /**< A reader has no more input. */
} bg_status;

/** The cause and place of a failure. It needs no initialisation and is written only on failure. */
typedef struct bg_error {
    bg_status status;  /**< What the call returned. */
    uint64_t line;     /**< Line of the input, from 1; 0 if the failure has no place. */
    uint64_t column;   /**< Character in that line, from 1; 0 if unknown. */
    char message[232]; /**< The cause in English: UTF-8 with no control codes. */
} bg_error;

/** A source of memory for one handle and its clones. The handle keeps a copy of this struct.
 * With both functions NULL, memory comes from `malloc`. A handle calls them only on the thread
 * that called the library. */
typedef struct bg_allocator {
    /** Returns `size` bytes, aligned as `malloc` aligns them, or NULL. */
    void *(*allocate)(void *context, size_t size);
    /** Takes back a block, never NULL, with the size that it was allocated with. */
    void (*release)(void *context, void *block, size_t size);
    void *context; /**< Passed to both. It must outlive the handle. */
} bg_allocator;

/** A move in any game. The game chooses what the bits mean. */
typedef uint32_t bg_move;

/** The one value that is a move in no game. */
#define BG_NO_MOVE 0xFFFFFFFFU

/** The most threads that one call can use. */
#define BG_MAX_THREADS 256

/** A player of chess or gomoku. */
typedef enum bg_color {
    BG_WHITE = 0, /**< Moves first in chess. */
    BG_BLACK = 1  /**< Moves first in gomoku. */
} bg_color;

/** The other player. */
BG_HELPER bg_color bg_opponent(bg_color color) {
    return (bg_color)(color ^ 1);
}

/** The result of a game of chess or gomoku. */
typedef enum bg_result {
    BG_ONGOING = 0,    /**< Not over, or not known. */
    BG_WHITE_WINS = 1, /**< White has won. */
    BG_BLACK_WINS = 2, /**< Black has won. */
    BG_DRAW = 3        /**< Drawn. */
} bg_result;

/** A flag by which one thread tells a long call on another to stop or go on.
 * You own it; `bg_signal stop = {0};` starts it lowered. It stays raised until you lower it, so a
 * request is not lost when it comes before the call starts. Its three functions are safe on any
 * thread and in a signal handler. */
typedef struct bg_signal {
    int state; /**< Private. */
} bg_signal;

/** Raises a signal. */
BG_API void bg_signal_raise(bg_signal *signal);

/** Lowers a signal, so that it can serve again. */
BG_API void bg_signal_lower(bg_signal *signal);

/** Whether a signal is raised. NULL never is. */
BG_API bool bg_signal_is_raised(const bg_signal *signal);

/** A few words for a status, such as "illegal move". The string is static. */
BG_API const char *bg_status_text(bg_status status);

/** "ongoing", "white wins", "black wins" or "draw". The string is static. */
BG_API const char *bg_result_text(bg_result result);

/** The version of the linked library, such as "1.0.0". The string is static. */
BG_API const char *bg_version(void);

/** The code path in use, such as "avx512", "pext", "avx2" or "portable". The string is static.
 * The library chooses once, at first use. `BITGAMES_CPU` in the environment may name any path that
 * the CPU can run, and is otherwise ignored. All paths give identical results. */
BG_API const char *bg_cpu_path(void);

/** Seconds on the steady clock that the library's time limits use, from an arbitrary start. */
BG_API double bg_seconds(void);

BG_END_API

/** @} */

#endif
