/* The vtable's callbacks for networks. */
#ifndef BG_GOMOKU_FEATURES_H
#define BG_GOMOKU_FEATURES_H

#include <bitgames/game.h>

size_t bg_gomoku_features(const void *state, bool mover, uint32_t *features);
size_t bg_gomoku_feature_changes(const void *state, bg_move move, bool mover, uint32_t *changes);

#endif
