/* The fast way through the clean SAN that nearly all files hold, compiled once for each CPU path.
 * It only spells moves out: the rules judge them, and bg_read_move() gets whatever this declines.
 */
#include "chess/pgn/reader.h"

#include "chess/pgn/lookahead.h"
#include "chess/rules/legal.h"
#include "chess/rules/make.h"

/* 8 or more if the character is no file or rank. */
static inline unsigned file_from(char letter) {
    return (uint8_t)letter - (unsigned)'a';
}

static inline unsigned rank_from(char digit) {
    return (uint8_t)digit - (unsigned)'1';
}

static inline bool names_square(const char *text) {
    return (file_from(text[0]) | rank_from(text[1])) < 8;
}

static inline int square_from(const char *text) {
    return (int)(8 * rank_from(text[1]) + file_from(text[0]));
}

BG_INLINE bg_move pawn_move(const bg_chess *position, bg_color us, const char **text) {
    const bg_board *board = position->board;
    const bool captures = (*text)[1] == 'x';
    const char *square = *text + 2 * (size_t)captures;
    if (!names_square(square) || (captures && **text == *square))
        return BG_NO_MOVE;
    const int to = square_from(square), file = (int)file_from(**text);
    const bg_bitboard pawns = pieces(board, us, BG_CHESS_PAWN);
    int from = ((to - pawn_step(us)) & 56) + file;
    from = pawns & bit(from) ? from : (from - pawn_step(us)) & 63;
    *text = square + 2;
    if (!(pawns & bit(from)))
        return BG_NO_MOVE;
    if (BG_LIKELY(pawn_targets(board, us, from) & bit(to) & ~relative_rank(us, 7)))
        return keeps_king_safe(board, us, BG_CHESS_PAWN, from, to)
                   ? encode_move(us, BG_CHESS_PAWN, from, to)
                   : BG_NO_MOVE;
    bg_chess_type promotion = **text == '=' ? bg_letter_type((uint8_t)(*text)[1]) : BG_CHESS_NONE;
    *text += promotion ? 2 : 0;
    return bg_chess_find_move(position, from, to, promotion);
}

BG_INLINE bg_move piece_move(const bg_board *board, bg_color us, bg_chess_type type,
                             const char **text) {
    const char *square = *text + 1 + ((*text)[1] == 'x');
    bg_bitboard named = pieces(board, us, type);
    if (BG_UNLIKELY(!names_square(square))) {
        unsigned file = file_from((*text)[1]), rank = rank_from((*text)[1]);
        square = *text + 2 + ((*text)[2] == 'x');
        if ((file > 7 && rank > 7) || !names_square(square))
            return BG_NO_MOVE;
        named &= file < 8 ? bg_file_squares((int)file) : relative_rank(BG_WHITE, (int)rank);
    }
    const int to = square_from(square);
    *text = square + 2;
    const bg_bitboard origins = legal_origins(board, us, type, named, to);
    if (!origins || has_several(origins))
        return BG_NO_MOVE;
    return encode_move(us, type, bg_lowest_bit(origins), to);
}

static inline bg_move castling(const bg_board *board, bg_color us, const char **text) {
    if (memcmp(*text, "O-O", 3) != 0)
        return BG_NO_MOVE;
    bool kingside = memcmp(*text + 3, "-O", 2) != 0;
    *text += kingside ? 3 : 5;
    const int king = king_square(board, us);
    const bg_bitboard west = bit(king) - 1;
    const bg_bitboard rook =
        board->castling_rooks & board->by_color[us] & (kingside ? ~west : west);
    if (!rook || !may_castle(board, us, king, bg_lowest_bit(rook)))
        return BG_NO_MOVE;
    return with_kind(encode_move(us, BG_CHESS_KING, king, bg_lowest_bit(rook)), BG_CHESS_CASTLING);
}

/* The legal move at `*text`, which then moves past it, or BG_NO_MOVE. Looks at up to 8 bytes. */
BG_INLINE bg_move plain_move(const bg_chess *position, bg_color us, const char **text) {
    bg_move move = BG_NO_MOVE;
    if (file_from(**text) < 8) {
        move = pawn_move(position, us, text);
    } else {
        bg_chess_type type = bg_letter_type((uint8_t) * *text);
        move = type > BG_CHESS_PAWN ? piece_move(position->board, us, type, text)
                                    : castling(position->board, us, text);
    }
    *text += (**text == '+') | (**text == '#');
    return move;
}

/* Moves `text` past a move and one space or line end, if the move is clean, and plays it. */
BG_INLINE bool read_ply(bg_input *input, bg_chess *position, bg_color us, const char **text) {
    const uint64_t enders = bit('\n') | bit('\r') | bit(')') | bit('!') | bit('?');
    const char *end = *text = bg_pass_plain_number(*text);
    const bg_move move = plain_move(position, us, &end);
    if (BG_UNLIKELY(move == BG_NO_MOVE))
        return false;
    if (BG_LIKELY(*end == ' ')) {
        *text = end + 1;
    } else if ((uint8_t)*end < 64 && enders & bit(*end)) {
        bg_input_pass_separator(input, end);
        *text = input->cursor;
    } else {
        return false;
    }
    BG_FORGET_MEMORY();
    bg_board *board = position->board++;
    make_move(board, board + 1, us, move);
    return true;
}

/* Making room may fail, so that is left to the general reader too. */
static inline const bg_board *last_with_room(const bg_chess *position, const bg_tree *tree) {
    const size_t nodes = tree->node_capacity - tree->node_count;
    return nodes < (size_t)(position->last - position->board) ? position->board + nodes
                                                              : position->last;
}

void BG_ON_PATH(bg_read_plain_moves)(bg_pgn_reader *reader) {
    bg_input *input = &reader->input;
    bg_chess *position = reader->board;
    bg_tree *tree = &reader->game->tree;
    if (!bg_input_sees_ahead(input))
        return;
    const bg_board *first = position->board, *last = last_with_room(position, tree);
    const char *text = input->cursor, *horizon = input->end - (input->ended ? 0 : BG_LOOKAHEAD);
    for (bg_color us = side_of(first); text <= horizon && position->board + 1 < last; us = BG_WHITE)
        if ((us == BG_WHITE && !read_ply(input, position, BG_WHITE, &text)) || text > horizon ||
            !read_ply(input, position, BG_BLACK, &text))
            break;
    input->cursor = text;
    if (position->board == first)
        return;
    bg_tree_append_unchecked(tree, &reader->node, (++first)->last_move);
    bg_node node = reader->node;
    for (bg_tree_node *at = &tree->nodes[node]; first < position->board; at++)
        bg_tree_continue(at, node++, (++first)->last_move);
    reader->node = node;
    tree->node_count = node + 1;
}
