/* Reading a move in three steps: its characters become plain ASCII, that becomes a pattern of what
 * the text says, and the pattern picks among the legal moves. */
#include "chess/notation/notation.h"

#include "chess/notation/languages.h"
#include "chess/notation/marks.h"

enum {
    LONGEST_SPELLING = 15
};

typedef struct spelling {
    char letters[LONGEST_SPELLING + 1];
    bool figurine; /* it starts with a picture, which cannot be a file */
} spelling;

typedef struct pattern {
    bg_chess_type type; /* BG_CHESS_NONE if no piece is named */
    int file, rank;     /* of the origin; negative if not given */
    bool captures;      /* a capture mark is there */
    bg_chess_square to;
    bg_chess_type promotion;
} pattern;

/* The legal moves that a text fits. */
typedef struct readings {
    size_t count;
    bg_move first, second;
} readings;

static bool is_figurine(uint32_t character) {
    return character >= 0x2654 && character <= 0x265F;
}

/* 0 for a character that says nothing, and '?' for one that has no place in a move. */
static char plain_letter(uint32_t character) {
    const uint32_t times = 0xD7, cyrillic_o = 0x41E, text_style = 0xFE0E, emoji_style = 0xFE0F;
    if (is_figurine(character))
        return "KQRBNP"[(character - 0x2654) % 6];
    if (character == text_style || character == emoji_style)
        return 0;
    if (character == times || character == ':' || character == 'X')
        return 'x';
    if (character == '0' || character == 'o' || character == cyrillic_o)
        return 'O';
    return (char)(character > ' ' && character <= '~' ? character : '?');
}

static bool spell(bg_span text, spelling *spelt) {
    text.end = bg_marks_of(text).start;
    *spelt = (spelling){.figurine = is_figurine(bg_peek(text))};
    for (size_t length = 0; !bg_span_is_empty(text);) {
        if (length == LONGEST_SPELLING)
            return false;
        spelt->letters[length] = plain_letter(bg_next(&text));
        length += spelt->letters[length] != 0;
    }
    return true;
}

static int file_named(char letter) {
    uint32_t file = bg_lower((uint32_t)letter) - 'a';
    return file < 8 ? (int)file : -1;
}

static int rank_named(char digit) {
    return digit >= '1' && digit <= '8' ? digit - '1' : -1;
}

/* "Q", "=Q", "/Q" or "(Q)" after the square, or nothing. */
static bool read_promotion(const char *letters, pattern *read) {
    if (!*letters)
        return true;
    letters += *letters == '=' || *letters == '/';
    bool bracketed = *letters == '(';
    letters += bracketed;
    read->promotion = bg_letter_type((uint32_t)*letters);
    return read->promotion > BG_CHESS_PAWN && strcmp(letters + 1, bracketed ? ")" : "") == 0;
}

/* What follows the piece's letter. The last digit belongs to the square that the move goes to. */
static bool read_pattern(const char *letters, bg_chess_type type, pattern *read) {
    *read = (pattern){.type = type, .file = -1, .rank = -1};
    const char *after = letters + strlen(letters);
    while (after > letters && rank_named(after[-1]) < 0)
        after--;
    if (after - letters < 2 || file_named(after[-2]) < 0 || !read_promotion(after, read))
        return false;
    const char *square = after - 2;
    read->to = 8 * rank_named(square[1]) + file_named(square[0]);
    if (letters < square && file_named(*letters) >= 0)
        read->file = file_named(*letters++);
    if (letters < square && rank_named(*letters) >= 0)
        read->rank = rank_named(*letters++);
    bool joined = letters < square && (*letters == 'x' || *letters == '-');
    read->captures = joined && *letters == 'x';
    /* "xd5" or "1d2" has lost its piece, perhaps a figurine, and must not pass for a pawn move. */
    bool lacks_piece = !type && read->file < 0 && (joined || read->rank >= 0);
    return letters + joined == square && !lacks_piece;
}

static void add_reading(readings *found, bg_move move) {
    if (move == BG_NO_MOVE || (found->count && move == found->first))
        return;
    if (found->count++ == 0)
        found->first = move;
    else
        found->second = move;
}

static bg_bitboard named_origins(const pattern *read, bg_chess_type type) {
    bg_bitboard origins = read->rank < 0 ? ALL_SQUARES : relative_rank(BG_WHITE, read->rank);
    if (read->file >= 0)
        origins &= bg_file_squares(read->file);
    if (type != BG_CHESS_PAWN || (read->file >= 0 && !read->captures))
        return origins;
    bg_bitboard straight = bg_file_squares(read->to % 8);
    return origins & (read->captures ? ~straight : straight);
}

