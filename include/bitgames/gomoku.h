/** @file
 * The rules of gomoku. */
#ifndef BG_GOMOKU_H
#define BG_GOMOKU_H

#include <bitgames/base.h>

BG_BEGIN_API

/** @defgroup gomoku Gomoku
 * A board with its history, legal moves and outcomes. The conventions of @ref base apply.
 *
 * A move is a cell, `32 * row + column` on a board of any size. Both count from 0 at the bottom
 * left, which is a1. The encoding never changes, so moves can be compared and stored.
 * @{ */

/** A board and the moves that led to it. */
typedef struct bg_gomoku bg_gomoku;

#define BG_GOMOKU_MIN_SIZE 5  /**< The fewest cells along a side. */
#define BG_GOMOKU_MAX_SIZE 22 /**< The most cells along a side. */

/** A list of this many moves holds every cell of any board. */
#define BG_GOMOKU_MAX_MOVES 484

/** The length of an array that is indexed by cell. */
#define BG_GOMOKU_CELLS 704

/** The move that passes the turn, as the history records it. See bg_gomoku_play_null(). */
#define BG_GOMOKU_NULL_MOVE 1023U

/** The cell at a column and row, or #BG_NO_MOVE if no board has one there. */
BG_HELPER bg_move bg_gomoku_cell(int column, int row) {
    return column >= 0 && column < BG_GOMOKU_MAX_SIZE && row >= 0 && row < BG_GOMOKU_MAX_SIZE
               ? (bg_move)(32 * row + column)
               : BG_NO_MOVE;
}

/** A cell's column, from 0 at the left. */
BG_HELPER int bg_gomoku_column(bg_move cell) {
    return (int)(cell & 31);
}

/** A cell's row, from 0 at the bottom. */
BG_HELPER int bg_gomoku_row(bg_move cell) {
    return (int)(cell >> 5 & 31);
}

/** What stands on a cell. */
typedef enum bg_gomoku_stone {
    BG_GOMOKU_EMPTY = 0,       /**< No stone. */
    BG_GOMOKU_WHITE_STONE = 1, /**< A white stone. */
    BG_GOMOKU_BLACK_STONE = 2  /**< A black stone. */
} bg_gomoku_stone;

/** The stone of a colour. */
BG_HELPER bg_gomoku_stone bg_gomoku_stone_of(bg_color color) {
    return color == BG_BLACK ? BG_GOMOKU_BLACK_STONE : BG_GOMOKU_WHITE_STONE;
}

/** The rule of a game. Black starts, and a full board draws. Later versions may add rules. */
typedef enum bg_gomoku_rule {
    BG_GOMOKU_OUTER_OPEN = 0, /**< Freestyle, with Black's first stone on the outer two rings. */
    BG_GOMOKU_FREESTYLE = 1,  /**< Five or more in a row win. */
    BG_GOMOKU_STANDARD = 2,   /**< Exactly five win; a longer row is legal and wins nothing. */
    /** White wins with five or more. Black needs exactly five, and may not commit a
     * #bg_gomoku_foul. */
    BG_GOMOKU_RENJU = 3
} bg_gomoku_rule;

/** @name Creating and setting up
 * @{ */

/** Options of bg_gomoku_create(). */
typedef struct bg_gomoku_options {
    size_t size;            /**< Set by #BG_INIT. */
    bg_allocator allocator; /**< Memory for the handle, the solver and the engine. */
    bg_gomoku_rule rule;    /**< The rule. */
    int board_size;         /**< Cells along a side, from 5 to 22. Zero means 15. */
} bg_gomoku_options;

/** A board laid out stone by stone. */
typedef struct bg_gomoku_setup {
    size_t size;                     /**< Set by #BG_INIT. */
    uint8_t stones[BG_GOMOKU_CELLS]; /**< The #bg_gomoku_stone on each cell. */
    bg_gomoku_rule rule;             /**< The rule. */
    int board_size;                  /**< Cells along a side, from 5 to 22. Zero means 15. */
    bg_color side_to_move;           /**< Whose turn it is. Zero is White: always set it. */
} bg_gomoku_setup;

/** Creates an empty board with Black to move.
 * Fails with #BG_ERROR_MEMORY, or #BG_ERROR_UNSUPPORTED for a rule that this version lacks. */
BG_API bg_status bg_gomoku_create(const bg_gomoku_options *options, bg_gomoku **board);

/** Copies a board with its history, allocator and user data. Fails with #BG_ERROR_MEMORY. */
BG_API bg_status bg_gomoku_clone(const bg_gomoku *board, bg_gomoku **clone);

/** Frees a board. */
BG_API void bg_gomoku_destroy(bg_gomoku *board);

/** Returns to the empty board with no history. The rule and the size stay. */
BG_API bg_status bg_gomoku_reset(bg_gomoku *board);

