/* How games end. */
#include "chess/rules/draws.h"
#include "chess/rules/position.h"

size_t bg_chess_repetitions(const bg_chess *position) {
    return position ? count_repetitions(position->board) : 0;
}

bool bg_chess_cannot_mate(const bg_chess *position, bg_color color) {
    return bg_chess_occupied(position, color) && cannot_mate(position->board, color);
}

bg_chess_ending bg_chess_get_ending(const bg_chess *position) {
    if (!position)
        return BG_CHESS_NO_ENDING;
    if (bg_chess_count_moves(position) == 0)
        return bg_chess_checkers(position) ? BG_CHESS_CHECKMATE : BG_CHESS_STALEMATE;
    const bg_board *board = position->board;
    if (neither_can_mate(board))
        return BG_CHESS_INSUFFICIENT_MATERIAL;
    size_t repetitions = count_repetitions(board);
    if (repetitions >= 5)
        return BG_CHESS_FIVEFOLD_REPETITION;
    if (board->halfmove_clock >= SEVENTY_FIVE_MOVES)
        return BG_CHESS_SEVENTY_FIVE_MOVES;
    if (repetitions >= 3)
        return BG_CHESS_THREEFOLD_REPETITION;
    return board->halfmove_clock >= FIFTY_MOVES ? BG_CHESS_FIFTY_MOVES : BG_CHESS_NO_ENDING;
}

static bool needs_claim(bg_chess_ending ending) {
    return ending == BG_CHESS_THREEFOLD_REPETITION || ending == BG_CHESS_FIFTY_MOVES;
}

bool bg_chess_can_claim_draw(const bg_chess *position) {
    return needs_claim(bg_chess_get_ending(position));
}

bg_result bg_chess_result(const bg_chess *position) {
    bg_chess_ending ending = bg_chess_get_ending(position);
    if (ending == BG_CHESS_CHECKMATE)
        return bg_chess_side_to_move(position) == BG_WHITE ? BG_BLACK_WINS : BG_WHITE_WINS;
    return ending == BG_CHESS_NO_ENDING || needs_claim(ending) ? BG_ONGOING : BG_DRAW;
}

const char *bg_chess_ending_text(bg_chess_ending ending) {
    switch (ending) {
    case BG_CHESS_NO_ENDING: return "ongoing";
    case BG_CHESS_CHECKMATE: return "checkmate";
    case BG_CHESS_STALEMATE: return "stalemate";
    case BG_CHESS_INSUFFICIENT_MATERIAL: return "insufficient material";
    case BG_CHESS_FIVEFOLD_REPETITION: return "fivefold repetition";
    case BG_CHESS_SEVENTY_FIVE_MOVES: return "seventy-five moves";
    case BG_CHESS_THREEFOLD_REPETITION: return "threefold repetition";
    case BG_CHESS_FIFTY_MOVES: return "fifty moves";
    }
    return "unknown ending";
}
