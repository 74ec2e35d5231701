/* What a network sees of a gomoku board: the three strongest shapes that each side would make on
 * each cell, the lines and surroundings of the promising cells, the rule and colour that it plays,
 * and how full the board is. Where the cells lie is left out, so the same features serve every size
 * and symmetry.
 *
 * A move changes so many cells that listing them afresh costs less than following the changes. */
#include "gomoku/engine/survey.h"

prospect bg_gomoku_prospects[COMBINATIONS];

static const survey_path *path;
static const choice_path *move_path;

void bg_gomoku_prepare_features(void) {
    path = BG_CHOOSE_PATH(bg_gomoku_survey);
    move_path = BG_CHOOSE_PATH(bg_gomoku_choice_path);
    bg_gomoku_prepare_lookups();
    bg_gomoku_prepare_combinations();
    bg_gomoku_prepare_support();
    for (int i = 0; i < COMBINATIONS; i++)
        bg_gomoku_prospects[i] =
            (prospect){.triple = (uint16_t)triple_of(i),
                       .heat = (uint8_t)heat_of(i),
                       .is_lead = i >= MAKES_THREE || shape_in(i, 1) >= SHAPE_L2};
}

size_t bg_gomoku_features(const void *state, bool mover, uint32_t *features) {
    const bg_gomoku *board = state;
    const int viewer = board->side ^ !mover;
    const int stage = STAGES * board->stone_count / (board->size * board->size + 1);
    features[0] = RULE_FEATURES + COLORS * board->rule + (uint32_t)viewer;
    features[1] = (uint32_t)(STAGE_FEATURES + COLORS * stage + viewer);
    return 2;
}

size_t bg_gomoku_fresh_features(const void *state, uint32_t *features) {
    return path->list(state, features);
}

/* An empty board has only its centre to go by. */
size_t bg_gomoku_move_features(const void *state, const bg_move *moves, size_t count,
                               uint32_t *features) {
    const bg_gomoku *board = state;
    const bool is_rated = board->stone_count && moves[0] != BG_GOMOKU_NULL_MOVE;
    return is_rated ? move_path->list(board, moves, count, features) : 0;
}
