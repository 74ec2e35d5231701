#include "games/breakthrough.h"

#include <stdlib.h>
#include <string.h>

#define FILE_A UINT64_C(0x0101010101010101)
#define FILE_H (FILE_A << 7)
#define RANK(rank) (UINT64_C(0xFF) << 8 * (rank))

/* A move is its target square, plus its direction, plus CAPTURE. */
enum {
    LEFT = 0 << 6,
    STRAIGHT = 1 << 6,
    RIGHT = 2 << 6,
    CAPTURE = 1 << 8,
    FLIP = 56 /* xor this into a square to see it from the other end */
};

static unsigned target_of(bg_move move) {
    return move & 63;
}

static unsigned origin_of(bg_move move) {
    return target_of(move) - 7 - (move >> 6 & 3);
}

static uint64_t bit(unsigned square) {
    return UINT64_C(1) << square;
}

/* Compilers know this as one instruction. */
static uint64_t flipped(uint64_t squares) {
    squares = (squares & 0x00FF00FF00FF00FF) << 8 | (squares >> 8 & 0x00FF00FF00FF00FF);
    squares = (squares & 0x0000FFFF0000FFFF) << 16 | (squares >> 16 & 0x0000FFFF0000FFFF);
    return squares << 32 | squares >> 32;
}

static unsigned first_square(uint64_t squares) {
#ifdef __GNUC__
    return (unsigned)__builtin_ctzll(squares);
#else
    unsigned square = 0;
    while (!(squares & bit(square)))
        square++;
    return square;
#endif
}

static uint64_t attacks_of(uint64_t pawns) {
    return (pawns & ~FILE_A) << 7 | (pawns & ~FILE_H) << 9;
}

static uint32_t *add_squares(uint32_t *list, uint64_t squares, uint32_t kind) {
    for (; squares; squares &= squares - 1)
        *list++ = first_square(squares) | kind;
    return list;
}

static size_t list_captures(const void *state, bg_move *moves) {
    const breakthrough *game = state;
    const uint64_t prey = flipped(game->other);
    bg_move *end = add_squares(moves, (game->own & ~FILE_A) << 7 & prey, LEFT | CAPTURE);
    end = add_squares(end, (game->own & ~FILE_H) << 9 & prey, RIGHT | CAPTURE);
    return (size_t)(end - moves);
}

static size_t list_moves(const void *state, bg_move *moves) {
    const breakthrough *game = state;
    const uint64_t empty = ~(game->own | flipped(game->other));
    bg_move *end = moves + list_captures(state, moves);
    end = add_squares(end, (game->own & ~FILE_A) << 7 & empty, LEFT);
    end = add_squares(end, game->own << 8 & empty, STRAIGHT);
    end = add_squares(end, (game->own & ~FILE_H) << 9 & empty, RIGHT);
    return (size_t)(end - moves);
}

static uint64_t victim_of(bg_move move) {
    return move & CAPTURE ? bit(target_of(move) ^ FLIP) : 0;
}

static void make(void *state, bg_move move) {
    breakthrough *game = state;
    uint64_t moved = game->own ^ bit(origin_of(move)) ^ bit(target_of(move));
    *game = (breakthrough){game->other ^ victim_of(move), moved};
}

static void undo(void *state, bg_move move) {
    breakthrough *game = state;
    uint64_t unmoved = game->other ^ bit(origin_of(move)) ^ bit(target_of(move));
    *game = (breakthrough){unmoved, game->own ^ victim_of(move)};
}

static bg_outcome outcome(const void *state) {
    const breakthrough *game = state;
    return game->other & RANK(7) || !game->own ? BG_OUTCOME_LOSS : BG_OUTCOME_ONGOING;
}

