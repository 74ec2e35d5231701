/* Counting the replies to several moves at once, one in each lane of a vector.
 *
 * Lanes cannot look up tables or branch, so all sliders move together, one direction at a time.
 * No square is reached twice from one direction, so each set of targets counts its moves. */
#ifndef BG_CHESS_BATCH_H
#define BG_CHESS_BATCH_H

#include "chess/rules/attacks.h"
#include "chess/rules/lanes.h"

/* The lines through a square, and the step that goes up each. */
enum {
    RANK,
    COLUMN,
    RISING,
    FALLING,
    LINES
};
static const int line_steps[LINES] = {1, 8, 9, 7};

/* The boards after our moves. Their men stay where they were, but for one that is captured. */
typedef struct batch {
    const bg_board *before;
    int their_king;
    lanes ours, theirs, empty;
    lanes pawns, knights, king, sliders[2]; /* ours; the sliders are straight, then diagonal */

    lanes attacked, checkers;
    /* Their piece that is pinned along a line, or the squares that a check crosses there. */
    lanes shields[LINES], all_shields;
} batch;

static inline lanes after_move(bg_bitboard men, lanes from, lanes to) {
    return men ^ ((from | to) & ~is_empty(men & from));
}

BG_INLINE batch play_all(const bg_board *board, bg_color us, lanes from, lanes to) {
    const bg_bitboard ours = board->by_color[us];
    batch b = {.before = board,
               .their_king = king_square(board, opponent(us)),
               .ours = ours ^ from ^ to,
               .theirs = board->by_color[opponent(us)] & ~to,
               .pawns = after_move(pieces(board, us, BG_CHESS_PAWN), from, to),
               .knights = after_move(pieces(board, us, BG_CHESS_KNIGHT), from, to),
               .king = after_move(pieces(board, us, BG_CHESS_KING), from, to),
               .sliders = {after_move(ours & straight_sliders(board), from, to),
                           after_move(ours & diagonal_sliders(board), from, to)}};
    b.empty = ~(b.ours | b.theirs);
    return b;
}

BG_INLINE void find_leaper_attacks(batch *b, bg_color us) {
    const lanes one = step_all(b->knights, 1) | step_all(b->knights, -1);
    const lanes two = step_all(b->knights, 2) | step_all(b->knights, -2);
    const lanes row = b->king | step_all(b->king, 1) | step_all(b->king, -1);
    b->attacked = one << 16 | one >> 16 | two << 8 | two >> 8 | (row ^ b->king) | row << 8 |
                  row >> 8 | step_all(b->pawns, pawn_step(us) - 1) |
                  step_all(b->pawns, pawn_step(us) + 1);
    b->checkers = (b->pawns & bg_chess_table.pawn[opponent(us)][b->their_king]) |
                  (b->knights & bg_chess_table.range[BG_CHESS_KNIGHT][b->their_king]);
}

BG_INLINE void find_attacks_along(batch *b, int line) {
    const int up = line_steps[line];
    const lanes sliders = b->sliders[line / 2], king = in_all_lanes(bit(b->their_king));
    const lanes upward = slide_all(sliders, b->empty, up);
    const lanes downward = slide_all(sliders, b->empty, -up);
    b->attacked |= upward | downward;
    const bg_chess_type type = line < RISING ? BG_CHESS_ROOK : BG_CHESS_BISHOP;
    if (!lanes_of(~is_empty(sliders & bg_chess_table.range[type][b->their_king])))
        return;
    const lanes above = slide_all(king, b->empty, up), below = slide_all(king, b->empty, -up);
    b->attacked |= step_all(upward & king, up) | step_all(downward & king, -up);
    b->checkers |= (above | below) & sliders;
    b->shields[line] = (above & downward) | (below & upward);
    b->all_shields |= b->shields[line];
}

static inline lanes free_along(const batch *b, bg_bitboard men, int line) {
    return men & b->theirs & (~b->all_shields | b->shields[line]);
}

BG_INLINE tally count_slides(const batch *b, bg_bitboard men, int line, lanes targets) {
    const lanes movers = free_along(b, men, line);
    return tally_of(slide_all(movers, b->empty, line_steps[line]) & targets) +
           tally_of(slide_all(movers, b->empty, -line_steps[line]) & targets);
}

BG_INLINE tally count_knight_moves(const batch *b, bg_bitboard knights, lanes targets) {
    tally count = {0};
    while (knights) {
        const int from = bg_pop_lowest_bit(&knights);
        const lanes is_stuck = is_empty(bit(from) & b->theirs & ~b->all_shields);
        count += tally_of(bg_chess_table.range[BG_CHESS_KNIGHT][from] & targets & ~is_stuck);
    }
    return count;
}

