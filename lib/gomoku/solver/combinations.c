#include "gomoku/solver/combinations.h"

#include "base/thread.h"

combination_table bg_gomoku_combinations;

static void put_in_order(int *high, int *low) {
    int higher = bg_max(*high, *low);
    *low = bg_min(*high, *low);
    *high = higher;
}

static int number_of(int a, int b, int c, int d) {
    const int single_threes = COMBINATION(0, SHAPE_L3, 0, 0); /* with each shape of a live three */
    if (a == SHAPE_L3 && b == SHAPE_L3)
        return COMBINATION(a, b, c, d) + single_threes;
    if (a == SHAPE_L3_WIDE && b < SHAPE_L3)
        return COMBINATION(SHAPE_L3, b, c, d) + single_threes;
    return COMBINATION(a, b, c, d);
}

static void number_shapes(int shapes) {
    int a = shapes >> 12, b = shapes >> 8 & 15, c = shapes >> 4 & 15, d = shapes & 15;
    put_in_order(&a, &b);
    put_in_order(&c, &d);
    put_in_order(&a, &c);
    put_in_order(&b, &d);
    put_in_order(&b, &c);
    if (a >= SHAPES)
        return;
    int combination = number_of(a, b, c, d);
    bg_gomoku_combinations.of_shapes[shapes] = (uint16_t)combination;
    bg_gomoku_combinations.shapes[combination] = (uint16_t)(a << 12 | b << 8 | c << 4 | d);
}

static void build(void) {
    for (int shapes = 0; shapes <= UINT16_MAX; shapes++)
        number_shapes(shapes);
}

void bg_gomoku_prepare_combinations(void) {
    static bg_once built;
    bg_run_once(&built, build);
}
