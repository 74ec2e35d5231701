#include "gomoku/rules/opening.h"

#include "base/error.h"

#include <stdlib.h>

/* How far from the centre Black's second stone must be. */
static int pro_distance(bg_gomoku_opening opening) {
    return opening == BG_GOMOKU_PRO ? 3 : 4;
}

/* `nth` counts the game's stones from 0. */
static const char *objection_to(const bg_gomoku *board, bg_gomoku_opening opening, int nth,
                                int cell) {
    if (nth == 0 && board->rule == BG_GOMOKU_OUTER_OPEN && !is_on_outer_rings(board->size, cell))
        return "in outer-open, Black's first stone goes on the outer two rings";
    if (!is_pro(opening))
        return NULL;
    const int centre = board->size / 2;
    const int distance = bg_max(abs(cell % ROW - centre), abs(cell / ROW - centre));
    if (nth == 0 && distance > 0)
        return "in pro and long pro, Black's first stone goes in the centre";
    if (nth == LAST_RESTRICTED_STONE && distance < pro_distance(opening))
        return opening == BG_GOMOKU_PRO
                   ? "in pro, Black's second stone goes outside the central 5x5"
                   : "in long pro, Black's second stone goes outside the central 7x7";
    return NULL;
}

const char *bg_gomoku_opening_objection(const bg_gomoku *board, int cell) {
    return objection_to(board, board->opening, board->stone_count, cell);
}

/* The stones that an opening has before any are added. */
static int first_stones(bg_gomoku_opening opening) {
    return opening == BG_GOMOKU_FREE_OPENING ? 0 : opening == BG_GOMOKU_SWAP ? 1 : 3;
}

static int opening_stones(const bg_gomoku *board) {
    return first_stones(board->opening) + (board->choices.added_at ? 2 : 0);
}

const char *bg_gomoku_pass_objection(const bg_gomoku *board) {
    if (!board->stone_count && board->rule == BG_GOMOKU_OUTER_OPEN)
        return "in outer-open, Black cannot pass the first move";
    return board->plies < opening_stones(board) ? "nobody may pass within the opening" : NULL;
}

/* Why a board cannot take an opening rule other than the free one, or NULL if it can. */
static const char *objection_to_rule(const bg_gomoku *board, bg_gomoku_opening opening) {
    if (is_pro(opening) && board->rule == BG_GOMOKU_OUTER_OPEN)
        return "pro starts in the centre, and outer-open on the outer two rings";
    if (is_pro(opening) && board->size / 2 < pro_distance(opening))
        return "the board is too small for Black's second stone";
    const bool black_began = (board->plies % 2 == 0) == (board->side == BG_BLACK);
    if (!black_began || (board->stone_count && !board->stones[0].ply))
        return "the game began from a setup";
    for (int nth = 0; nth < bg_min(first_stones(opening), board->plies); nth++) {
        const bg_move move = bg_gomoku_move_at(board, (size_t)nth);
        const char *objection = move == BG_GOMOKU_NULL_MOVE
                                    ? "nobody may pass within the opening"
                                    : objection_to(board, opening, nth, (int)move);
        if (objection)
            return objection;
    }
    return NULL;
}

bg_status bg_gomoku_set_opening(bg_gomoku *board, bg_gomoku_opening opening, bg_error *error) {
    if (!board)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    if (!is_opening(opening))
        return bg_fail(error, BG_ERROR_UNSUPPORTED, "there is no opening number %d", (int)opening);
    const char *objection =
        opening == BG_GOMOKU_FREE_OPENING ? NULL : objection_to_rule(board, opening);
    if (objection)
        return bg_fail(error, BG_ERROR_POSITION, "the opening cannot be %s: %s",
                       bg_gomoku_opening_text(opening), objection);
    board->hash ^= opening_key(board->opening) ^ opening_key(opening);
    board->opening = opening;
    board->choices = (swap_choices){0};
    return BG_OK;
}

bg_gomoku_opening bg_gomoku_get_opening(const bg_gomoku *board) {
    return board ? board->opening : BG_GOMOKU_FREE_OPENING;
}

bg_gomoku_task bg_gomoku_next_task(const bg_gomoku *board) {
    const bg_gomoku_opening opening = bg_gomoku_get_opening(board);
    if (opening != BG_GOMOKU_SWAP && opening != BG_GOMOKU_SWAP2)
        return BG_GOMOKU_TASK_MOVE;
    if (board->choices.took_at || board->plies > opening_stones(board))
        return BG_GOMOKU_TASK_MOVE;
    if (board->plies < opening_stones(board))
        return BG_GOMOKU_TASK_PLACE;
    const bool may_add = opening == BG_GOMOKU_SWAP2 && !board->choices.added_at;
    return may_add ? BG_GOMOKU_TASK_CHOOSE_OR_ADD : BG_GOMOKU_TASK_CHOOSE;
}

/* The player who has the choice of colour. */
static int chooser(const bg_gomoku *board) {
    return board->choices.added_at ? 0 : 1;
}

static int black_player(const bg_gomoku *board) {
    if (bg_gomoku_next_task(board) != BG_GOMOKU_TASK_MOVE)
        return 0;
    const bool chose_black = board->choices.took_at && board->choices.took_black;
    return chose_black ? chooser(board) : !chooser(board);
}

int bg_gomoku_player_to_act(const bg_gomoku *board) {
    if (!board)
        return 0;
    switch (bg_gomoku_next_task(board)) {
    case BG_GOMOKU_TASK_MOVE:
        return board->side == BG_BLACK ? black_player(board) : !black_player(board);
    case BG_GOMOKU_TASK_PLACE: return !chooser(board);
    default: return chooser(board);
    }
}

bg_color bg_gomoku_player_color(const bg_gomoku *board, int player) {
    return board && player == black_player(board) ? BG_BLACK : BG_WHITE;
}

bg_status bg_gomoku_choose(bg_gomoku *board, bg_gomoku_choice choice) {
    if (!board || (unsigned)choice > BG_GOMOKU_ADD_TWO)
        return BG_ERROR_ARGUMENT;
    const bg_gomoku_task task = bg_gomoku_next_task(board);
    const bool is_colour = choice != BG_GOMOKU_ADD_TWO;
    if (task != BG_GOMOKU_TASK_CHOOSE_OR_ADD && !(task == BG_GOMOKU_TASK_CHOOSE && is_colour))
        return BG_ERROR_ILLEGAL_MOVE;
    if (is_colour) {
        board->choices.took_at = board->plies;
        board->choices.took_black = choice == BG_GOMOKU_TAKE_BLACK;
    } else {
        board->choices.added_at = board->plies;
    }
    return BG_OK;
}