BG_INLINE tally count_pawn_moves(const batch *b, bg_color them, lanes targets) {
    const bg_bitboard pawns = pieces(b->before, them, BG_CHESS_PAWN);
    const int sign = pawn_step(them) / 8;
    const lanes pushes = step_all(free_along(b, pawns, COLUMN), sign * 8) & b->empty;
    const lanes doubles = step_all(pushes & relative_rank(them, 2), sign * 8) & b->empty;
    const lanes rising = step_all(free_along(b, pawns, RISING), sign * 9) & b->ours;
    const lanes falling = step_all(free_along(b, pawns, FALLING), sign * 7) & b->ours;
    const lanes most = (pushes | doubles | rising) & targets, rest = falling & targets;
    tally count = tally_of(most) + tally_of(rest);
    if (pawns & relative_rank(them, 6))
        count +=
            3 * (tally_of(most & relative_rank(them, 7)) + tally_of(rest & relative_rank(them, 7)));
    return count;
}

BG_INLINE tally count_king_moves(const batch *b, bg_color them) {
    const int king = b->their_king;
    lanes moves = bg_chess_table.range[BG_CHESS_KING][king] & ~b->theirs & ~b->attacked;
    for (bg_bitboard rooks = b->before->castling_rooks & relative_rank(them, 0); rooks;) {
        const int rook = bg_pop_lowest_bit(&rooks);
        const bg_bitboard walk = path_to(king, castled_king(king, rook)) | bit(king);
        const bg_bitboard room =
            (walk | path_to(rook, castled_rook(king, rook))) & ~bit(king) & ~bit(rook);
        moves |= bit(rook) & b->theirs & ~b->shields[RANK] &
                 is_empty((room & ~b->empty) | (walk & b->attacked));
    }
    return tally_of(moves);
}

/* For moves that only shift a piece, perhaps with a capture, and allow none en passant. */
BG_INLINE tally count_replies_to_all(const bg_board *board, bg_color us, lanes from, lanes to) {
    const bg_color them = opponent(us);
    const bg_bitboard sliders[2] = {straight_sliders(board), diagonal_sliders(board)};
    batch b = play_all(board, us, from, to);
    find_leaper_attacks(&b, us);
    BG_UNROLL
    for (int line = 0; line < LINES; line++)
        if (sliders[line / 2] & board->by_color[us])
            find_attacks_along(&b, line);

    const lanes in_one_check = is_empty(b.checkers & (b.checkers - 1));
    const lanes evasions = (b.checkers | (b.all_shields & b.empty)) & in_one_check;
    const lanes targets = ~b.theirs & (is_empty(b.checkers) | evasions);
    tally count = count_king_moves(&b, them) + count_pawn_moves(&b, them, targets) +
                  count_knight_moves(&b, pieces(board, them, BG_CHESS_KNIGHT), targets);
    BG_UNROLL
    for (int line = 0; line < LINES; line++)
        if (sliders[line / 2] & board->by_color[them])
            count += count_slides(&b, sliders[line / 2], line, targets);
    return count;
}

/* Returns the number of replies to the ordinary moves, and leaves only the others in the list,
 * which has room for LANES more. */
BG_INLINE uint64_t count_in_batches(const bg_board *board, bg_color us, bg_move *moves,
                                    size_t *count) {
    const bg_color them = opponent(us);
    const bg_bitboard home = pieces(board, us, BG_CHESS_PAWN) & relative_rank(us, 1);
    const bg_bitboard exposed =
        forward(us, attacks_of_pawns(them, pieces(board, them, BG_CHESS_PAWN))) &
        relative_rank(us, 3);
    memset(moves + *count, 0, LANES * sizeof *moves);
    lanes replies = {0};
    size_t left = 0;
    for (size_t first = 0; first < *count; first += LANES) {
        const lanes some = load_moves(moves + first);
        const lanes from = 1 << (some >> 10 & 63), to = 1 << (some & 63), kind = some >> 16;
        const lanes is_ordinary = is_empty(kind) & (is_empty(from & home) | is_empty(to & exposed));
        const lanes counts = sums_of(count_replies_to_all(board, us, from, to));
        replies += counts & is_ordinary & ~is_empty(some);
        for (uint64_t others = lanes_of(~is_ordinary); others;)
            moves[left++] = moves[first + (size_t)bg_pop_lowest_bit(&others)];
    }
    *count = left;
    return total_of(replies);
}

#endif
