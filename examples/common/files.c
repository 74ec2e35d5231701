#include "common/files.h"

#include "common/cli.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/stat.h>
#include <unistd.h>
#endif

static char *read_all(FILE *file, size_t limit, size_t *size) {
    char *bytes = NULL;
    *size = 0;
    for (size_t capacity = 4096;; capacity *= 2) {
        capacity = capacity > limit ? limit + 1 : capacity;
        char *grown = realloc(bytes, capacity);
        if (grown) {
            bytes = grown;
            *size += fread(bytes + *size, 1, capacity - *size, file);
        }
        if (!grown || ferror(file)) {
            free(bytes);
            return NULL;
        }
        if (*size < capacity || *size > limit)
            return bytes;
    }
}

char *cli_read_file(const char *path, size_t limit, size_t *size) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    char *bytes = file ? read_all(file, limit, size) : NULL;
    if (!bytes)
        cli_warn("cannot read '%s': %s", path, strerror(errno));
    if (file && file != stdin)
        fclose(file);
    return bytes;
}

static bool write_and_close(FILE *file, const char *text) {
    bool written = fputs(text, file) >= 0 && fflush(file) == 0;
#ifndef _WIN32
    written = written && (fsync(fileno(file)) == 0 || errno == EINVAL); /* as for a pipe */
#endif
    return fclose(file) == 0 && written;
}

static bool move_over(const char *draft, const char *path) {
#ifdef _WIN32
    errno = EACCES;
    return MoveFileExA(draft, path, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
#else
    struct stat old;
    if (stat(path, &old) == 0 && (access(path, W_OK) != 0 || chmod(draft, old.st_mode & 0777) != 0))
        return false;
    return rename(draft, path) == 0;
#endif
}

/* Writes a draft beside the file, and moves it into place only when it is complete. */
static bool replace(const char *path, const char *text) {
    size_t capacity = strlen(path) + 32;
    char *draft = malloc(capacity);
    if (!draft)
        return false;
    snprintf(draft, capacity, "%s.%llx.tmp", path, (unsigned long long)(bg_seconds() * 1e6));
#ifdef _WIN32
    FILE *file = fopen(draft, "wb");
#else
    FILE *file = fopen(draft, "wbx");
#endif
    bool saved = file && write_and_close(file, text) && move_over(draft, path);
    int cause = errno;
    if (file && !saved)
        remove(draft);
    free(draft);
    errno = cause;
    return saved;
}

static bool save(const char *path, const char *text) {
#ifndef _WIN32
    /* A device or pipe is written to, and a link is followed: neither is to be replaced. */
    struct stat old;
    if (stat(path, &old) == 0 && !S_ISREG(old.st_mode)) {
        FILE *file = fopen(path, "wb");
        return file && write_and_close(file, text);
    }
    char *target = realpath(path, NULL);
    if (target) {
        bool saved = replace(target, text);
        free(target);
        return saved;
    }
#endif
    return replace(path, text);
}

bool cli_save_file(const char *path, const char *text) {
    bool saved = save(path, text);
    if (!saved)
        cli_warn("cannot write '%s': %s", path, strerror(errno));
    return saved;
}
