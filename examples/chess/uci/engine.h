/* What the engine's commands share. */
#ifndef UCI_ENGINE_H
#define UCI_ENGINE_H

#include "chess/uci/task.h"
#include "chess/uci/uci.h"
#include "common/cli.h"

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
    OWN_BOOK,
    SETTINGS
} setting;

struct uci {
    uci_writer *write;
    void *context;
    int64_t settings[SETTINGS];
    uint64_t seed;
    bg_chess *position;
    bg_searcher *searcher;
    bg_polyglot *book;

    /* While `thinking` runs, it owns the position and the searcher. */
    task thinking;
    bg_search_options search;
    bg_move root_moves[BG_CHESS_MAX_MOVES];
    int perft_depth;
    bool infinite;
    bg_signal stop, ponder_hit;
};

CLI_PRINTF(2, 3) void uci_say(const uci *engine, const char *format, ...);

/* Tells the user why a command changed nothing, and evaluates to false. */
#define uci_refuse(engine, ...) (uci_say(engine, "info string " __VA_ARGS__), false)

/* Cuts the next word off the text. Returns "" at the end. */
char *uci_next_word(char **text);

void uci_list_options(const uci *engine);
bool uci_use_default_options(uci *engine);
bool uci_set_option(uci *engine, char *arguments);
bool uci_go(uci *engine, char *arguments);
bool uci_bench(uci *engine, char *arguments);

/* Whether the search waits for `stop` or `ponderhit` before it answers. */
bool uci_awaits_release(const uci *engine);

#endif
