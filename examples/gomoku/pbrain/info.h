/* What the manager's INFO lines have set. */
#ifndef BRAIN_INFO_H
#define BRAIN_INFO_H

#include "budget.h"

#include <bitgames/gomoku.h>

typedef struct settings {
    limits given;
    bg_gomoku_rule rule;
    bool lacks_rule;                /* the last one that was asked for */
    const struct info_key *bad_key; /* whose value was unusable */
    bool is_clock_fresh;            /* whether time_left came after the last request for a move */
} settings;

settings info_defaults(void);

/* Takes the rest of an INFO line. It gets no reply, so faults wait for info_complaint(). */
void info_read(settings *self, const char *text);

/* Why the next request cannot be met, or NULL. A bad value is reported once, and a rule that the
 * brain lacks until another is set. */
const char *info_complaint(settings *self);

void info_refill_clock(settings *self);

/* A manager need not say what is left, so the brain keeps count as well. */
void info_charge_clock(settings *self, int64_t milliseconds);

#endif
