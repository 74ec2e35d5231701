/* The features that networks see, and the built-in network. */
#ifndef BG_GOMOKU_FEATURES_H
#define BG_GOMOKU_FEATURES_H

#include "gomoku/engine/lookups.h"
#include "gomoku/engine/support.h"
#include "gomoku/engine/terms.h"

#include <bitgames/game.h>

enum {
    RULES = BG_GOMOKU_RENJU + 1,
    STAGES = 32,
    FEATURES_A_LEAD = 4 + 2 * DIRECTIONS,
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
    SPAN_FEATURES = LINE_FEATURES + COLORS * SHAPES * SUPPORTS,
    GOMOKU_FEATURES = SPAN_FEATURES + COLORS * SLANTS * SPANS
};

enum {
    FEATURES_A_MOVE = 4 + 2 * DIRECTIONS,
    TOTAL_HEATS = 24,
    ADVANTAGES = 40,
    GAME_LENGTHS = 32,
    /* Where each kind of the moves' features starts. The shared ones come first. */
    MOVER_FEATURES = 0,
    LENGTH_FEATURES = MOVER_FEATURES + COLORS * RULES,
    ADVANTAGE_FEATURES = LENGTH_FEATURES + GAME_LENGTHS,
    TOTAL_HEAT_FEATURES = ADVANTAGE_FEATURES + ADVANTAGES,
    STRONGEST_FEATURES = TOTAL_HEAT_FEATURES + COLORS * TOTAL_HEATS,
    /* The rest stand in the groups. */
    TARGET_FEATURES = STRONGEST_FEATURES + COLORS * CLASSES,
    DISTANCE_FEATURES = TARGET_FEATURES + COLORS * SHAPE_TRIPLES,
    SUPPORT_FEATURES = DISTANCE_FEATURES + COLORS * DISTANCES,
    VIEW_FEATURES = SUPPORT_FEATURES + COLORS * SHAPES * SUPPORTS,
    GOMOKU_MOVE_FEATURES = VIEW_FEATURES + COLORS * SLANTS * SPANS
};

/* Fills the tables that the callbacks need. */
void bg_gomoku_prepare_features(void);

size_t bg_gomoku_features(const void *state, bool mover, uint32_t *features);
size_t bg_gomoku_fresh_features(const void *state, uint32_t *features);
size_t bg_gomoku_move_features(const void *state, const bg_move *moves, size_t count,
                               uint32_t *features);

/* The built-in network, for these features. */
const bg_network *bg_gomoku_network(void);

#endif
