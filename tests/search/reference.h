/* What the searcher is compared with, and the checks that all its results must pass. */
#ifndef REFERENCE_H
#define REFERENCE_H

#include "support/test.h"

#define MONTE_CARLO(...)                                                                           \
    (&(bg_search_options){sizeof(bg_search_options), BG_SEARCH_MONTE_CARLO, __VA_ARGS__})

/* The score by plain minimax, for any game. `ply` is the distance from the root. */
int minimax(const bg_game *game, void *state, int depth, int ply, bool quiesces);

/* The same for one move, from the view of its player. */
int minimax_after(const bg_game *game, void *state, bg_move move, int depth, int ply,
                  bool quiesces);

bg_searcher *searcher_for(const bg_game *game, size_t table_bytes, size_t threads);

/* Searches, and checks that the principal variation is legal and starts with the move. */
bg_search_result checked_search(bg_searcher *searcher, const bg_game *game, void *state,
                                const bg_search_options *options);

/* Checks an exact search, or one to the end of the game: its score, and that its move achieves the
 * score. */
void assert_minimax(bg_searcher *searcher, const bg_game *game, void *state,
                    bg_search_options options);

/* Checks that each line of the last search holds its move's true score within its bounds, and
 * returns how many of them are exact. */
size_t assert_bounds_are_true(const bg_searcher *searcher, const bg_game *game, void *state);

#endif
