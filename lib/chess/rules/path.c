/* The operations that look up slider attacks, compiled once for each CPU path. */
#include "base/moves.h"
#include "chess/rules/exchange.h"
#include "chess/rules/generate.h"
#include "chess/rules/make.h"
#include "chess/rules/position.h"

#define SPECIALISE_FOR(us)                                                                         \
    static size_t moves_##us(const bg_board *board, bg_move *moves) {                              \
        return generate(board, us, ALL_MOVES, true, moves);                                        \
    }                                                                                              \
    static size_t noisy_moves_##us(const bg_board *board, bg_move *moves) {                        \
        return generate(board, us, NOISY_MOVES, true, moves);                                      \
    }                                                                                              \
    static size_t quiet_moves_##us(const bg_board *board, bg_move *moves) {                        \
        return generate(board, us, QUIET_MOVES, true, moves);                                      \
    }                                                                                              \
    static size_t count_moves_##us(const bg_board *board) {                                        \
        return generate(board, us, ALL_MOVES, false, NULL);                                        \
    }                                                                                              \
    static bg_status make_##us(bg_board *board, bg_move move) {                                    \
        make_move(board, board + 1, us, move);                                                     \
        return BG_OK;                                                                              \
    }

SPECIALISE_FOR(BG_WHITE)
SPECIALISE_FOR(BG_BLACK)

#define BY_SIDE(name)                                                                              \
    { name##_BG_WHITE, name##_BG_BLACK }

static void make_null(bg_board *board) {
    make_null_move(board, board + 1);
}

static bg_bitboard pawn_targets(const bg_board *board, bg_color us, int from) {
    bg_bitboard push = forward(us, bit(from)) & ~occupancy(board);
    bg_bitboard double_push = forward(us, push & relative_rank(us, 2)) & ~occupancy(board);
    return push | double_push | (bg_chess_table.pawn[us][from] & board->by_color[opponent(us)]);
}

static bool is_listed(const bg_board *board, bg_move move) {
    bg_move moves[BG_CHESS_MAX_MOVES];
    size_t count = BG_ON_PATH(bg_chess_path).quiet_moves[board->side](board, moves);
    return bg_has_move(moves, count, move);
}

static bool is_legal(const bg_board *board, bg_move move) {
    const bg_color us = side_of(board);
    int from = bg_chess_move_from(move), to = bg_chess_move_to(move);
    if (!(board->by_color[us] & bit(from)))
        return false;
    bg_chess_type type = type_at(board, from);
    bg_move expected = encode_move(us, type, from, to);

    if (type == BG_CHESS_KING && board->castling_rooks & board->by_color[us] & bit(to))
        return is_listed(board, move);
    if (type == BG_CHESS_PAWN && board->en_passant && to == board->en_passant)
        return move == with_kind(expected, BG_CHESS_EN_PASSANT) &&
               en_passant_capturers(board, us, to) & bit(from);
    if (type == BG_CHESS_PAWN && relative_rank(us, 7) & bit(to))
        expected =
            with_promotion(expected, (bg_chess_type)bg_clamp((int)bg_chess_move_promotion(move),
                                                             BG_CHESS_KNIGHT, BG_CHESS_QUEEN));

    bg_bitboard targets = type == BG_CHESS_PAWN
                              ? pawn_targets(board, us, from)
                              : piece_attacks(type, from, occupancy(board)) & ~board->by_color[us];
    int king = type == BG_CHESS_KING ? to : king_square(board, us);
    return move == expected && targets & bit(to) &&
           king_is_safe_after(board, us, king, from, to, to);
}

static bg_bitboard origins(const bg_board *board, bg_chess_type type, int to) {
    const bg_color us = side_of(board);
    if (board->by_color[us] & bit(to))
        return 0;
    int king = type == BG_CHESS_KING ? to : king_square(board, us);
    bg_bitboard candidates = piece_attacks(type, to, occupancy(board)) & pieces(board, us, type);
    bg_bitboard legal = 0;
    while (candidates) {
        int from = bg_pop_lowest_bit(&candidates);
        if (king_is_safe_after(board, us, king, from, to, to))
            legal |= bit(from);
    }
    return legal;
}

static bg_bitboard attacks(bg_chess_type type, int square, bg_bitboard occupied) {
    return piece_attacks(type, square, occupied);
}

static bg_bitboard attackers_now(const bg_board *board, bg_color color, int square) {
    return attackers(board, color, square, occupancy(board));
}

static bg_bitboard pinned(const bg_board *board, bg_color color) {
    king_rays rays = find_king_rays(board, color, king_square(board, color));
    return (rays.diagonal_pins | rays.straight_pins) & board->by_color[color];
}

static bool gives_check(const bg_board *board, bg_move move) {
    bg_board after;
    move_pieces(board, &after, side_of(board), move, 0);
    return checkers_of(&after, opponent(side_of(board))) != 0;
}

static int exchange(const bg_board *board, bg_move move, int lowest, int highest) {
    return static_exchange(board, move, lowest, highest);
}

static void complete(bg_board *board, int en_passant) {
    static const bg_board empty;
    if (follows_double_step(board, en_passant) &&
        en_passant_capturers(board, side_of(board), en_passant))
        board->en_passant = (uint8_t)en_passant;
    board->hash = piece_keys_between(&empty, board) ^ state_keys_between(&empty, board);
}

const bg_chess_path BG_ON_PATH(bg_chess_path) = {
    .moves = BY_SIDE(moves),
    .noisy_moves = BY_SIDE(noisy_moves),
    .quiet_moves = BY_SIDE(quiet_moves),
    .count_moves = BY_SIDE(count_moves),
    .make = BY_SIDE(make),
    .make_null = make_null,
    .is_legal = is_legal,
    .origins = origins,
    .attacks = attacks,
    .attackers = attackers_now,
    .pinned = pinned,
    .gives_check = gives_check,
    .exchange = exchange,
    .complete = complete,
};
