/* Why no game can reach a board. */
#include "base/error.h"
#include "chess/rules/setup.h"

static const char *const color_names[] = {"White", "Black"};

typedef struct findings {
    uint32_t faults;
    bg_error *error;
} findings;

/* Returns where the fault's description goes, which is nowhere unless it is the first. */
static bg_error *add_fault(findings *found, bg_chess_fault fault) {
    bg_error *error = found->faults ? NULL : found->error;
    found->faults |= (uint32_t)fault;
    return error;
}

#define REPORT(found, fault, ...)                                                                  \
    bg_describe(add_fault(found, fault), BG_ERROR_POSITION, (bg_place){0, 0}, __VA_ARGS__)

static int promoted_pieces(const bg_board *board, bg_color color) {
    int promoted = 0;
    for (bg_chess_type type = BG_CHESS_KNIGHT; type <= BG_CHESS_QUEEN; type++) {
        int at_start = type == BG_CHESS_QUEEN ? 1 : 2;
        promoted += bg_max(0, bg_popcount(pieces(board, color, type)) - at_start);
    }
    return promoted;
}

/* This bounds the number of moves too: nine queens and the other pieces have at most 323. */
static void judge_material(findings *found, const bg_board *board, bg_color color) {
    const char *name = color_names[color];
    const bool white = color == BG_WHITE;
    int kings = bg_popcount(pieces(board, color, BG_CHESS_KING));
    int pawns = bg_popcount(pieces(board, color, BG_CHESS_PAWN));
    int promoted = promoted_pieces(board, color), missing_pawns = bg_max(0, 8 - pawns);
    if (kings == 0)
        REPORT(found, white ? BG_CHESS_NO_WHITE_KING : BG_CHESS_NO_BLACK_KING, "%s has no king",
               name);
    if (kings > 1)
        REPORT(found, BG_CHESS_TOO_MANY_KINGS, "%s has %d kings", name, kings);
    if (pawns > 8)
        REPORT(found, white ? BG_CHESS_TOO_MANY_WHITE_PAWNS : BG_CHESS_TOO_MANY_BLACK_PAWNS,
               "%s has %d pawns", name, pawns);
    if (promoted > missing_pawns)
        REPORT(found, white ? BG_CHESS_TOO_MANY_WHITE_PIECES : BG_CHESS_TOO_MANY_BLACK_PIECES,
               "%s has too many pieces: %d promoted, but only %d pawns are missing", name, promoted,
               missing_pawns);
}

/* None unless that side has exactly one king. */
static bg_bitboard checkers_against(const bg_chess_path *path, const bg_board *board,
                                    bg_color color) {
    if (bg_popcount(pieces(board, color, BG_CHESS_KING)) != 1)
        return 0;
    return path->attackers(board, opponent(color), king_square(board, color));
}

static void judge_checks(findings *found, const bg_chess_path *path, const bg_board *board) {
    const bg_color us = side_of(board), them = opponent(us);
    if (checkers_against(path, board, them))
        REPORT(found, BG_CHESS_OPPOSITE_CHECK, "%s is in check, but it is %s's move",
               color_names[them], color_names[us]);

    /* A double check uncovers a slider. Its direction is no reason to refuse a position, because
     * well-known test positions have checks from opposite sides. */
    bg_bitboard checkers = checkers_against(path, board, us);
    bg_bitboard sliders = diagonal_sliders(board) | straight_sliders(board);
    if (bg_popcount(checkers) > 2 || has_several(checkers & ~sliders))
        REPORT(found, BG_CHESS_TOO_MANY_CHECKERS, "no move can give these %d checks to %s's king",
               bg_popcount(checkers), color_names[us]);
}

uint32_t bg_unplayable_faults(const bg_chess_path *path, const bg_board *board, bg_error *error) {
    findings found = {0, error};
    bg_bitboard strays =
        of_type(board, BG_CHESS_PAWN) & (relative_rank(BG_WHITE, 0) | relative_rank(BG_BLACK, 0));
    if (strays)
        REPORT(&found, BG_CHESS_PAWN_ON_BACK_RANK, "a pawn stands on %c%d, on a back rank",
               'a' + file_of(bg_lowest_bit(strays)), 1 + rank_of(bg_lowest_bit(strays)));
    judge_material(&found, board, BG_WHITE);
    judge_material(&found, board, BG_BLACK);
    judge_checks(&found, path, board);
    return found.faults;
}

bg_status bg_chess_setup_faults(const bg_chess_setup *setup, uint32_t *faults) {
    bg_chess_setup known;
    bg_board board;
    bg_status status = faults ? bg_read_setup(setup, &known, &board, NULL) : BG_ERROR_ARGUMENT;
    if (status != BG_OK)
        return status;
    const bg_chess_path *path = bg_chess_choose_path();
    *faults = bg_unplayable_faults(path, &board, NULL);
    if (checkers_against(path, &board, side_of(&board)) && !bg_check_is_possible(path, &board))
        *faults |= BG_CHESS_IMPOSSIBLE_CHECK;
    if (board.castling_rooks != bg_valid_castling(&board, known.chess960))
        *faults |= BG_CHESS_BAD_CASTLING;
    if (board.en_passant && !follows_double_step(&board, board.en_passant))
        *faults |= BG_CHESS_BAD_EN_PASSANT;
    return BG_OK;
}

const char *bg_chess_fault_text(bg_chess_fault fault) {
    switch (fault) {
    case BG_CHESS_NO_WHITE_KING: return "no white king";
    case BG_CHESS_NO_BLACK_KING: return "no black king";
    case BG_CHESS_TOO_MANY_KINGS: return "too many kings";
    case BG_CHESS_TOO_MANY_WHITE_PAWNS: return "too many white pawns";
    case BG_CHESS_TOO_MANY_BLACK_PAWNS: return "too many black pawns";
    case BG_CHESS_TOO_MANY_WHITE_PIECES: return "too many white pieces";
    case BG_CHESS_TOO_MANY_BLACK_PIECES: return "too many black pieces";
    case BG_CHESS_PAWN_ON_BACK_RANK: return "pawn on a back rank";
    case BG_CHESS_OPPOSITE_CHECK: return "the side that waits is in check";
    case BG_CHESS_TOO_MANY_CHECKERS: return "too many checkers";
    case BG_CHESS_IMPOSSIBLE_CHECK: return "impossible check";
    case BG_CHESS_BAD_CASTLING: return "bad castling rights";
    case BG_CHESS_BAD_EN_PASSANT: return "bad en-passant square";
    }
    return "unknown fault";
}
