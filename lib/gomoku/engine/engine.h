/* The vtable's callbacks that have files of their own. */
#ifndef BG_GOMOKU_ENGINE_PARTS_H
#define BG_GOMOKU_ENGINE_PARTS_H

#include <bitgames/gomoku_engine.h>

const bg_game *bg_gomoku_vtable(void);

void bg_gomoku_make(void *state, bg_move move);
void bg_gomoku_unmake(void *state, bg_move move);

size_t bg_gomoku_sensible_moves(const void *state, bg_move *moves);
bool bg_gomoku_is_sensible(const void *state, bg_move move);
size_t bg_gomoku_plausible_moves(const void *state, bg_move *moves);

void bg_gomoku_order(const void *state, const bg_move *moves, size_t count, int32_t *scores);

#endif
