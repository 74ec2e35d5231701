/* Chess as a game for the searcher, compiled once for each CPU path. */
#include "chess/engine/game.h"

#include "chess/engine/evaluate.h"
#include "chess/engine/features.h"
#include "chess/engine/order.h"
#include "chess/engine/relations.h"
#include "chess/rules/draws.h"
#include "chess/rules/make.h"
#include "chess/rules/position.h"

static const bg_chess_path *const path = &BG_ON_PATH(bg_chess_path);

static const bg_board *board_of(const void *position) {
    return ((const bg_chess *)position)->board;
}

static size_t all_moves(const void *position, bg_move *moves) {
    return path->moves[board_of(position)->side](board_of(position), moves);
}

static size_t noisy_moves(const void *position, bg_move *moves) {
    return path->noisy_moves[board_of(position)->side](board_of(position), moves);
}

static size_t quiet_moves(const void *position, bg_move *moves) {
    return path->quiet_moves[board_of(position)->side](board_of(position), moves);
}

static bool is_legal(const void *position, bg_move move) {
    return path->is_legal(board_of(position), move);
}

static void make(void *position, bg_move move) {
    bg_chess_play_unchecked(position, move); /* cannot fail after `reserve` */
}

static bool make_checked(void *position, bg_move move) {
    bool passes = move == BG_CHESS_NULL_MOVE;
    return (passes ? bg_chess_play_null(position) : bg_chess_play(position, move)) == BG_OK;
}

static void take_back(void *position) {
    ((bg_chess *)position)->board--;
}

static void undo(void *position, bg_move move) {
    (void)move;
    take_back(position);
}

/* With only pawns to move, zugzwang is common. */
static bool make_null(void *position) {
    const bg_board *board = board_of(position);
    bg_bitboard kings_and_pawns = of_type(board, BG_CHESS_KING) | of_type(board, BG_CHESS_PAWN);
    return board->by_color[board->side] & ~kings_and_pawns && bg_chess_play_null(position) == BG_OK;
}

static bg_outcome outcome(const void *position) {
    const bg_board *board = board_of(position);
    if (BG_UNLIKELY(board->halfmove_clock >= FIFTY_MOVES))
        return bg_chess_get_ending(position) == BG_CHESS_CHECKMATE ? BG_OUTCOME_LOSS
                                                                   : BG_OUTCOME_DRAW;
    bool drawn = (!of_type(board, BG_CHESS_PAWN) && neither_can_mate(board)) ||
                 (board->repeatable_plies >= 8 && count_repetitions(board) >= 3);
    return drawn ? BG_OUTCOME_DRAW : BG_OUTCOME_ONGOING;
}

/* Any position that has come twice since the last irreversible move may come again at once. */
static int plies_to_draw(const void *position) {
    const bg_board *board = board_of(position);
    for (const bg_board *earlier = board; earlier->repeatable_plies >= 4; earlier--)
        if (count_repetitions(earlier) > 1)
            return 0;
    return bg_max(0, FIFTY_MOVES - (int)board->halfmove_clock);
}

static int evaluate(const void *position) {
    return evaluate_board(board_of(position));
}

/* By the material that is gone. */
static int phase(const void *position) {
    const int at_start = 78;
    const bg_board *board = board_of(position);
    int left = bg_popcount(of_type(board, BG_CHESS_PAWN)) + piece_material(board, BG_WHITE) +
               piece_material(board, BG_BLACK);
    return 100 * bg_max(at_start - left, 0) / at_start;
}

static uint64_t hash(const void *position) {
    return board_of(position)->hash;
}

/* Right for routine moves, which is all that a prefetch needs. */
static uint64_t hash_after(const void *position, bg_move move) {
    return routine_hash(board_of(position), side_of(board_of(position)), move);
}

static int side_to_move(const void *position) {
    return board_of(position)->side;
}

static bool threatened(const void *position) {
    return checkers_of(board_of(position), side_of(board_of(position))) != 0;
}

static bool gains(const void *position, bg_move move, int threshold) {
    return exchange_gains(board_of(position), move, threshold);
}

static bool endangered(const void *position, bool mover) {
    const bg_color us = side_of(board_of(position));
    return king_is_in_danger(board_of(position), mover ? us : opponent(us));
}

static void order(const void *position, const bg_move *moves, size_t count, int32_t *scores) {
    rate_moves(board_of(position), moves, count, scores);
}

