#include "base/thread.h"

#include "base/error.h"

/* Some C libraries give new threads as little as 80 KiB. */
enum {
    STACK_BYTES = 1 << 20
};

#if !BG_HAS_THREADS

bool bg_thread_start(bg_thread *thread, void (*run)(void *argument), void *argument) {
    *thread = (bg_thread){.run = run, .argument = argument};
    return false;
}

void bg_thread_join(bg_thread *thread) {
    (void)thread;
}

void bg_pause(void) {}

#elif defined(_WIN32)

#include <process.h>
#include <windows.h>

static unsigned __stdcall enter(void *self) {
    bg_thread *thread = self;
    thread->run(thread->argument);
    return 0;
}

bool bg_thread_start(bg_thread *thread, void (*run)(void *argument), void *argument) {
    *thread = (bg_thread){.run = run, .argument = argument};
    uintptr_t handle = _beginthreadex(NULL, STACK_BYTES, enter, thread, 0, NULL);
    thread->native = (void *)handle;
    return handle != 0;
}

void bg_thread_join(bg_thread *thread) {
    WaitForSingleObject(thread->native, INFINITE);
    CloseHandle(thread->native);
}

void bg_pause(void) {
    Sleep(1);
}

#else

#include <time.h>

static void *enter(void *self) {
    bg_thread *thread = self;
    thread->run(thread->argument);
    return NULL;
}

bool bg_thread_start(bg_thread *thread, void (*run)(void *argument), void *argument) {
    *thread = (bg_thread){.run = run, .argument = argument};
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    bool started = pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
                   pthread_create(&thread->native, &attributes, enter, thread) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void bg_thread_join(bg_thread *thread) {
    pthread_join(thread->native, NULL);
}

void bg_pause(void) {
    nanosleep(&(struct timespec){.tv_nsec = 500000}, NULL);
}

#endif

bg_status bg_check_threads(size_t *threads, bg_error *error) {
    if (*threads > BG_MAX_THREADS)
        return bg_fail(error, BG_ERROR_ARGUMENT, "at most %d threads are possible", BG_MAX_THREADS);
    if (*threads > 1 && !BG_HAS_THREADS)
        return bg_fail(error, BG_ERROR_UNSUPPORTED, "this build of libbitgames has no threads");
    *threads += *threads == 0;
    return BG_OK;
}

void bg_run_each(void (*run)(void *item), void *items, size_t item_size, size_t count) {
    bg_thread threads[BG_MAX_THREADS];
    char *const first = items;
    size_t started = 1;
    while (started < count && bg_thread_start(&threads[started], run, first + started * item_size))
        started++;
    run(first);
    for (size_t i = started; i < count; i++)
        run(first + i * item_size);
    for (size_t i = 1; i < started; i++)
        bg_thread_join(&threads[i]);
}

/* Built on atomics alone, so that a build without threads is still safe on its host's threads. */
void bg_run_once(bg_once *once, void (*initialise)(void)) {
    enum {
        FRESH,
        RUNNING,
        DONE
    };
    int state = FRESH;
    if (atomic_load(once) == FRESH && atomic_compare_exchange_strong(once, &state, RUNNING)) {
        initialise();
        atomic_store(once, DONE);
    }
    while (atomic_load(once) != DONE)
        bg_pause();
}
