/* The platform's threads, and one-time initialisation. */
#ifndef BG_BASE_THREAD_H
#define BG_BASE_THREAD_H

#include <bitgames/base.h>

#include <stdatomic.h>

#if BG_HAS_THREADS && !defined(_WIN32)
#include <pthread.h>
typedef pthread_t bg_native_thread;
#else
typedef void *bg_native_thread;
#endif

typedef struct bg_thread {
    bg_native_thread native;
    void (*run)(void *argument);
    void *argument;
} bg_thread;

/* Turns a caller's number of threads, where 0 means 1, into one that this build can run. */
bg_status bg_check_threads(size_t *threads, bg_error *error);

/* `thread` stays in place until it is joined. Always fails in a build without threads. */
bool bg_thread_start(bg_thread *thread, void (*run)(void *argument), void *argument);
void bg_thread_join(bg_thread *thread);

/* Sleeps for a millisecond or less, where there are threads to wait for. */
void bg_pause(void);

/* Runs a task on each of `count` items at once, the first on this thread. One whose thread cannot
 * start runs here too. */
void bg_run_each(void (*run)(void *item), void *items, size_t item_size, size_t count);

/* Static storage starts it correctly. */
typedef atomic_int bg_once;

/* Returns when `initialise` has finished, on whichever thread came first. */
void bg_run_once(bg_once *once, void (*initialise)(void));

#endif
