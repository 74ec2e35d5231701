/* The features that networks see, and the built-in network. */
#ifndef BG_GOMOKU_FEATURES_H
#define BG_GOMOKU_FEATURES_H

#include "gomoku/engine/support.h"
#include "gomoku/engine/terms.h"

#include <bitgames/game.h>

enum {
    RULES = BG_GOMOKU_RENJU + 1,
    STAGES = 32,
    FEATURES_A_LEAD = 4 + DIRECTIONS,
    /* A side's share of the list. Only stones strewn all over give more, which are left out. */
    MOST_CELLS = 160,
    MOST_LEADS = (BG_MAX_ACTIVE_FEATURES / COLORS - MOST_CELLS - 1) / FEATURES_A_LEAD,
    /* Where each kind starts. All come in pairs: the viewer's or White's, then the other's. */
    RULE_FEATURES = 0,
    STAGE_FEATURES = RULE_FEATURES + COLORS * RULES,
    CELL_FEATURES = STAGE_FEATURES + COLORS * STAGES,
    BEST_FEATURES = CELL_FEATURES + COLORS * SHAPE_TRIPLES,
    /* The rest stand in the groups. */
    LEAD_FEATURES = BEST_FEATURES + COLORS * SHAPE_TRIPLES,
    RIVAL_FEATURES = LEAD_FEATURES + COLORS * SHAPE_TRIPLES,
    OWN_HEAT_FEATURES = RIVAL_FEATURES + COLORS * SHAPE_TRIPLES,
    RIVAL_HEAT_FEATURES = OWN_HEAT_FEATURES + COLORS * HEAT_LEVELS,
    LINE_FEATURES = RIVAL_HEAT_FEATURES + COLORS * HEAT_LEVELS,
    GOMOKU_FEATURES = LINE_FEATURES + COLORS * SHAPES * SUPPORTS
};

/* Fills the tables that the callbacks need. */
void bg_gomoku_prepare_features(void);

size_t bg_gomoku_features(const void *state, bool mover, uint32_t *features);
size_t bg_gomoku_fresh_features(const void *state, uint32_t *features);

/* The built-in network, for these features. */
const bg_network *bg_gomoku_network(void);

#endif
