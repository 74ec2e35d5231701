/* Players, networks and amounts on the command line. */
#ifndef LEARN_PLAYERS_H
#define LEARN_PLAYERS_H

#include <bitgames/match.h>

#define PLAYER_FORMS                                                                               \
    "A player is 'default', or settings joined by commas: network=FILE, mode=monte-carlo,\n"       \
    "level=N, elo=N, ms=N, nodes=N, or PARAMETER=VALUE.\n"

/* It points into itself, and so must stay in place. */
typedef struct entrant {
    bg_player player;
    bg_search_options search;
    bg_network *network;
    char *parameters;
    char *others; /* the settings that are not parameters, each followed by a comma */
} entrant;

/* The limits apply unless the text sets one. A bad text ends the program. */
void read_player(entrant *e, const char *text, int64_t milliseconds, int64_t nodes);
void release_player(entrant *e);

/* A bad file ends the program. */
bg_network *load_network(const char *path);

/* These read an option's text, such as "5" or "0.5", or end the program. NULL gives 0. */
double positive_number(const char *option, const char *text, double highest);
double seconds_in(const char *minutes);

#endif
