/* What a stone makes along its four lines together.
 *
 * A combination is four shapes without their directions. Combinations are numbered by strongest
 * shape, then by second strongest and so on, so that "at least a four-three" is one comparison.
 * Only the double threes leave that order, to stand above every single three. */
#ifndef BG_GOMOKU_COMBINATIONS_H
#define BG_GOMOKU_COMBINATIONS_H

#include "gomoku/rules/lines.h"

/* The number of shapes a >= b >= c >= d, in the combinatorial number system. */
#define COMBINATION(a, b, c, d)                                                                    \
    ((a) * ((a) + 1) * ((a) + 2) * ((a) + 3) / 24 + (b) * ((b) + 1) * ((b) + 2) / 6 +              \
     (c) * ((c) + 1) / 2 + (d))

/* The weakest combination of each class. */
enum {
    MAKES_TWO = COMBINATION(SHAPE_D2, 0, 0, 0),
    MAKES_LIVE_TWO = COMBINATION(SHAPE_L2, 0, 0, 0),
    MAKES_DEAD_THREE = COMBINATION(SHAPE_D3, 0, 0, 0),
    MAKES_THREE = COMBINATION(SHAPE_L3, 0, 0, 0),
    MAKES_THREE_THREE = MAKES_THREE + 2 * COMBINATION(0, SHAPE_L3, 0, 0),
    MAKES_FOUR = COMBINATION(SHAPE_D4, 0, 0, 0),
    MAKES_FOUR_AND_TWO = COMBINATION(SHAPE_D4, SHAPE_L2, 0, 0),
    MAKES_FOUR_AND_MORE = COMBINATION(SHAPE_D4, SHAPE_D3, 0, 0),
    MAKES_FOUR_THREE = COMBINATION(SHAPE_D4, SHAPE_L3, 0, 0),
    MAKES_WINNING_FOUR = COMBINATION(SHAPE_D4, SHAPE_D4, 0, 0), /* two fours or a live one */
    MAKES_FIVE = COMBINATION(SHAPE_L5, 0, 0, 0),
    COMBINATIONS = COMBINATION(SHAPES, 0, 0, 0)
};

/* One for each colour. */
typedef struct combination_pair {
    uint16_t of[COLORS];
} combination_pair;

typedef struct combination_table {
    uint16_t of_shapes[1 << 16];   /* by four shapes of four bits each, in any order */
    uint16_t shapes[COMBINATIONS]; /* the other way, the strongest shape highest */
} combination_table;

BG_HIDDEN extern combination_table bg_gomoku_combinations;

/* Fills the table at first use. */
void bg_gomoku_prepare_combinations(void);

/* Two lines with a live three or more, or else a live four or a five. */
static inline bool is_double(int combination) {
    const bool is_double_three = combination >= MAKES_THREE_THREE && combination < MAKES_FOUR;
    return is_double_three || combination >= MAKES_FOUR_THREE;
}

/* The nth strongest shape of a combination, from 0. */
static inline int shape_in(int combination, int nth) {
    return bg_gomoku_combinations.shapes[combination] >> 4 * (3 - nth) & 15;
}

#endif
