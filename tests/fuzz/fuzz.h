/* What the fuzz targets share. */
#ifndef FUZZ_H
#define FUZZ_H

#include <bitgames/bitgames.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Unlike assert(), it holds in every build. */
#define CHECK(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))

_Noreturn static inline void fuzz_fail(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: failed: %s\n", file, line, condition);
    abort();
}

/* The input with a NUL after it, in a block that ends there. The caller frees it. */
static inline char *fuzz_string(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    CHECK(text);
    return memcpy(text, data, size);
}

/* Text that the library gives out has no control codes but, if allowed, line ends. */
static inline void fuzz_check_harmless(const char *text, bool has_lines) {
    for (const unsigned char *c = (const unsigned char *)text; *c; c++)
        CHECK((*c >= ' ' || (has_lines && *c == '\n')) && *c != 0x7F &&
              (*c != 0xC2 || c[1] >= 0xA0));
}

/* Whether a call succeeded. If not, its error must say why. */
static inline bool fuzz_accepted(bg_status status, const bg_error *error) {
    if (status != BG_OK) {
        CHECK(error->status == status && error->message[0]);
        fuzz_check_harmless(error->message, false);
    }
    return status == BG_OK;
}

#endif
