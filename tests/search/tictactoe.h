/* Tic-tac-toe with no more than its rules. A full board has no moves, and so is drawn. */
#ifndef TICTACTOE_H
#define TICTACTOE_H

#include "support/test.h"

typedef struct marks {
    unsigned own, other;
} marks;

static size_t free_cells(const void *state, bg_move *moves) {
    const marks *m = state;
    size_t count = 0;
    for (bg_move cell = 0; cell < 9; cell++)
        if (!((m->own | m->other) >> cell & 1))
            moves[count++] = cell;
    return count;
}

static void mark(void *state, bg_move cell) {
    marks *m = state;
    *m = (marks){m->other, m->own | 1U << cell};
}

static void unmark(void *state, bg_move cell) {
    marks *m = state;
    *m = (marks){m->other & ~(1U << cell), m->own};
}

static bg_outcome three_in_a_row(const void *state) {
    static const unsigned lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
    for (size_t i = 0; i < COUNT(lines); i++)
        if ((((const marks *)state)->other & lines[i]) == lines[i])
            return BG_OUTCOME_LOSS;
    return BG_OUTCOME_ONGOING;
}

static const bg_game tictactoe = {sizeof(bg_game), free_cells, mark, unmark,
                                  .outcome = three_in_a_row};

#endif