/* A pawn is worth more as it advances, but those at home guard the goal. */
static int worth_of(uint64_t pawns) {
    static const int by_rank[8] = {115, 100, 104, 112, 126, 150, 190};
    const int for_support = 4;
    int sum = 0;
    for (uint64_t left = pawns; left; left &= left - 1)
        sum += by_rank[first_square(left) / 8];
    for (uint64_t supported = pawns & attacks_of(pawns); supported; supported &= supported - 1)
        sum += for_support;
    return sum;
}

static int evaluate(const void *state) {
    const breakthrough *game = state;
    return worth_of(game->own) - worth_of(game->other);
}

static uint64_t hash(const void *state) {
    const breakthrough *game = state;
    uint64_t scrambled = (game->own ^ game->own >> 32) * 0x9E3779B97F4A7C15U;
    return scrambled ^ scrambled >> 29 ^ game->other;
}

/* Forward, and where the opponent cannot capture for nothing. */
static void order(const void *state, const bg_move *moves, size_t count, int32_t *scores) {
    const breakthrough *game = state;
    const uint64_t attacked = flipped(attacks_of(game->other));
    for (size_t i = 0; i < count; i++) {
        uint64_t defended = attacks_of(game->own ^ bit(origin_of(moves[i])));
        bool hangs = attacked & ~defended & bit(target_of(moves[i]));
        scores[i] = 1500 * (int32_t)(target_of(moves[i]) / 8) - 12000 * hangs;
    }
}

static bool threatened(const void *state) {
    return (((const breakthrough *)state)->other & RANK(6)) != 0;
}

/* Nothing but a capture stops a pawn that is one step from its goal. */
static void bounds(const void *state, bg_bounds *known) {
    const breakthrough *game = state;
    const uint64_t runners = flipped(game->other & RANK(6));
    if (game->own & RANK(6))
        *known = (bg_bounds){BG_SCORE_WIN - 1, BG_SCORE_WIN - 1};
    else if (runners & (runners - 1) || runners & ~attacks_of(game->own))
        *known = (bg_bounds){2 - BG_SCORE_WIN, 2 - BG_SCORE_WIN};
}

/* Whose pawn stands on which square: the viewer's are 0 to 63, and the other side's 64 to 127. */
static size_t list_features(const void *state, bool mover, uint32_t *features) {
    const breakthrough *game = state;
    uint32_t *end = add_squares(features, mover ? game->own : game->other, 0);
    end = add_squares(end, mover ? game->other : game->own, 64);
    return (size_t)(end - features);
}

/* The side that has just moved is no longer the mover. */
static size_t list_changes(const void *state, bg_move move, bool mover, uint32_t *changes) {
    const uint32_t moved = mover ? 64 : 0, captured = 64 - moved;
    (void)state;
    changes[0] = moved + target_of(move);
    changes[1] = moved + origin_of(move) + BG_FEATURE_REMOVED;
    changes[2] = captured + (target_of(move) ^ FLIP) + BG_FEATURE_REMOVED;
    return move & CAPTURE ? 3 : 2;
}

static uint32_t mirrored(uint32_t feature, size_t symmetry) {
    (void)symmetry;
    return feature ^ 7;
}

static void *clone(const void *state) {
    breakthrough *copy = malloc(sizeof *copy);
    return copy ? memcpy(copy, state, sizeof *copy) : NULL;
}

const bg_game breakthrough_rules = {.size = sizeof(bg_game),
                                    .moves = list_moves,
                                    .make = make,
                                    .undo = undo,
                                    .outcome = outcome,
                                    .evaluate = evaluate,
                                    .max_moves = BREAKTHROUGH_MAX_MOVES,
                                    .hash = hash,
                                    .clone = clone,
                                    .destroy = free,
                                    .noisy_moves = list_captures,
                                    .order = order,
                                    .threatened = threatened,
                                    .bounds = bounds,
                                    .feature_set = "breakthrough pawns",
                                    .feature_count = 128,
                                    .features = list_features,
                                    .feature_changes = list_changes,
                                    .symmetry_count = 1,
                                    .symmetric_feature = mirrored};
