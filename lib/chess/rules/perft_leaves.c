/* Perft's last plies, compiled once for each CPU path. */
#include "chess/rules/make.h"
#include "chess/rules/perft.h"
#include "chess/rules/replies.h"

/* With fewer moves, a survey costs more than it saves. */
#ifdef BG_HAS_AVX2
#include "chess/rules/batch.h"
#define FEWEST_PAIRED_MOVES 20
#else
#define FEWEST_PAIRED_MOVES 8
#define LANES 0
#endif

BG_INLINE uint64_t count_replies(const bg_board *board, bg_color us) {
    return generate(board, opponent(us), ALL_MOVES, false, NULL);
}

/* Returns the number of replies to the simple moves, and leaves only the others in the list. */
BG_INLINE uint64_t count_simple_moves(const bg_board *board, bg_color us, bg_move *moves,
                                      size_t *count) {
    bg_bitboard ends = board->by_color[us];
    for (size_t i = 0; i < *count; i++)
        ends |= bit(bg_chess_move_to(moves[i]));
    survey s;
    make_survey(&s, board, us, ends);

    size_t hard = 0;
    int effects = 0;
    for (size_t i = 0; i < *count; i++) { /* with no branch, since none could be predicted */
        const int from = bg_chess_move_from(moves[i]), to = bg_chess_move_to(moves[i]);
        const int is_hard = (int)(s.hard_targets[from] >> to & 1);
        effects += (s.effect[to] - s.effect[from]) * !is_hard;
        moves[hard] = moves[i];
        hard += (size_t)is_hard;
    }
    bg_board passed = *board;
    passed.en_passant = 0;
    const int replies = (int)(*count - hard) * (int)count_replies(&passed, us) + effects;
    *count = hard;
    return (uint64_t)replies;
}

BG_INLINE uint64_t count_leaves(const bg_board *board, bg_color us, int depth, bool paired,
                                bg_leaf_counter *count_theirs) {
    bg_move moves[BG_CHESS_MAX_MOVES + LANES];
    size_t count = generate(board, us, ALL_MOVES, true, moves);
    uint64_t leaves = 0;
    if (paired && depth == 2 && count >= FEWEST_PAIRED_MOVES)
        leaves = count_simple_moves(board, us, moves, &count);
#ifdef BG_HAS_AVX2
    if (paired && depth == 2)
        leaves += count_in_batches(board, us, moves, &count);
#endif
    for (const bg_move *move = moves; move < moves + count; move++) {
        bg_board after;
        move_pieces(board, &after, us, *move);
        leaves +=
            BG_LIKELY(depth == 2) ? count_replies(&after, us) : count_theirs(&after, depth - 1);
    }
    return leaves;
}

static bg_leaf_counter plain_black, paired_black;

static uint64_t plain_white(const bg_board *board, int depth) {
    return count_leaves(board, BG_WHITE, depth, false, plain_black);
}

static uint64_t plain_black(const bg_board *board, int depth) {
    return count_leaves(board, BG_BLACK, depth, false, plain_white);
}

static uint64_t paired_white(const bg_board *board, int depth) {
    return count_leaves(board, BG_WHITE, depth, true, paired_black);
}

static uint64_t paired_black(const bg_board *board, int depth) {
    return count_leaves(board, BG_BLACK, depth, true, paired_white);
}

const bg_perft_path BG_ON_PATH(bg_perft_path) = {{plain_white, plain_black},
                                                 {paired_white, paired_black}};
