/* Commands run in the order of their coming, but reading them never waits for a search, so that
 * `stop` always gets through. */
#include "chess/uci/engine.h"

#include <stdlib.h>
#include <string.h>

static bool is_held(const job *search) {
    bool ponders = search->ponders && !bg_signal_is_raised(&search->ponder_hit);
    return (search->infinite || ponders) && !bg_signal_is_raised(&search->stop);
}

static void stop_if_endless(job *search) {
    if (search->is_abandoned && is_held(search))
        bg_signal_raise(&search->stop);
}

/* Lets the latest search reach its limit, or stops it if it has none. The lock is held. */
static void abandon_search(uci *engine) {
    if (engine->unanswered) {
        engine->unanswered->is_abandoned = true;
        stop_if_endless(engine->unanswered);
    }
}

static void work(void *argument) {
    uci *engine = argument;
    for (job *running = engine->first, *next; running; running = next) {
        running->action(engine, running->arguments);
        task_lock(&engine->lock);
        next = engine->first = running->next;
        task_unlock(&engine->lock);
        free(running);
    }
}

/* Returns false, having done nothing, unless a search is there to queue behind. */
static bool enqueue(uci *engine, job *added) {
    task_lock(&engine->lock);
    bool is_searching = engine->unanswered != NULL;
    if (is_searching) {
        engine->last->next = added;
        engine->last = added;
        if (added->action == uci_go) {
            abandon_search(engine);
            engine->unanswered = added;
        }
    }
    task_unlock(&engine->lock);
    return is_searching;
}

void uci_submit(uci *engine, uci_action *action, const char *arguments) {
    const size_t size = strlen(arguments) + 1;
    job *added = calloc(1, sizeof *added + size);
    if (!added) {
        uci_complain(engine, "out of memory");
        if (action == uci_go)
            uci_say(engine, "bestmove 0000");
        return;
    }
    added->action = action;
    memcpy(added->arguments, arguments, size);
    if (enqueue(engine, added))
        return;
    task_join(&engine->searching);
    engine->first = engine->last = added;
    engine->unanswered = action == uci_go ? added : NULL;
    if (action != uci_go || !task_start(&engine->searching, work, engine))
        work(engine);
}

void uci_catch_up(uci *engine) {
    task_lock(&engine->lock);
    bool is_searching = engine->unanswered != NULL;
    task_unlock(&engine->lock);
    if (!is_searching)
        task_join(&engine->searching);
}

void uci_stop(uci *engine, char *arguments) {
    (void)arguments;
    task_lock(&engine->lock);
    for (job *each = engine->first; each; each = each->next)
        bg_signal_raise(&each->stop);
    task_unlock(&engine->lock);
    task_join(&engine->searching);
}

/* A script that is piped in arrives all at once, and expects its earlier searches to be whole. */
void uci_quit(uci *engine, char *arguments) {
    (void)arguments;
    task_lock(&engine->lock);
    if (engine->unanswered)
        bg_signal_raise(&engine->unanswered->stop);
    task_unlock(&engine->lock);
    task_join(&engine->searching);
}

void uci_ponder_hit(uci *engine, char *arguments) {
    (void)arguments;
    task_lock(&engine->lock);
    if (engine->unanswered)
        bg_signal_raise(&engine->unanswered->ponder_hit);
    task_unlock(&engine->lock);
}

void uci_settle(uci *engine) {
    task_lock(&engine->lock);
    abandon_search(engine);
    task_unlock(&engine->lock);
    task_join(&engine->searching);
}

job *uci_begin_search(uci *engine, bool infinite, bool ponders) {
    task_lock(&engine->lock);
    job *search = engine->first;
    search->infinite = infinite;
    search->ponders = ponders;
    stop_if_endless(search);
    task_unlock(&engine->lock);
    return search;
}

void uci_end_search(uci *engine) {
    while (is_held(engine->first))
        task_nap();
    task_lock(&engine->lock);
    if (engine->unanswered == engine->first)
        engine->unanswered = NULL;
    task_unlock(&engine->lock);
}
