/* Talking to the UCI engine from a test. */
#ifndef DIALOGUE_H
#define DIALOGUE_H

#include "chess/rules/positions.h"
#include "chess/uci/uci.h"

#include <pthread.h>
#include <unistd.h>

static pthread_mutex_t transcript_lock = PTHREAD_MUTEX_INITIALIZER;
static char transcript[1 << 20];
static size_t transcript_length;

static inline void take_down(const char *line, void *context) {
    (void)context;
    pthread_mutex_lock(&transcript_lock);
    if (transcript_length + strlen(line) + 2 < sizeof transcript)
        transcript_length += (size_t)sprintf(transcript + transcript_length, "%s\n", line);
    pthread_mutex_unlock(&transcript_lock);
}

/* All output since the last call. It lasts until the next. */
static inline const char *heard(void) {
    static char copy[sizeof transcript];
    pthread_mutex_lock(&transcript_lock);
    memcpy(copy, transcript, transcript_length);
    copy[transcript_length] = '\0';
    transcript_length = 0;
    pthread_mutex_unlock(&transcript_lock);
    return copy;
}

static inline void tell(uci *engine, const char *command) {
    char line[2048];
    snprintf(line, sizeof line, "%s", command);
    assert_true(uci_command(engine, line));
}

/* The whole answer, once any search has ended. */
static inline const char *ask(uci *engine, const char *command) {
    tell(engine, command);
    uci_settle(engine);
    return heard();
}

/* Waits for a search that ends by itself, which ask() would stop if it did not. */
static inline void await(const char *text) {
    for (bool found = false; !found; usleep(1000)) {
        pthread_mutex_lock(&transcript_lock);
        transcript[transcript_length] = '\0';
        found = strstr(transcript, text) != NULL;
        pthread_mutex_unlock(&transcript_lock);
    }
}

static inline size_t occurrences(const char *text, const char *part) {
    size_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static inline uci *new_engine(void) {
    uci *engine = uci_create(take_down, NULL);
    assert_non_null(engine);
    heard();
    return engine;
}

#endif
