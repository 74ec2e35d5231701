/* A game clock with Fischer's increment. Times are in milliseconds. */
#ifndef PLAY_CLOCK_H
#define PLAY_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

enum {
    TIME_CAPACITY = 32,
    LONGEST_TIME = 1000 * 60 * 60 * 500
};

typedef struct clock_times {
    int64_t left[2]; /* by seat; both 0 without a clock */
} clock_times;

typedef struct play_clock {
    int64_t base, increment; /* a base of 0 means no clock */
    clock_times times;
    double read_at; /* in bg_seconds() */
} play_clock;

/* Takes "off", or minutes with optional seconds of increment as in "5+3". Reports a failure. */
bool clock_set(play_clock *clock, const char *control);

void clock_restart(play_clock *clock);

/* The time since the last reading. */
int64_t clock_read(play_clock *clock);

/* As "4:07", with tenths in the last minute. */
void clock_spell(int64_t time, char text[TIME_CAPACITY]);

#endif
