/* Hands out a node's moves, the most promising first, and lists them only when it must. */
#ifndef BG_SEARCH_PICKER_H
#define BG_SEARCH_PICKER_H

#include "search/negamax/history.h"

typedef enum stage {
    HASH_MOVE,
    LIST_NOISY,
    WINNING_NOISY,
    REFUTATIONS, /* the killers, then the counter-move */
    LIST_QUIET,
    QUIET,
    LOSING_NOISY,
    EXHAUSTED
} stage;

enum {
    LAG_BITS = 20,
    LONGEST_LAG = (1 << LAG_BITS) - 1
};

typedef struct pick {
    bg_move move;
    bool noisy : 1;
    bool refutation : 1;     /* a killer or counter-move */
    bool tactical : 1;       /* quiet, but rated so highly by the game that it is never skipped */
    unsigned lag : LAG_BITS; /* of its rating behind that of the best other quiet move */
} pick;

/* The frame's list holds the noisy moves and then the quiet ones. Losing noisy moves collect at
 * its start, in slots that have been picked from. */
typedef struct picker {
    stage stage;
    bool noisy_only;
    bool skip_quiet;  /* the search may set this at any time; tactical moves still come */
    bool asks_policy; /* for the order of the quiet moves */
    bool listed;      /* all the moves are in the list, and `end` is their number */
    pick hash_move;
    size_t next, losing_end, noisy_end, end;
    size_t ordered_end;  /* of the stage's moves that come best first */
    int32_t best_rating; /* of the quiet moves so far that are not tactical */
    int refutations_tried;
    size_t early_count;
    bg_move early[KILLERS + 2]; /* handed out before their turn in the list */
} picker;

static inline bool can_list_in_stages(const worker *w) {
    return w->game.quiet_moves && w->game.is_legal;
}

/* Lists every move at once. */
void bg_list_all(worker *w, frame *f, picker *p, bool plausible_only);

/* Returns a pick with BG_NO_MOVE at the end. */
pick bg_next_move(worker *w, frame *f, picker *p);

static inline picker picker_for(const record *known) {
    return (picker){.hash_move = {known->move, .noisy = known->noisy}};
}

/* For a game that has noisy moves. */
static inline void start_picking_noisy(const worker *w, picker *p, const record *known) {
    bool usable = known->noisy && w->game.is_legal;
    *p = (picker){.noisy_only = true,
                  .hash_move = {usable ? known->move : BG_NO_MOVE, .noisy = true}};
}

#endif
