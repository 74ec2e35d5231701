/* The evaluation and the order of moves. */
#include "base/thread.h"
#include "gomoku/engine/engine.h"
#include "gomoku/engine/terms.h"

enum {
    ORDER_SCALE = 44, /* brings the fitted order to the size of the searcher's history */

    LONGEST_STEP = BG_GOMOKU_NULL_MOVE
};

static struct {
    int16_t makes[COMBINATIONS], blocks[COMBINATIONS];
    int16_t from_recent[2][2 * LONGEST_STEP + 1];
} order;

static int weigh(int term, int combination) {
    int parts[COMBINATION_PARTS], sum = 0;
    parts_of(combination, parts);
    for (int i = 0; i < COMBINATION_PARTS; i++)
        sum += bg_gomoku_weights[term + parts[i]];
    return sum;
}

int bg_gomoku_cell_worth(int combination, bool to_move) {
    return weigh(to_move ? MOVER_CELL : WAITER_CELL, combination);
}

int bg_gomoku_evaluate(const bg_gomoku *board) {
    if (!board)
        return 0;
    const board_summary *now = &board->now;
    int cells = worth_of(now->worth[now->side], true) - worth_of(now->worth[!now->side], false);
    return cells / CELL_SCALE + bg_gomoku_weights[best_cells_weight(board)];
}

static void build_order(void) {
    for (int combination = 0; combination < COMBINATIONS; combination++) {
        order.makes[combination] = (int16_t)weigh(MOVE_MAKES, combination);
        order.blocks[combination] = (int16_t)weigh(MOVE_BLOCKS, combination);
    }
    for (int step = -LONGEST_STEP; step <= LONGEST_STEP; step++) {
        order.from_recent[0][LONGEST_STEP + step] =
            bg_gomoku_weights[MOVE_FROM_LAST + distance_of(step)];
        order.from_recent[1][LONGEST_STEP + step] =
            bg_gomoku_weights[MOVE_FROM_OWN_LAST + distance_of(step)];
    }
}

void bg_gomoku_prepare_order(void) {
    static bg_once built;
    bg_run_once(&built, build_order);
}

void bg_gomoku_order(const void *state, const bg_move *moves, size_t count, int32_t *scores) {
    const bg_gomoku *board = state;
    const int side = board->now.side;
    const int16_t *from_last = &order.from_recent[0][LONGEST_STEP - recent_move(board, 0)];
    const int16_t *from_own_last = &order.from_recent[1][LONGEST_STEP - recent_move(board, 1)];
    for (size_t i = 0; i < count; i++) {
        const combination_pair *cell = &board->cells[moves[i]];
        scores[i] = ORDER_SCALE * (order.makes[cell->of[side]] + order.blocks[cell->of[!side]] +
                                   from_last[moves[i]] + from_own_last[moves[i]]);
    }
}
