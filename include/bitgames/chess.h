/** @file
 * The rules of chess and Chess960. */
#ifndef BG_CHESS_H
#define BG_CHESS_H

#include <bitgames/base.h>

BG_BEGIN_API

/** @defgroup chess Chess
 * A position with its history, legal moves and outcomes. The conventions of @ref base apply.
 * @{ */

/** A position and the moves that led to it. */
typedef struct bg_chess bg_chess;

/** A square: `8 * rank + file`, so a1 is 0, h1 is 7 and h8 is 63. */
typedef int bg_chess_square;

/** A set of squares: bit n stands for square n. */
typedef uint64_t bg_bitboard;

#define BG_CHESS_NO_SQUARE (-1) /**< The absence of a square. */

/** The square at a file and rank, both from 0, or #BG_CHESS_NO_SQUARE. */
BG_HELPER bg_chess_square bg_chess_square_at(int file, int rank) {
    return file >= 0 && file < 8 && rank >= 0 && rank < 8 ? 8 * rank + file : BG_CHESS_NO_SQUARE;
}

/** A square's file, from 0 for a. */
BG_HELPER int bg_chess_file(bg_chess_square square) {
    return square & 7;
}

/** A square's rank, from 0 for White's first. */
BG_HELPER int bg_chess_rank(bg_chess_square square) {
    return square >> 3;
}

/** A list of this many moves holds those of any position that the library accepts. */
#define BG_CHESS_MAX_MOVES 352

/** The largest halfmove clock and move number. In play they stop there. */
#define BG_CHESS_MAX_COUNTER 1000000000U

/** The move that passes the turn, as the history records it. See bg_chess_play_null(). */
#define BG_CHESS_NULL_MOVE 0U

/** A kind of piece. */
typedef enum bg_chess_type {
    BG_CHESS_NONE = 0,   /**< No piece. */
    BG_CHESS_PAWN = 1,   /**< Pawn. */
    BG_CHESS_KNIGHT = 2, /**< Knight. */
    BG_CHESS_BISHOP = 3, /**< Bishop. */
    BG_CHESS_ROOK = 4,   /**< Rook. */
    BG_CHESS_QUEEN = 5,  /**< Queen. */
    BG_CHESS_KING = 6    /**< King. */
} bg_chess_type;

/** A piece with its colour: `type + 8 * color`, or 0 for an empty square. */
typedef uint8_t bg_chess_piece;

/** The piece of a colour and a type other than #BG_CHESS_NONE. */
BG_HELPER bg_chess_piece bg_chess_piece_of(bg_color color, bg_chess_type type) {
    return (bg_chess_piece)((unsigned)type | (unsigned)color << 3);
}

/** A piece's type; #BG_CHESS_NONE for an empty square. */
BG_HELPER bg_chess_type bg_chess_piece_type(bg_chess_piece piece) {
    return (bg_chess_type)(piece & 7);
}

/** A piece's colour. */
BG_HELPER bg_color bg_chess_piece_color(bg_chess_piece piece) {
    return (bg_color)(piece >> 3 & 1);
}

/** @name The parts of a move
 * A move has one encoding, which never changes, so moves can be compared and stored.
 * Get one from a list, from text or from bg_chess_find_move().
 * @{ */

/** What is special about a move. */
typedef enum bg_chess_kind {
    BG_CHESS_PLAIN = 0,      /**< Any other move or capture. */
    BG_CHESS_PROMOTION = 1,  /**< A pawn reaches the last rank. */
    BG_CHESS_EN_PASSANT = 2, /**< A pawn captures en passant. */
    BG_CHESS_CASTLING = 3    /**< Castling, encoded as the king taking its own rook. */
} bg_chess_kind;

/** Where a move goes. For castling this is the rook's square. */
BG_HELPER bg_chess_square bg_chess_move_to(bg_move move) {
    return (bg_chess_square)(move & 63);
}

/** The piece that moves. */
BG_HELPER bg_chess_piece bg_chess_move_piece(bg_move move) {
    return (bg_chess_piece)(move >> 6 & 15);
}

