/* The vtable's callbacks that have files of their own. */
#ifndef BG_GOMOKU_ENGINE_PARTS_H
#define BG_GOMOKU_ENGINE_PARTS_H

#include <bitgames/gomoku_engine.h>

const bg_game *bg_gomoku_vtable(void);

size_t bg_gomoku_sensible_moves(const void *state, bg_move *moves);
size_t bg_gomoku_plausible_moves(const void *state, bg_move *moves);

/* Fills the tables of bg_gomoku_order() at first use. */
void bg_gomoku_prepare_order(void);
void bg_gomoku_order(const void *state, const bg_move *moves, size_t count, int32_t *scores);

#endif
