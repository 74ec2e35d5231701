#include "base/file.h"

#include "base/error.h"
#include "base/memory.h"

#include <errno.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>
#endif

/* strerror() depends on the locale, and need not be safe on threads. */
static const char *cause_of(int number) {
    switch (number) {
    case ENOENT: return "no such file";
    case EACCES: return "permission denied";
    case EISDIR: return "it is a folder";
    case ENOSPC: return "the disk is full";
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

bool bg_file_may_exist(const char *path) {
    FILE *file = fopen(path, "rb");
    if (file)
        fclose(file);
    return file || errno != ENOENT;
}

bg_status bg_fail_to_write(const char *path, bg_error *error) {
    const char *cause = errno == ENOENT ? "no such folder" : cause_of(errno);
    return bg_fail(error, BG_ERROR_IO, "cannot write '%.160s': %s", path, cause);
}

char *bg_path_with(const bg_allocator *allocator, const char *path, const char *ending) {
    size_t capacity = strlen(path) + strlen(ending) + 1;
    char *joined = bg_allocate(allocator, capacity, 1);
    if (joined)
        snprintf(joined, capacity, "%s%s", path, ending);
    return joined;
}

static bool move_over(const char *draft, const char *path) {
#ifdef _WIN32
    errno = EACCES;
    return MoveFileExA(draft, path, MOVEFILE_REPLACE_EXISTING);
#else
    return rename(draft, path) == 0;
#endif
}

bg_status bg_save_file(const bg_allocator *allocator, const char *path, const void *data,
                       size_t size, bg_error *error) {
    char *draft = bg_path_with(allocator, path, ".part");
    if (!draft)
        return bg_fail_plainly(error, BG_ERROR_MEMORY);
    FILE *file = fopen(draft, "wb");
    bool written = file && fwrite(data, 1, size, file) == size;
    bool saved = file && fclose(file) == 0 && written && move_over(draft, path);
    bg_status status = saved ? BG_OK : bg_fail_to_write(path, error);
    if (file && !saved)
        remove(draft);
    bg_release(allocator, draft);
    return status;
}
