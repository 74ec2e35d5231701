/* The evaluation and the order of moves. */
#include "base/thread.h"
#include "gomoku/engine/cache.h"
#include "gomoku/engine/engine.h"
#include "gomoku/engine/terms.h"

enum {
    ORDER_SCALE = 44, /* brings the fitted order to the size of the searcher's history */
    LONGEST_STEP = BG_GOMOKU_NULL_MOVE
};

/* What a cell adds to its side's evaluation, by its combination. */
static int64_t cell_scores[COMBINATIONS];

static uint8_t classes[COMBINATIONS];

static struct {
    int16_t makes[COMBINATIONS], blocks[COMBINATIONS];
    /* By the classes of each side's best cell, and then by those of the move. */
    int16_t by_classes[CLASSES * CLASSES][CLASSES * CLASSES];
    int16_t from_recent[2][2 * LONGEST_STEP + 1];
} order;

static int weigh(int term, int combination) {
    int parts[COMBINATION_PARTS], sum = 0;
    parts_of(combination, parts);
    for (int i = 0; i < COMBINATION_PARTS; i++)
        sum += bg_gomoku_weights[term + parts[i]];
    return sum;
}

/* A packed score holds one for a side that is to move and one for a side that waits, so that one
 * addition sums both. */
static int64_t pack_score(int moving, int waiting) {
    return moving + waiting * ((int64_t)1 << 32);
}

static int moving_score(int64_t packed) {
    return (int32_t)(uint32_t)packed;
}

static int waiting_score(int64_t packed) {
    return (int)((packed - moving_score(packed)) / ((int64_t)1 << 32));
}

static int weigh_classes(int best, int move) {
    int weights[CLASS_PAIRS], sum = 0;
    move_class_weights(move / CLASSES, move % CLASSES, best / CLASSES, best % CLASSES, weights);
    for (int i = 0; i < CLASS_PAIRS; i++)
        sum += bg_gomoku_weights[weights[i]];
    return sum;
}

static int classes_of(const combination_pair *cell, int side) {
    return CLASSES * classes[cell->of[side]] + classes[cell->of[!side]];
}

static void build_tables(void) {
    /* Combination 0, which occupied cells have too, scores nothing. */
    for (int combination = 1; combination < COMBINATIONS; combination++)
        cell_scores[combination] =
            pack_score(weigh(MOVER_CELL, combination), weigh(WAITER_CELL, combination));
    for (int combination = 0; combination < COMBINATIONS; combination++) {
        classes[combination] = (uint8_t)class_of(combination);
        order.makes[combination] = (int16_t)weigh(MOVE_MAKES, combination);
        order.blocks[combination] = (int16_t)weigh(MOVE_BLOCKS, combination);
    }
    for (int best = 0; best < CLASSES * CLASSES; best++)
        for (int move = 0; move < CLASSES * CLASSES; move++)
            order.by_classes[best][move] = (int16_t)weigh_classes(best, move);
    for (int step = -LONGEST_STEP; step <= LONGEST_STEP; step++) {
        order.from_recent[0][LONGEST_STEP + step] =
            bg_gomoku_weights[MOVE_FROM_LAST + distance_of(step)];
        order.from_recent[1][LONGEST_STEP + step] =
            bg_gomoku_weights[MOVE_FROM_OWN_LAST + distance_of(step)];
    }
}

/* Every analysis starts here, so this is where the tables are first needed. */
void bg_gomoku_refresh_accumulator(accumulator *sums, const threat_state *threats) {
    static bg_once built;
    bg_run_once(&built, build_tables);
    accumulator total = {{0, 0}};
    for (int row = 0; row < threats->size * ROW; row += ROW)
        for (int cell = row; cell < row + threats->size; cell++)
            for (int color = 0; color < COLORS; color++)
                total.sums[color] += cell_scores[threats->cells[cell].of[color]];
    *sums = total;
}

void bg_gomoku_update_accumulator(accumulator *sums, change_list changes) {
    accumulator total = *sums;
    for (const cell_change *change = changes.first; change != changes.end; change++)
        for (int color = 0; color < COLORS; color++)
            total.sums[color] +=
                cell_scores[change->after.of[color]] - cell_scores[change->before.of[color]];
    *sums = total;
}

int bg_gomoku_evaluate(const bg_gomoku *board) {
    if (!board)
        return 0;
    analysis scratch;
    const analysis *now = analysis_of(board, &scratch);
    const int64_t *sums = now->accumulator.sums;
    const int cells = moving_score(sums[board->side]) - waiting_score(sums[!board->side]);
    const combination_pair best = now->threats.best;
    const int weight =
        best_cells_weight(classes[best.of[board->side]], classes[best.of[!board->side]]);
    return cells / CELL_SCALE + bg_gomoku_weights[weight];
}

/* Most first stones look alike to the search, which then keeps the one that it tried first. */
static int centrality(const bg_gomoku *board, int cell) {
    const int across = cell % ROW - board->size / 2, up = cell / ROW - board->size / 2;
    return -ORDER_SCALE * (across * across + up * up);
}

void bg_gomoku_order(const void *state, const bg_move *moves, size_t count, int32_t *scores) {
    const bg_gomoku *board = state;
    if (count == 1 && moves[0] == BG_GOMOKU_NULL_MOVE) {
        scores[0] = 0;
        return;
    }
    if (!board->stone_count) {
        for (size_t i = 0; i < count; i++)
            scores[i] = centrality(board, (int)moves[i]);
        return;
    }
    const int side = board->side;
    analysis scratch;
    const threat_state *threats = &analysis_of(board, &scratch)->threats;
    const int16_t *by_classes = order.by_classes[classes_of(&threats->best, side)];
    const int16_t *from_last = &order.from_recent[0][LONGEST_STEP - recent_move(board, 0)];
    const int16_t *from_own_last = &order.from_recent[1][LONGEST_STEP - recent_move(board, 1)];
    for (size_t i = 0; i < count; i++) {
        const combination_pair *cell = &threats->cells[moves[i]];
        scores[i] = ORDER_SCALE * (order.makes[cell->of[side]] + order.blocks[cell->of[!side]] +
                                   by_classes[classes_of(cell, side)] + from_last[moves[i]] +
                                   from_own_last[moves[i]]);
    }
}
