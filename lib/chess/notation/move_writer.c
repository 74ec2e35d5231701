#include "chess/notation/notation.h"

static void put_uci(bg_text *text, bg_move move, bool chess960) {
    bg_chess_type promotion = bg_chess_move_promotion(move);
    bg_put_square(text, bg_chess_move_from(move));
    bg_put_square(text, chess960 ? bg_chess_move_to(move) : bg_chess_move_destination(move));
    if (promotion)
        bg_put_char(text, bg_piece_letter(bg_chess_piece_of(BG_BLACK, promotion)));
}

/* As much of a piece's square as tells it from others that could make the same move. */
static void put_origin(bg_text *text, const bg_chess *position, bg_move move) {
    bg_chess_square from = bg_chess_move_from(move);
    bg_chess_type type = bg_chess_piece_type(bg_chess_move_piece(move));
    bg_bitboard rivals =
        position->path->origins(position->board, type, bg_chess_move_to(move)) & ~bit(from);
    bool shares_file = rivals & bg_file_squares(from % 8);
    bool shares_rank = rivals & relative_rank(BG_WHITE, from / 8);
    if (rivals && (!shares_file || shares_rank))
        bg_put_char(text, (char)('a' + from % 8));
    if (shares_file)
        bg_put_char(text, (char)('1' + from / 8));
}

static void put_algebraic(bg_text *text, const bg_chess *position, bg_move move, bool is_long) {
    bg_chess_square from = bg_chess_move_from(move), to = bg_chess_move_to(move);
    bg_chess_type type = bg_chess_piece_type(bg_chess_move_piece(move));
    bool captures = captured_type(position->board, move) != BG_CHESS_NONE;
    if (type != BG_CHESS_PAWN)
        bg_put_char(text, bg_type_letter(type));
    if (is_long)
        bg_put_square(text, from);
    else if (type != BG_CHESS_PAWN)
        put_origin(text, position, move);
    else if (captures)
        bg_put_char(text, (char)('a' + from % 8));
    if (captures || is_long)
        bg_put_char(text, captures ? 'x' : '-');
    bg_put_square(text, to);
    if (bg_chess_move_promotion(move)) {
        bg_put_char(text, '=');
        bg_put_char(text, bg_type_letter(bg_chess_move_promotion(move)));
    }
}

/* Plays the move on a board of its own, because the position is const. */
static void put_check_mark(bg_text *text, const bg_chess *position, bg_move move) {
    const bg_chess_path *path = position->path;
    bg_board boards[2] = {*position->board}, *after = &boards[1];
    bg_color us = side_of(position->board), them = opponent(us);
    path->make[us](boards, move);
    if (path->attackers(after, us, king_square(after, them)))
        bg_put_char(text, path->count_moves[them](after) ? '+' : '#');
}

void bg_put_move(bg_text *text, const bg_chess *position, bg_move move,
                 bg_chess_notation notation) {
    if (move == BG_CHESS_NULL_MOVE) {
        bg_put(text, notation == BG_CHESS_UCI ? "0000" : "--");
    } else if (notation == BG_CHESS_UCI) {
        put_uci(text, move, bg_chess_is_chess960(position));
    } else {
        if (bg_chess_move_kind(move) == BG_CHESS_CASTLING)
            bg_put(text, bg_chess_move_to(move) > bg_chess_move_from(move) ? "O-O" : "O-O-O");
        else
            put_algebraic(text, position, move, notation == BG_CHESS_LAN);
        put_check_mark(text, position, move);
    }
}

/* Whether the bits could be a move in some position. */
static bool is_well_formed(bg_move move) {
    bg_chess_type type = bg_chess_piece_type(bg_chess_move_piece(move));
    bg_chess_type promotion = bg_chess_move_promotion(move);
    bool promotion_fits = bg_chess_move_kind(move) == BG_CHESS_PROMOTION
                              ? promotion >= BG_CHESS_KNIGHT && promotion <= BG_CHESS_QUEEN
                              : promotion == BG_CHESS_NONE;
    return move >> 21 == 0 && type >= BG_CHESS_PAWN && type <= BG_CHESS_KING && promotion_fits &&
           bg_chess_move_from(move) != bg_chess_move_to(move);
}

static bool is_writable(const bg_chess *position, bg_move move, bg_chess_notation notation) {
    if (notation == BG_CHESS_UCI)
        return move == BG_CHESS_NULL_MOVE || is_well_formed(move);
    return bg_may_play(position, move);
}

bg_status bg_chess_write_move(const bg_chess *position, bg_move move, bg_chess_notation notation,
                              char *text, size_t capacity) {
    if (!position || !text || (unsigned)notation > BG_CHESS_NUMBERED_SAN)
        return BG_ERROR_ARGUMENT;
    bg_text written = bg_text_over(text, capacity);
    bool writable = is_writable(position, move, notation);
    if (writable)
        bg_put_move(&written, position, move, notation);
    bg_status status = bg_text_finish(&written, NULL);
    return writable ? status : BG_ERROR_ILLEGAL_MOVE;
}

static void put_line_move(bg_text *text, const bg_chess *position, bg_move move,
                          bg_chess_notation notation, bool is_first) {
    bool by_white = side_of(position->board) == BG_WHITE;
    if (!is_first)
        bg_put_char(text, ' ');
    if (notation == BG_CHESS_NUMBERED_SAN && (by_white || is_first)) {
        bg_put_number(text, bg_chess_move_number(position));
        bg_put(text, by_white ? ". " : "... ");
    }
    bg_put_move(text, position, move, notation);
}

/* Follows the line on boards of its own, because the position is const. */
static bool put_line(bg_text *text, const bg_chess *position, const bg_move *moves, size_t count,
                     bg_chess_notation notation) {
    bg_board boards[2] = {*position->board};
    bg_chess walker = *position;
    walker.board = walker.first = boards;
    walker.last = boards + 1;
    walker.first_move_number = bg_chess_move_number(position);
    for (size_t i = 0; i < count; i++) {
        if (!bg_may_play(&walker, moves[i]))
            return false;
        put_line_move(text, &walker, moves[i], notation, i == 0);
        bg_play_or_pass(&walker, moves[i]);
        walker.first_move_number = bg_chess_move_number(&walker);
        boards[0] = *walker.board--;
    }
    return true;
}

bg_status bg_chess_write_line(const bg_chess *position, const bg_move *moves, size_t count,
                              bg_chess_notation notation, char *text, size_t capacity,
                              size_t *length) {
    if (!position || (count && !moves) || (unsigned)notation > BG_CHESS_NUMBERED_SAN)
        return BG_ERROR_ARGUMENT;
    bg_text written = bg_text_over(text, capacity);
    bool legal = put_line(&written, position, moves, count, notation);
    if (!legal)
        written = bg_text_over(text, capacity);
    bg_status status = bg_text_finish(&written, length);
    return legal ? status : BG_ERROR_ILLEGAL_MOVE;
}

bg_status bg_chess_write_history(const bg_chess *position, bg_chess_notation notation, char *text,
                                 size_t capacity, size_t *length) {
    if (!position || (unsigned)notation > BG_CHESS_NUMBERED_SAN)
        return BG_ERROR_ARGUMENT;
    bg_text written = bg_text_over(text, capacity);
    bg_chess past = *position;
    for (past.board = past.first; past.board < position->board; past.board++)
        put_line_move(&written, &past, past.board[1].last_move, notation, past.board == past.first);
    return bg_text_finish(&written, length);
}
