/* What the programs here share. They use only what the first release had. */
#ifndef CHECK_H
#define CHECK_H

#include <bitgames/bitgames.h>

#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition) check(condition, #condition, __FILE__, __LINE__)
#define OK(call) check((call) == BG_OK, #call, __FILE__, __LINE__)

static inline void check(bool holds, const char *what, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: failed: %s\n", file, line, what);
        abort();
    }
}

#endif
