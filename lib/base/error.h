/* Filling in the caller's optional bg_error. */
#ifndef BG_BASE_ERROR_H
#define BG_BASE_ERROR_H

#include "base/compiler.h"

#include <bitgames/base.h>

typedef struct bg_place {
    uint64_t line, column;
} bg_place;

/* The line and column of `at` within `text`. */
bg_place bg_place_in(const char *text, const char *at);

/* The message may quote input as it came: control codes and stray bytes are made harmless. */
BG_PRINTF(4, 5)
void bg_describe(bg_error *error, bg_status status, bg_place place, const char *format, ...);

/* These evaluate to `status`. As macros they let compilers and analysers see that. */
#define bg_fail_at(error, status, place, ...)                                                      \
    (bg_describe(error, status, place, __VA_ARGS__), status)
#define bg_fail(error, status, ...) bg_fail_at(error, status, ((bg_place){0, 0}), __VA_ARGS__)

/* For a failure that its status describes in full. */
static inline bg_status bg_fail_plainly(bg_error *error, bg_status status) {
    return bg_fail(error, status, "%s", bg_status_text(status));
}

#endif
