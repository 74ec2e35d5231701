#include "base/sized.h"
#include "chess/notation/notation.h"

typedef struct fen_reader {
    const char *text;
    bg_span rest;
    bg_chess_setup *setup;
    bg_error *error;
} fen_reader;

static bg_status refuse(const fen_reader *reader, bg_span found, const char *wanted) {
    return bg_fail_at(reader->error, BG_ERROR_SYNTAX, bg_place_in(reader->text, found.start),
                      "FEN has '%.*s' where %s should be", BG_QUOTE(found), wanted);
}

/* URLs spell a space in three ways, and quotes come along with a copied FEN. */
static bool take_separator(bg_span *span) {
    uint32_t next = bg_peek(*span);
    if (next == ' ' || next == '_' || next == '+' || next == '"' || next == '\'')
        return bg_next(span) != 0;
    return next == '%' && bg_take(span, "%20");
}

/* Empty once the fields have ended. */
static bg_span take_field(bg_span *rest) {
    while (take_separator(rest))
        continue;
    bg_span field = {rest->start, rest->start};
    for (bg_span ahead = *rest;
         bg_peek(ahead) && bg_peek(ahead) != ';' && !take_separator(&ahead);) {
        bg_next(&ahead);
        field.end = rest->start = ahead.start;
    }
    return field;
}

static bg_status read_rank(const fen_reader *reader, bg_span *field, int rank) {
    const char *start = field->start;
    size_t files = 0;
    while (!bg_span_is_empty(*field) && !bg_take(field, "/") && !bg_take(field, "%2F")) {
        const char *at = field->start;
        uint32_t letter = bg_next(field);
        bg_chess_type type = bg_letter_type(letter);
        if (!type && (letter < '1' || letter > '9'))
            return refuse(reader, (bg_span){at, field->start}, "one of PNBRQK, pnbrqk or 1 to 8");
        if (type && files < 8)
            reader->setup->pieces[8 * rank + (int)files] =
                bg_chess_piece_of(letter < 'a' ? BG_WHITE : BG_BLACK, type);
        files += type ? 1 : letter - '0';
    }
    if (files != 8)
        return bg_fail_at(reader->error, BG_ERROR_SYNTAX, bg_place_in(reader->text, start),
                          "FEN has %zu files on rank %d, not 8", files, rank + 1);
    return BG_OK;
}

static bg_status read_board(const fen_reader *reader, bg_span field) {
    int ranks = 0;
    for (; ranks < 8 && !bg_span_is_empty(field); ranks++) {
        bg_status status = read_rank(reader, &field, 7 - ranks);
        if (status != BG_OK)
            return status;
    }
    if (ranks == 8 && bg_span_is_empty(field))
        return BG_OK;
    const char *cause = ranks == 0  ? "is empty"
                        : ranks < 8 ? "has fewer than 8 ranks"
                                    : "has more than 8 ranks";
    return bg_fail_at(reader->error, BG_ERROR_SYNTAX, bg_place_in(reader->text, field.start),
                      "FEN %s", cause);
}

static bg_status read_side(const fen_reader *reader, bg_span field) {
    if (bg_spells(field, "b"))
        reader->setup->side_to_move = BG_BLACK;
    else if (!bg_spells(field, "w"))
        return refuse(reader, field, "the side to move (w or b)");
    return BG_OK;
}

static bg_bitboard on_back_rank(const bg_chess_setup *setup, bg_color color, bg_chess_type type) {
    bg_bitboard squares = 0;
    for (int file = 0, first = 56 * (int)color; file < 8; file++)
        if (setup->pieces[first + file] == bg_chess_piece_of(color, type))
            squares |= bit(first + file);
    return squares;
}

/* The square of the rook that K or Q stands for, given that side's rooks and king on its back rank:
 * the corner, unless Chess960 has a rook on that side of the king. */
static bg_bitboard square_of_right(bg_color color, bg_bitboard rooks, bg_bitboard king,
                                   bool kingside, bool chess960) {
    bg_bitboard outer = chess960 ? outer_rook(rooks, king, kingside) : 0;
    return outer ? outer : bit(relative_square(color, kingside ? 7 : 0));
}

