/* A small game that only its features can teach, with an extra turn, a pass and a scored ending.
 *
 * Each move takes one to three counters, and whoever takes the last wins by one point. Leaving
 * AGAIN counters earns another turn. Whoever first meets STUCK counters must pass. */
#ifndef PILE_H
#define PILE_H

#include <bitgames/training.h>

#include <stdlib.h>
#include <string.h>

enum {
    COUNTERS = 22,
    AGAIN = 10,
    STUCK = 15,
    PASS = 0
};

typedef struct pile {
    unsigned counters, side;
    bool has_passed;
} pile;

static inline size_t pile_moves(const void *state, bg_move *moves) {
    const pile *p = state;
    const bool is_stuck = p->counters == STUCK && !p->has_passed;
    const size_t count = is_stuck ? 1 : p->counters < 3 ? p->counters : 3;
    for (bg_move i = 0; i < count; i++)
        moves[i] = is_stuck ? PASS : i + 1;
    return count;
}

static inline void pile_make(void *state, bg_move take) {
    pile *p = state;
    p->counters -= take;
    p->side ^= p->counters != AGAIN;
    p->has_passed = take == PASS;
}

static inline void pile_undo(void *state, bg_move take) {
    pile *p = state;
    p->side ^= p->counters != AGAIN;
    p->counters += take;
    p->has_passed = take != PASS && p->counters == STUCK;
}

static inline bg_outcome pile_outcome(const void *state) {
    return ((const pile *)state)->counters ? BG_OUTCOME_ONGOING : BG_OUTCOME_SCORED;
}

static inline int pile_evaluate(const void *state) {
    return ((const pile *)state)->counters ? 0 : -1;
}

static inline int pile_side(const void *state) {
    return (int)((const pile *)state)->side;
}

static inline size_t pile_features(const void *state, bool mover, uint32_t *features) {
    const pile *p = state;
    (void)mover;
    features[0] = p->has_passed ? 0 : p->counters;
    return 1;
}

static inline void *pile_clone(const void *state) {
    pile *copy = malloc(sizeof *copy);
    return copy ? memcpy(copy, state, sizeof *copy) : NULL;
}

static const bg_game pile_rules = {.size = sizeof(bg_game),
                                   .moves = pile_moves,
                                   .make = pile_make,
                                   .undo = pile_undo,
                                   .outcome = pile_outcome,
                                   .evaluate = pile_evaluate,
                                   .side_to_move = pile_side,
                                   .clone = pile_clone,
                                   .destroy = free,
                                   .feature_set = "pile",
                                   .feature_count = COUNTERS + 1,
                                   .features = pile_features};

static inline bg_arena pile_arena(uint64_t games) {
    static pile start = {.counters = COUNTERS};
    return (bg_arena){.size = sizeof(bg_arena),
                      .game = &pile_rules,
                      .start = &start,
                      .random_plies = 2,
                      .games = games};
}

/* One who sees a single ply ahead, and one who sees the end. */
static const bg_search_options glance = {.size = sizeof glance, .depth = 1};
static const bg_search_options foresight = {
    .size = sizeof foresight, .mode = BG_SEARCH_EXACT, .depth = 2 * COUNTERS};
static const bg_player novice = {.size = sizeof novice, .search = &glance, .table_bytes = 1};

#endif
