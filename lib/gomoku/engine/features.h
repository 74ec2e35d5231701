/* The features that networks see, and the built-in network. */
#ifndef BG_GOMOKU_FEATURES_H
#define BG_GOMOKU_FEATURES_H

#include "gomoku/engine/terms.h"

#include <bitgames/game.h>

enum {
    RULES = BG_GOMOKU_RENJU + 1,
    STAGES = 32,
    /* A cell's kind is its two strongest shapes, in five grades. From the fourth they force. */
    KINDS = 5 * 6 / 2,
    FIRST_LEADING_KIND = 2, /* two live twos */
    LEADING_KINDS = KINDS - FIRST_LEADING_KIND,
    FIRST_FORCING_KIND = 3 * 4 / 2,
    FORCING_KINDS = KINDS - FIRST_FORCING_KIND,
    HEAT_LEVELS = 20,
    /* Where each group starts. All come in pairs: the viewer's or White's, then the other's. */
    CELL_FEATURES = 0,
    BEST_FEATURES = CELL_FEATURES + COLORS * SHAPE_TRIPLES,
    CONTESTED_FEATURES = BEST_FEATURES + COLORS * SHAPE_TRIPLES,
    LINK_FEATURES = CONTESTED_FEATURES + COLORS * FORCING_KINDS * KINDS,
    RULE_FEATURES = LINK_FEATURES + COLORS * SHAPES * FORCING_KINDS * (FORCING_KINDS + 1) / 2,
    STAGE_FEATURES = RULE_FEATURES + COLORS * RULES,
    OWN_HEAT_FEATURES = STAGE_FEATURES + COLORS * STAGES,
    RIVAL_HEAT_FEATURES = OWN_HEAT_FEATURES + COLORS * LEADING_KINDS * HEAT_LEVELS,
    GOMOKU_FEATURES = RIVAL_HEAT_FEATURES + COLORS * LEADING_KINDS * HEAT_LEVELS
};

/* Fills the tables that the callbacks need. */
void bg_gomoku_prepare_features(void);

size_t bg_gomoku_features(const void *state, bool mover, uint32_t *features);
size_t bg_gomoku_fresh_features(const void *state, uint32_t *features);

/* The built-in network, for these features. */
const bg_network *bg_gomoku_network(void);

#endif