/** Replaces the stones, the rule and the size, and clears the history.
 * The sides may have any number of stones, as in a puzzle, and none is judged a foul. Fails with
 * #BG_ERROR_POSITION, naming the cause, if a stone is off the board, both sides have five in a row,
 * or the rule is outer-open and the game has begun with no black stone on the outer two rings; or
 * with #BG_ERROR_UNSUPPORTED.
 */
BG_API bg_status bg_gomoku_set_setup(bg_gomoku *board, const bg_gomoku_setup *setup,
                                     bg_error *error);

/** Describes the current position in `setup`, whose `size` you have set. */
BG_API bg_status bg_gomoku_get_setup(const bg_gomoku *board, bg_gomoku_setup *setup);

/** Attaches a pointer of yours, such as the data of your own evaluation. Clones share it. */
BG_API void bg_gomoku_set_user_data(bg_gomoku *board, void *data);

/** The pointer given to bg_gomoku_set_user_data(), or NULL. */
BG_API void *bg_gomoku_user_data(const bg_gomoku *board);

/** @} */

/** @name Legal moves
 * A finished game has none, and any other has some. Lists are in rising order. No call here
 * allocates. In renju, if every empty cell is forbidden, Black's one legal move is
 * #BG_GOMOKU_NULL_MOVE.
 * @{ */

/** Lists the legal moves. */
BG_API size_t bg_gomoku_moves(const bg_gomoku *board, bg_move *moves, size_t capacity);

/** Lists the legal moves at most `distance` columns and rows from some stone. */
BG_API size_t bg_gomoku_nearby_moves(const bg_gomoku *board, int distance, bg_move *moves,
                                     size_t capacity);

/** Counts the legal moves without listing them. */
BG_API size_t bg_gomoku_count_moves(const bg_gomoku *board);

/** Whether any 32-bit value is a legal move here. */
BG_API bool bg_gomoku_is_legal(const bg_gomoku *board, bg_move move);

/** @} */

/** @name Renju's forbidden cells
 * They follow from the stones alone, whoever is to move. Other rules have none.
 * @{ */

/** Why Black may not play a cell: the first of these that fits. Exactly five is never a foul. */
typedef enum bg_gomoku_foul {
    BG_GOMOKU_NO_FOUL = 0,     /**< The cell is not forbidden. */
    BG_GOMOKU_OVERLINE = 1,    /**< Six or more in a row. */
    BG_GOMOKU_DOUBLE_FOUR = 2, /**< Two fours, which may lie on one line. */
    /** Two real threes. A three is real if a stone that is neither a five nor itself a foul can
     * make it a straight four. */
    BG_GOMOKU_DOUBLE_THREE = 3
} bg_gomoku_foul;

/** The foul that a black stone on an empty cell would commit, or that the last move did commit. */
BG_API bg_gomoku_foul bg_gomoku_foul_at(const bg_gomoku *board, bg_move cell);

/** Lists the empty cells that Black may not play, in rising order. */
BG_API size_t bg_gomoku_forbidden_cells(const bg_gomoku *board, bg_move *cells, size_t capacity);

/** "no foul", "overline", "double four" or "double three". The string is static. */
BG_API const char *bg_gomoku_foul_text(bg_gomoku_foul foul);

/** @} */

/** @name Playing and undoing
 * No call here allocates. The history has room for a full board and some two billion passes; only
 * a pass beyond those fails with #BG_ERROR_MEMORY.
 * @{ */

/** Plays a legal move. Fails with #BG_ERROR_ILLEGAL_MOVE; to pass, call bg_gomoku_play_null(). */
BG_API bg_status bg_gomoku_play(bg_gomoku *board, bg_move move);

/** Plays a move that you know to be legal. Any other is undefined behaviour. */
BG_API bg_status bg_gomoku_play_unchecked(bg_gomoku *board, bg_move move);

/** Passes the turn, which counts as a ply. Fails with #BG_ERROR_ILLEGAL_MOVE in a finished game,
 * as the first move of outer-open, and among the stones of an @ref gomoku_opening "opening". */
BG_API bg_status bg_gomoku_play_null(bg_gomoku *board);

/** Plays whatever the record of a game may hold: a legal move, the null move, or Black's stone on a
 * forbidden cell, after which White has won. Fails with #BG_ERROR_ILLEGAL_MOVE. */
BG_API bg_status bg_gomoku_play_recorded(bg_gomoku *board, bg_move move);

/** Takes back the last move or null move. Fails with #BG_ERROR_NO_HISTORY. */
BG_API bg_status bg_gomoku_undo(bg_gomoku *board);

/** Takes back a move that you know to exist. */
BG_API void bg_gomoku_undo_unchecked(bg_gomoku *board);

/** Fails with #BG_ERROR_MEMORY unless the history has room for `plies` more moves. No program needs
 * this, but one that also plays chess can treat both games alike. */
