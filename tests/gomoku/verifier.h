/* Checks claimed wins against every reply, by rules that share nothing with the solver. */
#ifndef GOMOKU_VERIFIER_H
#define GOMOKU_VERIFIER_H

#include "reference.h"

bg_gomoku_solution solve(const bg_gomoku *board, bg_gomoku_attack attack, uint64_t nodes);

/* Fails the test unless the line is legal and ends in a five of the side to move. */
void verify_line(bg_gomoku *board, const bg_gomoku_solution *solution);

/* Whether the side to move wins against all replies. The solver only suggests the winner's moves.
 */
bool verify_win(bg_gomoku *board, bg_gomoku_attack attack);

/* Brute force: whether the side to move wins by fours alone within some plies. */
bool slow_vcf(bg_gomoku_setup *grid, int plies);

/* Brute force: whether the side to move, by any move or by this one, wins within up to five plies.
 */
bool wins_within(const bg_gomoku *board, int plies);
bool move_wins_within(const bg_gomoku *board, bg_move move, int plies);

#endif
