/* The features that networks see, and the built-in network. */
#ifndef BG_GOMOKU_FEATURES_H
#define BG_GOMOKU_FEATURES_H

#include "gomoku/engine/terms.h"

#include <bitgames/game.h>

enum {
    RULES = BG_GOMOKU_RENJU + 1,
    STAGES = 32,
    /* Where each kind starts. The cells' own features come first, two for each triple of shapes. */
    RULE_FEATURES = 2 * SHAPE_TRIPLES,
    STAGE_FEATURES = RULE_FEATURES + COLORS * RULES,
    GOMOKU_FEATURES = STAGE_FEATURES + STAGES
};

/* Fills a table that the other two need. */
void bg_gomoku_prepare_features(void);

size_t bg_gomoku_features(const void *state, bool mover, uint32_t *features);
size_t bg_gomoku_feature_changes(const void *state, bg_move move, bool mover, uint32_t *changes);

/* The built-in network, for these features. */
const bg_network *bg_gomoku_network(void);

#endif
