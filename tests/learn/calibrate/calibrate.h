/* Fits what the searcher says of a game's chances and of its levels' ratings. */
#ifndef CALIBRATE_H
#define CALIBRATE_H

#include "learn/calibrate/rival.h"
#include "learn/players.h"

/* A parameter and its fitted value. A list of them ends with one that has no name. */
typedef struct setting {
    char name[24];
    int value;
} setting;

enum {
    LEVELS = BG_MAX_LEVEL,
    MOST_SETTINGS = LEVELS
};

/* Each plays the arena's games, prints how well its fit agrees with them, and stores the fit. */
void fit_curve(bg_arena arena, const bg_player *player, setting *fitted);
void fit_ladder(bg_arena arena, const bg_player *player, setting *fitted);

typedef struct rival_terms {
    rival engine;
    int games;
    uint64_t nodes; /* a move, at the lowest rating */
} rival_terms;

/* Turns the ratings of a ladder into those of a UCI engine's `UCI_Elo`. */
void anchor_ladder(const rival_terms *terms, const bg_player *player, uint64_t seed,
                   setting *fitted);

bg_searcher *create_searcher(const bg_game *game, const bg_player *player);
int parameter_of(const bg_searcher *searcher, const char *name);

/* Changes one value at a time, by ever smaller steps, while that raises the merit. */
void climb(int *values, size_t count, double (*merit)(const int *values, const void *data),
           const void *data);

#endif
