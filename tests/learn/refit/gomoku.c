/* The terms of the gomoku evaluation and of its order of moves. */
#include "gomoku/engine/terms.h"
#include "gomoku/solver/vcf.h"
#include "learn/refit/refit.h"

#include <math.h>

static void read_weights(double *weights) {
    for (size_t i = 0; i < WEIGHT_COUNT; i++)
        weights[i] = bg_gomoku_weights[i];
}

static void count_combination(float *amounts, int combination, float amount) {
    int parts[COMBINATION_PARTS];
    parts_of(combination, parts);
    for (int i = 0; i < COMBINATION_PARTS; i++)
        amounts[parts[i]] += amount;
}

static size_t list_amounts(const float amounts[WEIGHT_COUNT], bg_term *terms) {
    size_t count = 0;
    for (uint32_t i = 0; i < WEIGHT_COUNT; i++)
        if (amounts[i] != 0)
            terms[count++] = (bg_term){i, amounts[i]};
    return count;
}

/* The search neither evaluates nor orders where a four is to be blocked or a VCF wins. */
static bool is_calm(const bg_gomoku *board, const threat_state *threats) {
    bg_gomoku copy = *board;
    vcf_search search;
    begin_vcf(&search, &copy, threats, board->side, NULL);
    return threats->best.of[!board->side] < MAKES_FIVE && !find_vcf(&search);
}

static size_t list_evaluation(const void *state, bg_move move, bg_term *terms) {
    const bg_gomoku *board = state;
    (void)move;
    threat_state threats;
    refresh_threats(&threats, board);
    if (!is_calm(board, &threats))
        return 0;
    float amounts[WEIGHT_COUNT] = {0};
    for (int cell = 0; cell < board->size * ROW; cell++) {
        for (int color = 0; color < COLORS; color++) {
            int combination = threats.cells[cell].of[color];
            if (combination && color == board->side)
                count_combination(amounts + MOVER_CELL, combination, 1.0F / CELL_SCALE);
            else if (combination)
                count_combination(amounts + WAITER_CELL, combination, -1.0F / CELL_SCALE);
        }
    }
    amounts[best_cells_weight(class_of(threats.best.of[board->side]),
                              class_of(threats.best.of[!board->side]))] = 1;
    return list_amounts(amounts, terms);
}

static size_t list_order(const void *state, bg_move move, bg_term *terms) {
    const bg_gomoku *board = state;
    threat_state threats;
    refresh_threats(&threats, board);
    if (move == BG_GOMOKU_NULL_MOVE || !is_calm(board, &threats))
        return 0;
    float amounts[WEIGHT_COUNT] = {0};
    count_combination(amounts + MOVE_MAKES, threats.cells[move].of[board->side], 1);
    count_combination(amounts + MOVE_BLOCKS, threats.cells[move].of[!board->side], 1);
    amounts[MOVE_FROM_LAST + distance_of((int)move - recent_move(board, 0))] = 1;
    amounts[MOVE_FROM_OWN_LAST + distance_of((int)move - recent_move(board, 1))] = 1;
    return list_amounts(amounts, terms);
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
