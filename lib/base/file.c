#include "base/file.h"

#include "base/error.h"

#include <errno.h>

/* strerror() depends on the locale, and need not be safe on threads. */
static const char *cause_of(int number) {
    switch (number) {
    case ENOENT: return "no such file";
    case EACCES: return "permission denied";
    case EISDIR: return "it is a folder";
    default: return "the system refuses";
    }
}

bg_status bg_open_file(const char *path, FILE **file, bg_error *error) {
    FILE *opened = fopen(path, "rb");
    if (opened && (ungetc(getc(opened), opened) != EOF || !ferror(opened))) {
        *file = opened;
        return BG_OK;
    }
    const char *cause = cause_of(errno);
    if (opened)
        fclose(opened);
    return bg_fail(error, BG_ERROR_IO, "cannot read '%.160s': %s", path, cause);
}
