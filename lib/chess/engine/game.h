/* The vtable of each CPU path. */
#ifndef BG_CHESS_GAME_H
#define BG_CHESS_GAME_H

#include "base/cpu.h"

#include <bitgames/chess_engine.h>

BG_DECLARE_PATHS(const bg_game, bg_chess_vtable);

#endif