/** Where a move starts. */
BG_HELPER bg_chess_square bg_chess_move_from(bg_move move) {
    return (bg_chess_square)(move >> 10 & 63);
}

/** A move's kind. */
BG_HELPER bg_chess_kind bg_chess_move_kind(bg_move move) {
    return (bg_chess_kind)(move >> 16 & 3);
}

/** Where the piece that moves ends. For castling this is the king's square, on file c or g. */
BG_HELPER bg_chess_square bg_chess_move_destination(bg_move move) {
    bg_chess_square from = bg_chess_move_from(move), to = bg_chess_move_to(move);
    if (bg_chess_move_kind(move) != BG_CHESS_CASTLING)
        return to;
    return 8 * bg_chess_rank(from) + (to > from ? 6 : 2);
}

/** What a pawn becomes, or #BG_CHESS_NONE. */
BG_HELPER bg_chess_type bg_chess_move_promotion(bg_move move) {
    return (bg_chess_type)(move >> 18 & 7);
}

/** @} */

/** @name Creating and setting up
 * @{ */

/** Options of bg_chess_create(). */
typedef struct bg_chess_options {
    size_t size;            /**< Set by #BG_INIT. */
    bg_allocator allocator; /**< Memory for the handle and its history. */
    bool chess960;          /**< Castle by the rules of Chess960. */
} bg_chess_options;

/** A position laid out piece by piece, which need not be a valid one. See @ref chess_editor. */
typedef struct bg_chess_setup {
    size_t size;                /**< Set by #BG_INIT. */
    bg_chess_piece pieces[64];  /**< What stands on each square. */
    bg_bitboard castling_rooks; /**< The rooks that may castle. Stale rights are dropped. */
    bg_color side_to_move;      /**< Whose turn it is. */
    bg_chess_square en_passant; /**< Where a pawn may capture. Dropped unless that is legal. */
    uint32_t halfmove_clock;    /**< Plies since a capture or pawn move. */
    uint32_t move_number;       /**< From 1; 0 means 1. */
    bool chess960;              /**< Castle by the rules of Chess960. */
} bg_chess_setup;

/** Creates the standard start position. Fails with #BG_ERROR_MEMORY. */
BG_API bg_status bg_chess_create(const bg_chess_options *options, bg_chess **position);

/** Copies a position with its history, allocator and user data. Fails with #BG_ERROR_MEMORY. */
BG_API bg_status bg_chess_clone(const bg_chess *position, bg_chess **clone);

/** Frees a position. */
BG_API void bg_chess_destroy(bg_chess *position);

/** Returns to the standard start position with no history. The Chess960 mode stays. */
BG_API bg_status bg_chess_reset(bg_chess *position);

/** Sets up a start position of Chess960 by its standard number, from 0 to 959, and turns that mode
 * on. Number 518 is the start of standard chess. */
BG_API bg_status bg_chess_reset_chess960(bg_chess *position, int number);

/** The number of the Chess960 start that stands on the board, with White to move and all rights to
 * castle; otherwise -1. */
BG_API int bg_chess_chess960_number(const bg_chess *position);

/** Replaces the position and its mode, and clears the history.
 * Fails with #BG_ERROR_POSITION, naming the cause, unless each side has one king and material that
 * promotions can explain, no pawn is on a back rank, the side that waits is not in check, and the
 * side to move is checked by at most two pieces, not both of them pawns or knights.
 * Fails with #BG_ERROR_LIMIT for a counter above #BG_CHESS_MAX_COUNTER. */
BG_API bg_status bg_chess_set_setup(bg_chess *position, const bg_chess_setup *setup,
                                    bg_error *error);

/** Describes the current position in `setup`, whose `size` you have set. */
BG_API bg_status bg_chess_get_setup(const bg_chess *position, bg_chess_setup *setup);

/** Attaches a pointer of yours, such as the data of your own evaluation. Clones share it. */
BG_API void bg_chess_set_user_data(bg_chess *position, void *data);

