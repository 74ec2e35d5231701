/* Setting up a position piece by piece, and refusing impossible ones. */
#include "base/error.h"
#include "base/sized.h"
#include "chess/rules/position.h"

enum {
    LARGEST_COUNTER = 1000000
};

static const char *const color_names[] = {"White", "Black"};

static bg_status check_fields(const bg_chess_setup *setup, bg_error *error) {
    if (setup->side_to_move != BG_WHITE && setup->side_to_move != BG_BLACK)
        return bg_fail(error, BG_ERROR_ARGUMENT, "the side to move is neither White nor Black");
    if (setup->en_passant != BG_CHESS_NO_SQUARE && !is_square(setup->en_passant))
        return bg_fail(error, BG_ERROR_ARGUMENT, "the en-passant square is off the board");
    if (setup->halfmove_clock > LARGEST_COUNTER || setup->move_number > LARGEST_COUNTER)
        return bg_fail(error, BG_ERROR_LIMIT, "the %s is above %d",
                       setup->move_number > LARGEST_COUNTER ? "move number" : "halfmove clock",
                       LARGEST_COUNTER);
    return BG_OK;
}

static bg_status place_pieces(bg_board *board, const bg_chess_setup *setup, bg_error *error) {
    for (int square = 0; square < 64; square++) {
        bg_chess_piece piece = setup->pieces[square];
        bg_chess_type type = bg_chess_piece_type(piece);
        if (!piece)
            continue;
        if (piece > 15 || type < BG_CHESS_PAWN || type > BG_CHESS_KING)
            return bg_fail(error, BG_ERROR_ARGUMENT, "%d on %c%d is not a piece", piece,
                           'a' + file_of(square), 1 + rank_of(square));
        if (type == BG_CHESS_PAWN && (rank_of(square) == 0 || rank_of(square) == 7))
            return bg_fail(error, BG_ERROR_POSITION, "a pawn stands on %c%d, on a back rank",
                           'a' + file_of(square), 1 + rank_of(square));
        board->by_color[bg_chess_piece_color(piece)] |= bit(square);
        *squares_of_type(board, type) |= bit(square);
    }
    return BG_OK;
}

/* This bounds the number of moves too: nine queens and the other pieces have at most 323. */
static bg_status check_material(const bg_board *board, bg_color color, bg_error *error) {
    const char *name = color_names[color];
    int kings = bg_popcount(pieces(board, color, BG_CHESS_KING));
    if (kings == 0)
        return bg_fail(error, BG_ERROR_POSITION, "%s has no king", name);
    if (kings > 1)
        return bg_fail(error, BG_ERROR_POSITION, "%s has %d kings", name, kings);

    int pawns = bg_popcount(pieces(board, color, BG_CHESS_PAWN)), promoted = 0;
    if (pawns > 8)
        return bg_fail(error, BG_ERROR_POSITION, "%s has %d pawns", name, pawns);
    for (bg_chess_type type = BG_CHESS_KNIGHT; type <= BG_CHESS_QUEEN; type++) {
        int at_start = type == BG_CHESS_QUEEN ? 1 : 2;
        promoted += bg_max(0, bg_popcount(pieces(board, color, type)) - at_start);
    }
    if (pawns + promoted > 8)
        return bg_fail(error, BG_ERROR_POSITION,
                       "%s has too many pieces: %d promoted, but only %d pawns are missing", name,
                       promoted, 8 - pawns);
    return BG_OK;
}

static bg_status check_checks(const bg_chess_path *path, const bg_board *board, bg_error *error) {
    bg_color us = side_of(board), them = opponent(us);
    if (path->attackers(board, us, king_square(board, them)))
        return bg_fail(error, BG_ERROR_POSITION, "%s is in check, but it is %s's move",
                       color_names[them], color_names[us]);

    bg_bitboard checkers = path->attackers(board, them, king_square(board, us));
    if (!has_several(checkers))
        return BG_OK;
    /* A double check uncovers a slider. Its direction goes unchecked: well-known test positions
     * have checks from opposite sides. */
    bool has_slider = checkers & (diagonal_sliders(board) | straight_sliders(board));
    if (bg_popcount(checkers) > 2 || !has_slider)
        return bg_fail(error, BG_ERROR_POSITION, "no move can give these %d checks to %s's king",
                       bg_popcount(checkers), color_names[us]);
    return BG_OK;
}

/* Those of the `claimed` rights that the pieces bear out: at most one on each side of the king. */
static bg_bitboard valid_rights(const bg_board *board, bg_color color, bg_bitboard claimed,
                                bool chess960) {
    const int e1 = 4;
    int king = king_square(board, color);
    bg_bitboard rooks = claimed & pieces(board, color, BG_CHESS_ROOK) & relative_rank(color, 0);
    if (!chess960)
        return king == relative_square(color, e1) ? rooks & (FILE_A | FILE_H) : 0;
    if (!(bit(king) & relative_rank(color, 0)))
        return 0;
    bg_bitboard west = rooks & (bit(king) - 1), east = rooks ^ west;
    return (west ? bit(bg_lowest_bit(west)) : 0) | (east ? bit(bg_highest_bit(east)) : 0);
}

