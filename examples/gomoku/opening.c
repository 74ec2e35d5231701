#include "opening.h"

#include <bitgames/gomoku_engine.h>

#include <stdlib.h>

enum {
    MOST_STONES = 3,
    MOST_CANDIDATES = 128,
    SPREAD = 3,      /* the most columns and rows between a new stone and an earlier one */
    EVEN_SCORE = 15, /* within this, the search cannot tell who is ahead */
    DEFAULT_MS = 1000,
    CLOCK_SHARE = 20,
    /* Less than this says nothing about a candidate. */
    SHORTEST_MS = 1,
    FEWEST_NODES = 50
};

typedef struct candidate {
    bg_move stones[MOST_STONES];
    int count;
    int imbalance;
    int number; /* breaks ties, so that every platform sorts alike */
} candidate;

uint64_t opening_milliseconds(const bg_search_options *limits) {
    uint64_t time = limits->milliseconds;
    const uint64_t share = limits->clock_ms / CLOCK_SHARE + 1;
    if (limits->clock_ms && (!time || share < time))
        time = share;
    if (!time)
        return limits->nodes || limits->depth ? 0 : DEFAULT_MS;
    return time > limits->overhead_ms ? time - limits->overhead_ms : 1;
}

/* A search at full strength, whatever the level of play. */
static bg_search_options plain_search(const bg_search_options *limits) {
    bg_search_options options = BG_INIT(bg_search_options);
    options.milliseconds = opening_milliseconds(limits);
    options.nodes = limits->nodes;
    options.depth = limits->depth;
    options.stop = limits->stop;
    options.poll = limits->poll;
    options.context = limits->context;
    return options;
}

bg_status opening_choose(bg_searcher *searcher, bg_gomoku *board, const bg_search_options *limits,
                         bg_gomoku_choice *choice) {
    const bg_search_options options = plain_search(limits);
    bg_search_result for_white = BG_INIT(bg_search_result);
    const bg_status status = bg_search(searcher, board, &options, &for_white, NULL);
    const bool may_add = bg_gomoku_next_task(board) == BG_GOMOKU_TASK_CHOOSE_OR_ADD;
    /* An even opening was probably prepared, and two more stones spoil the preparation. */
    if (may_add && abs(for_white.score) <= EVEN_SCORE)
        *choice = BG_GOMOKU_ADD_TWO;
    else
        *choice = for_white.score >= 0 ? BG_GOMOKU_TAKE_WHITE : BG_GOMOKU_TAKE_BLACK;
    return status;
}

static size_t random_below(uint64_t *state, size_t bound) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(*state >> 33) % bound;
}

static void play_stones(bg_gomoku *board, const candidate *stones) {
    for (int i = 0; i < stones->count; i++)
        bg_gomoku_play(board, stones->stones[i]);
}

static void undo_stones(bg_gomoku *board, const candidate *stones) {
    for (int i = 0; i < stones->count; i++)
        bg_gomoku_undo(board);
}

static candidate draw_candidate(bg_gomoku *board, int number, uint64_t *random) {
    candidate drawn = {.number = number};
    while (bg_gomoku_next_task(board) == BG_GOMOKU_TASK_PLACE) {
        bg_move cells[BG_GOMOKU_MAX_MOVES];
        size_t count = bg_gomoku_nearby_moves(board, SPREAD, cells, BG_GOMOKU_MAX_MOVES);
        if (!count)
            count = bg_gomoku_moves(board, cells, BG_GOMOKU_MAX_MOVES);
        drawn.stones[drawn.count] = cells[random_below(random, count)];
        bg_gomoku_play(board, drawn.stones[drawn.count++]);
    }
    undo_stones(board, &drawn);
    return drawn;
}

static int by_imbalance(const void *first, const void *second) {
    const candidate *a = first, *b = second;
    return a->imbalance != b->imbalance ? a->imbalance - b->imbalance : a->number - b->number;
}

/* One of some equal parts of a limit, where 0 is no limit. */
static uint64_t part_of(uint64_t limit, size_t parts) {
    return limit && limit < parts ? 1 : limit / parts;
}

static size_t rounds_for(size_t candidates) {
    size_t rounds = 0;
    for (; candidates > 1; candidates /= 2)
        rounds++;
    return rounds;
}

/* As many as the limits let the first round search. */
static size_t candidates_within(const bg_search_options *whole) {
    size_t count = MOST_CANDIDATES;
    for (; count > 1; count /= 2) {
        const size_t searches = count * rounds_for(count);
        if ((!whole->milliseconds || whole->milliseconds >= searches * SHORTEST_MS) &&
            (!whole->nodes || whole->nodes >= searches * FEWEST_NODES))
            break;
    }
    return count;
}

static bg_status weigh(bg_searcher *searcher, bg_gomoku *board, const bg_search_options *options,
                       candidate *stones) {
    bg_search_result result = BG_INIT(bg_search_result);
    play_stones(board, stones);
    const bg_status status = bg_search(searcher, board, options, &result, NULL);
    undo_stones(board, stones);
    /* The shorter searches still count, so that one lucky score does not decide. */
    stones->imbalance = stones->imbalance / 2 + abs(result.score);
    return status;
}

/* Remembers a request to stop, since the host need not repeat it to each search. */
typedef struct watch {
    const bg_search_options *limits;
    bool stopped;
} watch;

static bool is_stopped(void *context) {
    watch *w = context;
    w->stopped = w->stopped || bg_signal_is_raised(w->limits->stop) ||
                 (w->limits->poll && w->limits->poll(w->limits->context));
    return w->stopped;
}

/* Successive halving: each round searches the more even half of the candidates twice as long. */
bg_status opening_place(bg_searcher *searcher, bg_gomoku *board, const bg_search_options *limits) {
    const bg_search_options whole = plain_search(limits);
    const double deadline = bg_seconds() + (double)whole.milliseconds / 1000;
    uint64_t random = limits->seed;
    candidate candidates[MOST_CANDIDATES];
    for (int i = 0; i < MOST_CANDIDATES; i++) {
        candidates[i] = draw_candidate(board, i, &random);
        play_stones(board, &candidates[i]);
        candidates[i].imbalance = abs(bg_gomoku_evaluate(board));
        undo_stones(board, &candidates[i]);
    }
    qsort(candidates, MOST_CANDIDATES, sizeof *candidates, by_imbalance);

    watch host = {.limits = limits};
    const size_t first_count = candidates_within(&whole);
    for (size_t count = first_count; count > 1; count /= 2) {
        const double seconds_left = deadline - bg_seconds();
        if (is_stopped(&host) || (whole.milliseconds && seconds_left < 0.001))
            break;
        bg_search_options options = whole;
        options.poll = is_stopped;
        options.context = &host;
        options.nodes = part_of(whole.nodes, count * rounds_for(first_count));
        if (whole.milliseconds)
            options.milliseconds =
                part_of((uint64_t)(seconds_left * 1000), count * rounds_for(count));
        for (size_t i = 0; i < count && !is_stopped(&host); i++) {
            const bg_status status = weigh(searcher, board, &options, &candidates[i]);
            if (status != BG_OK)
                return status;
        }
        if (!is_stopped(&host))
            qsort(candidates, count, sizeof *candidates, by_imbalance);
    }
    play_stones(board, &candidates[0]);
    return BG_OK;
}
