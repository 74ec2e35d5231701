/* The caller's optional ear for a reader's warnings. */
#ifndef BG_RECORDS_LISTENER_H
#define BG_RECORDS_LISTENER_H

#include "base/error.h"

typedef struct bg_listener {
    void (*warn)(void *context, const bg_error *warning);
    void *context;
} bg_listener;

/* Takes the arguments of bg_describe(), and evaluates them only if someone listens. */
#define bg_warn(listener, ...)                                                                     \
    do {                                                                                           \
        if ((listener)->warn) {                                                                    \
            bg_error described;                                                                    \
            bg_describe(&described, __VA_ARGS__);                                                  \
            (listener)->warn((listener)->context, &described);                                     \
        }                                                                                          \
    } while (0)

#endif
