/* A thread that sleeps between tasks. */
#ifndef BG_BASE_STANDBY_H
#define BG_BASE_STANDBY_H

#include "base/thread.h"

#if BG_HAS_THREADS && !defined(_WIN32)
typedef pthread_mutex_t bg_native_lock;
typedef pthread_cond_t bg_native_condition;
#else
typedef void *bg_native_lock, *bg_native_condition;
#endif

/* It starts as zeros, stays in place, and has one owner, who makes all the calls. */
typedef struct bg_standby {
    bg_thread thread;
    long process; /* that the thread runs in, or 0: the child of a fork needs a new one */
    bg_native_lock lock;
    bg_native_condition changed;
    int phase;
    void (*task)(void *argument);
    void *argument;
} bg_standby;

/* Returns false if there is no thread yet, and none can start. */
bool bg_standby_engage(bg_standby *s);

/* Wakes the idle thread for a task. */
void bg_standby_offer(bg_standby *s, void (*task)(void *argument), void *argument);

/* Follows each offer: waits for the task's end, or withdraws it if it has not begun. */
void bg_standby_recall(bg_standby *s);

/* Ends the idle thread, if there is one. */
void bg_standby_dismiss(bg_standby *s);

#endif