static bg_status read_castling(const fen_reader *reader, bg_span field) {
    bg_chess_setup *setup = reader->setup;
    bg_bitboard inner_rooks = 0;
    for (bg_span letters = field; !bg_span_is_empty(letters);) {
        uint32_t letter = bg_next(&letters), name = bg_lower(letter);
        bg_color color = letter == name ? BG_BLACK : BG_WHITE;
        bg_bitboard king = on_back_rank(setup, color, BG_CHESS_KING);
        bg_bitboard rooks = on_back_rank(setup, color, BG_CHESS_ROOK);
        if (name == 'k' || name == 'q')
            setup->castling_rooks |=
                square_of_right(color, rooks, king, name == 'k', setup->chess960);
        else if (name >= 'a' && name <= 'h')
            setup->castling_rooks |= bit(relative_square(color, (int)(name - 'a')));
        else if (name != '-')
            return refuse(reader, field, "castling rights (such as KQkq or -)");
        if (king)
            inner_rooks |= rooks & ~(FILE_A | FILE_H);
    }
    if (!setup->chess960 && setup->castling_rooks & inner_rooks)
        return bg_fail_at(reader->error, BG_ERROR_POSITION, bg_place_in(reader->text, field.start),
                          "the castling rights '%.*s' need the Chess960 mode", BG_QUOTE(field));
    return BG_OK;
}

static bg_status read_en_passant(const fen_reader *reader, bg_span field) {
    if (bg_spells(field, "-"))
        return BG_OK;
    bg_span rest = field;
    uint32_t file = bg_lower(bg_next(&rest)) - 'a', rank = bg_next(&rest) - '1';
    if (file > 7 || rank > 7 || !bg_span_is_empty(rest))
        return refuse(reader, field, "an en-passant square (such as e3 or -)");
    reader->setup->en_passant = (bg_chess_square)(8 * rank + file);
    return BG_OK;
}

/* A word in its place is left alone, because it may start the operations of an EPD record. */
static bg_status read_counter(fen_reader *reader, uint32_t *counter, const char *name) {
    bg_span rest = reader->rest, field = take_field(&rest), digits = field;
    if (bg_span_is_empty(field) || bg_is_letter(bg_peek(field)))
        return BG_OK;
    if (!bg_spells(field, "-") && !(bg_take_number(&digits, counter) && bg_span_is_empty(digits)))
        return refuse(reader, field, name);
    reader->rest = rest;
    return BG_OK;
}

bg_status bg_read_fen_fields(const char *text, bg_chess_setup *setup, const char **rest,
                             bg_error *error) {
    static bg_status (*const optional_fields[])(const fen_reader *, bg_span) = {
        read_side, read_castling, read_en_passant};
    *setup = empty_setup(setup->chess960);
    fen_reader reader = {text, bg_span_of(text), setup, error};
    bg_status status = read_board(&reader, take_field(&reader.rest));
    for (size_t i = 0; i < BG_COUNT(optional_fields) && status == BG_OK; i++) {
        bg_span field = take_field(&reader.rest);
        if (!bg_span_is_empty(field))
            status = optional_fields[i](&reader, field);
    }
    if (status == BG_OK)
        status = read_counter(&reader, &setup->halfmove_clock, "the halfmove clock (0 or more)");
    if (status == BG_OK)
        status = read_counter(&reader, &setup->move_number, "the move number (1 or more)");
    *rest = take_field(&reader.rest).start;
    return status;
}

/* Other text after a FEN, such as moves or a second FEN, must not be dropped in silence. */
static bool looks_like_operations(bg_span text) {
    bg_span word = bg_take_until(&text, " ;");
    if (bg_span_is_empty(word) || bg_spells(word, "bm") || bg_spells(word, "am") ||
        bg_spells(word, "id"))
        return true;
    return bg_is_letter(bg_peek(word)) && !bg_spells(word, "moves") &&
           !memchr(word.start, '/', bg_span_length(word)) && strchr(text.start, ';');
}

static bg_status read_fen(const char *fen, bg_chess_setup *setup, bg_error *error) {
    const char *rest = NULL;
    bg_status status = bg_read_fen_fields(fen, setup, &rest, error);
    if (status == BG_OK && !looks_like_operations(bg_span_of(rest)))
        return bg_fail_at(error, BG_ERROR_SYNTAX, bg_place_in(fen, rest),
                          "FEN has '%.*s' where a counter or its end should be",
                          BG_QUOTE(bg_span_of(rest)));
    return status;
}

