/* The public calls that read the board. */
#include "chess/rules/position.h"
#include "chess/rules/tables.h"

bg_color bg_chess_side_to_move(const bg_chess *position) {
    return position ? side_of(position->board) : BG_WHITE;
}

bool bg_chess_is_chess960(const bg_chess *position) {
    return position && position->chess960;
}

bg_chess_piece bg_chess_piece_at(const bg_chess *position, bg_chess_square square) {
    return position && is_square(square) ? piece_at(position->board, square) : 0;
}

bg_bitboard bg_chess_occupied(const bg_chess *position, bg_color color) {
    return position && is_color(color) ? position->board->by_color[color] : 0;
}

bg_bitboard bg_chess_pieces(const bg_chess *position, bg_color color, bg_chess_type type) {
    if (!position || type < BG_CHESS_PAWN || type > BG_CHESS_KING)
        return 0;
    return bg_chess_occupied(position, color) & of_type(position->board, type);
}

bg_bitboard bg_chess_castling_rooks(const bg_chess *position) {
    return position ? position->board->castling_rooks : 0;
}

bg_chess_square bg_chess_en_passant(const bg_chess *position) {
    return position && position->board->en_passant ? position->board->en_passant
                                                   : BG_CHESS_NO_SQUARE;
}

/* Counters stop at the limit, so that every position can be set up again. */
static uint32_t capped(uint64_t counter) {
    return counter < BG_CHESS_MAX_COUNTER ? (uint32_t)counter : BG_CHESS_MAX_COUNTER;
}

uint32_t bg_chess_halfmove_clock(const bg_chess *position) {
    return position ? capped(position->board->halfmove_clock) : 0;
}

uint32_t bg_chess_move_number(const bg_chess *position) {
    if (!position)
        return 0;
    size_t plies = bg_chess_plies(position) + (side_of(position->first) == BG_BLACK);
    return capped(position->first_move_number + (uint64_t)plies / 2);
}

uint64_t bg_chess_hash(const bg_chess *position) {
    return position ? position->board->hash : 0;
}

bg_bitboard bg_chess_attacks(bg_chess_piece piece, bg_chess_square square, bg_bitboard occupied) {
    if (!is_square(square) || piece > bg_chess_piece_of(BG_BLACK, BG_CHESS_KING))
        return 0;
    if (bg_chess_piece_type(piece) == BG_CHESS_PAWN)
        return attacks_of_pawns(bg_chess_piece_color(piece), bit(square));
    return bg_chess_choose_path()->attacks(bg_chess_piece_type(piece), square, occupied);
}

bg_bitboard bg_chess_attackers(const bg_chess *position, bg_color color, bg_chess_square square) {
    if (!position || !is_color(color) || !is_square(square))
        return 0;
    return position->path->attackers(position->board, color, square);
}

bg_bitboard bg_chess_checkers(const bg_chess *position) {
    if (!position)
        return 0;
    const bg_board *board = position->board;
    bg_color us = side_of(board);
    return position->path->attackers(board, opponent(us), king_square(board, us));
}

bg_bitboard bg_chess_pinned(const bg_chess *position, bg_color color) {
    return position && is_color(color) ? position->path->pinned(position->board, color) : 0;
}

bg_bitboard bg_chess_pin_ray(const bg_chess *position, bg_chess_square square) {
    bg_chess_piece piece = bg_chess_piece_at(position, square);
    const bg_color us = bg_chess_piece_color(piece);
    if (!piece || !(bg_chess_pinned(position, us) & bit(square)))
        return 0;
    /* The pinner is the one attacker that has the piece between itself and the king. */
    const bg_bitboard *to_king = bg_chess_table.between[king_square(position->board, us)];
    bg_bitboard attackers = bg_chess_attackers(position, opponent(us), square);
    int pinner = bg_pop_lowest_bit(&attackers);
    while (!(to_king[pinner] & bit(square)))
        pinner = bg_pop_lowest_bit(&attackers);
    return to_king[pinner] | bit(pinner);
}
