/* Playing the nodes of an SGF game on a board. Failures have no place. */
#ifndef BG_GOMOKU_RECORDS_SGF_REPLAY_H
#define BG_GOMOKU_RECORDS_SGF_REPLAY_H

#include "gomoku/records/sgf/game.h"

/* A board with the game's allocator. */
bg_status bg_sgf_create_board(const bg_sgf *game, bg_gomoku **board);

/* Whether a node puts stones on the board or takes some off, other than by a move. */
bool bg_sgf_sets_up(const bg_sgf *game, bg_node node);

/* Plays a node's move, if it has one, on the board before it. */
bg_status bg_sgf_play(const bg_sgf *game, bg_node node, bg_gomoku *board, bg_error *error);

/* Plays from the root to `*node`. A failure leaves the board midway, and `*node` at the fault. */
bg_status bg_sgf_replay(const bg_sgf *game, bg_node *node, bg_gomoku *board, bg_error *error);

#endif
