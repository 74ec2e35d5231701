/* Chess for the tuner. It compiles the library's own evaluation, with its counts switched on. */
#include "base/random.h"
#include "chess/rules/bitboard.h"
#include "common/cli.h"
#include "tuning/chess_trace.h"
#include "tuning/tuner.h"

#include <math.h>

static void *create(void) {
    bg_chess *position = NULL;
    cli_require(bg_chess_create(NULL, &position), NULL);
    return position;
}

/* Eight or more random moves, few of which give material away. */
static bg_move opening_move(const void *position, size_t plies, uint64_t *random) {
    bg_move moves[BG_CHESS_MAX_MOVES];
    size_t count = bg_chess_moves(position, moves, BG_CHESS_MAX_MOVES);
    if (count == 0 || (plies >= 8 && bg_random_below(random, 2)))
        return BG_NO_MOVE;
    bg_move move = moves[bg_random_below(random, (uint32_t)count)];
    return bg_chess_exchange(position, move) < 0 ? moves[bg_random_below(random, (uint32_t)count)]
                                                 : move;
}

/* The tuner pulls weights towards zero. Material is tuned in coarse units, which all but frees it.
 */
static double unit_of(size_t weight) {
    return weight <= MATERIAL_LAST ? 8 : 1;
}

static void current_weights(double *weights) {
    for (size_t i = 0; i < WEIGHT_COUNT; i++) {
        weights[2 * i] = middlegame_part(bg_chess_weights[i]) / unit_of(i);
        weights[2 * i + 1] = endgame_part(bg_chess_weights[i]) / unit_of(i);
    }
}

/* The evaluation is trusted only in calm positions, so only those teach it. */
static bool is_calm(const bg_chess *position, bg_move best) {
    return !bg_chess_checkers(position) && !bg_chess_captured(position, best) &&
           !bg_chess_move_promotion(best);
}

static size_t list_features(const void *state, bg_move best, feature *features) {
    chess_trace trace;
    if (!is_calm(state, best) || !BG_CHOOSE_PATH(trace_chess)(state, &trace))
        return 0;
    size_t count = 0;
    for (uint32_t i = 0; i < WEIGHT_COUNT; i++) {
        float amount = (float)(trace.counts[i] * unit_of(i));
        if (trace.counts[i]) {
            features[count++] = (feature){2 * i, amount * trace.middlegame};
            features[count++] = (feature){2 * i + 1, amount * trace.endgame};
        }
    }
    return count;
}

/* Adjacent squares are alike, and so are adjacent counts and distances. */
static size_t list_neighbours(size_t weight, size_t others[2]) {
    static const size_t series[][2] = {
        {KNIGHT_MOBILITY, KNIGHT_MOBILITY_LAST}, {BISHOP_MOBILITY, BISHOP_MOBILITY_LAST},
        {ROOK_MOBILITY, ROOK_MOBILITY_LAST},     {QUEEN_MOBILITY, QUEEN_MOBILITY_LAST},
        {PASSER_OWN_KING, PASSER_OWN_KING_LAST}, {PASSER_ENEMY_KING, PASSER_ENEMY_KING_LAST}};
    size_t index = weight / 2, count = 0;
    for (size_t i = 0; i < BG_COUNT(series); i++)
        if (index > series[i][0] && index <= series[i][1])
            others[count++] = weight - 2;
    if (index >= PLACEMENT && index <= PLACEMENT_LAST) {
        int square = (int)(index - PLACEMENT) % 64;
        if (file_of(square) > 0)
            others[count++] = weight - 2;
        if (rank_of(square) > 0)
            others[count++] = weight - 2 * 8;
    }
    return count;
}

static void write_term(FILE *file, const char *name, const double *weights, size_t first,
                       size_t count) {
    size_t per_line = count % 7 == 0 ? 7 : 8;
    fprintf(file, "    [%s] =", name);
    for (size_t i = 0; i < count; i++)
        fprintf(file, "%sW(%ld,%ld),", i % per_line == 0 && count > 4 ? "\n    " : " ",
                lround(weights[2 * (first + i)] * unit_of(first)),
                lround(weights[2 * (first + i) + 1] * unit_of(first)));
    fputc('\n', file);
}

static void write_weights(FILE *file, const double *weights) {
    fputs(
        "/* Written by tests/tuning/tune.sh, from games that the engine played against itself. */\n"
        "#include \"chess/engine/terms.h\"\n\n"
        "/* clang-format off */\n"
        "const tapered bg_chess_weights[WEIGHT_COUNT] = {\n",
        file);
#define WRITE_TERM(name, count) write_term(file, #name, weights, name, count);
    BG_CHESS_TERMS(WRITE_TERM)
    fputs("};\n/* clang-format on */\n", file);
}

const game_adapter tuned_game = {
    .vtable = bg_chess_game,
    .create = create,
    .opening_move = opening_move,
    .weight_count = 2 * WEIGHT_COUNT,
    .current_weights = current_weights,
    .features = list_features,
    .write_weights = write_weights,
    .neighbours = list_neighbours,
    .odds_scale = 150,
    .result_share = 0.35,
    .decay = 0.08,
    .smoothing = 0.3,
    .resign_score = 900,
    .dead_plies = 16,
};
