/* A UCI engine over the library, apart from where its lines come from and go to. */
#ifndef UCI_H
#define UCI_H

#include <stdbool.h>

typedef struct uci uci;

/* Receives each line of output, without its line end. The search calls it from its own thread. */
typedef void uci_writer(const char *line, void *context);

/* NULL if memory is short. */
uci *uci_create(uci_writer *write, void *context);

/* Obeys one line, which it may overwrite. Returns false after `quit`. */
bool uci_command(uci *engine, char *line);

/* Whether a line starts with a command. */
bool uci_is_command(const char *line);

/* Whether anything was wrong with a command so far. */
bool uci_has_refused(const uci *engine);

/* Lets a search with a limit reach it, and stops one that has none. */
void uci_settle(uci *engine);

void uci_destroy(uci *engine);

#endif
