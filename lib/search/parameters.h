/* Every number that tunes a search, in one table. */
#ifndef BG_SEARCH_PARAMETERS_H
#define BG_SEARCH_PARAMETERS_H

#include <bitgames/search.h>

/* What a parameter can serve, besides a bg_technique. */
enum {
    FOR_NOTHING = 0, /* it describes the game, and is not to be tuned */
    FOR_POLICY = 1 << 25,
    FOR_LAZINESS = 1 << 26,
    FOR_PRIORS = 1 << 27,
    FOR_MONTE_CARLO = 1 << 28,
    FOR_CLOCK = 1 << 29
};

/* NUMBER(name, default, lowest, highest, step, what it serves)
 * SWITCH(name, default, highest, typical, step, what it serves): 0 switches its technique off.
 * MARGIN(name, typical, step, what it serves): a switch in the units of `evaluate` that is off by
 *     default. Its typical value and step are in percent of `unit`.
 * Reductions are in 1/256 plies. docs/search.md says what each one means. */
/* clang-format off */
#define BG_PARAMETERS(NUMBER, SWITCH, MARGIN)                                                      \
    NUMBER(unit,                        100,   1, 25000,   0, FOR_NOTHING)                         \
    NUMBER(odds_scale,                  200,   1, 10000,   0, FOR_NOTHING)                         \
    NUMBER(draw_rate,                     0,   0,   100,   0, FOR_NOTHING)                         \
    NUMBER(late_draw_rate,                0,   0,   100,   0, FOR_NOTHING)                         \
    NUMBER(winning_lead,                  0,   0, 25000,   0, FOR_NOTHING)                         \
    NUMBER(built_in_network,              1,   0,     1,   0, FOR_NOTHING)                         \
    NUMBER(early_evaluation,              0,   0,     1,   0, FOR_NOTHING)                         \
    NUMBER(elo_1,                       600, -9999,  9999,   0, FOR_NOTHING)                       \
    NUMBER(elo_2,                       850, -9999,  9999,   0, FOR_NOTHING)                       \
    NUMBER(elo_3,                      1100, -9999,  9999,   0, FOR_NOTHING)                       \
    NUMBER(elo_4,                      1350, -9999,  9999,   0, FOR_NOTHING)                       \
    NUMBER(elo_5,                      1600, -9999,  9999,   0, FOR_NOTHING)                       \
    NUMBER(elo_6,                      1850, -9999,  9999,   0, FOR_NOTHING)                       \
    NUMBER(elo_7,                      2100, -9999,  9999,   0, FOR_NOTHING)                       \
    NUMBER(elo_8,                      2350, -9999,  9999,   0, FOR_NOTHING)                       \
    NUMBER(elo_9,                      2600, -9999,  9999,   0, FOR_NOTHING)                       \
    NUMBER(elo_10,                     2850, -9999,  9999,   0, FOR_NOTHING)                       \
    NUMBER(tactical_order,                0, INT32_MIN, INT32_MAX, 0, FOR_NOTHING)                 \
    NUMBER(refutations,                   3,   0,     3,   0, FOR_NOTHING)                         \
    NUMBER(plausible_depth,             250,   0,   250,   0, FOR_NOTHING)                         \
    NUMBER(policy_weight,                50,   1,  1000,  10, FOR_POLICY)                          \
    NUMBER(policy_depth,                  3,   1,   250,   1, FOR_POLICY)                          \
    MARGIN(aspiration,                   25,               8, BG_TECHNIQUE_ASPIRATION)             \
    NUMBER(aspiration_depth,              4,   1,   250,   1, BG_TECHNIQUE_ASPIRATION)             \
    NUMBER(aspiration_growth,            50,   1,   400,  15, BG_TECHNIQUE_ASPIRATION)             \
    MARGIN(reverse_futility,             70,              20, BG_TECHNIQUE_FUTILITY)               \
    NUMBER(reverse_futility_depth,        8,   0,   250,   2, BG_TECHNIQUE_FUTILITY)               \
    NUMBER(reverse_futility_improving,   75,   0,   100,  20, BG_TECHNIQUE_FUTILITY)               \
    NUMBER(reverse_futility_was_pv,       0,   0,  1000,  80, BG_TECHNIQUE_FUTILITY)               \
    NUMBER(reverse_futility_doubt,        0,   0,   400,  25, BG_TECHNIQUE_CORRECTION)             \
    MARGIN(futility,                    100,              25, BG_TECHNIQUE_FUTILITY)               \
    NUMBER(futility_depth,                8,   0,   250,   2, BG_TECHNIQUE_FUTILITY)               \
    NUMBER(quiescence_damping,            0,   0,   100,  20, BG_TECHNIQUE_FUTILITY)               \
    NUMBER(lazy_scale,                    0,   0,  1000,   0, FOR_NOTHING)                         \
    NUMBER(lazy_margin,                 200,   0, 25000,  30, FOR_LAZINESS)                        \
    NUMBER(lazy_carry,                   75,   0,   100,  15, FOR_LAZINESS)                        \
    MARGIN(razoring,                    250,              50, BG_TECHNIQUE_RAZORING)               \
    NUMBER(razoring_depth,                3,   0,   250,   1, BG_TECHNIQUE_RAZORING)               \
    MARGIN(null_move,                   180,              40, BG_TECHNIQUE_NULL_MOVE)              \
    NUMBER(null_move_depth,               2,   1,   250,   1, BG_TECHNIQUE_NULL_MOVE)              \
    NUMBER(null_move_reduction,           4,   1,    16,   1, BG_TECHNIQUE_NULL_MOVE)              \
    NUMBER(null_move_growth,            342,   0,  1024,  60, BG_TECHNIQUE_NULL_MOVE)              \
    NUMBER(null_move_lead,                3,   0,    16,   1, BG_TECHNIQUE_NULL_MOVE)              \
    MARGIN(probcut,                     180,              40, BG_TECHNIQUE_PROBCUT)                \
    NUMBER(probcut_reduction,             4,   1,    16,   1, BG_TECHNIQUE_PROBCUT)                \
    MARGIN(singular,                     25,               8, BG_TECHNIQUE_SINGULAR)               \
    NUMBER(singular_depth,                6,   3,   250,   1, BG_TECHNIQUE_SINGULAR)               \
    NUMBER(singular_table_slack,          3,   0,    16,   1, BG_TECHNIQUE_SINGULAR)               \
    NUMBER(singular_deficit,              0,   0, 25000,  10, BG_TECHNIQUE_SINGULAR)               \
    NUMBER(double_extensions,             6,   0,    16,   2, BG_TECHNIQUE_SINGULAR)               \
    MARGIN(exchange,                    100,              25, BG_TECHNIQUE_EXCHANGE_PRUNING)       \
    NUMBER(exchange_depth,                8,   0,   250,   2, BG_TECHNIQUE_EXCHANGE_PRUNING)       \
    MARGIN(delta,                       240,              50, BG_TECHNIQUE_EXCHANGE_PRUNING)       \
    MARGIN(noisy_futility,              110,              30, BG_TECHNIQUE_EXCHANGE_PRUNING)       \
    MARGIN(exchange_slack,               40,              15, BG_TECHNIQUE_EXCHANGE_ORDER)         \
    MARGIN(correction,                  120,              30, BG_TECHNIQUE_CORRECTION)             \
    NUMBER(correction_rate,              16,   1,   128,   4, BG_TECHNIQUE_CORRECTION)             \
    NUMBER(correction_by_moves,           0,   0,     1,   0, FOR_NOTHING)                         \
    SWITCH(late_moves,                    0, 25000,   6,   2, BG_TECHNIQUE_LATE_MOVES)             \
    NUMBER(late_moves_growth,           256,   0,  4096,  64, BG_TECHNIQUE_LATE_MOVES)             \
    SWITCH(lag_pruning,                   0, 200000, 24000, 6000, BG_TECHNIQUE_LATE_MOVES)         \
    NUMBER(lag_pruning_growth,         6000,   0, 50000, 1800, BG_TECHNIQUE_LATE_MOVES)            \
    NUMBER(history_pruning,            3000,   0, 50000, 800, BG_TECHNIQUE_LATE_MOVES)             \
    NUMBER(history_pruning_depth,         4,   0,   250,   1, BG_TECHNIQUE_LATE_MOVES)             \
    NUMBER(quiescence_moves,              3,   1,   250,   1, BG_TECHNIQUE_LATE_MOVES)             \
    NUMBER(pruning_history,             128,   0,  1024,  32, BG_TECHNIQUE_FUTILITY)               \
    SWITCH(reductions,                   50,   400, 100,  20, BG_TECHNIQUE_REDUCTIONS)             \
    NUMBER(reduction_depth,               2,   2,   250,   1, BG_TECHNIQUE_REDUCTIONS)             \
    NUMBER(reduction_floor,               1,   0,     1,   0, FOR_NOTHING)                         \
    NUMBER(reduction_after_gain,          0,   0,     1,   0, FOR_NOTHING)                         \
    NUMBER(reduction_base,              200,   0,  1024,  60, BG_TECHNIQUE_REDUCTIONS)             \
    NUMBER(reduction_divisor,          1250, 400, 10000, 200, BG_TECHNIQUE_REDUCTIONS)             \
    NUMBER(reduction_cut_node,          384,   0,  1024,  80, BG_TECHNIQUE_REDUCTIONS)             \
    NUMBER(reduction_not_improving,     192,   0,  1024,  80, BG_TECHNIQUE_REDUCTIONS)             \
    NUMBER(reduction_noisy_hash_move,   192,   0,  1024,  80, BG_TECHNIQUE_REDUCTIONS)             \
    NUMBER(reduction_cutoffs,             0,   0,  1024,  80, BG_TECHNIQUE_REDUCTIONS)             \
    NUMBER(reduction_lag,                 0,   0,  1024,  40, BG_TECHNIQUE_REDUCTIONS)             \
    NUMBER(reduction_counter_threat,      0,   0,  1024,  80, BG_TECHNIQUE_REDUCTIONS)             \
    NUMBER(leniency_pv,                 256,   0,  1024,  80, BG_TECHNIQUE_REDUCTIONS)             \
    NUMBER(leniency_was_pv,             128,   0,  1024,  80, BG_TECHNIQUE_REDUCTIONS)             \
    NUMBER(leniency_root,                 0,   0,  1024,  80, BG_TECHNIQUE_REDUCTIONS)             \
    NUMBER(leniency_refutation,         256,   0,  1024,  80, BG_TECHNIQUE_REDUCTIONS)             \
    NUMBER(leniency_tactical,           256,   0,  1024,  80, BG_TECHNIQUE_REDUCTIONS)             \
    NUMBER(leniency_threat,             256,   0,  1024,  80, BG_TECHNIQUE_REDUCTIONS)             \
    NUMBER(leniency_noisy,              384,   0,  1024,  80, BG_TECHNIQUE_REDUCTIONS)             \
    NUMBER(leniency_history,            256,   0,  1024,  64, BG_TECHNIQUE_REDUCTIONS)             \
    NUMBER(internal_reduction_depth,      4,   2,   250,   1, BG_TECHNIQUE_REDUCTIONS)             \
    MARGIN(deeper_search,                50,              15, BG_TECHNIQUE_REDUCTIONS)             \
    MARGIN(hindsight,                   100,              30, BG_TECHNIQUE_REDUCTIONS)             \
    NUMBER(history_bonus,               260,   0,  4000,  60, BG_TECHNIQUE_HISTORY)                \
    NUMBER(history_bonus_offset,        140,   0,  4000,  60, BG_TECHNIQUE_HISTORY)                \
    NUMBER(history_bonus_limit,        2200,   0,  4000, 400, BG_TECHNIQUE_HISTORY)                \
    NUMBER(history_malus,               100,   0,   400,  25, BG_TECHNIQUE_HISTORY)                \
    NUMBER(history_fading,                0,   0,   100,  15, BG_TECHNIQUE_HISTORY)                \
    SWITCH(history_fail_low,              0,   400,  60,  25, BG_TECHNIQUE_HISTORY)                \
    SWITCH(history_evaluation,            0,  4000, 600, 200, BG_TECHNIQUE_HISTORY)                \
    NUMBER(exploration,                  40,   1,  1000,  10, FOR_MONTE_CARLO)                     \
    NUMBER(expansion_visits,              2,   1,  1000,   1, FOR_MONTE_CARLO)                     \
    NUMBER(batch_visits,                 16,   1, 10000,   6, FOR_MONTE_CARLO)                     \
    SWITCH(rave,                        300, 10000, 300, 100, FOR_MONTE_CARLO)                     \
    NUMBER(rave_start,                    8,   0,  1000,   4, FOR_MONTE_CARLO)                     \
    NUMBER(order_weight,                100,   0, 10000,  50, FOR_PRIORS)                          \
    SWITCH(playout_greed,                70,   100,  70,   8, FOR_MONTE_CARLO)                     \
    NUMBER(learning_rate,                 8,   1,   100,   2, FOR_MONTE_CARLO)                     \
    SWITCH(escapes,                       8,  1000,   8,   3, FOR_MONTE_CARLO)                     \
    NUMBER(playout_plies,               250,   0,   250,   0, FOR_NOTHING)                         \
    NUMBER(network_plies,                 0,   0,   250,   0, FOR_NOTHING)                         \
    NUMBER(node_target,                 100,   1,   100,   0, FOR_NOTHING)                         \
    NUMBER(clock_moves,                  22,   2,   200,   3, FOR_CLOCK)                           \
    NUMBER(clock_target,                 75,   1,   400,  10, FOR_CLOCK)                           \
    NUMBER(clock_limit,                 400, 100,  2000,  60, FOR_CLOCK)                           \
    NUMBER(clock_stability,               6,   0,    15,   2, FOR_CLOCK)                           \
    NUMBER(clock_rivals,                150,   0,   190,  20, FOR_CLOCK)                           \
    NUMBER(clock_trouble,                50,   0,   300,  15, FOR_CLOCK)
/* clang-format on */

#define BG_PARAMETER_FIELD(name, ...) int name;
typedef struct parameters {
    BG_PARAMETERS(BG_PARAMETER_FIELD, BG_PARAMETER_FIELD, BG_PARAMETER_FIELD)
} parameters;

/* The defaults, then the game's `pruning`, then its `parameters`. */
bg_status bg_read_game_parameters(const bg_game *game, parameters *values, bg_error *error);

/* The score at which the odds of winning are e to one. */
static inline double odds_scale_of(const parameters *values) {
    return values->unit * (values->odds_scale / 100.0);
}

#endif
