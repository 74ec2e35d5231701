/** @file
 * Gomoku for the searcher. */
#ifndef BG_GOMOKU_ENGINE_H
#define BG_GOMOKU_ENGINE_H

#include <bitgames/game.h>
#include <bitgames/gomoku.h>

BG_BEGIN_API

/** @defgroup gomoku_engine Gomoku engine
 * @ingroup gomoku
 * The vtable and the evaluation that make the searcher a gomoku engine.
 * The conventions of @ref base apply.
 * @{ */

/** @cond */
/* What programs compiled against version 1.0 call. Its vtable has the size of that version's. */
BG_API const bg_game *bg_gomoku_game(void);
/** @endcond */

/** The vtable of gomoku, whose state is a #bg_gomoku. It is static; copy it to replace a callback.
 *
 * Its `moves` lists only a five or a live four if there is one to make. Against the opponent's four
 * it lists only the block, and against a live three only the defences and counter-fours. */
#define bg_gomoku_game() bg_gomoku_game_sized(sizeof(bg_game))

/** The same as a function, for other languages. `size` is that of your #bg_game, so that a copy
 * never claims to be larger than it is. Returns NULL for a size that no version has. */
BG_API const bg_game *bg_gomoku_game_sized(size_t size);

/** The hand-written evaluation for the side to move. A lead of 200 wins about three games in four.
 * Later versions may evaluate differently. */
BG_API int bg_gomoku_evaluate(const bg_gomoku *board);

/** @} */

BG_END_API

#endif
