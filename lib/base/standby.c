#include "base/standby.h"

#if !BG_HAS_THREADS

bool bg_standby_engage(bg_standby *s) {
    (void)s;
    return false;
}

void bg_standby_offer(bg_standby *s, void (*task)(void *argument), void *argument) {
    s->task = task;
    s->argument = argument;
}

void bg_standby_recall(bg_standby *s) {
    (void)s;
}

void bg_standby_dismiss(bg_standby *s) {
    (void)s;
}

#else

#ifdef _WIN32
#include <windows.h>

/* Both of the system's types are one pointer, which starts as NULL. */
#define THIS_PROCESS 1
#define OPEN(s) true
#define CLOSE(s) (void)(s)
#define LOCK(s) AcquireSRWLockExclusive((SRWLOCK *)&(s)->lock)
#define UNLOCK(s) ReleaseSRWLockExclusive((SRWLOCK *)&(s)->lock)
#define SIGNAL(s) WakeAllConditionVariable((CONDITION_VARIABLE *)&(s)->changed)
#define WAIT(s)                                                                                    \
    SleepConditionVariableSRW((CONDITION_VARIABLE *)&(s)->changed, (SRWLOCK *)&(s)->lock,          \
                              INFINITE, 0)
#else
#include <unistd.h>

#define THIS_PROCESS getpid()
#define OPEN(s) (!pthread_mutex_init(&(s)->lock, NULL) && !pthread_cond_init(&(s)->changed, NULL))
#define CLOSE(s) (pthread_cond_destroy(&(s)->changed), pthread_mutex_destroy(&(s)->lock))
#define LOCK(s) pthread_mutex_lock(&(s)->lock)
#define UNLOCK(s) pthread_mutex_unlock(&(s)->lock)
#define SIGNAL(s) pthread_cond_broadcast(&(s)->changed)
#define WAIT(s) pthread_cond_wait(&(s)->changed, &(s)->lock)
#endif

enum {
    IDLE,
    OFFERED,
    BUSY,
    DISMISSED
};

static void announce(bg_standby *s, int phase) {
    LOCK(s);
    s->phase = phase;
    UNLOCK(s);
    SIGNAL(s);
}

/* Returns false when dismissed. */
static bool take_offer(bg_standby *s) {
    LOCK(s);
    while (s->phase == IDLE)
        WAIT(s);
    const bool has_task = s->phase == OFFERED;
    s->phase = BUSY;
    UNLOCK(s);
    return has_task;
}

static void serve(void *self) {
    for (bg_standby *s = self; take_offer(s); announce(s, IDLE))
        s->task(s->argument);
}

bool bg_standby_engage(bg_standby *s) {
    if (s->process == THIS_PROCESS)
        return true;
    s->phase = IDLE;
    if (!OPEN(s))
        return false;
    if (!bg_thread_start(&s->thread, serve, s)) {
        CLOSE(s);
        return false;
    }
    s->process = THIS_PROCESS;
    return true;
}

void bg_standby_offer(bg_standby *s, void (*task)(void *argument), void *argument) {
    s->task = task;
    s->argument = argument;
    announce(s, OFFERED);
}

void bg_standby_recall(bg_standby *s) {
    LOCK(s);
    while (s->phase == BUSY)
        WAIT(s);
    s->phase = IDLE;
    UNLOCK(s);
}

void bg_standby_dismiss(bg_standby *s) {
    if (!s->process || s->process != THIS_PROCESS)
        return;
    announce(s, DISMISSED);
    bg_thread_join(&s->thread);
    CLOSE(s);
    s->process = 0;
}

#endif
