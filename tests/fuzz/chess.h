/* What the fuzz targets for chess share. */
#ifndef FUZZ_CHESS_H
#define FUZZ_CHESS_H

#include "fuzz.h"

static inline bg_chess *fuzz_position(bool chess960) {
    bg_chess_options options = {.size = sizeof options, .chess960 = chess960};
    bg_chess *position = NULL;
    CHECK(bg_chess_create(&options, &position) == BG_OK);
    return position;
}

static inline void fuzz_check_same(const bg_chess *one, const bg_chess *other) {
    CHECK(bg_chess_hash(one) == bg_chess_hash(other));
    CHECK(bg_chess_halfmove_clock(one) == bg_chess_halfmove_clock(other));
    CHECK(bg_chess_move_number(one) == bg_chess_move_number(other));
}

/* Every legal move reads back from every notation. */
static inline void fuzz_check_moves(const bg_chess *position) {
    bg_move moves[BG_CHESS_MAX_MOVES];
    size_t count = bg_chess_moves(position, moves, BG_CHESS_MAX_MOVES);
    CHECK(count <= BG_CHESS_MAX_MOVES);
    for (size_t i = 0; i < count; i++) {
        for (bg_chess_notation notation = BG_CHESS_UCI; notation <= BG_CHESS_LAN; notation++) {
            char text[BG_CHESS_MOVE_CAPACITY];
            bg_move move = BG_NO_MOVE;
            CHECK(bg_chess_write_move(position, moves[i], notation, text, sizeof text) == BG_OK);
            CHECK(bg_chess_parse_move(position, text, &move, NULL) == BG_OK && move == moves[i]);
        }
    }
}

#endif
