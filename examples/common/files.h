/* Reading and writing whole files. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include <stdbool.h>
#include <stddef.h>

/* Reads a file, or standard input for "-". The caller frees the bytes. A failure is reported and
 * gives NULL. It stops one byte beyond `limit`, so that an endless file is no trouble. */
char *cli_read_file(const char *path, size_t limit, size_t *size);

/* Writes a file. A failure is reported, and leaves an older file of that name whole. */
bool cli_save_bytes(const char *path, const void *bytes, size_t size);
bool cli_save_file(const char *path, const char *text);

/* Whether a file exists, and is no folder, device or pipe. */
bool cli_is_plain_file(const char *path);

/* Whether two paths lead to one file, so that an output would destroy an input. */
bool cli_is_same_file(const char *path, const char *other);

#endif
