/** @file
 * Chess for the searcher. */
#ifndef BG_CHESS_ENGINE_H
#define BG_CHESS_ENGINE_H

#include <bitgames/chess.h>
#include <bitgames/game.h>

BG_BEGIN_API

/** @defgroup chess_engine Chess engine
 * @ingroup chess
 * The vtable and the evaluation that make the searcher a chess engine.
 * The conventions of @ref base apply.
 * @{ */

/** @cond */
/* What programs compiled against version 1.0 call. Its vtable has the size of that version's. */
BG_API const bg_game *bg_chess_game(void);
/** @endcond */

/** The vtable of chess, whose state is a #bg_chess. It is static; copy it to replace a callback.
 *
 * It calls a position drawn as soon as a draw can be claimed. For speed, its `outcome` leaves mate
 * and stalemate to the searcher's rule for positions with no moves. */
#define bg_chess_game() bg_chess_game_sized(sizeof(bg_game))

/** The same as a function, for other languages. `size` is that of your #bg_game, so that a copy
 * never claims to be larger than it is. Returns NULL for a size that no version has. */
BG_API const bg_game *bg_chess_game_sized(size_t size);

/** The hand-written evaluation for the side to move, in hundredths of roughly a pawn.
 * Later versions may evaluate differently. */
BG_API int bg_chess_evaluate(const bg_chess *position);

/** @} */

BG_END_API

#endif