static bg_status build_board(const bg_chess_path *path, const bg_chess_setup *setup,
                             bg_board *board, bg_error *error) {
    *board = (bg_board){.last_move = BG_NO_MOVE,
                        .halfmove_clock = setup->halfmove_clock,
                        .side = (uint8_t)setup->side_to_move};
    bg_status status = check_fields(setup, error);
    if (status == BG_OK)
        status = place_pieces(board, setup, error);
    for (bg_color color = BG_WHITE; color <= BG_BLACK && status == BG_OK; color++)
        status = check_material(board, color, error);
    if (status == BG_OK)
        status = check_checks(path, board, error);
    if (status != BG_OK)
        return status;
    for (bg_color color = BG_WHITE; color <= BG_BLACK; color++)
        board->castling_rooks |= valid_rights(board, color, setup->castling_rooks, setup->chess960);
    path->complete(board, setup->en_passant);
    return BG_OK;
}

static void start_from(bg_chess *position, const bg_board *board, uint32_t move_number,
                       int en_passant) {
    position->first_en_passant =
        follows_double_step(board, en_passant) ? en_passant : BG_CHESS_NO_SQUARE;
    position->board = position->first;
    *position->board = *board;
    position->first_move_number = move_number ? move_number : 1;
}

bg_status bg_chess_set_setup(bg_chess *position, const bg_chess_setup *setup, bg_error *error) {
    if (!position || !setup)
        return bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    bg_chess_setup known;
    bg_board board;
    bg_status status = bg_sized_read(&known, sizeof known, setup, error);
    if (status == BG_OK)
        status = build_board(position->path, &known, &board, error);
    if (status == BG_OK) {
        start_from(position, &board, known.move_number, known.en_passant);
        position->chess960 = known.chess960;
    }
    return status;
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

/* The same files of the first and the last rank. */
#define BACK_RANKS(files) ((files)*UINT64_C(0x0100000000000001))

bg_status bg_chess_reset(bg_chess *position) {
    if (!position)
        return BG_ERROR_ARGUMENT;
    bg_board board = {.by_color = {UINT64_C(0xFFFF), UINT64_C(0xFFFF) << 48},
                      .by_type = {UINT64_C(0x00FF00000000FF00), BACK_RANKS(0x42), BACK_RANKS(0x24),
                                  BACK_RANKS(0x81), BACK_RANKS(0x08), BACK_RANKS(0x10)},
                      .castling_rooks = BACK_RANKS(0x81),
                      .last_move = BG_NO_MOVE};
    position->path->complete(&board, BG_CHESS_NO_SQUARE);
    start_from(position, &board, 1, BG_CHESS_NO_SQUARE);
    return BG_OK;
}

/* Puts a piece on the nth free file, from 0. */
static void place_on_free_file(bg_chess_type rank[8], bg_chess_type type, int nth) {
    for (int file = 0; file < 8; file++)
        if (rank[file] == BG_CHESS_NONE && nth-- == 0)
            rank[file] = type;
}

bg_status bg_chess_reset_chess960(bg_chess *position, int number) {
    if (number < 0 || number >= 960)
        return BG_ERROR_ARGUMENT;
    bg_chess_type rank[8] = {BG_CHESS_NONE};
    rank[number % 4 * 2 + 1] = rank[number / 4 % 4 * 2] = BG_CHESS_BISHOP;
    place_on_free_file(rank, BG_CHESS_QUEEN, number / 16 % 6);
    int first = 0, second = number / 96; /* the ten pairs of five free files, in order */
    for (; second >= 4 - first; first++)
        second -= 4 - first;
    place_on_free_file(rank, BG_CHESS_KNIGHT, first);
    place_on_free_file(rank, BG_CHESS_KNIGHT, first + second);
    place_on_free_file(rank, BG_CHESS_KING, 1);

    bg_chess_setup setup = {.size = sizeof setup, .castling_rooks = ALL_SQUARES, .chess960 = true};
    for (bg_color color = BG_WHITE; color <= BG_BLACK; color++) {
        for (int file = 0; file < 8; file++) {
            setup.pieces[relative_square(color, file)] =
                bg_chess_piece_of(color, rank[file] ? rank[file] : BG_CHESS_ROOK);
            setup.pieces[relative_square(color, 8 + file)] =
                bg_chess_piece_of(color, BG_CHESS_PAWN);
        }
    }
    return bg_chess_set_setup(position, &setup, NULL);
}
