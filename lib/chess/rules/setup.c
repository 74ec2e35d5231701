/* Setting up a position piece by piece. */
#include "chess/rules/setup.h"

#include "base/error.h"
#include "base/sized.h"

static bg_status check_fields(const bg_chess_setup *setup, bg_error *error) {
    if (!is_color(setup->side_to_move))
        return bg_fail(error, BG_ERROR_ARGUMENT, "the side to move is neither White nor Black");
    if (setup->en_passant != BG_CHESS_NO_SQUARE && !is_square(setup->en_passant))
        return bg_fail(error, BG_ERROR_ARGUMENT, "the en-passant square is off the board");
    if (setup->move_number > BG_CHESS_MAX_COUNTER)
        return bg_fail(error, BG_ERROR_LIMIT, "the move number is above %u", BG_CHESS_MAX_COUNTER);
    if (setup->halfmove_clock > BG_CHESS_MAX_COUNTER)
        return bg_fail(error, BG_ERROR_LIMIT, "the halfmove clock is above %u",
                       BG_CHESS_MAX_COUNTER);
    return BG_OK;
}

static bg_status lay_out(const bg_chess_setup *setup, bg_board *board, bg_error *error) {
    *board = (bg_board){.castling_rooks = setup->castling_rooks,
                        .last_move = BG_NO_MOVE,
                        .halfmove_clock = setup->halfmove_clock,
                        .en_passant = (uint8_t)bg_max(0, setup->en_passant),
                        .side = (uint8_t)setup->side_to_move};
    for (int square = 0; square < 64; square++) {
        bg_chess_piece piece = setup->pieces[square];
        if (!piece)
            continue;
        if (!is_piece(piece))
            return bg_fail(error, BG_ERROR_ARGUMENT, "%d on %c%d is not a piece", piece,
                           'a' + file_of(square), 1 + rank_of(square));
        toggle(board, bg_chess_piece_color(piece), bg_chess_piece_type(piece), bit(square));
    }
    return BG_OK;
}

bg_status bg_read_setup(const bg_chess_setup *setup, bg_chess_setup *known, bg_board *board,
                        bg_error *error) {
    if (!setup)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    bg_status status = bg_sized_read(known, sizeof *known, setup, error);
    if (status == BG_OK)
        status = check_fields(known, error);
    if (status != BG_OK)
        return status;
    if (known->move_number == 0)
        known->move_number = 1;
    return lay_out(known, board, error);
}

/* At most one on each side of the king. */
static bg_bitboard valid_castling_of(const bg_board *board, bg_color color, bool chess960) {
    const bg_bitboard home = relative_rank(color, 0), file_e = FILE_A << 4;
    bg_bitboard king = pieces(board, color, BG_CHESS_KING) & home;
    bg_bitboard rooks = pieces(board, color, BG_CHESS_ROOK) & home & board->castling_rooks;
    if (!chess960)
        return king & file_e ? rooks & (FILE_A | FILE_H) : 0;
    return outer_rook(rooks, king, false) | outer_rook(rooks, king, true);
}

bg_bitboard bg_valid_castling(const bg_board *board, bool chess960) {
    return valid_castling_of(board, BG_WHITE, chess960) |
           valid_castling_of(board, BG_BLACK, chess960);
}

void bg_start_from(bg_chess *position, bg_board board, uint32_t move_number) {
    const int passed = board.en_passant;
    position->first_en_passant = follows_double_step(&board, passed) ? passed : BG_CHESS_NO_SQUARE;
    position->first_move_number = move_number;
    board.castling_rooks = bg_valid_castling(&board, position->chess960);
    board.en_passant = 0;
    position->path->complete(&board, passed);
    position->board = position->first;
    *position->board = board;
}

bg_status bg_chess_set_setup(bg_chess *position, const bg_chess_setup *setup, bg_error *error) {
    if (!position)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    bg_chess_setup known;
    bg_board board;
    bg_status status = bg_read_setup(setup, &known, &board, error);
    if (status != BG_OK)
        return status;
    if (bg_unplayable_faults(position->path, &board, error))
        return BG_ERROR_POSITION;
    position->chess960 = known.chess960;
    bg_start_from(position, board, known.move_number);
    return BG_OK;
}

bg_status bg_chess_get_setup(const bg_chess *position, bg_chess_setup *setup) {
    if (!position || !bg_sized_is_valid(setup))
        return BG_ERROR_ARGUMENT;
    bg_chess_setup known = {.castling_rooks = bg_chess_castling_rooks(position),
                            .side_to_move = bg_chess_side_to_move(position),
                            .en_passant = bg_chess_en_passant(position),
                            .halfmove_clock = bg_chess_halfmove_clock(position),
                            .move_number = bg_chess_move_number(position),
                            .chess960 = position->chess960};
    for (int square = 0; square < 64; square++)
        known.pieces[square] = piece_at(position->board, square);
    bg_sized_write(setup, &known, sizeof known);
    return BG_OK;
}
