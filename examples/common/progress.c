#include "common/progress.h"

#include <stdarg.h>

enum {
    WIDTH = 79, /* a line that wraps cannot be replaced */
    LONGEST_WAIT = 1000 * 3600
};

static double started, shown_at;
static int shown_length;

void cli_progress_start(void) {
    started = bg_seconds();
}

static int write_time_left(char *text, size_t capacity, double done, double elapsed) {
    double estimate = done < 1 ? elapsed * (1 - done) / done : 0;
    long left = estimate < LONGEST_WAIT ? (long)(estimate + 0.5) : LONGEST_WAIT;
    if (left < 3600)
        return snprintf(text, capacity, ", %ld:%02ld left", left / 60, left % 60);
    return snprintf(text, capacity, ", %ld h %02ld min left", left / 3600, left / 60 % 60);
}

void cli_progress(double done, const char *format, ...) {
    double now = bg_seconds();
    if ((shown_length && now < shown_at + 0.1) || !cli_is_terminal(stderr))
        return;
    char message[WIDTH + 1], left[32] = "";
    int room = WIDTH - (done > 0 ? write_time_left(left, sizeof left, done, now - started) : 0);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    char line[2 * WIDTH];
    int length = snprintf(line, sizeof line, "%.*s%s", room, message, left);
    fprintf(stderr, "\r%-*s", shown_length, line);
    shown_length = length;
    shown_at = now;
}

void cli_progress_clear(void) {
    if (shown_length)
        fprintf(stderr, "\r%*s\r", shown_length, "");
    shown_length = 0;
}
