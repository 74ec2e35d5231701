#include "search/maze.h"

#include <stdlib.h>

enum {
    ROOMS_A_LEVEL = 40
};

static const maze_room *here(const void *state) {
    return &((const maze *)state)->path[((const maze *)state)->plies];
}

static uint64_t hash(const void *state) {
    const maze_room *room = here(state);
    return (uint64_t)(room->level * ROOMS_A_LEVEL + room->number) * 2 + (uint64_t)room->side;
}

/* A number below `bound` that depends only on the room and the question. */
static int ask(const void *state, uint64_t question, size_t bound) {
    uint64_t seed = (((const maze *)state)->seed << 32) + (hash(state) << 8) + question;
    test_random(&seed);
    return (int)test_random_below(&seed, bound);
}

static size_t list_some(const void *state, bg_move *moves, bool noisy, bool quiet) {
    size_t count = 0;
    for (bg_move move = 0; move < MAZE_MAX_MOVES; move++) {
        int kind = ask(state, 10 + move, 8); /* 0 is noisy, 1 to 4 are quiet, the rest absent */
        if ((noisy && kind == 0) || (quiet && kind >= 1 && kind <= 4))
            moves[count++] = move;
    }
    return count;
}

static size_t all_moves(const void *state, bg_move *moves) {
    return list_some(state, moves, true, true);
}

static size_t noisy_moves(const void *state, bg_move *moves) {
    return list_some(state, moves, true, false);
}

static size_t quiet_moves(const void *state, bg_move *moves) {
    return list_some(state, moves, false, true);
}

static bool is_legal(const void *state, bg_move move) {
    return move < MAZE_MAX_MOVES && ask(state, 10 + move, 8) <= 4;
}

static void make(void *state, bg_move move) {
    maze *m = state;
    if (!is_legal(state, move))
        abort();
    maze_room next = {here(m)->level + 1 + (ask(m, 20 + move, 5) == 0),
                      ask(m, 30 + move, ROOMS_A_LEVEL),
                      here(m)->side ^ (ask(m, 40 + move, 5) != 0)};
    m->path[++m->plies] = next;
}

static void undo(void *state, bg_move move) {
    (void)move;
    ((maze *)state)->plies--;
}

static bg_outcome outcome(const void *state) {
    int level = here(state)->level;
    bool ends = level >= ((const maze *)state)->levels || (level > 1 && ask(state, 0, 14) == 0);
    return ends ? (bg_outcome)(BG_OUTCOME_WIN + ask(state, 1, 4)) : BG_OUTCOME_ONGOING;
}

static int evaluate(const void *state) {
    return ask(state, 2, 201) - 100;
}

static int side_to_move(const void *state) {
    return here(state)->side;
}

static bool threatened(const void *state) {
    return ask(state, 3, 7) == 0;
}

static void order(const void *state, const bg_move *moves, size_t count, int32_t *scores) {
    for (size_t i = 0; i < count; i++)
        scores[i] = ask(state, 50 + moves[i], 30000);
}

static bool gains(const void *state, bg_move move, int threshold) {
    return ask(state, 60 + move, 200) - 100 >= threshold;
}

static void *clone(const void *state) {
    maze *copy = malloc(sizeof *copy);
    return copy ? memcpy(copy, state, sizeof *copy) : NULL;
}

bg_game maze_plain_rules(void) {
    return (bg_game){.size = sizeof(bg_game),
                     .moves = all_moves,
                     .make = make,
                     .undo = undo,
                     .outcome = outcome,
                     .evaluate = evaluate,
                     .side_to_move = side_to_move};
}

bg_game maze_full_rules(void) {
    static const bg_pruning pruning = {.size = sizeof pruning, .aspiration = 5};
    bg_game game = maze_plain_rules();
    game.max_moves = MAZE_MAX_MOVES;
    game.hash = hash;
    game.clone = clone;
    game.destroy = free;
    game.noisy_moves = noisy_moves;
    game.quiet_moves = quiet_moves;
    game.is_legal = is_legal;
    game.order = order;
    game.gains = gains;
    game.threatened = threatened;
    game.pruning = &pruning;
    return game;
}
