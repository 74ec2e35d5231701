/* Which moves are worth a search. */
#include "base/moves.h"
#include "gomoku/engine/cache.h"
#include "gomoku/engine/engine.h"
#include "gomoku/solver/fours.h"

enum {
    OPENING_STONES = 4,
    OPENING_DISTANCE = 3,
    FEWEST_PLAUSIBLE = 12
};

/* A winning four is stopped on its own cell or, unless it has more than two, on one of its fives.
 */
static size_t stops_of(const bg_gomoku *board, int color, int cell, int stops[3]) {
    neighbour_set fives = fives_of(board, color, cell);
    stops[0] = cell;
    stops[1] = first_in(fives, cell);
    stops[2] = second_in(fives, cell);
    const neighbour_set after_first = fives & (fives - 1);
    return has_several(after_first) ? 1 : 3;
}

/* Keeps the cells that are among the others too, and returns their number. */
static size_t keep_shared(int *cells, size_t count, const int *others, size_t other_count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        for (size_t n = 0; n < other_count; n++)
            if (cells[i] == others[n])
                cells[kept++] = others[n];
    return kept;
}

/* The mover's fours, and the cells that stop every one of the opponent's winning fours. */
static size_t answers_to_three(const bg_gomoku *board, const threat_state *threats,
                               bg_move *moves) {
    const int side = board->side;
    const size_t threat_count = own_cells_from(threats, !side, MAKES_WINNING_FOUR, moves);
    if (!threat_count)
        return 0;
    /* White might also stop such a four from afar, by making its threes real. */
    for (size_t i = 0; i < threat_count && has_fouls(board, !side); i++)
        if (bg_gomoku_has_two_threes(board, (int)moves[i]))
            return 0;
    int defences[3], stops[3];
    size_t defence_count = stops_of(board, !side, (int)moves[0], defences);
    for (size_t i = 1; i < threat_count; i++)
        defence_count = keep_shared(defences, defence_count, stops,
                                    stops_of(board, !side, (int)moves[i], stops));

    size_t count = own_cells_from(threats, side, MAKES_FOUR, moves);
    for (size_t i = 0; i < defence_count; i++)
        if (threats->cells[defences[i]].of[side] < MAKES_FOUR)
            moves[count++] = (bg_move)defences[i];
    /* With no answer the game is lost, and a block is the decent way to lose it. */
    return count ? count : 1;
}

/* Keeps the moves that are not forbidden, and returns their number. */
static size_t keep_legal(const bg_gomoku *board, const threat_state *threats, bg_move *moves,
                         size_t count) {
    if (!has_fouls(board, board->side))
        return count;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (!is_forbidden(threats, BG_BLACK, (int)moves[i]))
            moves[kept++] = moves[i];
    return kept;
}

/* Lists the moves if threats leave few that make sense, and otherwise none. */
static size_t forced_moves(const bg_gomoku *board, const threat_state *threats, bg_move *moves) {
    const int side = board->side;
    size_t count = own_cells_from(threats, side, MAKES_FIVE, moves);
    if (!count)
        count = own_cells_from(threats, !side, MAKES_FIVE, moves);
    if (!count)
        count = own_cells_from(threats, side, MAKES_WINNING_FOUR, moves);
    if (!count)
        count = answers_to_three(board, threats, moves);
    const size_t legal_count = keep_legal(board, threats, moves, count);
    if (legal_count || !count)
        return legal_count;
    moves[0] = bg_gomoku_vain_reply(board, moves[0]);
    return 1;
}

size_t bg_gomoku_sensible_moves(const void *state, bg_move *moves) {
    const bg_gomoku *board = state;
    analysis scratch;
    const threat_state *threats = &analysis_of(board, &scratch)->threats;
    size_t count = is_over(board) ? 0 : forced_moves(board, threats, moves);
    return count ? count : bg_gomoku_moves(board, moves, BG_GOMOKU_MAX_MOVES);
}

bool bg_gomoku_is_sensible(const void *state, bg_move move) {
    const bg_gomoku *board = state;
    analysis scratch;
    const threat_state *threats = &analysis_of(board, &scratch)->threats;
    bg_move moves[BG_GOMOKU_MAX_MOVES];
    const size_t count = is_over(board) ? 0 : forced_moves(board, threats, moves);
    return count ? bg_has_move(moves, count, move) : bg_gomoku_is_legal(board, move);
}

/* A four that leads to no other, and takes no cell that the opponent needs, only puts a loss off.
 */
static bool is_idle_four(const combination_pair *cell, int side) {
    return cell->of[side] >= MAKES_FOUR && cell->of[side] < MAKES_FOUR_AND_MORE &&
           cell->of[!side] < MAKES_THREE;
}

/* A proof would have to refute every subset of them, at each step of the attack. One move stays
 * in any case. In renju any four of White's may force a foul. */
static size_t drop_idle_fours(const bg_gomoku *board, const threat_state *threats, bg_move *moves,
                              size_t count) {
    if (count == 1 || has_fouls(board, !board->side))
        return count;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (!is_idle_four(&threats->cells[moves[i]], board->side))
            moves[kept++] = moves[i];
    return kept ? kept : 1;
}

size_t bg_gomoku_plausible_moves(const void *state, bg_move *moves) {
    const bg_gomoku *board = state;
    analysis scratch;
    const threat_state *threats = &analysis_of(board, &scratch)->threats;
    size_t count = forced_moves(board, threats, moves);
    if (count)
        return drop_idle_fours(board, threats, moves, count);
    if (board->stone_count < OPENING_STONES)
        return bg_gomoku_nearby_moves(board, OPENING_DISTANCE, moves, BG_GOMOKU_MAX_MOVES);
    count = cells_from(threats, board->side, MAKES_LIVE_TWO, MAKES_DEAD_THREE, moves);
    if (count < FEWEST_PLAUSIBLE)
        count = cells_from(threats, board->side, MAKES_TWO, MAKES_TWO, moves);
    return keep_legal(board, threats, moves, count);
}
