/* Changing a setup, and asking about it. */
#include "base/sized.h"
#include "chess/rules/setup.h"

bg_status bg_chess_setup_put(bg_chess_setup *setup, bg_chess_square square, bg_chess_piece piece) {
    bg_chess_setup known, changed;
    bg_board before, after;
    bg_status status =
        is_square(square) ? bg_read_setup(setup, &known, &before, NULL) : BG_ERROR_ARGUMENT;
    if (status != BG_OK)
        return status;
    known.pieces[square] = piece;
    status = bg_read_setup(&known, &changed, &after, NULL);
    if (status != BG_OK)
        return status;

    /* A right that was bad already stays: its pieces may be yet to come. */
    bg_bitboard lost =
        bg_valid_castling(&before, known.chess960) & ~bg_valid_castling(&after, known.chess960);
    changed.castling_rooks &= ~lost;
    if (follows_double_step(&before, known.en_passant) &&
        !follows_double_step(&after, known.en_passant))
        changed.en_passant = BG_CHESS_NO_SQUARE;
    bg_sized_write(setup, &changed, sizeof changed);
    return BG_OK;
}

bg_status bg_chess_setup_remove(bg_chess_setup *setup, bg_chess_square square) {
    return bg_chess_setup_put(setup, square, 0);
}

bg_status bg_chess_setup_clear(bg_chess_setup *setup) {
    bg_chess_setup known;
    bg_status status = setup ? bg_sized_read(&known, sizeof known, setup, NULL) : BG_ERROR_ARGUMENT;
    if (status != BG_OK)
        return status;
    bg_chess_setup empty = empty_setup(known.chess960);
    bg_sized_write(setup, &empty, sizeof empty);
    return BG_OK;
}

static bg_chess_piece in_other_color(bg_chess_piece piece) {
    bg_color color = opponent(bg_chess_piece_color(piece));
    return piece ? bg_chess_piece_of(color, bg_chess_piece_type(piece)) : 0;
}

bg_status bg_chess_setup_mirror(bg_chess_setup *setup) {
    bg_chess_setup known;
    bg_board board;
    bg_status status = bg_read_setup(setup, &known, &board, NULL);
    if (status != BG_OK)
        return status;
    bg_chess_setup mirrored = known;
    mirrored.side_to_move = opponent(known.side_to_move);
    mirrored.castling_rooks = 0;
    for (int square = 0; square < 64; square++) {
        int image = relative_square(BG_BLACK, square);
        mirrored.pieces[image] = in_other_color(known.pieces[square]);
        if (known.castling_rooks & bit(square))
            mirrored.castling_rooks |= bit(image);
    }
    if (board.en_passant)
        mirrored.en_passant = relative_square(BG_BLACK, board.en_passant);
    bg_sized_write(setup, &mirrored, sizeof mirrored);
    return BG_OK;
}

bg_bitboard bg_chess_setup_attackers(const bg_chess_setup *setup, bg_color color,
                                     bg_chess_square square) {
    bg_chess_setup known;
    bg_board board;
    if (!is_color(color) || !is_square(square) ||
        bg_read_setup(setup, &known, &board, NULL) != BG_OK)
        return 0;
    return bg_chess_choose_path()->attackers(&board, color, square);
}
