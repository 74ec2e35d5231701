/* The engine's public vtable. */
#include "gomoku/engine/engine.h"

#include "base/editions.h"
#include "base/thread.h"
#include "gomoku/engine/features.h"

static bg_editions editions;

static void fill_editions(void) {
    bg_gomoku_prepare_features();
    bg_fill_editions(&editions, bg_gomoku_vtable());
}

const bg_game *bg_gomoku_game_sized(size_t size) {
    static bg_once filled;
    bg_run_once(&filled, fill_editions);
    return bg_edition_of_size(&editions, size);
}

const bg_game *(bg_gomoku_game)(void) {
    return bg_gomoku_game_sized(BG_FIRST_GAME_SIZE);
}
