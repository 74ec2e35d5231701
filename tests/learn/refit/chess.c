/* The terms of the chess evaluation. Each weight has a middlegame and an endgame half. */
#include "learn/refit/chess_trace.h"
#include "learn/refit/refit.h"

#include <math.h>

static void read_weights(double *weights) {
    for (size_t i = 0; i < WEIGHT_COUNT; i++) {
        weights[2 * i] = middlegame_part(bg_chess_weights[i]);
        weights[2 * i + 1] = endgame_part(bg_chess_weights[i]);
    }
}

static size_t list_terms(const void *state, bg_move move, bg_term *terms) {
    (void)move;
    chess_trace trace;
    if (!BG_CHOOSE_PATH(trace_chess)(state, &trace))
        return 0;
    size_t count = 0;
    for (uint32_t i = 0; i < WEIGHT_COUNT; i++) {
        if (trace.counts[i]) {
            terms[count++] = (bg_term){2 * i, (float)trace.counts[i] * trace.middlegame};
            terms[count++] = (bg_term){2 * i + 1, (float)trace.counts[i] * trace.endgame};
        }
    }
    return count;
}

static void write_term(FILE *file, const char *name, const double *weights, size_t count) {
    const size_t per_line = count % 7 == 0 ? 7 : 8;
    fprintf(file, "    [%s] =", name);
    for (size_t i = 0; i < count; i++)
        fprintf(file, "%sW(%ld,%ld),", i % per_line == 0 && count > 4 ? "\n    " : " ",
                lround(weights[2 * i]), lround(weights[2 * i + 1]));
    fputc('\n', file);
}

static void write_weights(FILE *file, const double *weights) {
    fputs(WEIGHTS_HEADING "#include \"chess/engine/terms.h\"\n\n"
                          "/* clang-format off */\n"
                          "const tapered bg_chess_weights[WEIGHT_COUNT] = {\n",
          file);
#define WRITE_TERM(name, count) write_term(file, #name, weights + 2 * (name), count);
    BG_CHESS_TERMS(WRITE_TERM)
    fputs("};\n/* clang-format on */\n", file);
}

const handwork chess_handwork = {2 * WEIGHT_COUNT, read_weights, write_weights, list_terms, NULL};
