/* What one thread keeps for negamax: the line being searched, and what it has learnt. */
#ifndef BG_SEARCH_STACK_H
#define BG_SEARCH_STACK_H

#include "search/vtable.h"

enum {
    KILLERS = 2,
    MOVE_SLOTS = 1 << 13, /* of a table indexed by a hash of the whole move */
    CONTINUATIONS = 2,    /* how many earlier moves a move's history depends on */
    ASPECTS = 4,
    CORRECTIONS = ASPECTS + 1, /* the last goes by the two latest moves */
    ASPECT_SLOTS = 1 << 13,
    REDUCTION_STEPS = 64
};

/* These last from search to search. */
typedef struct histories {
    int16_t quiet[2][MOVE_SLOTS];
    int16_t noisy[2][MOVE_SLOTS];
    int16_t correction[2][CORRECTIONS][ASPECT_SLOTS];
    bg_move counter[2][HISTORY_INDEXES];
    int16_t continuation[CONTINUATIONS][HISTORY_INDEXES][HISTORY_INDEXES];
} histories;

/* One ply of the line being searched. */
typedef struct frame {
    int ply;
    int side;
    uint64_t key;
    int repeatable_plies;                 /* back to the root or the last null move */
    int evaluation;                       /* corrected; NO_SCORE under threat */
    int surprise;                         /* by how much the network outscores the lazy guess */
    int extra_plies;                      /* granted by double extensions on the way here */
    bg_move move;                         /* being searched; BG_NO_MOVE for a null move */
    bool is_quiet;                        /* `move` is, and it is no null move */
    int reduction;                        /* of `move`, in plies */
    unsigned cutoffs;                     /* among the recent nodes at this ply */
    int16_t *continuation[CONTINUATIONS]; /* `move`'s rows, for the plies that follow */
    int16_t *corrections[CORRECTIONS];
    bg_move killers[KILLERS];
    bg_move *moves; /* room for two lists */
    int32_t *scores;
    size_t pv_length;
    bg_move *pv;
} frame;

#endif
