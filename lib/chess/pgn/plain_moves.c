/* The fast way through the clean SAN that nearly all files hold, compiled once for each CPU path.
 * It only ever agrees with bg_read_move(), which gets whatever this declines.
 *
 * Which piece moves and whether it captures are as good as random, so the code avoids branching on
 * them. It also avoids the tables of slider attacks: games wander all over them, and the cache
 * misses would cost more than everything else. */
#include "chess/pgn/reader.h"

#include "chess/rules/make.h"

/* 8 or more if the character is no file or rank. */
BG_INLINE unsigned file_from(char letter) {
    return (uint8_t)letter - (unsigned)'a';
}

BG_INLINE unsigned rank_from(char digit) {
    return (uint8_t)digit - (unsigned)'1';
}

BG_INLINE bool names_square(const char *text) {
    return (file_from(text[0]) | rank_from(text[1])) < 8;
}

BG_INLINE int square_from(const char *text) {
    return (int)(8 * rank_from(text[1]) + file_from(text[0]));
}

/* Those of `men` with nothing between them and `square`. There are seldom more than two. */
BG_INLINE bg_bitboard unblocked(bg_bitboard men, int square, bg_bitboard occupied) {
    const bg_bitboard *between = bg_chess_table.between[square];
    bg_bitboard clear = 0;
    do {
        for (int i = 0; i < 2; i++) {
            bg_bitboard man = men & -men;
            clear |= man & -(bg_bitboard) !(between[bg_lowest_bit(men | bit(63))] & occupied);
            men ^= man;
        }
    } while (BG_UNLIKELY(men));
    return clear;
}

/* Of both colours, the pieces but pawns that would attack a square on an empty board. */
BG_INLINE bg_bitboard aiming_at(const bg_board *board, int square) {
    const bg_chess_tables *t = &bg_chess_table;
    return (t->range[BG_CHESS_KNIGHT][square] & of_type(board, BG_CHESS_KNIGHT)) |
           (t->range[BG_CHESS_KING][square] & of_type(board, BG_CHESS_KING)) |
           (t->range[BG_CHESS_BISHOP][square] & diagonal_sliders(board)) |
           (t->range[BG_CHESS_ROOK][square] & straight_sliders(board));
}

/* The move, which the piece could make if kings did not matter, or BG_NO_MOVE if it is illegal. */
BG_INLINE bg_move if_safe(const bg_board *board, bg_color us, bg_chess_type type, int from,
                          int to) {
    int king = bg_lowest_bit(type == BG_CHESS_KING ? bit(to) : pieces(board, us, BG_CHESS_KING));
    bg_bitboard enemy = board->by_color[opponent(us)] & ~bit(to);
    bg_bitboard aiming =
        aiming_at(board, king) | (bg_chess_table.pawn[us][king] & of_type(board, BG_CHESS_PAWN));
    return unblocked(aiming & enemy, king, (occupancy(board) ^ bit(from)) | bit(to))
               ? BG_NO_MOVE
               : encode_move(us, type, from, to);
}

BG_INLINE bg_move pawn_move(const bg_chess *position, bg_color us, const char **text) {
    const bg_board *board = position->board;
    bool captures = (*text)[1] == 'x';
    const char *square = *text + 2 * (size_t)captures;
    if (!names_square(square))
        return BG_NO_MOVE;
    int to = square_from(square);
    bg_bitboard own = pieces(board, us, BG_CHESS_PAWN), empty = ~occupancy(board);
    bg_bitboard file = bg_file_squares((int)file_from(**text));
    bg_bitboard behind = bit((to - pawn_step(us)) & 63);
    bg_bitboard leap = bit((to - 2 * pawn_step(us)) & 63) & relative_rank(us, 1);
    bg_bitboard pushers = (behind | (behind & empty ? leap : 0)) & own;
    bg_bitboard takers = bg_chess_table.pawn[opponent(us)][to] & own & file;
    bg_bitboard origin = captures ? takers : pushers;
    if (!origin)
        return BG_NO_MOVE;
    int from = bg_lowest_bit(origin);
    *text = square + 2;

    bg_bitboard targets = captures ? board->by_color[opponent(us)] : empty;
    if (BG_LIKELY(targets & bit(to) & ~relative_rank(us, 7)))
        return if_safe(board, us, BG_CHESS_PAWN, from, to);
    bg_chess_type promotion = **text == '=' ? bg_letter_type((uint8_t)(*text)[1]) : BG_CHESS_NONE;
    *text += promotion ? 2 : 0;
    return bg_chess_find_move(position, from, to, promotion);
}

