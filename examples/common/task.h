/* Work on another thread, where the platform has threads. */
#ifndef TASK_H
#define TASK_H

#include <stdatomic.h>
#include <stdbool.h>

#if TASK_THREADS && !defined(_WIN32)
#include <pthread.h>
typedef pthread_t task_thread;
#else
typedef void *task_thread;
#endif

typedef struct task {
    task_thread thread;
    bool is_running; /* from before it starts until it is joined */
    void (*run)(void *argument);
    void *argument;
} task;

/* Returns false, having run nothing, if no thread can start. */
bool task_start(task *t, void (*run)(void *argument), void *argument);

/* Waits for the task, if there is one. */
void task_join(task *t);

/* For locks that are held for microseconds. */
static inline void task_lock(atomic_flag *lock) {
    while (atomic_flag_test_and_set(lock))
        continue;
}

static inline void task_unlock(atomic_flag *lock) {
    atomic_flag_clear(lock);
}

/* Sleeps for about a millisecond. */
void task_nap(void);

#endif
