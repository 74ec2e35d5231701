/* One line of progress on standard error, if that is a terminal. Use it from one thread. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "common/cli.h"

/* Starts the clock from which the time left is estimated. */
void cli_progress_start(void);

/* Replaces the line, at most ten times a second. `done` is the share of the work that is done, up
 * to 1; above 0 it adds the time left. */
CLI_PRINTF(2, 3) void cli_progress(double done, const char *format, ...);

/* Wipes the line. Call it before other output, and at the end. */
void cli_progress_clear(void);

#endif
