/* Testing a game's vtable against its contract on random games. */
#ifndef BG_SEARCH_CHECKER_H
#define BG_SEARCH_CHECKER_H

#include "base/random.h"
#include "search/score.h"
#include "search/vtable.h"

enum {
    /* Lists have this much room to spare, so that a modest overflow is reported, not suffered. */
    SPARE_ROOM = 4096,
    SEEN_POSITIONS = 1 << 14
};

/* All that the callbacks show of a position. */
typedef struct view {
    uint64_t moves; /* a digest that ignores their order */
    uint64_t hash;
    bg_outcome outcome;
    int evaluation, side;
    bool threatened;
} view;

typedef struct sighting {
    view view;
    uint64_t future; /* a digest of how one line from here goes on; 0 if unknown */
} sighting;

typedef struct checker {
    bg_game game;
    void *state;
    uint64_t random;
    bg_error *error;
    bg_move *moves, *subset; /* `moves` is sorted */
    int32_t *scores;
    size_t count;
    bg_move line[BG_MAX_PLY];
    view before[BG_MAX_PLY];
    size_t plies;
    uint32_t features[BATCH_FEATURES + SPARE_ROOM];
    sighting seen[SEEN_POSITIONS];
} checker;

view bg_view_of(checker *c, const void *state);

/* Fails with the callback's name, its fault and the moves that lead here. */
bg_status bg_blame(const checker *c, const char *callback, const char *fault);

/* Plays a move, and returns whether the turn has passed. */
static inline bool make_and_hand_over(const checker *c, bg_move move) {
    const bg_game *game = &c->game;
    int side = game->side_to_move ? game->side_to_move(c->state) : 0;
    game->make(c->state, move);
    return !game->side_to_move || game->side_to_move(c->state) != side;
}

/* This fills `moves` and `count`, which the other checks of a position read. */
bg_status bg_check_lists(checker *c);

bg_status bg_check_hash(checker *c, view v);
bg_status bg_check_bounds(checker *c, const char *callback, bg_bounds bounds);
bg_status bg_check_features(checker *c, view v);

/* At the start of the games. */
bg_status bg_check_symmetries(checker *c);

#endif