static void add_readings(const bg_chess *position, const pattern *read, readings *found) {
    if (read->file >= 0 && read->rank >= 0) {
        bg_chess_square from = 8 * read->rank + read->file;
        if (!read->type || read->type == bg_chess_piece_type(bg_chess_piece_at(position, from)))
            add_reading(found, bg_chess_find_move(position, from, read->to, read->promotion));
        return;
    }
    bg_chess_type type = read->type ? read->type : BG_CHESS_PAWN;
    bg_bitboard origins =
        pieces(position->board, side_of(position->board), type) & named_origins(read, type);
    if (type != BG_CHESS_PAWN)
        origins &= position->path->origins(position->board, type, read->to);
    while (origins) {
        bg_chess_square from = bg_pop_lowest_bit(&origins);
        add_reading(found, bg_chess_find_move(position, from, read->to, read->promotion));
    }
}

bg_move bg_castling_move(const bg_chess *position, bool kingside) {
    bg_color us = bg_chess_side_to_move(position);
    bg_bitboard king = bg_chess_pieces(position, us, BG_CHESS_KING);
    bg_bitboard rook = bg_chess_castling_rooks(position) & bg_chess_occupied(position, us) &
                       (kingside ? ~(king - 1) : king - 1);
    if (!rook)
        return BG_NO_MOVE;
    return bg_chess_find_move(position, bg_lowest_bit(king), bg_lowest_bit(rook), BG_CHESS_NONE);
}

static bool is_either(const char *letters, const char *one, const char *other) {
    return strcmp(letters, one) == 0 || strcmp(letters, other) == 0;
}

/* A capital B is the bishop, unless the files are capitals too or no bishop's move is spelt so. */
static bool may_start_with_file(const spelling *spelt, bool reads_as_piece) {
    return !spelt->figurine && (!reads_as_piece || !strpbrk(spelt->letters, "abcdefgh"));
}

/* Whether the text has the form of a move. */
static bool find_readings(const bg_chess *position, const spelling *spelt, readings *found) {
    const char *letters = spelt->letters;
    bool kingside = is_either(letters, "O-O", "OO");
    if (kingside || is_either(letters, "O-O-O", "OOO")) {
        add_reading(found, bg_castling_move(position, kingside));
        return true;
    }
    if (is_either(letters, "--", "OOOO") || is_either(letters, "ZO", "zO")) {
        add_reading(found, bg_chess_checkers(position) ? BG_NO_MOVE : BG_CHESS_NULL_MOVE);
        return true;
    }
    pattern read;
    bg_chess_type type = letters[0] == 'b' ? BG_CHESS_NONE : bg_letter_type((uint32_t)letters[0]);
    bool reads_as_piece = type && read_pattern(letters + 1, type, &read);
    if (reads_as_piece)
        add_readings(position, &read, found);
    if (!may_start_with_file(spelt, reads_as_piece) || !read_pattern(letters, BG_CHESS_NONE, &read))
        return reads_as_piece;
    add_readings(position, &read, found);
    /* Whoever types "bb5" hardly means the pawn if a bishop can go there too. */
    if (found->count && letters[0] == 'b' && letters[1] == 'b' &&
        read_pattern(letters + 1, BG_CHESS_BISHOP, &read))
        add_readings(position, &read, found);
    return true;
}

bool bg_looks_like_move(const bg_chess *position, bg_span text) {
    spelling spelt;
    readings found = {0};
    return spell(text, &spelt) && find_readings(position, &spelt, &found);
}

static bool is_legal_spelling(const bg_chess *position, const spelling *spelt) {
    readings found = {0};
    return find_readings(position, spelt, &found) && found.count > 0;
}

/* Whether a move that starts with P or a capital file could also be another language's piece, as in
 * "Pf3" and "Dxe5". In a text that is all capitals, a capital file is no sign of that. */
static bool has_foreign_reading(const bg_chess *position, const spelling *spelt, readings *found) {
    const char *letters = spelt->letters;
    bool suspect = letters[0] == 'P' ||
                   (letters[0] >= 'A' && letters[0] <= 'H' && strpbrk(letters, "abcdefgh"));
    const foreign_letter *foreign =
        suspect && !spelt->figurine ? find_foreign_letter((uint32_t)letters[0]) : NULL;
    pattern read;
    if (!foreign || !read_pattern(letters + 1, foreign->type, &read))
        return false;
    const size_t english = found->count;
    add_readings(position, &read, found);
    return found->count > english;
}

/* The letter of another language at the start of a text that is no move in English, or at its end
 * as a promotion; NULL if the rest is no move either. */
static const foreign_letter *foreign_letter_in(bg_span text, spelling spelt) {
    pattern read;
    char *letters = spelt.letters, *last = letters + bg_max(0, (int)strlen(letters) - 1);
    size_t piece_letters = strncmp(letters, "??", 2) == 0 ? 2 : 1; /* as for the Russian king */
    if (*letters && read_pattern(letters + piece_letters, BG_CHESS_QUEEN, &read))
        return find_foreign_letter(bg_peek(text));
    const foreign_letter *promotion = *last == 'P' ? NULL : find_foreign_letter((uint32_t)*last);
    *last = 'Q';
    return read_pattern(letters, BG_CHESS_NONE, &read) ? promotion : NULL;
}

