/* Static exchange evaluation. */
#ifndef BG_CHESS_EXCHANGE_H
#define BG_CHESS_EXCHANGE_H

#include "chess/rules/attacks.h"

static inline int exchange_value(bg_chess_type type) {
    static const int values[8] = {0, 100, 300, 300, 500, 900, 0};
    return values[type];
}

/* Either side may stop capturing whenever that is better, so this is an alpha-beta search along a
 * single line. A narrow window usually ends it before any attack is looked up. */
static inline int static_exchange(const bg_board *board, bg_move move, int lowest, int highest) {
    int to = bg_chess_move_to(move);
    int gain = exchange_value(captured_type(board, move));
    int at_stake = exchange_value(moved_type(move));
    bg_bitboard occupied = occupancy(board) & ~bit(bg_chess_move_from(move)) & ~bit(to);
    if (bg_chess_move_kind(move) == BG_CHESS_EN_PASSANT) {
        occupied ^= bit(en_passant_victim(to));
    } else if (bg_chess_move_kind(move) == BG_CHESS_PROMOTION) {
        at_stake = exchange_value(bg_chess_move_promotion(move));
        gain += at_stake - exchange_value(BG_CHESS_PAWN);
    }

    /* `gain` and the window are always from the view of `side`, which captured last. */
    bg_color side = side_of(board);
    int sign = 1;
    for (;;) {
        if (gain <= lowest)
            return sign * lowest;
        highest = bg_min(highest, gain);
        if (gain - at_stake >= highest)
            return sign * highest;
        bg_bitboard takers = attackers(board, opponent(side), to, occupied) & occupied;
        if (!takers)
            return sign * highest;
        bg_chess_type type = BG_CHESS_PAWN;
        while (!(takers & of_type(board, type)))
            type++;
        occupied ^= bit(bg_lowest_bit(takers & of_type(board, type)));
        if (type == BG_CHESS_KING && attackers(board, side, to, occupied) & occupied)
            return sign * highest;

        int their_highest = -lowest;
        lowest = -highest;
        highest = their_highest;
        gain = at_stake - gain;
        at_stake = exchange_value(type);
        side = opponent(side);
        sign = -sign;
    }
}

static inline bool exchange_gains(const bg_board *board, bg_move move, int threshold) {
    return static_exchange(board, move, threshold - 1, threshold) >= threshold;
}

#endif
