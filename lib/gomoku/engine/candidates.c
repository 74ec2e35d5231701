/* Which moves are worth a search. */
#include "gomoku/engine/engine.h"
#include "gomoku/solver/fours.h"

enum {
    OPENING_STONES = 4,
    OPENING_DISTANCE = 3
};

static bool stops_winning_four(const stone_lines *four, int four_cell, int cell) {
    return cell == four_cell ||
           (four->five_count == 2 && (cell == four->fives[0] || cell == four->fives[1]));
}

/* The cells that stop every one of the opponent's winning fours, and the mover's own fours. */
static size_t answers_to_three(const bg_gomoku *board, bg_move *moves) {
    const int side = board->now.side;
    bg_move cells[BG_GOMOKU_MAX_MOVES];
    const size_t cell_count = cells_from(board, side, MAKES_FOUR, MAKES_WINNING_FOUR, cells);
    int defences[3] = {0};
    size_t count = 0, defence_count = 0;
    bool is_first = true;
    for (size_t i = 0; i < cell_count; i++) {
        const int cell = (int)cells[i];
        if (board->cells[cell].of[side] >= MAKES_FOUR)
            moves[count++] = cells[i];
        if (board->cells[cell].of[!side] < MAKES_WINNING_FOUR)
            continue;
        stone_lines four;
        read_stone(board, !side, cell, &four);
        if (is_first) {
            defences[0] = cell;
            defences[1] = four.fives[0];
            defences[2] = four.fives[1];
            defence_count = BG_COUNT(defences);
            is_first = false;
        }
        for (size_t n = defence_count; n-- > 0;)
            if (!stops_winning_four(&four, cell, defences[n]))
                defences[n] = defences[--defence_count];
    }
    for (size_t n = 0; n < defence_count; n++)
        if (board->cells[defences[n]].of[side] < MAKES_FOUR)
            moves[count++] = (bg_move)defences[n];
    /* With no answer the game is lost, and a block is the decent way to lose it. */
    if (!count)
        moves[count++] = cells[0];
    return count;
}

/* Lists the moves if threats leave few that make sense, and otherwise none. */
static size_t forced_moves(const bg_gomoku *board, bg_move *moves) {
    const int side = board->now.side;
    size_t count = own_cells_from(board, side, MAKES_FIVE, moves);
    if (!count)
        count = own_cells_from(board, !side, MAKES_FIVE, moves);
    if (!count)
        count = own_cells_from(board, side, MAKES_WINNING_FOUR, moves);
    if (!count && board->now.best.of[!side] >= MAKES_WINNING_FOUR)
        count = answers_to_three(board, moves);
    return count;
}

size_t bg_gomoku_sensible_moves(const void *state, bg_move *moves) {
    const bg_gomoku *board = state;
    size_t count = is_over(board) ? 0 : forced_moves(board, moves);
    return count ? count : bg_gomoku_moves(board, moves, BG_GOMOKU_MAX_MOVES);
}

size_t bg_gomoku_plausible_moves(const void *state, bg_move *moves) {
    const bg_gomoku *board = state;
    size_t count = forced_moves(board, moves);
    if (count)
        return count;
    if (stone_count(board) < OPENING_STONES)
        return bg_gomoku_nearby_moves(board, OPENING_DISTANCE, moves, BG_GOMOKU_MAX_MOVES);
    count = cells_from(board, board->now.side, MAKES_LIVE_TWO, MAKES_LIVE_TWO, moves);
    return count >= 12 ? count : cells_from(board, board->now.side, MAKES_TWO, MAKES_TWO, moves);
}
