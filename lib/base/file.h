/* Opening and saving files. */
#ifndef BG_BASE_FILE_H
#define BG_BASE_FILE_H

#include <bitgames/base.h>

#include <stdio.h>

/* For reading. Fails with BG_ERROR_IO, also for a folder. */
bg_status bg_open_file(const char *path, FILE **file, bg_error *error);

/* False only if there is certainly no such file. */
bool bg_file_may_exist(const char *path);

/* BG_ERROR_IO, with the cause that errno gives. */
bg_status bg_fail_to_write(const char *path, bg_error *error);

/* A path with an ending added, for bg_release(), or NULL if memory is short. */
char *bg_path_with(const bg_allocator *allocator, const char *path, const char *ending);

/* Writes a draft beside the file, and moves it into place only when it is complete. */
bg_status bg_save_file(const bg_allocator *allocator, const char *path, const void *data,
                       size_t size, bg_error *error);

#endif
