/* What a network sees of a gomoku board: the three strongest shapes that each side would make on
 * each cell, the surroundings of the promising cells, the rule and colour that it plays, and how
 * full the board is. Where the cells lie is left out, so the same features serve every size and
 * symmetry.
 *
 * A move changes so many cells that listing them afresh costs less than following the changes. */
#include "gomoku/engine/survey.h"

prospect bg_gomoku_prospects[COMBINATIONS];

choice_table bg_gomoku_choices;

static const survey_path *path;
static const choice_path *move_path;

/* Numbers the near cells of half a line's state, from `first` outwards and up to a wall. */
static uint8_t half_pattern(size_t half, int first, int step) {
    int number = 0;
    for (int i = NEAR - 1; i >= 0; i--) {
        const int content = (int)neighbour_in(half, first + i * step);
        number = content == WALL ? 0 : 3 * number + content;
    }
    return (uint8_t)number;
}

static void prepare_choices(choice_table *t) {
    const line_table *lines = bg_gomoku_line_table(false);
    uint8_t befores[256], afters[256];
    for (size_t half = 0; half < 256; half++) {
        befores[half] = half_pattern(half, RADIUS - 1, -1);
        afters[half] = half_pattern(half, 0, 1);
    }
    for (size_t state = 0; state < LINE_STATES; state++) {
        const int before = befores[state & 0xFF], after = afters[state >> 8];
        const int own = lines->shapes[state] & 15, opposing = lines->shapes[state] >> 4;
        const bool waits = opposing > own;
        t->views[state] =
            (line_view){.pattern = (uint16_t)pair_of(bg_max(before, after), bg_min(before, after)),
                        .claim = (uint8_t)(COLORS * bg_max(own, opposing) + waits),
                        .zone = lines->zone[waits ? swap_sides(state) : state]};
    }
    for (int i = 0; i < (int)BG_COUNT(t->distances); i++)
        t->distances[i] = (uint8_t)distance_of(i - (int)BG_GOMOKU_NULL_MOVE);
}

void bg_gomoku_prepare_features(void) {
    path = BG_CHOOSE_PATH(bg_gomoku_survey);
    move_path = BG_CHOOSE_PATH(bg_gomoku_choice_path);
    prepare_choices(&bg_gomoku_choices);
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
