#include "play/clock.h"

#include "common/cli.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Takes a decimal number of units off the text. Negative if there is none within range. */
static int64_t take_time(const char **text, double unit) {
    char *end = NULL;
    double time = strtod(*text, &end) * unit;
    bool is_decimal = end > *text && end == *text + strspn(*text, "0123456789.");
    *text = end;
    return is_decimal && time <= LONGEST_TIME ? (int64_t)(time + 0.5) : -1;
}

bool clock_set(play_clock *clock, const char *control) {
    play_clock wanted = {0};
    if (strcmp(control, "off") != 0) {
        const char *rest = control;
        wanted.base = take_time(&rest, 60 * 1000);
        if (*rest == '+') {
            rest++;
            wanted.increment = take_time(&rest, 1000);
        }
        if (*rest || wanted.base <= 0 || wanted.increment < 0) {
            cli_warn("a clock is off, or up to %d minutes and the seconds that a move gains, "
                     "as in 5 or 2.5+3, not '%s'",
                     LONGEST_TIME / (60 * 1000), control);
            return false;
        }
    }
    *clock = wanted;
    clock_restart(clock);
    return true;
}

void clock_restart(play_clock *clock) {
    clock->times = (clock_times){{clock->base, clock->base}};
    clock->read_at = bg_seconds();
}

int64_t clock_read(play_clock *clock) {
    int64_t passed = (int64_t)((bg_seconds() - clock->read_at) * 1000);
    clock->read_at += (double)passed / 1000;
    return passed;
}

void clock_spell(int64_t time, char text[TIME_CAPACITY]) {
    int seconds = (int)(time / 1000 % 60);
    if (time < 60 * 1000)
        snprintf(text, TIME_CAPACITY, "0:%02d.%d", seconds, (int)(time / 100 % 10));
    else
        snprintf(text, TIME_CAPACITY, "%" PRId64 ":%02d", time / (60 * 1000), seconds);
}
