/* What the engine's commands share. */
#ifndef UCI_ENGINE_H
#define UCI_ENGINE_H

#include "chess/uci/uci.h"
#include "common/cli.h"
#include "common/task.h"

#include <bitgames/bitgames.h>

/* The options whose value is a number or a truth. */
typedef enum setting {
    HASH,
    THREADS,
    MULTI_PV,
    PONDER,
    MOVE_OVERHEAD,
    CHESS960,
    SKILL_LEVEL,
    LIMIT_STRENGTH,
    ELO,
    OWN_BOOK,
    SHOW_WDL,
    SETTINGS
} setting;

typedef void uci_action(uci *engine, char *arguments);

/* A command for the searching thread: a `go`, or one that came while a `go` had no answer yet. */
typedef struct job {
    struct job *next;
    uci_action *action;
    bg_signal stop, ponder_hit;
    bool infinite, ponders; /* known once the search has started */
    bool is_abandoned;      /* no `stop` or `ponderhit` will come for it */
    char arguments[];
} job;

struct uci {
    uci_writer *write;
    void *context;
    atomic_bool has_refused;

    /* While there are jobs, these belong to the searching thread. */
    int64_t settings[SETTINGS];
    uint64_t seed;
    bg_chess *position; /* NULL after a refused `position` */
    bg_searcher *searcher;
    bg_network *network; /* NULL for the library's own evaluation */
    bg_polyglot *book;

    bg_searcher *model; /* describes the parameters, even while `searcher` is busy */

    task searching;
    atomic_flag lock; /* guards the list of jobs and their flags */
    job *first, *last;
    job *unanswered; /* the latest `go`, until its answer is ready */
};

CLI_PRINTF(2, 3) void uci_say(const uci *engine, const char *format, ...);

/* Tells the user what was wrong with a command. */
CLI_PRINTF(2, 3) void uci_complain(uci *engine, const char *format, ...);

/* The same, and evaluates to false. */
#define uci_refuse(engine, ...) (uci_complain(engine, __VA_ARGS__), false)

/* Cuts the next word off the text. Returns "" at the end. */
char *uci_next_word(char **text);

/* A searcher with default options, but for the network. */
bg_status uci_create_plain_searcher(const uci *engine, bg_searcher **searcher, bg_error *error);

uci_action uci_set_option, uci_go, uci_bench, uci_generate_openings, uci_list_spsa_inputs;
void uci_list_options(const uci *engine);
bool uci_use_default_options(uci *engine);

/* The search's parameters as options. Setting one returns false if there is none of that name. */
void uci_list_parameters(const uci *engine);
bool uci_set_parameter(uci *engine, const char *name, const char *value);
void uci_copy_parameters(bg_searcher *to, const bg_searcher *from);

/* Reads the value of a numeric option, or complains. */
bool uci_read_spin(uci *engine, const char *name, const char *text, int64_t lowest, int64_t highest,
                   int64_t *value);

/* Whether two texts are the same in any letter case. */
bool uci_equals(const char *a, const char *b);

/* Runs a command after those before it, and never waits for a search. */
void uci_submit(uci *engine, uci_action *action, const char *arguments);

/* Waits until every job is done, unless that means waiting for a search. */
void uci_catch_up(uci *engine);

/* These wait for the answers: to every search, or to the latest after the others have ended. */
uci_action uci_stop, uci_quit;
uci_action uci_ponder_hit;

/* For the running `go`: says whether it is to hold its answer until `stop` or `ponderhit`. */
job *uci_begin_search(uci *engine, bool infinite, bool ponders);

/* For the running `go`: returns when it may answer. */
void uci_end_search(uci *engine);

#endif
