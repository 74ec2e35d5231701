/* Gomoku for the tuner, which fits the evaluation and the order of moves together. */
#include "base/random.h"
#include "common/cli.h"
#include "gomoku/engine/terms.h"
#include "gomoku/solver/vcf.h"
#include "tuning/tuner.h"

#include <math.h>

static void *create(void) {
    bg_gomoku *board = NULL;
    cli_require(bg_gomoku_create(NULL, &board), NULL);
    return board;
}

/* The best in order of a few plausible moves, so that openings are varied but seldom lost. */
static bg_move opening_move(const void *board, size_t plies, uint64_t *random) {
    if (plies >= 2 && !bg_random_below(random, 5))
        return BG_NO_MOVE;
    const bg_game *game = bg_gomoku_game();
    bg_move moves[BG_GOMOKU_MAX_MOVES], best = BG_NO_MOVE;
    size_t count = plies && bg_random_below(random, 16) ? game->plausible_moves(board, moves) : 0;
    if (!count)
        count = game->moves(board, moves);
    int32_t best_score = INT32_MIN, score = 0;
    for (size_t draws = 1 + bg_random_below(random, (uint32_t)(3 * plies + 1)); draws > 0;
         draws--) {
        bg_move move = moves[bg_random_below(random, (uint32_t)count)];
        game->order(board, &move, 1, &score);
        best = score > best_score ? move : best;
        best_score = bg_max(score, best_score);
    }
    return best;
}

static void current_weights(double *weights) {
    for (size_t i = 0; i < WEIGHT_COUNT; i++)
        weights[i] = bg_gomoku_weights[i];
}

static void count_combination(float *amounts, int combination, float amount) {
    int parts[COMBINATION_PARTS];
    parts_of(combination, parts);
    for (int i = 0; i < COMBINATION_PARTS; i++)
        amounts[parts[i]] += amount;
}

static size_t list_amounts(const float amounts[WEIGHT_COUNT], feature *features) {
    size_t count = 0;
    for (uint32_t i = 0; i < WEIGHT_COUNT; i++)
        if (amounts[i] != 0)
            features[count++] = (feature){i, amounts[i]};
    return count;
}

/* The search neither evaluates nor orders where a four is to be blocked or a VCF wins. */
static bool is_calm(const bg_gomoku *board, const threat_state *threats) {
    bg_gomoku copy = *board;
    vcf_search search;
    begin_vcf(&search, &copy, threats, board->side, NULL);
    return threats->best.of[!board->side] < MAKES_FIVE && !find_vcf(&search);
}

static size_t list_features(const void *state, bg_move best, feature *features) {
    const bg_gomoku *board = state;
    (void)best;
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
    return list_amounts(amounts, features);
}

static void count_move(float *amounts, const bg_gomoku *board, const threat_state *threats,
                       bg_move move, float amount) {
    count_combination(amounts + MOVE_MAKES, threats->cells[move].of[board->side], amount);
    count_combination(amounts + MOVE_BLOCKS, threats->cells[move].of[!board->side], amount);
    amounts[MOVE_FROM_LAST + distance_of((int)move - recent_move(board, 0))] += amount;
    amounts[MOVE_FROM_OWN_LAST + distance_of((int)move - recent_move(board, 1))] += amount;
}

static size_t list_preference(const void *state, bg_move best, uint64_t *random,
                              feature *features) {
    const bg_gomoku *board = state;
    bg_move moves[BG_GOMOKU_MAX_MOVES];
    threat_state threats;
    refresh_threats(&threats, board);
    size_t count = is_calm(board, &threats) ? bg_gomoku_game()->plausible_moves(board, moves) : 0;
    if (!count)
        return 0;
    float amounts[WEIGHT_COUNT] = {0};
    count_move(amounts, board, &threats, best, 1);
    count_move(amounts, board, &threats, moves[bg_random_below(random, (uint32_t)count)], -1);
    return list_amounts(amounts, features);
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
    fputs(
        "/* Written by tests/tuning/tune.sh, from games that the engine played against itself. */\n"
        "#include \"gomoku/engine/terms.h\"\n\n"
        "/* clang-format off */\n"
        "const int16_t bg_gomoku_weights[WEIGHT_COUNT] = {\n",
        file);
#define WRITE_TERM(name, count) write_term(file, #name, weights + (name), count);
    BG_GOMOKU_TERMS(WRITE_TERM)
    fputs("};\n/* clang-format on */\n", file);
}

const game_adapter tuned_game = {
    .vtable = bg_gomoku_game,
    .create = create,
    .opening_move = opening_move,
    .weight_count = WEIGHT_COUNT,
    .current_weights = current_weights,
    .features = list_features,
    .preference = list_preference,
    .write_weights = write_weights,
    .odds_scale = 200,
    .result_share = 0.3,
    .decay = 0.001,
    .resign_score = BG_SCORE_WIN - 7,
    .dead_plies = 12,
};
