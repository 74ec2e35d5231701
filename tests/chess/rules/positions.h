/* Positions for the chess suites. */
#ifndef POSITIONS_H
#define POSITIONS_H

#include "support/test.h"

#define START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
#define KIWIPETE "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

static inline bg_chess *position_in_mode(const char *fen, bool chess960) {
    bg_chess_options options = BG_INIT(bg_chess_options);
    options.chess960 = chess960;
    bg_chess *position = NULL;
    assert_ok(bg_chess_create(&options, &position));
    assert_ok(bg_chess_set_fen(position, fen, NULL));
    return position;
}

static inline bg_chess *position_from(const char *fen) {
    return position_in_mode(fen, false);
}

static inline bg_move move_from(const bg_chess *position, const char *text) {
    bg_move move = BG_NO_MOVE;
    assert_ok(bg_chess_parse_move(position, text, &move, NULL));
    return move;
}

static inline bg_chess_square square_named(const char *name) {
    return bg_chess_square_at(name[0] - 'a', name[1] - '1');
}

static inline void assert_fen(const bg_chess *position, const char *expected) {
    char fen[BG_CHESS_FEN_CAPACITY];
    assert_ok(bg_chess_write_fen(position, fen, sizeof fen));
    assert_string_equal(fen, expected);
}

/* Returns false if there is no move. */
static inline bool play_at_random(bg_chess *position, uint64_t *seed) {
    bg_move moves[BG_CHESS_MAX_MOVES];
    size_t count = bg_chess_moves(position, moves, COUNT(moves));
    if (count > 0)
        assert_ok(bg_chess_play(position, moves[test_random_below(seed, count)]));
    return count > 0;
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
