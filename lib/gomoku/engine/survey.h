/* Listing the features of the cells. */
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

typedef struct survey_path {
    size_t (*list)(const bg_gomoku *board, uint32_t *features);
} survey_path;

BG_DECLARE_PATHS(const survey_path, bg_gomoku_survey);

#endif
