#include "games/kalah.h"

#include <stdlib.h>
#include <string.h>

enum {
    PILES = 24 /* a network tells so many sizes of a pile apart */
};

void kalah_start(kalah *game, int pits, int seeds) {
    game->pits = pits;
    game->plies = 0;
    game->boards[0] = (kalah_board){0};
    for (int side = 0; side < 2; side++)
        memset(game->boards[0].seeds[side], seeds, (size_t)pits);
}

static const kalah_board *current(const kalah *game) {
    return &game->boards[game->plies];
}

static int seeds_in_play(const kalah *game, int side) {
    int total = 0;
    for (int pit = 0; pit < game->pits; pit++)
        total += current(game)->seeds[side][pit];
    return total;
}

static int lead_in_store(const kalah *game) {
    const kalah_board *board = current(game);
    return board->seeds[board->turn][game->pits] - board->seeds[!board->turn][game->pits];
}

static size_t list_moves(const void *state, bg_move *moves) {
    const kalah *game = state;
    size_t count = 0;
    for (int pit = game->pits - 1; pit >= 0; pit--)
        if (current(game)->seeds[current(game)->turn][pit])
            moves[count++] = (bg_move)pit;
    return count;
}

static void make(void *state, bg_move move) {
    kalah *game = state;
    kalah_board *board = &game->boards[++game->plies];
    *board = board[-1];
    const int us = board->turn, store = game->pits;
    int side = us, pit = (int)move, hand = board->seeds[us][pit];
    board->seeds[us][pit] = 0;
    for (; hand > 0; hand--) {
        if (++pit > store - (side != us)) { /* sowing skips the opponent's store */
            side = !side;
            pit = 0;
        }
        board->seeds[side][pit]++;
    }
    if (pit == store)
        return; /* the extra turn: `turn` simply stays */

    uint8_t *last = &board->seeds[us][pit], *opposite = &board->seeds[!us][store - 1 - pit];
    if (side == us && *last == 1 && *opposite) {
        board->seeds[us][store] = (uint8_t)(board->seeds[us][store] + *last + *opposite);
        *last = *opposite = 0;
    }
    board->turn = !us;
}

static void undo(void *state, bg_move move) {
    (void)move;
    ((kalah *)state)->plies--;
}

static bg_outcome outcome(const void *state) {
    bool over = seeds_in_play(state, 0) == 0 || seeds_in_play(state, 1) == 0;
    return over ? BG_OUTCOME_SCORED : BG_OUTCOME_ONGOING;
}

/* At the end, each side keeps the seeds that are left in its pits. */
static int evaluate(const void *state) {
    int us = current(state)->turn;
    int left = seeds_in_play(state, us) - seeds_in_play(state, !us);
    return lead_in_store(state) + (outcome(state) == BG_OUTCOME_SCORED ? left : 0);
}

static int side_to_move(const void *state) {
    return current(state)->turn;
}

static uint64_t hash(const void *state) {
    const kalah *game = state;
    uint64_t key = current(game)->turn;
    for (int pit = 0; pit <= game->pits; pit++)
        for (int side = 0; side < 2; side++)
            key = (key + current(game)->seeds[side][pit] + 1) * 0x9E3779B97F4A7C15U;
    return key;
}

/* Moves that earn an extra turn come first, those nearest to the store before the others. */
static void order(const void *state, const bg_move *moves, size_t count, int32_t *scores) {
    const kalah *game = state;
    for (size_t i = 0; i < count; i++) {
        int pit = (int)moves[i], seeds = current(game)->seeds[current(game)->turn][pit];
        scores[i] = (pit + seeds % (2 * game->pits + 1) == game->pits ? 100000 : 0) + 1000 * pit;
    }
}

/* Stored seeds never come back, so only those in play can change the margin. */
static void bounds(const void *state, bg_bounds *known) {
    int in_play = seeds_in_play(state, 0) + seeds_in_play(state, 1);
    *known = (bg_bounds){lead_in_store(state) - in_play, lead_in_store(state) + in_play};
}

/* How many seeds lie in each pit of either side, and the viewer's lead in the store. */
static size_t list_features(const void *state, bool mover, uint32_t *features) {
    const kalah *game = state;
    const int viewer = current(game)->turn ^ !mover;
    size_t count = 0;
    for (int theirs = 0; theirs < 2; theirs++) {
        for (int pit = 0; pit < game->pits; pit++) {
            int place = theirs * KALAH_MAX_PITS + game->pits - 1 - pit;
            int seeds = current(game)->seeds[viewer ^ theirs][pit];
            features[count++] = (uint32_t)(place * PILES + (seeds < PILES ? seeds : PILES - 1));
        }
    }
    int lead = mover ? lead_in_store(game) : -lead_in_store(game);
    int size = abs(lead) < PILES ? abs(lead) : PILES - 1;
    features[count++] = (uint32_t)((2 * KALAH_MAX_PITS + (lead < 0)) * PILES + size);
    return count;
}

static void *clone(const void *state) {
    kalah *copy = malloc(sizeof *copy);
    return copy ? memcpy(copy, state, sizeof *copy) : NULL;
}

const bg_game kalah_rules = {.size = sizeof(bg_game),
                             .moves = list_moves,
                             .make = make,
                             .undo = undo,
                             .outcome = outcome,
                             .evaluate = evaluate,
                             .max_moves = KALAH_MAX_PITS,
                             .hash = hash,
                             .side_to_move = side_to_move,
                             .order = order,
                             .bounds = bounds,
                             .clone = clone,
                             .destroy = free,
                             .parameters = "unit=2",
                             .feature_set = "kalah piles",
                             .feature_count = (2 * KALAH_MAX_PITS + 2) * PILES,
                             .features = list_features};
