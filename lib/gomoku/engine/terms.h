/* The terms of the evaluation and of the move order. Both are sums of weights, which the tuner
 * fits; it finds which weights apply through the functions here. */
#ifndef BG_GOMOKU_TERMS_H
#define BG_GOMOKU_TERMS_H

#include "gomoku/solver/threats.h"

#include <stdlib.h>

enum {
    /* A combination weighs as much as its six pairs of shapes and its three strongest together. */
    SHAPE_PAIRS = SHAPES * (SHAPES + 1) / 2,
    SHAPE_TRIPLES = SHAPE_L4 * (SHAPE_L4 + 1) * (SHAPE_L4 + 2) / 6 + 1,
    COMBINATION_WEIGHTS = SHAPE_PAIRS + SHAPE_TRIPLES,
    COMBINATION_PARTS = 7,
    CELL_SCALE = 8, /* the cells' weights are in fractions of a point, as there are many */
    CLASSES = 8,
    CLASS_PAIRS = 5,
    FAR = 6, /* columns or rows */
    DISTANCES = (FAR + 1) * (FAR + 2) / 2
};

#define BG_GOMOKU_TERMS(TERM)                                                                      \
    TERM(MOVER_CELL, COMBINATION_WEIGHTS)  /* each empty cell, for the side to move */             \
    TERM(WAITER_CELL, COMBINATION_WEIGHTS) /* and against it, for the other side */                \
    TERM(BEST_CELLS, CLASSES *CLASSES)     /* by the class of each side's best cell */             \
    TERM(MOVE_MAKES, COMBINATION_WEIGHTS)  /* the order of a move */                               \
    TERM(MOVE_BLOCKS, COMBINATION_WEIGHTS)                                                         \
    TERM(MOVE_CLASSES, CLASS_PAIRS *CLASSES *CLASSES)                                              \
    TERM(MOVE_FROM_LAST, DISTANCES)                                                                \
    TERM(MOVE_FROM_OWN_LAST, DISTANCES)

#define NUMBER_TERM(name, count) name, name##_LAST = (name) + (count)-1,
enum {
    BG_GOMOKU_TERMS(NUMBER_TERM) WEIGHT_COUNT
};

BG_HIDDEN extern const int16_t bg_gomoku_weights[WEIGHT_COUNT];

static inline int pair_of(int higher, int lower) {
    return higher * (higher + 1) / 2 + lower;
}

/* Numbers the three strongest shapes. All with a live four or a five count as one. */
static inline int triple_of(int combination) {
    const int top = shape_in(combination, 0);
    const int others = pair_of(shape_in(combination, 1), shape_in(combination, 2));
    return bg_min(top * (top + 1) * (top + 2) / 6 + others, SHAPE_TRIPLES - 1);
}

/* The weights of a combination, counted from the first of their term. */
static inline void parts_of(int combination, int parts[COMBINATION_PARTS]) {
    for (int first = 0; first < DIRECTIONS; first++)
        for (int second = first + 1; second < DIRECTIONS; second++)
            *parts++ = pair_of(shape_in(combination, first), shape_in(combination, second));
    *parts = SHAPE_PAIRS + triple_of(combination);
}

static inline int class_of(int combination) {
    return (combination >= MAKES_DEAD_THREE) + (combination >= MAKES_THREE) +
           (combination >= MAKES_THREE_THREE) + (combination >= MAKES_FOUR) +
           (combination >= MAKES_FOUR_AND_MORE) + (combination >= MAKES_FOUR_THREE) +
           (combination >= MAKES_WINNING_FOUR);
}

static inline int best_cells_weight(int mover_class, int waiter_class) {
    return BEST_CELLS + CLASSES * mover_class + waiter_class;
}

/* What a move makes and what it blocks count for more or less beside each other, and beside each
 * side's best cell. All four are classes. */
static inline void move_class_weights(int makes, int blocks, int mover_best, int waiter_best,
                                      int weights[CLASS_PAIRS]) {
    const int pairs[CLASS_PAIRS][2] = {{makes, blocks},
                                       {makes, mover_best},
                                       {makes, waiter_best},
                                       {blocks, mover_best},
                                       {blocks, waiter_best}};
    for (int i = 0; i < CLASS_PAIRS; i++)
        weights[i] = MOVE_CLASSES + (i * CLASSES + pairs[i][0]) * CLASSES + pairs[i][1];
}

/* The move so many before the last. The null move is far from every cell. */
static inline int recent_move(const bg_gomoku *board, int back) {
    const int ply = board->plies - back;
    /* Its stone is that far down the list, or less if passes followed it. */
    for (int later = back; later >= 0 && ply > 0; later--) {
        const int at = board->stone_count - 1 - later;
        if (at >= 0 && board->stones[at].ply == ply)
            return board->stones[at].cell;
    }
    return BG_GOMOKU_NULL_MOVE;
}

/* How far apart two cells are, from their difference. As rows are wider than boards by more than
 * FAR, that mistakes no distant cell for a near one. */
static inline int distance_of(int step) {
    int rows = (abs(step) + ROW / 2) / ROW, columns = abs(abs(step) - rows * ROW);
    return pair_of(bg_min(bg_max(rows, columns), FAR), bg_min(bg_min(rows, columns), FAR));
}

#endif
