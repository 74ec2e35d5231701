/* The games that the learning programs know by name. Add your own in games.c. */
#ifndef LEARN_GAMES_H
#define LEARN_GAMES_H

#include <bitgames/match.h>

#define GAME_NAMES "GAME is chess, gomoku, breakthrough, connect4, kalah or reversi.\n"

BG_BEGIN_API

/* An arena that lasts as long as the program. It has all the cores unless `threads` is set, and
 * Ctrl-C stops it. An unknown name ends the program. */
bg_arena open_arena(const char *name, int64_t threads, int64_t seed);

void set_up_reversi(bg_arena *arena);

BG_END_API

#endif
