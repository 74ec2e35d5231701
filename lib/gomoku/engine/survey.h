/* Listing the features of the cells and of the moves. */
#ifndef BG_GOMOKU_SURVEY_H
#define BG_GOMOKU_SURVEY_H

#include "gomoku/engine/features.h"

/* What a combination offers. A lead forces, or builds along two lines. */
typedef struct prospect {
    uint16_t triple;
    uint8_t heat;
    bool is_lead;
} prospect;

BG_HIDDEN extern prospect bg_gomoku_prospects[COMBINATIONS];

static inline uint32_t feature_of(size_t kind, size_t index, bool waits) {
    return (uint32_t)(kind + COLORS * index + waits);
}

/* Four bits for each direction. */
static inline uint16_t shapes_at(const threat_state *threats, bg_move cell, int color) {
    return (uint16_t)(threats->shapes[cell] >> 16 * color);
}

typedef struct survey_path {
    size_t (*list)(const bg_gomoku *board, uint32_t *features);
} survey_path;

typedef struct choice_path {
    size_t (*list)(const bg_gomoku *board, const bg_move *moves, size_t count, uint32_t *features);
} choice_path;

BG_DECLARE_PATHS(const survey_path, bg_gomoku_survey);
BG_DECLARE_PATHS(const choice_path, bg_gomoku_choice_path);

#endif
