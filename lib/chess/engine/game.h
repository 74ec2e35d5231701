/* The vtable of each CPU path. */
#ifndef BG_CHESS_GAME_H
#define BG_CHESS_GAME_H

#include <bitgames/chess_engine.h>

extern const bg_game bg_chess_vtable_portable, bg_chess_vtable_pext;

#endif
