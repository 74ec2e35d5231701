/* Between a caller's bg_chess_setup and a board, which may be one that no game can reach. */
#ifndef BG_CHESS_SETUP_H
#define BG_CHESS_SETUP_H

#include "chess/rules/position.h"

#include <bitgames/chess_editor.h>

static inline bg_chess_setup empty_setup(bool chess960) {
    return (bg_chess_setup){.size = sizeof(bg_chess_setup),
                            .en_passant = BG_CHESS_NO_SQUARE,
                            .move_number = 1,
                            .chess960 = chess960};
}

/* The outermost of `rooks` on one side of `king`, on the same rank. None if there is no king. */
static inline bg_bitboard outer_rook(bg_bitboard rooks, bg_bitboard king, bool kingside) {
    if (!king)
        return 0;
    bg_bitboard west = bit(bg_lowest_bit(king)) - 1;
    rooks &= kingside ? ~west : west;
    if (!rooks)
        return 0;
    return bit(kingside ? bg_highest_bit(rooks) : bg_lowest_bit(rooks));
}

/* Copies a caller's setup to `known`, and lays it out with its rights as claimed and no hash.
 * It fails only for a field out of range. */
bg_status bg_read_setup(const bg_chess_setup *setup, bg_chess_setup *known, bg_board *board,
                        bg_error *error);

/* Those of a board's rights to castle that its pieces bear out. */
bg_bitboard bg_valid_castling(const bg_board *board, bool chess960);

/* A board's faults among BG_CHESS_UNPLAYABLE. `error` describes the first. */
uint32_t bg_unplayable_faults(const bg_chess_path *path, const bg_board *board, bg_error *error);

/* Whether some last move can have given the checks to the side to move, which has one king. */
bool bg_check_is_possible(const bg_chess_path *path, const bg_board *board);

/* Makes a playable board, with rights as claimed, the start of a position's history. */
void bg_start_from(bg_chess *position, bg_board board, uint32_t move_number);

#endif
