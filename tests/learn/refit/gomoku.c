/* The terms of the gomoku evaluation and of its order of moves. */
#include "gomoku/engine/cache.h"
#include "gomoku/engine/terms.h"
#include "learn/refit/refit.h"

#include <math.h>

static void read_weights(double *weights) {
    for (size_t i = 0; i < WEIGHT_COUNT; i++)
        weights[i] = bg_gomoku_weights[i];
}

static bg_term *add_combination(bg_term *terms, int first_weight, int combination, float amount) {
    int parts[COMBINATION_PARTS];
    parts_of(combination, parts);
    for (int i = 0; i < COMBINATION_PARTS; i++)
        *terms++ = (bg_term){(uint32_t)(first_weight + parts[i]), amount};
    return terms;
}

/* Many cells share a weight, and each weight may have only one term. */
static bg_term *add_cells(bg_term *terms, int first_weight, const threat_state *threats, int color,
                          float amount) {
    int counts[COMBINATION_WEIGHTS] = {0}, parts[COMBINATION_PARTS];
    bg_move cells[BG_GOMOKU_MAX_MOVES];
    for (size_t n = own_cells_from(threats, color, 1, cells); n-- > 0;) {
        parts_of(threats->cells[cells[n]].of[color], parts);
        for (int i = 0; i < COMBINATION_PARTS; i++)
            counts[parts[i]]++;
    }
    for (int i = 0; i < COMBINATION_WEIGHTS; i++)
        if (counts[i])
            *terms++ = (bg_term){(uint32_t)(first_weight + i), amount * (float)counts[i]};
    return terms;
}

static size_t list_evaluation(const void *state, bg_move move, bg_term *terms) {
    const int side = ((const bg_gomoku *)state)->side;
    (void)move;
    analysis scratch;
    const threat_state *threats = &analysis_of(state, &scratch)->threats;
    bg_term *end = add_cells(terms, MOVER_CELL, threats, side, 1.0F / CELL_SCALE);
    end = add_cells(end, WAITER_CELL, threats, !side, -1.0F / CELL_SCALE);
    const int best =
        best_cells_weight(class_of(threats->best.of[side]), class_of(threats->best.of[!side]));
    *end++ = (bg_term){(uint32_t)best, 1};
    return (size_t)(end - terms);
}

static size_t list_order(const void *state, bg_move move, bg_term *terms) {
    const bg_gomoku *board = state;
    if (move == BG_GOMOKU_NULL_MOVE || !board->stone_count) /* neither is rated by weights */
        return 0;
    analysis scratch;
    const threat_state *threats = &analysis_of(board, &scratch)->threats;
    const combination_pair cell = threats->cells[move], best = threats->best;
    bg_term *end = add_combination(terms, MOVE_MAKES, cell.of[board->side], 1);
    end = add_combination(end, MOVE_BLOCKS, cell.of[!board->side], 1);
    int weights[CLASS_PAIRS];
    move_class_weights(class_of(cell.of[board->side]), class_of(cell.of[!board->side]),
                       class_of(best.of[board->side]), class_of(best.of[!board->side]), weights);
    for (int i = 0; i < CLASS_PAIRS; i++)
        *end++ = (bg_term){(uint32_t)weights[i], 1};
    for (int back = 0; back < 2; back++) {
        const int distance = distance_of((int)move - recent_move(board, back));
        *end++ = (bg_term){(uint32_t)((back ? MOVE_FROM_OWN_LAST : MOVE_FROM_LAST) + distance), 1};
    }
    return (size_t)(end - terms);
}

static void write_term(FILE *file, const char *name, const double *weights, size_t count) {
    const int widest_line = 92;
    int column = fprintf(file, "    [%s] =", name);
    for (size_t i = 0; i < count; i++) {
        if (column > widest_line)
            column = fprintf(file, "\n   ");
        column += fprintf(file, " %ld,", lround(weights[i]));
    }
    fputc('\n', file);
}

static void write_weights(FILE *file, const double *weights) {
    fputs(WEIGHTS_HEADING "#include \"gomoku/engine/terms.h\"\n\n"
                          "/* clang-format off */\n"
                          "const int16_t bg_gomoku_weights[WEIGHT_COUNT] = {\n",
          file);
#define WRITE_TERM(name, count) write_term(file, #name, weights + (name), count);
    BG_GOMOKU_TERMS(WRITE_TERM)
    fputs("};\n/* clang-format on */\n", file);
}

const handwork gomoku_handwork = {WEIGHT_COUNT, read_weights, write_weights, list_evaluation,
                                  list_order};
