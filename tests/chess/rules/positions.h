/* Positions for the chess suites. */
#ifndef POSITIONS_H
#define POSITIONS_H

#include "chess/notation/helpers.h"

#define KIWIPETE "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

static inline bg_chess *position_from(const char *fen) {
    return new_position(fen, false);
}

static inline bg_chess_square square_named(const char *name) {
    return bg_chess_square_at(name[0] - 'a', name[1] - '1');
}

/* From names with a space between them. */
static inline bg_bitboard squares_named(const char *names) {
    bg_bitboard squares = 0;
    for (size_t i = 0; i < strlen(names); i += 3)
        squares |= UINT64_C(1) << square_named(names + i);
    return squares;
}

static inline void assert_fen(const bg_chess *position, const char *expected) {
    assert_string_equal(fen_of(position), expected);
}

/* Visits every position of seeded random games, a third of them Chess960. */
static inline void visit_random_games(int games, void (*visit)(bg_chess *position)) {
    uint64_t seed = 1;
    for (int game = 0; game < games; game++) {
        bg_chess *position = position_from(game % 3 ? START : KIWIPETE);
        if (game % 3 == 2)
            assert_ok(bg_chess_reset_chess960(position, (int)test_random_below(&seed, 960)));
        for (int ply = 0; ply < 200 && play_at_random(position, &seed); ply++)
            visit(position);
        bg_chess_destroy(position);
    }
}

#endif
