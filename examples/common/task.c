#include "common/task.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <time.h>
#endif

/* The library gives its own searching threads 1 MiB, and an engine does more than search.
 * The platform's default can be as little as 128 KiB. */
enum {
    STACK_BYTES = 4 << 20
};

#if TASK_THREADS && defined(_WIN32)
static DWORD WINAPI enter(void *self) {
    ((task *)self)->run(((task *)self)->argument);
    return 0;
}
#elif TASK_THREADS
static void *enter(void *self) {
    ((task *)self)->run(((task *)self)->argument);
    return NULL;
}
#endif

static bool start_thread(task *t) {
#if TASK_THREADS && defined(_WIN32)
    t->thread = CreateThread(NULL, STACK_BYTES, enter, t, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    return t->thread != NULL;
#elif TASK_THREADS
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    bool started = pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
                   pthread_create(&t->thread, &attributes, enter, t) == 0;
    pthread_attr_destroy(&attributes);
    return started;
#else
    (void)t;
    return false;
#endif
}

bool task_start(task *t, void (*run)(void *argument), void *argument) {
    *t = (task){.is_running = true, .run = run, .argument = argument};
    if (start_thread(t))
        return true;
    t->is_running = false;
    return false;
}

void task_join(task *t) {
    if (!t->is_running)
        return;
#if TASK_THREADS && defined(_WIN32)
    WaitForSingleObject(t->thread, INFINITE);
    CloseHandle(t->thread);
#elif TASK_THREADS
    pthread_join(t->thread, NULL);
#endif
    t->is_running = false;
}

void task_nap(void) {
#ifdef _WIN32
    Sleep(1);
#else
    nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
#endif
}
