#include "cpp/reversi.hpp"

#include "learn/games.h"

void set_up_reversi(bg_arena *arena) {
    static const bg_game game = bg::vtable<reversi>();
    static reversi start;
    arena->game = &game;
    arena->start = &start;
    arena->random_plies = 8;
}
