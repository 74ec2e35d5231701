/** @file
 * The opening rules of gomoku. */
#ifndef BG_GOMOKU_OPENING_H
#define BG_GOMOKU_OPENING_H

#include <bitgames/gomoku.h>

BG_BEGIN_API

/** @defgroup gomoku_opening Gomoku openings
 * @ingroup gomoku
 * Rules that take away Black's advantage. The conventions of @ref base apply.
 *
 * The stones of an opening are ordinary moves in alternating colours, and nobody may pass until
 * they are placed. Under a swap rule the players are not the colours: player 0 places the first
 * stone, and player 1 is the other. No call here allocates.
 * @{ */

/** How a game begins. Later versions may add openings. */
typedef enum bg_gomoku_opening {
    BG_GOMOKU_FREE_OPENING = 0, /**< No opening rule. */
    BG_GOMOKU_SWAP = 1,         /**< After the first stone, player 1 chooses a colour. */
    /** Player 0 places three stones. Player 1 chooses a colour, or adds two stones and lets
     * player 0 choose. */
    BG_GOMOKU_SWAP2 = 2,
    /** Black starts in the centre, and Black's second stone lies outside the central 5x5. The
     * centre's column and row are half the size, rounded down. */
    BG_GOMOKU_PRO = 3,
    BG_GOMOKU_LONG_PRO = 4 /**< The same with the central 7x7. */
} bg_gomoku_opening;

/** What the player to act has to do. */
typedef enum bg_gomoku_task {
    BG_GOMOKU_TASK_MOVE = 0,   /**< Play a move of their own colour, unless the game is over. */
    BG_GOMOKU_TASK_PLACE = 1,  /**< Play a stone that either player may come to own. */
    BG_GOMOKU_TASK_CHOOSE = 2, /**< Choose a colour. */
    BG_GOMOKU_TASK_CHOOSE_OR_ADD = 3 /**< Choose a colour, or to add two stones. */
} bg_gomoku_task;

/** A player's choice under a swap rule. */
typedef enum bg_gomoku_choice {
    BG_GOMOKU_TAKE_WHITE = 0, /**< Play White, and make the next move. */
    BG_GOMOKU_TAKE_BLACK = 1, /**< Play Black: the swap. */
    BG_GOMOKU_ADD_TWO = 2     /**< Place two more stones, and let the other player choose. */
} bg_gomoku_choice;

/** Sets the opening rule, with no choice made yet. The board may already have moves.
 * bg_gomoku_reset() keeps the rule, and bg_gomoku_set_setup() drops it. Pro and long pro change
 * the legal moves, and so bg_gomoku_hash().
 *
 * Fails with #BG_ERROR_POSITION, naming the cause, if the game began from a setup, its moves break
 * the rule, or the board's size or outer-open leaves no way to obey it; or with
 * #BG_ERROR_UNSUPPORTED for an opening that this version lacks. */
BG_API bg_status bg_gomoku_set_opening(bg_gomoku *board, bg_gomoku_opening opening,
                                       bg_error *error);

/** The board's opening rule. */
BG_API bg_gomoku_opening bg_gomoku_get_opening(const bg_gomoku *board);

/** What is to be done next. */
BG_API bg_gomoku_task bg_gomoku_next_task(const bg_gomoku *board);

/** Who is to do it: 0 or 1. */
BG_API int bg_gomoku_player_to_act(const bg_gomoku *board);

/** The colour of player 0 or 1. Until a colour is chosen, player 0 has Black. */
BG_API bg_color bg_gomoku_player_color(const bg_gomoku *board, int player);

/** Makes the choice that the task asks for. To move without choosing is to take White. A choice is
 * no ply; undoing the stone before it takes it back. Fails with #BG_ERROR_ILLEGAL_MOVE. */
BG_API bg_status bg_gomoku_choose(bg_gomoku *board, bg_gomoku_choice choice);

/** "free", "swap", "swap2", "pro" or "long-pro". The string is static. */
BG_API const char *bg_gomoku_opening_text(bg_gomoku_opening opening);

/** Reads an opening's name, in either case. Fails with #BG_ERROR_UNSUPPORTED. */
BG_API bg_status bg_gomoku_parse_opening(const char *text, bg_gomoku_opening *opening,
                                         bg_error *error);

/** @} */

BG_END_API

#endif
