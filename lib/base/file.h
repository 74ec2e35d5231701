/* Opening a file to read. */
#ifndef BG_BASE_FILE_H
#define BG_BASE_FILE_H

#include <bitgames/base.h>

#include <stdio.h>

/* Fails with BG_ERROR_IO, also for a folder. */
bg_status bg_open_file(const char *path, FILE **file, bg_error *error);

#endif