/** The pointer given to bg_chess_set_user_data(), or NULL. */
BG_API void *bg_chess_user_data(const bg_chess *position);

/** @} */

/** @name Legal moves
 * Drawn positions keep their moves: only mate and stalemate have none. No call here allocates.
 * Lists are fastest with a capacity of #BG_CHESS_MAX_MOVES or more.
 * @{ */

/** Lists the legal moves. */
BG_API size_t bg_chess_moves(const bg_chess *position, bg_move *moves, size_t capacity);

/** Lists the legal captures and promotions to a queen. */
BG_API size_t bg_chess_noisy_moves(const bg_chess *position, bg_move *moves, size_t capacity);

/** Lists the legal moves that bg_chess_noisy_moves() leaves out. */
BG_API size_t bg_chess_quiet_moves(const bg_chess *position, bg_move *moves, size_t capacity);

/** Counts the legal moves without listing them. */
BG_API size_t bg_chess_count_moves(const bg_chess *position);

/** Whether any 32-bit value is a legal move here. */
BG_API bool bg_chess_is_legal(const bg_chess *position, bg_move move);

/** The legal move between two squares, or #BG_NO_MOVE.
 * `promotion` is #BG_CHESS_NONE for other moves. Castling is the king's move to its rook or,
 * where that is no ordinary king move, to its final square. */
BG_API bg_move bg_chess_find_move(const bg_chess *position, bg_chess_square from,
                                  bg_chess_square to, bg_chess_type promotion);

/** @} */

/** @name Playing and undoing
 * The history grows as needed, so a move can fail with #BG_ERROR_MEMORY unless you reserved room.
 * @{ */

/** Plays a move. Fails with #BG_ERROR_ILLEGAL_MOVE, also for the null move. */
BG_API bg_status bg_chess_play(bg_chess *position, bg_move move);

/** Plays a move that you know to be legal. Any other is undefined behaviour. */
BG_API bg_status bg_chess_play_unchecked(bg_chess *position, bg_move move);

/** Passes the turn, which counts as a ply. Fails with #BG_ERROR_ILLEGAL_MOVE in check.
 * Positions before a null move do not count towards repetition. */
BG_API bg_status bg_chess_play_null(bg_chess *position);

/** Takes back the last move or null move. Fails with #BG_ERROR_NO_HISTORY. */
BG_API bg_status bg_chess_undo(bg_chess *position);

/** Takes back a move that you know to exist. */
BG_API void bg_chess_undo_unchecked(bg_chess *position);

/** Makes room, so that the next `plies` moves allocate nothing. Fails with #BG_ERROR_MEMORY. */
BG_API bg_status bg_chess_reserve(bg_chess *position, size_t plies);

/** How many moves the history holds. */
BG_API size_t bg_chess_plies(const bg_chess *position);

/** The move at an index of the history, from 0, or #BG_NO_MOVE. */
BG_API bg_move bg_chess_move_at(const bg_chess *position, size_t index);

/** The last move played, or #BG_NO_MOVE. */
BG_API bg_move bg_chess_last_move(const bg_chess *position);

/** @} */

/** @name The board
 * @{ */

/** Whose turn it is. */
BG_API bg_color bg_chess_side_to_move(const bg_chess *position);

/** Whether the position castles by the rules of Chess960. */
BG_API bool bg_chess_is_chess960(const bg_chess *position);

/** The piece on a square, or 0. */
BG_API bg_chess_piece bg_chess_piece_at(const bg_chess *position, bg_chess_square square);

/** The squares of one side's pieces of one type. */
BG_API bg_bitboard bg_chess_pieces(const bg_chess *position, bg_color color, bg_chess_type type);

/** The squares of all of one side's pieces. */
BG_API bg_bitboard bg_chess_occupied(const bg_chess *position, bg_color color);

/** The rooks of both sides that still have the right to castle. */
BG_API bg_bitboard bg_chess_castling_rooks(const bg_chess *position);

/** The square of a legal en-passant capture, or #BG_CHESS_NO_SQUARE. */
BG_API bg_chess_square bg_chess_en_passant(const bg_chess *position);

