/* The features that networks see, and the built-in network. */
#ifndef BG_CHESS_FEATURES_H
#define BG_CHESS_FEATURES_H

#include <bitgames/game.h>

enum {
    PLACEMENT_FEATURES = 2 * 6 * 64,

    ATTACKERS = 4, /* a queen or king, a rook, a minor piece, a pawn */
    PASSER_RANKS = 4,
    HINDRANCES = 3,
    RACES = 5,
    MOST_RING_ATTACKS = 8,
    /* Where each group of relations starts. Each relation has a pair of features. */
    VICTIMS = 0,
    PASSERS = VICTIMS + 5 * ATTACKERS * 2,
    RING_ATTACKS = PASSERS + PASSER_RANKS * HINDRANCES * RACES,
    SAFE_CHECKS = RING_ATTACKS + MOST_RING_ATTACKS,
    RELATIONS = SAFE_CHECKS + 4,

    CHESS_FEATURES = PLACEMENT_FEATURES + 2 * RELATIONS
};

size_t bg_chess_features(const void *position, bool mover, uint32_t *features);
size_t bg_chess_feature_changes(const void *position, bg_move move, bool mover, uint32_t *changes);

/* The built-in network, for these features. */
const bg_network *bg_chess_network(void);

#endif