BG_INLINE bg_move piece_move(const bg_chess *position, bg_color us, bg_chess_type type,
                             const char **text) {
    const bg_board *board = position->board;
    const char *square = *text + 1 + ((*text)[1] == 'x');
    bg_bitboard origins = pieces(board, us, type);
    if (BG_UNLIKELY(!names_square(square))) {
        unsigned file = file_from((*text)[1]), rank = rank_from((*text)[1]);
        square = *text + 2 + ((*text)[2] == 'x');
        if ((file > 7 && rank > 7) || !names_square(square))
            return BG_NO_MOVE;
        origins &= file < 8 ? bg_file_squares((int)file) : relative_rank(BG_WHITE, (int)rank);
    }
    int to = square_from(square);
    *text = square + 2;
    origins = unblocked(origins & aiming_at(board, to), to, occupancy(board));
    if (BG_UNLIKELY(has_several(origins)))
        origins &= position->path->origins(board, type, to);
    if (!origins || has_several(origins) || board->by_color[us] & bit(to))
        return BG_NO_MOVE;
    return if_safe(board, us, type, bg_lowest_bit(origins), to);
}

/* Most castling is short, with the king and the rook on their usual squares. */
static bool may_castle_as_usual(const bg_board *board, bg_color us, int king, int rook) {
    if (!(pieces(board, us, BG_CHESS_KING) & bit(king)) || !(board->castling_rooks & bit(rook)) ||
        bg_chess_table.between[king][rook] & occupancy(board))
        return false;
    for (int square = king; square < rook; square++)
        if (if_safe(board, us, BG_CHESS_KING, king, square) == BG_NO_MOVE)
            return false;
    return true;
}

BG_INLINE bg_move castling(const bg_chess *position, bg_color us, const char **text) {
    const int e1 = relative_square(us, 4), h1 = relative_square(us, 7);
    if (memcmp(*text, "O-O", 3) != 0)
        return BG_NO_MOVE;
    bool kingside = memcmp(*text + 3, "-O", 2) != 0;
    *text += kingside ? 3 : 5;
    if (kingside && may_castle_as_usual(position->board, us, e1, h1))
        return with_kind(encode_move(us, BG_CHESS_KING, e1, h1), BG_CHESS_CASTLING);
    return bg_castling_move(position, kingside);
}

/* The legal move at `*text`, which then moves past it, or BG_NO_MOVE. Looks at up to 8 bytes. */
BG_INLINE bg_move plain_move(const bg_chess *position, bg_color us, const char **text) {
    const uint64_t enders = bit(' ') | bit('\n') | bit('\r') | bit(')') | bit('!') | bit('?');
    bg_move move = BG_NO_MOVE;
    if (file_from(**text) < 8) {
        move = pawn_move(position, us, text);
    } else {
        bg_chess_type type = bg_letter_type((uint8_t) * *text);
        move = type > BG_CHESS_PAWN ? piece_move(position, us, type, text)
                                    : castling(position, us, text);
    }
    *text += (**text == '+') | (**text == '#');
    return (uint8_t) * *text < 64 && enders & bit(**text) ? move : BG_NO_MOVE;
}

/* Making room may fail, so that is left to the general reader too. */
BG_INLINE bool read_ply(bg_pgn_reader *reader, bg_color us) {
    bg_input *input = &reader->input;
    bg_chess *position = reader->board;
    bg_pgn *game = reader->game;
    if (!bg_input_sees_ahead(input) || position->board == position->last ||
        game->node_count == game->node_capacity)
        return false;
    const char *text = input->cursor = bg_pass_plain_number(input->cursor);
    bg_move move = plain_move(position, us, &text);
    if (move == BG_NO_MOVE)
        return false;
    make_move(position->board, position->board + 1, us, move);
    position->board++;
    bg_pgn_append_unchecked(game, &reader->node, move);
    bg_input_pass_separator(input, text);
    return true;
}

void BG_ON_PATH(bg_read_plain_moves)(bg_pgn_reader *reader) {
    for (bg_color us = side_of(reader->board->board);; us = BG_WHITE)
        if ((us == BG_WHITE && !read_ply(reader, BG_WHITE)) || !read_ply(reader, BG_BLACK))
            return;
}
