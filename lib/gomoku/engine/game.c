/* Gomoku as the searcher sees it. */
#include "gomoku/engine/cache.h"
#include "gomoku/engine/engine.h"
#include "gomoku/engine/features.h"
#include "gomoku/engine/terms.h"
#include "gomoku/solver/vcf.h"

enum {
    PROBE_TRIES = 24 /* fours; more of them find hardly any more wins */
};

static bg_outcome outcome(const void *state) {
    const bg_gomoku *board = state;
    if (!is_over(board))
        return BG_OUTCOME_ONGOING;
    if (board->winner == NO_WINNER)
        return BG_OUTCOME_DRAW;
    return board->winner == board->side ? BG_OUTCOME_WIN : BG_OUTCOME_LOSS;
}

static int evaluate(const void *state) {
    return bg_gomoku_evaluate(state);
}

static uint64_t hash(const void *state) {
    return ((const bg_gomoku *)state)->hash;
}

static uint64_t hash_after(const void *state, bg_move move) {
    return move == BG_GOMOKU_NULL_MOVE ? ~hash(state) : hash_after_stone(state, (int)move);
}

static int side_to_move(const void *state) {
    return ((const bg_gomoku *)state)->side;
}

static void *clone(const void *state) {
    bg_gomoku *copy = NULL;
    return bg_gomoku_clone(state, &copy) == BG_OK ? copy : NULL;
}

static void destroy(void *state) {
    bg_gomoku_destroy(state);
}

static bool reserve(void *state, size_t plies) {
    return bg_gomoku_reserve(state, plies) == BG_OK && current_cache(state);
}

static bool make_checked(void *state, bg_move move) {
    return bg_gomoku_play_recorded(state, move) == BG_OK;
}

/* By the stones played. Once they cover half the board, hardly any game is still won. */
static int phase(const void *state) {
    const bg_gomoku *board = state;
    return bg_min(200 * board->stone_count / (board->size * board->size), 100);
}

static bool threatened(const void *state) {
    const bg_gomoku *board = state;
    return best_of(board).of[!board->side] >= MAKES_WINNING_FOUR;
}

/* A stone of one's own hardly ever hurts, so a pass is a safe stand-in for the worst move. */
static bool make_null(void *state) {
    return bg_gomoku_play_null(state) == BG_OK;
}

static void undo_null(void *state) {
    undo_pass(state);
}

/* The plies of a win that each side's best cell shows without a search, or 0. */
static int obvious_win(bg_gomoku_rule rule, int own, int opposing) {
    if (own >= MAKES_FIVE)
        return 1;
    if (own >= MAKES_WINNING_FOUR && opposing < MAKES_FIVE)
        return 3;
    /* In renju the moves to come can change which cells are forbidden. */
    return is_double(own) && opposing < MAKES_FOUR && rule != BG_GOMOKU_RENJU ? 5 : 0;
}

static void bounds(const void *state, bg_bounds *known) {
    const bg_gomoku *board = state;
    const combination_pair best = best_of(board);
    int plies = obvious_win(board->rule, best.of[board->side], best.of[!board->side]);
    if (plies)
        known->lower = BG_SCORE_WIN - plies;
}

/* The keys of the correction history. Errors of the evaluation recur with the same strongest
 * threats, and after the same moves. */
static void aspects(const void *state, uint64_t keys[4]) {
    const bg_gomoku *board = state;
    const combination_pair best = best_of(board);
    keys[0] = best.of[BG_WHITE];
    keys[1] = best.of[BG_BLACK];
    keys[2] = (uint64_t)recent_move(board, 0);
    keys[3] = keys[2] << 10 | (uint64_t)recent_move(board, 1);
}

static void probe(void *state, int depth, bg_bounds *known) {
    bg_gomoku *board = state;
    (void)depth;
    current_cache(board);
    analysis scratch;
    const threat_state *threats = &analysis_of(board, &scratch)->threats;
    /* A VCF seldom exists unless some four also builds along another line, or can force a foul. */
    const int promising = has_fouls(board, !board->side) ? MAKES_FOUR : MAKES_FOUR_AND_TWO;
    if (threats->best.of[board->side] < promising)
        return;
    vcf_search search;
    begin_vcf(&search, board, threats, board->side, NULL);
    search.quick_tries = PROBE_TRIES;
    int plies = find_vcf(&search);
    if (plies)
        known->lower = BG_SCORE_WIN - plies;
}

