#include "common/files.h"

#include "common/cli.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <windows.h>
#define SEPARATORS "/\\:"
#define NEW_FILE_MODE "wb" /* msvcrt.dll lacks "x" */
#else
#include <unistd.h>
#define SEPARATORS "/"
#define NEW_FILE_MODE "wbx"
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

/* The functions that save return 0 or the errno of their first failure. */

static int write_and_close(FILE *file, const void *bytes, size_t size) {
    int cause = fwrite(bytes, 1, size, file) == size && fflush(file) == 0 ? 0 : errno;
#ifndef _WIN32
    if (!cause && fsync(fileno(file)) != 0 && errno != EINVAL) /* as for a pipe */
        cause = errno;
#endif
    return fclose(file) == 0 || cause ? cause : errno;
}

static int move_over(const char *draft, const char *path) {
#ifdef _WIN32
    if (MoveFileExA(draft, path, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return 0;
    switch (GetLastError()) {
    case ERROR_ACCESS_DENIED: return EACCES;
    case ERROR_SHARING_VIOLATION: return EBUSY;
    case ERROR_INVALID_NAME: return EINVAL;
    default: return EIO;
    }
#else
    struct stat old;
    if (stat(path, &old) == 0 && (access(path, W_OK) != 0 || chmod(draft, old.st_mode & 0777) != 0))
        return errno;
    return rename(draft, path) == 0 ? 0 : errno;
#endif
}

static int folder_length(const char *path) {
    int length = (int)strlen(path);
    while (length > 0 && !strchr(SEPARATORS, path[length - 1]))
        length--;
    return length;
}

/* Writes a draft beside the file, and moves it into place only when it is complete. The draft has
 * a short name of its own, since the file's may be as long as a name can be. */
static int replace(const char *path, const void *bytes, size_t size) {
    size_t capacity = strlen(path) + 32;
    char *draft = malloc(capacity);
    if (!draft)
        return ENOMEM;
    snprintf(draft, capacity, "%.*sbg-%llx.tmp", folder_length(path), path,
             (unsigned long long)(bg_seconds() * 1e9));
    FILE *file = fopen(draft, NEW_FILE_MODE);
    int cause = file ? write_and_close(file, bytes, size) : errno;
    if (!cause)
        cause = move_over(draft, path);
    if (file && cause)
        remove(draft);
    free(draft);
    return cause;
}

static int save(const char *path, const void *bytes, size_t size) {
#ifndef _WIN32
    /* A link is followed, even to a file that is yet to be, and a device or pipe is written to:
     * none of them is to be replaced. */
    struct stat old;
    if (stat(path, &old) == 0 ? !S_ISREG(old.st_mode) : lstat(path, &old) == 0) {
        FILE *file = fopen(path, "wb");
        return file ? write_and_close(file, bytes, size) : errno;
    }
    char *target = realpath(path, NULL);
    if (target) {
        int cause = replace(target, bytes, size);
        free(target);
        return cause;
    }
#endif
    return replace(path, bytes, size);
}

bool cli_save_bytes(const char *path, const void *bytes, size_t size) {
    int cause = save(path, bytes, size);
    if (cause)
        cli_warn("cannot write '%s': %s", path, strerror(cause));
    return !cause;
}

bool cli_save_file(const char *path, const char *text) {
    return cli_save_bytes(path, text, strlen(text));
}

bool cli_is_plain_file(const char *path) {
    struct stat file;
    return stat(path, &file) == 0 && (file.st_mode & S_IFMT) == S_IFREG;
}

bool cli_is_same_file(const char *path, const char *other) {
#ifdef _WIN32
    char full[MAX_PATH], other_full[MAX_PATH];
    return _fullpath(full, path, MAX_PATH) && _fullpath(other_full, other, MAX_PATH) &&
           _stricmp(full, other_full) == 0;
#else
    struct stat one, two;
    return stat(path, &one) == 0 && stat(other, &two) == 0 && one.st_dev == two.st_dev &&
           one.st_ino == two.st_ino;
#endif
}