static bg_status refuse_foreign(bg_status status, bg_span text, const foreign_letter *foreign,
                                bg_error *error) {
    return bg_fail(error, status,
                   "%s: '%.*s' %s the %s; use the English letters KQRBN, and none for a pawn",
                   bg_status_text(status), BG_QUOTE(text),
                   status == BG_ERROR_AMBIGUOUS_MOVE ? "may mean a pawn or" : "seems to name",
                   foreign->meaning);
}

static bg_status refuse_syntax(bg_span text, const foreign_letter *foreign, bg_error *error) {
    if (foreign)
        return refuse_foreign(BG_ERROR_SYNTAX, text, foreign, error);
    return bg_fail(error, BG_ERROR_SYNTAX,
                   "syntax error: '%.*s' is not a move such as e4, Nf3, O-O or g1f3",
                   BG_QUOTE(text));
}

/* The likeliest slip behind an illegal move. */
static const char *advice(const bg_chess *position, const spelling *spelt) {
    spelling promoting = *spelt, capital = *spelt;
    size_t length = strlen(spelt->letters);
    if (length < LONGEST_SPELLING)
        promoting.letters[length] = 'Q';
    capital.letters[0] = 'B';
    if (is_legal_spelling(position, &promoting))
        return ": name the piece that the pawn becomes";
    if (spelt->letters[0] == 'b' && is_legal_spelling(position, &capital))
        return ": b is the file, and the bishop is a capital B";
    return bg_chess_checkers(position) ? ": the king is in check" : "";
}

static bg_status refuse_ambiguous(const bg_chess *position, bg_span text, const readings *found,
                                  bg_error *error) {
    char first[BG_CHESS_MOVE_CAPACITY], second[BG_CHESS_MOVE_CAPACITY];
    bg_chess_write_move(position, found->first, BG_CHESS_SAN, first, sizeof first);
    bg_chess_write_move(position, found->second, BG_CHESS_SAN, second, sizeof second);
    return bg_fail(error, BG_ERROR_AMBIGUOUS_MOVE, "ambiguous move '%.*s': it may be %s or %s",
                   BG_QUOTE(text), first, second);
}

bg_status bg_read_move(const bg_chess *position, bg_span text, bg_move *move, bg_error *error) {
    spelling spelt;
    readings found = {0};
    if (!spell(text, &spelt))
        return refuse_syntax(text, NULL, error);
    if (!find_readings(position, &spelt, &found))
        return refuse_syntax(text, foreign_letter_in(text, spelt), error);
    const bool is_legal = found.count > 0;
    if (has_foreign_reading(position, &spelt, &found))
        return refuse_foreign(is_legal ? BG_ERROR_AMBIGUOUS_MOVE : BG_ERROR_ILLEGAL_MOVE, text,
                              find_foreign_letter(bg_peek(text)), error);
    if (found.count > 1)
        return refuse_ambiguous(position, text, &found, error);
    if (found.count == 0)
        return bg_fail(error, BG_ERROR_ILLEGAL_MOVE, "illegal move '%.*s' for %s%s", BG_QUOTE(text),
                       bg_chess_side_to_move(position) == BG_WHITE ? "White" : "Black",
                       advice(position, &spelt));
    *move = found.first;
    return BG_OK;
}

static bg_status read_move_in(const char *text, const bg_chess *position, bg_span word,
                              bg_move *move, bg_error *error) {
    bg_status status = bg_read_move(position, word, move, error);
    if (status != BG_OK)
        bg_set_place(error, bg_place_in(text, word.start));
    return status;
}

bg_status bg_chess_parse_move(const bg_chess *position, const char *text, bg_move *move,
                              bg_error *error) {
    if (!position || !text || !move)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    return read_move_in(text, position, bg_trimmed(bg_span_of(text)), move, error);
}

static bg_status play_words(bg_chess *position, const char *text, bg_error *error) {
    bg_span rest = bg_span_of(text);
    for (bg_span word; !bg_span_is_empty(word = bg_take_move_word(&rest));) {
        bg_move move = BG_NO_MOVE;
        bg_status status = read_move_in(text, position, word, &move, error);
        if (status != BG_OK)
            return status;
        status = bg_play_or_pass(position, move);
        if (status != BG_OK)
            return bg_fail_plainly(error, status);
    }
    return BG_OK;
}

bg_status bg_chess_play_text(bg_chess *position, const char *text, bg_error *error) {
    if (!position || !text)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    size_t plies = bg_chess_plies(position);
    bg_status status = play_words(position, text, error);
    while (status != BG_OK && bg_chess_plies(position) > plies)
        bg_chess_undo_unchecked(position);
    return status;
}