BG_API bg_status bg_gomoku_reserve(bg_gomoku *board, size_t plies);

/** How many moves the history holds. */
BG_API size_t bg_gomoku_plies(const bg_gomoku *board);

/** The move at an index of the history, from 0, or #BG_NO_MOVE. */
BG_API bg_move bg_gomoku_move_at(const bg_gomoku *board, size_t index);

/** The last move played, or #BG_NO_MOVE. */
BG_API bg_move bg_gomoku_last_move(const bg_gomoku *board);

/** @} */

/** @name The board
 * @{ */

/** Whose turn it is. */
BG_API bg_color bg_gomoku_side_to_move(const bg_gomoku *board);

/** The board's rule. */
BG_API bg_gomoku_rule bg_gomoku_get_rule(const bg_gomoku *board);

/** The number of cells along a side. */
BG_API int bg_gomoku_size(const bg_gomoku *board);

/** The stone on a cell; #BG_GOMOKU_EMPTY off the board. */
BG_API bg_gomoku_stone bg_gomoku_stone_at(const bg_gomoku *board, bg_move cell);

/** A key of the stones, the turn, the rule and the size.
 * It is the same on every platform and in every version. */
BG_API uint64_t bg_gomoku_hash(const bg_gomoku *board);

/** The result so far. */
BG_API bg_result bg_gomoku_result(const bg_gomoku *board);

/** Lists the stones of the row that won, from one end to the other: five or more, or none.
 * Of several such rows it gives one. A win by a foul has none. */
BG_API size_t bg_gomoku_winning_line(const bg_gomoku *board, bg_move *cells, size_t capacity);

/** @} */

/** @name Text
 * A cell is a column letter from `a`, with `i`, and a row number from 1 at the bottom: `h8`.
 * The null move is `--`.
 * @{ */

/** A buffer of this size holds the text of any move. */
#define BG_GOMOKU_MOVE_CAPACITY 4

/** Options of bg_gomoku_write_diagram(). */
typedef struct bg_gomoku_diagram_options {
    size_t size;  /**< Set by #BG_INIT. */
    bool unicode; /**< Draws stones as discs, not as `X` for Black and `O` for White. */
    bool color;   /**< Adds a terminal's colour codes. */
    bool threats; /**< Marks the cells where a side makes a threat, and adds a key to the marks. */
} bg_gomoku_diagram_options;

/** Reads one legal move or the null move, in either case and with any space around it.
 * Fails with #BG_ERROR_SYNTAX or #BG_ERROR_ILLEGAL_MOVE. */
BG_API bg_status bg_gomoku_parse_move(const bg_gomoku *board, const char *text, bg_move *move,
                                      bg_error *error);

/** Reads the name of any cell of this board, occupied or not, as bg_gomoku_parse_move() reads a
 * move. Fails with #BG_ERROR_SYNTAX, or with #BG_ERROR_ILLEGAL_MOVE for a cell off the board. */
BG_API bg_status bg_gomoku_parse_cell(const bg_gomoku *board, const char *text, bg_move *cell,
                                      bg_error *error);

/** Writes a cell of this board, occupied or not, or the null move. Fails with #BG_ERROR_BUFFER. */
BG_API bg_status bg_gomoku_write_move(const bg_gomoku *board, bg_move move, char *text,
                                      size_t capacity);

/** Plays all the moves of a string such as `b2h8i9` or `1. B2 H8, 2. I9`, or none of them.
 * Spaces, commas, semicolons, underscores, single dashes and move numbers may stand between moves.
 * As in any record, a forbidden cell is played, and loses.
 * Fails with #BG_ERROR_SYNTAX, #BG_ERROR_ILLEGAL_MOVE or #BG_ERROR_MEMORY. */
BG_API bg_status bg_gomoku_play_text(bg_gomoku *board, const char *text, bg_error *error);

/** Writes the moves of the history as one string with no separators, such as `b2h8i9`. */
BG_API bg_status bg_gomoku_write_history(const bg_gomoku *board, char *text, size_t capacity,
                                         size_t *length);

/** Draws the board with its coordinates, the last move or the winning line in brackets, and `!` on
 * forbidden cells. */
BG_API bg_status bg_gomoku_write_diagram(const bg_gomoku *board,
                                         const bg_gomoku_diagram_options *options, char *text,
                                         size_t capacity, size_t *length);

/** "outer-open", "freestyle", "standard" or "renju". The string is static. */
BG_API const char *bg_gomoku_rule_text(bg_gomoku_rule rule);

/** Reads a rule's name, in either case. Fails with #BG_ERROR_UNSUPPORTED. */
BG_API bg_status bg_gomoku_parse_rule(const char *text, bg_gomoku_rule *rule, bg_error *error);

/** @} */

/** @} */

BG_END_API

#endif
