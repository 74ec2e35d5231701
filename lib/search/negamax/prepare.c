/* Setting a thread up for negamax, and for one search. */
#include "search/move_set.h"
#include "search/negamax/estimate.h"
#include "search/negamax/negamax.h"
#include "search/negamax/transpositions.h"
#include "search/options.h"
#include "search/root.h"

enum {
    PLIES = BG_MAX_PLY + 1,
    CACHED_BUCKETS = (2 << 20) / sizeof(bucket), /* so small a table causes no long waits */
    LOOMING_DRAW = 20                            /* plies */
};

bool bg_equip_negamax(worker *w, const bg_allocator *allocator) {
    const size_t room = w->game.max_moves;
    w->move_lists = bg_allocate(allocator, PLIES * 2 * room, sizeof(bg_move));
    w->score_lists = bg_allocate(allocator, PLIES * room, sizeof(int32_t));
    if (!w->move_lists || !w->score_lists)
        return false;
    for (size_t ply = 0; ply < PLIES; ply++)
        root_frame(w)[ply] = (frame){.ply = (int)ply,
                                     .moves = w->move_lists + ply * 2 * room,
                                     .scores = w->score_lists + ply * room,
                                     .pv = w->pvs[ply]};
    return true;
}

void bg_release_negamax(worker *w, const bg_allocator *allocator) {
    bg_release(allocator, w->move_lists);
    bg_release(allocator, w->score_lists);
}

/* 256 times the binary logarithm, in integers so that every platform searches the same tree. */
static int log2_scaled(int number) {
    int whole = bg_highest_bit((uint64_t)number);
    int fraction = (number << 8 >> whole) - 256;
    return 256 * whole + fraction + fraction * (256 - fraction) * 88 / (256 * 256);
}

void bg_fill_reductions(worker *w) {
    const parameters *p = &w->parameters;
    for (int depth = 1; depth < REDUCTION_STEPS; depth++) {
        for (int tried = 1; tried < REDUCTION_STEPS; tried++) {
            int growth = log2_scaled(depth) * log2_scaled(tried) / p->reduction_divisor;
            w->reductions[depth][tried] =
                (int16_t)((p->reduction_base + growth) * p->reductions / 100);
        }
    }
}

void bg_clear_histories(worker *w) {
    memset(&w->history, 0, sizeof w->history);
    memset(w->history.counter, 0xFF, sizeof w->history.counter); /* BG_NO_MOVE */
}

/* Where the past can decide the result, what holds for one root may not hold for another. */
static bool needs_own_records(const worker *w) {
    if (w->mode == BG_SEARCH_SOLVE)
        return past_matters(&w->game);
    return w->game.plies_to_draw && w->game.plies_to_draw(w->state) < LOOMING_DRAW;
}

static uint64_t salt_for(const worker *w) {
    const bg_searcher *s = w->searcher;
    uint64_t meaning = (uint64_t)w->mode | (uint64_t)w->quiescence_plies << 8 |
                       (uint64_t)s->options.level << 16 | (uint64_t) !!s->active_network << 23 |
                       (uint64_t)uses(w, BG_TECHNIQUE_QUIESCENCE) << 24;
    return bg_mix(needs_own_records(w) ? meaning | s->searches << 25 : meaning);
}

void bg_prepare_negamax(worker *w) {
    const bg_searcher *s = w->searcher;
    w->table = s->table;
    w->techniques = bg_usable_techniques(s, &s->options);
    w->quiescence_plies = s->options.quiescence_plies;
    w->salt = salt_for(w);
    w->is_lazy = w->parameters.lazy_scale && w->evaluator.network && w->game.evaluate &&
                 uses(w, BG_TECHNIQUE_FUTILITY);
    w->is_eager = w->parameters.early_evaluation && w->evaluator.network &&
                  w->mode == BG_SEARCH_SELECTIVE && w->table.count > CACHED_BUCKETS;
    w->hit_longest_line = false;
    fade_history(w);
    for (frame *f = w->frames; f < w->frames + BG_COUNT(w->frames); f++) {
        note_move(w, f, BG_NO_MOVE);
        forget_killers(f);
        f->cutoffs = 0;
        f->evaluation = NO_SCORE;
    }
    frame *root = root_frame(w);
    arrive(w, root, 0);
    if (w->evaluator.network)
        bg_evaluate_afresh(&w->evaluator, &w->game, w->state, root->side);
    node n = open_node(w, root, -INFINITE_SCORE, INFINITE_SCORE, 0);
    n.threatened = is_threatened(w);
    n.known = empty_record();
    evaluate_node(w, &n);
}

/* The same seed errs alike in the same position. */
static uint64_t seed_of_biases(worker *w) {
    uint64_t position =
        w->game.hash ? w->game.hash(w->state) : (uint64_t)evaluate(w, root_frame(w));
    return bg_mix(w->searcher->options.seed) ^ bg_mix(position + 1);
}

void bg_list_root_moves(worker *w) {
    const bg_search_options *options = &w->searcher->options;
    frame *f = root_frame(w);
    node n = open_node(w, f, -INFINITE_SCORE, INFINITE_SCORE, 0);
    read_table(w, &n);
    picker p = picker_for(&n.known);
    p.asks_policy = true;
    /* A move that the caller names is searched even if the game thinks it implausible. */
    bool needs_all = options->root_move_count || options->lines > 1;
    bool narrows = keeps_to_plausible_moves(w, is_threatened(w), depth_limit(w));
    bg_list_all(w, f, &p, narrows && !needs_all);

    const size_t named_count = options->root_move_count;
    move_set named = set_of(w->set_room, named_count ? p.end : 0, options->root_moves, named_count);
    const uint64_t seed = options->variety ? seed_of_biases(w) : 0;
    for (pick next; (next = bg_next_move(w, f, &p)).move != BG_NO_MOVE;) {
        if (named_count && !is_in_set(named, next.move))
            continue;
        uint64_t random = seed ^ bg_mix(next.move);
        int bias = (int)bg_random_below(&random, (uint32_t)options->variety + 1);
        w->root_moves[w->root_move_count++] = (root_move){next.move, next.noisy, bias, 0};
    }
}

void bg_remember_root_move(worker *w, bg_move move) {
    record root = empty_record();
    root.move = move;
    if (uses(w, BG_TECHNIQUE_TABLE))
        table_write(&w->table, root_frame(w)->key, 0, root);
}