bg_status bg_chess_set_fen(bg_chess *position, const char *fen, bg_error *error) {
    if (!position || !fen)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    bg_chess_setup setup = {.chess960 = position->chess960};
    bg_status status = read_fen(fen, &setup, error);
    return status == BG_OK ? bg_chess_set_setup(position, &setup, error) : status;
}

bg_status bg_chess_setup_set_fen(bg_chess_setup *setup, const char *fen, bg_error *error) {
    if (!setup || !fen)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    bg_chess_setup read, known;
    bg_board board;
    bg_status status = bg_sized_read(&read, sizeof read, setup, error);
    if (status == BG_OK)
        status = read_fen(fen, &read, error);
    if (status == BG_OK)
        status = bg_read_setup(&read, &known, &board, error);
    if (status == BG_OK)
        bg_sized_write(setup, &known, sizeof known);
    return status;
}

/* A gap's digit is always stored, and kept only if it is not 0: branches here would be guesses. */
static void put_board(bg_text *text, const bg_board *board) {
    char letters[8 * 9 + 1], *end = letters;
    for (int first = 56; first >= 0; first -= 8) {
        int written = first;
        for (bg_bitboard left = occupancy(board) & relative_rank(BG_WHITE, first / 8); left;) {
            int square = bg_pop_lowest_bit(&left);
            *end = (char)('0' + square - written);
            end += square > written;
            *end++ = bg_piece_letter(piece_at(board, square));
            written = square + 1;
        }
        *end = (char)('0' + first + 8 - written);
        end += written < first + 8;
        *end++ = first ? '/' : ' ';
    }
    *end = '\0';
    bg_put(text, letters);
}

static void put_castling(bg_text *text, const bg_board *board, bg_color color, bool chess960) {
    const bg_bitboard home = relative_rank(color, 0);
    bg_bitboard king = pieces(board, color, BG_CHESS_KING) & home;
    bg_bitboard rooks = pieces(board, color, BG_CHESS_ROOK) & home;
    for (bg_bitboard left = board->castling_rooks & home; left;) {
        int square = bg_highest_bit(left);
        left ^= bit(square);
        if (bit(square) == square_of_right(color, rooks, king, true, chess960))
            bg_put_char(text, "Kk"[color]);
        else if (bit(square) == square_of_right(color, rooks, king, false, chess960))
            bg_put_char(text, "Qq"[color]);
        else if (chess960)
            bg_put_char(text, (char)("Aa"[color] + file_of(square)));
    }
}

void bg_put_fen_fields(bg_text *text, const bg_board *board, bool chess960) {
    put_board(text, board);
    bg_put(text, side_of(board) == BG_WHITE ? "w " : "b ");
    const size_t before_castling = text->length;
    put_castling(text, board, BG_WHITE, chess960);
    put_castling(text, board, BG_BLACK, chess960);
    bg_put(text, text->length > before_castling ? " " : "- ");
    if (board->en_passant)
        bg_put_square(text, board->en_passant);
    else
        bg_put_char(text, '-');
}

static bg_status finish_fen(bg_text *fen, uint32_t halfmove_clock, uint32_t move_number) {
    bg_put_char(fen, ' ');
    bg_put_number(fen, halfmove_clock);
    bg_put_char(fen, ' ');
    bg_put_number(fen, move_number);
    return bg_text_finish(fen, NULL);
}

bg_status bg_chess_write_fen(const bg_chess *position, char *text, size_t capacity) {
    if (!position || !text)
        return BG_ERROR_ARGUMENT;
    bg_text fen = bg_text_over(text, capacity);
    bg_put_fen_fields(&fen, position->board, position->chess960);
    return finish_fen(&fen, bg_chess_halfmove_clock(position), bg_chess_move_number(position));
}

bg_status bg_chess_setup_write_fen(const bg_chess_setup *setup, char *text, size_t capacity) {
    bg_chess_setup known;
    bg_board board;
    bg_status status = text ? bg_read_setup(setup, &known, &board, NULL) : BG_ERROR_ARGUMENT;
    if (status != BG_OK)
        return status;
    bg_text fen = bg_text_over(text, capacity);
    bg_put_fen_fields(&fen, &board, known.chess960);
    return finish_fen(&fen, known.halfmove_clock, known.move_number);
}