/* The pawns, each side's pieces, and the minor pieces with the kings. */
static void aspects(const void *position, uint64_t keys[4]) {
    const uint64_t odd = 0xD1342543DE82EF95U;
    const bg_board *board = board_of(position);
    bg_bitboard pawns = of_type(board, BG_CHESS_PAWN);
    keys[0] = pawns * odd + (pawns & board->by_color[BG_WHITE]);
    keys[1] = board->by_color[BG_WHITE] & ~pawns;
    keys[2] = board->by_color[BG_BLACK] & ~pawns;
    keys[3] = (of_type(board, BG_CHESS_KNIGHT) | of_type(board, BG_CHESS_BISHOP)) * odd +
              of_type(board, BG_CHESS_KING);
}

static void *clone(const void *position) {
    bg_chess *copy = NULL;
    return bg_chess_clone(position, &copy) == BG_OK ? copy : NULL;
}

static void destroy(void *position) {
    bg_chess_destroy(position);
}

static bool reserve(void *position, size_t plies) {
    return bg_chess_reserve(position, plies) == BG_OK;
}

static size_t fresh_features(const void *position, uint32_t *features) {
    return list_relations(board_of(position), features);
}

static const bg_network *built_in_network(const bg_game *game) {
    const bool is_ours = game->evaluate == evaluate && game->features == bg_chess_features &&
                         game->fresh_features == fresh_features;
    return is_ours ? bg_chess_network() : NULL;
}

static const bg_pruning pruning = {
    .size = sizeof pruning,
    .unit = 100,
    .aspiration = 14,
    .reverse_futility = 80,
    .futility = 85,
    .razoring = 0,
    .null_move = 180,
    .singular = 20,
    .probcut = 180,
    .exchange = 100,
    .delta = 240,
    .late_moves = 7,
    .reductions = 128,
    .correction = 110,
    .tactical_order = FOR_CHECK,
};

static const char parameters[] =
    "reverse_futility_improving=85 singular_depth=5 late_moves_growth=320 history_pruning=6000 "
    "reduction_base=220 reduction_not_improving=240 reduction_cutoffs=200 "
    "deeper_search=50 hindsight=100 history_bonus=380 history_malus=115 history_fail_low=70 "
    "history_evaluation=450 history_fading=37 reverse_futility_was_pv=400 "
    "reverse_futility_doubt=75 quiescence_damping=50 noisy_futility=110 exchange_slack=40 "
    "correction_by_moves=1 reduction_floor=0 reduction_after_gain=1 winning_lead=2500 "
#ifdef BG_HAS_AVX2 /* with narrower vectors, the network takes longer than the wait */
    "early_evaluation=1 "
#endif
    /* The `calibrate` tool fits the rest. */
    "odds_scale=117 draw_rate=37 late_draw_rate=100 "
    "elo_1=-367 elo_2=745 elo_3=1121 elo_4=1542 elo_5=1689 "
    "elo_6=1778 elo_7=1863 elo_8=2009 elo_9=2133 elo_10=2372";

const bg_game BG_ON_PATH(bg_chess_vtable) = {
    .size = sizeof(bg_game),
    .moves = all_moves,
    .make = make,
    .undo = undo,
    .outcome = outcome,
    .evaluate = evaluate,
    .max_moves = BG_CHESS_MAX_MOVES,
    .hash = hash,
    .hash_after = hash_after,
    .side_to_move = side_to_move,
    .clone = clone,
    .destroy = destroy,
    .reserve = reserve,
    .noisy_moves = noisy_moves,
    .quiet_moves = quiet_moves,
    .is_legal = is_legal,
    .order = order,
    .gains = gains,
    .threatened = threatened,
    .endangered = endangered,
    .make_null = make_null,
    .undo_null = take_back,
    .aspects = aspects,
    .history_mask = 0x3FF, /* the piece and its target */
    .repetition_draws = true,
    .pruning = &pruning,
    .parameters = parameters,
    .plies_to_draw = plies_to_draw,
    .make_checked = make_checked,
    .phase = phase,
    .feature_set = "chess pieces, mirrored by the king, and their relations",
    .feature_count = CHESS_FEATURES,
    .features = bg_chess_features,
    .feature_changes = bg_chess_feature_changes,
    .fresh_features = fresh_features,
    .built_in_network = built_in_network,
};