static const bg_network *built_in_network(const bg_game *game) {
    const bool is_ours = game->evaluate == evaluate && game->features == bg_gomoku_features &&
                         game->fresh_features == bg_gomoku_fresh_features;
    /* The policy would overrule another `order`. */
    const bool orders_alike =
        game->order == bg_gomoku_order && game->move_features == bg_gomoku_move_features;
    return is_ours && (orders_alike || !game->move_features) ? bg_gomoku_network() : NULL;
}

static const char parameters[] =
    /* Tuned by games, like the margins below. */
    "aspiration_depth=3 aspiration_growth=17 reverse_futility_depth=7 "
    "reverse_futility_improving=9 futility_depth=3 razoring_depth=1 null_move_depth=1 "
    "null_move_reduction=2 null_move_growth=352 null_move_lead=2 singular_depth=6 "
    "singular_table_slack=2 double_extensions=9 correction_rate=14 late_moves_growth=85 "
    "history_pruning=4358 history_pruning_depth=3 quiescence_moves=3 pruning_history=32 "
    "reduction_depth=2 reduction_base=239 reduction_divisor=830 reduction_cut_node=333 "
    "reduction_not_improving=240 reduction_cutoffs=20 leniency_pv=298 leniency_was_pv=295 "
    "leniency_refutation=228 leniency_threat=187 leniency_history=290 internal_reduction_depth=7 "
    "deeper_search=54 hindsight=101 history_bonus=418 history_bonus_offset=77 "
    "history_bonus_limit=1674 history_malus=148 history_fail_low=110 history_evaluation=16 "
    "reduction_lag=40 reduction_counter_threat=216 refutations=0 lazy_scale=112 lazy_margin=240 "
    "reduction_floor=0 leniency_root=200 quiescence_damping=50 singular_deficit=50 "
    "reverse_futility_was_pv=300 plausible_depth=8 policy_weight=45 lag_pruning=27000 "
    "lag_pruning_growth=5300 "
    /* The `calibrate` tool fits the rest. */
    "odds_scale=244 draw_rate=1 late_draw_rate=100 "
    "elo_1=600 elo_2=1087 elo_3=1265 elo_4=1405 elo_5=1570 "
    "elo_6=1872 elo_7=2039 elo_8=2341 elo_9=2630 elo_10=3057";

const bg_game *bg_gomoku_vtable(void) {
    static const bg_pruning pruning = {
        .size = sizeof pruning,
        .unit = 100,
        .aspiration = 54,
        .reverse_futility = 54,
        .futility = 170,
        .razoring = 120,
        .null_move = 38,
        .singular = 58,
        .late_moves = 10,
        .reductions = 153,
        .correction = 185,
    };
    static const bg_game game = {
        .size = sizeof game,
        .moves = bg_gomoku_sensible_moves,
        .make = bg_gomoku_make,
        .undo = bg_gomoku_unmake,
        .outcome = outcome,
        .evaluate = evaluate,
        .max_moves = BG_GOMOKU_MAX_MOVES,
        .hash = hash,
        .hash_after = hash_after,
        .side_to_move = side_to_move,
        .clone = clone,
        .destroy = destroy,
        .reserve = reserve,
        .is_legal = bg_gomoku_is_sensible,
        .plausible_moves = bg_gomoku_plausible_moves,
        .order = bg_gomoku_order,
        .threatened = threatened,
        .make_null = make_null,
        .undo_null = undo_null,
        .bounds = bounds,
        .probe = probe,
        .aspects = aspects,
        .history_mask = 1023,
        .pruning = &pruning,
        .parameters = parameters,
        .make_checked = make_checked,
        .phase = phase,
        .feature_set = "gomoku shapes, with the heat, support and spans of the leads",
        .feature_count = GOMOKU_FEATURES,
        .features = bg_gomoku_features,
        .fresh_features = bg_gomoku_fresh_features,
        .move_feature_count = GOMOKU_MOVE_FEATURES,
        .move_features = bg_gomoku_move_features,
        .built_in_network = built_in_network,
    };
    return &game;
}