/** Plies since the last capture or pawn move. */
BG_API uint32_t bg_chess_halfmove_clock(const bg_chess *position);

/** The number of the move to be played, as in FEN. */
BG_API uint32_t bg_chess_move_number(const bg_chess *position);

/** A key of the pieces, the turn, the castling rights and a legal en-passant capture.
 * It is the same on every platform and in every version. */
BG_API uint64_t bg_chess_hash(const bg_chess *position);

/** @} */

/** @name Attacks
 * @{ */

/** The squares that a piece attacks from a square, when `occupied` blocks sliders. */
BG_API bg_bitboard bg_chess_attacks(bg_chess_piece piece, bg_chess_square square,
                                    bg_bitboard occupied);

/** One side's pieces that attack a square, pinned or not. */
BG_API bg_bitboard bg_chess_attackers(const bg_chess *position, bg_color color,
                                      bg_chess_square square);

/** The pieces that check the side to move. */
BG_API bg_bitboard bg_chess_checkers(const bg_chess *position);

/** One side's pieces that are pinned to their king. */
BG_API bg_bitboard bg_chess_pinned(const bg_chess *position, bg_color color);

/** The line along which the piece on a square is pinned: the squares between its king and the
 * pinner, and the pinner's. 0 if it is not pinned. */
BG_API bg_bitboard bg_chess_pin_ray(const bg_chess *position, bg_chess_square square);

/** Whether a move is legal and gives check. */
BG_API bool bg_chess_gives_check(const bg_chess *position, bg_move move);

/** The type of the piece that a legal move captures, or #BG_CHESS_NONE. */
BG_API bg_chess_type bg_chess_captured(const bg_chess *position, bg_move move);

/** Static exchange evaluation (SEE): the material that a legal move wins if both sides go on
 * capturing on its square while that pays, cheapest piece first. A pawn is 100, a knight or bishop
 * 300, a rook 500 and a queen 900. Pins are ignored, and only the move itself promotes. 0 for an
 * illegal move. */
BG_API int bg_chess_exchange(const bg_chess *position, bg_move move);

/** @} */

/** @name Outcomes
 * @{ */

/** Why a game is over, or could be. Where several hold, the lowest number is reported. */
typedef enum bg_chess_ending {
    BG_CHESS_NO_ENDING = 0,             /**< The game goes on. */
    BG_CHESS_CHECKMATE = 1,             /**< The side to move has lost. */
    BG_CHESS_STALEMATE = 2,             /**< Drawn. */
    BG_CHESS_INSUFFICIENT_MATERIAL = 3, /**< Drawn: neither side can ever mate. */
    BG_CHESS_FIVEFOLD_REPETITION = 4,   /**< Drawn. */
    BG_CHESS_SEVENTY_FIVE_MOVES = 5,    /**< Drawn. */
    BG_CHESS_THREEFOLD_REPETITION = 6,  /**< A player may claim a draw. */
    BG_CHESS_FIFTY_MOVES = 7            /**< A player may claim a draw. */
} bg_chess_ending;

/** The result by the rules that need no claim. */
BG_API bg_result bg_chess_result(const bg_chess *position);

/** The ending that holds in this position, automatic or claimable. */
BG_API bg_chess_ending bg_chess_get_ending(const bg_chess *position);

/** A few words for an ending, such as "checkmate". The string is static. */
BG_API const char *bg_chess_ending_text(bg_chess_ending ending);

/** Whether the game goes on, but a player may claim a draw by repetition or fifty moves. */
BG_API bool bg_chess_can_claim_draw(const bg_chess *position);

/** How often this position has stood on the board, this time included. */
BG_API size_t bg_chess_repetitions(const bg_chess *position);

/** Whether one side lacks the material to mate even with the other's help, so that the other's
 * fallen flag is a draw. */
BG_API bool bg_chess_cannot_mate(const bg_chess *position, bg_color color);

/** @} */

/** @} */

BG_END_API

#endif
