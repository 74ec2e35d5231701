#include "base/cpu.h"
#include "chess/engine/game.h"

const bg_game *bg_chess_game(void) {
    return BG_CHOOSE_PATH(bg_chess_vtable);
}

int bg_chess_evaluate(const bg_chess *position) {
    return position ? bg_chess_game()->evaluate(position) : 0;
}
