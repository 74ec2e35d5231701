/* The operations that look up slider attacks, compiled once for each CPU path. */
#include "chess/rules/exchange.h"
#include "chess/rules/generate.h"
#include "chess/rules/legal.h"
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
        return make_move(board, board + 1, us, move);                                              \
    }

SPECIALISE_FOR(BG_WHITE)
SPECIALISE_FOR(BG_BLACK)

#define BY_SIDE(name)                                                                              \
    { name##_BG_WHITE, name##_BG_BLACK }

static void make_null(bg_board *board) {
    make_null_move(board, board + 1);
}

static bool is_legal(const bg_board *board, bg_move move) {
    const bg_color us = side_of(board);
    int from = bg_chess_move_from(move), to = bg_chess_move_to(move);
    if (!(board->by_color[us] & bit(from)))
        return false;
    bg_chess_type type = type_at(board, from);
    bg_move expected = encode_move(us, type, from, to);

    if (type == BG_CHESS_KING && board->castling_rooks & board->by_color[us] & bit(to))
        return move == with_kind(expected, BG_CHESS_CASTLING) && may_castle(board, us, from, to);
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
    return move == expected && targets & bit(to) && keeps_king_safe(board, us, type, from, to);
}

static bg_bitboard origins(const bg_board *board, bg_chess_type type, int to) {
    return legal_origins(board, side_of(board), type, pieces(board, side_of(board), type), to);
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
    move_pieces(board, &after, side_of(board), move);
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
    board->hash = board->side == BG_BLACK ? bg_chess_table.black_key : 0;
    board->hash ^= rights_keys_between(&empty, board);
    for (bg_color color = BG_WHITE; color <= BG_BLACK; color++)
        for (bg_chess_type type = BG_CHESS_PAWN; type <= BG_CHESS_KING; type++)
            board->hash ^= keys_of(keys_for(color, type), pieces(board, color, type));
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
