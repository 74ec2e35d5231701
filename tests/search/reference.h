/* What the searcher is compared with, and the checks that all its results must pass. */
#ifndef REFERENCE_H
#define REFERENCE_H

#include "support/test.h"

/* The score by plain minimax, for any game. `ply` is the distance from the root. */
int minimax(const bg_game *game, void *state, int depth, int ply, bool quiesces);

/* The same for one move, from the view of its player. */
int minimax_after(const bg_game *game, void *state, bg_move move, int depth, int ply,
                  bool quiesces);

bg_searcher *searcher_for(const bg_game *game, size_t table_bytes, size_t threads);

/* Searches, and checks that the principal variation is legal and starts with the move. */
bg_search_result checked_search(bg_searcher *searcher, const bg_game *game, void *state,
                                const bg_search_options *options);

/* Checks an exact search or a solve: its score, and that its move achieves the score. */
void assert_minimax(bg_searcher *searcher, const bg_game *game, void *state,
                    bg_search_options options);

#endif
