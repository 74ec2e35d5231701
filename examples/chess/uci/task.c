#include "chess/uci/task.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <time.h>
#endif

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

bool task_start(task *t, void (*run)(void *argument), void *argument) {
    *t = (task){.run = run, .argument = argument};
#if TASK_THREADS && defined(_WIN32)
    t->thread = CreateThread(NULL, 0, enter, t, 0, NULL);
    t->is_running = t->thread != NULL;
#elif TASK_THREADS
    t->is_running = pthread_create(&t->thread, NULL, enter, t) == 0;
#endif
    return t->is_running;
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
