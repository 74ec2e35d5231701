/* The features that networks see, and the built-in network. */
#ifndef BG_CHESS_FEATURES_H
#define BG_CHESS_FEATURES_H

#include <bitgames/game.h>

enum {
    CHESS_FEATURES = 2 * 6 * 64
};

size_t bg_chess_features(const void *position, bool mover, uint32_t *features);
size_t bg_chess_feature_changes(const void *position, bg_move move, bool mover, uint32_t *changes);

/* The built-in network, for these features. */
const bg_network *bg_chess_network(void);

#endif
