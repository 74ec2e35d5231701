/* The engine's public calls. */
#include "base/editions.h"
#include "base/thread.h"
#include "chess/engine/game.h"

static bg_editions editions;

static void fill_editions(void) {
    bg_fill_editions(&editions, BG_CHOOSE_PATH(bg_chess_vtable));
}

const bg_game *bg_chess_game_sized(size_t size) {
    static bg_once filled;
    bg_run_once(&filled, fill_editions);
    return bg_edition_of_size(&editions, size);
}

const bg_game *(bg_chess_game)(void) {
    return bg_chess_game_sized(BG_FIRST_GAME_SIZE);
}

int bg_chess_evaluate(const bg_chess *position) {
    return position ? bg_chess_game()->evaluate(position) : 0;
}
